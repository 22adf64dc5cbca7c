// All that Hexwright has to say about one map.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/ti4/board/boards.hpp"
#include "hexwright/ti4/board/rules.hpp"
#include "hexwright/ti4/board/sitter.hpp"
#include "hexwright/ti4/board/wishes.hpp"
#include "hexwright/ti4/value/seats.hpp"
#include "hexwright/ti4/value/verdicts.hpp"

namespace hexwright::ti4 {

struct WishOutcome {
  SeatWish wished;
  int seat_number = 0;
  bool is_met = false;
};

struct Assessment {
  Assessment(const Galaxy& map, HouseRules house_rules, std::vector<Sitter> seated = {});

  /// "6 players, standard board".
  [[nodiscard]] std::string board_title() const;

  /// The seats, as indices into `seats`, clockwise from north.
  [[nodiscard]] std::vector<int> seats_clockwise() const;

  /// The player's name, or else "Seat 3", for a seat's number.
  [[nodiscard]] std::string seat_title(int number) const;

  /// "Speaker" or "3rd", for a seat's number; empty where the order is not known.
  [[nodiscard]] std::string speaker_title(int number) const;

  /// "5 for seats 1 and 2; 7.5 for seat 3"; nothing where all seats are alike.
  [[nodiscard]] std::optional<std::string> contrast(const std::vector<double>& values) const;

  [[nodiscard]] std::vector<WishOutcome> outcomes_of(const std::vector<SeatWish>& wishes) const;

  /// Every clash, house fault and caution, a sentence each.
  [[nodiscard]] std::vector<std::string> warnings() const;

  Galaxy galaxy;
  Geometry geometry;
  std::optional<BoardMatch> board;
  std::vector<Worth> seats;  ///< In the order of `geometry.homes`, as are the next.
  std::vector<int> seat_numbers;
  Worth gaps;
  double conflict = 0;
  PeerFigures peers;
  std::vector<Verdict> verdicts;
  std::vector<Sitter> sitters;
  std::vector<Clash> clashes;
  std::vector<HouseFault> house_faults;
  std::vector<std::string> cautions;    ///< Pieces that one box lacks, and systems out of reach.
  std::vector<std::string> board_bias;  ///< Unfairness that no choice of tiles removes.
};

}  // namespace hexwright::ti4

// Advice and reviews, in words.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/terra/bots/game_review.hpp"

namespace hexwright::terra {

/// A move, in each form that a person or a program needs.
struct ToldMove {
  ToldMove() = default;
  ToldMove(const rules::Game& game, rules::Seat seat, const rules::Move& move);

  std::string line;  ///< Of a command list.
  std::string text;
  std::vector<std::string> commands;
  std::vector<Hex> hexes;
};

struct Advice {
  struct Entry : bots::Standing, ToldMove {
    std::optional<rules::FactionId> faction;  ///< That of a `setup` line.
  };

  std::optional<rules::FactionId> faction;  ///< Nobody while the next seat has yet to choose one.
  int seat = 0;
  std::vector<Entry> moves;
  std::uint64_t seed = 1;
};

Advice advice_on_move(const rules::Game& game, rules::Seat seat);
Advice advice_on_faction(const Replay& record, std::uint64_t seed,
                         const search::Observer& observer);

struct ReviewedMove {
  int row = 0;
  int passage = 0;
  rules::Seat seat = 0;
  rules::FactionId faction{};
  std::string stage;
  ToldMove played;
  ToldMove better;  ///< The same, if the search found none.
  double cost = 0;
  std::vector<double> expected;
};

ReviewedMove reviewed(const bots::Decision& decision, bots::Value cost, const rules::Move& better);

struct GameReview {
  std::vector<rules::FactionId> factions;  ///< By seat.
  std::vector<ReviewedMove> moves;
};

/// How far to trust each.
extern const std::string_view advice_caution;
extern const std::string_view review_caution;

std::string advice_text(const Advice& advice);
std::string review_text(const GameReview& review);

}  // namespace hexwright::terra

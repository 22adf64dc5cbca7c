// A draft: what is on offer, and the picks so far.
//
// The players pick in turn: forwards, backwards, forwards. A pick takes one free slice, faction or
// seat, of a kind that the player lacks. Seats run clockwise, and seat 1 is the speaker.
// In a Nucleus draft the place in speaker order is a fourth pick, and there is a fourth round.
//
// Left out: the Texas draft, whose hands are hidden, and bans made in turn by the players.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hexwright/text/error.hpp"
#include "hexwright/ti4/draft/history.hpp"
#include "hexwright/ti4/draft/pool.hpp"

namespace hexwright::ti4 {

enum class Item : std::uint8_t { slice, faction, seat, speaker };
inline constexpr Names<4> item_names{"slice", "faction", "seat", "speaker"};

inline constexpr int max_faction_pool = 40;
inline constexpr std::size_t max_name_bytes = 40;

struct Pick {
  Item item = Item::slice;
  int index = 0;        ///< From 0, among the offer's items of that kind.
  Tile home = nullptr;  ///< For the Council Keleres, if its player chooses.

  friend bool operator==(const Pick&, const Pick&) = default;
};

/// All that is settled before anyone picks. It holds the pool itself, and not only its seed, so a
/// draft means the same to every version of Hexwright.
struct Offer {
  Catalogue catalogue;
  DraftBoard table;
  Sets sets;
  std::uint64_t seed = 0;
  std::vector<std::string> players;  ///< In the order of the first round.
  Pool pool;
  std::vector<std::string> labels;  ///< One for each slice; it may be empty.
  std::vector<Candidate> factions;
};

class Draft {
 public:
  /// Throws InputError, at `place`, for an offer that could not be drafted to the end.
  explicit Draft(Offer offer, const text::Place& place = {});

  [[nodiscard]] const Offer& offer() const { return offer_; }
  [[nodiscard]] const std::vector<Pick>& picks() const { return picks_; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] int turns() const { return turns_; }
  [[nodiscard]] int players() const { return static_cast<int>(offer_.players.size()); }

  /// The kinds that each player picks one of.
  [[nodiscard]] std::vector<Item> items() const;
  [[nodiscard]] int on_offer(Item item) const;
  [[nodiscard]] int length() const { return players() * static_cast<int>(items().size()); }
  [[nodiscard]] bool is_over() const { return static_cast<int>(picks_.size()) == length(); }

  /// Who makes the pick with this index.
  [[nodiscard]] int picker(int turn) const;
  [[nodiscard]] std::optional<int> next_player() const;

  [[nodiscard]] std::optional<int> held_by(int player, Item item) const;
  [[nodiscard]] std::optional<int> holder_of(Item item, int index) const;

  /// Why the next player may not make this pick; nothing if they may.
  [[nodiscard]] std::optional<std::string> objection_to(const Pick& pick) const;

  /// For the next player. Throws InputError at `place` if there is an objection.
  void pick(const Pick& pick, const text::Place& place);

  /// Throws InputError if nobody has picked.
  void undo();

  /// Turns the map clockwise by sixths of a circle. The seats keep their numbers.
  void turn(int turns);

  /// Gives the Council Keleres, once it is picked, the home with this tile's number. Throws
  /// InputError at `place` if it cannot have it.
  void choose_home(Tile home, const text::Place& place);

  /// Takes the picks of another copy as its next revision, so that going back is also going on.
  void restore(const Draft& copy, const text::Place& place);

  /// For a draft that is read again. `earlier` has the marks of the revisions before this one.
  void resume(History earlier);

  /// A slice or a home lies on it once its player has a seat. Other slots are not yet dealt.
  [[nodiscard]] Galaxy galaxy() const;

  /// From seat 1; empty for a free seat.
  [[nodiscard]] std::vector<std::string> names_by_seat() const;

  /// Whether making its picks again, from the start, is allowed.
  [[nodiscard]] bool is_consistent() const;

 private:
  /// The factions of these picks, in their order.
  [[nodiscard]] std::vector<Candidate> factions_in(const std::vector<Pick>& picks) const;
  [[nodiscard]] std::optional<std::string> objection_to_faction(const Pick& pick) const;
  [[nodiscard]] std::string mark() const;

  Offer offer_;
  std::string offer_digest_;
  std::vector<Pick> picks_;
  int turns_ = 0;
  History history_;
};

/// Throws InputError at `place` for a name that is empty or too long, or that two players have.
void check_names(const std::vector<std::string>& names, const text::Place& place);

/// Whether each player can get one of these. If the Council Keleres is there with every faction
/// whose home it might take, one of those is not to be had.
bool is_enough_for(int players, const std::vector<Candidate>& factions);

/// The candidate without the homes that the sets lack; as it is, if they lack them all.
Candidate within(Candidate candidate, Sets sets);

}  // namespace hexwright::ti4

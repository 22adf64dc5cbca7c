// A draft: what is on offer, and the picks so far.
//
// The players pick in turn: forwards, backwards, forwards. A pick takes one free slice, faction or
// seat, of a kind that the player lacks. Seats run clockwise, and seat 1 is the speaker.
// In a Nucleus draft, and on a finished map, the place in speaker order is a pick of its own. Any
// bans come first, each round of them forwards.
//
// Left out: the Texas draft, whose hands are hidden, faction bags, and alliances' double picks.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hexwright/ti4/board/sitter.hpp"
#include "hexwright/ti4/draft/history.hpp"
#include "hexwright/ti4/draft/offer.hpp"

namespace hexwright::ti4 {

enum class Item : std::uint8_t { slice, faction, seat, speaker, ban };
inline constexpr Names<5> item_names{"slice", "faction", "seat", "speaker", "ban"};

struct Pick {
  Item item = Item::slice;
  int index = 0;        ///< From 0, among the offer's items of that kind.
  Tile home = nullptr;  ///< For the Council Keleres, if its player chooses.

  friend bool operator==(const Pick&, const Pick&) = default;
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

  /// The indices that a pick of this kind can have, taken or not. Until the bans are over, only the
  /// sure factions are on offer.
  [[nodiscard]] std::vector<int> on_offer(Item item) const;

  [[nodiscard]] int ban_turns() const { return players() * offer_.ban_round.bans; }
  [[nodiscard]] bool is_banning() const { return std::ssize(picks_) < ban_turns(); }
  [[nodiscard]] int length() const {
    return ban_turns() + players() * static_cast<int>(items().size());
  }
  [[nodiscard]] bool is_over() const { return static_cast<int>(picks_.size()) == length(); }

  /// Who makes the pick with this index.
  [[nodiscard]] int picker(int turn) const;
  [[nodiscard]] std::optional<int> next_player() const;

  [[nodiscard]] std::optional<int> held_by(int player, Item item) const;
  [[nodiscard]] std::optional<int> holder_of(Item item, int index) const;

  /// Why the next player may not make this pick; nothing if they may.
  [[nodiscard]] std::optional<std::string> objection_to(const Pick& pick) const;

  /// All that the next player may pick, with no choice of home.
  [[nodiscard]] std::vector<Pick> open_picks() const;

  /// For the next player. Throws InputError at `place` if there is an objection.
  void pick(const Pick& pick, const text::Place& place);

  /// Throws InputError if nobody has picked.
  void undo();

  /// Turns the map clockwise by sixths of a circle. The seats keep their numbers.
  void turn(int turns);

  /// Gives the Council Keleres, once it is picked, the home with this tile's number. Throws
  /// InputError at `place` if it cannot have it.
  void choose_home(Tile home, const text::Place& place);

  // A host's changes in mid-draft. Each throws InputError at `place`.
  void rename(int player, std::string name, const text::Place& place);
  void add_faction(const Candidate& candidate, const text::Place& place);

  /// Takes the state of another copy as its next revision, so that going back is also going on.
  void restore(const Draft& copy, const text::Place& place);

  /// For a draft that is read again. `earlier` has the marks of the revisions before this one.
  void resume(History earlier);

  /// A slice or a home lies on it once its player has a seat. Other slots are not yet dealt.
  [[nodiscard]] Galaxy galaxy() const;

  /// Each player's home tile, or null. The Council Keleres' may change until the last pick.
  [[nodiscard]] std::vector<Tile> homes() const;

  /// As far as the picks have settled them.
  [[nodiscard]] std::vector<Sitter> sitters() const;

  /// Whether making its picks again, from the start, is allowed.
  [[nodiscard]] bool is_consistent() const;

 private:
  /// With the home that its pick chose, if it has one.
  [[nodiscard]] Candidate candidate_at(int index) const;
  [[nodiscard]] std::vector<Candidate> factions_held() const;
  [[nodiscard]] std::optional<std::string> objection_to_ban(int faction) const;
  [[nodiscard]] std::optional<std::string> objection_to_seat(int seat) const;
  [[nodiscard]] std::optional<std::string> objection_to_faction(const Pick& pick) const;
  [[nodiscard]] std::string mark() const;
  void draw_factions();

  /// Goes on with another offer or other picks, if those are allowed together.
  void revise(Offer offer, const std::vector<Pick>& picks, const text::Place& place);

  Offer offer_;
  std::string offer_digest_;
  std::vector<Pick> picks_;
  std::vector<int> faction_pool_;  ///< It follows from the offer and the bans.
  int turns_ = 0;
  History history_;
};

}  // namespace hexwright::ti4

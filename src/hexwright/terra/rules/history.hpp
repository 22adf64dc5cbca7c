// A game as it was played.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "hexwright/terra/rules/legal_moves.hpp"

namespace hexwright::terra::rules {

/// A game, or the start of one, with its automatic steps. Applying the deeds in order replays it.
struct History {
  Setup setup;
  std::vector<Deed> deeds;
};

/// Deeds that belong together: a turn, one decision outside a turn, or one automatic step for all
/// the players.
struct Passage {
  std::span<const Deed> deeds;
  const Game& before;
  const Game& after;

  [[nodiscard]] Seat seat() const { return deeds.front().seat; }
  [[nodiscard]] bool is_automatic() const {
    return deeds.front().action.verb() >= Verb::collect_reward;
  }
};

/// One player's actions from a position, for those who want them as a Passage.
class TriedMove {
 public:
  /// The move is legal there.
  TriedMove(const Game& before, Seat seat, const Move& move);

  [[nodiscard]] Passage passage() const { return {deeds_, before_, after_}; }
  [[nodiscard]] const Game& after() const { return after_; }

 private:
  std::vector<Deed> deeds_;
  Game before_;
  Game after_;
};

/// Replays a legal history, and gives the position that it ends in.
Game for_each_passage(const Land& land, const History& history,
                      const std::function<void(const Passage&)>& visit);
Game end_of(const Land& land, const History& history);

}  // namespace hexwright::terra::rules

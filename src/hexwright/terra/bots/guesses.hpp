// What a search expects of the rivals, and of small decisions.
//
// A player with the same means is taken to make the same move in every line, as long as it is
// legal. That halves the cost of a line. It also keeps a rival's close call from tipping one way
// after one move and the other way after another, which would pass for a difference between them.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "hexwright/terra/bots/ranker.hpp"

namespace hexwright::terra::bots {

/// Serves one search.
class Guesses {
 public:
  explicit Guesses(Ranker& ranker) : ranker_(ranker) {}

  /// Makes the decision of `seat`, who is next. It overwrites the ranker's candidates.
  void play(Game& game, Seat seat);

 private:
  Move considered_move(const Game& game, Seat seat);

  Ranker& ranker_;
  std::unordered_map<std::uint64_t, Move> moves_;
};

}  // namespace hexwright::terra::bots

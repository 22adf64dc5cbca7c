// Whole games under a policy.
#pragma once

#include <span>
#include <vector>

#include "hexwright/dorf/advice/policy.hpp"
#include "hexwright/search/progress.hpp"
#include "hexwright/search/statistics.hpp"

namespace hexwright::dorf {

/// What the tiles played added to the board that they started on.
struct GameResult {
  int played = 0;  ///< Discarded tiles too.
  int discarded = 0;
  int perfect = 0;
  int ruined = 0;
  std::int64_t points = 0;

  [[nodiscard]] double perfect_share() const { return played == 0 ? 0 : 1.0 * perfect / played; }
};

/// Plays the tiles in order. The policy is shown three at a time, and nothing else about them.
/// The observer's progress is in tiles; if it stops the game, the result is that of the moves made.
GameResult play_game(Board& board, std::span<const Tile> tiles, Strategy strategy,
                     const search::Observer& observer = {});

using search::Estimate;

/// Means over games.
struct Summary {
  Estimate perfect_share;
  Estimate ruined;
  Estimate points;
};

Summary summary_of(const std::vector<GameResult>& games);

}  // namespace hexwright::dorf

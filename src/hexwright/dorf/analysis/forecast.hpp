// Where a game is heading: its holes, and how long its stack will last.
#pragma once

#include <optional>
#include <vector>

#include "hexwright/dorf/analysis/quest_status.hpp"
#include "hexwright/dorf/odds/odds.hpp"

namespace hexwright::dorf {

/// An empty cell with six neighbours.
struct Hole {
  Axial at;
  Tile shown;         ///< The edges that its neighbours show it.
  int waiting = 0;    ///< Its neighbours that are not ruined.
  double chance = 0;  ///< That the next tile fits perfectly.
  /// The known tiles that fit, as they must lie, likeliest first.
  std::vector<Tile> fillers;

  /// In tiles dealt.
  [[nodiscard]] double expected_wait() const { return 1 / chance; }
};

/// Likeliest first.
std::vector<Hole> find_holes(const Board& board, const Odds& odds);

/// A move spends a tile, a perfect tile earns one, and a fulfilled quest earns five.
struct Forecast {
  int recent_moves = 0;     ///< How many of the last moves the rates come from.
  double perfect_rate = 0;  ///< Perfect tiles for each move.
  double quest_rate = 0;    ///< Fulfilled quests for each move.
  std::optional<int> stack;
  std::optional<Lasting> lasting;  ///< See `chance_of_lasting`.

  /// What a move adds to the stack; below 0 if it shrinks.
  [[nodiscard]] double change() const { return perfect_rate + tiles_for_quest * quest_rate - 1; }
  /// Nothing if the stack is unknown, or is not shrinking.
  [[nodiscard]] std::optional<std::int64_t> moves_left() const;
};

/// With the recent rates alone.
Forecast forecast_of(const Game& game);

}  // namespace hexwright::dorf

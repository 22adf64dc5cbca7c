// The costliest moves of a real game.
#pragma once

#include <optional>
#include <vector>

#include "hexwright/dorf/advice/adviser.hpp"
#include "hexwright/search/progress.hpp"

namespace hexwright::dorf {

struct ReviewSettings {
  Policy policy = Policy::careful;  ///< `careful` or `bold`.
  int top = 10;
  /// Review only this many moves, from the end. By default, the `affordable_moves`.
  std::optional<int> last;
};

struct Mistake {
  int move = 0;     ///< The tiles on the board before it, so the first move is 1.
  double cost = 0;  ///< The perfect tiles that it is expected to lose against the better move.
  Step played;
  Step better;
};

struct Review {
  int moves = 0;          ///< How many were judged.
  int detached = 0;       ///< Tiles that touched no earlier one, and so were not moves.
  int preplaced = 0;      ///< Tiles that joined by themselves, and so were not moves either.
  int quests_failed = 0;  ///< In the whole game. A save keeps nothing else about them.
  int quests_hopeless = 0;
  bool was_stopped = false;
  bool was_shortened = false;     ///< All moves were wanted, but not affordable.
  std::vector<Mistake> mistakes;  ///< Costliest first.
};

/// The moves that can be reviewed in seconds: all of them, but on a long thin board.
int affordable_moves(const Board& board);

/// Replays the board in the order placed. Every move is judged alone; the worst are judged again
/// with the two tiles that came next, which the player could see. If the observer stops it, the
/// review covers the moves up to there.
Review review_game(const Game& played, const ReviewSettings& settings,
                   const search::Observer& observer = {});

/// The board just before a move.
Board board_before(const Board& board, int move);

}  // namespace hexwright::dorf

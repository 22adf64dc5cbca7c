// Whole games with quests and a stack, under a policy or by a list of moves.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hexwright/dorf/advice/adviser.hpp"
#include "hexwright/dorf/odds/dealt_game.hpp"
#include "hexwright/search/progress.hpp"

namespace hexwright::dorf {

/// A position, and 0 to 5 clockwise turns of the tile as it was dealt.
struct ListedMove {
  Axial at;
  int turns = 0;

  friend bool operator==(ListedMove, ListedMove) = default;
};

enum class Ending : std::uint8_t { moves_ended, stack_empty, deal_ended, illegal_move, stopped };

/// The game's counters at its end. Only the first six leave out the game that it started from.
struct QuestGameResult {
  int tiles_placed = 0;
  int discarded = 0;
  int quest_tiles = 0;
  int min_stack = 0;  ///< After any turn.
  int trips = 0;
  int late_trips = 0;  ///< In the later half of the moves, when the board is larger.
  Ending ending = Ending::moves_ended;
  int stack = 0;
  std::int64_t score = 0;
  std::int64_t points = 0;  ///< The part of the score that these moves made.
  int perfect = 0;
  int ruined = 0;
  int level = 0;
  int flags_closed = 0;
  int quests_failed = 0;
  int quests_open = 0;  ///< With flags.

  [[nodiscard]] int late_moves() const { return tiles_placed - tiles_placed / 2; }
  [[nodiscard]] bool is_alive() const { return ending != Ending::stack_empty; }
};

/// The game after one move.
struct TurnRecord {
  Piece piece;  ///< As it was dealt.
  ListedMove move;
  Standing standing;
  int quests_open = 0;
};

struct PlayedGame {
  QuestGameResult result;
  std::vector<TurnRecord> turns;
};

/// Plays up to `length` moves. The policy sees the game as a player would, and not `length`.
/// The observer's progress is in moves.
PlayedGame play_with_quests(DealtGame& dealt, int length, Strategy strategy,
                            const search::Observer& observer = {});

/// Stops before a move that is not valid.
PlayedGame replay_moves(DealtGame& dealt, std::span<const ListedMove> moves);

}  // namespace hexwright::dorf

#include "hexwright/dorf/analysis/quest_game.hpp"

#include <algorithm>

#include "hexwright/core/check.hpp"
#include "hexwright/dorf/advice/trips.hpp"

namespace hexwright::dorf {
namespace {

/// Keeps the record of a game as it is played.
class Recorder {
 public:
  explicit Recorder(DealtGame& dealt)
      : dealt_(dealt),
        game_(dealt.game()),
        first_score_(game_.standing.score),
        first_position_(game_.board.last().at) {}

  [[nodiscard]] int moves() const { return static_cast<int>(played_.turns.size()); }

  void play(ListedMove move) {
    const Piece piece = game_.next.front();
    dealt_.play(move.at, move.turns);
    played_.turns.push_back({piece, move, game_.standing, static_cast<int>(game_.quests.size())});
  }

  /// `unless_over` is why the game stopped, if it could have gone on.
  PlayedGame finish(Ending unless_over) && {
    HEXWRIGHT_CHECK(game_.is_consistent());
    const Standing& standing = game_.standing;
    const BoardCounts counts = game_.board.counts();
    const int stack = standing.stack.value_or(0);
    int least = stack;
    for (const TurnRecord& turn : played_.turns) {
      least = std::min(least, turn.standing.stack.value_or(0));
    }
    played_.result = {.tiles_placed = moves(),
                      .discarded = dealt_.discarded(),
                      .quest_tiles = dealt_.quest_tiles(),
                      .min_stack = least,
                      .trips = trips_from(0),
                      .late_trips = trips_from(moves() / 2),
                      .ending = standing.stack == 0  ? Ending::stack_empty
                                : game_.next.empty() ? Ending::deal_ended
                                                     : unless_over,
                      .stack = stack,
                      .score = standing.score,
                      .points = standing.score - first_score_,
                      .perfect = counts.perfect,
                      .ruined = counts.ruined,
                      .level = standing.pace.level,
                      .flags_closed = standing.flags_closed,
                      .quests_failed = standing.quests_failed,
                      .quests_open = static_cast<int>(game_.quests.size())};
    return std::move(played_);
  }

 private:
  [[nodiscard]] int trips_from(int first) const {
    int trips = 0;
    for (int move = first; move < moves(); ++move) {
      const Axial before = move == 0 ? first_position_ : played_.turns[move - 1].move.at;
      if (!is_near(before, played_.turns[move].move.at)) ++trips;
    }
    return trips;
  }

  DealtGame& dealt_;
  const Game& game_;
  std::int64_t first_score_;
  Axial first_position_;
  PlayedGame played_;
};

}  // namespace

PlayedGame play_with_quests(DealtGame& dealt, int length, Strategy strategy,
                            const search::Observer& observer) {
  Game& game = dealt.game();
  Adviser adviser(game);
  Recorder recorder(dealt);
  while (recorder.moves() < length && dealt.start_turn()) {
    const Placement move = adviser.best_move(game.next, strategy).value();
    recorder.play({move.at, hex::turn_side(0, game.next.front().tile().turns_to(move.tile))});
    adviser.count_last_tile();
    const search::Progress progress{.done = static_cast<std::uint64_t>(recorder.moves()),
                                    .total = static_cast<std::uint64_t>(length)};
    if (recorder.moves() < length && observer && !observer(progress)) {
      return std::move(recorder).finish(Ending::stopped);
    }
  }
  return std::move(recorder).finish(Ending::moves_ended);
}

PlayedGame replay_moves(DealtGame& dealt, std::span<const ListedMove> moves) {
  const Game& game = dealt.game();
  Recorder recorder(dealt);
  for (const ListedMove move : moves) {
    if (!dealt.start_turn()) break;
    const Placement placement{move.at, game.next.front().tile().turned(move.turns)};
    if (!game.board.at(move.at).is_slot() || game.board.illegal_side(placement)) {
      return std::move(recorder).finish(Ending::illegal_move);
    }
    recorder.play(move);
  }
  return std::move(recorder).finish(Ending::moves_ended);
}

}  // namespace hexwright::dorf

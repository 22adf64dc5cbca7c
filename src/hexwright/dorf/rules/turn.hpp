// Making a move in a game: laying the tile, paying for it and judging the quests.
#pragma once

#include <vector>

#include "hexwright/dorf/rules/game.hpp"

namespace hexwright::dorf {

/// What a move did to a quest.
struct QuestChange {
  Quest quest;
  Verdict verdict = Verdict::open;
  int progress = 0;  ///< After the move.
};

/// Lays a tile, as it lies, and opens its quest. The move must be valid.
void lay(Game& game, Axial at, const Piece& piece);

/// Pays for the tile laid last, and judges every quest. Gives the quests that have ended.
std::vector<QuestChange> settle(Game& game);

bool has_valid_move(const Board& board, const Tile& tile);

/// Spends a tile that has no valid move.
void discard(Game& game);

/// The aim that a quest tile has, or else the one that it would most likely get if it came into the
/// hand now.
Aim likely_aim(const Game& game, const Frontier& frontier, const Piece& piece);

/// Makes moves in a game, and takes them all back when it ends.
class Trial {
 public:
  explicit Trial(Game& game)
      : game_(game), quests_(game.quests), standing_(game.standing), tiles_(game.board.size()) {}
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;
  ~Trial();

  /// Gives the quests that the move ends, starts or adds to.
  std::vector<QuestChange> play(Axial at, const Piece& piece);

 private:
  Game& game_;
  std::vector<Quest> quests_;
  Standing standing_;
  int tiles_;
};

}  // namespace hexwright::dorf

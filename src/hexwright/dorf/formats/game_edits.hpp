// A player's changes to a game that has its groups. Each throws InputError, with `place` as its
// place, where the game would not allow the change.
#pragma once

#include <optional>
#include <vector>

#include "hexwright/dorf/rules/turn.hpp"
#include "hexwright/text/error.hpp"

namespace hexwright::dorf {

/// What the game knows of a tile that was typed as `typed`: the first tile of the hand, from `from`
/// on, that has its form, turned to lie as typed. Segments or a quest that were typed out stand.
Piece recognise(const Game& game, const Piece& typed, std::size_t from = 0);

/// Makes a move. If the game knows its hand, the tile must be the first there that has a valid
/// move. A quest tile with no target gets its likely one. Gives the quests that the move ends.
std::vector<QuestChange> make_move(Game& game, Axial at, const Piece& typed,
                                   const text::Place& place);

/// Takes back what the tile cost and earned, but for quests: an ended one is forgotten.
void remove_tile(Game& game, Axial at, const text::Place& place);

struct QuestEdit {
  Axial at;
  std::optional<Kind> kind;  ///< Needed only where the tile leaves a choice.
  std::optional<Aim> aim;    ///< Nothing takes the quest off.
  /// The group's size as the game shows it. Its segments' units are changed to make that.
  std::optional<int> count;
};

/// Errors name the fields `at`, `kind`, `target` and `count`.
void edit_quest(Game& game, const QuestEdit& edit);

}  // namespace hexwright::dorf

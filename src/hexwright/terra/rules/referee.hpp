// The one door through which a game changes.
#pragma once

#include <optional>

#include "hexwright/terra/rules/action.hpp"
#include "hexwright/terra/rules/fault.hpp"
#include "hexwright/terra/rules/game.hpp"

namespace hexwright::terra::rules {

/// Plays the action. After a fault the game may be half changed: try doubtful actions on a copy.
Fault apply(Game& game, Seat seat, const Action& action);

/// An action, and who takes it.
struct Deed {
  Seat seat = 0;
  Action action;
};

/// The next reward, income or final score, if no player has anything to decide first.
std::optional<Deed> next_automatic(const Game& game);

/// Who decides next when offers are answered at once; nobody if what comes next is automatic.
std::optional<Seat> next_to_decide(const Game& game);

/// For searches, like the null move of chess: the position as if the open offers had gone, and all
/// the rivals had skipped their turns. The player has not passed.
void skip_to(Game& game, Seat seat);

}  // namespace hexwright::terra::rules

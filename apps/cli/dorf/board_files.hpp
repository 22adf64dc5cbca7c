// The commands that change a board file, and the guard that keeps all commands off a game's save.
#pragma once

#include "cli/command.hpp"

namespace hexwright::cli::dorf_cli {

/// Runs `action`, unless its `-o` names a save. Saves are known by content, whatever their names.
Action sparing_saves(Action action);

/// `dorf new`.
Exit start_board_file(Json arguments);

/// `dorf place` and `dorf remove`.
Exit edit_board_file(Json arguments);

}  // namespace hexwright::cli::dorf_cli

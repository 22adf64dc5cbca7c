// The commands that change a board file.
#pragma once

#include "cli/command.hpp"

namespace hexwright::cli::dorf_cli {

/// `dorf new`.
Exit start_board_file(Json arguments);

/// `dorf place` and `dorf remove`.
Exit edit_board_file(Json arguments);

}  // namespace hexwright::cli::dorf_cli

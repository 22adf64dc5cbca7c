// The commands that change a board file.
#pragma once

#include "cli/command.hpp"

namespace hexwright::cli::dorf_cli {

/// `new`, `place` and `remove`.
std::vector<Command> editing_commands();

}  // namespace hexwright::cli::dorf_cli

#pragma once

#include "cli/command.hpp"

namespace hexwright::cli::dorf_cli {

/// Prints a plan whenever the newest save changes, until Ctrl-C.
Command watch_command();

}  // namespace hexwright::cli::dorf_cli

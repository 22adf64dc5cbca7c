#pragma once

#include "cli/command.hpp"

namespace hexwright::cli::dorf_cli {

/// `dorf watch`: prints a plan for the newest save, and another whenever that changes, until
/// Ctrl-C.
Exit watch_saves(Json arguments);

}  // namespace hexwright::cli::dorf_cli

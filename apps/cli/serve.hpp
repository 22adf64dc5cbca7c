#pragma once

#include "cli/command.hpp"

namespace hexwright::cli {

/// Serves the page, live drafts and the newest save, until Ctrl-C.
Command serve_command();

}  // namespace hexwright::cli

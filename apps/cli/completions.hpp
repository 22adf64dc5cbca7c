#pragma once

#include "cli/command.hpp"

namespace hexwright::cli {

/// Prints a script that teaches a shell every command, option and choice.
Command completions_command();

}  // namespace hexwright::cli

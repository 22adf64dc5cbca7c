#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace hexwright::cli {

/// Parses the arguments and runs the command that they name, or prints help. Throws InputError for
/// bad usage or input. This is the only file that sees CLI11, which is slow to compile.
Exit parse_and_run(const std::vector<CommandGroup>& groups, const std::vector<Command>& general,
                   const std::vector<std::string>& arguments);

}  // namespace hexwright::cli

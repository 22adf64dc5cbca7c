#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace hexwright::cli {

/// In roff, from the same tables as `--help`, so that the two cannot differ.
std::string man_page(const std::vector<CommandGroup>& groups, const std::vector<Command>& general);

}  // namespace hexwright::cli

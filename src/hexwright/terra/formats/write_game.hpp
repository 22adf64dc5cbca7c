#pragma once

#include <string>

#include "hexwright/terra/rules/history.hpp"

namespace hexwright::terra {

/// The list of commands that the engine of terra.snellman.net runs, and `read_game` reads.
std::string to_commands(const rules::Land& land, const rules::History& history);

}  // namespace hexwright::terra

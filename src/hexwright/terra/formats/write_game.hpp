#pragma once

#include <string>

#include "hexwright/terra/rules/history.hpp"

namespace hexwright::terra {

/// The list of commands that the engine of terra.snellman.net runs, and `read_game` reads.
std::string to_commands(const rules::Land& land, const rules::History& history);

/// The same for a table at which the seats after those of `setup` have yet to choose a faction.
/// They start on 20 VP, unless `start_vp` are those of 2017.
std::string to_open_commands(const Map& map, const rules::Setup& setup,
                             const rules::StartVp& start_vp);

/// The line of such a list for one player's passage, such as "witches: build F4. done".
std::string line_of(const rules::Passage& passage);

}  // namespace hexwright::terra

// The game's data as tables for a terminal.
#pragma once

#include <string>
#include <vector>

#include "hexwright/ti4/board/boards.hpp"
#include "hexwright/ti4/generate/templates.hpp"

namespace hexwright::ti4 {

std::string system_table(const std::vector<Tile>& tiles);
std::string faction_table(const std::vector<const Faction*>& factions);
std::string board_table(const std::vector<Board>& boards);

/// The built-in templates of these boards.
std::string template_table(const std::vector<const Board*>& boards);

/// "rulebook" or "community".
std::string source_of(const Board& board);

}  // namespace hexwright::ti4

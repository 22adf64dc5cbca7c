// A game from any of the files that hold one.
#pragma once

#include <string_view>

#include "hexwright/dorf/rules/game.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::dorf {

/// Judged by content alone, and true of a damaged save too.
bool is_save(std::string_view bytes);

/// Warns where the game that it decodes disagrees with the save's own counters.
Game read_save(const text::Source& source);

/// Reads a save, a game file or a board file.
Game read_game(const text::Source& source);

}  // namespace hexwright::dorf

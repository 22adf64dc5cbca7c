// What our own report says of a map or a draft besides its strings.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexwright/text/lines.hpp"
#include "hexwright/ti4/board/galaxy.hpp"
#include "hexwright/ti4/draft/draft.hpp"

namespace hexwright::ti4 {

inline constexpr std::string_view unfinished_board_title = "The map so far";

/// The line under the board.
inline constexpr std::string_view board_key =
    "Tile, resources/influence; a b wormhole, ! anomaly, * legendary";

/// Throws InputError if the lines draw a board, and it is not this one: an edit would be lost.
void compare_drawing(const std::vector<text::Line>& lines, const text::Source& source,
                     const Galaxy& galaxy);

/// Who has picked what.
std::string player_table(const Draft& draft);

/// Throws InputError if the lines have that table, and it is not this draft's.
void compare_players(const std::vector<text::Line>& lines, const text::Source& source,
                     const Draft& draft);

/// The first line, if it names the version and the seed; otherwise empty.
std::string origin_in(const std::vector<text::Line>& lines);

}  // namespace hexwright::ti4

// A map's rows, in letters or in words. read_map.cpp finds them in what a user gave.
#pragma once

#include <string_view>
#include <vector>

#include "hexwright/terra/board/plan.hpp"
#include "hexwright/text/talk.hpp"

namespace hexwright::terra {

inline constexpr std::string_view known_terrains = "use Y U K B G S R for land and I for river";

/// Whether the character stands for a hex.
bool is_sign(char c);

/// The length of the "C:" before a row that Hexwright printed, or 0.
std::size_t label_length(std::string_view line);

/// What a row looks like among these lines, which may have talk round them.
text::DataShape row_shape(const std::vector<text::Line>& lines);

/// What a row looks like before the width of the map is known.
text::DataShape any_row();

/// These throw InputError unless the rows make a board.
PartialMap read_rows(const text::Source& source, const std::vector<text::Line>& lines);

/// Rows that each end with a full stop, as in a link.
PartialMap read_dotted(const text::Source& source, int line, const text::Token& rows);

}  // namespace hexwright::terra

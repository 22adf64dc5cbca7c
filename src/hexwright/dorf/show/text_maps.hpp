// Parts of a board as terminal text.
#pragma once

#include <string>
#include <vector>

#include "hexwright/dorf/show/scene.hpp"
#include "hexwright/dorf/show/sentences.hpp"
#include "hexwright/draw/terminal.hpp"

namespace hexwright::dorf {

/// Each tile with the letters of its edges, and the one at the centre in stars.
std::string close_up_text(const CloseUp& view, draw::Terminal terminal);

/// The part around `centre` that fits a terminal, a mark for each cell, and a legend.
std::string map_text(const Board& board, Axial centre, const std::vector<RankedMove>& heat,
                     draw::Terminal terminal, const Viewpoint& viewpoint = {});

}  // namespace hexwright::dorf

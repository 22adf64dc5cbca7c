// The board as it is printed, to be played on: landscapes, and names that keep out of the way.
#pragma once

#include "hexwright/terra/show/picture.hpp"

namespace hexwright::terra {

/// Both have the size of `draw_board`'s picture, and show the bridge sites.
draw::Picture draw_scenery(const Map& map);

/// White, with only a rim and a symbol in each hex's colour.
draw::Picture draw_outlines(const Map& map);

draw::LegendEntry bridge_legend();

}  // namespace hexwright::terra

// Maps as pictures. Each colour has a symbol too, so that none is told apart by colour alone.
#pragma once

#include <string>

#include "hexwright/draw/picture.hpp"
#include "hexwright/terra/measure/limits.hpp"

namespace hexwright::terra {

draw::Colour colour_of(Terrain terrain);

/// The hexes that break a requirement which the standard has.
Offenders marks_for(const Map& map, const Standard& standard);

/// With hex names and a hotspot for each hex, and no paper.
draw::Picture draw_board(const Map& map, const Offenders& marks);

/// For showing small: no names and no hotspots.
draw::Picture draw_sketch(const Map& map);

/// One hex, for a palette.
draw::Picture draw_tile(Terrain terrain);

struct Caption {
  std::string heading;
  std::string subheading;
};

/// With a legend. At its own size it prints large enough for the game's pieces.
draw::Picture draw_poster(const Map& map, const Offenders& marks, const Caption& caption);

}  // namespace hexwright::terra

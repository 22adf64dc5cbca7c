// Maps as pictures. Each colour has a symbol too, so that none is told apart by colour alone.
#pragma once

#include <string>
#include <vector>

#include "hexwright/draw/poster.hpp"
#include "hexwright/terra/design/review.hpp"

namespace hexwright::terra {

draw::Colour colour_of(Terrain terrain);

hex::Layout layout_of(const Board& board);

/// Of the board's size, with nothing on it.
draw::Picture blank_board(const Board& board);

/// About its origin, within 14 units of it. With no `ink`, it stands out on the terrain's colour.
draw::Picture symbol_of(Terrain terrain, draw::Colour ink);
draw::Picture symbol_of(Terrain terrain);

/// What a picture shows besides the terrain.
struct Marks {
  Offenders broken;
  std::vector<HexPair> swaps;     ///< Numbered in this order.
  Stage stage = Stage::coloured;  ///< A river's land is drawn blank.
};

/// With the hexes that break a requirement which the review's standard has.
Marks marks_for(const Review& review);

/// From side to side, in mm. The game's pieces fit, and 13 by 9 fits on A2.
inline constexpr double usual_hex_mm = 38;

/// The `mm_per_unit` at which a board's hexes are so wide.
double scale_for_hexes(double mm);

/// With hex names and a hotspot for each hex, and no paper.
draw::Picture draw_board(const Map& map, const Marks& marks);

/// For showing small: no names and no hotspots.
draw::Picture draw_sketch(const Map& map, Stage stage = Stage::coloured);

/// One hex, for a palette.
draw::Picture draw_tile(Terrain terrain);

struct Caption {
  std::string heading;
  std::string subheading;
  std::vector<std::string> notes;  ///< Under a poster.
};

std::vector<draw::LegendEntry> legend_of(const Map& map, const Marks& marks);

/// With a legend. At its own size it prints large enough for the game's pieces.
draw::Picture draw_poster(const Map& map, const Marks& marks, const Caption& caption);

}  // namespace hexwright::terra

// Tiles, close-ups and whole boards as pictures, with no heading or legend.
#pragma once

#include <string>
#include <vector>

#include "hexwright/dorf/show/bearings.hpp"
#include "hexwright/dorf/show/scene.hpp"
#include "hexwright/draw/picture.hpp"

namespace hexwright::dorf {

/// About the origin.
draw::Picture tile_picture(const Segments& segments, double radius, const Viewpoint& viewpoint);

/// The marks that pictures use, about the origin, for legends.
draw::Picture ruin_mark(double radius);
draw::Picture pin_mark(const std::string& label);

/// With no paper. The view's board is the game's, as it is or as it once was.
draw::Picture close_up_picture(const Game& game, const CloseUp& view, const Viewpoint& viewpoint);

/// A label that stays readable however large the board is.
struct Pin {
  Axial at;
  std::string label;
};

struct MapLayers {
  std::vector<RankedMove> heat;
  std::vector<Pin> pins;
};

struct BoardMap {
  draw::Picture picture;
  /// A board that is too large to draw is cut down to the part around the first pin, or the last
  /// tile.
  int tiles_left_out = 0;
};

BoardMap board_map(const Game& game, const Viewpoint& viewpoint, const MapLayers& layers = {});

}  // namespace hexwright::dorf

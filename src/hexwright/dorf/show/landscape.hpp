// Tiles and landmarks painted into a picture, in the art of art.hpp.
#pragma once

#include <string>
#include <vector>

#include "hexwright/dorf/show/art.hpp"
#include "hexwright/dorf/show/bearings.hpp"

namespace hexwright::dorf {

/// As the game has them, or else guessed from the edges. `board` may be the game's at an earlier
/// move, and must have a tile there.
Segments segments_at(const Game& game, const Board& board, Axial at);

/// Of a tile on the game's board.
Look look_of(const Game& game, const Cell& cell);

/// Where hexes lie in a picture of a turned map.
struct Easel {
  Viewpoint viewpoint;
  double radius = 1;
  draw::Point origin;  ///< The centre of hex (0, 0).

  /// Of a point that is given in hex radii from a hex's centre.
  [[nodiscard]] draw::Point point_of(Axial at, draw::Point offset = {}) const {
    return origin + turned(hex::Layout{}.offset(at) + offset, viewpoint.turn) * radius;
  }
  [[nodiscard]] draw::Polygon hexagon(Axial at, const draw::Style& style, double scale = 1) const;
  /// Whether tiles are large enough for props and letters.
  [[nodiscard]] bool is_near() const { return radius >= 14; }
};

struct PaintedTile : Placement {
  Look look;
};

void paint_landscape(draw::Picture& picture, const Easel& easel,
                     const std::vector<PaintedTile>& tiles);

/// What stands for a quest, a flag or a station: one or two props, and then perhaps a number.
struct Marker {
  std::vector<Prop> props;
  std::string text;  ///< "48+", or "=48".
};

Marker marker_of(const Landmark& landmark);

/// About the origin, with its `width` and `height`.
draw::Picture marker_picture(const Landmark& landmark);

}  // namespace hexwright::dorf

#include "hexwright/dorf/show/board_picture.hpp"

#include <algorithm>

namespace hexwright::dorf {
namespace {

using draw::Picture;
using draw::Point;

constexpr draw::Colour plain_tile = draw::rgb(0xC9C5BA);

struct TileLook {
  bool lettered = true;
  double muting = 0;  ///< How far its colours go towards grey.
};

/// Each run of one terrain is one shape, which keeps the file of a large board small.
void paint_tile(Picture& picture, const hex::Layout& layout, const Placement& placement,
                TileLook look) {
  const auto& edges = placement.tile.edges;
  const auto shade = [&](Terrain terrain) {
    return draw::blend(colour_of(terrain), plain_tile, look.muting);
  };
  const double scale = look.lettered ? 0.97 : 1;
  const auto corners = layout.corners(placement.at, scale);
  picture.add(draw::hexagon(layout, placement.at, {.fill = shade(edges[0])}, scale));
  for (int side = 1; side < sides; ++side) {
    if (edges[side] == edges[0] || look.muting == 1) continue;
    draw::Polygon run{{layout.centre(placement.at), corners[side]}, {.fill = shade(edges[side])}};
    while (side + 1 < sides && edges[side + 1] == edges[side]) {
      run.points.push_back(corners[++side]);
    }
    run.points.push_back(corners[hex::turn_side(side, 1)]);
    picture.add(std::move(run));
  }
  for (int side = 0; side < sides && look.lettered; ++side) {
    picture.add(draw::Label{.at = layout.side_middle(placement.at, side, 0.66),
                            .text = std::string(1, letter_of(edges[side])),
                            .size = layout.radius * 0.36,
                            .colour = draw::readable_on(shade(edges[side])),
                            .bold = true});
  }
}

void paint_cross(Picture& picture, Point centre, double radius) {
  const double arm = radius * 0.48;
  const draw::Style line{.stroke = draw::black, .width = radius * 0.3};
  picture.add(draw::Circle{centre, radius, {.fill = draw::white}});
  picture.add(draw::Polyline{{centre + Point{-arm, -arm}, centre + Point{arm, arm}}, line});
  picture.add(draw::Polyline{{centre + Point{arm, -arm}, centre + Point{-arm, arm}}, line});
}

void paint_outline(Picture& picture, const hex::Layout& layout, Axial at, double width) {
  picture.add(draw::hexagon(layout, at, {.stroke = draw::white, .width = width * 2}));
  picture.add(draw::hexagon(layout, at, {.stroke = draw::black, .width = width}));
}

/// A layout and a size that hold all of `cells`.
struct Frame {
  hex::Layout layout;
  Point size;

  explicit Frame(const std::vector<Axial>& cells) {
    Point least = layout.centre(cells.front());
    Point most = least;
    for (const Axial cell : cells) {
      const Point at = layout.centre(cell);
      least = {std::min(least.x, at.x), std::min(least.y, at.y)};
      most = {std::max(most.x, at.x), std::max(most.y, at.y)};
    }
    constexpr double margin = 34;  // Room for a pin.
    const Point span = most - least + Point{2, 2};
    layout.radius = std::clamp(860 / std::max(span.x, span.y), 5.0, 36.0);
    layout.origin = (Point{1, 1} - least) * layout.radius + Point{margin, margin};
    size = span * layout.radius + Point{2 * margin, 2 * margin};
  }
};

/// How far from its centre a map goes: to the end of any real board, but not of the largest
/// allowed.
int drawn_reach(const Board& board) {
  constexpr int most_tiles = 50'000;
  constexpr int radius_of_most_tiles = 128;
  return board.size() <= most_tiles ? 5 * radius_of_most_tiles : radius_of_most_tiles;
}

void paint_heat(Picture& picture, const hex::Layout& layout, const RankedMove& move) {
  const draw::Colour fill = heat_colour(move.heat);
  const std::string rank = std::to_string(move.rank);
  picture.add(draw::hexagon(
      layout, move.placement.at,
      {.fill = fill, .stroke = draw::rgb(0x6B675E), .width = layout.radius / 24}, 0.94));
  picture.add(draw::Label{.at = layout.centre(move.placement.at),
                          .text = rank,
                          .size = layout.radius * (rank.size() < 3 ? 0.85 : 0.65),
                          .colour = draw::readable_on(fill),
                          .bold = move.rank <= 3});
}

void paint_pins(Picture& picture, const hex::Layout& layout, const std::vector<Pin>& pins) {
  for (const Pin& pin : pins) paint_outline(picture, layout, pin.at, layout.radius / 14 + 0.8);
  std::vector<Point> taken;
  for (const Pin& pin : pins) {
    // Off the first corner where it covers no other pin.
    const auto spots = layout.corners(pin.at, 1 + 11 / layout.radius);
    const auto is_clear = [&](Point spot) {
      const auto is_near = [&](Point other) {
        const Point gap = other - spot;
        return gap.x * gap.x + gap.y * gap.y < 22 * 22;
      };
      return std::none_of(taken.begin(), taken.end(), is_near) &&
             std::none_of(pins.begin(), pins.end(), [&](const Pin& other) {
               return &other != &pin && is_near(layout.centre(other.at));
             });
    };
    const auto* const spot = std::find_if(spots.data(), spots.data() + sides - 1, is_clear);
    taken.push_back(*spot);
    picture.paste(pin_mark(pin.label), *spot);
  }
}

}  // namespace

Picture tile_picture(const Tile& tile, double radius) {
  Picture picture;
  paint_tile(picture, {.radius = radius}, {{}, tile}, {});
  return picture;
}

Picture ruin_mark(double radius) {
  Picture picture;
  paint_cross(picture, {}, radius);
  return picture;
}

Picture pin_mark(const std::string& label) {
  Picture picture;
  picture.add(draw::Circle{{}, 11, {.fill = draw::black, .stroke = draw::white, .width = 1.5}});
  picture.add(draw::Label{
      .text = label, .size = label.size() < 3 ? 13.0 : 9.0, .colour = draw::white, .bold = true});
  return picture;
}

Picture close_up_picture(const CloseUp& view) {
  constexpr double radius = 36;
  Picture picture{.width = (3 * CloseUp::radius + 2) * radius + 4,
                  .height = (2 * CloseUp::radius + 1) * hex::sqrt3 * radius + 4,
                  .title = "The tiles around " + position_name(view.centre),
                  .paper = draw::none};
  const hex::Layout layout{.radius = radius, .origin = {picture.width / 2, picture.height / 2}};
  for (const Axial offset : hex::spiral(CloseUp::radius)) {
    const Axial at = view.centre + offset;
    if (const auto tile = view.tile_at(at)) {
      paint_tile(picture, layout, {offset, *tile}, {});
      if (view.is_ruined(at)) paint_cross(picture, layout.centre(offset), radius * 0.2);
    } else {
      const double opacity = view.is_slot(at) ? 0.5 : 0.14;
      picture.add(draw::hexagon(layout, offset,
                                {.stroke = draw::ink, .dash = 4, .opacity = opacity}, 0.92));
    }
  }
  paint_outline(picture, layout, {}, 3.5);
  for (int side = 0; side < sides; ++side) {
    if (view.has_flaw(view.centre, side)) paint_cross(picture, layout.side_middle({}, side), 7);
  }
  return picture;
}

BoardMap board_map(const Board& board, const MapLayers& layers) {
  const Axial centre = layers.pins.empty() ? board.last().at : layers.pins.front().at;
  const int reach = drawn_reach(board);
  const auto is_shown = [&](Axial at) { return hex::distance(at, centre) <= reach; };

  std::vector<Axial> cells;
  for (const CellId id : board.order()) {
    if (is_shown(board[id].at)) cells.push_back(board[id].at);
  }
  const std::size_t tiles = cells.size();
  std::vector<Pin> pins = layers.pins;
  std::erase_if(pins, [&](const Pin& pin) { return !is_shown(pin.at); });
  for (const Pin& pin : pins) cells.push_back(pin.at);
  for (const RankedMove& move : layers.heat) {
    if (is_shown(move.placement.at)) cells.push_back(move.placement.at);
  }

  const Frame frame(cells);
  Picture picture{.width = frame.size.x, .height = frame.size.y, .title = "The board"};
  TileLook look{.lettered = frame.layout.radius >= 15};
  if (!layers.heat.empty()) look.muting = look.lettered ? 0.7 : 1;
  for (std::size_t i = 0; i < tiles; ++i) {
    const Cell& cell = board.at(cells[i]);
    paint_tile(picture, frame.layout, {cell.at, cell.tile}, look);
    if (!cell.is_ruined()) continue;
    paint_cross(picture, frame.layout.centre(cell.at),
                frame.layout.radius * (look.lettered ? 0.24 : 0.5));
  }
  for (const RankedMove& move : layers.heat) {
    if (is_shown(move.placement.at)) paint_heat(picture, frame.layout, move);
  }
  paint_pins(picture, frame.layout, pins);
  return {std::move(picture), board.size() - static_cast<int>(tiles)};
}

}  // namespace hexwright::dorf

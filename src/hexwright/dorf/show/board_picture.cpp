#include "hexwright/dorf/show/board_picture.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "hexwright/dorf/show/landscape.hpp"

namespace hexwright::dorf {
namespace {

using draw::Picture;
using draw::Point;

void paint_cross(Picture& picture, Point centre, double radius) {
  const double arm = radius * 0.48;
  const draw::Style line{.stroke = draw::black, .width = radius * 0.3};
  picture.add(draw::Circle{centre, radius, {.fill = draw::white}});
  picture.add(draw::Polyline{{centre + Point{-arm, -arm}, centre + Point{arm, arm}}, line});
  picture.add(draw::Polyline{{centre + Point{arm, -arm}, centre + Point{-arm, arm}}, line});
}

void paint_outline(Picture& picture, const Easel& easel, Axial at, double width) {
  picture.add(easel.hexagon(at, {.stroke = draw::white, .width = width * 2}));
  picture.add(easel.hexagon(at, {.stroke = draw::black, .width = width}));
}

/// An easel and a size that hold all of `cells`.
struct Frame {
  Easel easel;
  Point size;

  Frame(const std::vector<Axial>& cells, const Viewpoint& viewpoint) : easel{viewpoint} {
    Point least = viewpoint.point_of(cells.front());
    Point most = least;
    for (const Axial cell : cells) {
      const Point at = viewpoint.point_of(cell);
      least = {std::min(least.x, at.x), std::min(least.y, at.y)};
      most = {std::max(most.x, at.x), std::max(most.y, at.y)};
    }
    constexpr double margin = 34;  // Room for a pin.
    const Point span = most - least + Point{2, 2};
    easel.radius = std::clamp(860 / std::max(span.x, span.y), 7.0, 36.0);
    easel.origin = (Point{1, 1} - least) * easel.radius + Point{margin, margin};
    size = span * easel.radius + Point{2 * margin, 2 * margin};
  }
};

/// The parts of a map that labels have taken.
class Room {
 public:
  void take(Point centre, Point size) { taken_.emplace_back(centre, size); }

  [[nodiscard]] std::ptrdiff_t clashes(Point centre, Point size) const {
    return std::count_if(taken_.begin(), taken_.end(), [&](const auto& other) {
      const Point gap = (other.first - centre) * 2;
      return std::abs(gap.x) < size.x + other.second.x && std::abs(gap.y) < size.y + other.second.y;
    });
  }

 private:
  std::vector<std::pair<Point, Point>> taken_;
};

/// How far from its centre a map goes: to the end of any real board, but not of the largest
/// allowed.
int drawn_reach(const Board& board) {
  constexpr int most_tiles = 50'000;
  constexpr int radius_of_most_tiles = 128;
  return board.size() <= most_tiles ? 5 * radius_of_most_tiles : radius_of_most_tiles;
}

void paint_heat(Picture& picture, const Easel& easel, const RankedMove& move, Room& room) {
  const Axial at = move.placement.at;
  const draw::Colour fill = heat_colour(move.heat);
  const std::string rank = std::to_string(move.rank);
  picture.add(easel.hexagon(
      at, {.fill = fill, .stroke = draw::rgb(0x6B675E), .width = easel.radius / 24}, 0.94));
  picture.add(draw::Label{.at = easel.point_of(at),
                          .text = rank,
                          .size = easel.radius * (rank.size() < 3 ? 0.85 : 0.65),
                          .colour = draw::readable_on(fill),
                          .bold = move.rank <= 3});
  room.take(easel.point_of(at), Point{1, 1} * easel.radius);
}

/// Each on its tile where there is room, and else beside it, at the end of a line.
void paint_markers(Picture& picture, const Easel& easel, const std::vector<Landmark>& landmarks,
                   Room& room) {
  const double scale = easel.is_near() ? 1 : 0.75;
  Picture markers;
  for (const Landmark& landmark : landmarks) {
    if (landmark.sort == Landmark::Sort::station && easel.is_near()) continue;  // It is in view.
    const Picture marker = marker_picture(landmark);
    const Point size = Point{marker.width, marker.height} * scale;
    const Point tile = easel.point_of(landmark.at);
    const auto is_clear = [&](Point at) { return room.clashes(at, size) == 0; };
    Point spot = tile;
    for (int trial = 0; trial < 24 && !is_clear(spot); ++trial) {
      const int ring = trial / 8;
      const Point way = turned({0, -1.2 * (ring + 1)}, trial * 135);
      spot = tile + Point{way.x * size.x * 0.7, way.y * size.y};
    }
    if (!is_clear(spot)) spot = tile;
    if (spot.x != tile.x || spot.y != tile.y) {
      picture.add(draw::Polyline{{tile, spot}, {.stroke = draw::black}});
      picture.add(draw::Circle{tile, 2.5, {.fill = draw::black, .stroke = draw::white}});
    }
    room.take(spot, size);
    markers.paste(marker, spot, scale);
  }
  picture.paste(markers, {});
}

/// A marker that is several tiles wide must hide no landmark, nor the open positions around one.
void keep_clear(Room& room, const Easel& easel, const Board& board,
                const std::vector<Landmark>& landmarks) {
  const std::vector<Axial> offsets = hex::spiral(4);
  std::set<Axial> cells;
  for (const Landmark& landmark : landmarks) {
    cells.insert(landmark.at);
    for (const Axial offset : offsets) {
      if (board.at(landmark.at + offset).is_slot()) cells.insert(landmark.at + offset);
    }
  }
  for (const Axial at : cells) room.take(easel.point_of(at), Point{1, 1} * easel.radius);
}

void paint_pins(Picture& picture, const Easel& easel, const std::vector<Pin>& pins, Room& room) {
  constexpr Point size{22, 22};
  for (const Pin& pin : pins) {
    // Off the corner where it hides least.
    const auto spots = easel.hexagon(pin.at, {}, 1 + 11 / easel.radius).points;
    const Point spot = *std::min_element(spots.begin(), spots.end(), [&](Point one, Point other) {
      return room.clashes(one, size) < room.clashes(other, size);
    });
    room.take(spot, size);
    picture.paste(pin_mark(pin.label), spot);
  }
}

std::vector<PaintedTile> tiles_in_view(const Game& game, const CloseUp& view) {
  std::vector<PaintedTile> tiles;
  for (const Axial offset : hex::spiral(CloseUp::radius)) {
    const Axial at = view.centre + offset;
    const std::optional<Tile> tile = view.tile_at(at);
    if (!tile) continue;
    Facing facing;
    for (int side = 0; side < sides; ++side) {
      const std::optional<Tile> other = view.tile_at(hex::neighbour(at, side));
      if (other) facing[side] = other->edges[hex::opposite(side)];
    }
    const Step* step = view.planned_at(at);
    const Segments segments = step != nullptr ? step->segments : segments_at(game, view.board, at);
    tiles.push_back({{offset, *tile}, look_of(segments, facing)});
  }
  return tiles;
}

}  // namespace

Picture tile_picture(const Segments& segments, double radius, const Viewpoint& viewpoint) {
  Picture picture;
  paint_landscape(picture, {viewpoint, radius}, {{{{}, segments.tile()}, look_of(segments)}});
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

Picture close_up_picture(const Game& game, const CloseUp& view, const Viewpoint& viewpoint) {
  constexpr double radius = 33;
  constexpr double side_length = 9 * radius;  // Room for two rings, however they are turned.
  Picture picture{.width = side_length,
                  .height = side_length,
                  .title = "The tiles around " + viewpoint.name_of(view.centre),
                  .paper = draw::none};
  const Easel easel{viewpoint, radius, {side_length / 2, side_length / 2}};
  paint_landscape(picture, easel, tiles_in_view(game, view));
  for (const Axial offset : hex::spiral(CloseUp::radius)) {
    const Axial at = view.centre + offset;
    if (view.is_ruined(at)) paint_cross(picture, easel.point_of(offset), radius * 0.16);
    if (view.tile_at(at)) continue;
    const double opacity = view.is_slot(at) ? 0.45 : 0.12;
    picture.add(easel.hexagon(offset, {.stroke = draw::ink, .dash = 4, .opacity = opacity}, 0.92));
  }
  for (const Landmark& landmark : view.landmarks) {
    if (hex::distance(landmark.at, view.centre) > CloseUp::radius) continue;
    picture.paste(marker_picture(landmark), easel.point_of(landmark.at - view.centre), 1.1);
  }
  paint_outline(picture, easel, {}, 3.5);
  for (int side = 0; side < sides; ++side) {
    if (!view.has_flaw(view.centre, side)) continue;
    paint_cross(picture, easel.point_of({}, hex::Layout{}.side_middle({}, side)), 7);
  }
  return picture;
}

BoardMap board_map(const Game& game, const Viewpoint& viewpoint, const MapLayers& layers) {
  const Board& board = game.board;
  const Axial centre = layers.pins.empty() ? board.last().at : layers.pins.front().at;
  const int reach = drawn_reach(board);
  const auto is_shown = [&](Axial at) { return hex::distance(at, centre) <= reach; };

  std::vector<Axial> cells;
  std::vector<PaintedTile> tiles;
  for (const CellId id : board.order()) {
    const Cell& cell = board[id];
    if (!is_shown(cell.at)) continue;
    cells.push_back(cell.at);
    tiles.push_back({{cell.at, cell.tile}, look_of(game, cell)});
  }
  std::vector<Pin> pins = layers.pins;
  std::erase_if(pins, [&](const Pin& pin) { return !is_shown(pin.at); });
  std::vector<RankedMove> heat = layers.heat;
  std::erase_if(heat, [&](const RankedMove& move) { return !is_shown(move.placement.at); });
  std::vector<Landmark> landmarks = landmarks_of(game);
  std::erase_if(landmarks, [&](const Landmark& landmark) { return !is_shown(landmark.at); });
  constexpr std::size_t most_markers = 500;
  landmarks.resize(std::min(landmarks.size(), most_markers));
  for (const Pin& pin : pins) cells.push_back(pin.at);
  for (const RankedMove& move : heat) cells.push_back(move.placement.at);

  const Frame frame(cells, viewpoint);
  const Easel& easel = frame.easel;
  Picture picture{.width = frame.size.x, .height = frame.size.y, .title = "The board"};
  paint_landscape(picture, easel, tiles);
  for (const PaintedTile& tile : tiles) {
    if (!board.at(tile.at).is_ruined()) continue;
    paint_cross(picture, easel.point_of(tile.at), std::max(easel.radius * 0.16, 2.0));
  }
  Room room;
  for (const RankedMove& move : heat) paint_heat(picture, easel, move, room);
  for (const Pin& pin : pins) {
    paint_outline(picture, easel, pin.at, easel.radius / 14 + 0.8);
    if (!board.at(pin.at).filled) room.take(easel.point_of(pin.at), Point{1, 1} * easel.radius);
  }
  if (!easel.is_near()) keep_clear(room, easel, board, landmarks);
  paint_markers(picture, easel, landmarks, room);
  paint_pins(picture, easel, pins, room);
  return {std::move(picture), board.size() - static_cast<int>(tiles.size())};
}

}  // namespace hexwright::dorf

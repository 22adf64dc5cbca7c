#include "hexwright/terra/show/scenery.hpp"

#include <algorithm>

#include "hexwright/terra/show/landscapes.hpp"

namespace hexwright::terra {
namespace {

using draw::Picture;
using draw::Point;

constexpr draw::Colour beach = draw::rgb(0xEFE4C2);
constexpr draw::Colour waterline = draw::rgb(0x7FA9BE);

/// A line along each edge between land and water, which wanders a little out into the water.
std::vector<std::vector<Point>> coasts_of(const Map& map, search::Random& random) {
  const hex::Layout layout = layout_of(map.board);
  std::vector<hex::Axial> water;
  for (Hex hex = 0; hex < map.board.hexes(); ++hex) {
    if (!is_land(map.terrain[hex])) water.push_back(map.board.axial(hex));
  }
  std::vector<std::vector<Point>> coasts;
  for (Hex hex = 0; hex < map.board.hexes(); ++hex) {
    const hex::Axial at = map.board.axial(hex);
    const auto corners = layout.corners(at);
    for (int side = 0; is_land(map.terrain[hex]) && side < hex::sides; ++side) {
      if (std::find(water.begin(), water.end(), at + hex::steps[side]) == water.end()) continue;
      const Point along = corners[(side + 1) % hex::sides] - corners[side];
      const Point outwards = layout.offset(hex::steps[side]);
      std::vector<Point>& coast = coasts.emplace_back(1, corners[side]);
      for (const double share : {0.2, 0.4, 0.6, 0.8}) {
        coast.push_back(corners[side] + along * share + outwards * (0.026 * random.unit()));
      }
      coast.push_back(corners[side] + along);
    }
  }
  return coasts;
}

/// Stepping stones, since a bar would pass for a bridge that is built.
Picture bridge_site(Point from, Point to) {
  Picture site;
  for (const double share : {0.0, 1.0 / 3, 2.0 / 3, 1.0}) {
    site.add(draw::Circle{from + (to - from) * share, 2.1, {draw::white, waterline, 0.7}});
  }
  return site;
}

void add_bridge_sites(Picture& picture, const Map& map) {
  const hex::Layout layout = layout_of(map.board);
  for (const auto& [a, b] : bridge_sites(map)) {
    // The two hexes' nearest corners are at the thirds of the way.
    const Point start = layout.centre(map.board.axial(a));
    const Point way = layout.centre(map.board.axial(b)) - start;
    picture.paste(bridge_site(start + way * 0.41, start + way * 0.59), {});
  }
}

/// Covers the ends of the coasts, where they run off the board.
void trim_rim(Picture& picture, const Board& board) {
  std::vector<hex::Axial> done(board.hexes());
  for (Hex hex = 0; hex < board.hexes(); ++hex) done[hex] = board.axial(hex);
  for (Hex hex = 0; hex < board.hexes(); ++hex) {
    for (const hex::Axial step : hex::steps) {
      const hex::Axial beside = board.axial(hex) + step;
      if (std::find(done.begin(), done.end(), beside) != done.end()) continue;
      done.push_back(beside);
      picture.add(draw::hexagon(layout_of(board), beside, {draw::white, draw::white, 0.3}));
    }
  }
}

/// The symbol too, so that no terrain is told by its colour alone.
void add_name(Picture& picture, const Map& map, Hex hex) {
  const draw::Colour ground = colour_of(map.terrain[hex]);
  const Point foot = layout_of(map.board).centre(map.board.axial(hex)) + Point{0, 29};
  picture.paste(symbol_of(map.terrain[hex]), foot - Point{7.5, 0}, 0.22);
  picture.add(draw::Label{.at = foot - Point{3, 0},
                          .text = map.name_of(hex),
                          .size = 6.5,
                          .colour = blend(ground, readable_on(ground), 0.8),
                          .align = draw::Align::left});
}

}  // namespace

Picture draw_scenery(const Map& map) {
  const hex::Layout layout = layout_of(map.board);
  const draw::Colour river = colour_of(Terrain::water);
  Picture picture = blank_board(map.board);
  search::Random random(1);
  const auto each_hex = [&](bool on_land, const auto& paint) {
    for (Hex hex = 0; hex < map.board.hexes(); ++hex) {
      if (is_land(map.terrain[hex]) == on_land) paint(hex, map.board.axial(hex));
    }
  };

  // Ships go by hexes, so the water keeps its lines.
  each_hex(false, [&](Hex hex, hex::Axial at) {
    picture.add(draw::hexagon(layout, at, {blend(river, waterline, 0.25), waterline, 0.6}));
    picture.paste(draw_landscape(map.terrain[hex], random), layout.centre(at));
  });
  const auto coasts = coasts_of(map, random);
  for (const draw::Style& band : {draw::Style{.stroke = river, .width = 13.5},
                                  {.stroke = waterline, .width = 7},
                                  {.stroke = beach, .width = 5.8}}) {
    for (const std::vector<Point>& coast : coasts) picture.add(draw::Polyline{coast, band});
  }
  trim_rim(picture, map.board);
  each_hex(true, [&](Hex hex, hex::Axial at) {
    const draw::Colour ground = colour_of(map.terrain[hex]);
    picture.add(draw::hexagon(layout, at, {blend(ground, draw::black, 0.14), beach, 1.6}));
    picture.add(draw::hexagon(layout, at, {ground, ground, 3}, 0.88));
    picture.paste(draw_landscape(map.terrain[hex], random), layout.centre(at));
    add_name(picture, map, hex);
  });
  add_bridge_sites(picture, map);
  return picture;
}

draw::LegendEntry bridge_legend() { return {bridge_site({-9, 0}, {9, 0}), "bridge site"}; }

Picture draw_outlines(const Map& map) {
  const hex::Layout layout = layout_of(map.board);
  Picture picture = blank_board(map.board);
  search::Random random(1);
  for (Hex hex = 0; hex < map.board.hexes(); ++hex) {
    const Terrain terrain = map.terrain[hex];
    const hex::Axial at = map.board.axial(hex);
    picture.add(draw::hexagon(layout, at, {.stroke = waterline, .width = 0.4}));
    if (!is_land(terrain)) {
      picture.paste(draw_landscape(terrain, random), layout.centre(at));
      continue;
    }
    picture.add(draw::hexagon(layout, at, {.stroke = colour_of(terrain), .width = 3.5}, 0.93));
    picture.paste(symbol_of(terrain, colour_of(terrain)), layout.centre(at), 0.9);
    picture.add(
        draw::Label{.at = layout.centre(at) + Point{0, 27}, .text = map.name_of(hex), .size = 6.5});
  }
  add_bridge_sites(picture, map);
  return picture;
}

}  // namespace hexwright::terra

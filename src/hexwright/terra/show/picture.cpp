#include "hexwright/terra/show/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

using draw::Picture;
using draw::Point;

constexpr double hex_radius = 42;
constexpr double board_margin = 7;
constexpr draw::Colour shore = draw::rgb(0x22303C);
constexpr draw::Colour border = draw::rgb(0xE9E2D0);
constexpr draw::Colour river_ink = draw::rgb(0x35647F);
constexpr draw::Colour blank_land = draw::rgb(0xD9CFB4);
constexpr draw::Colour swap_ink = draw::rgb(0x7A1FA2);
constexpr draw::Colour alarm = draw::rgb(0xB3121F);

Picture badge_of(int requirement) {
  Picture badge;
  badge.add(draw::Circle{{}, 11, {.fill = draw::white, .stroke = alarm, .width = 2.5}});
  badge.add(draw::Label{
      .text = fmt::format("f{}", requirement + 1), .size = 12, .colour = alarm, .bold = true});
  return badge;
}

Picture swap_badge(int number) {
  Picture badge;
  badge.add(draw::Circle{{}, 12, {.fill = swap_ink, .stroke = draw::white, .width = 2}});
  badge.add(
      draw::Label{.text = std::to_string(number), .size = 14, .colour = draw::white, .bold = true});
  return badge;
}

/// Lines between the hexes would hide the map, so both get a ring and the swap's number.
void add_swaps(Picture& picture, const Board& board, const std::vector<HexPair>& swaps) {
  const hex::Layout layout = layout_of(board);
  int number = 0;
  for (const HexPair& swap : swaps) {
    ++number;
    for (const Hex hex : swap) {
      const hex::Axial at = board.axial(hex);
      picture.add(draw::hexagon(layout, at, {.stroke = draw::white, .width = 9}, 0.93));
      picture.add(draw::hexagon(layout, at, {.stroke = swap_ink, .width = 5}, 0.93));
      picture.paste(swap_badge(number), layout.centre(at) + Point{25, -22});
    }
  }
}

struct Ground {
  double shore = 0;  ///< The width of the dark line round each land mass.
  double symbol_drop = 0;
  double symbol_scale = 1;
  Stage stage = Stage::coloured;
};

/// The water, then the land's outline, then the land: a bold shore is what shows a map's shape.
Picture draw_ground(const Map& map, const Ground& look) {
  const Board& board = map.board;
  const hex::Layout layout = layout_of(board);
  Picture picture = blank_board(board);
  const draw::Colour river = colour_of(Terrain::water);
  std::vector<Hex> land;
  for (Hex hex = 0; hex < board.hexes(); ++hex) {
    if (is_land(map.terrain[hex])) {
      land.push_back(hex);
    } else {
      picture.add(draw::hexagon(layout, board.axial(hex),
                                {river, draw::blend(river, river_ink, 0.18), 1.2}));
    }
  }
  for (const Hex hex : land) {
    picture.add(
        draw::hexagon(layout, board.axial(hex), {.stroke = shore, .width = 2 * look.shore}));
  }
  for (const Hex hex : land) {
    if (look.stage == Stage::river) {
      picture.add(draw::hexagon(layout, board.axial(hex), {blank_land, draw::white, 1.2}));
      continue;
    }
    const Terrain terrain = map.terrain[hex];
    picture.add(draw::hexagon(layout, board.axial(hex), {colour_of(terrain), border, 1.2}));
    picture.paste(symbol_of(terrain), layout.centre(board.axial(hex)) + Point{0, look.symbol_drop},
                  look.symbol_scale);
  }
  return picture;
}

std::vector<int> broken_at(const Offenders& marks, Hex hex) {
  std::vector<int> broken;
  for (int i = 0; i < static_cast<int>(marks.size()); ++i) {
    if (std::binary_search(marks[i].begin(), marks[i].end(), hex)) broken.push_back(i);
  }
  return broken;
}

/// Land has its symbol in the middle, and water has room there.
void add_badges(Picture& picture, Point centre, const std::vector<int>& broken, bool on_land) {
  for (const int requirement : broken) {
    const bool first = requirement == broken.front();
    const double across = broken.size() == 1 ? 0 : (first ? -12 : 12);
    const Point place = on_land ? Point{-24, first ? -13.0 : 9.0} : Point{across, -9};
    picture.paste(badge_of(requirement), centre + place);
  }
}

}  // namespace

draw::Colour colour_of(Terrain terrain) {
  constexpr PerTerrainInPlay<std::uint32_t> palette{{0xF2CE54, 0x8F6239, 0x3A3D45, 0x2F6FC4,
                                                     0x57A556, 0xB4B7BA, 0xCC4435, 0xC4E6F5,
                                                     0xF4FBFF, 0xF08A24}};
  return draw::rgb(palette[terrain]);
}

hex::Layout layout_of(const Board& board) {
  const double half_width = hex_radius * hex::sqrt3 / 2;
  return {hex::Top::pointy,
          hex_radius,
          {board_margin + half_width * (1 + board.half_column(0)), board_margin + hex_radius}};
}

Picture blank_board(const Board& board) {
  return {.width = 2 * board_margin + board.width * hex_radius * hex::sqrt3,
          .height = 2 * board_margin + hex_radius * (1.5 * board.rows + 0.5),
          .title = "Terra Mystica map",
          .paper = draw::none};
}

Picture symbol_of(Terrain terrain, draw::Colour ink) {
  const draw::Style line{.stroke = ink, .width = 2.6};
  const draw::Style solid{.fill = ink};
  Picture symbol;
  const auto stroke = [&](std::vector<Point> points) {
    symbol.add(draw::Polyline{std::move(points), line});
  };
  switch (terrain) {
    case Terrain::desert:  // The sun.
      symbol.add(draw::Circle{{}, 5.5, solid});
      for (const hex::Axial step : hex::steps) {
        const Point ray = hex::Layout{}.offset(step);
        stroke({ray * 5.4, ray * 7.2});
      }
      break;
    case Terrain::plains:  // Furrows.
      for (const double x : {-9.0, 0.0, 9.0}) stroke({{x - 4, 9}, {x + 4, -9}});
      break;
    case Terrain::swamp:  // Reeds.
      stroke({{-9, -5}, {-4, 9}, {0, 9}, {0, -11}, {0, 9}, {4, 9}, {9, -5}});
      stroke({{-13, 9}, {13, 9}});
      break;
    case Terrain::lake:  // A drop.
      symbol.add(draw::Circle{{0, 3}, 8, solid});
      symbol.add(draw::Polygon{{{0, -13}, {6.9, -1}, {-6.9, -1}}, solid});
      break;
    case Terrain::forest:  // A fir.
      symbol.add(draw::Polygon{{{0, -13},
                                {7, -3},
                                {4, -3},
                                {11, 6},
                                {2, 6},
                                {2, 12},
                                {-2, 12},
                                {-2, 6},
                                {-11, 6},
                                {-4, -3},
                                {-7, -3}},
                               solid});
      break;
    case Terrain::mountain:  // Two peaks.
      stroke({{-14, 9}, {-4, -10}, {3, 3}, {7, -3}, {14, 9}, {-14, 9}});
      break;
    case Terrain::wasteland:  // A crack.
      symbol.add(draw::Polygon{{{5, -13}, {2, -3}, {9, -3}, {-5, 13}, {-2, 3}, {-9, 3}}, solid});
      break;
    case Terrain::ice:  // A snowflake.
      for (const hex::Axial step : hex::steps) stroke({{}, hex::Layout{}.offset(step) * 7.2});
      break;
    case Terrain::volcano:  // A cone that smokes.
      symbol.add(draw::Polygon{{{-13, 11}, {-4, -4}, {4, -4}, {13, 11}}, solid});
      for (const double x : {-1.0, 0.0, 1.0}) stroke({{x * 4, -8}, {x * 7, -13}});
      break;
    case Terrain::water:
      break;
  }
  return symbol;
}

Picture symbol_of(Terrain terrain) {
  return symbol_of(terrain,
                   draw::blend(colour_of(terrain), draw::readable_on(colour_of(terrain)), 0.7));
}

Marks marks_for(const Review& review) {
  Marks marks{.broken = find_offenders(review.map, review.standard.reading), .stage = review.stage};
  for (std::size_t i = 0; i < marks.broken.size(); ++i) {
    if (!review.standard.limits[measures[i]].applies()) marks.broken[i].clear();
  }
  return marks;
}

double scale_for_hexes(double mm) { return mm / (hex_radius * hex::sqrt3); }

Picture draw_board(const Map& map, const Marks& marks) {
  const hex::Layout layout = layout_of(map.board);
  Picture picture = draw_ground(map, {.shore = 4.5, .symbol_drop = -9, .stage = marks.stage});
  for (Hex hex = 0; hex < map.board.hexes(); ++hex) {
    const Terrain terrain = map.terrain[hex];
    const Point centre = layout.centre(map.board.axial(hex));
    const std::vector<int> broken = broken_at(marks.broken, hex);
    const bool blank = marks.stage == Stage::river && is_land(terrain);
    if (is_land(terrain) || !broken.empty()) {
      picture.add(draw::Label{
          .at = centre + Point{0, 18},
          .text = map.name_of(hex),
          .size = 16,
          .colour = is_land(terrain) ? draw::readable_on(blank ? blank_land : colour_of(terrain))
                                     : river_ink,
          .bold = true});
    }
    std::string description =
        fmt::format("{}, {}", map.name_of(hex), blank ? "land" : name_in_play(terrain));
    add_badges(picture, centre, broken, is_land(terrain));
    for (const int requirement : broken) {
      description += fmt::format(", breaks f{}", requirement + 1);
    }
    picture.hotspots.push_back({hex, description, layout.corners(map.board.axial(hex))});
  }
  add_swaps(picture, map.board, marks.swaps);
  return picture;
}

Picture draw_sketch(const Map& map, Stage stage) {
  return draw_ground(map, {.shore = 7, .symbol_scale = 1.4, .stage = stage});
}

Picture draw_tile(Terrain terrain) {
  const hex::Layout layout{hex::Top::pointy, 23, {24, 24}};
  Picture tile{
      .width = 48, .height = 48, .title = std::string(name_in_play(terrain)), .paper = draw::none};
  tile.add(draw::hexagon(layout, {}, {colour_of(terrain), shore, 1.5}));
  tile.paste(symbol_of(terrain), layout.origin);
  return tile;
}

std::vector<draw::LegendEntry> legend_of(const Map& map, const Marks& marks) {
  std::vector<draw::LegendEntry> legend;
  const TileCounts counts = map.counts();
  for (const Terrain terrain : terrains) {
    if (marks.stage == Stage::river && is_land(terrain)) continue;
    Picture symbol;
    symbol.paste(draw_tile(terrain), {-13.2, -13.2}, 0.55);
    legend.push_back({symbol, fmt::format("{} {}", counts[terrain], terrain_names[terrain])});
  }
  for (std::size_t i = 0; i < marks.broken.size(); ++i) {
    if (marks.broken[i].empty()) continue;
    legend.push_back({badge_of(static_cast<int>(i)), text::to_lower(info(measures[i]).title)});
  }
  if (!marks.swaps.empty()) legend.push_back({swap_badge(1), "the two hexes of a swap"});
  return legend;
}

Picture draw_poster(const Map& map, const Marks& marks, const Caption& caption) {
  draw::Poster poster{.heading = caption.heading,
                      .subheading = caption.subheading,
                      .body = draw_board(map, marks),
                      .legend = legend_of(map, marks),
                      .notes = caption.notes};
  if (marks.stage == Stage::coloured) poster.notes.push_back("Map id " + snellman_id(map));
  poster.body.mm_per_unit = scale_for_hexes(usual_hex_mm);
  return draw::compose(poster);
}

}  // namespace hexwright::terra

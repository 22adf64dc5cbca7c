#include "hexwright/dorf/show/landscape.hpp"

#include <algorithm>

#include "hexwright/core/lists.hpp"

namespace hexwright::dorf {
namespace {

template <class Place>
void paint_coats(draw::Picture& picture, const std::vector<Coat>& coats, const Place& place) {
  for (const Coat& coat : coats) {
    for (const auto& polygon : coat.polygons) {
      picture.add(draw::Polygon{transformed(polygon, place), {.fill = coat.colour}});
    }
  }
}

void paint_prop(draw::Picture& picture, const PlacedProp& prop) {
  paint_coats(picture, coats_of(prop.prop),
              [&](draw::Point point) { return prop.at + point * prop.size; });
}

void paint_letters(draw::Picture& picture, const Easel& easel, const Placement& tile) {
  for (int side = 0; side < sides; ++side) {
    picture.add(draw::Label{.at = easel.point_of(tile.at, hex::Layout{}.side_middle({}, side, 0.7)),
                            .text = std::string(1, letter_of(tile.tile.edges[side])),
                            .size = easel.radius * 0.38,
                            .colour = draw::black,
                            .bold = true,
                            .halo = draw::white});
  }
}

}  // namespace

Segments segments_at(const Game& game, const Board& board, Axial at) {
  const Tile& tile = board.at(at).tile;
  const CellId id = game.board.find(at);
  return game.has_groups() && game.board[id].filled ? game.groups.segments_of(id)
                                                    : guess_segments(tile);
}

Look look_of(const Game& game, const Cell& cell) {
  Facing facing;
  for (int side = 0; side < sides; ++side) {
    if (cell.around.has(side)) facing[side] = cell.around.at(side);
  }
  return look_of(segments_at(game, game.board, cell.at), facing);
}

draw::Polygon Easel::hexagon(Axial at, const draw::Style& style, double scale) const {
  const auto place = [&](draw::Point corner) { return point_of(at, corner); };
  return {transformed(hex::Layout{}.corners({}, scale), place), style};
}

void paint_landscape(draw::Picture& picture, const Easel& easel,
                     const std::vector<PaintedTile>& tiles) {
  // Hexes that only just meet would let the paper show between them.
  const double overlap = 1 + 0.4 / easel.radius;
  std::vector<PlacedProp> props;
  for (const PaintedTile& tile : tiles) {
    const auto place = [&](draw::Point point) { return easel.point_of(tile.at, point * overlap); };
    picture.add(easel.hexagon(tile.at, {.fill = grass_colour}, overlap));
    for (const Patch patch : tile.look) {
      const PatchArt& art = art_of(patch);
      paint_coats(picture, easel.is_near() ? art.near : art.far, place);
      for (const PlacedProp& each : art.props) {
        props.push_back({each.prop, place(each.at), each.size * easel.radius});
      }
    }
  }
  if (!easel.is_near()) return;

  const draw::Style seam{.stroke = draw::black, .width = easel.radius / 40, .opacity = 0.2};
  for (const PaintedTile& tile : tiles) picture.add(easel.hexagon(tile.at, seam));
  std::stable_sort(props.begin(), props.end(),
                   [](const PlacedProp& a, const PlacedProp& b) { return a.at.y < b.at.y; });
  for (const PlacedProp& prop : props) paint_prop(picture, prop);
  if (!easel.viewpoint.shows_letters) return;
  for (const PaintedTile& tile : tiles) paint_letters(picture, easel, tile);
}

Marker marker_of(const Landmark& landmark) {
  constexpr std::array<Prop, kind_count> icons{Prop::cottage, Prop::pine, Prop::sheaf, Prop::track,
                                               Prop::wave};
  if (landmark.sort == Landmark::Sort::station) return {{Prop::station}};
  const Prop icon = icons[index_of(landmark.group)];
  if (landmark.sort == Landmark::Sort::flag) return {{icon, Prop::flag}};
  const std::string number = std::to_string(landmark.number);
  return {{icon}, landmark.is_exact ? "=" + number : number + "+"};
}

draw::Picture marker_picture(const Landmark& landmark) {
  constexpr double icon = 14;
  constexpr double text_size = 12;
  constexpr double padding = 3;
  const Marker marker = marker_of(landmark);
  const double icons = icon * static_cast<double>(marker.props.size());
  const double text = marker.text.empty() ? 0 : draw::text_width(marker.text, text_size) + 1;
  draw::Picture picture{.width = icons + text + 2 * padding, .height = icon + 2 * padding};
  const double left = padding - picture.width / 2;
  picture.add(draw::Box{{-picture.width / 2, -picture.height / 2},
                        picture.width,
                        picture.height,
                        6,
                        {.fill = draw::white, .stroke = draw::rgb(0x453F3B)}});
  for (std::size_t i = 0; i < marker.props.size(); ++i) {
    paint_prop(picture, {marker.props[i], {left + icon * (static_cast<double>(i) + 0.5), 0}, icon});
  }
  if (marker.text.empty()) return picture;
  picture.add(draw::Label{.at = {left + icons + text / 2, 0},
                          .text = marker.text,
                          .size = text_size,
                          .colour = draw::black,
                          .bold = true});
  return picture;
}

}  // namespace hexwright::dorf

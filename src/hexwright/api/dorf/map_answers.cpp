#include "hexwright/api/dorf/map_answers.hpp"

#include <cmath>

#include "hexwright/api/dorf/game_members.hpp"
#include "hexwright/core/enum_array.hpp"
#include "hexwright/dorf/show/landscape.hpp"
#include "hexwright/dorf/show/scene.hpp"

namespace hexwright::api::dorf_api {
namespace {

void terrain_members(Members<dorf::Terrain> m) {
  m.named_for_page("Terrain", "How to draw one kind of edge");
  m("letter", [](auto terrain) { return letter_of(terrain); }, "As tiles are written");
  m(
      "name", [](auto terrain) { return dorf::terrain_names[index_of(terrain)]; },
      "In a player's words");
  m("colour", [](auto terrain) { return draw::css(colour_of(terrain)); }, "For CSS");
  m(
      "ink", [](auto terrain) { return draw::css(draw::readable_on(colour_of(terrain))); },
      "For a letter on it");
}

/// `add` appends what one tile has in a column.
template <class Column, class Add>
auto column_of(Add add) {
  return [add](const GameMap& map) {
    Column column;
    for (const dorf::CellId id : map.game->board.order()) add(column, map.game->board[id]);
    return column;
  };
}

std::string looks_of(const GameMap& map) {
  std::string looks;
  for (const dorf::CellId id : map.game->board.order()) {
    looks += name_of(look_of(*map.game, map.game->board[id])) + ' ';
  }
  return looks;
}

void marker_members(Members<dorf::Landmark> m) {
  m.named_for_page("Marker", "A quest, a flag or a station");
  m.all_of(landmark_members);
  m("props", [](auto& each) { return marker_of(each).props; }, dorf::prop_names, "Its icons");
  m("text", [](auto& each) { return marker_of(each).text; }, "What follows them");
}

std::string path_of(const dorf::Coat& coat) {
  std::string path;
  for (const auto& polygon : coat.polygons) {
    for (const draw::Point& point : polygon) {
      path += &point == polygon.data() ? 'M' : ' ';
      path += std::to_string(std::lround(point.x * 1000)) + ' ';
      path += std::to_string(std::lround(point.y * 1000));
    }
    path += 'Z';
  }
  return path;
}

void coat_members(Members<dorf::Coat> m) {
  m.named_for_page("Coat", "Shapes of one colour");
  m("colour", [](auto& coat) { return draw::css(coat.colour); }, "For CSS");
  m("path", path_of, "As in SVG, in thousandths of a unit");
}

void placed_prop_members(Members<dorf::PlacedProp> m) {
  m.named_for_page("PlacedProp", "A tree or a building, which stands upright");
  m("prop", &dorf::PlacedProp::prop, dorf::prop_names, "Which one");
  m("x", [](auto& prop) { return prop.at.x; }, "From its tile's centre, in hex radii");
  m("y", [](auto& prop) { return prop.at.y; }, "Likewise");
  m("size", &dorf::PlacedProp::size, "Its unit, in hex radii");
}

void patch_members(Members<dorf::Patch> m) {
  m.named_for_page("Patch", "One part of a tile's look");
  m("name", &dorf::Patch::name, "A letter and its edges");
  m("far", [](auto patch) { return art_of(patch).far; }, coat_members, "For a small tile");
  m("near", [](auto patch) { return art_of(patch).near; }, coat_members, "For a large one");
  m("props", [](auto patch) { return art_of(patch).props; }, placed_prop_members, "Likewise");
}

void prop_members(Members<dorf::Prop> m) {
  m.named_for_page("Prop", "A tree, a building or an icon");
  m("name", [](auto prop) { return prop; }, dorf::prop_names, "Which one");
  m("coats", [](auto prop) { return coats_of(prop); }, coat_members, "About the origin");
}

}  // namespace

void map_members(Members<GameMap> m) {
  const auto letters = [](auto& column, auto& cell) { column += cell.tile.letters(); };
  const auto state = [](auto& column, auto& cell) {
    column += cell.is_ruined() ? 'r' : cell.is_perfect() ? 'p' : 'w';
  };
  const auto a = [](auto& column, auto& cell) { column.push_back(dorf::position_of(cell.at).a); };
  const auto b = [](auto& column, auto& cell) { column.push_back(dorf::position_of(cell.at).b); };
  m.named_for_page("TileMap", "Every tile, in columns, which are far quicker to read than objects");
  m.all_of([](auto& map) { return map.game->board.counts(); }, counts_members);
  m(
      "distinct", [](auto& map) { return dorf::count_forms(map.game->board).size(); },
      "The different tiles on the board");
  m("edges", column_of<std::string>(letters), "Six letters for each tile");
  m("looks", looks_of, "For each, its patches with plus signs between them, and then a space");
  m("states", column_of<std::string>(state), "A letter for each: perfect, waiting or ruined");
  m("a", column_of<std::vector<int>>(a), "Each tile's a");
  m("b", column_of<std::vector<int>>(b), "Each tile's b");
  m("markers", [](auto& map) { return landmarks_of(*map.game); }, marker_members, "Stations last");
}

void art_members(Members<std::vector<dorf::Patch>> m) {
  m.named_for_page("Art", "All that a landscape is drawn with");
  m(
      "terrains", [](auto&) { return enumerators<dorf::Terrain, dorf::terrain_count>(); },
      terrain_members, "All of them");
  m("grass", [](auto&) { return draw::css(dorf::grass_colour); }, "What lies under the patches");
  m("patches", [](auto& patches) { return patches; }, patch_members, "In the order painted");
  m(
      "props", [](auto&) { return enumerators<dorf::Prop, dorf::prop_names.size()>(); },
      prop_members, "All of them");
}

}  // namespace hexwright::api::dorf_api

#include "hexwright/ti4/show/build_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/board/rules.hpp"

namespace hexwright::ti4 {
namespace {

/// An unturned tile has its number at its left corner.
std::string lane_directions(const Cell& lane) {
  constexpr Names<hex::sides> corners{"left",  "upper left",  "upper right",
                                      "right", "lower right", "lower left"};
  const std::string turning =
      lane.turns == 0 ? "unturned" : "turned " + text::count_of(lane.turns, "step") + " clockwise";
  return fmt::format("hyperlane, {}: number at the {} corner", turning, corners[lane.turns]);
}

BuildSheet::Step step_at(const Galaxy& galaxy, int position, const std::vector<Sitter>& sitters) {
  const Cell& cell = galaxy[position];
  if (cell.kind == Kind::hole) return {position, "gap", "leave empty"};
  if (cell.kind == Kind::lane) return {position, cell.tile->id, lane_directions(cell)};
  if (cell.kind == Kind::parked) {
    return {position, cell.tile->id, title_of(*cell.tile) + ", kept off the board"};
  }
  if (cell == Cell{Kind::system}) return {position, "open", "not yet drafted"};
  if (cell.kind == Kind::system && cell.tile->back == Back::green) {
    return {position, cell.tile->id, "minor faction, " + cell.tile->faction};
  }
  if (cell.kind == Kind::system) return {position, cell.tile->id, title_of(*cell.tile)};
  const std::size_t number = seat_number(galaxy, position);
  std::string seat = fmt::format("seat {}", number);
  const Sitter sitter = number <= sitters.size() ? sitters[number - 1] : Sitter();
  if (!sitter.name.empty()) seat += " (" + sitter.name + ")";
  const std::string speaks = sitter.speaks == 1 ? ", the speaker" : "";
  if (cell.tile == nullptr) return {position, "home", seat + speaks};
  return {position, cell.tile->id, "home of " + seat + ", " + cell.tile->faction + speaks};
}

std::string bearing_of(int position) {
  constexpr Names<hex::sides> bearings{"north", "north-east", "south-east",
                                       "south", "south-west", "north-west"};
  const int ring = ring_of(position);
  const int along = position - ring_start(ring);
  return ring > 0 && along % ring == 0 ? std::string(bearings[along / ring]) : "";
}

/// The homes that lie behind the gates on the board, unless the map has already parked them.
std::vector<Tile> homes_behind_gates(const Galaxy& galaxy) {
  std::vector<Tile> homes;
  for (const int position : galaxy.positions_of(Kind::home)) {
    const Faction* faction = Catalogue().faction_of(galaxy[position].tile);
    const Tile hidden = faction == nullptr ? nullptr : faction->off_board;
    if (hidden != nullptr && !galaxy.position_of(hidden)) homes.push_back(hidden);
  }
  return homes;
}

std::vector<BuildSheet::Stack> stacks_for(std::vector<Tile> tiles, const Galaxy& galaxy) {
  for (int position = 0; position < position_count; ++position) {
    if (galaxy[position].tile != nullptr) tiles.push_back(galaxy[position].tile);
  }
  std::map<Back, std::map<std::pair<int, std::string>, int>> copies;
  for (const Tile tile : tiles) ++copies[tile->back][{tile->number, tile->id}];

  constexpr Names<5> titles{"Blue backs", "Red backs", "Homes", "Hyperlanes", "Others"};
  std::vector<BuildSheet::Stack> stacks;
  for (const auto& [back, counts] : copies) {
    stacks.push_back({name_of(back, titles)});
    for (const auto& [piece, count] : counts) {
      const std::string& id = piece.second;
      stacks.back().pieces.push_back(count == 1 ? id : fmt::format("{} (x{})", id, count));
    }
  }
  return stacks;
}

}  // namespace

BuildSheet build_sheet(const Assessment& map) {
  const Galaxy& galaxy = map.galaxy;
  const std::vector<Tile> hidden_homes = homes_behind_gates(galaxy);
  BuildSheet sheet{.take = stacks_for(hidden_homes, galaxy)};
  for (int position = 0, end = galaxy.extent(); position < end; ++position) {
    const int ring = ring_of(position);
    if (ring == static_cast<int>(sheet.rings.size())) {
      sheet.rings.push_back({ring == 0 ? "Centre" : fmt::format("Ring {}", ring)});
    }
    sheet.rings.back().steps.push_back(step_at(galaxy, position, map.sitters));
    sheet.rings.back().steps.back().bearing = bearing_of(position);
  }
  sheet.notes.emplace_back(
      "Call one side of the table north. Each ring starts due north of the centre and runs "
      "clockwise.");
  std::vector<std::string> speakers(map.sitters.size());
  for (int number = 1; number <= std::ssize(speakers); ++number) {
    if (const int place = map.sitters[number - 1].speaks; place > 0) {
      speakers[place - 1] = map.seat_title(number);
    }
  }
  if (std::count(speakers.begin(), speakers.end(), "") == 0) {
    sheet.notes.push_back("The speaker order is " + text::list_of(speakers) + ".");
  }
  for (const Tile home : hidden_homes) {
    sheet.notes.push_back(
        fmt::format("Tile {}, the home of {}, lies off the board.", home->id, home->faction));
  }
  return sheet;
}

std::string to_text(const BuildSheet& sheet) {
  std::string out = "Take from the box\n";
  for (const auto& stack : sheet.take) {
    out += fmt::format("  {:<12}{}\n", stack.title, text::join(stack.pieces, " "));
  }
  out += "\n" + text::join(sheet.notes, "\n") + "\n";
  for (const auto& ring : sheet.rings) {
    out += fmt::format("\n{:<8}Position  Tile\n", ring.title);
    for (const auto& step : ring.steps) {
      out += fmt::format("  {:<10}{:>4}  {:<5} {}\n", step.bearing, step.position, step.tile,
                         step.note);
    }
  }
  return out;
}

std::string describe_position(const Galaxy& galaxy, int position,
                              const std::vector<Sitter>& sitters) {
  const Cell& cell = galaxy[position];
  const BuildSheet::Step step = step_at(galaxy, position, sitters);
  if (cell.tile == nullptr) {
    return fmt::format("Position {}: {}, {}", position, step.tile, step.note);
  }
  return fmt::format(
      "Position {}: tile {}, {}", position, step.tile,
      cell.kind != Kind::system
          ? step.note
          : (cell.tile->back == Back::green ? step.note + ", " : "") + describe(*cell.tile));
}

}  // namespace hexwright::ti4

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/board/boards.hpp"
#include "hexwright/ti4/board/lanes.hpp"
#include "hexwright/ti4/formats/find_homes.hpp"
#include "hexwright/ti4/formats/map_string.hpp"

namespace hexwright::ti4 {
namespace {

/// The Tabletop Simulator mod refuses real home tiles.
Galaxy as_written_in(Galaxy galaxy, Dialect dialect) {
  for (int position = 0; position < position_count && dialect == Dialect::tts; ++position) {
    Cell& cell = galaxy[position];
    if (cell.tile == nullptr || cell.tile->back != Back::green) continue;
    if (cell.kind == Kind::home) cell.tile = nullptr;
    if (cell.kind == Kind::parked) cell = {};
  }
  return galaxy;
}

/// A known board drops its last holes. Any other fills its ring, so that no reader takes a missing
/// word for a dropped home.
int words_needed(const Galaxy& galaxy) {
  if (match_board(galaxy)) return galaxy.extent();
  return ring_start(ring_of(galaxy.extent() - 1) + 1);
}

bool is_unknown_to(const System& tile, Dialect dialect) {
  const bool lacks_twin = is_late_lane(tile) && twin_of(&tile) == nullptr;
  if (dialect == Dialect::async && (lacks_twin || tile.role == Role::fracture)) return true;
  if (dialect == Dialect::keeganw && lacks_twin) return true;
  return dialect != Dialect::exact && tile.set == Set::own && !is_late_lane(tile);
}

/// "119A at position 5 and 125 at position 40", for the tiles that `counts`.
template <class Test>
std::string list_tiles(const Galaxy& galaxy, const Test& counts) {
  std::vector<std::string> places;
  for (int position = 0; position < position_count; ++position) {
    const Tile tile = galaxy[position].tile;
    if (tile != nullptr && counts(*tile, position)) {
      places.push_back(fmt::format("{} at position {}", tile->id, position));
    }
  }
  return text::list_of(places);
}

/// Whether the homes of a written map are found again where they were.
bool keeps_its_seats(const Galaxy& galaxy, Dialect dialect) {
  Words words;
  for (int position = 0, end = words_needed(galaxy); position < end; ++position) {
    const Cell& cell = galaxy[position];
    const bool is_zero = cell == Cell{Kind::home} && dialect != Dialect::async;
    words.push_back({cell, is_zero ? Word::Sense::zero : Word::Sense::plain});
    if (cell.tile != nullptr && cell.tile->back == Back::green) words.back().cell.kind = Kind::home;
  }
  return plain_homes(words) == galaxy.positions_of(Kind::home);
}

}  // namespace

std::string write_map(const Galaxy& galaxy, Dialect dialect) {
  const Galaxy written = as_written_in(galaxy, dialect);
  const std::string middle = spell_cell(written[centre], dialect);
  std::vector<std::string> words;
  for (int position = 1, end = words_needed(written); position < end; ++position) {
    words.push_back(spell_cell(written[position], dialect));
  }
  if (dialect == Dialect::keeganw) {
    return "https://keeganw.github.io/ti4/?tiles=" + middle + "," + text::join(words, ",");
  }
  const std::string rings = text::join(words, " ");
  // Tabletop Simulator takes "18 " anywhere, even in "118 ", to mean that the centre is given.
  const bool seems_given =
      (rings + " ").find("18 ") != std::string::npos || rings.starts_with("112 ");
  return middle == "18" && !seems_given ? rings : "{" + middle + "} " + rings;
}

std::vector<std::string> losses_in(const Galaxy& galaxy, Dialect dialect) {
  const Galaxy written = as_written_in(galaxy, dialect);
  std::vector<std::string> dropped;
  for (int position = 0; position < position_count; ++position) {
    if (written[position] != galaxy[position]) dropped.push_back(galaxy[position].tile->id);
  }
  std::vector<std::string> losses;
  if (!dropped.empty()) {
    losses.push_back(
        fmt::format("Tabletop Simulator refuses real home tiles, so the string leaves out {} and "
                    "has 0 for each home",
                    text::list_of(dropped)));
  }
  const auto note = [&](const std::string& before, const auto& counts) {
    const std::string tiles = list_tiles(written, counts);
    if (!tiles.empty()) losses.push_back(before + tiles);
  };
  const auto is_minor = [&](const System& tile, int position) {
    return tile.back == Back::green && written.is_slot(position);
  };
  if (dialect == Dialect::tts) {
    note("Tabletop Simulator refuses real home tiles, so lay these minor factions by hand: ",
         is_minor);
  }
  if (!list_tiles(written, is_minor).empty() && !keeps_its_seats(written, dialect)) {
    note("the string cannot say that these tiles are not homes: ", is_minor);
  }
  constexpr Names<5> tools{"Tabletop Simulator", "Tabletop Playground", "AsyncTI4",
                           "the keeganw site", ""};
  const std::string tool = name_of(dialect, tools);
  note(tool + " does not know these tiles, and will refuse or drop them: ",
       [&](const System& tile, int) { return is_unknown_to(tile, dialect); });
  if (dialect == Dialect::async || dialect == Dialect::keeganw) {
    note(tool + " is given 83A to 88A, which have the same lines, for ",
         [](const System& tile, int) { return best_known_twin(&tile) != &tile; });
  }
  const auto changes_faction = [&](const System& tile, int) {
    const bool is_borrowed = tile.ids.async.ends_with("new");
    if (dialect == Dialect::keeganw) return is_borrowed || tile.id == "96B";
    return is_borrowed && dialect == Dialect::ttpg;
  };
  note(tool + " will show another faction's name for tile ", changes_faction);
  return losses;
}

}  // namespace hexwright::ti4

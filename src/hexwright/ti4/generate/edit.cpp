#include "hexwright/ti4/generate/edit.hpp"

#include <fmt/format.h>

#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::ti4 {
namespace {

Tile faction_named(const std::string& name) {
  const std::vector<Tile> found = find_factions(name);
  if (found.size() == 1) return found.front();
  std::vector<std::string> factions;
  factions.reserve(found.size());
  for (const Tile tile : found) factions.push_back(tile->faction);
  if (!found.empty()) {
    throw text::InputError(text::in_quotes(name) + " could be " + text::list_of(factions, "or"),
                           {.field = "factions"}, "give more of the name");
  }
  throw text::InputError(
      text::in_quotes(name) + " is not a faction with a home tile", {.field = "factions"},
      "give a part of each name, with commas between, as in sol,hacan,jol-nar; for the "
      "Council Keleres, name the faction whose home it takes");
}

}  // namespace

void swap_tiles(Galaxy& galaxy, int first, int second) {
  const bool both_homes = galaxy[first].kind == Kind::home && galaxy[second].kind == Kind::home;
  if (!both_homes && !(galaxy.is_slot(first) && galaxy.is_slot(second))) {
    throw text::InputError(fmt::format("positions {} and {} cannot change places", first, second),
                           {.field = "swap"},
                           "choose two systems or two homes: the centre and the hyperlanes stay");
  }
  std::swap(galaxy[first], galaxy[second]);
}

void place_tile(Galaxy& galaxy, Pin pin) {
  const auto lies_at = galaxy.position_of(pin.tile);
  if (!galaxy.is_slot(pin.position) || !pin.tile->is_dealt() ||
      (lies_at && !galaxy.is_slot(*lies_at))) {
    throw text::InputError(
        fmt::format("tile {} cannot go on position {}", pin.tile->id, pin.position),
        {.field = "place"}, "put a blue or red tile on a system's position, away from the centre");
  }
  if (lies_at) galaxy[*lies_at].tile = galaxy[pin.position].tile;
  galaxy[pin.position].tile = pin.tile;
}

void seat_factions(Galaxy& galaxy, const std::vector<std::string>& names) {
  const std::vector<int> homes = galaxy.seating();
  if (names.size() > homes.size()) {
    throw text::InputError(
        fmt::format("there are {} factions for {} seats", names.size(), homes.size()),
        {.field = "factions"}, "name one for each seat, clockwise from north");
  }
  for (const int home : homes) galaxy[home].tile = nullptr;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    if (names[seat] == "-") continue;
    const Tile tile = faction_named(names[seat]);
    const auto taken = galaxy.position_of(tile);
    if (taken) {
      throw text::InputError(tile->faction + " would be on the map twice", {.field = "factions"},
                             "name each faction once");
    }
    galaxy[homes[seat]].tile = tile;
  }
}

}  // namespace hexwright::ti4

#include "hexwright/ti4/generate/edit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/core/lists.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/board/rules.hpp"

namespace hexwright::ti4 {

void swap_tiles(Galaxy& galaxy, int first, int second) {
  const bool both_homes = galaxy[first].kind == Kind::home && galaxy[second].kind == Kind::home;
  if (!both_homes && !(galaxy.is_slot(first) && galaxy.is_slot(second))) {
    throw text::InputError(fmt::format("positions {} and {} cannot change places", first, second),
                           {.field = "swap"},
                           "choose two systems or two homes: the centre and the hyperlanes stay");
  }
  std::swap(galaxy[first], galaxy[second]);
}

void swap_tiles(Galaxy& galaxy, std::vector<Sitter>& sitters, int first, int second) {
  swap_tiles(galaxy, first, second);
  if (galaxy[first].kind != Kind::home) return;
  std::swap(sitters[seat_number(galaxy, first) - 1], sitters[seat_number(galaxy, second) - 1]);
}

void turn_table(Galaxy& galaxy, std::vector<Sitter>& sitters, int turns) {
  const int first_home = turned_position(galaxy.seating().front(), turns);
  galaxy = galaxy.turned(turns);
  std::rotate(sitters.begin(), sitters.end() - (seat_number(galaxy, first_home) - 1),
              sitters.end());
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

void seat_factions(Galaxy& galaxy, const std::vector<std::string>& names,
                   const Catalogue& catalogue) {
  const std::vector<int> homes = galaxy.seating();
  if (names.size() > homes.size()) {
    throw text::InputError(
        fmt::format("there are {} factions for {} seats", names.size(), homes.size()),
        {.field = "factions"}, "name one for each seat, clockwise from north");
  }
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    if (names[seat] != "-") galaxy[homes[seat]].tile = nullptr;
  }

  // Minor factions hold their homes as firmly as the seats that stay.
  std::vector<Candidate> table;
  for (const int position : galaxy.positions_of(Kind::system) + homes) {
    const Tile tile = galaxy[position].tile;
    if (const Faction* owner = catalogue.faction_of(tile)) table.push_back({owner, {tile}});
  }
  const std::size_t staying = table.size();
  std::vector<int> taken;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    if (names[seat] == "-" || text::to_lower(names[seat]) == "none") continue;
    const Candidate candidate = catalogue.faction_named(names[seat], {.field = "factions"});
    if (std::any_of(table.begin(), table.end(),
                    [&](const Candidate& other) { return other.faction == candidate.faction; })) {
      throw text::InputError(candidate.faction->name + " would be on the map twice",
                             {.field = "factions"},
                             "name each faction once, and write none for a seat that one leaves");
    }
    table.push_back(candidate);
    taken.push_back(homes[seat]);
  }
  if (taken.empty()) return;
  const auto tiles = settle_homes(table);
  if (!tiles) {
    throw text::InputError(
        "the Council Keleres has no home to take", {.field = "factions"},
        "it needs that of the Mentak, the Xxcha or the Argent, who then cannot play");
  }
  for (std::size_t i = 0; i < taken.size(); ++i) galaxy[taken[i]].tile = (*tiles)[staying + i];
}

}  // namespace hexwright::ti4

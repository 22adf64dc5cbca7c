// Changes that a host makes by hand. Each throws InputError where it makes no sense.
#pragma once

#include <string>
#include <vector>

#include "hexwright/ti4/board/sitter.hpp"
#include "hexwright/ti4/generate/recipe.hpp"

namespace hexwright::ti4 {

/// Two slots' systems, or two homes' factions.
void swap_tiles(Galaxy& galaxy, int first, int second);

/// The same, and each player moves with their home. There is a sitter for each seat.
void swap_tiles(Galaxy& galaxy, std::vector<Sitter>& sitters, int first, int second);

/// Clockwise by sixths of a circle. Each player turns with their home, whose number changes unless
/// seat 1 is fixed.
void turn_table(Galaxy& galaxy, std::vector<Sitter>& sitters, int turns);

/// Puts a blue or red tile on a slot. If it is already on the map, the two change places.
void place_tile(Galaxy& galaxy, Pin pin);

/// Gives the seats their factions, from seat 1. "none" empties a seat, and "-" or no name leaves
/// it. The Council Keleres takes the first home that is free, unless its alias names one.
void seat_factions(Galaxy& galaxy, const std::vector<std::string>& names,
                   const Catalogue& catalogue = {});

}  // namespace hexwright::ti4

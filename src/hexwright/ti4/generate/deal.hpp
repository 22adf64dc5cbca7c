// Shuffling the piles and filling the slots from them.
#pragma once

#include <vector>

#include "hexwright/search/random.hpp"
#include "hexwright/ti4/generate/setup.hpp"

namespace hexwright::ti4 {

/// A tier that ran out took tiles from another.
struct Borrowing {
  Pile borrower = Pile::b1;
  Pile lender = Pile::b1;
  int tiles = 0;
};

/// A full map, which may have clashes, and the ways in which a search may change it.
struct Deal {
  Galaxy galaxy;
  std::vector<int> free_slots;
  ByPosition<EnumSet<Pile>> accepts{};  ///< The piles whose tiles each free slot takes.
  ByTile<Pile> piles;                   ///< A borrowed tile counts as of the pile that borrowed it.
  std::vector<Tile> spares;
  std::vector<Tile> required;  ///< Never given up for a spare.
  std::vector<Borrowing> borrowings;
};

Deal deal_tiles(const Recipe& recipe, const Setup& setup, search::Random& random);

/// An existing map, on which any two blue or red tiles may change places unless one is locked.
/// Those of `box` that it does not hold are its spares.
Deal deal_as_it_lies(const Galaxy& galaxy, PositionSet locked, const std::vector<Tile>& box = {});

}  // namespace hexwright::ti4

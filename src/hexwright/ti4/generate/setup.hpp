// A recipe, checked and laid out on the table before any tile is dealt.
#pragma once

#include <string>
#include <vector>

#include "hexwright/ti4/generate/recipe.hpp"

namespace hexwright::ti4 {

struct Setup {
  Galaxy galaxy;                     ///< With its centre, fixed tiles and pins.
  std::vector<Tile> box;             ///< The tiles that may still be dealt.
  Counts needed;                     ///< For the slots that have no tile.
  std::vector<Pin> overriding_pins;  ///< Those that the template would not allow.
};

/// Throws InputError where the recipe plainly cannot be met.
Setup set_up(const Recipe& recipe);

/// The blue and red tiles of the sets, less those excluded.
std::vector<Tile> tiles_in_box(Sets sets, const std::vector<Tile>& excluded);

/// Throws InputError if the box lacks the tiles. `subject` needs them: "this board".
void check_enough_tiles(const std::vector<Tile>& box, Counts needed, const std::string& subject);

}  // namespace hexwright::ti4

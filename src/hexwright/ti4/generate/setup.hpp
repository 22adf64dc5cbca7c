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
std::vector<Tile> tiles_in_box(const Catalogue& catalogue, Sets sets,
                               const std::vector<Tile>& excluded);

int count_backs(const std::vector<Tile>& tiles, Back back);

// Each of these throws InputError unless what it names holds.

void check_in_sets(Tile tile, Sets sets, const std::string& field);
void check_available(Tile tile, Sets sets, const std::vector<Tile>& excluded,
                     const std::string& field);

/// The sets have the board's lanes.
void check_lanes(const Galaxy& frame, Sets sets);

/// The required tiles can be dealt. Gives each once.
std::vector<Tile> checked_required(const std::vector<Tile>& required, Sets sets,
                                   const std::vector<Tile>& excluded);

/// The box has the tiles. `subject` needs them: "this board".
void check_enough_tiles(const std::vector<Tile>& box, Counts needed, const std::string& subject);

}  // namespace hexwright::ti4

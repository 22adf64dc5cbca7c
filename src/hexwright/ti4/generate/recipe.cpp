#include "hexwright/ti4/generate/recipe.hpp"

namespace hexwright::ti4 {

Recipe recipe_for(const Board& board) { return {.frame = board.frame, .counts = board.counts}; }

Recipe recipe_for(const Template& plan) {
  return {.frame = plan.frame, .counts = plan.counts(), .piles = plan.piles};
}

Recipe recipe_for(const Galaxy& galaxy) {
  Recipe recipe{.frame = galaxy, .counts = galaxy.counts(), .sets = galaxy.sets()};
  for (const int slot : galaxy.slots()) {
    if (galaxy[slot].tile->is_dealt()) recipe.frame[slot].tile = nullptr;
  }
  return recipe;
}

}  // namespace hexwright::ti4

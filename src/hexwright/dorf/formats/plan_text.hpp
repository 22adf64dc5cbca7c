#pragma once

#include <string>
#include <vector>

#include "hexwright/dorf/advice/planner.hpp"
#include "hexwright/text/error.hpp"

namespace hexwright::dorf {

/// Moves for the first tiles of a hand, each as "RRDGGR,1,0", or "-" for a discard. Refuses any
/// that the game would not allow.
Plan read_plan(const std::vector<std::string>& moves, const Board& board,
               const std::vector<Tile>& hand, const text::Place& place);

}  // namespace hexwright::dorf

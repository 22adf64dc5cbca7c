// Searching for a map that meets every limit of the design panel.
#pragma once

#include <cstdint>

#include "hexwright/search/anneal.hpp"
#include "hexwright/terra/board/plan.hpp"
#include "hexwright/terra/measure/limits.hpp"

namespace hexwright::terra {

/// What a search gets unless the user says otherwise.
std::uint64_t default_design_evaluations(const Board& board);

/// Anneals the water, then the colours on the land that it leaves, and starts again until every
/// limit is met or the budget ends. Gives the map that came closest.
Map search_design(const Plan& plan, const Standard& standard, std::uint64_t seed,
                  search::Budget& budget);

class Aim;

/// Anneals the plan's free hexes once, from `start`. The water keeps its style.
Map rework(const Map& start, const Plan& plan, const Aim& aim, Reading reading,
           const search::AnnealSettings& schedule, search::Random& random, search::Budget& budget);

}  // namespace hexwright::terra

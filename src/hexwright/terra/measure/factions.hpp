// What each base faction cares about and can be counted on a map. Counts, not predictions.
#pragma once

#include <string_view>
#include <vector>

#include "hexwright/terra/board/map.hpp"

namespace hexwright::terra {

struct FactionCount {
  std::string_view name;  ///< In JSON.
  std::string_view meaning;
  int count = 0;
};

struct Faction {
  std::string_view name;
  Terrain home;
  std::vector<FactionCount> counts;
};

/// All 14, in the order of the wheel. A *route* is a pair of hexes that are not neighbours: one of
/// the home colour, and one that is at most a spade from it.
std::vector<Faction> count_for_factions(const Map& map);

}  // namespace hexwright::terra

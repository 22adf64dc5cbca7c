// Repairs a map with few swaps. It keeps the same tiles, so nothing else comes out of the box.
#pragma once

#include <vector>

#include "hexwright/search/progress.hpp"
#include "hexwright/ti4/board/rules.hpp"

namespace hexwright::ti4 {

inline constexpr int max_swaps = 30;

struct ImproveOptions {
  int swaps = 3;  ///< At most.
  HouseRules house_rules = all_house_rules;
  PositionSet locked;
};

struct Swap {
  int first = 0;  ///< The lower position.
  int second = 0;
};

struct Repair {
  Galaxy galaxy;
  std::vector<Swap> swaps;  ///< In the order to make them.
};

/// Removes as many clashes as it can. Further swaps must mend a house rule or narrow the gaps, and
/// never leave the map less fair than it is without them. Stops early once the rules hold and no
/// main gap is over 1.
Repair improve(const Galaxy& galaxy, const ImproveOptions& options,
               const search::Observer& observer = {});

}  // namespace hexwright::ti4

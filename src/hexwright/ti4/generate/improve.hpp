// Repairs a map with few swaps.
#pragma once

#include <vector>

#include "hexwright/search/progress.hpp"
#include "hexwright/ti4/board/rules.hpp"
#include "hexwright/ti4/board/wishes.hpp"

namespace hexwright::ti4 {

inline constexpr int usual_swaps = 3;
inline constexpr int max_swaps = 30;

struct ImproveOptions {
  int swaps = usual_swaps;  ///< At most.
  HouseRules house_rules = all_house_rules;
  PositionSet locked;
  bool heeds_peers = true;
  std::vector<Tile> box;         ///< Tiles that may replace one of their colour on the map.
  std::vector<SeatWish> wishes;  ///< Those that the map meets stay met.
};

struct Swap {
  int first = 0;  ///< The lower position.
  int second = 0;
  Tile from_box = nullptr;  ///< If there is one, it replaces the tile at `first`.

  void make_on(Galaxy& galaxy) const;
};

struct Repair {
  Galaxy galaxy;
  std::vector<Swap> swaps;  ///< In the order to make them.
};

/// Removes as many clashes as it can. Further swaps must mend a house rule or narrow the gaps, and
/// never leave the map less fair than it is without them. Stops early once the rules hold and
/// the map is even under each measure that it heeds.
Repair improve(const Galaxy& galaxy, const ImproveOptions& options,
               const search::Observer& observer = {});

}  // namespace hexwright::ti4

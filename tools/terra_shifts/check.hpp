#pragma once

#include <cstdint>
#include <string>

#include "hexwright/terra/design/map_network.hpp"

namespace hexwright::terra::fitting {

struct Check {
  int maps = 10;
  int games = 700;
  std::uint64_t seed = 1;
  int threads = 1;
};

/// Has the network choose maps for four players, as the default search does, and plays them. Sets
/// its `error` to the root mean square of its misses, without the games' own noise. Gives a line
/// for each map.
std::string measure_error(MapNetwork& network, const Check& check);

}  // namespace hexwright::terra::fitting

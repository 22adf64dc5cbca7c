// The paper's requirements on bitboards.
#pragma once

#include <algorithm>

#include "hexwright/terra/board/grid.hpp"
#include "hexwright/terra/measure/requirements.hpp"

namespace hexwright::terra {

/// The hexes that f2 counts.
template <class Bits>
Bits river_faults(const Grid<Bits>& grid, const Bits& water, Reading reading) {
  const AtLeast<Bits> wet(grid.ring(water));
  const Bits ponds = water - wet.one;
  if (reading == Reading::equations) return ponds;
  const Bits crowded = water & wet.four;
  if (reading == Reading::prose) return ponds | crowded;

  const Bits inner_water = water - grid.rim();
  const Bits land = grid.all() - water;
  const Bits dead_ends = inner_water - wet.two;
  const Bits along_rim = ((water & wet.two) - wet.three) - grid.touching(inner_water);
  return ponds | crowded | dead_ends | along_rim | (land - grid.touching(land));
}

/// f3, for so many bodies of water.
constexpr int surplus_waters(int bodies, Reading reading) {
  return std::max(0, bodies - (reading == Reading::authors ? 2 : 1));
}

/// The land to which f4 applies.
template <class Bits>
Bits land_needing_spade(const Grid<Bits>& grid, const Bits& water, Reading reading) {
  const Bits land = grid.all() - water;
  return reading == Reading::authors ? land & AtLeast<Bits>(grid.ring(land)).three : land;
}

/// The land with a neighbour one spade away.
template <class Bits>
Bits land_with_spade(const Grid<Bits>& grid, const PerTerrain<Bits>& planes) {
  Bits served;
  for (const Terrain colour : colours) {
    const Bits one_spade = planes[along_wheel(colour, -1)] | planes[along_wheel(colour, 1)];
    served |= grid.touching(planes[colour]) & one_spade;
  }
  return served;
}

template <class Bits>
Terms score_planes(const Grid<Bits>& grid, const PerTerrain<Bits>& planes, Reading reading) {
  const Bits& water = planes[Terrain::water];
  int pairs = 0;
  for (const Terrain colour : colours) {
    const Ring<Bits> ring = grid.ring(planes[colour]);
    for (int side = 0; side < hex::sides / 2; ++side) {
      pairs += (ring[side] & planes[colour]).count();
    }
  }
  return {.f1 = 2 * pairs,
          .f2 = river_faults(grid, water, reading).count(),
          .f3 = surplus_waters(grid.count_groups(water), reading),
          .f4 = (land_needing_spade(grid, water, reading) - land_with_spade(grid, planes)).count()};
}

}  // namespace hexwright::terra

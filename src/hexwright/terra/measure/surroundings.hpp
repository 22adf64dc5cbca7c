// The land that lies near each land hex, in each way. It depends on the water alone.
#pragma once

#include "hexwright/terra/measure/home_ground.hpp"
#include "hexwright/terra/measure/site_graph.hpp"

namespace hexwright::terra {

template <class Bits>
struct Surroundings {
  int place = 0;  ///< Among the land hexes, in reading order.
  EnumArray<Nearness, Bits, all_nearnesses.size()> land;
};

template <class Bits>
PerCell<Surroundings<Bits>> surroundings_on(const Grid<Bits>& grid, const Bits& land) {
  PerCell<Surroundings<Bits>> all(grid.cell_count());
  int place = 0;
  land.for_each([&](Cell cell) {
    const Bits& beside = grid.neighbours(cell);
    const Bits near = beside | Bits::only(cell);
    const Bits skip_1 = grid.touching(beside) - near;
    const Bits ship_1 = grid.touching(beside - land) | beside;
    const Bits ship_2 = grid.touching(ship_1 - land) | ship_1;
    all[cell] = {
        place++,
        {{beside, skip_1, grid.touching(skip_1) - skip_1 - near, ship_1 - near, ship_2 - near,
          grid.touching(ship_2 - land) - ship_2 - near, bridge_ends(grid, land, cell)}}};
    for (Bits& hexes : all[cell].land.values) hexes = hexes & land;
  });
  return all;
}

}  // namespace hexwright::terra

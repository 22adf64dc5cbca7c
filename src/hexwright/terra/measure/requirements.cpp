#include "hexwright/terra/measure/requirements.hpp"

#include "hexwright/terra/measure/requirement_bits.hpp"

namespace hexwright::terra {

Terms score_requirements(const Map& map, Reading reading) {
  return with_grid(map.board, [&](const auto& grid) {
    return score_planes(grid, grid.planes(map.terrain), reading);
  });
}

Offenders find_offenders(const Map& map, Reading reading) {
  const Grid<WideBits> grid(map.board);
  const auto planes = grid.planes(map.terrain);
  const WideBits& water = planes[Terrain::water];

  WideBits clashing;
  for (const Terrain colour : colours) clashing |= planes[colour] & grid.touching(planes[colour]);

  std::vector<WideBits> bodies;
  grid.for_each_group(water, [&](const WideBits& body) { bodies.push_back(body); });
  std::stable_sort(bodies.begin(), bodies.end(),
                   [](const WideBits& a, const WideBits& b) { return a.count() < b.count(); });
  WideBits surplus;
  for (int i = 0; i < surplus_waters(static_cast<int>(bodies.size()), reading); ++i) {
    surplus |= bodies[i];
  }
  return {grid.hexes_in(clashing), grid.hexes_in(river_faults(grid, water, reading)),
          grid.hexes_in(surplus),
          grid.hexes_in(land_needing_spade(grid, water, reading) - land_with_spade(grid, planes))};
}

}  // namespace hexwright::terra

#include "hexwright/terra/measure/panel.hpp"

#include "hexwright/terra/measure/colouring.hpp"
#include "hexwright/terra/measure/shape.hpp"

namespace hexwright::terra {
namespace {

template <class Bits>
Panel measure_on(const Grid<Bits>& grid, const Map& map, Reading reading) {
  const auto planes = grid.planes(map.terrain);
  Shape<Bits> shape(grid, planes[Terrain::water], reading);
  const Landscape<Bits> landscape(grid, planes[Terrain::water], reading);
  Colouring<Bits> colouring(landscape, planes);
  Panel panel;
  for (const Measure measure : measures) {
    if (depends_on_colours(measure)) {
      panel.values[measure] = colouring.value(measure);
      panel.by_colour[measure] = colouring.figures(measure);
    } else {
      panel.values[measure] = shape.value(measure);
    }
  }
  return panel;
}

/// One colour's part in a measure.
WideBits behind_colour(const Landscape<WideBits>& landscape, const Colouring<WideBits>& colouring,
                       Measure measure, Terrain colour) {
  const auto& grid = landscape.grid;
  const WideBits& own = colouring.plane(colour);
  WideBits found;
  switch (measure) {
    case Measure::twins:
      return AtLeast<WideBits>(grid.ring(own)).two & landscape.land;
    case Measure::triples:
      return AtLeast<WideBits>(grid.ring(own)).three & landscape.land;
    case Measure::far_land:
      return colouring.far_from(colour);
    case Measure::easy_cluster:
      return colouring.biggest_cluster(colour);
    case Measure::best_reach:
      colouring.for_each_reach(colour, [&](const WideBits&, const WideBits& reach) {
        if (reach.count() > found.count()) found = reach;
      });
      return found;
    case Measure::rim_gap:
      return own & grid.rim();
    case Measure::coast_gap:
      return own & grid.touching(grid.all() - landscape.land);
    case Measure::shipping_gap:
      own.for_each([&](Cell cell) { found |= landscape.sites[cell].ships & own; });
      return found;
    case Measure::one_spade_share:
      return own & grid.touching(colouring.spades_away(colour, 1));
    default:
      return own;
  }
}

}  // namespace

Panel measure_panel(const Map& map, Reading reading) {
  return with_grid(map.board, [&](const auto& grid) { return measure_on(grid, map, reading); });
}

Extremes extreme_colours(const PerColour<double>& figures, const TileCounts& counts) {
  std::optional<Extremes> found;
  for (const Terrain colour : colours) {
    if (counts[colour] == 0) continue;
    if (!found) found = Extremes{colour, colour};
    if (figures[colour] > figures[found->highest]) found->highest = colour;
    if (figures[colour] < figures[found->lowest]) found->lowest = colour;
  }
  return found.value_or(Extremes{});
}

PerMeasure<std::vector<Hex>> hexes_behind(const Map& map, Reading reading) {
  const Grid<WideBits> grid(map.board);
  const auto planes = grid.planes(map.terrain);
  Shape<WideBits> shape(grid, planes[Terrain::water], reading);
  const Landscape<WideBits> landscape(grid, planes[Terrain::water], reading);
  Colouring<WideBits> colouring(landscape, planes);

  const auto behind = [&](Measure measure) {
    if (!depends_on_colours(measure)) return shape.behind(measure);
    if (section_of(measure) == Section::faction) return planes[faction_count_of(measure).home];
    const auto [highest, lowest] = extreme_colours(colouring.figures(measure), map.counts());
    const Combined combined = combined_by(measure);
    WideBits found;
    for (const Terrain colour : colours) {
      if (combined == Combined::sum || colour == highest ||
          (combined == Combined::gap && colour == lowest)) {
        found |= behind_colour(landscape, colouring, measure, colour);
      }
    }
    return found;
  };
  PerMeasure<std::vector<Hex>> hexes;
  const Offenders offenders = find_offenders(map, reading);
  for (const Measure measure : measures) {
    hexes[measure] = section_of(measure) == Section::requirements
                         ? offenders[static_cast<int>(measure)]
                         : grid.hexes_in(behind(measure));
  }
  return hexes;
}

std::vector<HexPair> bridge_sites(const Map& map) {
  const Grid<WideBits> grid(map.board);
  const WideBits land = grid.all() - grid.planes(map.terrain)[Terrain::water];
  std::vector<HexPair> sites;
  for (const Hex hex : grid.hexes_in(land)) {
    for (const Hex end : grid.hexes_in(bridge_ends(grid, land, grid.cell(hex)))) {
      if (hex < end) sites.push_back({hex, end});
    }
  }
  return sites;
}

}  // namespace hexwright::terra

// The design panel: every measure of one map.
#pragma once

#include <array>
#include <vector>

#include "hexwright/terra/measure/measures.hpp"
#include "hexwright/terra/measure/requirements.hpp"

namespace hexwright::terra {

struct Panel {
  PerMeasure<double> values;
  /// Each colour's own figure, for the measures that depend on colours.
  PerMeasure<PerColour<double>> by_colour;
};

/// The reading bears only on f2, f3 and f4.
Panel measure_panel(const Map& map, Reading reading);

struct Extremes {
  Terrain highest = Terrain::desert;
  Terrain lowest = Terrain::desert;
};

/// Among the colours on the map; the first on the wheel wins a tie.
Extremes extreme_colours(const PerColour<double>& figures, const TileCounts& counts);

/// The hexes that each measure counts, or that make it what it is: for a gap, those of the highest
/// and the lowest colour.
PerMeasure<std::vector<Hex>> hexes_behind(const Map& map, Reading reading);

using HexPair = std::array<Hex, 2>;

/// The pairs of land hexes that a bridge can join.
std::vector<HexPair> bridge_sites(const Map& map);

}  // namespace hexwright::terra

// The design panel's catalogue: what is measured on a map, in the order shown.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "hexwright/core/enum_array.hpp"

namespace hexwright::terra {

// clang-format off
enum class Measure : std::uint8_t {
  f1, f2, f3, f4,
  masses, biggest_mass, tiny_land, thin_land, dry_land, max_inland, rim_water, idle_water, bridges,
  waters, lakes, biggest_water, tiny_water, wide_water, inlets, islands,
  twins, triples, far_land, centre_offset, easy_cluster, best_reach,
  rim_gap, coast_gap, neighbours_gap, one_spade_gap, shipping_gap, reach_gap, one_spade_share,
  fakirs_flights, fakirs_long_flights, nomads_sandstorms, halflings_spades_beside,
  cultists_rival_sites, alchemists_spades_beside, darklings_one_spade_beside,
  mermaids_shipping_1, mermaids_shipping_2, mermaids_shipping_3, swarmlings_town_starts,
  auren_one_spade_beside, witches_rides, witches_town_starts, dwarves_tunnels,
  engineers_bridge_sites, engineers_home_bridges, chaosmagicians_best_reach,
  giants_three_spades_beside, giants_one_spade_beside,
};
// clang-format on

inline constexpr std::size_t measure_count =
    static_cast<std::size_t>(Measure::giants_one_spade_beside) + 1;
inline constexpr auto measures = enumerators<Measure, measure_count>();

template <class T>
using PerMeasure = EnumArray<Measure, T, measure_count>;

enum class Section : std::uint8_t { requirements, shape, style, colour, faction };

inline constexpr EnumArray<Section, std::string_view, 5> section_names{
    {"requirements", "shape", "style", "colours", "factions"}};

constexpr Section section_of(Measure measure) {
  if (measure < Measure::masses) return Section::requirements;
  if (measure < Measure::waters) return Section::shape;
  if (measure < Measure::twins) return Section::style;
  return measure < Measure::fakirs_flights ? Section::colour : Section::faction;
}

/// Whether moving colours about on the same land can change the measure.
constexpr bool depends_on_colours(Measure measure) {
  return measure == Measure::f1 || measure == Measure::f4 || measure >= Measure::twins;
}

/// How the colours' own figures make one measure.
enum class Combined : std::uint8_t { sum, worst, gap };

constexpr Combined combined_by(Measure measure) {
  if (measure >= Measure::far_land && measure <= Measure::best_reach) return Combined::worst;
  if (measure >= Measure::rim_gap && measure <= Measure::reach_gap) return Combined::gap;
  return Combined::sum;
}

struct MeasureInfo {
  std::string_view name;  ///< In JSON and in limits files.
  std::string_view title;
  std::string_view meaning;
  double weight = 1;  ///< What the search pays for each unit past a limit.
  int decimals = 0;
};

const MeasureInfo& info(Measure measure);

/// With the measure's own number of decimals.
std::string show_value(Measure measure, double value);

}  // namespace hexwright::terra

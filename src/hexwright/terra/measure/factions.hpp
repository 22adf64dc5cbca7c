// What each base faction cares about and can be counted on a map. Counts, not predictions.
#pragma once

#include <array>
#include <string_view>

#include "hexwright/terra/board/terrain.hpp"
#include "hexwright/terra/measure/measures.hpp"

namespace hexwright::terra {

/// A *route* is a pair of hexes that are not neighbours: one of the home colour, and one that is at
/// most a spade from it.
struct FactionCount {
  Measure measure;
  std::string_view faction;
  Terrain home;
  std::string_view meaning;  ///< Reads on from the faction's count before it.
  int lowest_published = 0;  ///< Among the six published maps.

  /// The measure's name without the faction's, such as "tunnels".
  [[nodiscard]] std::string_view name() const {
    return info(measure).name.substr(info(measure).name.find('_') + 1);
  }
};

/// In the order of the wheel, which is that of their measures.
inline constexpr auto faction_counts = [] {
  using M = Measure;
  using T = Terrain;
  constexpr std::string_view towns = "home hexes in a group of 4 or more at a spade each";
  constexpr std::string_view digging = "spades to dig beside home";
  constexpr std::string_view one_spade = "one-spade hexes beside home";
  return std::array<FactionCount, 20>{{
      {M::fakirs_flights, "Fakirs", T::desert, "carpet flights", 17},
      {M::fakirs_long_flights, "Fakirs", T::desert, "with the stronghold", 47},
      {M::nomads_sandstorms, "Nomads", T::desert, "hexes in sandstorm range", 29},
      {M::halflings_spades_beside, "Halflings", T::plains, digging, 63},
      {M::cultists_rival_sites, "Cultists", T::plains, "hexes beside home for rivals to settle",
       33},
      {M::alchemists_spades_beside, "Alchemists", T::swamp, digging, 56},
      {M::darklings_one_spade_beside, "Darklings", T::swamp, one_spade, 11},
      {M::mermaids_shipping_1, "Mermaids", T::lake, "routes at shipping 1", 2},
      {M::mermaids_shipping_2, "Mermaids", T::lake, "at 2", 12},
      {M::mermaids_shipping_3, "Mermaids", T::lake, "at 3", 22},
      {M::swarmlings_town_starts, "Swarmlings", T::lake, towns, 1},
      {M::auren_one_spade_beside, "Auren", T::forest, one_spade, 11},
      {M::witches_rides, "Witches", T::forest, "forests to ride to", 11},
      {M::witches_town_starts, "Witches", T::forest, towns, 3},
      {M::dwarves_tunnels, "Dwarves", T::mountain, "tunnels", 19},
      {M::engineers_bridge_sites, "Engineers", T::mountain, "bridge sites at a mountain", 6},
      {M::engineers_home_bridges, "Engineers", T::mountain, "between two", 0},
      {M::chaosmagicians_best_reach, "Chaos Magicians", T::wasteland,
       "hexes in reach of the best single start", 12},
      {M::giants_three_spades_beside, "Giants", T::wasteland, "three-spade hexes beside home", 8},
      {M::giants_one_spade_beside, "Giants", T::wasteland, one_spade, 7},
  }};
}();

/// The measure is in Section::faction.
constexpr const FactionCount& faction_count_of(Measure measure) {
  return faction_counts[static_cast<int>(measure) - static_cast<int>(Measure::fakirs_flights)];
}

}  // namespace hexwright::terra

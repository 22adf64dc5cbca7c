#include "hexwright/terra/measure/measures.hpp"

#include <fmt/format.h>

namespace hexwright::terra {
namespace {

constexpr PerMeasure<MeasureInfo> catalogue{{{
    // A clash outweighs everything else, so that no map trades one for another limit.
    {"f1", "Same colours touching", "Neighbours of the same colour; a pair counts 2", 1e6},
    {"f2", "Odd river hexes", "Water that is alone, or too wide for a river", 2},
    {"f3", "Extra waters", "Bodies of water beyond the first", 2},
    {"f4", "No one-spade neighbour", "Land hexes with no neighbour one spade away", 1.5},

    {"masses", "Land masses", "Connected groups of 4 or more land hexes", 2},
    {"biggest_mass", "Biggest mass", "The largest group, as a percentage of the land", 0.15, 1},
    {"tiny_land", "Tiny land", "Land hexes in groups of 3 or fewer"},
    {"thin_land", "Thin land", "Land hexes with at most 2 land neighbours", 0.5},
    {"dry_land", "Dry land", "Land hexes that touch no water", 0.5},
    {"max_inland", "Farthest inland", "The greatest distance from water"},
    {"rim_water", "Water on the rim", "Water hexes at the board's edge"},
    {"idle_water", "Idle water", "Water hexes that part no two shores"},
    {"bridges", "Bridge sites", "Pairs of land hexes that a bridge can join", 0.5},

    {"waters", "Bodies of water", "Connected groups of water hexes", 2},
    {"lakes", "Inland waters", "Bodies of water that do not touch the rim", 2},
    {"biggest_water", "Biggest water", "Hexes in the largest body of water", 0.5},
    {"tiny_water", "Tiny water", "Water hexes in bodies of 3 or fewer"},
    {"wide_water", "Wide water", "Water hexes that meet two others at one corner", 0.5},
    {"inlets", "Inlets", "Channels that end inland after 3 or more hexes with no fork", 2},
    {"islands", "Islands", "Land masses that do not touch the rim", 2},

    {"twins", "Twins", "Times that a land hex has 2 or more neighbours of one colour", 0.7},
    {"triples", "Triples", "Times that a land hex has 3 or more neighbours of one colour"},
    {"far_land", "Far land", "For the worst colour, land more than 2 steps from it", 0.4},
    {"centre_offset", "Off centre", "The farthest that a colour's mean position is from the centre",
     3, 3},
    {"easy_cluster", "Easy cluster", "The largest group of a colour and those one spade from it",
     0.7},
    {"best_reach", "Best reach", "The most hexes that 2 spades and shipping 1 open to one hex",
     0.5},
    {"rim_gap", "Rim gap", "Hexes on the rim: the highest colour minus the lowest"},
    {"coast_gap", "Coast gap", "Hexes that touch water: the highest colour minus the lowest"},
    {"neighbours_gap", "Neighbours gap", "Land neighbours: the highest colour minus the lowest",
     0.5},
    {"one_spade_gap", "One-spade gap",
     "Neighbours one spade away: the highest colour minus the lowest", 0.5},
    {"shipping_gap", "Shipping gap",
     "Own pairs one ship apart: the highest colour minus the lowest"},
    {"reach_gap", "Reach gap", "Mean reach: the highest colour minus the lowest", 1, 2},
    {"one_spade_share", "One-spade borders", "The percentage of land borders that cost one spade",
     0.5, 1},

    // The larger a count is, the less one more matters.
    {"fakirs_flights", "Fakirs' flights", "Carpet flights from a desert to cheap land", 0.3},
    {"fakirs_long_flights", "Fakirs' long flights", "Carpet flights over one hex or two", 0.15},
    {"nomads_sandstorms", "Nomads' sandstorms", "Hexes in reach of a sandstorm", 0.2},
    {"halflings_spades_beside", "Halflings' digging", "Spades to dig beside the plains", 0.1},
    {"cultists_rival_sites", "Cultists' neighbours", "Hexes for rivals beside the plains", 0.2},
    {"alchemists_spades_beside", "Alchemists' digging", "Spades to dig beside the swamps", 0.1},
    {"darklings_one_spade_beside", "Darklings' cheap land", "One-spade hexes beside a swamp", 0.4},
    {"mermaids_shipping_1", "Mermaids' short routes", "Routes from a lake at shipping 1", 0.4},
    {"mermaids_shipping_2", "Mermaids' middle routes", "Routes from a lake at shipping 2", 0.3},
    {"mermaids_shipping_3", "Mermaids' long routes", "Routes from a lake at shipping 3", 0.2},
    {"swarmlings_town_starts", "Swarmlings' town starts", "Lakes where a cheap town can start",
     0.5},
    {"auren_one_spade_beside", "Auren's cheap land", "One-spade hexes beside a forest", 0.4},
    {"witches_rides", "Witches' rides", "Forests to ride to"},
    {"witches_town_starts", "Witches' town starts", "Forests where a cheap town can start", 0.5},
    {"dwarves_tunnels", "Dwarves' tunnels", "Tunnels from a mountain to cheap land", 0.3},
    {"engineers_bridge_sites", "Engineers' bridge sites", "Bridge sites at a mountain", 0.4},
    {"engineers_home_bridges", "Engineers' home bridges", "Bridge sites between two mountains"},
    {"chaosmagicians_best_reach", "Chaos Magicians' start",
     "Hexes that 2 spades open to the best wasteland", 0.4},
    {"giants_three_spades_beside", "Giants' dear land", "Three-spade hexes beside a wasteland",
     0.4},
    {"giants_one_spade_beside", "Giants' cheap land", "One-spade hexes beside a wasteland", 0.4},
}}};

}  // namespace

const MeasureInfo& info(Measure measure) { return catalogue[measure]; }

std::string show_value(Measure measure, double value) {
  return fmt::format("{:.{}f}", value, info(measure).decimals);
}

}  // namespace hexwright::terra

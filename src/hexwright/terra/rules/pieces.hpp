// The names of the game's pieces, in the order of data/terra/rules.json and then of
// fire-and-ice-rules.json.
#pragma once

#include <cstdint>
#include <string_view>

#include "hexwright/core/enum_array.hpp"
#include "hexwright/core/enum_set.hpp"

namespace hexwright::terra::rules {

inline constexpr int min_players = 2;
inline constexpr int max_players = 5;
inline constexpr int last_round = 6;
inline constexpr int cult_top = 10;
inline constexpr int max_priests = 7;
inline constexpr int bridges_each = 3;
inline constexpr int spare_bonus_tiles = 3;
inline constexpr int usual_start_vp = 20;

/// A place at the table, from 0.
using Seat = int;

enum class FactionId : std::uint8_t {
  alchemists,
  auren,
  chaosmagicians,
  cultists,
  darklings,
  dwarves,
  engineers,
  fakirs,
  giants,
  halflings,
  mermaids,
  nomads,
  swarmlings,
  witches,
  // Fire & Ice.
  acolytes,
  dragonlords,
  icemaidens,
  riverwalkers,
  shapeshifters,
  yetis
};
inline constexpr int base_faction_count = static_cast<int>(FactionId::acolytes);
inline constexpr int faction_count = static_cast<int>(FactionId::yetis) + 1;
inline constexpr auto base_factions = enumerators<FactionId, base_faction_count>();
inline constexpr auto all_factions = enumerators<FactionId, faction_count>();
template <class T>
using PerFaction = EnumArray<FactionId, T, faction_count>;
inline constexpr PerFaction<std::string_view> faction_ids{
    {"alchemists",  "auren",      "chaosmagicians", "cultists",      "darklings",
     "dwarves",     "engineers",  "fakirs",         "giants",        "halflings",
     "mermaids",    "nomads",     "swarmlings",     "witches",       "acolytes",
     "dragonlords", "icemaidens", "riverwalkers",   "shapeshifters", "yetis"}};
inline constexpr PerFaction<std::string_view> faction_titles{
    {"Alchemists",  "Auren",       "Chaos Magicians", "Cultists",      "Darklings",
     "Dwarves",     "Engineers",   "Fakirs",          "Giants",        "Halflings",
     "Mermaids",    "Nomads",      "Swarmlings",      "Witches",       "Acolytes",
     "Dragonlords", "Ice Maidens", "Riverwalkers",    "Shapeshifters", "Yetis"}};

constexpr bool is_of_base_game(FactionId id) { return id < FactionId::acolytes; }

enum class Building : std::uint8_t { dwelling, trading_post, temple, stronghold, sanctuary, none };
inline constexpr auto all_buildings = enumerators<Building, 5>();
template <class T>
using PerBuilding = EnumArray<Building, T, 5>;
inline constexpr PerBuilding<std::string_view> building_codes{{"D", "TP", "TE", "SH", "SA"}};

enum class Track : std::uint8_t { fire, water, earth, air };
inline constexpr auto all_tracks = enumerators<Track, 4>();
template <class T>
using PerTrack = EnumArray<Track, T, 4>;
inline constexpr PerTrack<std::string_view> track_codes{{"FIRE", "WATER", "EARTH", "AIR"}};

/// An action that is covered once used: the six power actions, then those of factions and tiles.
enum class Space : std::uint8_t {
  bridge,
  priest,
  workers,
  coins,
  spade,
  two_spades,
  auren_steps,
  double_turn,
  engineers_bridge,
  giants_spades,
  sandstorm,
  free_trading_post,
  witches_ride,
  bonus_spade,
  bonus_step,
  favour_step,
  shift_by_power,
  shift_by_tokens
};
inline constexpr auto all_spaces = enumerators<Space, 18>();
inline constexpr auto power_spaces = enumerators<Space, 6>();
template <class T>
using PerSpace = EnumArray<Space, T, 18>;
inline constexpr PerSpace<std::string_view> space_codes{
    {"ACT1", "ACT2", "ACT3", "ACT4", "ACT5", "ACT6", "ACTA", "ACTC", "ACTE", "ACTG", "ACTN", "ACTS",
     "ACTW", "BON1", "BON2", "FAV6", "ACTH5", "ACTH6"}};

// Tiles are known by their numbers. Each enumerator is one less: Bonus{0} is BON1.
enum class Bonus : std::uint8_t { none = 10 };
enum class Favour : std::uint8_t {};
enum class TownTile : std::uint8_t {};
enum class ScoringTile : std::uint8_t {};
inline constexpr auto all_bonuses = enumerators<Bonus, 10>();
inline constexpr auto all_favours = enumerators<Favour, 12>();
inline constexpr auto all_town_tiles = enumerators<TownTile, 8>();
inline constexpr auto all_scoring_tiles = enumerators<ScoringTile, 9>();
template <class T>
using PerBonus = EnumArray<Bonus, T, 10>;
template <class T>
using PerFavour = EnumArray<Favour, T, 12>;
template <class T>
using PerTownTile = EnumArray<TownTile, T, 8>;
template <class T>
using PerScoringTile = EnumArray<ScoringTile, T, 9>;

/// Fire & Ice scores one of these at the end, as well as the largest network.
enum class FinalTile : std::uint8_t { edge, distance, sanctuary_distance, clusters };
inline constexpr auto all_final_tiles = enumerators<FinalTile, 4>();
inline constexpr EnumArray<FinalTile, std::string_view, 4> final_tile_codes{
    {"building-on-edge", "connected-distance", "connected-sa-sh-distance", "connected-clusters"}};

template <class Enum>
constexpr int index_of(Enum value) {
  return static_cast<int>(value);
}

/// The site's options that change the rules.
enum class Option : std::uint8_t {
  strict_leech,
  strict_darklings,
  strict_chaos_magicians,
  cultists_power,
  more_town_tiles,
  shipping_bonus,
  temple_scoring,
  variable_turn_order,
  final_scoring,
  ice_factions,
  variable_factions,
  volcano_factions
};
/// Those of the base game, all of which the league plays with.
inline constexpr auto league_options = enumerators<Option, 8>();
inline constexpr auto all_options = enumerators<Option, 12>();
inline constexpr EnumArray<Option, std::string_view, 12> option_codes{
    {"strict-leech", "strict-darkling-sh", "strict-chaosmagician-sh", "errata-cultist-power",
     "mini-expansion-1", "shipping-bonus", "temple-scoring-tile", "variable-turn-order",
     "fire-and-ice-final-scoring", "fire-and-ice-factions/ice", "fire-and-ice-factions/variable_v5",
     "fire-and-ice-factions/volcano"}};

}  // namespace hexwright::terra::rules

// What a bot sees of a position: small whole numbers, each in a slot. Every value of a slot but 0
// picks a row of the network's first layer. No feature knows a coordinate or a map.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "hexwright/core/check.hpp"
#include "hexwright/terra/rules/pieces.hpp"

namespace hexwright::terra::bots {

enum class Feature : std::uint8_t {
  // Who and when.
  stage,
  faction_and_round,
  faction_and_stronghold,
  players,
  wheel_neighbours,
  rivals_playing,
  rival_power,
  rival_workers,
  rival_priests,
  place_in_order,
  extra_actions,
  offers_made,
  power_offered,
  steps_owed,
  power_to_come,
  // What the player has for the round in hand: this one, or after passing the next.
  coins,
  workers,
  priests,
  ready_power,
  spendable_power,
  first_bowl,
  tokens,
  spades,
  affordable,
  affordable_shipping,
  affordable_digging,
  affordable_hexes,
  workers_after_town,
  coins_after_town,
  bonus,
  pass_vp,
  best_free_pass_vp,
  power_space,
  power_spaces_in_range,
  spade_space,
  step_spaces,
  stronghold_space,
  // What lasts.
  coin_income,
  worker_income,
  priest_income,
  power_income,
  built,
  shipping,
  digging,
  jump,
  bridges_built,
  scoring_bridges,
  towns,
  keys,
  favour,
  priests_placed,
  colours_unlocked,
  town_tiles_gone,
  bonus_in_game,
  // The scoring tiles, and the rewards that the player's cults would earn from them.
  event,
  events_to_come,
  dwelling_vp,
  trading_post_vp,
  reward_progress,
  reward_now,
  reward_later,
  // The cults.
  position,
  chasing,
  leading,
  priest_steps,
  cult_vp,
  cult_vp_in_range,
  // The map: see Survey.
  adjacent,
  distant,
  one_level_on,
  two_levels_on,
  one_dwelling_on,
  contested,
  cheap_by_bridge,
  cheap_beside_rivals,
  home_anywhere,
  dwellings_beside_rivals,
  rival_buildings_beside,
  power_on_offer,
  rival_sites_beside,
  hamlet,
  hamlet_spades,
  hamlet_room,
  hamlet_dwellings,
  hamlet_trading_posts,
  joined_by_dwelling,
  joined_by_bridge,
  own_bridge_sites,
  groups,
  network,
  next_network_gain,
  last_network_gain,
  network_vp,
  network_lead,
  next_network_lead,
  network_by_dwelling,
  buildings_lead,
  // Fire & Ice.
  best_other_home,
  final_tile,
  tile_value,
  tile_promise,
  tile_vp,
  tile_lead,
  cheap_on_edge,
  // What a faction makes of a round with its stronghold, or with its temples.
  stronghold_and_round,
  faction_and_temples,
};

/// The trainer keeps the rows of neighbouring amounts alike.
enum class Scale : std::uint8_t { amount, category };

struct FeatureShape {
  Feature feature{};
  std::string_view name;
  Scale scale{};
  int values = 0;  ///< A larger amount counts as the largest.
  int slots = 1;
  bool shares_rows = false;  ///< Its slots are interchangeable.
};

/// Set-up, then each round, each before and after passing.
inline constexpr int stage_count = 2 * (rules::last_round + 1);
/// The six rounds and the final scoring.
inline constexpr int rounds_seen = rules::last_round + 1;

inline constexpr auto feature_shapes = std::to_array<FeatureShape>({
    {Feature::stage, "stage", Scale::category, 1 + stage_count},
    {Feature::faction_and_round, "faction_and_round", Scale::category,
     1 + rounds_seen* rules::faction_count},
    {Feature::faction_and_stronghold, "faction_and_stronghold", Scale::category,
     1 + 2 * rules::faction_count},
    {Feature::players, "players", Scale::category, 4},
    {Feature::wheel_neighbours, "wheel_neighbours", Scale::amount, 3},
    {Feature::rivals_playing, "rivals_playing", Scale::amount, 5},
    {Feature::rival_power, "rival_power", Scale::amount, 7, 2},
    {Feature::rival_workers, "rival_workers", Scale::amount, 9, 2},
    {Feature::rival_priests, "rival_priests", Scale::amount, 5},
    {Feature::place_in_order, "place_in_order", Scale::category, 6},
    {Feature::extra_actions, "extra_actions", Scale::amount, 3},
    {Feature::offers_made, "offers_made", Scale::amount, 4},
    {Feature::power_offered, "power_offered", Scale::amount, 7},
    {Feature::steps_owed, "steps_owed", Scale::amount, 3},
    {Feature::power_to_come, "power_to_come", Scale::amount, 13},
    {Feature::coins, "coins", Scale::amount, 33},
    {Feature::workers, "workers", Scale::amount, 19},
    {Feature::priests, "priests", Scale::amount, 8},
    {Feature::ready_power, "ready_power", Scale::amount, 13},
    {Feature::spendable_power, "spendable_power", Scale::amount, 13},
    {Feature::first_bowl, "first_bowl", Scale::amount, 9},
    {Feature::tokens, "tokens", Scale::amount, 17},
    {Feature::spades, "spades", Scale::amount, 4},
    {Feature::affordable, "affordable", Scale::amount, 4, 5},
    {Feature::affordable_shipping, "affordable_shipping", Scale::amount, 2},
    {Feature::affordable_digging, "affordable_digging", Scale::amount, 2},
    {Feature::affordable_hexes, "affordable_hexes", Scale::amount, 6},
    {Feature::workers_after_town, "workers_after_town", Scale::amount, 11, 2},
    {Feature::coins_after_town, "coins_after_town", Scale::amount, 13, 2},
    {Feature::bonus, "bonus", Scale::category, 11},
    {Feature::pass_vp, "pass_vp", Scale::amount, 21},
    {Feature::best_free_pass_vp, "best_free_pass_vp", Scale::amount, 10},
    {Feature::power_space, "power_space", Scale::category, 7, 6},
    {Feature::power_spaces_in_range, "power_spaces_in_range", Scale::amount, 6},
    {Feature::spade_space, "spade_space", Scale::amount, 2},
    {Feature::step_spaces, "step_spaces", Scale::amount, 3},
    {Feature::stronghold_space, "stronghold_space", Scale::category, 1 + rules::faction_count},
    {Feature::coin_income, "coin_income", Scale::amount, 18},
    {Feature::worker_income, "worker_income", Scale::amount, 13},
    {Feature::priest_income, "priest_income", Scale::amount, 6},
    {Feature::power_income, "power_income", Scale::amount, 16},
    {Feature::built, "built", Scale::amount, 9, 5},
    {Feature::shipping, "shipping", Scale::amount, 6},
    {Feature::digging, "digging", Scale::amount, 3},
    {Feature::jump, "jump", Scale::amount, 5},
    {Feature::bridges_built, "bridges_built", Scale::amount, 4},
    {Feature::scoring_bridges, "scoring_bridges", Scale::amount, 4},
    {Feature::towns, "towns", Scale::amount, 6},
    {Feature::keys, "keys", Scale::amount, 3},
    {Feature::favour, "favour", Scale::category, 3, 8},
    {Feature::priests_placed, "priests_placed", Scale::amount, 8},
    {Feature::colours_unlocked, "colours_unlocked", Scale::amount, 8},
    {Feature::town_tiles_gone, "town_tiles_gone", Scale::amount, 14},
    {Feature::bonus_in_game, "bonus_in_game", Scale::category, 4, 10},
    {Feature::event, "event", Scale::category, 7, 4},
    {Feature::events_to_come, "events_to_come", Scale::amount, 3, 6},
    {Feature::dwelling_vp, "dwelling_vp", Scale::amount, 3},
    {Feature::trading_post_vp, "trading_post_vp", Scale::amount, 3},
    {Feature::reward_progress, "reward_progress", Scale::category, 37, 2},
    {Feature::reward_now, "reward_now", Scale::amount, 11, 5},
    {Feature::reward_later, "reward_later", Scale::amount, 13, 5},
    {Feature::position, "position", Scale::amount, 11, 4},
    {Feature::chasing, "chasing", Scale::category, 21, 4, true},
    {Feature::leading, "leading", Scale::category, 21, 4, true},
    {Feature::priest_steps, "priest_steps", Scale::amount, 3, 4, true},
    {Feature::cult_vp, "cult_vp", Scale::amount, 29},
    {Feature::cult_vp_in_range, "cult_vp_in_range", Scale::amount, 17},
    {Feature::adjacent, "adjacent", Scale::amount, 7, 4},
    {Feature::distant, "distant", Scale::amount, 7, 4},
    {Feature::one_level_on, "one_level_on", Scale::amount, 6, 2},
    {Feature::two_levels_on, "two_levels_on", Scale::amount, 6, 2},
    {Feature::one_dwelling_on, "one_dwelling_on", Scale::amount, 6, 2},
    {Feature::contested, "contested", Scale::amount, 5, 2},
    {Feature::cheap_by_bridge, "cheap_by_bridge", Scale::amount, 4},
    {Feature::cheap_beside_rivals, "cheap_beside_rivals", Scale::amount, 6},
    {Feature::home_anywhere, "home_anywhere", Scale::amount, 11},
    {Feature::dwellings_beside_rivals, "dwellings_beside_rivals", Scale::amount, 6},
    {Feature::rival_buildings_beside, "rival_buildings_beside", Scale::amount, 11},
    {Feature::power_on_offer, "power_on_offer", Scale::amount, 19},
    {Feature::rival_sites_beside, "rival_sites_beside", Scale::amount, 7},
    {Feature::hamlet, "hamlet", Scale::category, 29, 3},
    {Feature::hamlet_spades, "hamlet_spades", Scale::amount, 9, 3},
    {Feature::hamlet_room, "hamlet_room", Scale::amount, 4, 3},
    {Feature::hamlet_dwellings, "hamlet_dwellings", Scale::amount, 4, 2},
    {Feature::hamlet_trading_posts, "hamlet_trading_posts", Scale::amount, 3, 2},
    {Feature::joined_by_dwelling, "joined_by_dwelling", Scale::category, 21},
    {Feature::joined_by_bridge, "joined_by_bridge", Scale::amount, 8},
    {Feature::own_bridge_sites, "own_bridge_sites", Scale::amount, 4},
    {Feature::groups, "groups", Scale::amount, 8},
    {Feature::network, "network", Scale::amount, 18},
    {Feature::next_network_gain, "next_network_gain", Scale::amount, 8},
    {Feature::last_network_gain, "last_network_gain", Scale::amount, 8},
    {Feature::network_vp, "network_vp", Scale::amount, 19},
    {Feature::network_lead, "network_lead", Scale::amount, 11, 3},
    {Feature::next_network_lead, "next_network_lead", Scale::amount, 13, 3},
    {Feature::network_by_dwelling, "network_by_dwelling", Scale::amount, 7, 2},
    {Feature::buildings_lead, "buildings_lead", Scale::amount, 9, 2},
    {Feature::best_other_home, "best_other_home", Scale::amount, 6},
    {Feature::final_tile, "final_tile", Scale::category, 1 + rules::all_final_tiles.size()},
    {Feature::tile_value, "tile_value", Scale::amount, 13},
    {Feature::tile_promise, "tile_promise", Scale::amount, 7},
    {Feature::tile_vp, "tile_vp", Scale::amount, 19},
    {Feature::tile_lead, "tile_lead", Scale::amount, 10, 3},
    {Feature::cheap_on_edge, "cheap_on_edge", Scale::amount, 5},
    {Feature::stronghold_and_round, "stronghold_and_round", Scale::category,
     1 + rounds_seen* rules::faction_count},
    {Feature::faction_and_temples, "faction_and_temples", Scale::category,
     1 + 3 * rules::faction_count},
});

/// Rounded up, so that slots can be compared eight at a time.
inline constexpr int slot_count = [] {
  int slots = 0;
  for (const FeatureShape& shape : feature_shapes) slots += shape.slots;
  return (slots + 7) / 8 * 8;
}();

struct FeatureLayout {
  std::array<int, feature_shapes.size()> first_slot{};
  std::array<std::uint16_t, slot_count> first_row{};  ///< That of the value 0, which is all zeros.
  int rows = 0;
};

inline constexpr FeatureLayout feature_layout = [] {
  FeatureLayout layout;
  int slot = 0;
  for (const FeatureShape& shape : feature_shapes) {
    layout.first_slot[static_cast<std::size_t>(shape.feature)] = slot;
    for (int copy = 1; copy <= shape.slots; ++copy) {
      layout.first_row[slot++] = static_cast<std::uint16_t>(layout.rows);
      if (!shape.shares_rows || copy == shape.slots) layout.rows += shape.values;
    }
  }
  return layout;
}();

/// Calls `visit(first_row, shape)` for each table of rows.
template <class Visit>
void for_each_table(const Visit& visit) {
  int row = 0;
  for (const FeatureShape& shape : feature_shapes) {
    for (int copy = 0; copy < (shape.shares_rows ? 1 : shape.slots); ++copy) {
      visit(row, shape);
      row += shape.values;
    }
  }
}

struct Inputs {
  std::array<std::uint8_t, slot_count> slots{};
  std::uint8_t stage = 0;
  std::uint8_t faction = 0;

  template <Feature Which>
  void set(int value, int copy = 0) {
    constexpr auto index = static_cast<std::size_t>(Which);
    static_assert(feature_shapes[index].feature == Which);
    constexpr int most = feature_shapes[index].values - 1;
    HEXWRIGHT_CHECK(feature_shapes[index].scale == Scale::amount || (value >= 0 && value <= most));
    const int kept = value < most ? value : most;
    slots[feature_layout.first_slot[index] + copy] = static_cast<std::uint8_t>(kept < 0 ? 0 : kept);
  }
};

}  // namespace hexwright::terra::bots

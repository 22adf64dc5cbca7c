// The ways in which an action can break the rules.
#pragma once

#include <cstdint>
#include <string_view>

namespace hexwright::terra::rules {

enum class [[nodiscard]] Fault : std::uint8_t {
  none,
  game_over,
  dropped_out,
  out_of_turn,
  wrong_phase,
  no_action_left,
  action_missing,
  short_of_coins,
  short_of_workers,
  short_of_priests,
  short_of_power,
  short_of_vp,
  cannot_burn,
  no_such_conversion,
  occupied,
  not_home,
  out_of_reach,
  second_jump,
  short_of_spades,
  same_terrain,
  giants_only_home,
  not_a_neighbour,
  too_many_hexes,
  two_short_of_home,
  spades_unused,
  build_elsewhere,
  none_in_supply,
  not_own_building,
  no_such_upgrade,
  top_level,
  not_owed,
  still_owed,
  tile_gone,
  favour_held,
  bad_step_back,
  no_such_priest_space,
  space_not_owned,
  space_used,
  no_bridge_left,
  no_bridge_site,
  bridge_taken,
  bridge_unanchored,
  no_river_town,
  no_such_offer,
  offer_lapsed,
  offers_open,
  bonus_needed,
  bonus_unavailable,
  short_of_tokens,
  short_of_steps,
  colour_taken,
  colour_barren,
  colour_unlocked,
  colour_locked,
  not_on_water,
  priest_unchosen,
  lasting_terrain,
  foreign_terrain,
  no_spades
};

constexpr bool failed(Fault fault) { return fault != Fault::none; }

/// A clause with no capital and no full stop.
std::string_view rule_broken(Fault fault);

}  // namespace hexwright::terra::rules

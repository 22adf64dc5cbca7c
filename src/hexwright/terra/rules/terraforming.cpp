// The action "transform and build", and the spades of a cult reward.
#include "hexwright/terra/rules/steps.hpp"

namespace hexwright::terra::rules::steps {
namespace {

/// Pays for a jump if the hex needs one.
Fault come_to(Game& game, Player& player, Site site) {
  const bool in_turn = game.phase == Phase::turns;
  const int shipping = in_turn ? shipping_with_bonus(game, player) : player.shipping;
  const Sites near = game.adjacent(site) | game.land->by_ship(shipping, site);
  if ((near & player.buildings).any()) return Fault::none;
  if (!in_turn || !(game.land->by_jump(player.jump, site) & player.buildings).any()) {
    return Fault::out_of_reach;
  }
  if (game.turn.jumped_to == site) return Fault::none;
  if (game.turn.jumped_to != no_site) return Fault::second_jump;
  game.turn.jumped_to = site;
  player.vp += player.faction->jump_vp;
  return pay(player, jump_cost(player));
}

/// The way may not pass through home. The long way to home is meant when the spades just fit it.
int spades_needed(const Player& player, Terrain from, Terrain to) {
  const FactionRules& faction = *player.faction;
  if (faction.fixed_spades > 0) return faction.fixed_spades;
  const int distance = wheel_distance(from, to);
  if (to == faction.home) {
    return player.spades == colour_count - distance ? player.spades : distance;
  }
  if (from == faction.home) return distance;
  const auto past_home = [&](Terrain colour) {
    return (index_of(colour) - index_of(faction.home) + colour_count) % colour_count;
  };
  return std::abs(past_home(from) - past_home(to));
}

Fault spend_on(Game& game, Player& player, Site site, Terrain to) {
  const Terrain home = player.faction->home;
  if (game.turn.sandstorm) {
    game.turn.sandstorm = false;
    const bool beside = (game.land->neighbours(site) & player.buildings).any();
    return beside && to == home ? Fault::none : Fault::not_a_neighbour;
  }
  if (player.faction->fixed_spades > 0 && to != home) return Fault::giants_only_home;
  if (const Fault fault = come_to(game, player, site); failed(fault)) return fault;
  const int spades = spades_needed(player, game.terrain[site], to);
  if (spades > player.spades) return Fault::short_of_spades;
  player.spades -= spades;
  return Fault::none;
}

Fault build_dwelling(Game& game, Seat seat, Site site, const Goods& cost) {
  Player& player = game.players[seat];
  if (game.terrain[site] != player.faction->home) return Fault::not_home;
  if (player.built[Building::dwelling] == game.book->buildings[Building::dwelling].supply) {
    return Fault::none_in_supply;
  }
  if (const Fault fault = pay(player, cost); failed(fault)) return fault;
  place(game, seat, site, Building::dwelling);
  return Fault::none;
}

}  // namespace

Fault dig(Game& game, Seat seat, int spades) {
  Turn& turn = game.turn;
  if (!turn.transforming || turn.sandstorm || turn.transformed.any()) {
    if (const Fault fault = begin_action(game, seat); failed(fault)) return fault;
  }
  Player& player = game.players[seat];
  const Goods cost = player.faction->spade_cost[player.digging] * spades;
  if (const Fault fault = pay(player, cost); failed(fault)) return fault;
  gain(player, player.faction->per_bought_spade * spades);
  gain_spades(game, player, spades);
  turn.transforming = true;
  turn.bought_spades = true;
  turn.hexes_left = 1;
  return Fault::none;
}

Fault transform(Game& game, Seat seat, Site site, Terrain to) {
  Player& player = game.players[seat];
  Turn& turn = game.turn;
  const Terrain from = game.terrain[site];
  const Terrain home = player.faction->home;
  if (game.building[site] != Building::none) return Fault::occupied;
  if (player.spades == 0 && !turn.sandstorm) return Fault::short_of_spades;
  if (to == Terrain::water) {
    const bool at_once = turn.sandstorm || player.faction->fixed_spades > 0;
    to = at_once ? home : towards_home(from, home, player.spades);
  }
  if (to == from) return Fault::same_terrain;
  if (game.phase == Phase::turns && !turn.transformed.has(site)) {
    if (turn.hexes_left-- == 0) return Fault::too_many_hexes;
    turn.transformed |= Sites::only(site);
  }
  if (const Fault fault = spend_on(game, player, site, to); failed(fault)) return fault;
  game.vacant[from] ^= Sites::only(site);
  game.vacant[to] ^= Sites::only(site);
  game.terrain[site] = to;
  mark_layout(game, site, index_of(from));
  mark_layout(game, site, index_of(to));
  return Fault::none;
}

Fault build(Game& game, Seat seat, Site site) {
  Player& player = game.players[seat];
  Turn& turn = game.turn;
  if (game.building[site] != Building::none) return Fault::occupied;
  if (turn.free_dwelling) {
    turn.free_dwelling = false;
    return build_dwelling(game, seat, site, {});
  }
  const Terrain home = player.faction->home;
  if (game.terrain[site] != home) {
    if (player.spades == 0 && !turn.sandstorm) return Fault::not_home;
    if (const Fault fault = transform(game, seat, site, home); failed(fault)) return fault;
  }
  if (!turn.transformed.has(site)) {
    if (turn.transforming && turn.actions_left == 0) return Fault::build_elsewhere;
    if (const Fault fault = begin_action(game, seat); failed(fault)) return fault;
    if (const Fault fault = come_to(game, player, site); failed(fault)) return fault;
  }
  if (const Fault fault = finish_transforming(game, player); failed(fault)) return fault;
  return build_dwelling(game, seat, site, player.faction->cost[Building::dwelling]);
}

Fault finish_transforming(Game& game, Player& player) {
  Turn& turn = game.turn;
  if (!turn.transforming) return Fault::none;
  if (turn.bought_spades && player.spades > 0) return Fault::spades_unused;
  if ((turn.transformed - game.vacant[player.faction->home]).count() > 1) {
    return Fault::two_short_of_home;
  }
  // Free spades that are left can only be thrown away.
  turn.transforming = turn.bought_spades = turn.sandstorm = false;
  turn.hexes_left = 0;
  turn.transformed = {};
  return Fault::none;
}

}  // namespace hexwright::terra::rules::steps

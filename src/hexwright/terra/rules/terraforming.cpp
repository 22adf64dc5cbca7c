// The action "transform and build", and the spades of a cult reward.
#include <utility>

#include "hexwright/terra/rules/steps.hpp"

namespace hexwright::terra::rules::steps {
namespace {

/// Pays for a jump if the hex needs one.
Fault come_to(Game& game, Player& player, Site site) {
  const bool in_turn = game.phase == Phase::turns;
  const int shipping = in_turn ? shipping_with_bonus(game, player) : player.shipping;
  if (player.faction->walks_rivers()) {
    const bool along = (game.land->by_water(shipping, site) & player.buildings).any();
    return along ? Fault::none : Fault::out_of_reach;
  }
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

/// The long way to home is meant when the spades just fit it.
int spades_needed(const Player& player, Terrain from, Terrain to) {
  const bool goes_round = to == player.colour && player.faction->fixed_spades == 0 &&
                          player.spades == colour_count - wheel_distance(from, to);
  return goes_round ? player.spades : spades_between(player, from, to);
}

/// The Acolytes name their track afterwards.
Fault pay_for_volcano(Game& game, Player& player, Terrain from) {
  game.turn.volcano = false;
  const int price = price_for(game, player, player.faction->volcano_price, from);
  if (player.faction->spade_use == SpadeUse::cult_step) {
    game.turn.steps_down = price;
    const int highest = *std::max_element(player.cults.begin(), player.cults.end());
    return highest < price ? Fault::short_of_steps : Fault::none;
  }
  if (player.bowls.tokens() < price) return Fault::short_of_tokens;
  player.bowls.discard(price);
  return Fault::none;
}

bool can_transform(const Game& game, const Player& player) {
  return player.spades > 0 || game.turn.sandstorm || game.turn.volcano;
}

Fault spend_on(Game& game, Player& player, Site site, Terrain to) {
  const Terrain home = player.home;
  if (to != home && (!is_colour(to) || game.turn.volcano)) return Fault::foreign_terrain;
  if (game.turn.sandstorm) {
    game.turn.sandstorm = false;
    const bool beside = (game.land->neighbours(site) & player.buildings).any();
    return beside && to == home ? Fault::none : Fault::not_a_neighbour;
  }
  if (player.faction->fixed_spades > 0 && to != home) return Fault::giants_only_home;
  if (const Fault fault = come_to(game, player, site); failed(fault)) return fault;
  if (game.turn.volcano) return pay_for_volcano(game, player, game.terrain[site]);
  const int spades = spades_needed(player, game.terrain[site], to);
  if (spades > player.spades) return Fault::short_of_spades;
  player.spades -= spades;
  return Fault::none;
}

Fault build_dwelling(Game& game, Seat seat, Site site, const Goods& cost) {
  Player& player = game.players[seat];
  if (!vacant_homes(game, player).has(site)) return Fault::not_home;
  if (player.built[Building::dwelling] == game.book->buildings[Building::dwelling].supply) {
    return Fault::none_in_supply;
  }
  if (const Fault fault = pay(player, cost); failed(fault)) return fault;
  place(game, seat, site, Building::dwelling);
  return Fault::none;
}

}  // namespace

void set_terrain(Game& game, Site site, Terrain to) {
  const Terrain from = std::exchange(game.terrain[site], to);
  game.vacant[from] ^= Sites::only(site);
  game.vacant[to] ^= Sites::only(site);
  mark_layout(game, site, index_of(from));
  mark_layout(game, site, index_of(to));
}

Fault dig(Game& game, Seat seat, int spades) {
  Turn& turn = game.turn;
  if (!turn.transforming || turn.sandstorm || turn.volcano || turn.transformed.any()) {
    if (const Fault fault = begin_action(game, seat); failed(fault)) return fault;
  }
  Player& player = game.players[seat];
  turn.transforming = true;
  turn.hexes_left = 1;
  if (player.faction->spade_use != SpadeUse::spade) {
    // The site has a volcano announced as "dig 1".
    turn.volcano = true;
    return player.faction->makes_volcanoes() && spades == 1 ? Fault::none : Fault::no_spades;
  }
  const Goods cost = player.faction->spade_cost[player.digging] * spades;
  if (const Fault fault = pay(player, cost); failed(fault)) return fault;
  gain(player, player.faction->per_bought_spade * spades);
  gain_spades(game, player, spades);
  turn.bought_spades = true;
  return Fault::none;
}

Fault transform(Game& game, Seat seat, Site site, Terrain to) {
  Player& player = game.players[seat];
  Turn& turn = game.turn;
  const Terrain from = game.terrain[site];
  if (game.building[site] != Building::none) return Fault::occupied;
  if (!is_colour(from)) return Fault::lasting_terrain;
  if (!can_transform(game, player)) return Fault::short_of_spades;
  if (to == Terrain::water) {
    const bool at_once = turn.sandstorm || turn.volcano || player.faction->fixed_spades > 0;
    to = at_once ? player.home : towards_home(player, from, player.spades);
  }
  if (to == from) return Fault::same_terrain;
  if (game.phase == Phase::turns && !turn.transformed.has(site)) {
    if (turn.hexes_left-- == 0) return Fault::too_many_hexes;
    turn.transformed |= Sites::only(site);
  }
  if (const Fault fault = spend_on(game, player, site, to); failed(fault)) return fault;
  set_terrain(game, site, to);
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
  if (!vacant_homes(game, player).has(site)) {
    if (player.faction->walks_rivers()) return Fault::colour_locked;
    if (!can_transform(game, player)) return Fault::not_home;
    if (const Fault fault = transform(game, seat, site, player.home); failed(fault)) return fault;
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
  if ((turn.transformed - game.vacant[player.home]).count() > 1) {
    return Fault::two_short_of_home;
  }
  // Free spades that are left can only be thrown away.
  turn.transforming = turn.bought_spades = turn.sandstorm = false;
  turn.hexes_left = 0;
  turn.transformed = {};
  return Fault::none;
}

}  // namespace hexwright::terra::rules::steps

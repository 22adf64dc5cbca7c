// Buildings, bridges and towns, and the tiles that they earn.
#include "hexwright/terra/rules/steps.hpp"

namespace hexwright::terra::rules::steps {
namespace {

// The changes that `Game::layout` tells apart. Those below the first are terrains.
constexpr int first_building_change = 16;
constexpr int first_bridge_change = first_building_change + max_players * all_buildings.size();

/// Joins the site's group to a town that it touches, or founds one with it.
void look_for_town(Game& game, Player& player, Site site) {
  const Sites group = town_group(game, player, Sites::only(site));
  if (!(group & player.in_towns).any()) {
    if (!town_shortfall(game, player, group).none() || town_tiles_left(game) == 0) return;
    ++game.turn.towns;
  }
  player.in_towns |= group;
}

}  // namespace

void mark_layout(Game& game, Site site, int change) {
  std::uint64_t key =
      (static_cast<std::uint64_t>(change * max_sites + site) + 1) * 0x9E3779B97F4A7C15;
  key = (key ^ (key >> 30)) * 0xBF58476D1CE4E5B9;
  game.layout ^= key ^ (key >> 27);
}

void place(Game& game, Seat seat, Site site, Building kind) {
  Player& player = game.players[seat];
  if (game.building[site] == Building::none) {
    game.vacant[game.terrain[site]] ^= Sites::only(site);
    player.buildings |= Sites::only(site);
  } else {
    --player.built[game.building[site]];
  }
  game.building[site] = kind;
  ++player.built[kind];
  mark_layout(game, site, first_building_change + max_players * index_of(kind) + seat);
  if (game.phase != Phase::turns) return;

  player.vp += game.tile_of(game.round).build_vp[kind];
  player.favours.for_each(
      [&](Favour tile) { player.vp += game.book->favours[tile].build_vp[kind]; });
  make_offers(game, seat, site);
  look_for_town(game, player, site);
}

Fault upgrade(Game& game, Seat seat, Site site, Building to) {
  Player& player = game.players[seat];
  const bool is_free = game.turn.free_trading_post && to == Building::trading_post;
  if (is_free) {
    game.turn.free_trading_post = false;
  } else if (const Fault fault = begin_action(game, seat); failed(fault)) {
    return fault;
  }
  const BuildingRules& kind = game.book->buildings[to];
  if (!player.buildings.has(site)) return Fault::not_own_building;
  if (game.building[site] != kind.from) return Fault::no_such_upgrade;
  if (player.built[to] == kind.supply) return Fault::none_in_supply;
  const Goods cost = is_free ? Goods{} : upgrade_cost(game, seat, site, to);
  if (const Fault fault = pay(player, cost); failed(fault)) return fault;
  place(game, seat, site, to);
  if (to == Building::stronghold) {
    receive(game, player, player.faction->stronghold.once);
    player.bowls.first += player.faction->stronghold.tokens_per_player * game.seats();
  } else if (to != Building::trading_post) {
    game.turn.favours += player.faction->favours_per_temple;
  }
  if (game.turn.favours > 0) {
    const auto on_offer = std::count_if(all_favours.begin(), all_favours.end(), [&](Favour tile) {
      return game.favours_left[tile] > 0 && !player.favours.has(tile);
    });
    game.turn.favours = std::min(game.turn.favours, static_cast<int>(on_offer));
  }
  return Fault::none;
}

Fault build_bridge(Game& game, Seat seat, Site from, Site to) {
  Player& player = game.players[seat];
  if (game.turn.bridges == 0) return Fault::not_owed;
  if (player.bridges_left == 0) return Fault::no_bridge_left;
  if (!game.land->bridge_ends(from).has(to)) return Fault::no_bridge_site;
  if (game.adjacent(from).has(to)) return Fault::bridge_taken;
  const Sites ends = Sites::only(from) | Sites::only(to);
  if (!(ends & player.buildings).any()) return Fault::bridge_unanchored;
  --game.turn.bridges;
  --player.bridges_left;
  game.bridges.push_back({static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to),
                          static_cast<std::uint8_t>(seat)});
  game.bridged |= ends;
  mark_layout(game, from, first_bridge_change + to);
  look_for_town(game, player, (ends & player.buildings).lowest());
  return Fault::none;
}

Fault connect(Game& game, Player& player, River river) {
  if (!founds_river_town(game, player, river)) return Fault::no_river_town;
  game.river_towns.push_back(static_cast<std::uint16_t>(river));
  const Site site = (game.land->banks(river) & player.buildings).lowest();
  mark_layout(game, site, first_bridge_change + max_sites + river);
  look_for_town(game, player, site);
  return Fault::none;
}

Fault take_favour(Game& game, Player& player, Favour tile) {
  if (game.turn.favours == 0) return Fault::not_owed;
  if (player.favours.has(tile)) return Fault::favour_held;
  if (game.favours_left[tile] == 0) return Fault::tile_gone;
  --game.turn.favours;
  --game.favours_left[tile];
  player.favours.add(tile);
  const FavourRules& favour = game.book->favours[tile];
  receive(game, player, favour.gift);
  if (favour.town_power > 0) {
    (player.buildings - player.in_towns).for_each([&](Site site) {
      look_for_town(game, player, site);
    });
  }
  return Fault::none;
}

Fault take_town(Game& game, Player& player, TownTile tile, int copies) {
  if (game.turn.towns < copies) return Fault::not_owed;
  if (game.turn.steps_down > 0) return Fault::short_of_steps;
  if (game.towns_left[tile] < copies) return Fault::tile_gone;
  for (int copy = 0; copy < copies; ++copy) {
    --game.turn.towns;
    --game.towns_left[tile];
    ++player.towns;
    player.vp += game.tile_of(game.round).town_vp;
    gain(player, player.faction->per_town);
    receive(game, player, game.book->towns[tile].gift);
  }
  return Fault::none;
}

}  // namespace hexwright::terra::rules::steps

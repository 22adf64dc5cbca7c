#include "hexwright/terra/rules/queries.hpp"

namespace hexwright::terra::rules {
namespace {

/// `seed`, and all of `within` that `links` joins to it.
template <class Links>
Sites linked(Sites seed, const Sites& within, const Links& links) {
  for (Sites front = seed; front.any(); seed |= front) {
    Sites next;
    front.for_each([&](Site site) { next |= links(site); });
    front = (next & within) - seed;
  }
  return seed;
}

/// The network within `rest` that its first building belongs to.
Sites first_network(const Game& game, const Player& player, const Sites& rest) {
  const Land& land = *game.land;
  return linked(rest.first(), rest, [&](Site site) {
    return game.adjacent(site) | land.by_ship(player.shipping, site) |
           land.by_jump(player.jump, site);
  });
}

int greatest_distance(const Land& land, Sites sites) {
  int greatest = 0;
  while (sites.any()) {
    const Site from = sites.lowest();
    sites ^= Sites::only(from);
    sites.for_each([&](Site to) { greatest = std::max(greatest, land.distance(from, to)); });
  }
  return greatest;
}

template <class Score>
int ranked_vp(const Game& game, Seat seat, const std::array<int, 3>& prizes, const Score& score) {
  const int own = score(game.players[seat]);
  if (own == 0) return 0;
  int ahead = 0;
  int level = 0;
  for (Seat other = 0; other < game.seats(); ++other) {
    if (other == seat) continue;
    const int theirs = score(game.players[other]);
    ahead += theirs > own ? 1 : 0;
    level += theirs == own ? 1 : 0;
  }
  return prize_share(prizes, ahead, level);
}

}  // namespace

int spades_between(const Player& player, Terrain from, Terrain to) {
  if (to == player.home) return spades_to_home(player, from);
  if (from == player.colour || to == player.colour) return wheel_distance(from, to);
  const auto past_home = [&](Terrain colour) {
    return (index_of(colour) - index_of(player.colour) + colour_count) % colour_count;
  };
  return std::abs(past_home(from) - past_home(to));
}

Terrain towards_home(const Player& player, Terrain from, int spades) {
  if (spades >= spades_to_home(player, from)) return player.home;
  const int distance = wheel_distance(from, player.colour);
  return along_wheel(from, along_wheel(from, distance) == player.colour ? spades : -spades);
}

Sites open_land(const Game& game) {
  Sites sites;
  for (const Terrain colour : colours) sites |= game.vacant[colour];
  return sites;
}

Sites vacant_homes(const Game& game, const Player& player) {
  Sites sites = game.vacant[player.home];
  player.unlocked.for_each([&](Terrain colour) { sites |= game.vacant[colour]; });
  return sites;
}

Sites first_sites(const Game& game, const Player& player, Terrain colour) {
  const Sites& sites = game.vacant[colour];
  return player.faction->walks_rivers() ? sites & game.land->coast() : sites;
}

bool is_rival_home(const Game& game, const Player& player, Terrain colour) {
  return std::any_of(game.players.begin(), game.players.end(), [&](const Player& each) {
    return each.home == colour && each.faction != player.faction;
  });
}

Fault check_pick(const Game& game, const Player& player, Terrain colour) {
  const bool at_setup = game.phase == Phase::first_colours;
  for (const Player& each : game.players) {
    if ((at_setup ? each.colour : each.home) == colour) return Fault::colour_taken;
  }
  if (at_setup && first_sites(game, player, colour).count() < player.faction->first_dwellings) {
    return Fault::colour_barren;
  }
  return Fault::none;
}

int shipping_with_bonus(const Game& game, const Player& player) {
  if (player.bonus == Bonus::none || player.faction->shipping.top == 0) return player.shipping;
  return player.shipping + game.book->bonuses[player.bonus].extra_shipping;
}

Sites reach_of(const Game& game, const Player& player, int shipping) {
  Sites reach;
  if (player.faction->walks_rivers()) {
    player.buildings.for_each([&](Site site) { reach |= game.land->by_water(shipping, site); });
    return reach;
  }
  player.buildings.for_each([&](Site site) { reach |= game.land->by_ship(shipping, site); });
  (player.buildings & game.bridged).for_each([&](Site site) { reach |= game.adjacent(site); });
  return reach;
}

Goods upgrade_cost(const Game& game, Seat seat, Site site, Building to) {
  Goods cost = game.players[seat].faction->cost[to];
  if (to != Building::trading_post) return cost;
  const Sites around = game.adjacent(site);
  for (Seat other = 0; other < game.seats(); ++other) {
    if (other != seat && (game.players[other].buildings & around).any()) return cost;
  }
  cost.coins *= 2;
  return cost;
}

EnumSet<Space> spaces_of(const Game& game, const Player& player) {
  EnumSet<Space> spaces = player.faction->spaces;
  const auto add = [&](const std::optional<Space>& space) {
    if (space) spaces.add(*space);
  };
  if (player.has_stronghold()) player.faction->stronghold.spaces.for_each(add);
  if (player.bonus != Bonus::none) add(game.book->bonuses[player.bonus].space);
  player.favours.for_each([&](Favour tile) { add(game.book->favours[tile].space); });
  player.faction->forbidden.for_each([&](Space space) { spaces.remove(space); });
  return spaces;
}

Goods lasting_income(const Game& game, const Player& player) {
  Goods income;
  for (const Building kind : all_buildings) {
    income += player.faction->income[kind][player.built[kind]];
  }
  player.favours.for_each([&](Favour tile) { income += game.book->favours[tile].income; });
  return income;
}

int pass_vp(const Game& game, Seat seat, Bonus bonus) {
  const Player& player = game.players[seat];
  int vp = 0;
  if (bonus != Bonus::none) {
    const BonusRules& tile = game.book->bonuses[bonus];
    vp += tile.pass_vp_per_shipping * player.shipping;
    for (const Building kind : all_buildings) vp += tile.pass_vp[kind] * player.built[kind];
  }
  player.favours.for_each([&](Favour tile) {
    vp += game.book->favours[tile].pass_vp_by_trading_posts[player.built[Building::trading_post]];
  });
  if (!player.has_stronghold()) return vp;
  vp += player.faction->stronghold.pass_vp_per_temple * player.built[Building::temple];
  const int per_bridge = player.faction->stronghold.pass_vp_per_bridge;
  if (per_bridge == 0) return vp;
  for (const Bridge& bridge : game.bridges) {
    const bool joins = player.buildings.has(bridge.from) && player.buildings.has(bridge.to);
    if (bridge.owner == seat && joins) vp += per_bridge;
  }
  return vp;
}

Sites town_group(const Game& game, const Player& player, Sites seed) {
  return linked(seed, player.buildings, [&](Site site) {
    Sites links = game.adjacent(site);
    if (!player.faction->river_towns) return links;
    for (const River river : game.river_towns) {
      if (game.land->banks(river).has(site)) links |= game.land->banks(river);
    }
    return links;
  });
}

Shortfall town_shortfall(const Game& game, const Player& player, const Sites& group) {
  const Rulebook& book = *game.book;
  Shortfall lack{book.town_power, book.town_size};
  player.favours.for_each([&](Favour tile) {
    if (book.favours[tile].town_power > 0) lack.power = book.favours[tile].town_power;
  });
  group.for_each([&](Site site) {
    lack.power -= player.faction->power[game.building[site]];
    lack.buildings -= game.building[site] == Building::sanctuary ? 2 : 1;
  });
  return lack;
}

bool founds_river_town(const Game& game, const Player& player, River river) {
  const Sites on_banks = game.land->banks(river) & player.buildings;
  if (!player.faction->river_towns || on_banks.count() < 2) return false;
  const Sites group = town_group(game, player, on_banks);
  return !(group & player.in_towns).any() && town_shortfall(game, player, group).none() &&
         town_tiles_left(game) > 0;
}

int town_tiles_left(const Game& game) {
  int left = -game.turn.towns;
  for (const int copies : game.towns_left) left += copies;
  return left;
}

int network_size(const Game& game, const Player& player) {
  int largest = 0;
  for (Sites rest = player.buildings; rest.count() > largest;) {
    const Sites network = first_network(game, player, rest);
    largest = std::max(largest, network.count());
    rest ^= network;
  }
  return largest;
}

int final_tile_value(const Game& game, const Player& player, const Sites& network) {
  if (!game.final_tile) return 0;
  const Land& land = *game.land;
  if (game.final_tile == FinalTile::edge) return (network & land.edge()).count();
  if (game.final_tile == FinalTile::distance) return greatest_distance(land, network);
  if (game.final_tile == FinalTile::sanctuary_distance) {
    Sites ends;
    network.for_each([&](Site site) {
      if (game.building[site] >= Building::stronghold) ends |= Sites::only(site);
    });
    return greatest_distance(land, ends);
  }
  int clusters = 0;
  for (Sites rest = network; rest.any(); ++clusters) {
    rest = rest - town_group(game, player, rest.first());
  }
  return clusters;
}

int final_tile_value(const Game& game, const Player& player) {
  int best = 0;
  for (Sites rest = player.buildings; rest.any();) {
    const Sites network = first_network(game, player, rest);
    best = std::max(best, final_tile_value(game, player, network));
    rest ^= network;
  }
  return best;
}

int track_vp(const Game& game, Seat seat, Track track) {
  return ranked_vp(game, seat, game.book->cult_prizes,
                   [&](const Player& player) { return player.cults[track]; });
}

int network_vp(const Game& game, Seat seat) {
  return ranked_vp(game, seat, game.book->network_prizes,
                   [&](const Player& player) { return network_size(game, player); });
}

int final_tile_vp(const Game& game, Seat seat) {
  return ranked_vp(game, seat, game.book->network_prizes,
                   [&](const Player& player) { return final_tile_value(game, player); });
}

}  // namespace hexwright::terra::rules

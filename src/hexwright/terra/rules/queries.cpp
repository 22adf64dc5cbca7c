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

Terrain towards_home(Terrain from, Terrain home, int spades) {
  const int distance = wheel_distance(from, home);
  if (spades >= distance) return home;
  return along_wheel(from, along_wheel(from, distance) == home ? spades : -spades);
}

int shipping_with_bonus(const Game& game, const Player& player) {
  if (player.bonus == Bonus::none || player.faction->shipping.top == 0) return player.shipping;
  return player.shipping + game.book->bonuses[player.bonus].extra_shipping;
}

Sites reach_of(const Game& game, const Player& player, int shipping) {
  Sites reach;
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

bool owns(const Game& game, const Player& player, Space space) {
  const Rulebook& book = *game.book;
  bool owned = book.spaces[space].shared || player.faction->space == space ||
               (player.has_stronghold() && player.faction->stronghold.space == space) ||
               (player.bonus != Bonus::none && book.bonuses[player.bonus].space == space);
  player.favours.for_each([&](Favour tile) { owned = owned || book.favours[tile].space == space; });
  return owned;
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
  const int per_bridge = player.faction->stronghold.pass_vp_per_bridge;
  if (per_bridge == 0 || !player.has_stronghold()) return vp;
  for (const Bridge& bridge : game.bridges) {
    const bool joins = player.buildings.has(bridge.from) && player.buildings.has(bridge.to);
    if (bridge.owner == seat && joins) vp += per_bridge;
  }
  return vp;
}

int best_priest_steps(const Game& game, Track track) {
  const auto& spaces = game.book->priest_spaces;
  for (int space = 0; space < std::ssize(spaces); ++space) {
    if (!game.priest_spaces_taken[track].has(space)) return spaces[space];
  }
  return 1;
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
    lack.power -= book.buildings[game.building[site]].power;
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
  const Land& land = *game.land;
  int largest = 0;
  for (Sites rest = player.buildings; rest.count() > largest;) {
    const Sites network = linked(rest.first(), rest, [&](Site site) {
      return game.adjacent(site) | land.by_ship(player.shipping, site) |
             land.by_jump(player.jump, site);
    });
    largest = std::max(largest, network.count());
    rest ^= network;
  }
  return largest;
}

int prize_share(const std::array<int, 3>& prizes, int ahead, int level) {
  int pot = 0;
  for (int place = ahead; place <= ahead + level && place < std::ssize(prizes); ++place) {
    pot += prizes[place];
  }
  return level == 0 ? pot : pot / (level + 1);
}

int track_vp(const Game& game, Seat seat, Track track) {
  return ranked_vp(game, seat, game.book->cult_prizes,
                   [&](const Player& player) { return player.cults[track]; });
}

int network_vp(const Game& game, Seat seat) {
  return ranked_vp(game, seat, game.book->network_prizes,
                   [&](const Player& player) { return network_size(game, player); });
}

}  // namespace hexwright::terra::rules

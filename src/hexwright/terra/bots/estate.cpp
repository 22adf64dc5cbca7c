#include "hexwright/terra/bots/estate.hpp"

#include <algorithm>
#include <bit>

#include "hexwright/terra/rules/queries.hpp"

namespace hexwright::terra::bots {
namespace {

/// Visits each network that the groups make with so many more levels.
template <class Groups, class Visit>
void for_each_network(const Groups& groups, int more, const Visit& visit) {
  for (unsigned rest = (1U << groups.size()) - 1; rest != 0;) {
    Estate::Network network;
    for (unsigned front = rest & (0 - rest); front != 0;) {
      const Group& group = groups[std::countr_zero(front)];
      rest &= ~front;
      front &= front - 1;
      network.sites |= group.sites;
      network.reach |= group.reach[more] | group.around;
      for (unsigned others = rest; others != 0; others &= others - 1) {
        const int other = std::countr_zero(others);
        if ((group.reach[more] & groups[other].sites).any()) front |= 1U << other;
      }
    }
    visit(network);
  }
}

/// How far apart the stronghold and the sanctuary could stand, given the one that is built.
int promise_of_distance(const Game& game, const Sites& network) {
  Sites ends;
  network.for_each([&](Site site) {
    if (game.building[site] >= rules::Building::stronghold) ends |= Sites::only(site);
  });
  if (ends.count() == 2) return 0;
  int greatest = 0;
  (ends.any() ? ends : network.first()).for_each([&](Site from) {
    network.for_each(
        [&](Site to) { greatest = std::max(greatest, game.land->distance(from, to)); });
  });
  return greatest;
}

}  // namespace

const Sites& range_from(const rules::Land& land, const Player& player, int more, Site site) {
  const rules::FactionRules& faction = *player.faction;
  if (player.jump > 0) {
    return land.by_jump(player.jump + (faction.jump_cost.priests > 0 ? more : 0), site);
  }
  const int shipping = std::min(player.shipping + more, faction.shipping.top + 1);
  return faction.walks_rivers() ? land.by_water(shipping, site) : land.by_ship(shipping, site);
}

void Estate::follow(const Game& game, const Player& player) {
  constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
  std::uint64_t key = 1 + player.shipping + 8 * player.jump + 64 * game.river_towns.size();
  for (const rules::Bridge& bridge : game.bridges) {
    key = key * odd + bridge.from * 256ULL + bridge.to;
  }
  if (game.final_tile == rules::FinalTile::sanctuary_distance) {
    player.buildings.for_each([&](Site site) {
      if (game.building[site] >= rules::Building::stronghold) key = key * odd + site;
    });
  }
  if (key == key_ && !(all.sites ^ player.buildings).any()) return;
  key_ = key;
  find_groups(game, player);
  find_networks(game, player);
}

void Estate::find_groups(const Game& game, const Player& player) {
  groups.clear();
  all = {.sites = player.buildings};
  for (Sites rest = player.buildings; rest.any();) {
    Group group;
    for (Sites front = rest.first(); front.any(); front = group.around & rest) {
      group.sites |= front;
      rest ^= front;
      front.for_each([&](Site site) {
        group.around |= game.adjacent(site);
        group.bridge_ends |= game.land->bridge_ends(site);
        for (int more = 0; more < 3; ++more) {
          group.reach[more] |= range_from(*game.land, player, more, site);
        }
      });
    }
    groups.push_back(group);
    all.around |= group.around;
    all.bridge_ends |= group.bridge_ends;
    for (int more = 0; more < 3; ++more) all.reach[more] |= group.reach[more];
  }
  if (player.faction->walks_rivers()) return;
  for (Sites& reach : all.reach) reach |= all.around;
}

void Estate::find_networks(const Game& game, const Player& player) {
  const int levels_left = player.jump > 0 ? 0 : player.faction->shipping.top - player.shipping;
  const int count = player.buildings.count();
  networks.clear();
  largest = {};
  tile_value = tile_promise = 0;
  for_each_network(groups, 0, [&](const Network& network) {
    networks.push_back(network);
    largest[0] = std::max(largest[0], network.sites.count());
    if (!game.final_tile) return;
    tile_value = std::max(tile_value, rules::final_tile_value(game, player, network.sites));
    if (game.final_tile != rules::FinalTile::sanctuary_distance) return;
    tile_promise = std::max(tile_promise, promise_of_distance(game, network.sites));
  });
  for (int more = 1; more < 3; ++more) {
    largest[more] = largest[more - 1];
    if (more > levels_left || largest[more] == count) continue;
    for_each_network(groups, more, [&](const Network& network) {
      largest[more] = std::max(largest[more], network.sites.count());
      if (!game.final_tile || more > 1) return;
      tile_promise = std::max(tile_promise, rules::final_tile_value(game, player, network.sites));
    });
  }
}

}  // namespace hexwright::terra::bots

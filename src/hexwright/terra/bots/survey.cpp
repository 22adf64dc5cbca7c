#include "hexwright/terra/bots/survey.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "hexwright/terra/rules/queries.hpp"

namespace hexwright::terra::bots {
namespace {

using rules::Building;
using rules::Land;

constexpr int most_buildings = 17;

/// Vacant hexes by the spades that they cost the player.
std::array<Sites, 4> priced(const Game& game, const Player& player) {
  std::array<Sites, 4> by_spades;
  for (const Terrain colour : colours) {
    by_spades[rules::spades_to_home(*player.faction, colour)] |= game.vacant[colour];
  }
  return by_spades;
}

/// What the player reaches from a site with so many more levels of shipping, or of carpet.
const Sites& range(const Land& land, const Player& player, int more, Site site) {
  const rules::FactionRules& faction = *player.faction;
  if (player.jump == 0) {
    return land.by_ship(std::min(player.shipping + more, faction.shipping.top + 1), site);
  }
  return land.by_jump(player.jump + (faction.jump_cost.priests > 0 ? more : 0), site);
}

/// Buildings that are joined by adjacency, with all that lies round them.
struct Group {
  Sites sites;
  Sites around;
  Sites bridge_ends;
  std::array<Sites, 3> reach;  ///< With 0, 1 and 2 more levels.
};

class Groups {
 public:
  Groups(const Game& game, const Player& player) {
    for (Sites rest = player.buildings; rest.any();) {
      Group& group = groups_[count_++].group = {};
      for (Sites front = rest.first(); front.any(); front = group.around & rest) {
        group.sites |= front;
        rest ^= front;
        front.for_each([&](Site site) {
          group.around |= game.adjacent(site);
          group.bridge_ends |= game.land->bridge_ends(site);
          for (int more = 0; more < 3; ++more) {
            group.reach[more] |= range(*game.land, player, more, site);
          }
        });
      }
    }
  }

  [[nodiscard]] int size() const { return count_; }
  const Group& operator[](int index) const { return groups_[index].group; }

  [[nodiscard]] int network(int more) const {
    int largest = 0;
    for (unsigned rest = (1U << count_) - 1; rest != 0;) {
      int size = 0;
      for (unsigned front = rest & (0 - rest); front != 0;) {
        const Group& group = (*this)[std::countr_zero(front)];
        rest &= ~front;
        front &= front - 1;
        size += group.sites.count();
        for (unsigned others = rest; others != 0; others &= others - 1) {
          const int other = std::countr_zero(others);
          if ((group.reach[more] & (*this)[other].sites).any()) front |= 1U << other;
        }
      }
      largest = std::max(largest, size);
    }
    return largest;
  }

 private:
  /// Clearing all the places, most of which stay unused, would take a third of a survey's time.
  union Place {
    Place() {}  // NOLINT(modernize-use-equals-default)
    Group group;
  };

  std::array<Place, most_buildings> groups_;
  int count_ = 0;
};

/// Levels that the player can still gain by advancing, up to `wanted`.
int levels_left(const Player& player, int wanted) {
  return player.jump > 0 ? 0 : std::min(wanted, player.faction->shipping.top - player.shipping);
}

class Surveyor {
 public:
  Surveyor(const Game& game, Seat seat, const Rivals& rivals, Survey& survey)
      : game_(game),
        player_(game.players[seat]),
        rivals_(rivals),
        survey_(survey),
        groups_(game, player_),
        priced_(priced(game, player_)),
        cheap_(priced_[0] | priced_[1]) {
    for (int index = 0; index < groups_.size(); ++index) {
      const Group& group = groups_[index];
      all_.around |= group.around;
      all_.bridge_ends |= group.bridge_ends;
      for (int more = 0; more < 3; ++more) all_.reach[more] |= group.reach[more] | group.around;
      if ((group.sites & player_.in_towns).any()) beside_towns_ |= group.around;
    }
  }

  void count_room() {
    const Sites& reach = all_.reach[rules::shipping_with_bonus(game_, player_) - player_.shipping];
    Sites further;
    (reach & cheap_).for_each([&](Site site) { further |= range(*game_.land, player_, 0, site); });
    for (int spades = 0; spades < 4; ++spades) {
      survey_.adjacent[spades] = (all_.around & priced_[spades]).count();
      survey_.distant[spades] = (reach & priced_[spades]).count() - survey_.adjacent[spades];
    }
    for (int spades = 0; spades < 2; ++spades) {
      const Sites& vacant = priced_[spades];
      survey_.one_level_on[spades] = ((all_.reach[1] - all_.reach[0]) & vacant).count();
      survey_.two_levels_on[spades] = ((all_.reach[2] - all_.reach[1]) & vacant).count();
      survey_.one_dwelling_on[spades] = ((further - reach) & vacant).count();
      survey_.contested[spades] = (reach & rivals_.wanted & vacant).count();
    }
    survey_.cheap_by_bridge = ((all_.bridge_ends - all_.around) & cheap_).count();
    survey_.cheap_beside_rivals = (reach & cheap_ & rivals_.beside).count();
    survey_.home_anywhere = priced_[0].count();
  }

  void count_neighbours() {
    (player_.buildings & rivals_.beside).for_each([&](Site site) {
      const Building kind = game_.building[site];
      survey_.dwellings_beside_rivals += kind == Building::dwelling ? 1 : 0;
      (game_.adjacent(site) & rivals_.buildings).for_each([&](Site theirs) {
        if (game_.building[theirs] > Building::temple) return;
        survey_.power_on_offer += game_.book->buildings[kind].power;
      });
    });
    survey_.rival_buildings_beside = (all_.around & rivals_.buildings).count();
    survey_.rival_sites_beside = (all_.around & rivals_.wanted).count();
  }

  void count_hamlets() {
    const rules::Shortfall needs = rules::town_shortfall(game_, player_, {});
    rules::ShortList<Seed, most_buildings> seeds;
    for (int index = 0; index < groups_.size(); ++index) {
      const Group& group = groups_[index];
      survey_.own_bridge_sites += ((group.bridge_ends & player_.buildings) - game_.bridged).count();
      if ((group.sites & player_.in_towns).any()) continue;
      const Seed seed{rules::town_shortfall(game_, player_, group.sites), index};
      for (const Seed& other : seeds) try_joining(seed, other, needs);
      seeds.push_back(seed);
    }
    survey_.own_bridge_sites /= 2;
    std::sort(seeds.begin(), seeds.end(), [](const Seed& a, const Seed& b) {
      return std::tuple(a.distance(), a.lack.power, a.group) <
             std::tuple(b.distance(), b.lack.power, b.group);
    });
    for (const Seed& seed : seeds) {
      if (survey_.hamlets.full()) break;
      const Sites around = groups_[seed.group].around - beside_towns_;
      survey_.hamlets.push_back({.power_short = std::max(seed.lack.power, 0),
                                 .buildings_short = std::max(seed.lack.buildings, 0),
                                 .spades_short = spades_to_grow(around, seed.lack.buildings),
                                 .cheap_room = (around & cheap_).count()});
    }
  }

  void count_networks() {
    survey_.groups = groups_.size();
    survey_.network = groups_.network(0);
    const bool whole = survey_.network == player_.buildings.count();
    survey_.next_network = whole ? survey_.network : groups_.network(levels_left(player_, 1));
    survey_.last_network = whole ? survey_.network : groups_.network(levels_left(player_, 2));
  }

 private:
  struct Seed {
    rules::Shortfall lack;
    int group = 0;

    [[nodiscard]] int distance() const {
      return std::max(lack.power, 0) + std::max(lack.buildings, 0);
    }
  };

  void try_joining(const Seed& one, const Seed& other, const rules::Shortfall& needs) {
    const Group& first = groups_[one.group];
    const Group& second = groups_[other.group];
    const int lack = std::max({one.lack.power + other.lack.power - needs.power,
                               one.lack.buildings + other.lack.buildings - needs.buildings, 0});
    bool crosses = player_.bridges_left > 0 && (first.bridge_ends & second.sites).any();
    if (player_.faction->river_towns) {
      first.sites.for_each([&](Site site) {
        crosses = crosses || (game_.land->by_ship(1, site) & second.sites).any();
      });
    }
    if (crosses) survey_.short_after_bridge = std::min(survey_.short_after_bridge, lack);
    const Sites between = first.around & second.around;
    for (int spades = 0; spades < 4; ++spades) {
      const int then = std::max(lack - 1, 0);
      if ((between & priced_[spades]).any() &&
          then + spades < survey_.short_after_dwelling + survey_.spades_to_join) {
        survey_.short_after_dwelling = then;
        survey_.spades_to_join = spades;
      }
    }
  }

  /// Takes the cheapest hex each time.
  [[nodiscard]] int spades_to_grow(Sites around, int buildings) const {
    constexpr int no_room = 4;
    Sites closed = beside_towns_;
    int total = 0;
    for (; buildings > 0; --buildings) {
      int spades = 0;
      while (spades < no_room && !(around & priced_[spades]).any()) ++spades;
      total += spades;
      if (spades == no_room) continue;
      const Site site = (around & priced_[spades]).lowest();
      closed |= Sites::only(site);
      around = (around | game_.land->neighbours(site)) - closed;
    }
    return total;
  }

  const Game& game_;
  const Player& player_;
  const Rivals& rivals_;
  Survey& survey_;
  Groups groups_;
  std::array<Sites, 4> priced_;
  Sites cheap_;
  Group all_;
  Sites beside_towns_;
};

}  // namespace

Rivals::Rivals(const Game& game, Seat seat) {
  int count = 0;
  for (Seat other = 0; other < game.seats(); ++other) {
    if (other == seat) continue;
    const Player& rival = game.players[other];
    const Groups groups(game, rival);
    const std::array<Sites, 4> by_spades = priced(game, rival);
    buildings |= rival.buildings;
    for (int index = 0; index < groups.size(); ++index) {
      beside |= groups[index].around;
      wanted |= (groups[index].around | groups[index].reach[0]) & (by_spades[0] | by_spades[1]);
    }
    if (game.round == 0 && rival.buildings.count() < rival.faction->first_dwellings) {
      wanted |= by_spades[0];
    }
    networks[count] = groups.network(0);
    next_networks[count++] = groups.network(levels_left(rival, 1));
  }
  std::sort(networks.begin(), networks.end(), std::greater<>());
  std::sort(next_networks.begin(), next_networks.end(), std::greater<>());
}

Survey::Survey(const Game& game, Seat seat, const Rivals& rivals) {
  Surveyor surveyor(game, seat, rivals, *this);
  surveyor.count_room();
  surveyor.count_neighbours();
  surveyor.count_hamlets();
  surveyor.count_networks();
}

}  // namespace hexwright::terra::bots

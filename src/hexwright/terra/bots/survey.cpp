#include "hexwright/terra/bots/survey.hpp"

#include <algorithm>
#include <tuple>

#include "hexwright/terra/rules/queries.hpp"

namespace hexwright::terra::bots {
namespace {

using rules::Building;

/// Vacant hexes by the spades that they cost the player.
std::array<Sites, 4> priced(const Game& game, const Player& player) {
  std::array<Sites, 4> by_spades;
  if (player.colour == Terrain::water) return by_spades;
  const rules::FactionRules& faction = *player.faction;
  if (player.home > Terrain::water) by_spades[0] = game.vacant[player.home];
  for (const Terrain colour : colours) {
    int spades = 0;
    if (faction.spade_use == rules::SpadeUse::spade) {
      spades = rules::spades_to_home(player, colour);
    } else if (faction.makes_volcanoes()) {
      spades = rules::is_rival_home(game, player, colour) ? 2 : 1;
    } else if (!player.unlocked.has(colour)) {
      spades = 2;
    }
    by_spades[spades] |= game.vacant[colour];
  }
  return by_spades;
}

/// The first two of those, which is all that is asked of rivals.
Sites cheap_for(const Game& game, const Player& player) {
  if (!is_colour(player.home) || player.faction->fixed_spades > 0) {
    const std::array<Sites, 4> by_spades = priced(game, player);
    return by_spades[0] | by_spades[1];
  }
  return game.vacant[player.home] | game.vacant[along_wheel(player.home, 1)] |
         game.vacant[along_wheel(player.home, -1)];
}

void rank_in(Rivals::Ranking& ranking, int value) {
  for (int& held : ranking) {
    const int larger = std::max(held, value);
    value = std::min(held, value);
    held = larger;
  }
}

class Surveyor {
 public:
  Surveyor(const Game& game, Seat seat, const Estate& estate, const Rivals& rivals, Survey& survey)
      : game_(game),
        player_(game.players[seat]),
        estate_(estate),
        rivals_(rivals),
        survey_(survey),
        all_(estate.all),
        priced_(priced(game, player_)),
        cheap_(priced_[0] | priced_[1]) {
    for (const Group& group : estate.groups) {
      if ((group.sites & player_.in_towns).any()) beside_towns_ |= group.around;
    }
    if (player_.faction->walks_rivers()) beside_towns_ |= all_.around - game.land->coast();
  }

  void count_room() {
    const Sites& reach = all_.reach[rules::shipping_with_bonus(game_, player_) - player_.shipping];
    Sites further;
    (reach & cheap_).for_each([&](Site site) {
      further |= range_from(*game_.land, player_, 0, site);
    });
    for (int spades = 0; spades < 4; ++spades) {
      survey_.adjacent[spades] = (all_.around & reach & priced_[spades]).count();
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
    if (game_.final_tile == rules::FinalTile::edge) {
      survey_.cheap_on_edge = (reach & cheap_ & game_.land->edge()).count();
    }
    if (player_.faction->home != Terrain::water) return;
    for (const Terrain colour : colours) {
      if (!player_.faction->walks_rivers() && rules::is_rival_home(game_, player_, colour)) {
        continue;
      }
      const int hexes = ((reach & game_.vacant[colour]) - priced_[0]).count();
      survey_.best_other_home = std::max(survey_.best_other_home, hexes);
    }
  }

  void count_neighbours() {
    (player_.buildings & rivals_.beside).for_each([&](Site site) {
      const Building kind = game_.building[site];
      survey_.dwellings_beside_rivals += kind == Building::dwelling ? 1 : 0;
      (game_.adjacent(site) & rivals_.buildings).for_each([&](Site theirs) {
        if (game_.building[theirs] > Building::temple) return;
        Seat owner = 0;
        while (!game_.players[owner].buildings.has(theirs)) ++owner;
        survey_.power_on_offer[owner] += player_.faction->power[kind];
      });
    });
    survey_.rival_buildings_beside = (all_.around & rivals_.buildings).count();
    survey_.rival_sites_beside = (all_.around & rivals_.wanted).count();
  }

  void count_hamlets() {
    const rules::Shortfall needs = rules::town_shortfall(game_, player_, {});
    rules::ShortList<Seed, Estate::most_buildings> seeds;
    for (int index = 0; index < estate_.groups.size(); ++index) {
      const Group& group = estate_.groups[index];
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
      const Sites around = estate_.groups[seed.group].around - beside_towns_;
      Hamlet hamlet{.power_short = std::max(seed.lack.power, 0),
                    .buildings_short = std::max(seed.lack.buildings, 0),
                    .spades_short = spades_to_grow(around, seed.lack.buildings),
                    .cheap_room = (around & cheap_).count()};
      estate_.groups[seed.group].sites.for_each([&](Site site) {
        hamlet.dwellings += game_.building[site] == Building::dwelling ? 1 : 0;
        hamlet.trading_posts += game_.building[site] == Building::trading_post ? 1 : 0;
      });
      survey_.hamlets.push_back(hamlet);
    }
  }

  void count_networks() {
    const Sites vacant = cheap_ | priced_[2] | priced_[3];
    const auto& networks = estate_.networks;
    for (int first = 0; first < networks.size(); ++first) {
      for (int second = 0; second < first; ++second) {
        const Sites between = networks[first].reach & networks[second].reach & vacant;
        if (!between.any()) continue;
        const int gain =
            (networks[first].sites | networks[second].sites).count() - estate_.largest[0];
        auto& [cheaply, at_all] = survey_.network_by_dwelling;
        at_all = std::max(at_all, gain);
        if ((between & cheap_).any()) cheaply = std::max(cheaply, gain);
      }
    }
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
    const Group& first = estate_.groups[one.group];
    const Group& second = estate_.groups[other.group];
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
  const Estate& estate_;
  const Rivals& rivals_;
  Survey& survey_;
  const Group& all_;
  std::array<Sites, 4> priced_;
  Sites cheap_;
  Sites beside_towns_;  ///< And whatever else no hamlet can grow on.
};

}  // namespace

Rivals::Rivals(const Game& game, Seat seat, const Estates& estates) {
  for (Seat other = 0; other < game.seats(); ++other) {
    if (other == seat) continue;
    const Player& rival = game.players[other];
    const Estate& estate = estates[other];
    const int count = rival.buildings.count();
    buildings |= rival.buildings;
    beside |= estate.all.around;
    wanted |= estate.all.reach[0] & cheap_for(game, rival);
    if (game.round == 0 && count < rival.faction->first_dwellings) {
      wanted |= game.vacant[rival.colour];
    }
    rank_in(networks, estate.largest[0]);
    rank_in(next_networks, estate.largest[1]);
    rank_in(building_counts, count);
    rank_in(tile_values, estate.tile_value);
  }
}

Survey::Survey(const Game& game, Seat seat, const Estate& estate, const Rivals& rivals) {
  Surveyor surveyor(game, seat, estate, rivals, *this);
  surveyor.count_room();
  surveyor.count_neighbours();
  surveyor.count_hamlets();
  surveyor.count_networks();
}

}  // namespace hexwright::terra::bots

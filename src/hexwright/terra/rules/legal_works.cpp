// The moves that transform hexes and build dwellings.
#include <algorithm>
#include <optional>

#include "hexwright/terra/rules/move_list.hpp"

namespace hexwright::terra::rules::listing {
namespace {

/// Hexes of a rival's home colour that the rival could build on now.
Sites rivals_homes_in_reach(const Game& game, const Player& player) {
  Sites sites;
  for (const Player& rival : game.players) {
    if (&rival == &player || rival.dropped || !is_colour(rival.home)) continue;
    sites |= game.vacant[rival.home] & reach_of(game, rival, rival.shipping);
  }
  return sites;
}

class WorksLister {
 public:
  WorksLister(const MoveList& list, EnumSet<Space> open)
      : list_(list),
        game_(list.game),
        player_(list.player),
        faction_(list.faction),
        open_(open),
        land_(open_land(game_)),
        homes_(vacant_homes(game_, player_)),
        near_(reach_of(game_, player_, shipping_with_bonus(game_, player_))),
        reach_(near_),
        dwelling_(faction_.cost[Building::dwelling]),
        builds_(list.has_in_supply(Building::dwelling)) {
    if (player_.jump == 0) return;
    player_.buildings.for_each(
        [&](Site site) { reach_ |= game_.land->by_jump(player_.jump, site); });
  }

  void list() {
    // In a double turn, the site takes a bare transform and a bare build for one action.
    if (builds_ && !game_.turn.transforming) {
      (reach_ & homes_).for_each([&](Site site) {
        list_.add_paid(fare(site) + dwelling_, {Action::build(site)});
      });
    }
    if (faction_.walks_rivers()) return list_unlocked_dwellings();
    if (faction_.makes_volcanoes()) return list_volcanoes();
    list_digs(std::nullopt);
    open_.for_each([&](Space space) {
      if (game_.book->spaces[space].gift.spades > 0) list_digs(space);
    });
    if (open_.has(Space::sandstorm)) list_sandstorms();
    if (open_.has(Space::witches_ride) && builds_) {
      homes_.for_each(
          [&](Site site) { list_.add({Action::use(Space::witches_ride), Action::build(site)}); });
    }
  }

 private:
  using Actions = ShortList<Action, 6>;

  [[nodiscard]] Goods fare(Site site) const {
    return near_.has(site) ? Goods{} : jump_cost(player_);
  }
  [[nodiscard]] bool may_leave_bare() const { return list_.every || game_.turn.actions_left == 1; }

  const Sites& coveted() {
    if (!coveted_) coveted_ = rivals_homes_in_reach(game_, player_);
    return coveted_.value();
  }

  /// False if the dwelling cannot be had.
  // NOLINTNEXTLINE(modernize-use-nodiscard): as for `add_paid`.
  bool add_with_dwelling(const Goods& price, Actions actions, Site site, int tokens = 0) const {
    actions.push_back(Action::build(site));
    return builds_ && list_.add_paid(price + dwelling_, actions, tokens);
  }

  /// A priest that is bought with power unlocks the hex's colour in the same turn.
  void list_unlocked_dwellings() const {
    if (player_.bowls.spendable() < power_per_priest) return;
    ((reach_ & land_) - homes_).for_each([&](Site site) {
      const Terrain colour = game_.terrain[site];
      Actions actions;
      actions.push_back(Action::convert(power_per_priest, Resource::power, 1, Resource::priests));
      actions.push_back(Action::unlock(colour));
      const int coins = price_for(game_, player_, faction_.unlock_price, colour);
      add_with_dwelling({.coins = coins, .power = power_per_priest}, actions, site);
    });
  }

  void list_volcanoes() {
    const bool by_steps = faction_.spade_use == SpadeUse::cult_step;
    const int highest = *std::max_element(player_.cults.begin(), player_.cults.end());
    (reach_ & land_).for_each([&](Site site) {
      const int price = price_for(game_, player_, faction_.volcano_price, game_.terrain[site]);
      if (by_steps && highest < price) return;
      Actions actions;
      actions.push_back(Action::dig(1));
      actions.push_back(Action::transform(site, Terrain::volcano));
      const int tokens = by_steps ? 0 : price;
      add_with_dwelling({}, actions, site, tokens);
      if (list_.every || coveted().has(site)) list_.add_paid({}, actions, tokens);
    });
  }

  void list_sandstorms() const {
    Sites beside;
    player_.buildings.for_each([&](Site site) { beside |= game_.land->neighbours(site); });
    ((beside & land_) - homes_).for_each([&](Site site) {
      Actions actions;
      actions.push_back(Action::use(Space::sandstorm));
      actions.push_back(Action::transform(site, player_.home));
      if (!add_with_dwelling({}, actions, site) || list_.every) list_.add(actions);
    });
  }

  /// Turning one hex to one terrain, with the spades of a space and any more that it takes.
  struct Dig {
    Goods price;
    Actions actions;
  };

  [[nodiscard]] int free_spades(std::optional<Space> space) const {
    return space ? game_.book->spaces[*space].gift.spades : 0;
  }

  [[nodiscard]] Dig dig(Site site, Terrain to, int spades, std::optional<Space> space) const {
    const int bought = std::max(spades - free_spades(space), 0);
    Dig dig{fare(site) + faction_.spade_cost[player_.digging] * bought};
    if (space) {
      dig.price += space_cost(game_, player_, *space);
      dig.actions.push_back(Action::use(*space));
    }
    if (bought > 0) dig.actions.push_back(Action::dig(bought));
    dig.actions.push_back(Action::transform(site, to));
    return dig;
  }

  void list_digs(std::optional<Space> space) {
    if (space && list_.every) {
      list_.add_paid(space_cost(game_, player_, *space), {Action::use(*space)});
    }
    (reach_ & land_).for_each([&](Site site) {
      if (list_.every) {
        list_every_dig(site, space);
      } else if (!homes_.has(site)) {
        list_sensible_digs(site, space);
      }
    });
  }

  void list_every_dig(Site site, std::optional<Space> space) const {
    const Terrain from = game_.terrain[site];
    const auto add = [&](Terrain to, int spades) {
      const Dig works = dig(site, to, spades, space);
      if (to == player_.home && spades >= free_spades(space)) {
        add_with_dwelling(works.price, works.actions, site);
      }
      list_.add_paid(works.price, works.actions);
    };
    if (from != player_.home) add(player_.home, spades_to_home(player_, from));
    if (faction_.fixed_spades > 0) return;
    for (const Terrain to : colours) {
      if (to == from) continue;
      if (to != player_.home) {
        add(to, spades_between(player_, from, to));
      } else {
        add(to, colour_count - wheel_distance(from, to));
      }
    }
  }

  void list_sensible_digs(Site site, std::optional<Space> space) {
    const Terrain from = game_.terrain[site];
    const int spades = spades_to_home(player_, from);
    const int free = free_spades(space);
    const Dig home = dig(site, player_.home, spades, space);
    if (free > spades) return list_split_digs(site, home);
    const bool is_built = add_with_dwelling(home.price, home.actions, site);
    if (!may_leave_bare()) return;
    if (free >= std::max(faction_.fixed_spades, 1)) {
      if (is_built && (free == spades || !coveted().has(site))) return;
      const Dig part = dig(site, towards_home(player_, from, free), free, space);
      list_.add_paid(part.price, part.actions);
    } else if (!space && !is_built) {
      const int vp = faction_.per_spade.vp + faction_.per_bought_spade.vp +
                     game_.tile_of(game_.round).spade_vp + (near_.has(site) ? 0 : faction_.jump_vp);
      if (vp > 0) list_.add_paid(home.price, home.actions);
    }
  }

  /// The spare spade brings a second hex home or spoils one, if it can.
  void list_split_digs(Site site, const Dig& first) {
    const auto add = [&](const Action& spare) {
      Actions actions = first.actions;
      actions.push_back(spare);
      if (!add_with_dwelling(first.price, actions, site) && may_leave_bare()) {
        list_.add_paid(first.price, actions);
      }
    };
    const Sites others = (near_ & land_) - homes_ - Sites::only(site);
    Sites cheap;
    for (const Terrain colour : colours) {
      if (spades_to_home(player_, colour) == 1) cheap |= game_.vacant[colour] & others;
    }
    (cheap.any() ? cheap | (others & coveted()) : others).for_each([&](Site second) {
      add(Action::transform(second, towards_home(player_, game_.terrain[second], 1)));
    });
    if (!others.any()) add(Action::waive(Right::spade, 1));
  }

  const MoveList& list_;
  const Game& game_;
  const Player& player_;
  const FactionRules& faction_;
  EnumSet<Space> open_;
  Sites land_;
  Sites homes_;
  Sites near_;   ///< In reach without a jump.
  Sites reach_;  ///< With one.
  Goods dwelling_;
  bool builds_;
  std::optional<Sites> coveted_;
};

/// Whether the referee allows it, and the action could still be finished afterwards.
bool is_sound_transform(const MoveList& list, const Action& action) {
  Game next = list.game;
  if (failed(apply(next, list.seat, action))) return false;
  const Player& player = next.players[list.seat];
  return (next.turn.transformed - next.vacant[player.home]).count() <= 1 &&
         (!next.turn.bought_spades || player.spades == 0);
}

}  // namespace

void list_works(const MoveList& list, EnumSet<Space> open) { WorksLister(list, open).list(); }

void list_transforms(const MoveList& list) {
  const Game& game = list.game;
  const Player& player = list.player;
  const bool is_reward = game.phase == Phase::income;
  Sites reach =
      reach_of(game, player, is_reward ? player.shipping : shipping_with_bonus(game, player));
  player.buildings.for_each([&](Site site) { reach |= game.land->by_jump(player.jump, site); });
  const bool any_colour = list.every || game.turn.bought_spades;
  // The site would count a second transform of one hex as another hex.
  if (!game.turn.bought_spades) reach = reach - game.turn.transformed;
  (reach & open_land(game)).for_each([&](Site site) {
    const auto offer = [&](Terrain to) {
      const Action action = Action::transform(site, to);
      if (is_sound_transform(list, action)) list.add({action});
    };
    if (is_reward && !any_colour && list.faction.fixed_spades == 0) {
      return offer(towards_home(player, game.terrain[site], 1));
    }
    offer(player.home);
    for (const Terrain to : colours) {
      if (any_colour && to != player.home) offer(to);
    }
  });
  const bool may_waive = player.spades > 0 && !game.turn.bought_spades;
  if (may_waive && (list.every || is_reward || list.moves.empty())) {
    list.add({Action::waive(Right::spade, player.spades)});
  }
}

void list_dwellings_after(const MoveList& list) {
  if (!list.has_in_supply(Building::dwelling)) return;
  (list.game.turn.transformed & list.game.vacant[list.player.home]).for_each([&](Site site) {
    list.add_paid(list.faction.cost[Building::dwelling], {Action::build(site)});
  });
}

}  // namespace hexwright::terra::rules::listing

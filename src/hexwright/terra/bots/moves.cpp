#include "hexwright/terra/bots/moves.hpp"

#include <algorithm>
#include <optional>

#include "hexwright/core/check.hpp"
#include "hexwright/terra/bots/move_expander.hpp"
#include "hexwright/terra/rules/queries.hpp"
#include "hexwright/terra/rules/referee.hpp"

namespace hexwright::terra::bots {
namespace {

using namespace rules;

class MoveFinder {
 public:
  MoveFinder(const Game& game, Seat seat, const Judge& judge, std::vector<Candidate>& found)
      : game_(game),
        seat_(seat),
        player_(game.players[seat]),
        faction_(*player_.faction),
        found_(found),
        expander_(judge, found) {
    for (const Sites& sites : game.vacant) vacant_ |= sites;
  }

  void find() {
    if (game_.phase == Phase::first_dwellings) {
      game_.vacant[faction_.home].for_each([&](Site site) { add({Action::build(site)}); });
    } else if (game_.phase == Phase::first_bonuses) {
      game_.free_bonuses.for_each([&](Bonus tile) { add({Action::pass(tile)}); });
    } else if (!game_.turn.started && !game_.offers.empty()) {
      find_answers(game_.offers[0]);
    } else if (player_.single_steps > 0) {
      for (const Track track : all_tracks) add({Action::step_up(track, 1)});
    } else if (game_.phase == Phase::income) {
      find_reward_spades();
    } else {
      find_dwellings();
      find_upgrades();
      find_advances();
      find_spaces();
      find_sales_after_best();
      find_passes();
    }
  }

 private:
  using Actions = std::initializer_list<Action>;

  [[nodiscard]] Attempt begin() const { return {game_, {}, seat_}; }

  void add(Actions actions) {
    Attempt attempt = begin();
    for (const Action& action : actions) attempt.play(action);
    expander_.expand(attempt);
  }

  /// Adds the move once for each way to pay. False if there is none.
  template <class Play>
  bool add_paid(const Goods& price, const Play& play) {
    const auto ways = ways_to_pay(player_, price);
    for (const Payment& payment : ways) {
      Attempt attempt = begin();
      attempt.play(payment);
      play(attempt);
      expander_.expand(attempt);
    }
    return !ways.empty();
  }

  void add_paid(const Goods& price, Actions actions) {
    add_paid(price, [&](Attempt& attempt) {
      for (const Action& action : actions) attempt.play(action);
    });
  }

  [[nodiscard]] bool has_in_supply(Building kind) const {
    return player_.built[kind] < game_.book->buildings[kind].supply;
  }
  [[nodiscard]] int spades_for(Site site) const {
    return spades_to_home(faction_, game_.terrain[site]);
  }
  [[nodiscard]] const SpaceRules& terms(Space space) const { return game_.book->spaces[space]; }
  [[nodiscard]] bool can_use(Space space) const {
    return terms(space).cost.power <= player_.bowls.spendable() && is_open(game_, player_, space);
  }
  [[nodiscard]] Action dig_towards_home(Site site, int spades) const {
    if (spades >= spades_for(site)) return Action::transform(site, faction_.home);
    return Action::transform(site, towards_home(game_.terrain[site], faction_.home, spades));
  }

  void find_answers(const Offer& offer) {
    const int gain = leech_gain(player_, offer.power);
    if (gain > 1) {
      add({Action::answer(true, offer.power, offer.from)});
      add({Action::answer(false, offer.power, offer.from)});
    } else {
      found_.push_back({Move::of(Action::answer(gain == 1, offer.power, offer.from))});
    }
  }

  void find_reward_spades() {
    const Sites reach =
        can_use_spades(player_) ? reach_of(game_, player_, player_.shipping) : Sites{};
    ((reach & vacant_) - game_.vacant[faction_.home]).for_each([&](Site site) {
      add({dig_towards_home(site, std::max(faction_.fixed_spades, 1))});
    });
    add({Action::waive(Right::spade, player_.spades)});
  }

  /// One way to bring a hex home.
  struct Works {
    Site site = no_site;
    std::optional<Space> space;
    Site second = no_site;  ///< Where a spare spade goes.
  };

  void find_dwellings() {
    near_ = reach_of(game_, player_, shipping_with_bonus(game_, player_)) & vacant_;
    Sites reach = near_;
    if (player_.jump > 0) {
      player_.buildings.for_each(
          [&](Site site) { reach |= game_.land->by_jump(player_.jump, site); });
    }
    ShortList<Space, 4> spaces;
    for (const Space space :
         {Space::bonus_spade, Space::giants_spades, Space::spade, Space::two_spades}) {
      if (can_use(space)) spaces.push_back(space);
    }
    (reach & vacant_).for_each([&](Site site) {
      add_works({site});
      if (spades_for(site) == 0) return;
      for (const Space space : spaces) {
        if (terms(space).gift.spades > spades_for(site)) {
          find_second_hexes(site, space);
        } else {
          add_works({site, space});
        }
      }
    });
  }

  /// The spare spade goes to a hex that it brings home, if there is one.
  void find_second_hexes(Site site, Space space) {
    const Sites others = near_ - Sites::only(site) - game_.vacant[faction_.home];
    const Sites cheap = others & (game_.vacant[along_wheel(faction_.home, 1)] |
                                  game_.vacant[along_wheel(faction_.home, -1)]);
    (cheap.any() ? cheap : others).for_each([&](Site second) { add_works({site, space, second}); });
    if (!others.any()) add_works({site, space});
  }

  void add_works(const Works& works) {
    const int free = works.space ? terms(*works.space).gift.spades : 0;
    const int bought = std::max(spades_for(works.site) - free, 0);
    Goods fare = works.space ? terms(*works.space).cost : Goods{};
    if (!near_.has(works.site)) fare += jump_cost(player_);
    const Goods price = fare + faction_.spade_cost[player_.digging] * bought;
    const auto dig = [&](Attempt& attempt, int spades) {
      if (works.space) attempt.play(Action::use(*works.space));
      if (spades > 0) attempt.play(Action::dig(spades));
      if (free + spades > 0) attempt.play(dig_towards_home(works.site, free + spades));
      if (works.second != no_site) attempt.play(dig_towards_home(works.second, 1));
      if (attempt.player().spades > 0) attempt.play(Action::waive(Right::spade, 1));
    };
    const auto dig_and_build = [&](Attempt& attempt) {
      dig(attempt, bought);
      attempt.play(Action::build(works.site));
    };
    if (has_in_supply(Building::dwelling) &&
        add_paid(price + faction_.cost[Building::dwelling], dig_and_build)) {
      return;
    }
    // The site would take a bare transform and what follows it in a double turn for one action.
    if (game_.turn.actions_left > 1 || spades_for(works.site) == 0) return;
    if (free >= std::max(faction_.fixed_spades, 1)) {
      add_paid(fare, [&](Attempt& attempt) { dig(attempt, 0); });
    }
    const int vp = faction_.per_spade.vp + faction_.per_bought_spade.vp +
                   game_.tile_of(game_.round).spade_vp +
                   (near_.has(works.site) ? 0 : faction_.jump_vp);
    if (bought > 0 && vp > 0 && !works.space) {
      add_paid(price, [&](Attempt& attempt) { dig(attempt, bought); });
    }
  }

  void find_upgrades() {
    const bool is_free = can_use(Space::free_trading_post);
    for (const Building kind : all_buildings) {
      const Building from = game_.book->buildings[kind].from;
      if (from == Building::none || !has_in_supply(kind) || player_.built[from] == 0) continue;
      player_.buildings.for_each([&](Site site) {
        if (game_.building[site] != from) return;
        const Action upgrade = Action::upgrade(site, kind);
        if (is_free && kind == Building::trading_post) {
          add({Action::use(Space::free_trading_post), upgrade});
          return;
        }
        add_paid(upgrade_cost(game_, seat_, site, kind), [&](Attempt& attempt) {
          if (kind == Building::stronghold) attempt.make_room(faction_.stronghold.once.goods.power);
          attempt.play(upgrade);
        });
      });
    }
  }

  void find_advances() {
    if (player_.shipping < faction_.shipping.top) {
      add_paid(faction_.shipping.cost, {Action(Verb::advance_shipping)});
    }
    if (player_.digging < faction_.digging.top) {
      add_paid(faction_.digging.cost, {Action(Verb::advance_digging)});
    }
    for (const Track track : all_tracks) {
      if (player_.cults[track] == cult_top) continue;
      PerTrack<int> steps;
      steps[track] = best_priest_steps(game_, track);
      add_paid({.priests = 1}, [&](Attempt& attempt) {
        attempt.make_room(steps);
        attempt.play(Action::send_priest(track));
      });
    }
  }

  void find_spaces() {
    for (const Space space : {Space::priest, Space::workers, Space::coins, Space::auren_steps,
                              Space::double_turn, Space::bonus_step, Space::favour_step}) {
      if (can_use(space)) add_paid(terms(space).cost, {Action::use(space)});
    }
    for (const Space space : {Space::bridge, Space::engineers_bridge}) {
      if (player_.bridges_left > 0 && can_use(space)) find_bridges(space);
    }
    if (can_use(Space::witches_ride) && has_in_supply(Building::dwelling)) {
      game_.vacant[faction_.home].for_each(
          [&](Site site) { add({Action::use(Space::witches_ride), Action::build(site)}); });
    }
    if (can_use(Space::sandstorm)) find_sandstorms();
  }

  void find_bridges(Space space) {
    player_.buildings.for_each([&](Site from) {
      const Sites ends = game_.land->bridge_ends(from) - game_.adjacent(from);
      ends.for_each([&](Site to) {
        if (!vacant_.has(to) && (!player_.buildings.has(to) || to < from)) return;
        add_paid(terms(space).cost, {Action::use(space), Action::bridge(from, to)});
      });
    });
  }

  void find_sandstorms() {
    Sites beside;
    player_.buildings.for_each([&](Site site) { beside |= game_.land->neighbours(site); });
    const Goods& price = faction_.cost[Building::dwelling];
    const bool builds = has_in_supply(Building::dwelling) && !ways_to_pay(player_, price).empty();
    ((beside & vacant_) - game_.vacant[faction_.home]).for_each([&](Site site) {
      add_paid(builds ? price : Goods{}, [&](Attempt& attempt) {
        attempt.play(Action::use(Space::sandstorm));
        attempt.play(Action::transform(site, faction_.home));
        if (builds) attempt.play(Action::build(site));
      });
    });
  }

  /// Full bowls can take no offer, so it may pay to sell a little power at the end of a turn.
  void find_sales_after_best() {
    constexpr int ample_room = 3;
    if (found_.empty() || player_.bowls.third == 0) return;
    Attempt attempt = begin();
    for (const Action& action : best_of(found_).move) {
      if (action.verb() != Verb::end_turn) attempt.play(action);
    }
    while (attempt.player().bowls.third > 0 && attempt.player().bowls.room() < ample_room) {
      attempt.play(Action::convert(1, Resource::power, 1, Resource::coins));
      Attempt sold = attempt;
      expander_.expand(sold);
    }
  }

  void find_passes() {
    if (game_.round == last_round) {
      add({Action::pass(Bonus::none)});
      return;
    }
    const ScoringRules& tile = game_.tile_of(game_.round);
    const int coming = lasting_income(game_, player_).power +
                       tile.reward.goods.power * reward_count(tile, player_);
    game_.free_bonuses.for_each([&](Bonus bonus) {
      const int power = coming + game_.book->bonuses[bonus].income.power;
      const auto pass_after = [&](int spent, Resource bought) {
        Attempt attempt = begin();
        if (spent > 0) attempt.play(Action::convert(spent, Resource::power, 1, bought));
        attempt.make_room(power);
        attempt.play(Action::pass(bonus));
        expander_.expand(attempt);
      };
      pass_after(0, Resource::coins);
      // Power that the income would waste is better spent now.
      const int spare = std::min(power - player_.bowls.room(), player_.bowls.third);
      if (spare >= 3) pass_after(3, Resource::workers);
      if (spare >= 5 && player_.priests + player_.priests_placed < max_priests) {
        pass_after(5, Resource::priests);
      }
    });
  }

  const Game& game_;
  Seat seat_;
  const Player& player_;
  const FactionRules& faction_;
  std::vector<Candidate>& found_;
  MoveExpander expander_;
  Sites vacant_;
  Sites near_;  ///< Vacant, and in reach without a jump.
};

}  // namespace

void find_moves(const Game& game, Seat seat, const Judge& judge, std::vector<Candidate>& found) {
  found.clear();
  MoveFinder(game, seat, judge, found).find();
  HEXWRIGHT_CHECK(!found.empty());
}

const Candidate& best_of(const std::vector<Candidate>& candidates) {
  return *std::max_element(candidates.begin(), candidates.end(),
                           [](const auto& a, const auto& b) { return a.value < b.value; });
}

void make_move(Game& game, Seat seat, const Move& move) {
  for (const Action& action : move) {
    if (failed(apply(game, seat, action))) check_failed("the move is legal", __FILE__, __LINE__);
  }
}

}  // namespace hexwright::terra::bots

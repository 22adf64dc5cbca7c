#include "hexwright/terra/bots/feature_encoder.hpp"

#include <algorithm>

#include "hexwright/terra/rules/queries.hpp"

namespace hexwright::terra::bots {
namespace {

using namespace rules;
using F = Feature;

constexpr int one_if(bool condition) { return condition ? 1 : 0; }

/// A player who has passed, or has yet to begin, is seen as at the start of the next round.
bool is_waiting(const Game& game, const Player& player) { return player.passed || game.round == 0; }

/// From 1: a kind of building, a spade or a town.
int event_of(const ScoringRules& tile) {
  if (tile.spade_vp > 0) return 5;
  if (tile.town_vp > 0) return 6;
  int kind = 0;
  while (tile.build_vp.values[kind] == 0) ++kind;
  return kind + 1;
}

struct Purse {
  Goods goods;
  Bowls bowls;
  int spades = 0;
};

Purse purse_of(const Game& game, const Player& player, const Goods& income) {
  Purse purse{{player.coins, player.workers, player.priests}, player.bowls, player.spades};
  if (!is_waiting(game, player)) return purse;
  purse.goods += income;
  if (player.bonus != Bonus::none) purse.goods += game.book->bonuses[player.bonus].income;
  if (player.reward_due) {
    const ScoringRules& tile = game.tile_of(game.round);
    const int times = reward_count(tile, player);
    purse.goods += tile.reward.goods * times;
    purse.spades += tile.reward.spades * times;
  }
  purse.goods.priests = std::min(purse.goods.priests, max_priests - player.priests_placed);
  purse.bowls.gain(purse.goods.power);
  return purse;
}

void describe_purse(const Game& game, const Player& player, const Purse& purse, Inputs& inputs) {
  const FactionRules& faction = *player.faction;
  inputs.set<F::coins>(purse.goods.coins);
  inputs.set<F::workers>(purse.goods.workers);
  inputs.set<F::priests>(purse.goods.priests);
  inputs.set<F::ready_power>(purse.bowls.third);
  inputs.set<F::spendable_power>(purse.bowls.spendable());
  inputs.set<F::first_bowl>(purse.bowls.first);
  inputs.set<F::tokens_burnt>(faction.bowls.tokens() - purse.bowls.tokens());
  inputs.set<F::spades>(purse.spades);
  const int coins = purse.goods.coins + purse.bowls.third;
  for (const Building kind : all_buildings) {
    const BuildingRules& building = game.book->buildings[kind];
    int most = std::min(building.supply - player.built[kind], 3);
    if (building.from != Building::none) most = std::min(most, player.built[building.from]);
    const Goods& cost = faction.cost[kind];
    int count = 0;
    for (int many = 1; many <= 3; ++many) {
      count +=
          one_if(many * cost.coins <= coins) & one_if(many * cost.workers <= purse.goods.workers);
    }
    inputs.set<F::affordable>(std::min(count, most), index_of(kind));
  }
  inputs.set<F::affordable_shipping>(one_if(player.shipping < faction.shipping.top &&
                                            purse.goods.priests > 0 &&
                                            coins >= faction.shipping.cost.coins));
}

void describe_spaces(const Game& game, const Player& player, int power, Inputs& inputs) {
  const bool waiting = is_waiting(game, player);
  int in_range = 0;
  for (const Space space : power_spaces) {
    const int open = one_if(waiting || !game.used.has(space));
    inputs.set<F::power_space_open>(open, index_of(space));
    in_range += open & one_if(power >= game.book->spaces[space].cost.power);
  }
  inputs.set<F::power_spaces_in_range>(in_range);
  const auto unused = [&](const std::optional<Space>& space) {
    return space && (waiting || !player.used.has(*space));
  };
  int steps = 0;
  if (player.bonus != Bonus::none && unused(game.book->bonuses[player.bonus].space)) {
    const bool digs = game.book->bonuses[player.bonus].space == Space::bonus_spade;
    inputs.set<F::spade_space>(one_if(digs));
    steps += one_if(!digs);
  }
  player.favours.for_each(
      [&](Favour tile) { steps += one_if(unused(game.book->favours[tile].space)); });
  inputs.set<F::step_spaces>(steps);
  if (player.has_stronghold() && unused(player.faction->stronghold.space)) {
    inputs.set<F::stronghold_space>(index_of(player.faction->id) + 1);
  }
}

void describe_holdings(const Game& game, const Player& player, const Goods& income,
                       Inputs& inputs) {
  inputs.set<F::coin_income>(income.coins);
  inputs.set<F::worker_income>(income.workers);
  inputs.set<F::priest_income>(income.priests);
  inputs.set<F::power_income>(income.power);
  for (const Building kind : all_buildings) {
    inputs.set<F::built>(player.built[kind], index_of(kind));
  }
  inputs.set<F::digging>(player.digging);
  inputs.set<F::keys>(player.keys);
  inputs.set<F::towns>(player.towns);
  inputs.set<F::priests_placed>(player.priests_placed);
  // The first four favours give only their steps.
  for (int lasting = 0; lasting < 8; ++lasting) {
    const Favour tile = all_favours[lasting + 4];
    inputs.set<F::favour>(player.favours.has(tile) ? 2 : one_if(game.favours_left[tile] == 0),
                          lasting);
  }
}

template <Feature Which>
void describe_reward(const Goods& goods, int spades, Inputs& inputs) {
  inputs.set<Which>(goods.coins, 0);
  inputs.set<Which>(goods.workers, 1);
  inputs.set<Which>(goods.priests, 2);
  inputs.set<Which>(goods.power, 3);
  inputs.set<Which>(spades, 4);
}

void describe_rounds(const Game& game, const Player& player, int round, Inputs& inputs) {
  std::array<int, 7> to_come{};
  Goods later;
  int later_spades = 0;
  for (int each = round; each <= last_round; ++each) {
    const ScoringRules& tile = game.tile_of(each);
    const int event = event_of(tile);
    if (each - round < 3) inputs.set<F::event>(event, each - round);
    if (each > round) ++to_come[event];
    if (each == last_round) {
      inputs.set<F::event>(event, 3);
      break;
    }
    const int times = reward_count(tile, player);
    if (each - round < 2) {
      const int spare = tile.track ? player.cults[*tile.track] - times * tile.per : 0;
      inputs.set<F::reward_progress>(1 + 4 * index_of(game.scoring[each - 1]) + spare,
                                     each - round);
    }
    if (each == round) {
      describe_reward<F::reward_now>(tile.reward.goods * times, tile.reward.spades * times, inputs);
    } else {
      later += tile.reward.goods * times;
      later_spades += tile.reward.spades * times;
    }
  }
  describe_reward<F::reward_later>(later, later_spades, inputs);
  for (int event = 1; event <= 6; ++event) inputs.set<F::events_to_come>(to_come[event], event - 1);

  const auto sources = [&](Building kind) {
    int count = one_if(game.tile_of(round).build_vp[kind] > 0);
    player.favours.for_each(
        [&](Favour tile) { count += one_if(game.book->favours[tile].build_vp[kind] > 0); });
    return count;
  };
  inputs.set<F::dwelling_vp>(sources(Building::dwelling));
  inputs.set<F::trading_post_vp>(sources(Building::trading_post));
}

void describe_turn(const Game& game, Seat seat, Inputs& inputs) {
  int playing = 0;
  for (const Player& each : game.players) playing += one_if(!each.passed);
  const bool passed = game.players[seat].passed;
  inputs.set<F::rivals_playing>(playing - one_if(!passed));
  int place = seat;
  if (game.round > 0 && passed) {
    place = static_cast<int>(std::find(game.passes.begin(), game.passes.end(), seat) -
                             game.passes.begin());
  } else if (game.round > 0) {
    const auto place_of = [&](Seat each) {
      return static_cast<int>(std::find(game.order.begin(), game.order.end(), each) -
                              game.order.begin());
    };
    place = place_of(seat) - place_of(game.current);
    if (place < 0) place += game.seats();
  }
  inputs.set<F::place_in_order>(place + 1);
  if (game.current == seat && game.turn.started) {
    inputs.set<F::extra_actions>(game.turn.actions_left);
  }
  int offers = 0;
  for (const Offer& offer : game.offers) offers += one_if(offer.from == seat && offer.counts);
  inputs.set<F::offers_made>(offers);
}

void describe_rivals(const Game& game, Seat seat, Inputs& inputs) {
  const Player& player = game.players[seat];
  int wheel_neighbours = 0;
  int towns = 0;
  std::array<int, 2> most_power{};
  game.free_bonuses.for_each([&](Bonus tile) { inputs.set<F::bonus_in_game>(1, index_of(tile)); });
  for (const Player& each : game.players) {
    if (each.bonus != Bonus::none) inputs.set<F::bonus_in_game>(2, index_of(each.bonus));
    if (&each == &player) continue;
    wheel_neighbours += one_if(wheel_distance(each.faction->home, player.faction->home) == 1);
    towns += each.towns;
    if (!each.passed) most_power[1] = std::max(most_power[1], each.bowls.spendable());
    if (most_power[1] > most_power[0]) std::swap(most_power[0], most_power[1]);
  }
  inputs.set<F::wheel_neighbours>(wheel_neighbours);
  inputs.set<F::town_tiles_gone>(towns);
  for (int place = 0; place < 2; ++place) inputs.set<F::rival_power>(most_power[place], place);
}

void describe_room(const Survey& survey, Inputs& inputs) {
  for (int spades = 0; spades < 4; ++spades) {
    inputs.set<F::adjacent>(survey.adjacent[spades], spades);
    inputs.set<F::distant>(survey.distant[spades], spades);
  }
  for (int spades = 0; spades < 2; ++spades) {
    inputs.set<F::one_level_on>(survey.one_level_on[spades], spades);
    inputs.set<F::two_levels_on>(survey.two_levels_on[spades], spades);
    inputs.set<F::one_dwelling_on>(survey.one_dwelling_on[spades], spades);
    inputs.set<F::contested>(survey.contested[spades], spades);
  }
  inputs.set<F::cheap_by_bridge>(survey.cheap_by_bridge);
  inputs.set<F::cheap_beside_rivals>(survey.cheap_beside_rivals);
  inputs.set<F::home_anywhere>(survey.home_anywhere);
  inputs.set<F::dwellings_beside_rivals>(survey.dwellings_beside_rivals);
  inputs.set<F::rival_buildings_beside>(survey.rival_buildings_beside);
  inputs.set<F::power_on_offer>(survey.power_on_offer);
  inputs.set<F::rival_sites_beside>(survey.rival_sites_beside);
}

void describe_hamlets(const Survey& survey, Inputs& inputs) {
  for (int index = 0; index < survey.hamlets.size(); ++index) {
    const Hamlet& hamlet = survey.hamlets[index];
    inputs.set<F::hamlet>(1 + 4 * hamlet.power_short + hamlet.buildings_short, index);
    inputs.set<F::hamlet_spades>(hamlet.spades_short, index);
    inputs.set<F::hamlet_room>(hamlet.cheap_room, index);
  }
  if (survey.short_after_dwelling < Survey::hopeless) {
    inputs.set<F::joined_by_dwelling>(1 + 4 * survey.short_after_dwelling + survey.spades_to_join);
  }
  inputs.set<F::joined_by_bridge>(Survey::hopeless - survey.short_after_bridge);
  inputs.set<F::own_bridge_sites>(survey.own_bridge_sites);
}

void describe_network(const Game& game, const Survey& survey, const Rivals& rivals,
                      Inputs& inputs) {
  inputs.set<F::groups>(survey.groups);
  inputs.set<F::network>(survey.network);
  inputs.set<F::next_network_gain>(survey.next_network - survey.network);
  inputs.set<F::last_network_gain>(survey.last_network - survey.next_network);
  int ahead = 0;
  int level = 0;
  for (const int theirs : rivals.networks) {
    ahead += one_if(theirs > survey.network);
    level += one_if(theirs == survey.network);
  }
  inputs.set<F::network_vp>(prize_share(game.book->network_prizes, ahead, level));
  for (int place = 0; place < 3; ++place) {
    inputs.set<F::network_lead>(5 + survey.network - rivals.networks[place], place);
    inputs.set<F::next_network_lead>(6 + survey.next_network - rivals.next_networks[place], place);
  }
}

}  // namespace

int banked_vp(const Game& game, Seat seat) {
  const Player& player = game.players[seat];
  if (!player.passed || game.round < last_round) return player.vp;
  const int coins = player.coins + player.workers + player.priests + player.bowls.spendable();
  return player.vp + coins / player.faction->coins_per_vp;
}

void FeatureEncoder::look_from(const Game& game, Seat seat) {
  seat_ = seat;
  ++looks_;
  rivals_ = Rivals(game, seat);
  rank_cults(game);
  table_ = {.faction = static_cast<std::uint8_t>(game.players[seat].faction->id)};
  table_.set<F::players>(game.seats() - min_players);
  describe_rivals(game, seat, table_);
}

void FeatureEncoder::rank_cults(const Game& game) {
  for (const Track track : all_tracks) {
    std::array<int, cult_top + 1> rivals_on{};
    for (Seat other = 0; other < game.seats(); ++other) {
      if (other != seat_) ++rivals_on[game.players[other].cults[track]];
    }
    constexpr int far = 4;
    int ahead = 0;
    int next_above = cult_top + far;
    for (int position = cult_top; position >= 0; --position) {
      const int level = rivals_on[position];
      int lead = 0;
      while (lead < far && lead < position && rivals_on[position - lead] == 0) ++lead;
      const int rank = std::min(ahead, 3);
      standings_[track][position] = {
          .vp = position == 0 ? 0 : prize_share(game.book->cult_prizes, ahead, level),
          .chasing = 1 + 5 * rank + std::min(next_above - position - 1, far),
          .leading = 1 + 5 * rank + lead};
      ahead += level;
      if (level > 0) next_above = position;
    }
  }
}

const Inputs& FeatureEncoder::ground(const Game& game) {
  const Player& player = game.players[seat_];
  std::uint64_t means = looks_;
  for (const int part : {player.shipping, shipping_with_bonus(game, player), player.jump,
                         town_shortfall(game, player, {}).power}) {
    means = 8 * means + static_cast<std::uint64_t>(part);
  }
  const std::uint64_t key = game.layout ^ (means * 0x9E3779B97F4A7C15);
  Ground& ground = grounds_[key >> 58];
  if (ground.key == key) return ground.inputs;

  ground = {key, table_};
  Inputs& inputs = ground.inputs;
  const Survey survey(game, seat_, rivals_);
  describe_room(survey, inputs);
  describe_hamlets(survey, inputs);
  describe_network(game, survey, rivals_, inputs);
  inputs.set<F::shipping>(player.shipping);
  inputs.set<F::jump>(player.jump);
  inputs.set<F::bridges_built>(bridges_each - player.bridges_left);
  int joining = 0;
  for (const Bridge& bridge : game.bridges) {
    joining += one_if(player.buildings.has(bridge.from) && player.buildings.has(bridge.to));
  }
  if (player.faction->stronghold.pass_vp_per_bridge > 0) inputs.set<F::scoring_bridges>(joining);
  return inputs;
}

void FeatureEncoder::describe_cults(const Game& game, Inputs& inputs) const {
  const Player& player = game.players[seat_];
  int vp = 0;
  int in_range = 0;
  for (const Track track : all_tracks) {
    const int position = player.cults[track];
    const int steps = best_priest_steps(game, track);
    const Standing& standing = standings_[track][position];
    inputs.set<F::position>(position, index_of(track));
    inputs.set<F::chasing>(standing.chasing, index_of(track));
    inputs.set<F::leading>(standing.leading, index_of(track));
    inputs.set<F::priest_steps>(steps - 1, index_of(track));
    const int top = player.keys > 0 && !game.tops_taken.has(track) ? cult_top : cult_top - 1;
    vp += standing.vp;
    in_range += std::max(standings_[track][std::min(position + steps, top)].vp - standing.vp, 0);
  }
  inputs.set<F::cult_vp>(vp);
  inputs.set<F::cult_vp_in_range>(in_range);
}

Inputs FeatureEncoder::describe(const Game& game) {
  const Player& player = game.players[seat_];
  const int round = game.round + one_if(is_waiting(game, player));
  Inputs inputs = ground(game);
  inputs.stage = static_cast<std::uint8_t>(2 * game.round + one_if(player.passed));
  inputs.set<F::stage>(inputs.stage + 1);
  inputs.set<F::faction_and_round>(7 * inputs.faction + round);
  inputs.set<F::faction_and_stronghold>(1 + 2 * inputs.faction + one_if(player.has_stronghold()));
  describe_turn(game, seat_, inputs);
  describe_cults(game, inputs);
  if (round > last_round) return inputs;

  const Goods income = lasting_income(game, player);
  const Purse purse = purse_of(game, player, income);
  describe_purse(game, player, purse, inputs);
  describe_spaces(game, player, purse.bowls.spendable(), inputs);
  describe_holdings(game, player, round < last_round ? income : Goods{}, inputs);
  describe_rounds(game, player, round, inputs);
  inputs.set<F::bonus>(player.bonus == Bonus::none ? 0 : index_of(player.bonus) + 1);
  inputs.set<F::pass_vp>(pass_vp(game, seat_, player.bonus));
  return inputs;
}

}  // namespace hexwright::terra::bots

#include "hexwright/terra/bots/feature_encoder.hpp"

#include <algorithm>
#include <bit>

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
  Purse purse{{player.coins, player.workers, player.priests + player.priest_choices},
              player.bowls,
              player.spades};
  if (!is_waiting(game, player)) return purse;
  purse.goods += income;
  if (player.bonus != Bonus::none) purse.goods += game.book->bonuses[player.bonus].income;
  if (player.reward_due) {
    const ScoringRules& tile = game.tile_of(game.round);
    const int times = reward_count(tile, player);
    purse.goods += tile.reward.goods * times;
    purse.spades += tile.reward.spades * times;
  }
  const int locked = player.faction->walks_rivers() ? colour_count - player.unlocked.count() : 0;
  purse.goods.priests =
      std::min(purse.goods.priests, player.priest_limit + locked - player.priests_placed);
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
  inputs.set<F::tokens>(purse.bowls.tokens());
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

/// What the purse would buy on the map: dwellings on the cheapest hexes, and the nearest towns.
void describe_prospects(const Game& game, const Player& player, const Purse& purse,
                        const Ground& ground, Inputs& inputs) {
  const FactionRules& faction = *player.faction;
  const Goods& dwelling = faction.cost[Building::dwelling];
  const Goods& spade = faction.spade_cost[player.digging];
  const Goods& digging = faction.digging.cost;
  Goods left = purse.goods;
  left.coins += purse.bowls.third;
  inputs.set<F::affordable_digging>(one_if(player.digging < faction.digging.top &&
                                           left.priests > 0 && left.coins >= digging.coins &&
                                           left.workers >= digging.workers));
  for (int index = 0; index < ground.hamlets.size(); ++index) {
    const Hamlet& hamlet = ground.hamlets[index];
    const int upgrades = std::max(hamlet.power_short - hamlet.buildings_short, 0);
    const Goods cost = dwelling * hamlet.buildings_short +
                       spade * std::max(hamlet.spades_short - purse.spades, 0) +
                       faction.cost[Building::trading_post] * upgrades;
    inputs.set<F::workers_after_town>(7 + left.workers - cost.workers, index);
    inputs.set<F::coins_after_town>(9 + left.coins - cost.coins, index);
  }
  const int supply =
      game.book->buildings[Building::dwelling].supply - player.built[Building::dwelling];
  int hexes = 0;
  for (int spades = 0; spades < 3; ++spades) {
    const Goods cost = dwelling + spade * spades;
    for (int count = ground.in_reach[spades]; count > 0 && hexes < supply; --count, ++hexes) {
      if (left.coins < cost.coins || left.workers < cost.workers || left.priests < cost.priests) {
        break;
      }
      left += cost * -1;
    }
  }
  inputs.set<F::affordable_hexes>(hexes);
}

/// The power that the two richest rivals could spend before the player's next turn.
using RivalPower = std::array<int, 2>;

void describe_spaces(const Game& game, const Player& player, int power, RivalPower rivals,
                     Inputs& inputs) {
  const bool waiting = is_waiting(game, player);
  int in_range = 0;
  for (const Space space : power_spaces) {
    if ((!waiting && is_covered(game, player, space)) || player.faction->forbidden.has(space)) {
      continue;
    }
    const int cost = game.book->spaces[space].cost.power;
    const int affords = one_if(power + player.faction->power_discount >= cost);
    const int threats = one_if(rivals[0] >= cost) + one_if(rivals[1] >= cost);
    inputs.set<F::power_space>(1 + affords + 2 * threats, index_of(space));
    in_range += affords;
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
  const EnumSet<Space>& own = player.faction->stronghold.spaces;
  if (player.has_stronghold() && own.any() && (waiting || !player.used.meets(own))) {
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

template <class Seats>
int place_in(const Seats& seats, Seat seat) {
  return static_cast<int>(std::find(seats.begin(), seats.end(), seat) - seats.begin());
}

void describe_turn(const Game& game, Seat seat, Inputs& inputs) {
  int playing = 0;
  for (const Player& each : game.players) playing += one_if(!each.passed);
  const bool passed = game.players[seat].passed;
  inputs.set<F::rivals_playing>(playing - one_if(!passed));
  int place = seat;
  if (game.round > 0 && passed) {
    place = std::min(place_in(game.passes, seat), max_players - 1);
  } else if (game.round > 0) {
    place = place_in(game.order, seat) - place_in(game.order, game.current);
    if (place < 0) place += game.seats();
  }
  inputs.set<F::place_in_order>(place + 1);
  if (game.current == seat && game.turn.started) {
    inputs.set<F::extra_actions>(game.turn.actions_left);
  }
  const Player& player = game.players[seat];
  int offers = 0;
  int offered = 0;
  for (const Offer& offer : game.offers) {
    offers += one_if(offer.from == seat && offer.counts);
    if (offer.to == seat) offered += offer.power;
  }
  inputs.set<F::offers_made>(offers);
  inputs.set<F::power_offered>(leech_gain(player, offered));
  inputs.set<F::steps_owed>(player.single_steps + player.token_offers);
}

void keep_largest(std::array<int, 2>& two, int value) {
  two = {std::max(two[0], value), std::max(two[1], std::min(two[0], value))};
}

RivalPower describe_rivals(const Game& game, Seat seat, const Ground& ground, Inputs& inputs) {
  const Player& player = game.players[seat];
  const bool is_last = game.round == last_round;
  RivalPower power{};
  std::array<int, 2> workers{};
  int priests = 0;
  int towns = 0;
  int power_to_come = 0;
  for (Seat other = 0; other < game.seats(); ++other) {
    const Player& rival = game.players[other];
    if (other == seat) continue;
    towns += rival.towns;
    // One who has passed already is ahead of the player in the next round.
    const bool goes_first =
        player.passed && !is_last
            ? rival.passed && place_in(game.passes, other) < place_in(game.passes, seat)
            : !rival.passed;
    if (goes_first) {
      Bowls bowls = rival.bowls;
      if (rival.passed) {
        bowls.gain(
            rival.faction->income[Building::trading_post][rival.built[Building::trading_post]]
                .power +
            (rival.bonus == Bonus::none ? 0 : game.book->bonuses[rival.bonus].income.power));
      }
      keep_largest(power, bowls.spendable() + rival.faction->power_discount);
    }
    if (rival.passed) continue;
    keep_largest(workers, rival.workers);
    priests += rival.priests;
    if (rival.workers >= 2) power_to_come += ground.power_on_offer[other];
  }
  for (int place = 0; place < 2; ++place) {
    inputs.set<F::rival_power>(power[place], place);
    inputs.set<F::rival_workers>(workers[place], place);
  }
  inputs.set<F::rival_priests>(priests);
  inputs.set<F::town_tiles_gone>(towns);
  inputs.set<F::power_to_come>(power_to_come);
  return power;
}

void describe_bonuses(const Game& game, Seat seat, Inputs& inputs) {
  const Player& player = game.players[seat];
  int best = 0;
  game.free_bonuses.for_each([&](Bonus tile) {
    inputs.set<F::bonus_in_game>(1, index_of(tile));
    const BonusRules& bonus = game.book->bonuses[tile];
    int vp = bonus.pass_vp_per_shipping * player.shipping;
    for (const Building kind : all_buildings) vp += bonus.pass_vp[kind] * player.built[kind];
    best = std::max(best, vp);
  });
  for (const Player& each : game.players) {
    if (each.bonus != Bonus::none) {
      inputs.set<F::bonus_in_game>(each.passed ? 3 : 2, index_of(each.bonus));
    }
  }
  if (!player.passed) inputs.set<F::best_free_pass_vp>(best);
}

void describe_cults(const Game& game, Seat seat, Inputs& inputs) {
  constexpr int far = 4;
  const Player& player = game.players[seat];
  int vp = 0;
  int in_range = 0;
  for (const Track track : all_tracks) {
    // Four bits for each position, with the number of rivals on it.
    std::uint64_t rivals = 0;
    for (const Player& each : game.players) rivals += 1ULL << (4 * each.cults[track]);
    const int position = player.cults[track];
    rivals -= 1ULL << (4 * position);
    const auto ahead_of = [&](int at) {
      return static_cast<int>(((rivals >> (4 * at + 4)) * 0x1111111111111111) >> 60);
    };
    const auto vp_at = [&](int at) {
      const auto level = static_cast<int>((rivals >> (4 * at)) & 15);
      return at == 0 ? 0 : prize_share(game.book->cult_prizes, ahead_of(at), level);
    };
    const int gap = std::min(std::countr_zero(rivals >> (4 * position + 4)) / 4, far);
    const int lead = std::min({std::countl_zero(rivals << (60 - 4 * position)) / 4, far, position});
    const int rank = std::min(ahead_of(position), 3);
    const int steps = best_priest_steps(game, track);
    inputs.set<F::position>(position, index_of(track));
    inputs.set<F::chasing>(1 + 5 * rank + gap, index_of(track));
    inputs.set<F::leading>(1 + 5 * rank + lead, index_of(track));
    inputs.set<F::priest_steps>(steps - 1, index_of(track));
    const int top = player.keys > 0 && !game.tops_taken.has(track) ? cult_top : cult_top - 1;
    const int now = vp_at(position);
    vp += now;
    in_range +=
        std::max(vp_at(std::min(position + steps + extra_priest_steps(player), top)) - now, 0);
  }
  inputs.set<F::cult_vp>(vp);
  inputs.set<F::cult_vp_in_range>(in_range);
}

}  // namespace

int banked_vp(const Game& game, Seat seat) {
  const Player& player = game.players[seat];
  if (!player.passed || game.round < last_round) return player.vp;
  const int coins = player.coins + player.workers + player.priests + player.bowls.spendable();
  return player.vp + coins / player.faction->coins_per_vp;
}

const Ground& FeatureEncoder::ground(const Game& game, Seat seat) {
  constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
  const Player& player = game.players[seat];
  std::uint64_t means = 1 + seat + 8 * shipping_with_bonus(game, player) +
                        64 * player.bridges_left + 256 * town_shortfall(game, player, {}).power +
                        2048 * one_if(game.round == 0);
  for (const Player& each : game.players) {
    means = means * odd + each.shipping + 8ULL * each.jump + 64ULL * index_of(each.colour) +
            512ULL * each.unlocked.bits();
  }
  const std::uint64_t key = game.layout ^ (means * odd);
  Entry& entry = entries_[key >> (64 - index_bits)];
  if (entry.key != key) {
    for (Seat each = 0; each < game.seats(); ++each) {
      estates_[each].follow(game, game.players[each]);
    }
    entry = {key, Ground(game, seat, estates_)};
  }
  return entry.ground;
}

Inputs FeatureEncoder::describe(const Game& game, Seat seat) {
  const Player& player = game.players[seat];
  const int round = game.round + one_if(is_waiting(game, player));
  const Ground& map = ground(game, seat);
  Inputs inputs = map.inputs;
  inputs.stage = static_cast<std::uint8_t>(2 * game.round + one_if(player.passed));
  inputs.set<F::stage>(inputs.stage + 1);
  inputs.set<F::faction_and_round>(rounds_seen * inputs.faction + round);
  inputs.set<F::faction_and_stronghold>(1 + 2 * inputs.faction + one_if(player.has_stronghold()));
  if (player.has_stronghold()) {
    inputs.set<F::stronghold_and_round>(rounds_seen * inputs.faction + round);
  }
  if (const int temples = player.built[Building::temple] + player.built[Building::sanctuary]) {
    inputs.set<F::faction_and_temples>(3 * inputs.faction + std::min(temples, 3));
  }
  describe_turn(game, seat, inputs);
  describe_cults(game, seat, inputs);
  const RivalPower rival_power = describe_rivals(game, seat, map, inputs);
  if (round > last_round) return inputs;

  const Goods income = lasting_income(game, player);
  const Purse purse = purse_of(game, player, income);
  describe_purse(game, player, purse, inputs);
  describe_prospects(game, player, purse, map, inputs);
  describe_spaces(game, player, purse.bowls.spendable(), rival_power, inputs);
  describe_holdings(game, player, round < last_round ? income : Goods{}, inputs);
  describe_rounds(game, player, round, inputs);
  if (round < last_round) describe_bonuses(game, seat, inputs);
  inputs.set<F::bonus>(player.bonus == Bonus::none ? 0 : index_of(player.bonus) + 1);
  inputs.set<F::pass_vp>(pass_vp(game, seat, player.bonus));
  return inputs;
}

}  // namespace hexwright::terra::bots

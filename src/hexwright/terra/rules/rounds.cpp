// The course of a game: set-up, turns, passing, income and final scoring.
#include <algorithm>
#include <utility>

#include "hexwright/terra/rules/steps.hpp"

namespace hexwright::terra::rules::steps {
namespace {

/// Set-up goes round the table seven times.
enum class Lap : std::uint8_t { colour, volcano, first, second, third, only, bonus, done };

bool takes_part(const Player& player, Lap lap) {
  if (player.dropped) return false;
  if (lap <= Lap::volcano) {
    return player.faction->picks_colour() &&
           player.faction->makes_volcanoes() == (lap == Lap::volcano);
  }
  const int dwellings = player.faction->first_dwellings;
  if (lap == Lap::third) return dwellings == 3;
  if (lap == Lap::only) return dwellings == 1;
  return lap == Lap::bonus || dwellings > 1;
}

void set_next_order(Game& game) {
  if (game.passes.empty()) return;
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    if (std::count(game.passes.begin(), game.passes.end(), seat) > 0) continue;
    game.passes.push_back(static_cast<std::uint8_t>(seat));  // Has dropped out.
  }
  for (int place = 0; place < game.seats(); ++place) {
    game.order[place] = game.options.has(Option::variable_turn_order)
                            ? game.passes[place]
                            : static_cast<std::uint8_t>((game.passes[0] + place) % game.seats());
  }
}

/// Gives the turn to the first player from that place in the order on who is still playing, or
/// ends the round.
void give_turn(Game& game, int place) {
  game.turn = {};
  for (int step = 0; step < game.seats(); ++step, ++place) {
    game.current = game.order[place < game.seats() ? place : place - game.seats()];
    if (!game.players[game.current].passed) return;
  }
  set_next_order(game);
  game.phase = game.round == last_round ? Phase::final_scoring : Phase::income;
}

void give_next_turn(Game& game) {
  const auto* place = std::find(game.order.begin(), game.order.end(), game.current);
  give_turn(game, static_cast<int>(place - game.order.begin()) + 1);
}

void begin_round(Game& game) {
  ++game.round;
  game.phase = Phase::turns;
  game.used = {};
  game.passes.clear();
  game.free_bonuses.for_each([&](Bonus tile) { ++game.bonus_coins[tile]; });
  for (Player& player : game.players) {
    player.used = {};
    player.passed = player.dropped;
    player.reward_due = player.income_due = game.round < last_round;
  }
  give_turn(game, 0);
}

void return_bonus(Game& game, Player& player) {
  if (player.bonus != Bonus::none) game.free_bonuses.add(std::exchange(player.bonus, Bonus::none));
}

/// An offer that could give nothing does not hold the round up.
Fault expect_answers(Game& game) {
  for (const Offer& offer : game.offers) {
    if (!offer.lapsed && game.players[offer.to].bowls.room() > 0) return Fault::offers_open;
  }
  for (Seat seat = 0; seat < game.seats(); ++seat) close_offers(game, seat, true);
  return Fault::none;
}

void sell_leftovers(Player& player) {
  player.bowls.burn(player.bowls.second / 2);
  const int coins = player.coins + std::exchange(player.workers, 0) +
                    std::exchange(player.priests, 0) + player.bowls.third;
  player.bowls.spend(player.bowls.third);
  player.vp += coins / player.faction->coins_per_vp;
  player.coins = coins % player.faction->coins_per_vp;
}

}  // namespace

void seek_setup_step(Game& game) {
  for (;; ++game.setup_step) {
    const auto lap = static_cast<Lap>(game.setup_step / game.seats());
    if (lap == Lap::done) break;
    const int place = game.setup_step % game.seats();
    game.current = lap == Lap::second || lap == Lap::bonus ? game.seats() - 1 - place : place;
    game.phase = lap == Lap::bonus ? Phase::first_bonuses : Phase::first_dwellings;
    const Player& player = game.players[game.current];
    if (!takes_part(player, lap)) continue;
    game.turn = {};
    if (lap <= Lap::volcano) {
      game.phase = Phase::first_colours;
      game.turn.new_home = true;
      game.turn.favours = player.faction->first_favours;
    }
    return;
  }
  game.phase = Phase::income;
  for (Player& player : game.players) player.income_due = true;
}

Fault begin_action(Game& game, Seat seat) {
  Player& player = game.players[seat];
  if (game.turn.actions_left == 0) return Fault::no_action_left;
  if (const Fault fault = finish_transforming(game, player); failed(fault)) return fault;
  player.spades = 0;
  if (!game.turn.started) player.wanting_keys = {};
  game.turn.started = true;
  --game.turn.actions_left;
  close_offers(game, seat, true);
  return Fault::none;
}

Fault pass(Game& game, Seat seat, Bonus tile) {
  Player& player = game.players[seat];
  if (game.phase == Phase::turns) {
    if (const Fault fault = begin_action(game, seat); failed(fault)) return fault;
    if (player.passed) return Fault::no_action_left;
    if (game.options.has(Option::strict_chaos_magicians)) game.turn.actions_left = 0;
    player.vp += pass_vp(game, seat, player.bonus);
    game.passes.push_back(static_cast<std::uint8_t>(seat));
  }
  // The site lets a player name a tile in the last round, and takes no notice of it.
  if (game.round == last_round) {
    tile = Bonus::none;
  } else {
    if (tile == Bonus::none) return Fault::bonus_needed;
    if (!game.free_bonuses.has(tile)) return Fault::bonus_unavailable;
    game.free_bonuses.remove(tile);
    player.coins += std::exchange(game.bonus_coins[tile], 0);
  }
  return_bonus(game, player);
  player.bonus = tile;
  player.passed = true;
  return Fault::none;
}

Fault end_turn(Game& game, Seat seat) {
  Player& player = game.players[seat];
  const Turn& turn = game.turn;
  if (turn.actions_left > 0 && !player.passed) return Fault::action_missing;
  const int bridges = std::min(turn.bridges, player.bridges_left);
  if (turn.favours + turn.towns + bridges + turn.steps_down + player.priest_choices > 0 ||
      turn.free_dwelling || turn.free_trading_post || turn.new_home || turn.volcano) {
    return Fault::still_owed;
  }
  if (const Fault fault = finish_transforming(game, player); failed(fault)) return fault;
  player.spades = 0;
  player.wanting_keys = {};
  if (game.options.has(Option::strict_darklings)) player.exchanges = 0;
  give_next_turn(game);
  return Fault::none;
}

void drop_out(Game& game, Seat seat) {
  Player& player = game.players[seat];
  player.dropped = player.passed = true;
  player.spades = player.single_steps = player.double_steps = 0;
  player.priest_choices = player.token_offers = 0;
  player.choosing_income = false;
  return_bonus(game, player);
  close_offers(game, seat, false);
  if (game.current != seat) return;
  if (game.phase == Phase::turns) {
    give_next_turn(game);
  } else if (game.phase < Phase::income) {
    seek_setup_step(game);
  }
}

Fault collect_reward(Game& game, Player& player) {
  if (game.phase != Phase::income || !player.reward_due) return Fault::wrong_phase;
  if (const Fault fault = expect_answers(game); failed(fault)) return fault;
  player.reward_due = false;
  const ScoringRules& tile = game.tile_of(game.round);
  const int times = reward_count(tile, player);
  gain(player, tile.reward.goods * times);
  gain_spades(game, player, tile.reward.spades * times);
  return Fault::none;
}

Fault collect_income(Game& game, Player& player) {
  if (game.phase != Phase::income || player.reward_due || !player.income_due) {
    return Fault::wrong_phase;
  }
  player.income_due = false;
  player.spades = 0;
  Goods income = lasting_income(game, player);
  if (player.bonus != Bonus::none) income += game.book->bonuses[player.bonus].income;
  gain(player, income);
  player.choosing_income = player.priest_choices > 0;
  const auto waits = [](const Player& each) { return each.income_due; };
  if (std::none_of(game.players.begin(), game.players.end(), waits)) begin_round(game);
  return Fault::none;
}

Fault score_final(Game& game, Seat seat, const Action& scoring) {
  Player& player = game.players[seat];
  if (game.phase != Phase::final_scoring || player.finished) return Fault::wrong_phase;
  if (const Fault fault = expect_answers(game); failed(fault)) return fault;
  // Selling the leftovers comes last, so it also pays whatever a record has not mentioned.
  const bool all = scoring.verb() == Verb::score_leftovers;
  player.token_offers = 0;
  if ((all || scoring.verb() == Verb::score_final_tile) &&
      !std::exchange(player.tile_scored, true)) {
    player.vp += final_tile_vp(game, seat);
  }
  for (const Track track : all_tracks) {
    if ((!all && scoring != Action::score(track)) || player.tracks_scored.has(track)) continue;
    player.tracks_scored.add(track);
    player.vp += track_vp(game, seat, track);
  }
  if ((all || scoring.verb() == Verb::score_network) && !player.network_scored) {
    player.network_scored = true;
    player.vp += network_vp(game, seat);
  }
  if (!all) return Fault::none;
  sell_leftovers(player);
  player.finished = true;
  const auto is_done = [](const Player& each) { return each.finished; };
  if (std::all_of(game.players.begin(), game.players.end(), is_done)) game.phase = Phase::over;
  return Fault::none;
}

}  // namespace hexwright::terra::rules::steps

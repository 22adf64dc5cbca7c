#include "hexwright/terra/rules/referee.hpp"

#include "hexwright/terra/rules/steps.hpp"

namespace hexwright::terra::rules {
namespace {

/// What only the player whose turn it is may do.
Fault apply_in_turn(Game& game, Seat seat, const Action& action) {
  if (game.phase != Phase::turns) return Fault::wrong_phase;
  if (seat != game.current) return Fault::out_of_turn;
  Player& player = game.players[seat];
  switch (action.verb()) {
    case Verb::build:
      return steps::build(game, seat, action.site());
    case Verb::dig:
      return steps::dig(game, seat, action.count());
    case Verb::transform:
      return steps::transform(game, seat, action.site(), action.what<Terrain>());
    case Verb::upgrade:
      return steps::upgrade(game, seat, action.site(), action.what<Building>());
    case Verb::take_favour:
      return steps::take_favour(game, player, action.what<Favour>());
    case Verb::take_town:
      return steps::take_town(game, player, action.what<TownTile>(), action.count());
    case Verb::step_back:
      return steps::step_back(game, player, action.what<Track>(), action.count());
    case Verb::send_priest:
      return steps::send_priest(game, seat, action.what<Track>(), action.count());
    case Verb::use:
      return steps::use(game, seat, action.what<Space>());
    case Verb::bridge:
      return steps::build_bridge(game, seat, action.site(), action.far_end());
    case Verb::connect:
      return steps::connect(game, player, action.river());
    case Verb::advance_shipping:
    case Verb::advance_digging:
      return steps::advance(game, seat, action.verb());
    case Verb::burn:
      return steps::burn(player, action.count());
    case Verb::convert:
      return steps::convert(game, seat, action);
    case Verb::pass:
      return steps::pass(game, seat, action.what<Bonus>());
    case Verb::waive:
      return steps::waive(game, seat, action.what<Right>(), action.count());
    default:
      return steps::end_turn(game, seat);
  }
}

Fault apply_in_setup(Game& game, Seat seat, const Action& action) {
  const bool placing = game.phase == Phase::first_dwellings;
  if (action.verb() != (placing ? Verb::build : Verb::pass)) return Fault::wrong_phase;
  if (seat != game.current) return Fault::out_of_turn;
  if (placing) {
    const Site site = action.site();
    if (game.building[site] != Building::none) return Fault::occupied;
    if (game.terrain[site] != game.players[seat].faction->home) return Fault::not_home;
    steps::place(game, seat, site, Building::dwelling);
  } else if (const Fault fault = steps::pass(game, seat, action.what<Bonus>()); failed(fault)) {
    return fault;
  }
  ++game.setup_step;
  steps::seek_setup_step(game);
  return Fault::none;
}

Fault use_reward_spades(Game& game, Seat seat, const Action& action) {
  if (action.verb() == Verb::waive) {
    return steps::waive(game, seat, action.what<Right>(), action.count());
  }
  if (action.verb() != Verb::transform) return Fault::wrong_phase;
  for (const Seat earlier : game.order) {
    if (earlier == seat) break;
    if (can_use_spades(game.players[earlier])) return Fault::out_of_turn;
  }
  return steps::transform(game, seat, action.site(), action.what<Terrain>());
}

Fault apply_choice(Game& game, Seat seat, const Action& action) {
  Player& player = game.players[seat];
  if (player.dropped) return Fault::dropped_out;
  switch (action.verb()) {
    case Verb::leech:
    case Verb::decline:
      return steps::answer_offer(game, seat, action);
    case Verb::step_up:
      return steps::step_up(game, player, action.what<Track>(), action.count());
    case Verb::drop_out:
      steps::drop_out(game, seat);
      return Fault::none;
    default:
      if (game.phase < Phase::income) return apply_in_setup(game, seat, action);
      if (game.phase == Phase::income) return use_reward_spades(game, seat, action);
      return apply_in_turn(game, seat, action);
  }
}

std::optional<Deed> next_final_score(const Game& game) {
  for (const Track track : all_tracks) {
    for (Seat seat = 0; seat < game.seats(); ++seat) {
      if (!game.players[seat].tracks_scored.has(track)) return Deed{seat, Action::score(track)};
    }
  }
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    if (!game.players[seat].network_scored) return Deed{seat, Action(Verb::score_network)};
  }
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    if (!game.players[seat].finished) return Deed{seat, Action(Verb::score_leftovers)};
  }
  return std::nullopt;
}

}  // namespace

Fault apply(Game& game, Seat seat, const Action& action) {
  if (game.phase == Phase::over) return Fault::game_over;
  switch (action.verb()) {
    case Verb::collect_reward:
      return steps::collect_reward(game, game.players[seat]);
    case Verb::collect_income:
      return steps::collect_income(game, game.players[seat]);
    case Verb::score_track:
    case Verb::score_network:
    case Verb::score_leftovers:
      return steps::score_final(game, seat, action);
    default:
      return apply_choice(game, seat, action);
  }
}

std::optional<Seat> next_to_decide(const Game& game) {
  if (game.phase < Phase::income) return game.current;
  if (game.phase == Phase::turns && game.turn.started) return game.current;
  if (!game.offers.empty()) return game.offers[0].to;
  for (const Seat seat : game.order) {
    const Player& player = game.players[seat];
    if (player.single_steps + player.double_steps > 0) return seat;
  }
  if (game.phase == Phase::turns) return game.current;
  if (game.phase != Phase::income) return std::nullopt;
  for (const Player& player : game.players) {
    if (player.reward_due) return std::nullopt;
  }
  for (const Seat seat : game.order) {
    if (game.players[seat].spades > 0 && !game.players[seat].dropped) return seat;
  }
  return std::nullopt;
}

std::optional<Deed> next_automatic(const Game& game) {
  if (next_to_decide(game)) return std::nullopt;
  if (game.phase != Phase::income) return next_final_score(game);
  for (const Seat seat : game.order) {
    if (game.players[seat].reward_due) return Deed{seat, Action(Verb::collect_reward)};
  }
  for (const Seat seat : game.order) {
    if (game.players[seat].income_due) return Deed{seat, Action(Verb::collect_income)};
  }
  return std::nullopt;
}

}  // namespace hexwright::terra::rules

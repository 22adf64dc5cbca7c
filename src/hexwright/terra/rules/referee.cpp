#include "hexwright/terra/rules/referee.hpp"

#include "hexwright/terra/rules/steps.hpp"

namespace hexwright::terra::rules {
namespace {

/// What only the player whose turn it is may do.
Fault apply_in_turn(Game& game, Seat seat, const Action& action) {
  if (game.phase != Phase::turns) return Fault::wrong_phase;
  if (seat != game.current) return Fault::out_of_turn;
  Player& player = game.players[seat];
  if (player.choosing_income) return Fault::priest_unchosen;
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
    case Verb::pick_colour:
      return steps::pick_colour(game, player, action.what<Terrain>());
    case Verb::waive:
      return steps::waive(game, seat, action.what<Right>(), action.count());
    default:
      return steps::end_turn(game, seat);
  }
}

Fault place_first_dwelling(Game& game, Seat seat, Site site) {
  const Player& player = game.players[seat];
  if (game.building[site] != Building::none) return Fault::occupied;
  if (game.terrain[site] != player.colour) return Fault::not_home;
  if (!first_sites(game, player, player.colour).has(site)) return Fault::not_on_water;
  if (player.home > Terrain::water) steps::set_terrain(game, site, player.home);
  steps::place(game, seat, site, Building::dwelling);
  return Fault::none;
}

Fault take_setup_step(Game& game, Seat seat, const Action& action) {
  const auto is = [&](Phase phase, Verb verb) {
    return game.phase == phase && action.verb() == verb;
  };
  Player& player = game.players[seat];
  if (is(Phase::first_colours, Verb::pick_colour)) {
    return steps::pick_colour(game, player, action.what<Terrain>());
  }
  if (is(Phase::first_colours, Verb::take_favour)) {
    return steps::take_favour(game, player, action.what<Favour>());
  }
  if (is(Phase::first_dwellings, Verb::build)) {
    return place_first_dwelling(game, seat, action.site());
  }
  if (is(Phase::first_bonuses, Verb::pass)) return steps::pass(game, seat, action.what<Bonus>());
  return Fault::wrong_phase;
}

Fault apply_in_setup(Game& game, Seat seat, const Action& action) {
  if (seat != game.current) return Fault::out_of_turn;
  if (const Fault fault = take_setup_step(game, seat, action); failed(fault)) return fault;
  if (game.turn.new_home || game.turn.favours > 0) return Fault::none;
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
  if (action.verb() == Verb::waive && action.what<Right>() == Right::token) {
    return steps::waive(game, seat, Right::token, action.count());
  }
  switch (action.verb()) {
    case Verb::leech:
    case Verb::decline:
      return steps::answer_offer(game, seat, action);
    case Verb::step_up:
      return steps::step_up(game, player, action.what<Track>(), action.count());
    case Verb::unlock:
      return steps::unlock(game, player, action.what<Terrain>());
    case Verb::buy_token:
      return steps::buy_token(player);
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
  for (Seat seat = 0; game.final_tile && seat < game.seats(); ++seat) {
    if (!game.players[seat].tile_scored) return Deed{seat, Action(Verb::score_final_tile)};
  }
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
    case Verb::score_final_tile:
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
  if (game.phase == Phase::over) return std::nullopt;
  if (!game.offers.empty()) return game.offers[0].to;
  for (const Seat seat : game.order) {
    const Player& player = game.players[seat];
    if (player.single_steps + player.double_steps + player.token_offers > 0) return seat;
  }
  // The Riverwalkers choose once all have had the reward, or the income, that brought the priest.
  for (const Seat seat : game.order) {
    const Player& player = game.players[seat];
    const auto waits = [&](const Player& each) {
      return player.choosing_income ? each.income_due : each.reward_due;
    };
    if (player.priest_choices > 0 &&
        (game.phase != Phase::income ||
         std::none_of(game.players.begin(), game.players.end(), waits))) {
      return seat;
    }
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

void skip_to(Game& game, Seat seat) {
  game.offers.clear();
  if (game.current == seat) return;
  game.current = seat;
  game.turn = {};
}

}  // namespace hexwright::terra::rules

// Paying and gaining: conversions, the two tracks of a faction board, and action spaces.
#include "hexwright/terra/rules/steps.hpp"

namespace hexwright::terra::rules::steps {
namespace {

Goods amount_of(Resource resource, int count) {
  const auto if_it_is = [&](Resource kind) { return resource == kind ? count : 0; };
  return {if_it_is(Resource::coins), if_it_is(Resource::workers), if_it_is(Resource::priests),
          if_it_is(Resource::power), if_it_is(Resource::vp)};
}

/// How many of `from` buy one of `to`; 0 if none do.
int conversion_rate(const FactionRules& faction, Resource from, Resource to) {
  switch (to) {
    case Resource::coins:
      return from != Resource::coins && (from != Resource::vp || faction.sells_vp) ? 1 : 0;
    case Resource::workers:
      if (from == Resource::power) return 3;
      return from == Resource::priests ? 1 : 0;
    case Resource::priests:
      return from == Resource::power ? 5 : 0;
    case Resource::vp:
      return from == Resource::coins ? faction.coins_per_vp : 0;
    default:
      return 0;
  }
}

void climb_ladder(Player& player, const Ladder& ladder, int& level) {
  if (level < ladder.top) player.vp += ladder.vp[level++];
}

Fault give_up(int& owed, int count) {
  if (count > owed) return Fault::not_owed;
  owed -= count;
  return Fault::none;
}

Fault give_up(bool& owed, int count) {
  if (!owed || count != 1) return Fault::not_owed;
  owed = false;
  return Fault::none;
}

}  // namespace

Fault pay(Player& player, const Goods& cost) {
  if (player.coins < cost.coins) return Fault::short_of_coins;
  if (player.workers < cost.workers) return Fault::short_of_workers;
  if (player.priests < cost.priests) return Fault::short_of_priests;
  if (player.bowls.third < cost.power) return Fault::short_of_power;
  if (player.vp < cost.vp) return Fault::short_of_vp;
  player.coins -= cost.coins;
  player.workers -= cost.workers;
  player.priests -= cost.priests;
  player.bowls.spend(cost.power);
  player.vp -= cost.vp;
  return Fault::none;
}

void gain(Player& player, const Goods& goods) {
  player.coins += goods.coins;
  player.workers += goods.workers;
  if (!player.faction->walks_rivers()) {
    player.priests += std::min(goods.priests, player.room_for_priests());
  } else if (!player.dropped) {
    player.priest_choices += goods.priests;
  }
  player.bowls.gain(goods.power);
  player.vp += goods.vp;
}

void gain_spades(Game& game, Player& player, int spades) {
  const SpadeUse use = player.faction->spade_use;
  if (use == SpadeUse::spade) player.spades += spades;
  if (use == SpadeUse::cult_step && !player.dropped) player.single_steps += spades;
  if (use == SpadeUse::token) player.bowls.first += spades;
  Goods each = player.faction->per_spade;
  if (player.has_stronghold()) each += player.faction->stronghold.per_spade;
  if (game.phase == Phase::turns) each.vp += game.tile_of(game.round).spade_vp;
  gain(player, each * spades);
}

void receive(Game& game, Player& player, const Gift& gift) {
  gain(player, gift.goods);
  if (gift.keys > 0) gain_keys(game, player, gift.keys);
  for (const Track track : all_tracks) {
    if (gift.steps[track] > 0) climb(game, player, track, gift.steps[track]);
  }
  if (gift.chosen_steps > 0) ++(gift.chosen_steps == 1 ? player.single_steps : player.double_steps);
  if (gift.shipping > 0) climb_ladder(player, player.faction->shipping, player.shipping);
  // A tunnel is the jump that workers pay for, and it never grows.
  if (player.faction->jump_cost.priests > 0) player.jump += gift.carpet;
  player.exchanges += gift.workers_to_priests;

  Turn& turn = game.turn;
  turn.actions_left += gift.actions;
  turn.favours += gift.favours;
  turn.bridges += gift.bridges;
  turn.free_dwelling = turn.free_dwelling || gift.free_dwelling;
  turn.free_trading_post = turn.free_trading_post || gift.free_trading_post;
  turn.new_home = turn.new_home || gift.new_home;
  if (gift.spades > 0) gain_spades(game, player, gift.spades);
  if ((gift.spades > 0 && player.faction->spade_use == SpadeUse::spade) || gift.sandstorm) {
    turn.transforming = true;
    turn.sandstorm = gift.sandstorm;
    turn.hexes_left = std::max(gift.spades, 1);
  }
}

Fault buy_token(Player& player) {
  if (const Fault fault = give_up(player.token_offers, 1); failed(fault)) return fault;
  ++player.bowls.third;
  return pay(player, {.vp = 1});
}

Fault burn(Player& player, int power) {
  if (2 * power > player.bowls.second) return Fault::cannot_burn;
  player.bowls.burn(power);
  return Fault::none;
}

Fault convert(Game& game, Seat seat, const Action& conversion) {
  Player& player = game.players[seat];
  const auto from = conversion.what<Resource>();
  const Resource to = conversion.converted_to();
  int rate = conversion_rate(*player.faction, from, to);
  if (from == Resource::workers && to == Resource::priests &&
      conversion.count() <= player.exchanges) {
    rate = 1;
    const bool once = game.options.has(Option::strict_darklings);
    player.exchanges = once ? 0 : player.exchanges - conversion.count();
  }
  if (rate == 0 || conversion.count() != rate * conversion.gained()) {
    return Fault::no_such_conversion;
  }
  if (const Fault fault = pay(player, amount_of(from, conversion.count())); failed(fault)) {
    return fault;
  }
  gain(player, amount_of(to, conversion.gained()));
  lapse_offers(game, seat, game.offers.size());
  return Fault::none;
}

Fault advance(Game& game, Seat seat, Verb which) {
  if (const Fault fault = begin_action(game, seat); failed(fault)) return fault;
  Player& player = game.players[seat];
  const bool ships = which == Verb::advance_shipping;
  const Ladder& ladder = ships ? player.faction->shipping : player.faction->digging;
  int& level = ships ? player.shipping : player.digging;
  if (level == ladder.top) return Fault::top_level;
  climb_ladder(player, ladder, level);
  return pay(player, ladder.cost);
}

Fault use(Game& game, Seat seat, Space space) {
  if (const Fault fault = begin_action(game, seat); failed(fault)) return fault;
  Player& player = game.players[seat];
  const SpaceRules& terms = game.book->spaces[space];
  if (!spaces_of(game, player).has(space)) return Fault::space_not_owned;
  if (is_covered(game, player, space)) return Fault::space_used;
  if (const Fault fault = pay(player, space_cost(game, player, space)); failed(fault)) return fault;
  if (player.bowls.tokens() < terms.tokens) return Fault::short_of_tokens;
  player.bowls.discard(terms.tokens);
  if (!terms.repeats) (terms.shared ? game.used : player.used).add(space);
  receive(game, player, terms.gift);
  return Fault::none;
}

Fault waive(Game& game, Seat seat, Right right, int count) {
  Player& player = game.players[seat];
  switch (right) {
    case Right::spade:
      return game.turn.bought_spades ? Fault::spades_unused : give_up(player.spades, count);
    case Right::free_dwelling:
      return give_up(game.turn.free_dwelling, count);
    case Right::free_trading_post:
      return give_up(game.turn.free_trading_post, count);
    case Right::bridge:
      return give_up(game.turn.bridges, count);
    case Right::token:
      return give_up(player.token_offers, count);
    default:
      return give_up(player.exchanges, count);
  }
}

}  // namespace hexwright::terra::rules::steps

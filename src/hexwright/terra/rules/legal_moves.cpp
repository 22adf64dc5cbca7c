#include "hexwright/terra/rules/legal_moves.hpp"

#include <stdexcept>
#include <string>

#include "hexwright/core/check.hpp"
#include "hexwright/terra/rules/move_list.hpp"

namespace hexwright::terra::rules {
namespace {

using listing::MoveList;

EnumSet<Space> usable_spaces(const Game& game, const Player& player) {
  EnumSet<Space> usable;
  spaces_of(game, player).for_each([&](Space space) {
    if (!is_covered(game, player, space) &&
        space_cost(game, player, space).power <= player.bowls.spendable()) {
      usable.add(space);
    }
  });
  return usable;
}

void list_upgrades(const MoveList& list, EnumSet<Space> open) {
  const Game& game = list.game;
  for (const Building kind : all_buildings) {
    const Building from = game.book->buildings[kind].from;
    if (from == Building::none || !list.has_in_supply(kind) || list.player.built[from] == 0) {
      continue;
    }
    const bool is_free = kind == Building::trading_post && open.has(Space::free_trading_post);
    list.player.buildings.for_each([&](Site site) {
      if (game.building[site] != from) return;
      const Action upgrade = Action::upgrade(site, kind);
      if (is_free) list.add({Action::use(Space::free_trading_post), upgrade});
      if (!is_free || list.every) {
        list.add_paid(upgrade_cost(game, list.seat, site, kind), {upgrade});
      }
    });
  }
}

void list_advances(const MoveList& list) {
  const Player& player = list.player;
  if (player.shipping < list.faction.shipping.top) {
    list.add_paid(list.faction.shipping.cost, {Action(Verb::advance_shipping)});
  }
  if (player.digging < list.faction.digging.top) {
    list.add_paid(list.faction.digging.cost, {Action(Verb::advance_digging)});
  }
  for (const Track track : all_tracks) {
    if (player.cults[track] == cult_top && !list.every) continue;
    if (!list.add_paid({.priests = 1}, {Action::send_priest(track)})) return;
    // A priest that comes back is worth a step less only to those who are short of them.
    if (!list.every && player.priests_placed + 2 < player.priest_limit) continue;
    const int best = best_priest_steps(list.game, track);
    const bool has_lesser_space = list.game.priest_spaces_taken[track].count() + 1 <
                                  std::ssize(list.game.book->priest_spaces);
    if (list.every && best > 2 && has_lesser_space) {
      list.add_paid({.priests = 1}, {Action::send_priest(track, 2)});
    }
    if (best > 1) list.add_paid({.priests = 1}, {Action::send_priest(track, 1)});
  }
}

/// Those that neither transform nor build.
void list_spaces(const MoveList& list, EnumSet<Space> open) {
  open.for_each([&](Space space) {
    const SpaceRules& terms = list.game.book->spaces[space];
    const Gift& gift = terms.gift;
    const bool digs = gift.spades > 0 && list.faction.spade_use == SpadeUse::spade;
    const bool builds = gift.free_dwelling || gift.free_trading_post;
    // To waste one is a way of waiting.
    if (builds && list.every) {
      const Right right = gift.free_dwelling ? Right::free_dwelling : Right::free_trading_post;
      list.add({Action::use(space), Action::waive(right, 1)});
    }
    if (digs || gift.sandstorm || builds) return;
    const Goods cost = space_cost(list.game, list.player, space);
    if (gift.bridges > 0) return list_bridges(list, cost, Move::of(Action::use(space)));
    list.add_paid(cost, {Action::use(space)}, terms.tokens);
  });
}

void list_passes(const MoveList& list) {
  const Action done(Verb::end_turn);
  if (list.game.round == last_round) return list.add({Action::pass(Bonus::none), done});
  list.game.free_bonuses.for_each([&](Bonus tile) { list.add({Action::pass(tile), done}); });
}

void list_river_towns(const MoveList& list) {
  const Game& game = list.game;
  const Sites loose = list.player.buildings - list.player.in_towns;
  if (!list.faction.river_towns || !town_shortfall(game, list.player, loose).none()) return;
  for (River river = 0; river < game.land->river_count(); ++river) {
    if (!(game.land->banks(river) & loose).any() || !founds_river_town(game, list.player, river)) {
      continue;
    }
    list.add({Action::connect(river)});
    if (!list.every) return;
  }
}

void list_conversions(const MoveList& list) {
  const Player& player = list.player;
  if (player.bowls.second >= 2) list.add({Action::burn(1)});
  const auto offer = [&](int held, int paid, Resource from, Resource to) {
    if (held >= paid) list.add({Action::convert(paid, from, 1, to)});
  };
  offer(player.bowls.third, 1, Resource::power, Resource::coins);
  offer(player.bowls.third, power_per_worker, Resource::power, Resource::workers);
  offer(player.bowls.third, power_per_priest, Resource::power, Resource::priests);
  offer(player.priests, 1, Resource::priests, Resource::workers);
  offer(player.priests, 1, Resource::priests, Resource::coins);
  offer(player.workers, 1, Resource::workers, Resource::coins);
  offer(player.coins, list.faction.coins_per_vp, Resource::coins, Resource::vp);
  if (list.faction.sells_vp) offer(player.vp, 1, Resource::vp, Resource::coins);
}

void list_turn(const MoveList& list) {
  const Turn& turn = list.game.turn;
  if (list.player.passed) return list.add({Action(Verb::end_turn)});
  // Other transforms are listed together with their dwelling.
  if (list.every || list.faction.stronghold.once.spades > 0) list_dwellings_after(list);
  if (turn.actions_left == 0) {
    list_river_towns(list);
    list.add({Action(Verb::end_turn)});
  } else {
    const EnumSet<Space> open = usable_spaces(list.game, list.player);
    list_works(list, open);
    list_upgrades(list, open);
    list_advances(list);
    list_spaces(list, open);
    list_passes(list);
    if (list.every) list_river_towns(list);
  }
  if (list.every) list_conversions(list);
}

/// A tile or a step may bring power, for which a player can first make room.
bool may_trade_first(const MoveList& list) {
  const Turn& turn = list.game.turn;
  const Player& player = list.player;
  return list.every && list.game.phase == Phase::turns && is_in_turn(list) &&
         player.exchanges == 0 &&
         turn.towns + turn.favours + player.single_steps + player.double_steps > 0;
}

}  // namespace

void list_moves(const Game& game, Scope scope, std::vector<Move>& moves) {
  const Seat seat = next_to_decide(game).value_or(game.current);
  const Player& player = game.players[seat];
  const MoveList list{game, seat, player, *player.faction, scope == Scope::every, moves};
  moves.clear();
  if (game.phase == Phase::first_dwellings) {
    first_sites(game, player, player.colour).for_each([&](Site site) {
      list.add({Action::build(site)});
    });
  } else if (game.phase == Phase::first_bonuses) {
    game.free_bonuses.for_each([&](Bonus tile) { list.add({Action::pass(tile)}); });
  } else if (list_choices(list)) {
    if (may_trade_first(list)) list_conversions(list);
  } else if (game.phase == Phase::turns) {
    list_turn(list);
  }
  if (moves.empty()) check_failed("the player has a move", __FILE__, __LINE__);
}

std::vector<Move> legal_moves(const Game& game, Scope scope) {
  std::vector<Move> moves;
  list_moves(game, scope, moves);
  return moves;
}

bool is_mid_action(const Game& game) {
  const Turn& turn = game.turn;
  if (game.phase != Phase::turns || !turn.started) return false;
  const Player& player = game.players[game.current];
  return turn.actions_left == 0 || turn.towns + turn.favours + turn.bridges + player.spades +
                                           player.single_steps + player.double_steps >
                                       0;
}

void make_move(Game& game, Seat seat, const Move& move) {
  for (const Action& action : move) {
    if (const Fault fault = apply(game, seat, action); failed(fault)) {
      fail_listed_move(game, seat, fault);
    }
  }
}

void fail_listed_move(const Game& game, Seat seat, Fault fault) {
  throw std::logic_error("a listed move of the " +
                         std::string(faction_titles[game.players[seat].faction->id]) +
                         " is illegal: " + std::string(rule_broken(fault)));
}

std::optional<Seat> come_to_decision(Game& game, std::vector<Deed>* deeds) {
  for (;;) {
    if (const std::optional<Seat> seat = next_to_decide(game)) return seat;
    const std::optional<Deed> deed = next_automatic(game);
    if (!deed) return std::nullopt;
    make_move(game, deed->seat, Move::of(deed->action));
    if (deeds != nullptr) deeds->push_back(*deed);
  }
}

std::uint64_t perft(Game game, int depth, Scope scope) {
  const std::optional<Seat> seat = come_to_decision(game);
  if (depth == 0 || !seat) return 1;
  std::uint64_t chains = 0;
  for (const Move& move : legal_moves(game, scope)) {
    Game next = game;
    make_move(next, *seat, move);
    chains += perft(next, depth - 1, scope);
  }
  return chains;
}

}  // namespace hexwright::terra::rules

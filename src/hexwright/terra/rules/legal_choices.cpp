// The moves that settle what is owed: tiles, steps, colours, and what the factions' abilities ask.
#include <algorithm>

#include "hexwright/terra/rules/move_list.hpp"

namespace hexwright::terra::rules::listing {
namespace {

void list_colours(const MoveList& list) {
  for (const Terrain colour : colours) {
    if (failed(check_pick(list.game, list.player, colour))) continue;
    list.add({Action::pick(colour)});
    if (list.game.phase == Phase::turns) list.moves.back().push_back(Action(Verb::end_turn));
  }
}

void list_favours(const MoveList& list) {
  for (const Favour tile : all_favours) {
    if (list.game.favours_left[tile] > 0 && !list.player.favours.has(tile)) {
      list.add({Action::take(tile)});
    }
  }
}

/// Where a town tile would bring more tracks to the top than there are keys, keeps the first ones.
Move steps_back_for(const MoveList& list, const Gift& gift) {
  const Player& player = list.player;
  int keys = player.keys + gift.keys;
  if (keys >= player.wanting_keys.count()) keys -= player.wanting_keys.count();
  Move move;
  for (const Track track : all_tracks) {
    const int past_nine = player.cults[track] + gift.steps[track] - (cult_top - 1);
    if (gift.steps[track] == 0 || past_nine <= 0 || list.game.tops_taken.has(track)) continue;
    if (!player.wanting_keys.has(track) && keys-- <= 0) {
      move.push_back(Action::step_back(track, past_nine));
    }
  }
  return move;
}

void list_towns(const MoveList& list) {
  bool lacks_keys = false;
  for (const TownTile tile : all_town_tiles) {
    if (list.game.towns_left[tile] == 0) continue;
    Move move = steps_back_for(list, list.game.book->towns[tile].gift);
    lacks_keys = lacks_keys || !move.empty();
    move.push_back(Action::take(tile));
    list.moves.push_back(move);
  }
  for (const Track track : all_tracks) {
    const int position = list.player.cults[track];
    if (list.every && lacks_keys && position >= cult_top - 2 && position < cult_top) {
      list.add({Action::step_back(track, 1)});
    }
  }
}

void list_exchanges(const MoveList& list) {
  const Player& player = list.player;
  const int room = list.every ? player.exchanges : player.room_for_priests();
  for (int count = std::min({player.exchanges, player.workers, room}); count >= 0; --count) {
    Move move;
    if (count > 0) {
      move.push_back(Action::convert(count, Resource::workers, count, Resource::priests));
    }
    const bool is_spent = count > 0 && list.game.options.has(Option::strict_darklings);
    if (count < player.exchanges && !is_spent) {
      move.push_back(Action::waive(Right::exchange, player.exchanges - count));
    }
    list.moves.push_back(move);
  }
}

void list_priest_choices(const MoveList& list) {
  const Player& player = list.player;
  const bool may_convert = list.game.phase == Phase::turns && !player.choosing_income;
  for (const Terrain colour : colours) {
    if (player.unlocked.has(colour)) continue;
    const int coins = price_for(list.game, player, list.faction.unlock_price, colour);
    if (may_convert || coins <= player.coins) {
      list.add_paid({.coins = coins}, {Action::unlock(colour)});
    }
  }
  if (list.every || list.moves.empty() || player.room_for_priests() > 0) {
    list.add({Action::keep_priest()});
  }
}

void list_answers(const MoveList& list, const Offer& offer) {
  const int gain = leech_gain(list.player, offer.power);
  if (!offer.lapsed && (list.every || gain > 0)) {
    list.add({Action::answer(true, offer.power, offer.from)});
  }
  // One power is free, and only a builder who is thanked for it gives a reason to refuse.
  if (list.every || list.moves.empty() || gain > 1 || offer.counts) {
    list.add({Action::answer(false, offer.power, offer.from)});
  }
}

/// Rights that a listed move uses at once, but that a record may stop short of using.
void list_free_buildings(const MoveList& list) {
  if (list.game.turn.free_dwelling) {
    if (list.has_in_supply(Building::dwelling)) {
      list.game.vacant[list.player.home].for_each(
          [&](Site site) { list.add({Action::build(site)}); });
    }
    return list.add({Action::waive(Right::free_dwelling, 1)});
  }
  list.player.buildings.for_each([&](Site site) {
    if (list.game.building[site] == Building::dwelling &&
        list.has_in_supply(Building::trading_post)) {
      list.add({Action::upgrade(site, Building::trading_post)});
    }
  });
  list.add({Action::waive(Right::free_trading_post, 1)});
}

/// In the order that the site expects them.
void list_choices_of_turn(const MoveList& list) {
  const Turn& turn = list.game.turn;
  const Player& player = list.player;
  if (turn.steps_down > 0) {
    for (const Track track : all_tracks) {
      if (player.cults[track] >= turn.steps_down) {
        list.add({Action::step_back(track, turn.steps_down)});
      }
    }
  } else if (player.exchanges > 0) {
    list_exchanges(list);
  } else if (turn.towns > 0) {
    list_towns(list);
  } else if (turn.favours > 0) {
    list_favours(list);
  } else if (turn.new_home) {
    list_colours(list);
  } else if (turn.bridges > 0) {
    list_bridges(list, {}, {});
    list.add({Action::waive(Right::bridge, turn.bridges)});
  } else if (turn.free_dwelling || turn.free_trading_post) {
    list_free_buildings(list);
  } else if ((player.spades > 0 && turn.transforming) || turn.sandstorm || turn.volcano) {
    list_transforms(list);
  }
}

}  // namespace

void list_bridges(const MoveList& list, const Goods& price, const Move& before) {
  const Game& game = list.game;
  const Sites& own = list.player.buildings;
  if (list.player.bridges_left == 0) return;
  own.for_each([&](Site from) {
    (game.land->bridge_ends(from) - game.adjacent(from)).for_each([&](Site to) {
      if (own.has(to) ? to < from : !list.every && game.building[to] != Building::none) return;
      Move move = before;
      move.push_back(Action::bridge(from, to));
      list.add_paid(price, move);
    });
  });
}

bool is_in_turn(const MoveList& list) {
  // The Mermaids may found a town before their action.
  return list.game.turn.started || (list.game.turn.towns > 0 && list.seat == list.game.current);
}

bool list_choices(const MoveList& list) {
  const Game& game = list.game;
  const Player& player = list.player;
  if (game.phase == Phase::first_colours || (game.phase == Phase::turns && is_in_turn(list))) {
    list_choices_of_turn(list);
  } else if (!game.offers.empty()) {
    list_answers(list, game.offers[0]);
  }
  if (!list.moves.empty()) return true;

  if (player.single_steps + player.double_steps > 0) {
    for (const Track track : all_tracks) {
      list.add({Action::step_up(track, player.double_steps > 0 ? 2 : 1)});
    }
  } else if (player.token_offers > 0) {
    if (player.vp > 0) list.add({Action(Verb::buy_token)});
    list.add({Action::waive(Right::token, 1)});
  } else if (player.priest_choices > 0) {
    list_priest_choices(list);
  } else if (game.phase == Phase::income) {
    list_transforms(list);
  }
  return !list.moves.empty();
}

}  // namespace hexwright::terra::rules::listing

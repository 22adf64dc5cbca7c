#include "hexwright/terra/bots/move_expander.hpp"

#include <algorithm>
#include <optional>

#include "hexwright/core/check.hpp"
#include "hexwright/terra/rules/queries.hpp"
#include "hexwright/terra/rules/referee.hpp"

namespace hexwright::terra::bots {
namespace {

using namespace rules;

/// Roughly what a town tile is worth, for comparing attempts that have yet to take theirs.
constexpr Value town_in_hand = 12 * one_vp;
constexpr int shortlist_length = 3;

bool is_settled(const Attempt& attempt) {
  const Player& player = attempt.player();
  const Turn& turn = attempt.game.turn;
  if (player.single_steps + player.double_steps > 0 && turn.started) return false;
  return !turn.started || player.exchanges + player.spades + turn.towns + turn.favours == 0;
}

/// Where a town tile would bring more tracks to the top than there are keys, keeps the first ones.
void step_back_for(Attempt& attempt, const Gift& gift) {
  const Player& player = attempt.player();
  int keys = player.keys + gift.keys;
  if (keys >= player.wanting_keys.count()) keys -= player.wanting_keys.count();
  for (const Track track : all_tracks) {
    const int past_nine = player.cults[track] + gift.steps[track] - (cult_top - 1);
    if (gift.steps[track] == 0 || past_nine <= 0 || attempt.game.tops_taken.has(track)) continue;
    if (!player.wanting_keys.has(track) && keys-- <= 0) {
      attempt.play(Action::step_back(track, past_nine));
    }
  }
}

}  // namespace

void Attempt::play(const Action& action) {
  if (failed(apply(game, seat, action)) || move.full()) {
    check_failed("a bot's move is legal", __FILE__, __LINE__);
  }
  move.push_back(action);
}

void Attempt::make_room(int power) {
  const Bowls& bowls = player().bowls;
  const int sold = std::min((power - bowls.room()) / 2, bowls.third);
  if (sold > 0) play(Action::convert(sold, Resource::power, sold, Resource::coins));
}

void Attempt::make_room(const PerTrack<int>& steps, int power) {
  for (const Track track : all_tracks) {
    const int from = player().cults[track];
    const int to = std::max(std::min(from + steps[track], cult_top - 1), from);
    power += game.book->power_up_to[to] - game.book->power_up_to[from];
  }
  make_room(power);
}

/// The alternatives of one choice. Each that completes the move becomes a candidate. Of those that
/// lead to another choice, only the most promising goes on.
class MoveExpander::Fork {
 public:
  explicit Fork(MoveExpander& expander) : expander_(expander) {}

  Value consider(Attempt& attempt) {
    if (is_settled(attempt)) return expander_.add(attempt);
    const Value value = expander_.judge_(attempt.game) + town_in_hand * attempt.game.turn.towns;
    if (!best_ || value > best_value_) {
      best_ = attempt;
      best_value_ = value;
    }
    return value;
  }

  void go_on() {
    if (best_) expander_.expand(*best_);
  }

 private:
  MoveExpander& expander_;
  std::optional<Attempt> best_;
  Value best_value_ = 0;
};

template <class Tile>
void MoveExpander::Shortlist<Tile>::close() {
  if (tiles.count() == 0) {
    std::sort(judged.begin(), judged.end(), std::greater<>());
    for (int place = 0; place < std::min(shortlist_length, judged.size()); ++place) {
      tiles.add(judged[place].second);
    }
  }
  judged.clear();
}

void MoveExpander::expand(Attempt& attempt) {
  if (is_settled(attempt)) {
    add(attempt);
  } else if (attempt.player().exchanges > 0) {
    choose_exchange(attempt);
  } else if (attempt.game.turn.towns > 0) {
    choose_town(attempt);
  } else if (attempt.game.turn.favours > 0) {
    choose_favour(attempt);
  } else if (attempt.player().spades > 0) {
    spend_spades(attempt);
  } else {
    choose_track(attempt);
  }
}

Value MoveExpander::add(Attempt& attempt) {
  const Turn& turn = attempt.game.turn;
  if (turn.started && attempt.player().faction->river_towns) offer_river_towns(attempt);
  if (turn.started && (turn.actions_left == 0 || attempt.player().passed)) {
    attempt.play(Action(Verb::end_turn));
  }
  found_.push_back({attempt.move, judge_(attempt.game)});
  return found_.back().value;
}

void MoveExpander::choose_exchange(const Attempt& attempt) {
  const Player& player = attempt.player();
  const int room = max_priests - player.priests_placed - player.priests;
  Fork fork(*this);
  for (int count = std::min({player.exchanges, player.workers, room}); count >= 0; --count) {
    Attempt next = attempt;
    if (count > 0) next.play(Action::convert(count, Resource::workers, count, Resource::priests));
    const int left = next.player().exchanges;
    if (left > 0) next.play(Action::waive(Right::exchange, left));
    fork.consider(next);
  }
  fork.go_on();
}

void MoveExpander::choose_town(const Attempt& attempt) {
  const Game& game = attempt.game;
  const bool any_listed = std::any_of(all_town_tiles.begin(), all_town_tiles.end(), [&](auto tile) {
    return game.towns_left[tile] > 0 && towns_.has(tile);
  });
  Fork fork(*this);
  for (const TownTile tile : all_town_tiles) {
    if (game.towns_left[tile] == 0 || (any_listed && !towns_.has(tile))) continue;
    const Gift& gift = game.book->towns[tile].gift;
    Attempt next = attempt;
    next.make_room(gift.steps, gift.goods.power);
    step_back_for(next, gift);
    next.play(Action::take(tile));
    towns_.judged.push_back({fork.consider(next), tile});
  }
  towns_.close();
  fork.go_on();
}

void MoveExpander::choose_favour(const Attempt& attempt) {
  const Game& game = attempt.game;
  const auto is_left = [&](Favour tile) {
    return game.favours_left[tile] > 0 && !attempt.player().favours.has(tile);
  };
  const bool any_listed = std::any_of(all_favours.begin(), all_favours.end(), [&](Favour tile) {
    return is_left(tile) && favours_.has(tile);
  });
  Fork fork(*this);
  for (const Favour tile : all_favours) {
    const FavourRules& favour = game.book->favours[tile];
    if (!is_left(tile) || (any_listed && !favours_.has(tile) && favour.town_power == 0)) continue;
    Attempt next = attempt;
    next.make_room(favour.gift.steps);
    next.play(Action::take(tile));
    favours_.judged.push_back({fork.consider(next), tile});
  }
  // A second favour is chosen afresh, since the first is then held.
  if (game.turn.favours > 1) favours_.judged.clear();
  favours_.close();
  fork.go_on();
}

void MoveExpander::choose_track(const Attempt& attempt) {
  const int steps = attempt.player().double_steps > 0 ? 2 : 1;
  Fork fork(*this);
  for (const Track track : all_tracks) {
    Attempt next = attempt;
    PerTrack<int> climbed;
    climbed[track] = steps;
    next.make_room(climbed);
    next.play(Action::step_up(track, steps));
    fork.consider(next);
  }
  fork.go_on();
}

/// The Halflings' stronghold: brings hexes home one by one, and may then build on one of them.
void MoveExpander::spend_spades(const Attempt& attempt) {
  const Game& game = attempt.game;
  const FactionRules& faction = *attempt.player().faction;
  const Sites reach = reach_of(game, attempt.player(), shipping_with_bonus(game, attempt.player()));
  Attempt chosen = attempt;
  while (chosen.player().spades > 0) {
    std::optional<std::pair<Value, Action>> best;
    reach.for_each([&](Site site) {
      const int spades = spades_to_home(faction, chosen.game.terrain[site]);
      if (game.building[site] != Building::none || spades == 0) return;
      if (spades > chosen.player().spades) return;
      Attempt next = chosen;
      const Action action = Action::transform(site, faction.home);
      next.play(action);
      const Value value = judge_(next.game);
      if (!best || value > best->first) best = {value, action};
    });
    chosen.play(best ? best->second : Action::waive(Right::spade, chosen.player().spades));
  }
  const int supply = game.book->buildings[Building::dwelling].supply;
  for (const Payment& payment : ways_to_pay(chosen.player(), faction.cost[Building::dwelling])) {
    if (chosen.player().built[Building::dwelling] == supply) break;
    chosen.game.turn.transformed.for_each([&](Site site) {
      Attempt next = chosen;
      next.play(payment);
      next.play(Action::build(site));
      expand(next);
    });
  }
  expand(chosen);
}

void MoveExpander::offer_river_towns(const Attempt& attempt) {
  const Game& game = attempt.game;
  const Player& player = attempt.player();
  const Sites loose = player.buildings - player.in_towns;
  if (player.passed || !town_shortfall(game, player, loose).none()) return;
  for (River river = 0; river < game.land->river_count(); ++river) {
    if ((game.land->banks(river) & loose).count() < 2) continue;
    if (!founds_river_town(game, player, river)) continue;
    Attempt next = attempt;
    next.play(Action::connect(river));
    // The caller may be in the middle of a shortlist of its own.
    MoveExpander(judge_, found_).expand(next);
    return;
  }
}

}  // namespace hexwright::terra::bots

// The four cult tracks.
#include <utility>

#include "hexwright/terra/rules/steps.hpp"

namespace hexwright::terra::rules::steps {
namespace {

/// Going down pays no power, and whoever leaves the top has the key back.
Fault pay_steps(Game& game, Player& player, Track track, int steps) {
  int& position = player.cults[track];
  if (steps != std::exchange(game.turn.steps_down, 0) || steps > position) {
    return Fault::short_of_steps;
  }
  if (position == cult_top) {
    ++player.keys;
    game.tops_taken.remove(track);
  }
  position -= steps;
  player.wanting_keys.remove(track);
  return Fault::none;
}

}  // namespace

void climb(Game& game, Player& player, Track track, int steps) {
  const int from = player.cults[track];
  if (from == cult_top) return;
  int to = std::min(from + steps, cult_top);
  if (to == cult_top) {
    if (game.tops_taken.has(track)) {
      --to;
    } else if (player.keys == 0) {
      --to;
      player.wanting_keys.add(track);
    } else {
      --player.keys;
      player.wanting_keys.remove(track);
      game.tops_taken.add(track);
    }
  }
  player.cults[track] = to;
  player.bowls.gain(game.book->power_up_to[to] - game.book->power_up_to[from]);
}

void gain_keys(Game& game, Player& player, int keys) {
  player.keys += keys;
  if (player.keys < player.wanting_keys.count()) return;
  std::exchange(player.wanting_keys, {}).for_each([&](Track track) {
    climb(game, player, track, 1);
  });
}

Fault step_up(Game& game, Player& player, Track track, int steps) {
  if (steps == 2 && player.double_steps > 0) {
    --player.double_steps;
  } else if (steps <= player.single_steps) {
    player.single_steps -= steps;
  } else {
    return Fault::not_owed;
  }
  climb(game, player, track, steps);
  return Fault::none;
}

Fault step_back(Game& game, Player& player, Track track, int steps) {
  if (game.turn.steps_down > 0) return pay_steps(game, player, track, steps);
  constexpr int lowest = 7;  // Any lower, and the track would pay its power again.
  int& position = player.cults[track];
  if (game.turn.towns == 0 || position == cult_top || position - steps < lowest) {
    return Fault::bad_step_back;
  }
  position -= steps;
  player.wanting_keys.remove(track);
  return Fault::none;
}

Fault send_priest(Game& game, Seat seat, Track track, int steps) {
  if (const Fault fault = begin_action(game, seat); failed(fault)) return fault;
  Player& player = game.players[seat];
  if (const Fault fault = pay(player, {.priests = 1}); failed(fault)) return fault;
  if (steps == 0) steps = best_priest_steps(game, track);
  if (steps > 1) {
    const auto& spaces = game.book->priest_spaces;
    EnumSet<int>& taken = game.priest_spaces_taken[track];
    int space = 0;
    while (space < std::ssize(spaces) && (spaces[space] != steps || taken.has(space))) ++space;
    if (space == std::ssize(spaces)) return Fault::no_such_priest_space;
    taken.add(space);
    ++player.priests_placed;
  }
  climb(game, player, track, steps + extra_priest_steps(player));
  return Fault::none;
}

}  // namespace hexwright::terra::rules::steps

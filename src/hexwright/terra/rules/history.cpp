#include "hexwright/terra/rules/history.hpp"

#include "hexwright/core/check.hpp"

namespace hexwright::terra::rules {
namespace {

/// `game` is the position before `next`, in a passage that began with `first`.
bool belong_together(const Game& game, const Deed& first, const Deed& next) {
  const Verb verb = first.action.verb();
  if (verb >= Verb::collect_reward) return next.action == first.action;
  if (game.phase != Phase::turns || first.seat != game.current || next.seat != first.seat) {
    return false;
  }
  const bool prepares = verb == Verb::burn || verb == Verb::convert || verb == Verb::connect;
  return (game.turn.started || prepares) && next.action.verb() != Verb::drop_out;
}

}  // namespace

TriedMove::TriedMove(const Game& before, Seat seat, const Move& move)
    : before_(before), after_(before) {
  for (const Action& action : move) {
    make_move(after_, seat, Move::of(action));
    deeds_.push_back({seat, action});
  }
}

Game for_each_passage(const Land& land, const History& history,
                      const std::function<void(const Passage&)>& visit) {
  Game game(land, history.setup);
  for (std::span<const Deed> rest = history.deeds; !rest.empty();) {
    const Game before = game;
    std::size_t count = 0;
    do {
      const Deed& deed = rest[count++];
      if (failed(apply(game, deed.seat, deed.action))) {
        check_failed("the history is legal", __FILE__, __LINE__);
      }
    } while (count < rest.size() && rest[count - 1].action.verb() != Verb::end_turn &&
             belong_together(game, rest.front(), rest[count]));
    visit({rest.first(count), before, game});
    rest = rest.subspan(count);
  }
  return game;
}

Game end_of(const Land& land, const History& history) {
  Game game(land, history.setup);
  for (const Deed& deed : history.deeds) make_move(game, deed.seat, Move::of(deed.action));
  return game;
}

}  // namespace hexwright::terra::rules

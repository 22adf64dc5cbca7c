#include "hexwright/terra/rules/history.hpp"

#include "hexwright/core/check.hpp"

namespace hexwright::terra::rules {
namespace {

/// `game` is the position between the two.
bool belong_together(const Game& game, const Deed& last, const Deed& next) {
  const Verb verb = last.action.verb();
  if (verb >= Verb::collect_reward) return next.action == last.action;
  if (game.phase != Phase::turns || last.seat != game.current || next.seat != last.seat) {
    return false;
  }
  const bool prepares = verb == Verb::burn || verb == Verb::convert;
  return (game.turn.started || prepares) && next.action.verb() != Verb::drop_out;
}

}  // namespace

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
    } while (count < rest.size() && belong_together(game, rest[count - 1], rest[count]));
    visit({rest.first(count), before, game});
    rest = rest.subspan(count);
  }
  return game;
}

}  // namespace hexwright::terra::rules

#include "hexwright/terra/bots/guesses.hpp"

#include <algorithm>

#include "hexwright/terra/bots/hash.hpp"
#include "hexwright/terra/rules/referee.hpp"

namespace hexwright::terra::bots {
namespace {

/// Of what the player has and is offered. During the set-up, only the map tells positions apart.
std::uint64_t hash_of_means(const Game& game, Seat seat) {
  const Player& player = game.players[seat];
  Hash hash{game.round == 0 ? game.layout : 0};
  hash.add(seat, game.round, game.phase, game.turn.started, game.current == seat, player.coins,
           player.workers, player.priests, player.bowls.spendable(), player.shipping,
           player.digging, player.spades, player.single_steps, player.bonus, player.favours.bits(),
           player.used.bits());
  player.buildings.for_each([&](Site site) { hash.add(site, game.building[site]); });
  for (const int position : player.cults.values) hash.add(position);
  for (const rules::Offer& offer : game.offers) {
    if (offer.to == seat) hash.add(offer.from, offer.power);
  }
  return hash.value;
}

bool play_if_legal(Game& game, Seat seat, const Move& move) {
  Game tried = game;
  const auto fails = [&](const rules::Action& action) {
    return failed(apply(tried, seat, action));
  };
  if (std::any_of(move.begin(), move.end(), fails)) return false;
  game = tried;
  return true;
}

}  // namespace

Move Guesses::considered_move(const Game& game, Seat seat) {
  if (game.round == 0 || !concerns_rivals(game)) return ranker_.first_thought(game, seat);
  ranker_.glance(game, seat, Look::careful);
  const int count = ranker_.contenders({3, 3 * one_vp / 4});
  if (count > 1) ranker_.weigh_rivals(game, seat, count);
  return ranker_.candidates.front().move;
}

void Guesses::play(Game& game, Seat seat) {
  const auto [known, is_new] = moves_.try_emplace(hash_of_means(game, seat));
  if (is_new) known->second = considered_move(game, seat);
  if (!play_if_legal(game, seat, known->second)) {
    make_move(game, seat, ranker_.first_thought(game, seat));
  }
}

}  // namespace hexwright::terra::bots

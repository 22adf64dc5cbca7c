#include "hexwright/terra/bots/bot.hpp"

#include <algorithm>
#include <limits>

#include "hexwright/terra/bots/endgame.hpp"
#include "hexwright/terra/bots/tree_search.hpp"

namespace hexwright::terra::bots {

// Matches chose these, within the time that each bot may take: for `fast`, an eighth of tmai's
// bot's.
Effort effort_of(Skill skill) {
  if (skill == Skill::easy) {
    return {.look = Look::hasty,
            .followed = {6, 4 * one_vp},
            .doubt = 4 * one_vp,
            .doubt_at_setup = 4 * one_vp,
            .trust = 0,
            .last_trust = 0};
  }
  if (skill == Skill::fast) {
    return {.weighed = {3, 3 * one_vp / 4},
            .followed = {2, one_vp / 6},
            .opened = {2, 2 * one_vp},
            .endgame = 50,
            .doubt = one_vp / 16,
            .doubt_at_setup = 3 * one_vp / 2,
            .trust = 40};
  }
  return {.look = Look::thorough,
          .weighed = {12, 5 * one_vp / 2},
          .search = 8000,
          .hopeless = 3 * one_vp / 2,
          .endgame = 2000,
          .doubt = one_vp / 16,
          .doubt_at_setup = one_vp / 2,
          .trust = 65,
          .last_trust = 85};
}

void Bot::keep_contenders(Breadth breadth) {
  const int count = ranker_.contenders(breadth);
  ranked_.assign(ranker_.candidates.begin(), ranker_.candidates.begin() + count);
}

/// A first dwelling is worth what it makes with the second, and with the rivals' answers to it.
void Bot::play_out_setup(const Game& game, Seat seat) {
  for (Candidate& each : ranked_) {
    Game after = game;
    make_move(after, seat, each.move);
    while (after.phase < rules::Phase::first_bonuses) {
      make_move(after, after.current, ranker_.first_thought(after, after.current));
    }
    Appraiser& appraiser = ranker_.appraiser;
    each.hindsight =
        appraiser.final_vp(after, seat) - appraiser.rivals_vp(after, seat) - each.worth();
  }
}

/// The network is poor at sums, and a second turn shows what the first has left room for. The
/// rivals stand still meanwhile, which flatters every move, so only the differences count.
void Bot::follow_through(const Game& game, Seat seat) {
  const int trust = game.round == rules::last_round ? effort_.last_trust : effort_.trust;
  std::vector<Candidate*> followed;
  Value sum = 0;
  for (Candidate& each : ranked_) {
    Game after = game;
    make_move(after, seat, each.move);
    if (after.players[seat].passed) continue;
    rules::skip_to(after, seat);
    if (rules::next_to_decide(after) != seat) continue;
    ranker_.glance(after, seat);
    each.hindsight = (ranker_.candidates.front().vp - each.vp) * trust / 100;
    sum += each.hindsight;
    followed.push_back(&each);
  }
  for (Candidate* each : followed) each->hindsight -= sum / static_cast<int>(followed.size());
}

const std::vector<Candidate>& Bot::rank(const Game& game, Seat seat) {
  if (effort_.endgame > 0 &&
      solve_endgame(game, seat, effort_.endgame, ranker_.appraiser, ranked_)) {
    return ranked_;
  }
  ranker_.glance(game, seat, effort_.look);
  const bool is_placing = game.phase < rules::Phase::first_bonuses;
  const int count = ranker_.contenders(effort_.weighed);
  if (count > 1 && (effort_.search > 0 || (concerns_rivals(game) && !is_placing))) {
    ranker_.weigh_rivals(game, seat, count);
  }
  if (effort_.search > 0) {
    keep_contenders({count, effort_.weighed.gap});
    if (ranked_.size() > 1) search_tree(game, seat, effort_, ranker_, ranked_);
    return ranked_;
  }
  const bool is_turn =
      game.phase == rules::Phase::turns && game.current == seat && game.offers.empty();
  keep_contenders(is_placing ? effort_.opened : effort_.followed);
  if (ranked_.size() > 1 && is_placing) play_out_setup(game, seat);
  if (ranked_.size() > 1 && is_turn && effort_.trust > 0) follow_through(game, seat);
  bring_best_forward(ranked_, static_cast<int>(ranked_.size()));
  return ranked_;
}

Move Bot::choose(const Game& game, Seat seat) {
  const Value doubt =
      game.phase < rules::Phase::first_bonuses ? effort_.doubt_at_setup : effort_.doubt;
  const std::vector<Candidate>& ranked = rank(game, seat);
  const Candidate* chosen = &ranked.front();
  Value best = std::numeric_limits<Value>::min();
  for (const Candidate& each : ranked) {
    const Value worth = each.worth() + random_.below(doubt);
    if (worth > best) chosen = &each;
    best = std::max(best, worth);
  }
  return chosen->move;
}

}  // namespace hexwright::terra::bots

#include "hexwright/terra/bots/bot.hpp"

#include <algorithm>
#include <iterator>

#include "hexwright/terra/rules/referee.hpp"

namespace hexwright::terra::bots {
namespace {

// These three set the strong bot's time, which is to stay well under a second a game.
constexpr int moves_tried = 4;
constexpr Value hopeless_gap = 2 * one_vp;
constexpr int decisions_ahead = 3;

// In percent: what each later estimate counts beside the one before, and in the last round.
constexpr int trust_percent = 70;
constexpr int last_trust = 90;

}  // namespace

const Candidate& Bot::best_at_a_glance(const Game& game, Seat seat) {
  appraiser_.look_from(game, seat);
  appraiser_.judge_moves(game, candidates_);
  return best_of(candidates_);
}

/// Each later estimate corrects the one before, but for less and less: the further the game goes,
/// the more of it hangs on guesses at the rivals' moves.
Value Bot::look_ahead(Game game, Seat seat, const Candidate& first) {
  make_move(game, seat, first.move);
  Value value = first.value;
  Value latest = first.value;
  int weight = one_vp;
  const int trust = game.round == rules::last_round ? last_trust : trust_percent;
  const auto correct = [&](Value estimate) {
    value += (estimate - latest) * weight / one_vp;
    latest = estimate;
    weight = weight * trust / 100;
  };
  for (int decisions = 0; decisions < decisions_ahead;) {
    if (const std::optional<Seat> next = rules::next_to_decide(game)) {
      const bool is_turn = game.offers.empty();
      const Candidate& best = best_at_a_glance(game, *next);
      if (*next == seat && is_turn) {
        correct(best.value);
        ++decisions;
      }
      make_move(game, *next, best.move);
    } else if (const std::optional<rules::Deed> deed = rules::next_automatic(game)) {
      make_move(game, deed->seat, Move::of(deed->action));
    } else {
      correct(game.players[seat].vp * one_vp);
      break;
    }
  }
  return value;
}

Move Bot::choose(const Game& game, Seat seat) {
  const Candidate& best = best_at_a_glance(game, seat);
  if (skill_ == Skill::fast) return best.move;

  std::vector<Candidate> tried;
  std::copy_if(candidates_.begin(), candidates_.end(), std::back_inserter(tried),
               [&](const Candidate& each) { return each.value > best.value - hopeless_gap; });
  if (tried.size() == 1) return best.move;
  std::stable_sort(tried.begin(), tried.end(),
                   [](const Candidate& a, const Candidate& b) { return a.value > b.value; });
  if (std::ssize(tried) > moves_tried) tried.resize(moves_tried);
  for (Candidate& each : tried) each.value = look_ahead(game, seat, each);
  return best_of(tried).move;
}

}  // namespace hexwright::terra::bots

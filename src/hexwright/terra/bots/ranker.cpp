#include "hexwright/terra/bots/ranker.hpp"

#include <algorithm>
#include <limits>

namespace hexwright::terra::bots {

void Ranker::glance(const Game& game, Seat seat, Look look) {
  find_turns(game, seat, look, appraiser, memory, candidates);
  bring_best_forward(candidates, 1);
}

int Ranker::contenders(Breadth breadth) {
  const Value least = candidates.front().worth() - breadth.gap;
  const auto close = std::count_if(candidates.begin(), candidates.end(),
                                   [&](const Candidate& each) { return each.worth() >= least; });
  const int count = std::min(static_cast<int>(close), breadth.count);
  bring_best_forward(candidates, count);
  return count;
}

void Ranker::weigh_rivals(const Game& game, Seat seat, int count) {
  Value most = std::numeric_limits<Value>::min();
  for (int index = 0; index < std::ssize(candidates); ++index) {
    Candidate& each = candidates[index];
    each.rivals = most;
    if (index >= count) continue;
    Game after = game;
    make_move(after, seat, each.move);
    each.rivals = appraiser.rivals_vp(after, seat);
    most = std::max(most, each.rivals);
  }
  bring_best_forward(candidates, 1);
}

Move Ranker::first_thought(const Game& game, Seat seat) {
  // Many answers are forced, and need no estimate.
  if (!concerns_rivals(game)) {
    list_moves(game, rules::Scope::sensible, answers_);
    if (answers_.size() == 1) return answers_.front();
  }
  glance(game, seat);
  return candidates.front().move;
}

}  // namespace hexwright::terra::bots

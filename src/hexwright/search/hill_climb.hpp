// Steepest-ascent hill climbing with random restart.
#pragma once

#include <optional>
#include <vector>

#include "hexwright/search/problem.hpp"

namespace hexwright::search {

struct HillClimbSettings {
  int patience = 1;  ///< Restart after this many steps in a row that gain nothing.
  Cost target = 0;   ///< Stop at this cost or below.
};

/// `local_moves` fills the list with every move at one place, chosen at random. `restart` goes to a
/// random state.
template <class P>
concept ClimbingProblem =
    Problem<P> && requires(P problem, Random& random, std::vector<typename P::Move>& moves) {
      problem.local_moves(random, moves);
      problem.restart(random);
    };

/// Each move that is scored costs an evaluation, and so does a restart.
template <ClimbingProblem P>
Best<typename P::State> hill_climb(P& problem, const HillClimbSettings& settings, Random& random,
                                   Budget& budget) {
  auto best = starting_best(problem, budget);
  std::vector<typename P::Move> moves;
  int failures = 0;

  while (best.cost > settings.target && !budget.exhausted()) {
    problem.local_moves(random, moves);
    std::optional<typename P::Move> steepest;
    Cost allowance = -1;
    for (auto& move : moves) {
      if (!budget.spend()) break;
      const Cost change = problem.change(move, allowance);
      if (change > allowance) continue;
      steepest = move;
      allowance = change - 1;
    }
    if (steepest) {
      problem.apply(*steepest);
      failures = 0;
    } else if (++failures >= settings.patience && budget.spend()) {
      problem.restart(random);
      failures = 0;
    }
    best.consider(problem, budget);
  }
  return best;
}

}  // namespace hexwright::search

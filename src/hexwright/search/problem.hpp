// What a local search needs to know about a problem. No algorithm knows more than this.
#pragma once

#include <type_traits>

#include "hexwright/search/budget.hpp"
#include "hexwright/search/random.hpp"

namespace hexwright::search {

/// A current state, and moves away from it.
///
/// `change(move, allowance)` is what the move would add to `cost()`. The search will refuse a
/// change above `allowance`, so the problem may stop scoring once it knows that, and give any
/// higher figure. `apply(move)` only ever follows a `change(move, ...)` within its allowance, and
/// `change` may leave notes in the move for it.
template <class P>
concept Problem = requires(P problem, Random& random, typename P::Move move, Cost allowance) {
  requires std::is_convertible_v<decltype(problem.state()), typename P::State>;
  requires std::is_convertible_v<decltype(problem.cost()), Cost>;
  requires std::is_convertible_v<decltype(problem.propose(random)), typename P::Move>;
  requires std::is_convertible_v<decltype(problem.change(move, allowance)), Cost>;
  problem.apply(move);
};

/// The best state that a search has met.
template <class State>
struct Best {
  State state;
  Cost cost = 0;

  /// Keeps the problem's current state if it is better.
  template <class P>
  void consider(const P& problem, Budget& budget) {
    if (problem.cost() >= cost) return;
    state = problem.state();
    cost = problem.cost();
    budget.record(cost);
  }
};

template <Problem P>
Best<typename P::State> starting_best(const P& problem, Budget& budget) {
  budget.record(problem.cost());
  return {problem.state(), problem.cost()};
}

}  // namespace hexwright::search

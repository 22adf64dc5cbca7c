// Tabu search over a sampled neighbourhood.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <limits>
#include <optional>

#include "hexwright/search/problem.hpp"

namespace hexwright::search {

struct TabuSettings {
  int length = 20;         ///< How many of the latest moves may not be undone.
  int neighbourhood = 50;  ///< Moves tried in each step.
  Cost target = 0;         ///< Stop at this cost or below.
};

/// A move and the move that undoes it have the same `key`.
template <class P>
concept TabuProblem = Problem<P> && requires(P problem, typename P::Move move) {
  requires std::is_convertible_v<decltype(problem.key(move)), std::uint64_t>;
};

/// Takes the best move of each sample, even uphill. A tabu move is allowed only for a new best.
template <TabuProblem P>
Best<typename P::State> tabu_search(P& problem, const TabuSettings& settings, Random& random,
                                    Budget& budget) {
  constexpr Cost any_change = std::numeric_limits<Cost>::max() / 2;
  auto best = starting_best(problem, budget);
  std::deque<std::uint64_t> recent;

  while (best.cost > settings.target && !budget.exhausted()) {
    std::optional<typename P::Move> chosen;
    Cost allowance = any_change;
    for (int i = 0; i < settings.neighbourhood && budget.spend(); ++i) {
      auto move = problem.propose(random);
      const Cost change = problem.change(move, allowance);
      if (change > allowance) continue;
      const bool tabu = std::find(recent.begin(), recent.end(), problem.key(move)) != recent.end();
      if (tabu && problem.cost() + change >= best.cost) continue;
      chosen = move;
      allowance = change - 1;
    }
    if (!chosen) continue;
    recent.push_back(problem.key(*chosen));
    if (static_cast<int>(recent.size()) > settings.length) recent.pop_front();
    problem.apply(*chosen);
    best.consider(problem, budget);
  }
  return best;
}

}  // namespace hexwright::search

// Simulated annealing with geometric cooling.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "hexwright/search/portable_math.hpp"
#include "hexwright/search/problem.hpp"

namespace hexwright::search {

struct AnnealSettings {
  double hot = 1;                ///< The first temperature, in units of cost; above 0.
  double cold = 0.1;             ///< The last temperature; above 0.
  std::uint64_t steps = 10'000;  ///< Evaluations from hot to cold.
  int coolings = 1;              ///< The most times to cool; each starts where the last one ended.
  Cost target = 0;               ///< Stop at this cost or below.
};

namespace detail {

/// Quantiles of -ln(u). Metropolis' rule, u < exp(-change / T), is change < T * -ln(u), so a step
/// needs one look-up, and knows its allowance before the move is scored.
extern const std::array<double, 4096> exponential_quantiles;

}  // namespace detail

/// Leaves the problem at its last state, which need not be the best one.
template <Problem P>
Best<typename P::State> anneal(P& problem, const AnnealSettings& settings, Random& random,
                               Budget& budget) {
  auto best = starting_best(problem, budget);
  const double steps = static_cast<double>(std::max<std::uint64_t>(settings.steps, 1));
  const double decay = portable_exp(portable_log(settings.cold / settings.hot) / steps);

  for (int cooling = 0; cooling < settings.coolings; ++cooling) {
    double temperature = settings.hot;
    for (std::uint64_t step = 0; step < settings.steps; ++step) {
      if (best.cost <= settings.target || !budget.spend()) return best;
      const auto allowance =
          static_cast<Cost>(temperature * random.pick(detail::exponential_quantiles));
      auto move = problem.propose(random);
      if (problem.change(move, allowance) <= allowance) {
        problem.apply(move);
        best.consider(problem, budget);
      }
      temperature *= decay;
    }
  }
  return best;
}

}  // namespace hexwright::search

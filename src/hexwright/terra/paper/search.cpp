#include "hexwright/terra/paper/search.hpp"

#include <limits>

#include "hexwright/search/anneal.hpp"
#include "hexwright/search/hill_climb.hpp"
#include "hexwright/search/tabu.hpp"
#include "hexwright/terra/paper/swap_problem.hpp"
#include "hexwright/terra/paper/swarm_problem.hpp"

namespace hexwright::terra {
namespace {

template <class Bits>
std::vector<Terrain> run_algorithm(const Grid<Bits>& grid, const Plan& plan,
                                   const PaperSearch& options, search::Random& random,
                                   search::Budget& budget) {
  const Tuning& tuning = options.tuning;
  SwapProblem<Bits> swaps(grid, plan, options, random);
  if (plan.free_hexes().empty()) return search::starting_best(swaps, budget).state;
  search::Cost target = 0;
  if (plan.open_hexes().empty()) {
    const Terms terms = score_planes(grid, grid.planes(swaps.state()), options.reading);
    target = terms.f2 + terms.f3;
  }

  if (options.algorithm == Algorithm::anneal) {
    const search::AnnealSettings schedule{
        .hot = tuning[Setting::hot],
        .cold = tuning[Setting::cold],
        .steps = static_cast<std::uint64_t>(tuning[Setting::cooling]) * plan.board().hexes(),
        .coolings = std::numeric_limits<int>::max(),
        .target = target};
    return search::anneal(swaps, schedule, random, budget).state;
  }
  if (options.algorithm == Algorithm::tabu) {
    const search::TabuSettings memory{.length = tuning.whole(Setting::tabu_length),
                                      .neighbourhood = tuning.whole(Setting::neighbourhood),
                                      .target = target};
    return search::tabu_search(swaps, memory, random, budget).state;
  }
  if (options.algorithm == Algorithm::sahc) {
    const search::HillClimbSettings climb{.patience = tuning.whole(Setting::patience),
                                          .target = target};
    return search::hill_climb(swaps, climb, random, budget).state;
  }
  const search::SwarmSettings flight{.particles = tuning.whole(Setting::particles),
                                     .inertia = tuning[Setting::inertia],
                                     .cognitive = tuning[Setting::cognitive],
                                     .social = tuning[Setting::social],
                                     .max_speed = tuning[Setting::max_speed],
                                     .target = target};
  DecodedProblem<Bits> positions(grid, plan, options);
  return positions.decode(search::particle_swarm(positions, flight, random, budget).state);
}

}  // namespace

std::uint64_t default_paper_evaluations(Algorithm algorithm, const Board& board) {
  // Annealing is cheap and nearly always ends early, so it can afford a wide margin.
  return algorithm == Algorithm::anneal ? std::uint64_t{20'000} * board.hexes() : 300'000;
}

Map search_paper(const Plan& plan, const PaperSearch& options, std::uint64_t seed,
                 search::Budget& budget) {
  search::Random random(seed);
  return {plan.board(), with_grid(plan.board(), [&](const auto& grid) {
            return run_algorithm(grid, plan, options, random, budget);
          })};
}

}  // namespace hexwright::terra

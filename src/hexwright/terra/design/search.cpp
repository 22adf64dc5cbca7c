#include "hexwright/terra/design/search.hpp"

#include <algorithm>

#include "hexwright/search/anneal.hpp"
#include "hexwright/terra/design/map_problem.hpp"

namespace hexwright::terra {
namespace {

using Attempt = search::Best<std::vector<Terrain>>;

template <class Problem>
Attempt anneal_if_movable(Problem problem, const search::AnnealSettings& schedule,
                          search::Random& random, search::Budget& budget) {
  if (!problem.can_move()) return {problem.state(), problem.cost()};
  return search::anneal(problem, schedule, random, budget);
}

template <class Bits>
class Designer {
 public:
  Designer(const Grid<Bits>& grid, const Plan& plan, const Standard& standard, std::uint64_t seed)
      : grid_(grid),
        plan_(plan),
        aim_(standard.limits),
        reading_(standard.reading),
        random_(seed) {}

  std::vector<Terrain> design(search::Budget& budget) {
    Attempt best{.cost = Judge::no_ceiling};
    int attempt = 0;
    do {
      // Quick tries come first; limits that resist them get slower cooling.
      const std::uint64_t steps =
          (std::uint64_t{400} << std::min(attempt, 3)) * plan_.board().hexes();
      const Attempt water = lay_water(steps, budget);
      // A search that is stopped in its first water still owes a map with no clash.
      search::Budget grace(std::uint64_t{20} * plan_.board().hexes());
      const bool owed = attempt == 0 && budget.stopped_by_observer();
      Attempt map = lay_colours(water.state, steps, owed ? grace : budget);
      map.cost += water.cost;
      if (map.cost < best.cost) best = map;
      if (best.cost == (plan_.open_hexes().empty() ? water.cost : 0)) break;
      ++attempt;
    } while (!plan_.free_hexes().empty() && budget.spend());
    return best.state;
  }

 private:
  Attempt lay_water(std::uint64_t steps, search::Budget& budget) {
    std::vector<Terrain> start;
    plan_.deal(start, random_);
    WaterProblem<Bits> problem(grid_, plan_, aim_, reading_, start);
    if (plan_.open_hexes().empty()) return {start, problem.cost()};
    const search::AnnealSettings schedule{.hot = 0.6 * Judge::unit,
                                          .cold = 0.12 * Judge::unit,
                                          .steps = std::min(steps, budget.remaining() / 3)};
    return search::anneal(problem, schedule, random_, budget);
  }

  Attempt lay_colours(const std::vector<Terrain>& start, std::uint64_t steps,
                      search::Budget& budget) {
    const search::AnnealSettings schedule{.hot = 0.25 * Judge::unit,
                                          .cold = 0.1 * Judge::unit,
                                          .steps = std::min(steps, budget.remaining())};
    const Landscape<Bits> landscape(grid_, grid_.planes(start)[Terrain::water], reading_);
    return anneal_if_movable(ColourProblem<Bits>(landscape, plan_, aim_, start), schedule, random_,
                             budget);
  }

  const Grid<Bits>& grid_;
  const Plan& plan_;
  Aim aim_;
  Reading reading_;
  search::Random random_;
};

}  // namespace

std::uint64_t default_design_evaluations(const Board& board) {
  // An evaluation costs more on a large board, and a limit out of reach uses the whole budget.
  return std::min(std::uint64_t{40'000} * board.hexes(),
                  std::uint64_t{1'000'000'000} / board.hexes());
}

Map search_design(const Plan& plan, const Standard& standard, std::uint64_t seed,
                  search::Budget& budget) {
  return {plan.board(), with_grid(plan.board(), [&](const auto& grid) {
            return Designer(grid, plan, standard, seed).design(budget);
          })};
}

Map rework(const Map& start, const Plan& plan, const Aim& aim, Reading reading,
           const search::AnnealSettings& schedule, search::Random& random, search::Budget& budget) {
  return {start.board, with_grid(start.board, [&](const auto& grid) {
            return anneal_if_movable(MapProblem(grid, plan, aim, reading, start.terrain), schedule,
                                     random, budget)
                .state;
          })};
}

}  // namespace hexwright::terra

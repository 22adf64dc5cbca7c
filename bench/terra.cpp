#include <limits>
#include <set>
#include <string>

#include "hexwright/search/anneal.hpp"
#include "hexwright/terra/design/improve.hpp"
#include "hexwright/terra/design/review.hpp"
#include "hexwright/terra/design/search.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/paper/study.hpp"
#include "hexwright/terra/paper/swarm_problem.hpp"
#include "report.hpp"
#include "terra/plain_panel.hpp"

#ifdef HEXWRIGHT_HAS_PAGMO
#include <pagmo/algorithms/pso.hpp>
#include <pagmo/population.hpp>
#include <pagmo/problem.hpp>
#endif

namespace hexwright::bench {
namespace terra_bench {
namespace {

using terra::Algorithm;
using terra::Board;
using terra::Map;
using terra::Plan;
using terra::Reading;

constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max();

Plan open_plan(const Board& board = {}) { return Plan(terra::PartialMap::blank(board)); }

/// The same swaps as the product's annealing, each scored afresh by the plain scorer.
struct PlainSwaps {
  using State = std::vector<terra::Terrain>;
  struct Move {
    terra::Hex a = 0;
    terra::Hex b = 0;
    search::Cost total = 0;
  };

  const terra::plain::Geometry& geometry;
  Reading reading;
  State terrain;
  search::Cost total = score();

  [[nodiscard]] search::Cost score() const {
    return terra::plain::Scorer(geometry, terrain).terms(reading).total();
  }
  [[nodiscard]] const State& state() const { return terrain; }
  [[nodiscard]] search::Cost cost() const { return total; }

  Move propose(search::Random& random) const {
    Move move;
    while (terrain[move.a] == terrain[move.b]) {
      move.a = random.pick(geometry.all);
      move.b = random.pick(geometry.all);
    }
    return move;
  }
  search::Cost change(Move& move, search::Cost /*allowance*/) {
    std::swap(terrain[move.a], terrain[move.b]);
    move.total = score();
    std::swap(terrain[move.a], terrain[move.b]);
    return move.total - total;
  }
  void apply(const Move& move) {
    std::swap(terrain[move.a], terrain[move.b]);
    total = move.total;
  }
};

double plain_annealing_ms(Reading reading) {
  const Plan plan = open_plan();
  const terra::plain::Geometry geometry(plan.board());
  const terra::Tuning usual;
  const search::AnnealSettings schedule{
      .hot = usual[terra::Setting::hot],
      .cold = usual[terra::Setting::cold],
      .steps = static_cast<std::uint64_t>(usual[terra::Setting::cooling]) * plan.board().hexes(),
      .coolings = 1000};
  return median_ms(50, [&](int run) {
    search::Random random(run + 1);
    PlainSwaps::State start;
    plan.deal(start, random);
    PlainSwaps problem{geometry, reading, start};
    search::Budget budget(endless);
    return search::anneal(problem, schedule, random, budget).cost;
  });
}

void annealing() {
  const Plan plan = open_plan();
  for (const Reading reading : terra::readings) {
    int solved = 0;
    const double time = median_ms(1000, [&](int run) {
      search::Budget budget(terra::default_paper_evaluations(Algorithm::anneal, plan.board()));
      const Map map = terra::search_paper(plan, {.reading = reading}, run + 1, budget);
      return solved += terra::score_requirements(map, reading).total() == 0 ? 1 : 0;
    });
    const std::string job = "terra: anneal to 0, " + std::string(terra::reading_names[reading]);
    report({job, "ms", time, "plain scorer", plain_annealing_ms(reading), "under 0.5"});
    report(
        {.job = job + ", solved", .unit = "seeds", .ours = 1.0 * solved, .target = "1000 of 1000"});
  }
}

void papers_algorithms() {
  const std::vector<std::pair<Algorithm, std::string>> targets{{Algorithm::sahc, "20 to 30"},
                                                               {Algorithm::pso, "25 or less"},
                                                               {Algorithm::tabu, "3 or less"}};
  for (const auto& [algorithm, target] : targets) {
    const terra::Study study{.entries = {{algorithm}}};
    std::vector<terra::Run> runs;
    runs.reserve(study.size());
    for (int index = 0; index < study.size(); ++index) runs.push_back(study.run(index));
    report({.job = "terra: " + std::string(terra::algorithm_names[algorithm]) +
                   ", 300,000 evaluations",
            .unit = "mean total",
            .ours = terra::summarise(study, runs)[0].mean,
            .target = target});
  }
}

/// The same for a river and for its images in either mirror and in both.
std::vector<bool> river_of(const Map& map) {
  const Board& board = map.board;
  std::set<std::vector<bool>> images;
  for (int mirrors = 0; mirrors < 4; ++mirrors) {
    std::vector<bool> image;
    for (terra::Hex hex = 0; hex < board.hexes(); ++hex) {
      const int row = board.row_of(hex);
      const int column = hex - board.row_start(row);
      image.push_back(
          is_land(map.terrain[board.row_start(mirrors / 2 == 1 ? board.rows - 1 - row : row) +
                              (mirrors % 2 == 1 ? board.row_length(row) - 1 - column : column)]));
    }
    images.insert(image);
  }
  return *images.begin();
}

struct Designs {
  double median_time = 0;
  std::vector<Map> maps;
  double met = 0;  ///< By the plain panel.

  Designs(const Board& board, terra::Style style, int seeds) {
    const Plan plan = open_plan(board);
    const terra::Standard standard{terra::default_limits(style, board, plan.counts())};
    median_time = median_ms(seeds, [&](int run) {
      search::Budget budget(terra::default_design_evaluations(board));
      maps.push_back(terra::search_design(plan, standard, run + 1, budget));
      return budget.spent();
    });
    for (const Map& map : maps) {
      const auto values = terra::plain::panel(map, standard.reading);
      met +=
          std::all_of(terra::measures.begin(), terra::measures.end(), [&](terra::Measure measure) {
            return standard.limits[measure].excess(values[measure]) == 0;
          });
    }
  }
};

void design() {
  for (const terra::Style style : terra::styles) {
    const Designs designs({}, style, 200);
    std::set<std::vector<bool>> rivers;
    for (const Map& map : designs.maps) rivers.insert(river_of(map));
    const bool usual = style == terra::Style::river;
    const std::string job = "terra: design, " + std::string(terra::style_names[style]);
    report({.job = job, .ours = designs.median_time, .target = usual ? "under 50" : ""});
    report({.job = job + ", every limit met",
            .unit = "seeds",
            .ours = designs.met,
            .target = "200 of 200"});
    report({.job = job + ", different waters",
            .unit = "maps",
            .ours = static_cast<double>(rivers.size()),
            .target = usual ? "200 of 200" : ""});
  }
  report({"terra: design, 24x24 (564 hexes)", "ms",
          Designs({24, 24}, terra::Style::river, 3).median_time, "9x7 (60 hexes)",
          Designs({9, 7}, terra::Style::river, 50).median_time});
}

void scoring() {
  const Map map = terra::read_map({"original"});
  const auto bridges = terra::Measure::bridges;
  report({"terra: the whole panel of one map", "ms",
          median_ms(500,
                    [&](int) { return terra::measure_panel(map, Reading::prose).values[bridges]; }),
          "plain scorer",
          median_ms(50, [&](int) { return terra::plain::panel(map, Reading::prose)[bridges]; })});
  const terra::Standard standard{
      terra::default_limits(terra::Style::river, map.board, map.counts())};
  report({.job = "terra: improve original, 3 swaps",
          .ours = median_ms(3, [&](int) {
            search::Budget budget(terra::default_improve_evaluations(map.board, 3));
            return terra::improve(map, standard, {.swaps = 3}, budget).swaps.size();
          })});
  terra::Estimator estimator({});
  report({.job = "terra: estimate the shifts of one map",
          .ours = median_ms(
              500, [&](int) { return terra::bots::spread_of(estimator.forecast(map).shifts); })});

  const Plan largest = open_plan({terra::max_side, terra::max_side});
  const terra::Standard scaled{
      terra::default_limits(terra::Style::river, largest.board(), largest.counts())};
  report({.job = "terra: improve a random 24x24 map, 30 swaps",
          .ours = median_ms(1,
                            [&](int) {
                              Map dealt{largest.board()};
                              search::Random random(1);
                              largest.deal(dealt.terrain, random);
                              search::Budget budget(terra::default_improve_evaluations(
                                  dealt.board, terra::most_swaps));
                              return terra::improve(dealt, scaled, {.swaps = terra::most_swaps},
                                                    budget)
                                  .swaps.size();
                            }),
          .target = "under 10,000"});
}

#ifdef HEXWRIGHT_HAS_PAGMO

/// The product's own decoder and scorer, as pagmo takes a problem.
struct PagmoObjective {
  terra::DecodedProblem<terra::Cells<2>>* decoded = nullptr;

  [[nodiscard]] pagmo::vector_double fitness(const pagmo::vector_double& position) const {
    return {static_cast<double>(decoded->cost_at(position))};
  }
  [[nodiscard]] std::pair<pagmo::vector_double, pagmo::vector_double> get_bounds() const {
    return {pagmo::vector_double(decoded->dimensions(), 0),
            pagmo::vector_double(decoded->dimensions(), 1)};
  }
};

void beside_pagmo() {
  using Clock = std::chrono::steady_clock;
  constexpr auto allowed = std::chrono::milliseconds(300);
  constexpr int seeds = 10;
  const Plan plan = open_plan();
  const terra::PaperSearch swarm{.reading = Reading::authors, .algorithm = Algorithm::pso};

  const auto our_mean = [&](const terra::PaperSearch& options) {
    double sum = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
      const auto end = Clock::now() + allowed;
      search::Budget budget(endless, [&](const search::Progress&) { return Clock::now() < end; });
      sum += terra::score_requirements(terra::search_paper(plan, options, seed, budget),
                                       options.reading)
                 .total();
    }
    return sum / seeds;
  };

  const terra::Grid<terra::Cells<2>> grid(plan.board());
  terra::DecodedProblem decoded(grid, plan, swarm);
  const pagmo::problem problem{PagmoObjective{&decoded}};
  const auto particles = swarm.tuning.whole(terra::Setting::particles);
  // One call for the whole run, since pagmo resets each particle to its own best between calls. A
  // short trial says how many generations fill the time.
  const auto pagmo_mean = [&](const auto& algorithm_for) {
    const auto run = [&](unsigned generations, unsigned seed) {
      return algorithm_for(generations, seed)
          .evolve(pagmo::population(problem, particles, seed))
          .champion_f()[0];
    };
    constexpr unsigned trial = 50;
    const double trial_ms = median_ms(5, [&](int seed) { return run(trial, seed); });
    const auto generations =
        static_cast<unsigned>(trial * static_cast<double>(allowed.count()) / trial_ms);
    double sum = 0;
    for (unsigned seed = 1; seed <= seeds; ++seed) sum += run(generations, seed);
    return sum / seeds;
  };
  const double with_its_defaults = pagmo_mean([](unsigned generations, unsigned seed) {
    pagmo::pso algorithm(generations);
    algorithm.set_seed(seed);
    return algorithm;
  });
  const double with_our_settings = pagmo_mean([&](unsigned generations, unsigned seed) {
    constexpr unsigned inertia_weight = 1;
    constexpr unsigned whole_swarm = 1;
    const terra::Tuning& ours = swarm.tuning;
    return pagmo::pso(generations, ours[terra::Setting::inertia], ours[terra::Setting::cognitive],
                      ours[terra::Setting::social], ours[terra::Setting::max_speed], inertia_weight,
                      whole_swarm, 4, false, seed);
  });

  const double ours = our_mean(swarm);
  report(
      {"terra: pso for 0.3 s", "mean total", ours, "pagmo pso, its defaults", with_its_defaults});
  report(
      {"terra: pso for 0.3 s", "mean total", ours, "pagmo pso, our settings", with_our_settings});
  report({"terra: anneal for 0.3 s", "mean total", our_mean({.reading = Reading::authors}),
          "pagmo pso, the better", std::min(with_its_defaults, with_our_settings)});
}

#else

void beside_pagmo() {}

#endif

}  // namespace
}  // namespace terra_bench

void terra_benchmarks() {
  terra_bench::annealing();
  terra_bench::papers_algorithms();
  terra_bench::design();
  terra_bench::scoring();
  terra_bench::beside_pagmo();
}

}  // namespace hexwright::bench

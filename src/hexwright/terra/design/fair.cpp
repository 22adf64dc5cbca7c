#include "hexwright/terra/design/fair.hpp"

#include <algorithm>
#include <utility>

#include "hexwright/terra/design/aim.hpp"
#include "hexwright/terra/design/fairness.hpp"
#include "hexwright/terra/design/jury.hpp"
#include "hexwright/terra/design/search.hpp"
#include "hexwright/terra/measure/panel.hpp"

namespace hexwright::terra {
namespace {

/// Missing a limit by 1 then costs as much as 10 VP of spread, which no swap gains.
constexpr double binding_weight = 100;

/// Shows `observer` one stretch of the whole work, in percent.
search::Observer stretch_of(const search::Observer& observer, std::uint64_t from,
                            std::uint64_t to) {
  if (!observer) return {};
  return [=](const search::Progress& now) {
    constexpr std::uint64_t steps = 1000;
    const double share = static_cast<double>(now.done) / static_cast<double>(now.total);
    return observer({from * steps + static_cast<std::uint64_t>(
                                        share * static_cast<double>((to - from) * steps)),
                     100 * steps});
  };
}

/// The standard's limits, with those that yield made light enough that play wins, and the paper's
/// and the user's made so heavy that it does not.
Limits yielding_to_play(const Standard& standard) {
  // A whole panel of misses then costs about 0.1 VP of spread: limits hold where they come free.
  constexpr double lightness = 0.02;
  Limits limits = standard.limits;
  for (const Measure measure : measures) {
    if (yields_to_play(standard, measure)) {
      limits[measure].weight *= lightness;
    } else if (measure == Measure::f4 || section_of(measure) >= Section::colour) {
      limits[measure].weight = binding_weight;
    }
  }
  return limits;
}

/// The standard's limits, where those that do not yield admit `map` and bind.
Limits no_worse_than(const Map& map, const Standard& standard) {
  Limits limits = yielding_to_play(standard);
  const Panel panel = measure_panel(map, standard.reading);
  for (const Measure measure : measures) {
    Limit& limit = limits[measure];
    if (measure == Measure::f1 || yields_to_play(standard, measure)) continue;
    limit = {std::min(limit.least, panel.values[measure]),
             std::max(limit.most, panel.values[measure]), std::max(limit.weight, binding_weight)};
  }
  return limits;
}

/// Gives each swap the spreads that the estimate expects of the maps before and after it. That
/// grows less sure as a map leaves one that has been played, so the swaps end where they cease to
/// help.
Improved as_the_estimate_expects(Map map, std::vector<Swap> swaps, const bots::Lineup& lineup) {
  double spread = estimated_fairness(map, lineup).handicaps.spread.mean;
  std::size_t helpful = 0;
  for (Swap& swap : swaps) {
    Map swapped = map;
    std::swap(swapped.terrain[swap.a], swapped.terrain[swap.b]);
    const double after = estimated_fairness(swapped, lineup).handicaps.spread.mean;
    // Parting two hexes of one colour comes before fairness.
    const bool parts_a_clash =
        score_requirements(swapped, Reading::prose).f1 < score_requirements(map, Reading::prose).f1;
    if (!swap.play || (after >= spread && !parts_a_clash)) break;
    swap.play->spread_before = std::exchange(spread, after);
    swap.play->spread_after = after;
    map = std::move(swapped);
    ++helpful;
  }
  swaps.resize(helpful);
  return {map, swaps};
}

/// The temperatures are in VP of spread, and were found by trial.
Map anneal_for_play(const Map& start, const Plan& plan, const Standard& standard,
                    const FairGoal& goal, double hot, search::Random& random,
                    search::Budget& budget) {
  constexpr double cold = 0.01;
  const search::AnnealSettings schedule{
      .hot = hot * Aim::vp, .cold = cold * Aim::vp, .steps = budget.remaining()};
  return rework(start, plan, Aim(yielding_to_play(standard), goal), standard.reading, schedule,
                random, budget);
}

}  // namespace

FairSearch quick_search(const Board& board, const bots::Lineup& lineup) {
  // An evaluation takes longer on a larger board. These are 70,000 on the printed one.
  const std::uint64_t evaluations =
      std::uint64_t{7'910'000} / std::max(board.hexes(), printed_board.hexes());
  if (lineup.is_random()) {
    return {.lineup = lineup, .games = 0, .evaluations = evaluations};
  }
  // Enough for a full field of a group's maps, and for starting VP that are right to within 1 or
  // so.
  return {.lineup = lineup,
          .games = 300,
          .evaluations = (lineup.has_random_factions() ? 1 : 4) * evaluations};
}

bool yields_to_play(const Standard& standard, Measure measure) {
  return section_of(measure) >= Section::colour && !standard.set_by_user[measure];
}

Standard binding_in_play(Standard standard) {
  for (const Measure measure : measures) {
    if (yields_to_play(standard, measure)) standard.limits[measure] = {};
  }
  return standard;
}

Map propose_fair_map(const Plan& plan, const Standard& standard, const FairGoal& goal,
                     search::Random& random, search::Budget& budget) {
  // A shape that is out of reach must not use up what the colours need.
  search::Budget for_ground(default_design_evaluations(plan.board()) / 10,
                            [&](const search::Progress&) { return budget.spend(); });
  const Map start = search_design(plan, binding_in_play(standard), random.next(), for_ground);
  constexpr double hot = 0.08;
  return anneal_for_play(start, plan, standard, goal, hot, random, budget);
}

Map refine_fair_map(const Map& map, const Plan& plan, const Standard& standard,
                    const FairGoal& goal, search::Random& random, search::Budget& budget) {
  constexpr double warm = 0.025;
  return anneal_for_play(map, plan, standard, goal, warm, random, budget);
}

FairerMap improve_for_play(const Map& map, const Standard& standard, ImproveOptions swaps,
                           const FairSearch& options, const search::Observer& observer) {
  const std::uint64_t games_percent = options.games > 0 ? 45 : 0;
  Estimator estimator(options.lineup);
  estimator.anchor_near(map);
  if (options.games > 0) {
    const search::Observer watch = stretch_of(observer, 0, games_percent);
    const rules::Land land(map);
    bots::check_lineup(land, options.lineup);
    bots::Outcomes outcomes(land);
    const auto games = static_cast<std::uint64_t>(options.games);
    for (std::uint64_t game = 0; game < games && (!watch || watch({game, games})); ++game) {
      play_for_jury(land, options.lineup, options.seed, static_cast<std::int64_t>(game), outcomes);
    }
    estimator.anchor_at(map, corrected(estimator.forecast(map), land, options.lineup, outcomes));
  }
  swaps.play.emplace(estimator, map);
  search::Budget budget(options.evaluations,
                        stretch_of(observer, games_percent, 100 - games_percent));
  const Improved improved =
      improve(map, {no_worse_than(map, standard), standard.reading}, swaps, budget);
  if (options.games == 0) return {as_the_estimate_expects(map, improved.swaps, options.lineup)};

  bots::Record check{rules::Land(improved.map), options.check()};
  check.play_on(options.games, stretch_of(observer, 100 - games_percent, 100));
  return {improved, check.totals.games() > 0 ? std::optional(std::move(check)) : std::nullopt};
}

}  // namespace hexwright::terra

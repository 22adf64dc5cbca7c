#include "terra_shifts/check.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "common/threads.hpp"
#include "hexwright/terra/design/fair.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra::fitting {

std::string measure_error(MapNetwork& network, const Check& check) {
  const Plan plan(PartialMap::blank({}));
  std::vector<double> variances(check.maps);
  std::vector<std::string> lines(check.maps);
  for_each_index(check.maps, check.threads, [&](int index) {
    search::Random random(search::seed_of_game(~check.seed, index));
    FairGoal goal(Estimator({}, network), plan.any_map());
    search::Budget budget(quick_search(plan.board(), {}).evaluations);
    const Standard standard{
        default_limits(styles[index % std::ssize(styles)], plan.board(), plan.counts())};
    const Map map = propose_fair_map(plan, standard, goal, random, budget);
    const FactionVp expected = bots::centred(goal.estimator.forecast(map).shifts, goal.counted);

    const bots::Conditions conditions{.seed = random.next()};
    const bots::Margins margins =
        bots::playtest(rules::Land(map), conditions, 0, check.games).margins;
    // The yardstick is the same for both, so its noise is in no miss.
    bots::Strengths shifts = bots::fit_strengths(margins, conditions.lineup.players);
    for (const auto id : rules::base_factions) shifts.vp[id] -= goal.estimator.yardstick[id];
    const bots::Handicaps seen = bots::handicaps_of(shifts, {});
    for (const rules::FactionId id : rules::base_factions) {
      const search::Estimate shift = seen.factions[id].value_or(bots::Handicap{}).shift;
      const double error = shift.standard_error.value_or(0);
      variances[index] +=
          (std::pow(shift.mean - expected[id], 2) - error * error) / rules::base_faction_count;
    }
    lines[index] = fmt::format("expected a spread of {:.2f}, and played at {:.2f}; off by {:.2f}\n",
                               bots::spread_of(expected), seen.spread.mean,
                               std::sqrt(std::max(variances[index], 0.0)));
  });
  network.error = std::sqrt(
      std::max(std::accumulate(variances.begin(), variances.end(), 0.0) / check.maps, 0.0));
  return text::join(lines, "");
}

}  // namespace hexwright::terra::fitting

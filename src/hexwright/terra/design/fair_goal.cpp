#include "hexwright/terra/design/fair_goal.hpp"

#include <algorithm>

#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/measure/limits.hpp"

namespace hexwright::terra {

bots::Liveliness least_liveliness(const bots::Lineup& lineup, int land) {
  const auto on_original = [](const bots::Lineup& table) {
    return bots::baselines_for({table}).front()->liveliness();
  };
  const bots::Liveliness usual = on_original({});
  const bots::Liveliness here = on_original({.players = lineup.players});
  bots::Liveliness least = bots::dullest_of(bots::baselines_for({}));
  const double contact = here.power_taken / usual.power_taken;
  least.power_taken *= contact;
  for (double& power : least.power_by_colour.values) power *= contact;
  least.towns *= std::min(here.towns / usual.towns, 1.0);
  least.start_variety *= here.start_variety / usual.start_variety *
                         std::min(1.0, static_cast<double>(land) / printed_land);
  return least;
}

FairGoal::FairGoal(const Estimator& by, const Map& any)
    : estimator(by),
      counted(by.lineup().counted()),
      least_(least_liveliness(by.lineup(), any.board.hexes() - any.counts()[Terrain::water])) {}

double FairGoal::cost_of(const Forecast& forecast) const {
  // Falling a twentieth short costs 1 VP of spread. The margins allow for the estimate's error,
  // which is larger for one colour than for all.
  constexpr double price = 20;
  constexpr double margin = 1.03;
  constexpr double colours_margin = 1.12;
  const auto shortfall = [](double figure, double least) {
    return std::max(0.0, 1 - figure / least);
  };
  const bots::Liveliness& lively = forecast.liveliness;
  double dullness = shortfall(lively.power_taken, margin * least_.power_taken) +
                    shortfall(lively.towns, margin * least_.towns) +
                    shortfall(lively.start_variety, margin * least_.start_variety);
  for (const Terrain colour : colours) {
    dullness +=
        shortfall(lively.power_by_colour[colour], colours_margin * least_.power_by_colour[colour]) /
        2;
  }
  return likely_spread(forecast, counted) + price * dullness;
}

}  // namespace hexwright::terra

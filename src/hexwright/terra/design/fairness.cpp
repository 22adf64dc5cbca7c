#include "hexwright/terra/design/fairness.hpp"

#include <algorithm>
#include <cmath>

#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/design/estimate.hpp"

namespace hexwright::terra {
namespace {

/// A smaller difference between two spreads, in VP, is lost when starting VP are rounded.
constexpr double telling_difference = 0.5;

/// Nothing if either has no error.
std::optional<double> error_between(const search::Estimate& a, const search::Estimate& b) {
  if (!a.standard_error || !b.standard_error) return std::nullopt;
  return std::sqrt(*a.standard_error * *a.standard_error + *b.standard_error * *b.standard_error);
}

bots::Handicaps estimated_handicaps(const Forecast& forecast, const bots::Lineup& lineup) {
  bots::Handicaps handicaps =
      bots::handicaps_of({lineup.possible(), forecast.shifts}, lineup.group);
  for (std::optional<bots::Handicap>& each : handicaps.factions.values) {
    if (each) each->shift.standard_error = forecast.error;
  }
  const Factions counted = lineup.counted();
  handicaps.spread = {likely_spread(handicaps.spread.mean, forecast.error, counted),
                      forecast.error / std::sqrt(counted.count())};
  return handicaps;
}

}  // namespace

bool is_clearly_lower(const search::Estimate& a, const search::Estimate& b) {
  const std::optional<double> error = error_between(a, b);
  return error && b.mean - a.mean > std::max(telling_difference, 2 * *error);
}

Rank Fairness::rank() const {
  if (is_under_way) return Rank::unknown;
  if (is_original) return Rank::original;
  const std::optional<double> error = error_between(handicaps.spread, original_spread);
  if (!error) return Rank::unknown;
  // An estimate's verdict says "probably", for which one error is enough.
  const double doubt = is_estimate() ? *error : 2 * *error;
  const double gain = original_spread.mean - handicaps.spread.mean;
  if (std::abs(gain) > std::max(telling_difference, doubt)) {
    return gain > 0 ? Rank::fairer : Rank::less_fair;
  }
  return doubt > 2 * telling_difference ? Rank::unknown : Rank::similar;
}

Fairness fairness_in_play(const Map& map, const bots::Conditions& conditions,
                          const bots::Margins& margins, const bots::Controls& controls) {
  Fairness fairness{.lineup = conditions.lineup,
                    .skill = conditions.skill,
                    .network = conditions.network,
                    .games = margins.games(conditions.lineup.players),
                    .handicaps = bots::handicaps_on(map, conditions, margins, controls),
                    .is_original = bots::is_original(map),
                    .is_under_way = conditions.is_under_way()};
  fairness.original_spread = fairness.is_original || fairness.is_under_way
                                 ? fairness.handicaps.spread
                                 : bots::handicaps_on_original(conditions, controls).spread;
  return fairness;
}

std::map<int, GivenVp> start_vp_by_players(const Map& map, const GivenVp& known, int players) {
  constexpr int land_for_a_player = 15;  // Five play on the printed board.
  Factions listed;
  bots::FireAndIce expansion;
  for (const rules::FactionId id : rules::all_factions) {
    if (known[id]) listed.add(id);
    expansion.factions = expansion.factions || (known[id] && !is_of_base_game(id));
  }
  const auto shifts_for = [&](int count) {
    return bots::centred(forecast_of(map, {.players = count, .fire_and_ice = expansion}).shifts,
                         listed);
  };
  const FactionVp for_known = shifts_for(players);
  const int land = map.board.hexes() - map.counts()[Terrain::water];
  const int most = std::min({land / land_for_a_player, listed.count(), rules::max_players});
  std::map<int, GivenVp> tables{{players, known}};
  for (int count = rules::min_players; count <= most; ++count) {
    const FactionVp shifts = shifts_for(count);
    GivenVp& table = tables[count];
    listed.for_each([&](rules::FactionId id) {
      const auto vp = std::lround(known[id].value() - shifts[id] + for_known[id]);
      table[id] = std::clamp(static_cast<int>(vp), 0, rules::most_start_vp);
    });
  }
  return tables;
}

Fairness estimated_fairness(const Map& map, const bots::Lineup& lineup) {
  const bots::Handicaps original =
      bots::stored_margins(bots::original_map(), {lineup}) != nullptr
          ? bots::handicaps_on_original({lineup})
          : estimated_handicaps(forecast_of(bots::original_map(), lineup), lineup);
  const Forecast forecast = forecast_of(map, lineup);
  return {.lineup = lineup,
          .handicaps = estimated_handicaps(forecast, lineup),
          .original_spread = original.spread,
          .is_original = bots::is_original(map),
          .typical_error = forecast.error};
}

}  // namespace hexwright::terra

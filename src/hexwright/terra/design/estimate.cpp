#include "hexwright/terra/design/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/bots/record.hpp"

namespace hexwright::terra {
namespace {

using rules::FactionId;

/// What is left, on a map, of what the network missed on another: from 1 for the same map to 0 for
/// one that agrees only by chance.
double likeness(const SiteGraph& graph, const Map& other) {
  if (graph.board != other.board) return 0;
  constexpr double by_chance = 0.15;
  const auto same = std::count_if(graph.sites.begin(), graph.sites.end(), [&](const auto& site) {
    return other.terrain[site.hex] == site.colour;
  });
  const double share = static_cast<double>(same) / static_cast<double>(graph.sites.size());
  const double beyond_chance = std::max(0.0, share - by_chance) / (1 - by_chance);
  return share == 1 ? 1 : beyond_chance * beyond_chance;
}

/// The network knows nothing of who meets whom, so it is further off the fewer line-ups there are.
double variance_from_rivals(const bots::Lineup& lineup) {
  constexpr double of_fixed_rivals = 3.5;
  if (lineup.has_random_factions()) return 0;
  return std::min(1.0, 1.0 * lineup.players / lineup.possible().count()) * of_fixed_rivals *
         of_fixed_rivals;
}

struct StoredGames {
  const rules::Land* land;
  const bots::Conditions* conditions;
  const bots::Outcomes* outcomes;
};

std::vector<StoredGames> all_stored_games() {
  std::vector<StoredGames> all;
  for (const bots::Baseline& each : bots::baselines()) {
    if (each.conditions.network != bots::NetworkId::main) continue;
    all.push_back({&each.land, &each.conditions, &each.outcomes});
  }
  for (const bots::Record& each : bots::shipped_records()) {
    all.push_back({&each.land, &each.conditions, &each.totals});
  }
  return all;
}

}  // namespace

Estimator::Estimator(const bots::Lineup& lineup, const MapNetwork& network)
    : yardstick(bots::usual_strengths(lineup).vp),
      lineup_(lineup),
      network_(&network),
      error_(std::sqrt(network.error * network.error + variance_from_rivals(lineup))) {}

Forecast Estimator::forecast(const SiteGraph& graph) {
  network_->run(graph, lineup_, pass_);
  Forecast found{.error = error_};
  bots::Liveliness& liveliness = found.liveliness;
  for (const rules::FactionRules& faction : rules::rulebook().factions) {
    const auto& figures = pass_.factions[faction.id];
    found.shifts[faction.id] = figures[MapNetwork::by_setup] + figures[MapNetwork::by_midgame] +
                               figures[MapNetwork::by_end] - yardstick[faction.id];
    if (!is_of_base_game(faction.id)) continue;
    liveliness.power_taken += figures[MapNetwork::power_taken] / rules::base_faction_count;
    liveliness.towns += figures[MapNetwork::towns] / rules::base_faction_count;
    liveliness.start_variety += figures[MapNetwork::start_variety] / 2;
    liveliness.power_by_colour[faction.home] += figures[MapNetwork::power_taken] / 2;
  }
  if (!anchor_) return found;

  const Forecast& missed = anchor_->missed;
  const double kept = likeness(graph, anchor_->map);
  for (const FactionId id : rules::all_factions) found.shifts[id] += kept * missed.shifts[id];
  liveliness.add(missed.liveliness, kept);
  found.error =
      std::sqrt((1 - kept * kept) * error_ * error_ + kept * kept * missed.error * missed.error);
  return found;
}

void Estimator::anchor_at(const Map& map, const Forecast& known) {
  anchor_.reset();
  const Forecast own = forecast(map);
  Forecast missed = known;
  for (const FactionId id : rules::all_factions) missed.shifts[id] -= own.shifts[id];
  missed.liveliness.add(own.liveliness, -1);
  anchor_ = {map, missed};
}

void Estimator::anchor_near(const Map& map) {
  // In VP: the noise of stored games, and how little of what they show holds at another table.
  constexpr double of_stored_games = 0.5;
  constexpr double of_another_table = 1.2;
  static const std::vector<StoredGames> stored = all_stored_games();
  const SiteGraph graph = graph_of(map);
  const auto is_same_table = [&](const StoredGames& games) {
    const bots::Lineup& its = games.conditions->lineup;
    return its.players == lineup_.players && its.fire_and_ice == lineup_.fire_and_ice;
  };
  const auto fit = [&](const StoredGames& games) {
    return std::tuple(likeness(graph, games.land->map()), is_same_table(games),
                      games.conditions->lineup.has_table_of({}));
  };
  const StoredGames& nearest = *std::max_element(stored.begin(), stored.end(),
                                                 [&](auto& a, auto& b) { return fit(a) < fit(b); });
  const Map& played = nearest.land->map();
  const bots::Lineup& table = nearest.conditions->lineup;

  const Forecast modelled = Estimator(table, *network_).forecast(played);
  const FactionVp seen =
      bots::handicaps_on(played, *nearest.conditions, nearest.outcomes->margins).shifts();
  const FactionVp expected = bots::centred(modelled.shifts, table.pool());
  const double doubt = is_same_table(nearest) ? of_stored_games : of_another_table;
  Forecast missed{.error = std::sqrt(doubt * doubt + variance_from_rivals(lineup_))};
  for (const FactionId id : rules::all_factions) missed.shifts[id] = seen[id] - expected[id];
  anchor_ = {played, missed};
}

bool can_estimate(const Map& map) {
  constexpr int first_dwellings = 3;  // The Nomads'.
  const TileCounts counts = map.counts();
  return map.board.hexes() - counts[Terrain::water] <= rules::max_sites &&
         std::all_of(colours.begin(), colours.end(),
                     [&](Terrain colour) { return counts[colour] >= first_dwellings; });
}

Forecast forecast_of(const Map& map, const bots::Lineup& lineup) {
  Estimator estimator(lineup);
  estimator.anchor_near(map);
  return estimator.forecast(map);
}

double likely_spread(double spread, double error, Factions counted) {
  return std::sqrt(spread * spread + error * error * (counted.count() - 1) / counted.count());
}

double likely_spread(const Forecast& forecast, Factions counted) {
  return likely_spread(bots::spread_of(forecast.shifts, counted), forecast.error, counted);
}

}  // namespace hexwright::terra

// An instant estimate of what a play-test would find: each faction's shift, and how lively the map
// is. A network gives it, and what that missed on a similar map corrects it.
#pragma once

#include <optional>

#include "hexwright/terra/bots/handicaps.hpp"
#include "hexwright/terra/design/map_network.hpp"

namespace hexwright::terra {

struct Forecast {
  FactionVp shifts;  ///< Not centred.
  double error = 0;  ///< How far one of them is typically off.
  bots::Liveliness liveliness;
};

/// Serves one table, and one thread.
class Estimator {
 public:
  /// `network` must outlive it.
  explicit Estimator(const bots::Lineup& lineup, const MapNetwork& network = fitted_network());

  [[nodiscard]] const bots::Lineup& lineup() const { return lineup_; }

  Forecast forecast(const SiteGraph& graph);
  Forecast forecast(const Map& map) { return forecast(graph_of(map)); }

  /// From now on it gives `known` for this map, and keeps less of that the more a map differs.
  void anchor_at(const Map& map, const Forecast& known);
  /// The same, at the likest map whose play-test is stored.
  void anchor_near(const Map& map);

  /// The shifts are measured from these strengths.
  FactionVp yardstick;

 private:
  struct Anchor {
    Map map;
    Forecast missed;
  };

  bots::Lineup lineup_;
  const MapNetwork* network_;
  double error_;
  std::optional<Anchor> anchor_;
  MapNetwork::Pass pass_;
};

/// Whether bots could play the map: it has not too much land, and lacks no colour, nor nearly.
bool can_estimate(const Map& map);

/// With what the stored play-tests add.
Forecast forecast_of(const Map& map, const bots::Lineup& lineup = {});

/// The spread that play is likely to show, where shifts that give `spread` are each off by about
/// `error`. A search can drive the first to 0, and never the second.
double likely_spread(double spread, double error, Factions counted);
double likely_spread(const Forecast& forecast, Factions counted);

}  // namespace hexwright::terra

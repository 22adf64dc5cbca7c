// The goal play: a low spread, on a map that is no duller than the dullest published one.
#pragma once

#include "hexwright/terra/design/estimate.hpp"

namespace hexwright::terra {

/// The dullest published map's figures. They are stored for four players of the base game, so at
/// another table they change as the original's do, and a smaller board may have fewer starts.
bots::Liveliness least_liveliness(const bots::Lineup& lineup, int land);

class FairGoal {
 public:
  /// For maps with as much land as `any`.
  FairGoal(const Estimator& by, const Map& any);

  /// The likely spread, and a price on each way of being dull, in VP.
  [[nodiscard]] double cost_of(const Forecast& forecast) const;

  template <class Bits>
  double cost_of(const Colouring<Bits>& colouring) {
    fill_graph(colouring, graph_);
    return cost_of(estimator.forecast(graph_));
  }

  Estimator estimator;
  Factions counted;

 private:
  bots::Liveliness least_;
  SiteGraph graph_;
};

}  // namespace hexwright::terra

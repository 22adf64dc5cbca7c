// What a design search makes small: the cost of its limits and, for the goal play, the spread.
#pragma once

#include <optional>

#include "hexwright/terra/design/fair_goal.hpp"
#include "hexwright/terra/measure/judge.hpp"

namespace hexwright::terra {

class Aim : public Judge {
 public:
  /// The cost of one VP of spread.
  static constexpr double vp = 10 * unit;

  explicit Aim(const Limits& limits, const std::optional<FairGoal>& play = {})
      : Judge(limits), play_(play) {}

  /// All that depends on the colours. It may stop adding up once it passes `ceiling`.
  template <class Bits>
  Cost colouring_cost(Colouring<Bits>& colouring, Cost ceiling = no_ceiling) const {
    const Cost cost = colour_cost(colouring, ceiling);
    if (!play_ || cost > ceiling) return cost;
    return cost + static_cast<Cost>(vp * play_->cost_of(colouring));
  }

 private:
  mutable std::optional<FairGoal> play_;  ///< It keeps its working room.
};

}  // namespace hexwright::terra

// Limits as a cost for searches: 0 exactly when every limit is met.
#pragma once

#include <array>
#include <vector>

#include "hexwright/search/progress.hpp"
#include "hexwright/terra/measure/colouring.hpp"
#include "hexwright/terra/measure/limits.hpp"
#include "hexwright/terra/measure/shape.hpp"

namespace hexwright::terra {

using search::Cost;

/// Both costs stop adding up once they pass `ceiling`, and take the cheap measures first, so most
/// bad moves are refused before any flood fill.
class Judge {
 public:
  /// The cost of missing a limit of weight 1 by 1.
  static constexpr double unit = 100;
  static constexpr Cost no_ceiling = std::numeric_limits<Cost>::max() / 2;

  explicit Judge(const Limits& limits) : clashes_{Measure::f1, limits[Measure::f1]} {
    for (const Measure measure : cheapest_first) {
      if (!limits[measure].applies()) continue;
      (depends_on_colours(measure) ? colour_rules_ : shape_rules_)
          .push_back({measure, limits[measure]});
    }
  }

  template <class Bits>
  [[nodiscard]] Cost shape_cost(Shape<Bits> shape, Cost ceiling = no_ceiling) const {
    Cost cost = 0;
    for (const Rule& rule : shape_rules_) {
      cost += rule.price(rule.limit.excess(shape.value(rule.measure)));
      if (cost > ceiling) break;
    }
    return cost;
  }

  template <class Bits>
  Cost colour_cost(Colouring<Bits>& colouring, Cost ceiling = no_ceiling) const {
    Cost cost = 0;
    for (const Rule& rule : colour_rules_) {
      double excess = 0;
      if (combined_by(rule.measure) == Combined::worst) {
        // Every colour past the limit pays, or mending one of two would seem to gain nothing.
        for (const double figure : colouring.figures(rule.measure)) {
          excess += rule.limit.excess(figure);
        }
      } else {
        excess = rule.limit.excess(colouring.value(rule.measure));
      }
      cost += rule.price(excess);
      if (cost > ceiling) break;
    }
    return cost;
  }

  /// What so many clashes cost alone, which no map that has them can cost less than.
  [[nodiscard]] Cost clash_cost(int f1) const { return clashes_.price(clashes_.limit.excess(f1)); }

 private:
  struct Rule {
    Measure measure;
    Limit limit;

    /// However small a miss is, it costs something.
    [[nodiscard]] Cost price(double excess) const {
      return static_cast<Cost>(excess * limit.weight * unit) + (excess > 0 ? 1 : 0);
    }
  };

  // clang-format off
  static constexpr std::array<Measure, measure_count> cheapest_first{
      Measure::rim_water, Measure::f2, Measure::wide_water, Measure::idle_water, Measure::dry_land,
      Measure::thin_land, Measure::bridges, Measure::inlets, Measure::max_inland, Measure::f3,
      Measure::waters, Measure::lakes, Measure::biggest_water, Measure::tiny_water, Measure::masses,
      Measure::biggest_mass, Measure::tiny_land, Measure::islands,

      Measure::f1, Measure::f4, Measure::twins, Measure::far_land, Measure::triples,
      Measure::rim_gap, Measure::shipping_gap, Measure::one_spade_gap, Measure::centre_offset,
      Measure::coast_gap, Measure::neighbours_gap, Measure::one_spade_share, Measure::easy_cluster,
      Measure::best_reach, Measure::reach_gap,

      Measure::witches_rides, Measure::chaosmagicians_best_reach, Measure::nomads_sandstorms,
      Measure::halflings_spades_beside, Measure::cultists_rival_sites,
      Measure::alchemists_spades_beside, Measure::darklings_one_spade_beside,
      Measure::auren_one_spade_beside, Measure::giants_three_spades_beside,
      Measure::giants_one_spade_beside, Measure::witches_town_starts,
      Measure::swarmlings_town_starts, Measure::dwarves_tunnels, Measure::fakirs_flights,
      Measure::fakirs_long_flights, Measure::mermaids_shipping_1, Measure::mermaids_shipping_2,
      Measure::mermaids_shipping_3, Measure::engineers_bridge_sites,
      Measure::engineers_home_bridges};
  // clang-format on
  static_assert(names_each_once(cheapest_first), "a measure that is left out becomes a second f1");

  Rule clashes_;
  std::vector<Rule> shape_rules_;
  std::vector<Rule> colour_rules_;
};

}  // namespace hexwright::terra

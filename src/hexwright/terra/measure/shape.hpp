// The measures that depend only on where the water lies.
#pragma once

#include <optional>

#include "hexwright/terra/measure/measures.hpp"
#include "hexwright/terra/measure/requirement_bits.hpp"

namespace hexwright::terra {

/// What one pass over the connected groups of land, or of water, finds.
template <class Bits>
struct Groups {
  static constexpr int smallest_mass = 4;

  int all = 0;
  int large = 0;
  int enclosed = 0;        ///< Those that do not touch the rim.
  int large_enclosed = 0;  ///< Those that are both.
  Bits biggest;
  Bits tiny;  ///< The hexes of those that are not large.

  Groups(const Grid<Bits>& grid, const Bits& set) {
    grid.for_each_group(set, [&](const Bits& group) {
      const int size = group.count();
      const int inside = (group & grid.rim()).any() ? 0 : 1;
      ++all;
      enclosed += inside;
      if (size > biggest.count()) biggest = group;
      if (size < smallest_mass) {
        tiny |= group;
      } else {
        ++large;
        large_enclosed += inside;
      }
    });
  }
};

/// Works a measure out only when asked, so that a search can stop at the first that fails.
template <class Bits>
class Shape {
 public:
  Shape(const Grid<Bits>& grid, const Bits& water, Reading reading)
      : grid_(grid), water_(water), land_(grid.all() - water), reading_(reading) {}

  /// For a measure that does not depend on colours.
  double value(Measure measure) {
    switch (measure) {
      case Measure::f3:
        return surplus_waters(waters().all, reading_);
      case Measure::masses:
        return masses().large;
      case Measure::biggest_mass:
        return land_.any() ? 100.0 * masses().biggest.count() / land_.count() : 0;
      case Measure::max_inland:
        return deepest_inland().steps;
      case Measure::bridges:
        return count_bridges();
      case Measure::waters:
        return waters().all;
      case Measure::lakes:
        return waters().enclosed;
      case Measure::islands:
        return masses().large_enclosed;
      default:
        return behind(measure).count();
    }
  }

  /// The hexes that the measure counts, or that make it what it is.
  Bits behind(Measure measure) {
    switch (measure) {
      case Measure::f2:
        return river_faults(grid_, water_, reading_);
      case Measure::masses:
        return land_ - masses().tiny;
      case Measure::biggest_mass:
        return masses().biggest;
      case Measure::tiny_land:
        return masses().tiny;
      case Measure::thin_land:
        return land_ - AtLeast<Bits>(grid_.ring(land_)).three;
      case Measure::dry_land:
        return land_ - grid_.touching(water_);
      case Measure::max_inland:
        return deepest_inland().hexes;
      case Measure::rim_water:
        return water_ & grid_.rim();
      case Measure::idle_water:
        return idle_water();
      case Measure::bridges:
        return bridged_water();
      case Measure::lakes:
        return enclosed(water_);
      case Measure::biggest_water:
        return waters().biggest;
      case Measure::tiny_water:
        return waters().tiny;
      case Measure::wide_water:
        return wide_water();
      case Measure::inlets:
        return inlet_ends();
      case Measure::islands:
        return enclosed(land_) - masses().tiny;
      default:
        return water_;
    }
  }

 private:
  struct Inland {
    int steps = 0;
    Bits hexes;
  };

  const Groups<Bits>& masses() { return masses_ ? *masses_ : masses_.emplace(grid_, land_); }
  const Groups<Bits>& waters() { return waters_ ? *waters_ : waters_.emplace(grid_, water_); }

  [[nodiscard]] Bits enclosed(const Bits& set) const {
    return set - grid_.flood(set & grid_.rim(), set);
  }

  /// 0 steps where there is no water.
  [[nodiscard]] Inland deepest_inland() const {
    Inland deepest;
    Bits reached = water_;
    for (Bits front = grid_.touching(water_) - reached; front.any();
         front = grid_.touching(front) - reached) {
      deepest = {deepest.steps + 1, front};
      reached |= front;
    }
    return deepest;
  }

  /// Going round a hex, each shore ends once.
  [[nodiscard]] Bits idle_water() const {
    const Ring<Bits> land = grid_.ring(land_);
    AtLeast<Bits> shores;
    for (int side = 0; side < hex::sides; ++side) shores.add(land[side] - land[(side + 1) % 6]);
    return water_ - shores.two;
  }

  [[nodiscard]] Bits wide_water() const {
    const Ring<Bits> water = grid_.ring(water_);
    Bits corners;
    for (int side = 0; side < hex::sides; ++side) corners |= water[side] & water[(side + 1) % 6];
    return water_ & corners;
  }

  [[nodiscard]] Bits inlet_ends() const {
    const AtLeast<Bits> wet(grid_.ring(water_));
    const Bits channel = (water_ & wet.two) - wet.three;
    const Bits long_channel = channel & grid_.touching(channel);
    return ((water_ - wet.two) - grid_.rim()) & grid_.touching(long_channel);
  }

  /// For each side, the water hexes along whose edge a bridge can run: there is no land across that
  /// side, and there is across the two next to it.
  [[nodiscard]] Ring<Bits> bridge_sides() const {
    const Ring<Bits> land = grid_.ring(land_);
    Ring<Bits> sides;
    for (int side = 0; side < hex::sides; ++side) {
      sides[side] = (water_ & land[(side + 5) % 6] & land[(side + 1) % 6]) - land[side];
    }
    return sides;
  }

  [[nodiscard]] int count_bridges() const {
    const Ring<Bits> sides = bridge_sides();
    const Ring<Bits> water = grid_.ring(water_);
    int bridges = 0;
    // A bridge between two water hexes is seen from both, so half of the sides leave it out.
    for (int side = 0; side < 3; ++side) {
      bridges += sides[side].count() + (sides[side + 3] - water[side + 3]).count();
    }
    return bridges;
  }

  [[nodiscard]] Bits bridged_water() const { return AtLeast<Bits>(bridge_sides()).one; }

  const Grid<Bits>& grid_;
  Bits water_;
  Bits land_;
  Reading reading_;
  std::optional<Groups<Bits>> masses_;
  std::optional<Groups<Bits>> waters_;
};

}  // namespace hexwright::terra

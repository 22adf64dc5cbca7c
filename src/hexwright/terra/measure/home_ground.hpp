// A map as the factions of one colour see it.
#pragma once

#include "hexwright/terra/board/grid.hpp"

namespace hexwright::terra {

/// The land that a bridge from `cell` can end on.
template <class Bits>
Bits bridge_ends(const Grid<Bits>& grid, const Bits& land, Cell cell) {
  const Bits& around = grid.neighbours(cell);
  // Two steps in a straight line cross one hex; a bridge runs between two.
  const Ring<Bits> first = grid.ring(Bits::only(cell));
  Bits barred = around | Bits::only(cell) | grid.touching(around & land);
  for (int side = 0; side < hex::sides; ++side) barred |= grid.ring(first[side] & around)[side];
  return (grid.touching(around) & land) - barred;
}

template <class Bits>
class HomeGround {
 public:
  /// All three must outlive it.
  HomeGround(const Grid<Bits>& grid, const Bits& land, const PerColour<Bits>& planes, Terrain home)
      : grid_(grid), land_(land), planes_(planes), home_(home) {}

  [[nodiscard]] const Bits& homes() const { return planes_[home_]; }
  [[nodiscard]] Bits water() const { return grid_.all() - land_; }

  [[nodiscard]] Bits costing(int spades) const {
    return planes_[along_wheel(home_, spades)] | planes_[along_wheel(home_, -spades)];
  }
  /// The land that costs a spade at most.
  [[nodiscard]] Bits easy() const { return homes() | costing(1); }

  /// Hexes beside home that cost so many spades.
  [[nodiscard]] int beside(int spades) const {
    return (grid_.touching(homes()) & costing(spades)).count();
  }

  /// Home hexes in a group of easy land that is large enough for a town.
  [[nodiscard]] int town_starts() const {
    constexpr int town_size = 4;
    const Bits land = easy();
    int starts = 0;
    for (Bits rest = homes(); rest.any();) {
      const Bits group = grid_.flood(rest.first(), land);
      if (group.count() >= town_size) starts += (group & rest).count();
      rest = rest - group;
    }
    return starts;
  }

  /// What lies across at most `steps` hexes from `from`, all of them in `over`.
  [[nodiscard]] Bits across(const Bits& from, int steps, const Bits& over) const {
    Bits crossed = grid_.touching(from) & over;
    for (int step = 1; step < steps; ++step) crossed |= grid_.touching(crossed) & over;
    return grid_.touching(crossed);
  }

  /// Pairs of a home hex and an easy one that a carpet or a tunnel joins.
  [[nodiscard]] int skips(int steps) const { return routes(steps, grid_.all()); }
  /// The same by ship.
  [[nodiscard]] int voyages(int steps) const { return routes(steps, water()); }

  [[nodiscard]] int bridges_to(const Bits& ends) const {
    return count_pairs(ends, [&](Cell cell) { return bridge_ends(grid_, land_, cell); });
  }

 private:
  [[nodiscard]] int routes(int steps, const Bits& over) const {
    return count_pairs(easy(), [&](Cell cell) { return across(Bits::only(cell), steps, over); });
  }

  /// Pairs of a home hex and a hex of `to` among its `ends`, neighbours left out.
  template <class Ends>
  [[nodiscard]] int count_pairs(Bits to, const Ends& ends) const {
    int pairs = 0;
    homes().for_each([&](Cell cell) {
      to = to - Bits::only(cell);  // A pair of home hexes counts once.
      pairs += ((ends(cell) & to) - grid_.neighbours(cell)).count();
    });
    return pairs;
  }

  const Grid<Bits>& grid_;
  const Bits& land_;
  const PerColour<Bits>& planes_;
  Terrain home_;
};

}  // namespace hexwright::terra

// What each seat is worth.
#pragma once

#include <string>
#include <vector>

#include "hexwright/ti4/board/geometry.hpp"

namespace hexwright::ti4 {

struct Worth {
  Figures<double> figures;
  double reach = 0;  ///< See `reach_in_tenths`.
  double slots = 0;

  [[nodiscard]] double operator[](Figure figure) const { return figures[figure]; }
};

/// In the order of `geometry.homes`. Slots that are not yet dealt count as empty.
std::vector<Worth> measure_seats(const Galaxy& galaxy, const Geometry& geometry);

/// A faction's own planets, which no gap counts. For a gate, those of the home behind it.
Figures<double> home_worth(Tile home);

/// The best seat minus the worst, in each figure.
Worth gaps_between(const std::vector<Worth>& seats);

/// The resource, influence and total gaps added up: one number to compare maps by.
double unfairness(const Worth& gaps);

/// The mean total of the disputed slots over that of all slots; 0 where either has none.
double measure_conflict(const Galaxy& galaxy, const Geometry& geometry);

/// A second opinion that ignores who owns what: the total of every slot within three moves of a
/// home, in full at one move, 60% at two and 20% at three. Moves follow wormholes. No move enters a
/// supernova, and none goes on from another home, a nebula, an asteroid field or a gravity rift.
int reach_in_tenths(int home, const Geometry& geometry, const Marks& marks,
                    const ByPosition<int>& doubled_totals);

/// With at most two decimals, and no needless ones.
std::string spell_figure(double figure);

}  // namespace hexwright::ti4

// What follows from a board's shape alone, whichever systems are dealt onto it.
#pragma once

#include <array>
#include <vector>

#include "hexwright/ti4/board/galaxy.hpp"
#include "hexwright/ti4/board/position_set.hpp"

namespace hexwright::ti4 {

template <class T>
using ByPosition = std::array<T, position_count>;

inline constexpr int unreachable = 1000;

struct Geometry {
  explicit Geometry(const Galaxy& galaxy);

  [[nodiscard]] int players() const { return static_cast<int>(homes.size()); }

  /// Steps to every system and home, through any of them, with no wormholes.
  [[nodiscard]] ByPosition<int> distances_from(int position) const;

  std::vector<int> homes;  ///< Ascending. A seat is an index into this.
  PositionSet slots;
  PositionSet disputed;  ///< The slots whose two nearest homes differ least in distance.
  PositionSet beside_homes;
  PositionSet home_set;
  ByPosition<PositionSet> adjacent;     ///< Among systems and homes, with lanes traced.
  ByPosition<std::vector<int>> owners;  ///< The seats that share each slot.
  ByPosition<int> to_centre{};
  /// For each seat, the systems on its shortest ways to the centre, a set for each step.
  std::vector<std::vector<PositionSet>> ways_to_centre;

 private:
  void share_out_slots();
  [[nodiscard]] std::vector<PositionSet> trace_ways_to_centre(int home) const;
};

/// Where each feature lies on the board. Homes have none: they are laid after the rules apply.
class Marks {
 public:
  Marks() = default;
  explicit Marks(const Galaxy& galaxy);

  [[nodiscard]] PositionSet operator[](Feature feature) const {
    return sets_[static_cast<int>(feature)];
  }

  void exchange(int position, const System& leaving, const System& arriving) {
    flip(position, leaving.features.bits() ^ arriving.features.bits());
  }

 private:
  void flip(int position, unsigned features) {
    for (; features != 0; features &= features - 1) {
      sets_[std::countr_zero(features)].flip(position);
    }
  }

  std::array<PositionSet, feature_count> sets_;
};

}  // namespace hexwright::ti4

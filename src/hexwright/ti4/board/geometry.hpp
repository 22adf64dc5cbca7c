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

/// Any number of seats can share this many parts evenly, so equal seats come out exactly equal.
inline constexpr int parts_of_slot = 840;

/// The systems on some shortest ways, a set for each step, without the two ends.
using Ways = std::vector<PositionSet>;

struct Geometry {
  explicit Geometry(const Galaxy& galaxy);

  [[nodiscard]] int players() const { return static_cast<int>(homes.size()); }

  /// The index of a home in `homes`.
  [[nodiscard]] int seat_at(int home) const;

  /// Steps to every system and home, through any but the `closed`, with no wormholes.
  [[nodiscard]] ByPosition<int> distances_from(int position, PositionSet closed = {}) const;

  /// From a home to the centre; nothing if there is no way.
  [[nodiscard]] std::optional<Ways> ways_from(int home, PositionSet closed = {}) const;

  /// Those of `blockers` that bar all of a home's ways; none if one way is clear.
  [[nodiscard]] PositionSet blockers_on(int home, const Ways& ways, PositionSet blockers) const;

  std::vector<int> homes;  ///< Ascending. A seat is an index into this.
  PositionSet slots;
  PositionSet disputed;  ///< The slots whose two nearest homes differ least in distance.
  PositionSet beside_homes;
  PositionSet home_set;
  ByPosition<PositionSet> adjacent;     ///< Among systems and homes, with lanes traced.
  ByPosition<std::vector<int>> owners;  ///< The seats that share each slot.
  std::vector<PositionSet> owned;       ///< The slots that each seat owns or shares.
  ByPosition<int> to_centre{};
  std::vector<Ways> ways_to_centre;  ///< For each seat.

 private:
  void share_out_slots();
};

/// Where each feature lies on the board. Homes have none: they are laid after the rules apply.
class Marks {
 public:
  Marks() = default;
  explicit Marks(const Galaxy& galaxy);

  [[nodiscard]] PositionSet operator[](Feature feature) const {
    return sets_[static_cast<int>(feature)];
  }

  [[nodiscard]] PositionSet with_any(EnumSet<Feature> features) const {
    PositionSet holders;
    for (unsigned bits = features.bits(); bits != 0; bits &= bits - 1) {
      holders |= sets_[std::countr_zero(bits)];
    }
    return holders;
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

// Which places of a slice can come to touch which, on one board. A pool is safe when no choice of
// its slices, in any seating, makes a clash.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hexwright/ti4/draft/slices.hpp"

namespace hexwright::ti4 {

/// A byte each for anomalies, alphas and betas, with a bit for each tile of a slice. Two such sets
/// clash where the one's `footprint` meets the places that the other touches.
using PlaceBits = std::uint32_t;

class Contacts {
 public:
  explicit Contacts(const DraftBoard& table);

  /// The bits of a tile at this index of a slice.
  static PlaceBits footprint(const System& system, int index) {
    return ((system.has(Feature::anomaly) ? 1U : 0U) | (system.has(Feature::alpha) ? 1U << 8 : 0U) |
            (system.has(Feature::beta) ? 1U << 16 : 0U))
           << index;
  }

  /// What that tile forbids in its own slice, and in any other.
  [[nodiscard]] PlaceBits forbidden_within(const System& system, int index) const {
    return footprint(system, 0) * within_[index];
  }
  [[nodiscard]] PlaceBits forbidden_beyond(const System& system, int index) const {
    return footprint(system, 0) * beyond_[index];
  }

  /// What a tile at this index of `DraftBoard::common` forbids in every slice.
  [[nodiscard]] PlaceBits forbidden_by_common(const System& system, int index) const {
    return footprint(system, 0) * by_common_[index];
  }

 private:
  std::array<PlaceBits, slice_size> within_{};
  std::array<PlaceBits, slice_size> beyond_{};
  std::vector<PlaceBits> by_common_;
};

/// Two tiles that clash in some seating.
struct Risk {
  Tile first = nullptr;
  Tile second = nullptr;
};

/// None for a safe pool. `common` is a tile for each of the board's common slots, or empty.
std::vector<Risk> find_risks(const std::vector<Slice>& slices, const std::vector<Tile>& common,
                             const DraftBoard& table);

}  // namespace hexwright::ti4

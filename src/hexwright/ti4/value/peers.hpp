// Four measures of other tools, so that a map is fair on whichever site a player checks it.
// docs/ti4-measures.md defines them.
#pragma once

#include <optional>
#include <vector>

#include "hexwright/ti4/value/cartographer.hpp"
#include "hexwright/ti4/value/lab.hpp"

namespace hexwright::ti4 {

/// On the optimal values of a slice, with its equidistant system counted in full.
struct ValueLimits {
  double min_resources = 0;
  double min_influence = 0;
  double min_total = 0;
  double max_total = 0;

  [[nodiscard]] bool admit(double resources, double influence) const {
    const double total = resources + influence;
    return resources >= min_resources && influence >= min_influence && total >= min_total &&
           total <= max_total;
  }
};
inline constexpr ValueLimits milty_limits{2.5, 4, 9, 13};

/// Scores one board, whichever of `tiles` lie on it. A search follows each exchange in a few steps.
class Peers {
 public:
  static constexpr int keeganw_unit = 2 * parts_of_slot;

  /// Optimal resources, optimal influence, red backs, and planets with stations.
  using KeeganwAccumulator = std::array<BySeat, 4>;

  struct MiltyAccumulator {
    BySeat resources{};  ///< Doubled, as is the next.
    BySeat influence{};
  };

  /// Keeps a reference to the geometry, which is the board's.
  Peers(const Galaxy& board, const Geometry& geometry, const std::vector<Tile>& tiles);

  [[nodiscard]] const Cartographer& cartographer() const { return cartographer_; }
  [[nodiscard]] const Lab& lab() const { return lab_; }
  [[nodiscard]] bool has_slices() const { return has_slices_; }

  [[nodiscard]] KeeganwAccumulator accumulate_keeganw(const Tiling& tiling) const;
  [[nodiscard]] MiltyAccumulator accumulate_milty(const Tiling& tiling) const;
  void follow(const Exchange& exchange, KeeganwAccumulator& sums) const;
  void follow(const Exchange& exchange, MiltyAccumulator& sums) const;

  /// The imbalance times 4, the players, and the square of `keeganw_unit`.
  [[nodiscard]] std::int64_t scaled_imbalance(const KeeganwAccumulator& sums) const;

 private:
  void weigh_keeganw();
  void weigh_slices(const Galaxy& board);

  const Geometry& geometry_;
  Cartographer cartographer_;
  Lab lab_;
  std::array<Valuation, 4> keeganw_;
  Valuation milty_resources_;
  Valuation milty_influence_;
  bool has_slices_ = false;
};

/// What the four say of one map. Lists of seats follow `Geometry::homes`.
struct PeerFigures {
  struct MiltySeat {
    double resources = 0;
    double influence = 0;

    [[nodiscard]] double total() const { return resources + influence; }
    [[nodiscard]] bool is_within_limits() const { return milty_limits.admit(resources, influence); }
  };

  std::vector<double> cartographer_seats;
  double cartographer_imbalance = 0;  ///< The farthest seat from the mean, as a share of the mean.
  std::vector<double> lab_seats;
  double lab_gap = 0;
  double keeganw_imbalance = 0;
  std::vector<MiltySeat> milty_seats;  ///< None on a board without slices.

  [[nodiscard]] int seats_outside_milty_limits() const;
};

PeerFigures measure_peers(const Galaxy& galaxy, const Geometry& geometry);

/// The largest minus the smallest.
double gap_of(const std::vector<double>& values);

}  // namespace hexwright::ti4

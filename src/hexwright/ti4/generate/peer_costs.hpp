// What a search pays for being uneven under the other tools' measures.
#pragma once

#include "hexwright/search/progress.hpp"
#include "hexwright/ti4/value/peers.hpp"

namespace hexwright::ti4 {

/// For each whole point of the measure.
struct PeerGoals {
  int cartographer_gap = 0;
  int cartographer_spread = 0;  ///< Each seat's distance from the mean.
  int lab_gap = 0;
  int lab_spread = 0;
  int keeganw = 0;
  int milty_miss = 0;  ///< Outside the limits.
};

class PeerCosts {
 public:
  /// `tiles` are all that may lie on the board. Costs are the goals' figures times `scale`, which
  /// the players divide.
  PeerCosts(const Galaxy& board, const Geometry& geometry, const std::vector<Tile>& tiles,
            const PeerGoals& goals, int scale);

  [[nodiscard]] search::Cost cost() const { return now_.cost; }
  void load(const Tiling& tiling, const Marks& marks);

  /// The cost after an exchange, which `tiling` and `marks` already show. Stops counting once past
  /// `limit`, and must not then be applied.
  search::Cost cost_after(const Exchange& exchange, const Tiling& tiling, const Marks& marks,
                          search::Cost limit);
  void apply() { now_ = next_; }

 private:
  struct Tallies {
    Peers::MiltyAccumulator milty;
    Cartographer::Accumulator cartographer;
    Peers::KeeganwAccumulator keeganw{};
    Lab::Accumulator lab;
    search::Cost cost = 0;
  };

  /// In the measure's own parts of a point.
  [[nodiscard]] search::Cost unevenness(const BySeat& seats, int gap_cost, int spread_cost) const;

  [[nodiscard]] search::Cost cost_of(const Peers::MiltyAccumulator& sums) const;
  [[nodiscard]] search::Cost cost_of(const Cartographer::Accumulator& sums) const;
  [[nodiscard]] search::Cost cost_of(const Peers::KeeganwAccumulator& sums) const;
  [[nodiscard]] search::Cost cost_of(const Lab::Accumulator& sums) const;

  Peers peers_;
  PeerGoals goals_;
  int players_;
  int scale_;
  int scale_for_each_player_;
  Tallies now_;
  Tallies next_;
};

}  // namespace hexwright::ti4

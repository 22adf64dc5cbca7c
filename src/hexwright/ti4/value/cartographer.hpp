// The measure of ti4-cartographer, which docs/ti4-measures.md defines. It prizes good sites for
// space docks, planets beside the home, and a way to the centre that is free of hazards.
#pragma once

#include "hexwright/ti4/value/valuation.hpp"

namespace hexwright::ti4 {

class Cartographer {
 public:
  static constexpr int tile_unit = 80;  ///< Parts of a point in a tile's score.
  static constexpr int weight_unit = 10 * parts_of_slot;
  static constexpr int unit = tile_unit * weight_unit;  ///< Parts of a point in a seat's score.

  struct Accumulator {
    BySeat seats{};
    std::array<int, max_players> hazards{};  ///< On each seat's cleanest way; already in `seats`.
  };

  /// Keeps a reference to the geometry.
  Cartographer(const Geometry& geometry, const std::vector<Tile>& tiles);

  [[nodiscard]] Accumulator accumulate(const Tiling& tiling, const Marks& marks) const;

  /// `marks` are those after the exchange.
  void follow(const Exchange& exchange, const Marks& marks, Accumulator& sums) const;

  /// In `tile_unit`s.
  static int score_of(const System& system);

 private:
  void weigh_territory(int seat);
  void weigh_sites(int seat, int step, int weight);
  void recount_hazards(const Marks& marks, Accumulator& sums) const;
  [[nodiscard]] int hazards_on_cleanest_way(int seat, const Marks& marks) const;

  const Geometry& geometry_;
  PositionSet tied_;
  Valuation systems_;
  Valuation docks_;
  Valuation neighbours_;
};

}  // namespace hexwright::ti4

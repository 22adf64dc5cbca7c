// The measure of ti4-lab, which docs/ti4-measures.md defines. Supernovas and nebulae bar the way,
// so who owns a slot depends on the tiles.
#pragma once

#include "hexwright/ti4/value/valuation.hpp"

namespace hexwright::ti4 {

class Lab {
 public:
  static constexpr int unit = 2 * parts_of_slot;  ///< Parts of a point in a seat's score.

  struct Accumulator {
    BySeat seats{};
    std::array<PositionSet, max_players> claims;  ///< The slots that each seat owns or shares.
  };

  /// Keeps a reference to the geometry.
  Lab(const Geometry& geometry, const std::vector<Tile>& tiles);

  [[nodiscard]] Accumulator accumulate(const Tiling& tiling, const Marks& marks) const;

  /// `tiling` and `marks` are those after the exchange.
  void follow(const Exchange& exchange, const Tiling& tiling, const Marks& marks,
              Accumulator& sums) const;

  static int doubled_worth(const System& system);

 private:
  void share_out(int slot, int doubled, Accumulator& sums) const;
  [[nodiscard]] int points_for_route(int seat, const Marks& marks) const;

  const Geometry& geometry_;
  ByTile<int> worth_;
  std::vector<std::optional<Ways>> routes_;  ///< To the centre, through no other home.
};

}  // namespace hexwright::ti4

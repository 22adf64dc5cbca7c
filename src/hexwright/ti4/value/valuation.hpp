// One way to say what each seat is worth, kept up to date as tiles change places.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hexwright/ti4/board/geometry.hpp"
#include "hexwright/ti4/tiles/catalogue.hpp"

namespace hexwright::ti4 {

/// In the order of `Geometry::homes`, and in whole parts of a point, so that sums are exact.
using BySeat = std::array<std::int64_t, max_players>;

/// The tile at each position.
using Tiling = ByPosition<Tile>;

inline Tiling tiling_of(const Galaxy& galaxy) {
  Tiling tiling{};
  for (int position = 0; position < position_count; ++position) {
    tiling[position] = galaxy[position].tile;
  }
  return tiling;
}

/// `leaving` goes from `slot` to `other`, and `arriving` the other way.
struct Exchange {
  /// Nobody has a share of the centre, so it can stand for the box.
  static constexpr int box = centre;

  int slot = 0;
  int other = box;
  Tile leaving = nullptr;
  Tile arriving = nullptr;

  /// Whether any of these features changes its place.
  [[nodiscard]] bool moves(EnumSet<Feature> features) const {
    return ((leaving->features.bits() ^ arriving->features.bits()) & features.bits()) != 0;
  }
};

/// A seat's value is the sum, over the slots, of the tile's worth times the seat's weight there.
class Valuation {
 public:
  using Appraisal = int (*)(const System&);

  /// `tiles` are all that it will meet. Every weight starts at 0.
  Valuation(Appraisal appraise, const std::vector<Tile>& tiles) {
    for (const Tile tile : tiles) worth_.set(tile, appraise(*tile));
  }

  void weigh(int slot, int seat, int weight) { weights_[slot][seat] += weight; }

  /// Slots that are not yet dealt count as empty.
  void add(const Tiling& tiling, PositionSet slots, BySeat& seats) const {
    for (const int slot : slots) {
      const Tile tile = tiling[slot];
      for (int seat = 0; seat < max_players && tile != nullptr; ++seat) {
        seats[seat] += std::int64_t{weights_[slot][seat]} * worth_[tile];
      }
    }
  }

  void follow(const Exchange& exchange, BySeat& seats) const {
    const int gain = worth_[exchange.arriving] - worth_[exchange.leaving];
    if (gain == 0) return;
    const auto& here = weights_[exchange.slot];
    const auto& there = weights_[exchange.other];
    for (int seat = 0; seat < max_players; ++seat) {
      seats[seat] += std::int64_t{here[seat] - there[seat]} * gain;
    }
  }

 private:
  ByTile<int> worth_;
  ByPosition<std::array<int, max_players>> weights_{};
};

}  // namespace hexwright::ti4

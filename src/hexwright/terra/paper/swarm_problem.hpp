// The paper's requirements as a problem for a particle swarm.
#pragma once

#include <algorithm>
#include <vector>

#include "hexwright/search/swarm.hpp"
#include "hexwright/terra/measure/requirement_bits.hpp"
#include "hexwright/terra/paper/search.hpp"

namespace hexwright::terra {

/// A position has an entry for each free hex, which points into the list of free tiles.
template <class Bits>
class DecodedProblem {
 public:
  DecodedProblem(const Grid<Bits>& grid, const Plan& plan, const PaperSearch& options)
      : grid_(grid), plan_(plan), options_(options), terrain_(plan.board().hexes()) {
    for (Hex hex = 0; hex < plan.board().hexes(); ++hex) {
      const auto pinned = plan.pin(hex).terrain;
      if (!pinned) continue;
      terrain_[hex] = *pinned;
      pinned_[*pinned] |= grid.only(hex);
    }
    for (int tile = 0; tile < dimensions(); ++tile) {
      tiles_of_[plan.free_tiles()[tile]] |= Tiles::only(tile);
      all_tiles_ |= Tiles::only(tile);
      tiles_before_.push_back(all_tiles_ ^ Tiles::only(tile));
    }
  }

  [[nodiscard]] int dimensions() const { return static_cast<int>(plan_.free_hexes().size()); }

  search::Cost cost_at(const search::Position& position) {
    decode(position);
    const Terms terms = score_planes(grid_, planes_, options_.reading);
    return terms.total() - (options_.f4 ? 0 : terms.f4);
  }

  const std::vector<Terrain>& decode(const search::Position& position) {
    const int count = dimensions();
    const bool fit = options_.tuning.decoder() == Decoder::fit;
    planes_ = pinned_;
    Tiles left = all_tiles_;
    for (int i = 0; i < count; ++i) {
      const Hex hex = plan_.free_hexes()[i];
      Tiles choice = plan_.pin(hex).land_only ? left - tiles_of_[Terrain::water] : left;
      if (fit) choice = fitting(hex, choice);
      const int index = std::min(static_cast<int>(position[i] * count), count - 1);
      const Tiles onward = choice - tiles_before_[index];
      const int tile = (onward.any() ? onward : choice).lowest();
      left ^= Tiles::only(tile);
      terrain_[hex] = plan_.free_tiles()[tile];
      planes_[terrain_[hex]] |= grid_.only(hex);
    }
    return terrain_;
  }

 private:
  /// A set of places in the list of tiles.
  using Tiles = Bitboard<Bits::capacity / 64>;

  /// Those of `tiles` that would not clash on the hex, or all of them if every one would.
  [[nodiscard]] Tiles fitting(Hex hex, const Tiles& tiles) const {
    const Bits& around = grid_.neighbours(grid_.cell(hex));
    Tiles apart = tiles;
    for (const Terrain colour : colours) {
      if ((around & planes_[colour]).any()) apart = apart - tiles_of_[colour];
    }
    return apart.any() ? apart : tiles;
  }

  const Grid<Bits>& grid_;
  const Plan& plan_;
  const PaperSearch& options_;
  std::vector<Terrain> terrain_;
  PerTerrain<Bits> pinned_;
  PerTerrain<Bits> planes_;
  PerTerrain<Tiles> tiles_of_;
  Tiles all_tiles_;
  std::vector<Tiles> tiles_before_;
};

}  // namespace hexwright::terra

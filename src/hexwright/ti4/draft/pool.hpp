// A pool: slices of equal worth, which no picks can lay against the rulebook or the house rules.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hexwright/search/progress.hpp"
#include "hexwright/ti4/draft/limits.hpp"

namespace hexwright::ti4 {

struct Pool {
  std::vector<Slice> slices;
  std::vector<Tile> common;  ///< For `DraftBoard::common`: what is laid before anyone picks.

  friend bool operator==(const Pool&, const Pool&) = default;
};

std::vector<Tile> tiles_of(const Pool& pool);

struct PoolOptions {
  DraftBoard table;  ///< With no common slots, only slices are made.
  int slices = 7;
  std::vector<Tile> box;       ///< Blue and red tiles, and the homes that minor factions may take.
  std::vector<Tile> required;  ///< Tiles of the box.
  SliceLimits limits;
  std::vector<Slice> given;  ///< If there are any, they are the slices, and are not in the box.
};

/// One more than the players, if the box has the tiles.
int usual_slice_count(int players, const DraftBoard& table, const std::vector<Tile>& box);

/// Throws InputError for options that plainly cannot be met. Otherwise gives its best, which
/// `find_misses`, `find_risks` and `find_house_risks` can fault.
Pool make_pool(const PoolOptions& options, std::uint64_t seed,
               const search::Observer& observer = {});

struct PoolMiss {
  std::optional<int> slice;  ///< Nothing for the pool as a whole.
  Miss miss;
};

std::vector<PoolMiss> find_misses(const Pool& pool, const SliceLimits& limits);

/// Each tile that the pool holds more than once.
std::vector<Tile> find_repeats(const Pool& pool);

}  // namespace hexwright::ti4

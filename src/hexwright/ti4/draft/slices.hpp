// Milty slices: five systems that a player drafts as one, and the map that they make together.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "hexwright/search/progress.hpp"
#include "hexwright/text/lines.hpp"
#include "hexwright/ti4/board/boards.hpp"

namespace hexwright::ti4 {

/// In the order of `SlicePositions`.
using Slice = std::array<Tile, slice_size>;

inline constexpr Counts slice_counts{.blue = 3, .red = 2};
inline constexpr int max_slices = 12;

/// On optimal values, with the equidistant system counted in full.
struct SliceLimits {
  double min_resources = 2.5;
  double min_influence = 4;
  double min_total = 9;
  double max_total = 13;
};

struct PoolOptions {
  int slices = 7;
  std::vector<Tile> box;  ///< The tiles to make them from.
  SliceLimits limits;
};

Figures<double> slice_worth(const Slice& slice);

/// How many slices these tiles can make.
int most_slices(const std::vector<Tile>& box);

/// Slices that are as even as the search can make them. Throws InputError if tiles are lacking.
std::vector<Slice> make_pool(const PoolOptions& options, std::uint64_t seed,
                             const search::Observer& observer = {});

/// Each way in which a slice misses the limits, or has two alphas, betas or legendary planets.
std::vector<std::string> missed_limits(const std::vector<Slice>& pool, const SliceLimits& limits);

/// The board with five slots a seat. Throws InputError for a table that has none.
const Board& slice_board(int players);

/// `drafted` runs clockwise from north. Throws InputError if it does not fit the board.
Galaxy assemble(const std::vector<Slice>& drafted, const Board& board);

}  // namespace hexwright::ti4

// A slice is a few systems that a player drafts as one, and lays before their home.
#pragma once

#include <cstdint>
#include <vector>

#include "hexwright/ti4/board/boards.hpp"
#include "hexwright/ti4/value/peers.hpp"

namespace hexwright::ti4 {

enum class DraftKind : std::uint8_t {
  milty,
  eq,       ///< Milty EQ: the equidistant systems are laid first, for all to see.
  nucleus,  ///< So are those beside the centre, and the speaker order is a pick of its own.
  minor,    ///< As Milty EQ, with the homes of minor factions on the equidistants.
  map,      ///< The map is finished, so there are no slices, and the speaker order is a pick.
};
inline constexpr Names<5> draft_kind_names{"milty", "eq", "nucleus", "minor", "map"};
inline constexpr Names<4> slice_kind_names{"milty", "eq", "nucleus", "minor"};

/// In the order of `SlicePositions`.
enum class Place : std::uint8_t { left, front, right, equidistant, inner };

/// A tile for each place of its shape.
using Slice = std::vector<Tile>;

inline constexpr int max_slices = 12;
inline constexpr int min_drafters = 3;

struct SliceShape {
  std::vector<Place> places;
  Counts counts;
  ValueLimits usual_limits;
};

const SliceShape& shape_of(DraftKind kind);

Figures<double> slice_worth(const Slice& slice);

/// Optimal resources minus optimal influence.
double lean_of(const Slice& slice);

/// What one tile adds to ti4-lab's slice value, in quarters of a point.
int slice_value_quarters(int doubled_lab_worth, EnumSet<Feature> features, Place place);
double slice_value(const Slice& slice, DraftKind kind);

/// Where a draft's tiles go on a board.
struct DraftBoard {
  /// Throws InputError for a board that has no slices.
  DraftBoard(const Board& on, DraftKind of_kind);

  /// For a draft on a finished map. Its seats lose their factions.
  explicit DraftBoard(Galaxy finished);

  [[nodiscard]] int players() const { return static_cast<int>(seats.size()); }
  [[nodiscard]] const SliceShape& shape() const { return shape_of(kind); }

  /// Whether a minor faction's home goes on this one of the `common` slots.
  [[nodiscard]] bool takes_minor_faction(int position) const;

  /// The blue and red tiles of the `common` slots. With the slices, they make the board's counts.
  [[nodiscard]] Counts common_counts() const;

  /// The board with its centre, and with `tiles` on the common slots.
  [[nodiscard]] Galaxy frame(const std::vector<Tile>& tiles, Sets sets) const;

  void lay(const Slice& slice, int seat, Galaxy& galaxy) const;

  const Board* board;  ///< Null for a finished map on no known board.
  std::optional<Galaxy> map;
  DraftKind kind;
  std::vector<std::vector<int>> seats;  ///< Clockwise from north: a position for each place.
  std::vector<int> common;              ///< The slots in no slice, ascending.
};

/// A group whose whole pool is from the base game may own nothing else, and so no hyperlanes.
Sets sets_evident_in(const std::vector<Slice>& pool, bool has_lanes);

/// The board that is all slices, if the sets have its lanes; else the one without lanes. Throws
/// InputError for a table that has neither.
const Board& slice_board(int players, Sets sets);

/// Where a pool that is drafted elsewhere will lie, for so many players: as `slice_board` has it,
/// if the sets have any lanes.
const Board& board_for_pool(int players, Sets sets);

/// Milty slices, clockwise from north, with any other slots dealt from the sets to even out the
/// seats. Throws InputError if they do not fit the board.
Galaxy assemble(const std::vector<Slice>& drafted, const Board& board, const Catalogue& catalogue,
                Sets sets);

}  // namespace hexwright::ti4

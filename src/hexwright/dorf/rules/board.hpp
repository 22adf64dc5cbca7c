// A Dorfromantik board.
//
// Tiles are flat-topped hexes with a terrain on each edge, and each new one must touch the board.
// Two edges that meet are perfect, imperfect or illegal (see tile.hpp). A tile is *ruined* once it
// has an imperfect edge, *enclosed* once it has six neighbours, and *perfect* when it is enclosed
// and not ruined; until it is ruined or perfect it is *waiting*. An empty cell beside a tile is a
// *slot*, or an open position.
//
// The inside of a tile, and the groups that quests count, are kept beside the board: see game.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hexwright/dorf/rules/surround.hpp"

namespace hexwright::dorf {

using hex::Axial;

inline constexpr int max_tiles = 1'000'000;
/// Room for the longest line of tiles, and far from any overflow.
inline constexpr int max_coordinate = 10'000'000;

/// A position as board files and players give it: `a` grows to the north, `b` to the north-east.
struct Position {
  int a = 0;
  int b = 0;

  [[nodiscard]] constexpr Axial axial() const { return {b, -a - b}; }
};

constexpr Position position_of(Axial hex) { return {-hex.q - hex.r, hex.q}; }

/// "3,-1".
std::string position_name(Axial hex);

struct Placement {
  Axial at;
  Tile tile;

  friend bool operator==(const Placement&, const Placement&) = default;
};

/// An index into a board's cells. It lasts as long as the board.
using CellId = std::int32_t;

/// Stands for every cell that the board has not needed yet: empty, with nothing around it.
inline constexpr CellId far_cell = 0;

struct Cell {
  Surround around;
  std::array<CellId, sides> neighbours{};
  Axial at;
  std::int32_t slot_index = 0;  ///< Its place in `Board::slots()`, while it is a slot.
  Tile tile;
  bool filled = false;
  std::uint8_t flaws = 0;  ///< The edges of its tile that are not perfect.

  [[nodiscard]] bool is_slot() const { return !filled && around.occupied != 0; }
  [[nodiscard]] bool is_ruined() const { return flaws != 0; }
  [[nodiscard]] bool is_enclosed() const { return filled && around.count() == sides; }
  [[nodiscard]] bool is_perfect() const { return is_enclosed() && !is_ruined(); }
};

struct BoardCounts {
  int tiles = 0;
  int perfect = 0;
  int enclosed = 0;
  int ruined = 0;
  int open = 0;
  int matched_edges = 0;

  /// What the game pays for these, which leaves out quests and flags.
  [[nodiscard]] std::int64_t points() const {
    return std::int64_t{10} * matched_edges + std::int64_t{60} * perfect;
  }
};

/// Sparse and unbounded. Cells link to their neighbours, so that a search can place a tile and take
/// it back in constant time with no look-up.
class Board {
 public:
  /// With no tile at all.
  Board();
  /// The positions must differ.
  explicit Board(const std::vector<Placement>& placements);
  /// As a game starts: grass at (0, 0).
  static Board new_game();

  [[nodiscard]] const Cell& operator[](CellId id) const { return cells_[id]; }
  [[nodiscard]] CellId find(Axial at) const { return buckets_[bucket_of(at)]; }
  [[nodiscard]] const Cell& at(Axial hex) const { return cells_[find(hex)]; }
  [[nodiscard]] int cell_count() const { return static_cast<int>(cells_.size()); }

  /// The tiles' cells, in the order placed.
  [[nodiscard]] const std::vector<CellId>& order() const { return order_; }
  [[nodiscard]] int size() const { return static_cast<int>(order_.size()); }
  [[nodiscard]] const Cell& last() const { return cells_[order_.back()]; }
  [[nodiscard]] std::vector<Placement> placements() const;

  /// In an order that depends on the board's history, and so must not reach a result.
  [[nodiscard]] const std::vector<CellId>& slots() const { return slots_; }

  [[nodiscard]] BoardCounts counts() const;

  /// The tiles that a move would newly ruin, itself included.
  [[nodiscard]] int ruined_by(CellId slot, const Probe& probe) const;

  /// The perfect tiles among a cell and its neighbours: those that a move there has completed.
  [[nodiscard]] int perfect_around(CellId id) const;

  /// The first side on which `placement` would make an illegal pair.
  [[nodiscard]] std::optional<int> illegal_side(const Placement& placement) const;

  /// The cell must be empty. Legality is the caller's business: an illegal pair counts as a flaw.
  void place(const Placement& placement);
  void place(CellId id, const Tile& tile);

  /// Undoes the last `place`.
  void take_back();

  /// Whether each cell's links, surround, flaws and place among the slots follow from the tiles.
  [[nodiscard]] bool is_consistent() const;

  /// Gives a cell six neighbours of its own in place of `far_cell`.
  void make_neighbours(CellId id);

 private:
  [[nodiscard]] std::size_t bucket_of(Axial at) const;
  CellId add_cell(Axial at);
  void add_slot(CellId id);
  void drop_slot(CellId id);

  std::vector<Cell> cells_;
  std::vector<CellId> buckets_;  ///< Open addressing, at most half full; its size is a power of 2.
  std::vector<CellId> order_;
  std::vector<CellId> slots_;
};

}  // namespace hexwright::dorf

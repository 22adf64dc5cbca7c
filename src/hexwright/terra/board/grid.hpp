// A board's geometry as bitboards.
//
// Hexes take bits in reading order, with one unused bit after each row. A hex's neighbours are then
// 1, width and width + 1 bits away in every row, and a step off the side lands on an unused bit.
#pragma once

#include <array>
#include <vector>

#include "hexwright/core/bitboard.hpp"
#include "hexwright/terra/board/map.hpp"

namespace hexwright::terra {

/// A bit of a bitboard. It is a type of its own because it is so nearly a Hex: Grid converts.
enum class Cell : int {};

template <int Words>
using Cells = Bitboard<Words, Cell>;

template <class T>
class PerCell {
 public:
  explicit PerCell(int count) : values_(count) {}

  T& operator[](Cell cell) { return values_[static_cast<int>(cell)]; }
  const T& operator[](Cell cell) const { return values_[static_cast<int>(cell)]; }

 private:
  std::vector<T> values_;
};

/// For each side of a hex, clockwise: the cells whose neighbour on that side is in some set.
template <class Bits>
using Ring = std::array<Bits, hex::sides>;

/// The cells that are in at least one, two, three and four of the sets added.
template <class Bits>
struct AtLeast {
  Bits one, two, three, four;

  AtLeast() = default;
  [[gnu::always_inline]] explicit AtLeast(const Ring<Bits>& ring) {
    for (const Bits& side : ring) add(side);
  }

  [[gnu::always_inline]] void add(const Bits& cells) {
    four |= three & cells;
    three |= two & cells;
    two |= one & cells;
    one |= cells;
  }
};

template <class Bits>
class Grid {
 public:
  explicit Grid(const Board& board)
      : board_(board), hexes_(cell_count()), neighbours_(cell_count()) {
    for (Hex hex = 0; hex < board.hexes(); ++hex) {
      cells_.push_back(Cell{hex + board.row_of(hex)});
      hexes_[cell(hex)] = hex;
      singles_.push_back(Bits::only(cell(hex)));
      all_ |= only(hex);
    }
    all_.for_each([&](Cell cell) { neighbours_[cell] = touching(Bits::only(cell)); });
    for (const Bits& side : ring(all_)) rim_ |= all_ - side;
  }

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Bits& all() const { return all_; }
  [[nodiscard]] const Bits& rim() const { return rim_; }
  [[nodiscard]] int cell_count() const { return board_.hexes() + board_.rows; }
  [[nodiscard]] Cell cell(Hex hex) const { return cells_[hex]; }
  [[nodiscard]] Hex hex(Cell cell) const { return hexes_[cell]; }
  [[nodiscard]] const Bits& only(Hex hex) const { return singles_[hex]; }
  [[nodiscard]] const Bits& neighbours(Cell cell) const { return neighbours_[cell]; }

  [[nodiscard]] std::vector<Hex> hexes_in(const Bits& set) const {
    std::vector<Hex> hexes;
    set.for_each([&](Cell cell) { hexes.push_back(hex(cell)); });
    return hexes;
  }

  [[nodiscard]] PerTerrain<Bits> planes(const std::vector<Terrain>& terrain) const {
    PerTerrain<Bits> planes;
    for (Hex hex = 0; hex < board_.hexes(); ++hex) planes[terrain[hex]] |= only(hex);
    return planes;
  }

  /// May hold unused bits: mask it with a set of hexes.
  [[nodiscard, gnu::always_inline]] Ring<Bits> ring(const Bits& set) const {
    const int width = board_.width;
    return {set << (width + 1), set << width, set >> 1, set >> (width + 1), set >> width, set << 1};
  }

  /// The hexes with a neighbour in `set`.
  [[nodiscard, gnu::always_inline]] Bits touching(const Bits& set) const {
    const Bits right = set << 1;
    const Bits left = set >> 1;
    return (right | left | ((set | right) << board_.width) | ((set | left) >> board_.width)) & all_;
  }

  /// `seed` and all of `within` that is joined to it.
  [[nodiscard]] Bits flood(Bits seed, const Bits& within) const {
    for (Bits front = seed; front.any(); seed |= front) front = (touching(front) & within) - seed;
    return seed;
  }

  /// Visits each connected group of `set`.
  template <class Visit>
  void for_each_group(Bits set, const Visit& visit) const {
    while (set.any()) {
      const Bits group = flood(set.first(), set);
      visit(group);
      set ^= group;
    }
  }

  [[nodiscard]] int count_groups(const Bits& set) const {
    int groups = 0;
    for_each_group(set, [&](const Bits&) { ++groups; });
    return groups;
  }

  /// The groups of `set` less the holes in them, by Euler's formula. It takes no flood, and is
  /// never above the number of groups.
  [[nodiscard]] int euler_number(const Bits& set) const {
    const Bits east = set & (set >> 1);
    const Bits south_west = set & (set >> board_.width);
    const Bits south_east = set & (set >> (board_.width + 1));
    const int borders = east.count() + south_west.count() + south_east.count();
    return set.count() - borders + (east & south_east).count() + (south_west & south_east).count();
  }

 private:
  Board board_;
  Bits all_;
  Bits rim_;
  std::vector<Cell> cells_;
  PerCell<Hex> hexes_;
  std::vector<Bits> singles_;
  PerCell<Bits> neighbours_;
};

/// Holds any board. For work that is done once, and is not worth compiling for each size.
using WideBits = Cells<(max_side * (max_side + 1) + 63) / 64>;

/// Calls `work` with the board's grid, on the narrowest bitboard that holds it.
template <class Work>
auto with_grid(const Board& board, const Work& work) {
  const int cells = board.hexes() + board.rows - 1;
  if (cells <= Cells<2>::capacity) return work(Grid<Cells<2>>(board));
  if (cells <= Cells<4>::capacity) return work(Grid<Cells<4>>(board));
  return work(Grid<WideBits>(board));
}

}  // namespace hexwright::terra

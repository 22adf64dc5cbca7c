// A Terra Mystica map.
//
// Pointy-topped hexes lie in rows that are long and short by turns, with the short rows indented.
// Each hex is water, or land of one of seven colours. Turning land to another colour costs a spade
// for each step round the wheel. A faction spreads to neighbours, over bridges, and by ship along
// the water. The printed board has nine rows of 13 and 12, with 11 hexes of each colour, but
// nothing here assumes those numbers.
//
// Left out: play itself (turns, resources, cults, scoring), and the expansions' ice and volcano
// terrains, which no map starts with.
#pragma once

#include <string>
#include <vector>

#include "hexwright/hex/axial.hpp"
#include "hexwright/terra/board/terrain.hpp"

namespace hexwright::terra {

/// A hex's place in reading order, from 0.
using Hex = int;

inline constexpr int max_side = 24;

/// The outline of a map.
struct Board {
  int width = 13;  ///< Of a long row.
  int rows = 9;
  bool skewed = false;  ///< The first row is a short one.

  [[nodiscard]] constexpr bool is_short(int row) const { return (row % 2 == 1) != skewed; }
  [[nodiscard]] constexpr int row_length(int row) const { return width - (is_short(row) ? 1 : 0); }
  [[nodiscard]] constexpr Hex row_start(int row) const {
    return row * width - (row + (skewed ? 1 : 0)) / 2;
  }
  [[nodiscard]] constexpr int hexes() const { return row_start(rows); }
  [[nodiscard]] constexpr int row_of(Hex hex) const {
    return (2 * hex + (skewed ? 1 : 0)) / (2 * width - 1);
  }

  /// Half hexes from the centre of a long row's first hex.
  [[nodiscard]] constexpr int half_column(Hex hex) const {
    const int row = row_of(hex);
    return 2 * (hex - row_start(row)) + (is_short(row) ? 1 : 0);
  }

  /// The first hex is the origin.
  [[nodiscard]] constexpr hex::Axial axial(Hex hex) const {
    return {(half_column(hex) - half_column(0) - row_of(hex)) / 2, row_of(hex)};
  }

  /// In reading order. A hex with fewer than six is on the rim.
  [[nodiscard]] std::vector<Hex> neighbours(Hex hex) const;

  friend constexpr bool operator==(const Board&, const Board&) = default;
};

using TileCounts = PerTerrain<int>;

struct Map {
  Board board;
  std::vector<Terrain> terrain;  ///< For each hex.

  [[nodiscard]] TileCounts counts() const;

  /// Its row's letter and its count among that row's land, such as E7. Water has no name in the
  /// game; here the second water hex of row E is E~2.
  [[nodiscard]] std::string name_of(Hex hex) const;
  [[nodiscard]] std::vector<std::string> names_of(const std::vector<Hex>& hexes) const;

  friend bool operator==(const Map&, const Map&) = default;
};

}  // namespace hexwright::terra

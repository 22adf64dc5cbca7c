// What the neighbours of a cell show to it, and how a tile meets that.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "hexwright/dorf/rules/tile.hpp"

namespace hexwright::dorf {

/// Six sides, each empty or one terrain, as six digits in base 9: an index into a table.
using Pattern = std::uint32_t;

inline constexpr Pattern pattern_count = 9 * 9 * 9 * 9 * 9 * 9;

/// What `terrain` on `side` adds to a pattern in which that side is empty.
constexpr Pattern pattern_part(int side, Terrain terrain) {
  constexpr std::array<Pattern, sides> place_values{1, 9, 81, 729, 6561, 59049};
  return place_values[side] * (index_of(terrain) + 1);
}

/// A byte for each side, and in it a bit for each terrain.
using EdgeBits = std::uint64_t;

constexpr EdgeBits edge_bit(int side, Terrain terrain) {
  return EdgeBits{1} << (terrain_count * side + index_of(terrain));
}

constexpr bool has_side(EdgeBits bits, int side) {
  return ((bits >> (terrain_count * side)) & 0xFF) != 0;
}

struct Surround {
  EdgeBits bits = 0;
  Pattern pattern = 0;
  std::uint8_t occupied = 0;  ///< A bit for each side that has a tile beyond it.

  /// Puts a terrain beyond an empty side.
  constexpr void show(int side, Terrain terrain) {
    bits |= edge_bit(side, terrain);
    pattern += pattern_part(side, terrain);
    occupied |= 1 << side;
  }

  /// Undoes `show`.
  constexpr void hide(int side, Terrain terrain) {
    bits ^= edge_bit(side, terrain);
    pattern -= pattern_part(side, terrain);
    occupied ^= 1 << side;
  }

  [[nodiscard]] constexpr bool has(int side) const { return ((occupied >> side) & 1) != 0; }
  [[nodiscard]] constexpr int count() const { return std::popcount(occupied); }

  /// The terrain beyond a side that has one.
  [[nodiscard]] constexpr Terrain at(int side) const {
    return static_cast<Terrain>(std::countr_zero(bits >> (terrain_count * side)));
  }

  friend bool operator==(const Surround&, const Surround&) = default;
};

/// A tile as it lies, prepared so that one AND tests it against a surround.
class Probe {
 public:
  explicit Probe(const Tile& tile);

  [[nodiscard]] const Tile& tile() const { return tile_; }
  [[nodiscard]] bool is_legal(const Surround& around) const {
    return (around.bits & illegal_) == 0;
  }
  /// The neighbouring edges that the tile would meet imperfectly.
  [[nodiscard]] EdgeBits flaws(const Surround& around) const { return around.bits & imperfect_; }

 private:
  Tile tile_;
  EdgeBits imperfect_ = 0;
  EdgeBits illegal_ = 0;
};

/// A probe for each of `tile.rotations()`.
std::vector<Probe> probes_of(const Tile& tile);

/// Whether some rotation is perfect on every occupied side.
inline bool fits(const std::vector<Probe>& rotations, const Surround& around) {
  bool found = false;
  for (const Probe& probe : rotations) found |= probe.flaws(around) == 0;
  return found;
}

}  // namespace hexwright::dorf

// Tiles, their terrains, and which terrains may meet.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/hex/axial.hpp"

namespace hexwright::dorf {

using hex::sides;

enum class Terrain : std::uint8_t { grass, forest, ranch, dwelling, water, station, train, coast };

inline constexpr int terrain_count = 8;
inline constexpr std::string_view terrain_letters = "GFRDWSTC";
inline constexpr std::array<std::string_view, terrain_count> terrain_names{
    "grass", "forest", "fields", "houses", "river", "station", "rail", "lake"};

constexpr int index_of(Terrain terrain) { return static_cast<int>(terrain); }
constexpr char letter_of(Terrain terrain) { return terrain_letters[index_of(terrain)]; }

constexpr bool is_perfect_pair(Terrain one, Terrain other) {
  constexpr std::array<std::string_view, terrain_count> partners{"GCS", "F",     "R",  "D",
                                                                 "WCS", "SGCWT", "TS", "CGSW"};
  return partners[index_of(one)].find(letter_of(other)) != std::string_view::npos;
}

/// A river or a rail must go on.
constexpr bool is_legal_pair(Terrain one, Terrain other) {
  const auto must_go_on = [](Terrain t) { return t == Terrain::water || t == Terrain::train; };
  return is_perfect_pair(one, other) || (!must_go_on(one) && !must_go_on(other));
}

/// Six edges, clockwise from the top. All grass by default, like the start tile.
struct Tile {
  std::array<Terrain, sides> edges{};

  /// Turned clockwise by `turns` sixths of a circle.
  [[nodiscard]] Tile turned(int turns) const;

  /// Each way that the tile can lie, once, in order of clockwise turns.
  [[nodiscard]] std::vector<Tile> rotations() const;

  /// The same for every rotation of a tile: the one whose letters come first in the alphabet.
  [[nodiscard]] Tile form() const;

  /// The fewest turns that make this tile lie as `target`, a rotation of it: from -2 to 3, where
  /// clockwise is positive.
  [[nodiscard]] int turns_to(const Tile& target) const;

  [[nodiscard]] std::string letters() const;

  friend bool operator==(const Tile& one, const Tile& other) { return one.edges == other.edges; }
  /// In the order of their letters.
  friend bool operator<(const Tile& one, const Tile& other);
};

/// For letters that are known to be six capitals of `terrain_letters`. See `read_tile` for users'.
Tile tile_of(std::string_view letters);

}  // namespace hexwright::dorf

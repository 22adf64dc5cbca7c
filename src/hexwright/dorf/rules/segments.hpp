// The inside of a tile, which decides its groups.
//
// A *segment* is one patch of a terrain: the edges that it covers, and its *units* (houses, trees
// or fields; a rail, a river or a lake counts 1). Two segments on one tile never join, even side by
// side, so six edges do not say what a tile's segments are.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "hexwright/dorf/rules/tile.hpp"

namespace hexwright::dorf {

/// What a group is made of. Grass forms no group.
enum class Kind : std::uint8_t { houses, forest, fields, rail, water };

inline constexpr int kind_count = 5;
inline constexpr std::array<Kind, kind_count> all_kinds{Kind::houses, Kind::forest, Kind::fields,
                                                        Kind::rail, Kind::water};
inline constexpr std::string_view kind_letters = "DFRTW";
inline constexpr std::array<std::string_view, kind_count> kind_names{"houses", "forest", "fields",
                                                                     "rail", "water"};

constexpr int index_of(Kind kind) { return static_cast<int>(kind); }
constexpr std::string_view name_of(Kind kind) { return kind_names[index_of(kind)]; }
constexpr char letter_of(Kind kind) { return kind_letters[index_of(kind)]; }

constexpr Terrain terrain_of(Kind kind) {
  constexpr std::array terrains{Terrain::dwelling, Terrain::forest, Terrain::ranch, Terrain::train,
                                Terrain::water};
  return terrains[index_of(kind)];
}

/// A lake is water. So is a station, which is rail as well.
constexpr std::optional<Kind> kind_of(Terrain terrain) {
  constexpr std::array<Kind, terrain_count> kinds{Kind{},       Kind::forest, Kind::fields,
                                                  Kind::houses, Kind::water,  Kind::water,
                                                  Kind::rail,   Kind::water};
  return terrain == Terrain::grass ? std::nullopt : std::optional(kinds[index_of(terrain)]);
}

/// A bit for each side.
using Edges = std::uint8_t;

/// Far above any real segment, and low enough that the largest board's units fit an `int`.
inline constexpr int max_units = 300;

struct Segment {
  Terrain terrain = Terrain::forest;  ///< Never grass.
  Edges edges = 0;
  std::int16_t units = 1;

  [[nodiscard]] constexpr bool covers(int side) const { return ((edges >> side) & 1) != 0; }
  [[nodiscard]] constexpr bool is_of(Kind kind) const {
    return kind_of(terrain) == kind || (terrain == Terrain::station && kind == Kind::rail);
  }
  [[nodiscard]] Segment turned(int turns) const;

  friend bool operator==(const Segment&, const Segment&) = default;
};

/// With the units that the game gives a plain tile's segment of that shape.
Segment usual_segment(Terrain terrain, Edges edges);

/// Those of one tile. Bare grass has none.
class Segments {
 public:
  /// Takes its edges from any earlier segment that has them.
  void add(Segment segment);

  [[nodiscard]] const Segment* begin() const { return segments_.data(); }
  [[nodiscard]] const Segment* end() const { return segments_.data() + size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool has(Kind kind) const;

  [[nodiscard]] Tile tile() const;
  [[nodiscard]] Segments turned(int turns) const;

  /// "F01:10+D3:1" has ten trees on edges 0 and 1, and a house on edge 3. Bare grass is "G".
  [[nodiscard]] std::string text() const;

  friend bool operator==(const Segments&, const Segments&) = default;

 private:
  std::array<Segment, sides> segments_{};
  std::uint8_t size_ = 0;
};

/// Reads what `Segments::text` writes, in either case. No edge may come twice.
std::optional<Segments> parse_segments(std::string_view word);

/// One segment for each terrain, which is right for about nine tiles in ten.
Segments guess_segments(const Tile& tile);

}  // namespace hexwright::dorf

#include "hexwright/dorf/rules/segments.hpp"

#include <algorithm>

#include "hexwright/text/words.hpp"

namespace hexwright::dorf {
namespace {

struct UsualUnits {
  Edges edges;
  std::int16_t houses;
  std::int16_t trees;
  std::int16_t fields;
};

/// The thirteen shapes that a segment can have. CREDITS.md says where the counts come from.
constexpr std::array<UsualUnits, 13> usual_units{{{0b000001, 1, 4, 1},
                                                  {0b000011, 2, 10, 1},
                                                  {0b000101, 3, 15, 2},
                                                  {0b001001, 3, 17, 2},
                                                  {0b000111, 3, 17, 1},
                                                  {0b001011, 4, 20, 2},
                                                  {0b010011, 4, 20, 2},
                                                  {0b010101, 4, 20, 3},
                                                  {0b001111, 5, 21, 2},
                                                  {0b010111, 5, 24, 2},
                                                  {0b011011, 5, 24, 3},
                                                  {0b011111, 7, 29, 2},
                                                  {0b111111, 7, 33, 3}}};

std::optional<Segment> parse_segment(std::string_view word) {
  const std::size_t colon = word.find(':');
  if (colon == std::string_view::npos || colon < 2) return std::nullopt;
  const std::size_t terrain = terrain_letters.find(word[0]);
  const auto units = text::parse_integer(word.substr(colon + 1));
  if (terrain == std::string_view::npos || word[0] == letter_of(Terrain::grass) || !units ||
      *units < 0 || *units > max_units) {
    return std::nullopt;
  }
  Segment segment{static_cast<Terrain>(terrain), 0, static_cast<std::int16_t>(*units)};
  for (const char digit : word.substr(1, colon - 1)) {
    const int side = digit - '0';
    if (side < 0 || side >= sides || segment.covers(side)) return std::nullopt;
    segment.edges |= 1 << side;
  }
  return segment;
}

}  // namespace

Segment Segment::turned(int turns) const {
  const int shift = hex::turn_side(0, turns);
  return {terrain, static_cast<Edges>((edges << shift | edges >> (sides - shift)) & 0b111111),
          units};
}

Segment usual_segment(Terrain terrain, Edges edges) {
  Segment segment{terrain, edges};
  for (int turns = 0; turns < sides; ++turns) {
    const Edges turned = segment.turned(turns).edges;
    for (const UsualUnits& shape : usual_units) {
      if (shape.edges != turned) continue;
      if (terrain == Terrain::dwelling) segment.units = shape.houses;
      if (terrain == Terrain::forest) segment.units = shape.trees;
      if (terrain == Terrain::ranch) segment.units = shape.fields;
      return segment;
    }
  }
  return segment;
}

void Segments::add(Segment segment) {
  Segments kept;
  for (Segment earlier : *this) {
    earlier.edges &= ~segment.edges;
    if (earlier.edges != 0) kept.segments_[kept.size_++] = earlier;
  }
  kept.segments_[kept.size_++] = segment;
  *this = kept;
}

bool Segments::has(Kind kind) const {
  return std::any_of(begin(), end(), [&](const Segment& segment) { return segment.is_of(kind); });
}

Tile Segments::tile() const {
  Tile tile;
  for (const Segment& segment : *this) {
    for (int side = 0; side < sides; ++side) {
      if (segment.covers(side)) tile.edges[side] = segment.terrain;
    }
  }
  return tile;
}

Segments Segments::turned(int turns) const {
  Segments result = *this;
  for (int i = 0; i < size_; ++i) result.segments_[i] = segments_[i].turned(turns);
  return result;
}

std::string Segments::text() const {
  std::string word;
  for (const Segment& segment : *this) {
    if (!word.empty()) word += '+';
    word += letter_of(segment.terrain);
    for (int side = 0; side < sides; ++side) {
      if (segment.covers(side)) word += static_cast<char>('0' + side);
    }
    word += ':' + std::to_string(segment.units);
  }
  return word.empty() ? "G" : word;
}

std::optional<Segments> parse_segments(std::string_view word) {
  const std::string upper = text::to_upper(word);
  Segments segments;
  if (upper == "G") return segments;
  Edges covered = 0;
  for (std::size_t start = 0; start <= upper.size();) {
    const std::size_t end = std::min(upper.find('+', start), upper.size());
    const auto segment = parse_segment(std::string_view(upper).substr(start, end - start));
    if (!segment || (segment->edges & covered) != 0) return std::nullopt;
    covered |= segment->edges;
    segments.add(*segment);
    start = end + 1;
  }
  return segments;
}

Segments guess_segments(const Tile& tile) {
  std::array<Edges, terrain_count> edges{};
  for (int side = 0; side < sides; ++side) edges[index_of(tile.edges[side])] |= 1 << side;
  Segments segments;
  for (int terrain = index_of(Terrain::grass) + 1; terrain < terrain_count; ++terrain) {
    if (edges[terrain] == 0) continue;
    segments.add(usual_segment(static_cast<Terrain>(terrain), edges[terrain]));
  }
  return segments;
}

}  // namespace hexwright::dorf

#include "hexwright/dorf/rules/surround.hpp"

namespace hexwright::dorf {
namespace {

/// For each terrain, a bit for each terrain with which it fails the test.
constexpr std::array<EdgeBits, terrain_count> failing_partners(bool (*passes)(Terrain, Terrain)) {
  std::array<EdgeBits, terrain_count> table{};
  for (int one = 0; one < terrain_count; ++one) {
    for (int other = 0; other < terrain_count; ++other) {
      const auto partner = static_cast<Terrain>(other);
      if (!passes(static_cast<Terrain>(one), partner)) table[one] |= edge_bit(0, partner);
    }
  }
  return table;
}

}  // namespace

Probe::Probe(const Tile& tile) : tile_(tile) {
  constexpr auto imperfect = failing_partners(is_perfect_pair);
  constexpr auto illegal = failing_partners(is_legal_pair);
  for (int side = 0; side < sides; ++side) {
    imperfect_ |= imperfect[index_of(tile.edges[side])] << (terrain_count * side);
    illegal_ |= illegal[index_of(tile.edges[side])] << (terrain_count * side);
  }
}

std::vector<Probe> probes_of(const Tile& tile) {
  std::vector<Probe> probes;
  probes.reserve(sides);
  for (const Tile& rotation : tile.rotations()) probes.emplace_back(rotation);
  return probes;
}

}  // namespace hexwright::dorf

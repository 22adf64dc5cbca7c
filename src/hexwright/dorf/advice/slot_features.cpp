#include "hexwright/dorf/advice/slot_features.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hexwright::dorf {
namespace {

/// A table of features, numbered on from `first`.
template <int... Sizes>
struct FeatureTable {
  int first = 0;

  [[nodiscard]] constexpr int end() const { return first + (Sizes * ...); }
  constexpr int operator()(decltype(Sizes)... index) const {
    int offset = 0;
    ((offset = offset * Sizes + index), ...);
    return first + offset;
  }
};

constexpr int shape_count = 13;
/// A tile is ruined, or waits on 1, 2, 3 or more slots.
constexpr int tile_state_count = 5;
constexpr int terrain_pair_count = terrain_count * (terrain_count + 1) / 2;
constexpr int rarity_step_count = 4;

// The outline. A slot's *depth* is the number of tiles around it, less one.
constexpr FeatureTable<2> of_stage{};
constexpr FeatureTable<shape_count, 3> of_shape{of_stage.end()};
constexpr FeatureTable<terrain_count, tile_state_count> of_tile{of_shape.end()};
/// By the depth of the slot beside this one, and the tiles that the two share.
constexpr FeatureTable<5, 3, 3> of_neighbour{of_tile.end()};
static_assert(of_neighbour.end() == outline_count);

// The details.
constexpr FeatureTable<sides - 1, rarity_step_count> of_rarity{};
/// By how far apart the two edges are.
constexpr FeatureTable<3, terrain_pair_count> of_edge_pair{of_rarity.end()};
/// By depth, up to 3, and then for the slot's rarity.
constexpr FeatureTable<terrain_count, 5> of_terrain{of_edge_pair.end()};
constexpr FeatureTable<tile_state_count, 2> of_waiting{of_terrain.end()};
constexpr FeatureTable<sides> of_ruin{of_waiting.end()};
constexpr FeatureTable<shape_count> of_neighbours_shape{of_ruin.end()};
/// By this slot's depth and its neighbour's.
constexpr FeatureTable<5, 5, 2> of_depths{of_neighbours_shape.end()};
/// By the lesser of those, up to 3, and the greater.
constexpr FeatureTable<4, 5, 3> of_both_filled{of_depths.end()};
/// What a tile here would show the neighbour; by whether this slot is deep, and that one's depth.
constexpr FeatureTable<3, 2, 4> of_onward_edge{of_both_filled.end()};
static_assert(of_onward_edge.end() == detail_count);

/// Numbers the sets of occupied sides, alike for those that are the same when turned.
constexpr auto shape_of = [] {
  std::array<std::uint8_t, 64> shapes{};
  std::uint8_t next = 0;
  for (unsigned occupied = 1; occupied < 64; ++occupied) {
    unsigned least = occupied;
    for (int turns = 1; turns < sides; ++turns) {
      least = std::min(least, ((occupied << turns) | (occupied >> (sides - turns))) & 63);
    }
    shapes[occupied] = least == occupied ? next++ : shapes[least];
  }
  return shapes;
}();

constexpr int terrain_pair(int one, int other) {
  const int high = std::max(one, other);
  return high * (high + 1) / 2 + std::min(one, other);
}

struct Slot {
  Slot(const Cell& cell, const Odds& odds)
      : around(cell.around),
        depth(around.count() - 1),
        chance(odds.chance(around.pattern)),
        scarcity((rarity(chance) - 4) / 4) {}

  Surround around;
  int depth;
  float chance;
  float scarcity;  ///< Rarity, moved to about the range -1 to 1.
};

void describe_shape(Features& features, const Slot& slot) {
  const int shape = shape_of[slot.around.occupied];
  features.outline.add(of_shape(shape, 0));
  features.outline.add(of_shape(shape, 1), slot.scarcity);
  features.outline.add(of_shape(shape, 2), std::sqrt(slot.chance) * 2);
  if (slot.depth == 0) return;

  // Overlapping ramps, from which a curve of any form can be made.
  float bits = rarity(slot.chance) - static_cast<float>(slot.depth);
  for (int step = 0; step < rarity_step_count && bits > 0; ++step, bits -= 1.5F) {
    features.details.add(of_rarity(slot.depth - 1, step), std::min(bits, 2.F) / 2);
  }
}

void describe_tile(Features& features, const Slot& slot, int side, const Cell& tile) {
  const int terrain = index_of(slot.around.at(side));
  const int state = tile.is_ruined() ? 0 : std::min(sides - tile.around.count(), 4);
  features.outline.add(of_tile(terrain, state));

  auto& details = features.details;
  details.add(of_terrain(terrain, std::min(slot.depth, 3)));
  details.add(of_terrain(terrain, 4), slot.scarcity);
  details.add(of_waiting(state, 0), slot.scarcity);
  details.add(of_waiting(state, 1), 1 / (1 + 100 * slot.chance));
  if (tile.is_ruined()) details.add(of_ruin(slot.depth), slot.scarcity);
  for (int earlier = 0; earlier < side; ++earlier) {
    if (!slot.around.has(earlier)) continue;
    const int apart = std::min(side - earlier, sides - side + earlier);
    details.add(of_edge_pair(apart - 1, terrain_pair(terrain, index_of(slot.around.at(earlier)))));
  }
}

void describe_neighbour(Features& features, const Slot& slot, int side, const Slot& other,
                        const Odds& odds) {
  auto& details = features.details;
  // `joint` grows with the chance that two tiles fill both slots and agree on the edge between.
  constexpr std::array edges{Terrain::grass,  Terrain::water, Terrain::train,
                             Terrain::forest, Terrain::ranch, Terrain::dwelling};
  const float per_chance = 2 / slot.chance;
  float joint = 0;
  for (int i = 0; i < static_cast<int>(edges.size()); ++i) {
    const float onward = odds.chance(slot.around.pattern + pattern_part(side, edges[i]));
    joint +=
        onward * odds.chance(other.around.pattern + pattern_part(hex::opposite(side), edges[i]));
    if (i >= 3) continue;
    details.add(of_onward_edge(i, slot.depth >= 2 ? 1 : 0, std::min(other.depth, 3)),
                onward * per_chance);
  }
  const float discord = std::min(rarity(joint / (slot.chance * other.chance)), 5.F) - 1;

  const int shared = (slot.around.has(side == 0 ? 5 : side - 1) ? 1 : 0) +
                     (slot.around.has(side == 5 ? 0 : side + 1) ? 1 : 0);
  features.outline.add(of_neighbour(other.depth, shared, 0));
  features.outline.add(of_neighbour(other.depth, shared, 1), other.scarcity);
  features.outline.add(of_neighbour(other.depth, shared, 2), discord);

  details.add(of_neighbours_shape(shape_of[other.around.occupied]));
  details.add(of_depths(slot.depth, other.depth, 0));
  details.add(of_depths(slot.depth, other.depth, 1), other.scarcity);
  const int lesser = std::min({slot.depth, other.depth, 3});
  const int greater = std::max(slot.depth, other.depth);
  details.add(of_both_filled(lesser, greater, 0), slot.scarcity * other.scarcity);
  details.add(of_both_filled(lesser, greater, 1), 1 / (1 + 3000 * joint));
  details.add(of_both_filled(lesser, greater, 2), discord);
}

}  // namespace

std::string slot_feature_layout() {
  return fmt::format(
      "stage {} shape {} tile {} neighbour {} of {}; rarity {} edge pair {} terrain {} waiting {} "
      "ruin {} neighbour's shape {} depths {} both filled {} onward edge {} of {}",
      of_stage.first, of_shape.first, of_tile.first, of_neighbour.first, outline_count,
      of_rarity.first, of_edge_pair.first, of_terrain.first, of_waiting.first, of_ruin.first,
      of_neighbours_shape.first, of_depths.first, of_both_filled.first, of_onward_edge.first,
      detail_count);
}

Stage stage_of(const Board& board) {
  // Larger boards, and the sprawl that a player may leave, are priced like the most that was tuned.
  const auto tiles = static_cast<float>(board.size());
  const float fewest_slots = 3.5F * std::sqrt(tiles) + 3;
  const float slots = static_cast<float>(board.slots().size()) / fewest_slots;
  const float doublings = rarity(1 / std::clamp(tiles, 16.F, 3'000.F));
  return {.size = (doublings - 9) / 3,
          .youth = std::max(10 - doublings, 0.F) / 3,
          .raggedness = std::min(slots, 2.F) * 2 - 3};
}

Features::Features(const Board& board, CellId slot, const Odds& odds, Stage stage)
    : youth(stage.youth) {
  outline.add(of_stage(0), stage.size);
  outline.add(of_stage(1), stage.raggedness);
  const Slot own(board[slot], odds);
  describe_shape(*this, own);
  for (int side = 0; side < sides; ++side) {
    const Cell& other = board[board[slot].neighbours[side]];
    if (other.filled) {
      describe_tile(*this, own, side, other);
    } else if (other.is_slot()) {
      describe_neighbour(*this, own, side, Slot(other, odds), odds);
    }
  }
}

}  // namespace hexwright::dorf

#include "hexwright/dorf/slot_features.hpp"

#include <algorithm>
#include <cmath>

namespace hexwright::dorf {
namespace {

constexpr int shape_count = 13;
/// A tile is ruined, or waits on 1, 2, 3 or more slots.
constexpr int tile_state_count = 5;
/// A neighbouring slot has 1 to 5 tiles around it, and shares 0, 1 or 2 with this one.
constexpr int neighbour_kind_count = 5 * 3;

// Where each group of features starts.
constexpr int stage_features = 0;
constexpr int shape_features = stage_features + 2;
constexpr int tile_features = shape_features + 3 * shape_count;
constexpr int neighbour_features = tile_features + terrain_count * tile_state_count;
static_assert(neighbour_features + 3 * neighbour_kind_count == feature_count);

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

/// Rarity, moved to about the range -1 to 1.
float rarity_feature(float chance) { return (rarity(chance) - 4) / 4; }

/// Grows with the chance that two tiles fill both slots and agree on the edge between them.
float joint_chance(const Odds& odds, Pattern slot, int side, Pattern neighbour) {
  float sum = 0;
  for (const Terrain edge : {Terrain::grass, Terrain::forest, Terrain::ranch, Terrain::dwelling,
                             Terrain::water, Terrain::train}) {
    sum += odds.chance(slot + pattern_part(side, edge)) *
           odds.chance(neighbour + pattern_part(hex::opposite(side), edge));
  }
  return sum;
}

}  // namespace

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
    : youth_(stage.youth) {
  const Cell& cell = board[slot];
  const Surround& around = cell.around;
  const float chance = odds.chance(around.pattern);
  add(stage_features, stage.size);
  add(stage_features + 1, stage.raggedness);
  const int shape = shape_features + 3 * shape_of[around.occupied];
  add(shape, 1);
  add(shape + 1, rarity_feature(chance));
  add(shape + 2, std::sqrt(chance) * 2);

  for (int side = 0; side < sides; ++side) {
    const Cell& other = board[cell.neighbours[side]];
    if (other.filled) {
      const int state = other.is_ruined() ? 0 : std::min(sides - other.around.count(), 4);
      add(tile_features + index_of(around.at(side)) * tile_state_count + state, 1);
    } else if (other.is_slot()) {
      const int shared = (around.has(side == 0 ? 5 : side - 1) ? 1 : 0) +
                         (around.has(side == 5 ? 0 : side + 1) ? 1 : 0);
      const int kind = neighbour_features + 3 * (3 * (other.around.count() - 1) + shared);
      const float other_chance = odds.chance(other.around.pattern);
      const float joint = joint_chance(odds, around.pattern, side, other.around.pattern);
      add(kind, 1);
      add(kind + 1, rarity_feature(other_chance));
      add(kind + 2, std::min(rarity(joint / (chance * other_chance)), 5.F) - 1);
    }
  }
}

}  // namespace hexwright::dorf

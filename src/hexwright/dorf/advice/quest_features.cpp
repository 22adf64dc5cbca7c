#include "hexwright/dorf/advice/quest_features.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hexwright::dorf {
namespace {

/// A longer wait is as good as endless.
constexpr float longest_wait = 2000;

/// About log2(1 + x), but no more than the largest that self-play meets.
float doublings_of(float x, float most) { return std::min(-rarity(1 + x), most); }

}  // namespace

void GroupShape::add_slot(const Board& board, const Groups& groups, const Odds& odds, GroupId id,
                          CellId slot) {
  const Cell& cell = board[slot];
  if (cell.filled) return;
  bool is_own = false;
  int largest_other = 0;
  groups.for_each_facing(board, slot, [&](GroupId facing) {
    is_own |= facing == id;
    if (facing != id && groups[facing].kind == group.kind) {
      largest_other = std::max(largest_other, groups[facing].size);
    }
  });
  if (!is_own) return;

  const float chance = odds.chance(cell.around.pattern);
  const auto whole_chance = static_cast<int>(chance * certain);
  ++slots;
  filling += whole_chance;
  waiting += static_cast<int>(std::min(1 / chance, longest_wait));
  if (cell.around.count() < sides) ++exits;
  for (int side = 0; side < sides; ++side) {
    if (cell.around.has(side)) continue;
    const Pattern carried_on = cell.around.pattern + pattern_part(side, terrain_of(group.kind));
    onward += static_cast<int>(odds.chance(carried_on) * certain);
  }
  if (largest_other > 0 &&
      std::pair(largest_other, whole_chance) > std::pair(bridge, bridge_chance)) {
    bridge = largest_other;
    bridge_chance = whole_chance;
  }
}

QuestFeatures describe_quest(const GroupShape& shape, int need, const QuestSetting& setting) {
  const auto real = [](int count) { return static_cast<float>(count); };
  const auto chance = [&](int sum) { return real(sum) / GroupShape::certain; };
  const float unit = typical_units(shape.group.kind);
  const float tiles_needed = real(need) / unit;
  const float bridged = std::min(real(shape.bridge) / std::max(real(need), 4 * unit), 1.F);

  QuestFeatures features{};
  features[index_of(shape.group.kind)] = 1;
  float* next = features.data() + kind_count;
  *next++ = doublings_of(real(shape.group.open_edges), 6) / 2 - 1.5F;
  *next++ = 2 / real(1 + shape.group.open_edges);
  *next++ = 2 / real(1 + shape.slots);
  *next++ = 2 / real(1 + shape.exits);
  *next++ = doublings_of(50 * chance(shape.filling), 8) / 2 - 2;
  *next++ = doublings_of(50 * chance(shape.onward), 9) / 2 - 2;
  *next++ = doublings_of(real(shape.waiting), 12) / 3 - 2;
  *next++ = doublings_of(tiles_needed, 9) / 2 - 1.5F;
  *next++ = 2 / (1 + tiles_needed);
  *next++ = std::min(tiles_needed / 50, 3.F);
  *next++ = bridged;
  *next++ = bridged * std::sqrt(chance(shape.bridge_chance)) * 3;
  *next++ = need > 0 && shape.bridge >= need ? 1 : 0;
  *next++ = doublings_of(real(setting.number_quests), 3) / 2;
  *next++ = doublings_of(real(setting.flags), 3) / 2;
  *next++ = std::min(real(shape.group.size) / real(std::max(setting.largest, 1)), 1.F);
  *next = doublings_of(real(setting.rise) / unit, 7) / 2 - 2;
  return features;
}

}  // namespace hexwright::dorf

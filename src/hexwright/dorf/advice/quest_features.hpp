// A quest and its group as numbers, for the network that says how soon it will be fulfilled.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "hexwright/dorf/odds/odds.hpp"
#include "hexwright/dorf/rules/quest.hpp"

namespace hexwright::dorf {

/// What is valued. Each has a network of its own.
enum class Role : std::uint8_t {
  at_least,
  exactly,
  close,
  /// The quest of a kind that is yet to be dealt. Its target will start from the largest open
  /// group, so it is worth little while that group is hard to add to, until the group is closed.
  next_quest,
};
inline constexpr int role_count = 4;

/// How readily a group can grow or close. All are whole numbers, so that the order of its slots
/// cannot matter.
struct GroupShape {
  static constexpr int certain = 1 << 14;  ///< The unit of chances.

  Group group;
  int slots = 0;
  int exits = 0;          ///< Its slots that are not holes.
  int filling = 0;        ///< The summed chances that a tile fits one of its slots.
  int onward = 0;         ///< The summed chances that one also carries the terrain on.
  int waiting = 0;        ///< The summed waits for such tiles.
  int bridge = 0;         ///< The size of the largest other group of its kind at one of its slots.
  int bridge_chance = 0;  ///< That a tile fits that slot.

  /// Past every limit of the features.
  static GroupShape wide_open(const Group& group) {
    const int many = group.open_edges;
    return {group, many, many, 20 * certain, 20 * certain, 1 << 14};
  }

  /// Does nothing for a cell that is not one of the group's slots.
  void add_slot(const Board& board, const Groups& groups, const Odds& odds, GroupId id,
                CellId slot);
};

/// What else is going on around a quest.
struct QuestSetting {
  int number_quests = 0;  ///< On the same group, itself included.
  int flags = 0;
  int largest = 0;  ///< The largest open group of the kind.
  int rise = 0;     ///< By how much a new target would pass that.
};

inline constexpr std::string_view quest_feature_names =
    "houses forest fields rail water; edges, few edges, few slots, few exits, filling, onward, "
    "waiting; need, little need, great need; bridge, ready bridge, long bridge; quests, flags, "
    "share of largest, rise";
inline constexpr int quest_feature_count = 22;
using QuestFeatures = std::array<float, quest_feature_count>;

/// `need` is the units that the quest lacks; 0 for a flag.
QuestFeatures describe_quest(const GroupShape& shape, int need, const QuestSetting& setting);

}  // namespace hexwright::dorf

// Where a game's quests stand, and the chance that its stack lasts.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hexwright/dorf/rules/game.hpp"
#include "hexwright/search/progress.hpp"

namespace hexwright::dorf {

struct QuestStatus {
  Quest quest;
  Group group;
  bool is_preplaced = false;
  /// No tiles at all could fulfil it: its group is walled in, with too little room left.
  bool is_hopeless = false;

  /// The units that it lacks; 0 for a flag.
  [[nodiscard]] int need() const;
  /// The same in tiles, each with a typical segment.
  [[nodiscard]] int tiles_needed() const;
  /// The same, or for a flag the edges to close. Nothing if it cannot be fulfilled.
  [[nodiscard]] std::optional<int> tiles_to_go() const;
};

/// Newest first.
std::vector<QuestStatus> quest_statuses(const Game& game);

/// The most nearly done first.
std::vector<QuestStatus> quests_by_promise(const Game& game);

/// A group, and a tile whose first segment of that kind is in it.
struct LargeGroup {
  Group group;
  Axial at;
};

/// Of each kind the largest, and then the largest open one if that is another.
std::vector<LargeGroup> largest_groups(const Game& game);

/// A quest's group, to be lit up.
struct GroupOutline {
  std::vector<std::pair<Axial, Edges>>
      tiles;  ///< In the order placed, with the edges in the group.
  std::vector<Axial> slots;
};

GroupOutline outline_of(const Game& game, GroupId group);

struct KindSummary {
  int groups = 0;
  int open = 0;
  int largest = 0;
  std::vector<int> largest_open;  ///< The four that targets start from.
};

std::array<KindSummary, kind_count> summarise_groups(const Game& game);

/// Games played on from a position by `survive`, under the model.
struct Lasting {
  int moves = 0;  ///< How far each was to go.
  int games = 0;
  int lasted = 0;
  bool is_certain = false;  ///< The stack is longer than the moves, so none was played.

  [[nodiscard]] double chance() const { return is_certain ? 1 : 1.0 * lasted / games; }
};

struct LastingSettings {
  int moves = 300;  ///< Fewer if the game has fewer left.
  int games = 20;
  std::uint64_t seed = 1;
};

/// The games that take no longer than `settings.games` do on a real board. On a long thin one that
/// may be none.
int affordable_games(const Game& game, const LastingSettings& settings);

/// For a game that has its groups. Nothing if it has no stack, or if no game was played to its end.
std::optional<Lasting> chance_of_lasting(const Game& game, const LastingSettings& settings,
                                         const search::Observer& observer = {});

}  // namespace hexwright::dorf

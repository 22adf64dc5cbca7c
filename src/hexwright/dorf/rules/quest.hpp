// Quests, and what the game pays.
//
// A quest belongs to one group of its tile, and its *progress* is that group's size. A *number
// quest* asks for at least or exactly a target. A *flag* asks for the group to be closed.
// docs/dorf-model.md says which of these rules are verified, fitted or guessed.
#pragma once

#include <cstdint>
#include <optional>

#include "hexwright/dorf/rules/groups.hpp"

namespace hexwright::dorf {

inline constexpr int points_for_edge = 10;
inline constexpr int points_for_perfect = 60;
inline constexpr int points_for_quest = 100;
inline constexpr int points_for_flag = 50;
inline constexpr int tiles_for_quest = 5;  ///< For a flag too. A perfect tile pays one.

inline constexpr int max_target = 2'000'000'000;

enum class Goal : std::uint8_t {
  at_least,
  exactly,
  close,
  unknown,  ///< From a later version of the game. It is shown, and never judged.
};

struct Aim {
  Goal goal = Goal::at_least;
  int target = 0;  ///< Means nothing for a flag.

  [[nodiscard]] bool is_number() const { return goal == Goal::at_least || goal == Goal::exactly; }

  friend bool operator==(Aim, Aim) = default;
};

/// An open one. Its group is that of the tile's first segment of its kind.
struct Quest {
  Axial at;
  Kind kind{};
  Aim aim;

  friend bool operator==(const Quest&, const Quest&) = default;
};

enum class Verdict : std::uint8_t { open, fulfilled, failed };

Verdict verdict_on(Aim aim, const Group& group);

/// In hundredths: the factor by which a mode's targets grow with the level.
inline constexpr int classic_difficulty = 100;
inline constexpr int monthly_difficulty = 500;
inline constexpr int max_difficulty = 10'000;

/// How far a game has come, as its targets see it.
struct Pace {
  int level = 0;  ///< Number quests fulfilled.
  int difficulty = classic_difficulty;

  friend bool operator==(Pace, Pace) = default;
};

inline constexpr int groups_for_exact_targets = 4;

/// Of a quest that comes into the hand. For "at least", `reference` is the size of the largest open
/// group of its kind anywhere; for "exactly", that of one of the four largest.
int target_for(Kind kind, Goal goal, int reference, Pace pace);

/// The size of the open group of a kind with that many larger ones before it; 0 if there is none.
int size_of_open_group(const Groups& groups, const Frontier& frontier, Kind kind, int larger = 0);

/// The mean units of a plain tile's segment, over data/dorf/plain-tiles.csv.
constexpr float typical_units(Kind kind) {
  constexpr std::array<float, kind_count> units{2.24F, 10.89F, 1.33F, 1, 1};
  return units[index_of(kind)];
}

/// The score at which the nth station is dealt, from 1.
constexpr std::int64_t station_score(std::int64_t n) { return 2500 * n + 25 * n * (n - 1) / 2; }

/// How many stations a score has earned.
int stations_earned(std::int64_t score);

}  // namespace hexwright::dorf

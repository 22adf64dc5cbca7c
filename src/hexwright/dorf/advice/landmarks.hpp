// What a player can find on the board, and so count from.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "hexwright/dorf/rules/game.hpp"

namespace hexwright::dorf {

struct Landmark {
  enum class Sort : std::uint8_t { quest, flag, station, origin, last_tile, planned_tile };

  Axial at;
  Sort sort = Sort::last_tile;
  /// The units that a quest lacks, which is the number that the game shows over it; or a planned
  /// tile's place in the plan, from 1.
  int number = 0;
  Kind group{};  ///< Of a quest or a flag.
  bool is_exact = false;
};

inline constexpr std::array<std::string_view, 6> landmark_names{
    "quest", "flag", "station", "origin", "last tile", "planned tile"};

std::vector<Landmark> stations_on(const Board& board);

/// The open quests and flags, oldest first.
std::vector<Landmark> quest_landmarks(const Game& game);

/// Those, and then the stations.
std::vector<Landmark> landmarks_of(const Game& game);

/// The first of the nearest. There must be one.
Landmark nearest_to(Axial at, const std::vector<Landmark>& landmarks);

}  // namespace hexwright::dorf

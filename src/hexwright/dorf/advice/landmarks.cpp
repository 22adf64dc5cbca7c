#include "hexwright/dorf/advice/landmarks.hpp"

#include <algorithm>

#include "hexwright/core/lists.hpp"
#include "hexwright/dorf/advice/trips.hpp"

namespace hexwright::dorf {

std::vector<Landmark> stations_on(const Board& board) {
  std::vector<Landmark> stations;
  for (const CellId id : board.order()) {
    const auto& edges = board[id].tile.edges;
    if (std::find(edges.begin(), edges.end(), Terrain::station) != edges.end()) {
      stations.push_back({board[id].at, Landmark::Sort::station});
    }
  }
  return stations;
}

std::vector<Landmark> quest_landmarks(const Game& game) {
  std::vector<Landmark> landmarks;
  for (const Quest& quest : game.quests) {
    if (quest.aim.goal == Goal::close) {
      landmarks.push_back({.at = quest.at, .sort = Landmark::Sort::flag, .group = quest.kind});
      continue;
    }
    // The game would show some other number over a quest that is unknown, or miscounted.
    const int need = quest.aim.target - game.groups[game.group_of(quest)].size;
    if (!quest.aim.is_number() || need <= 0) continue;
    landmarks.push_back(
        {quest.at, Landmark::Sort::quest, need, quest.kind, quest.aim.goal == Goal::exactly});
  }
  return landmarks;
}

std::vector<Landmark> landmarks_of(const Game& game) {
  const std::vector<Axial> offsets = hex::spiral(near_distance);
  std::vector<Landmark> stations = stations_on(game.board);
  std::erase_if(stations, [&](const Landmark& station) {
    return std::none_of(offsets.begin(), offsets.end(),
                        [&](Axial offset) { return game.board.at(station.at + offset).is_slot(); });
  });
  return quest_landmarks(game) + stations;
}

Landmark nearest_to(Axial at, const std::vector<Landmark>& landmarks) {
  return *std::min_element(landmarks.begin(), landmarks.end(),
                           [&](const Landmark& one, const Landmark& other) {
                             return hex::distance(one.at, at) < hex::distance(other.at, at);
                           });
}

}  // namespace hexwright::dorf

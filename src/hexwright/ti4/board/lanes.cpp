#include "hexwright/ti4/board/lanes.hpp"

#include <algorithm>
#include <set>
#include <string>

namespace hexwright::ti4 {

Tile twin_of(Tile lane) {
  constexpr int apart = 119 - 83;
  if (lane->role != Role::hyperlane || lane->set == Set::own || !lane->id.ends_with('A')) {
    return nullptr;
  }
  const Tile twin =
      find_tile(std::to_string(lane->number + (is_late_lane(*lane) ? -apart : apart)) + "A");
  return twin != nullptr && twin->role == Role::hyperlane ? twin : nullptr;
}

Tile best_known_twin(Tile tile) {
  const Tile twin = is_late_lane(*tile) ? twin_of(tile) : nullptr;
  return twin != nullptr ? twin : tile;
}

bool has_lanes_for(const Galaxy& board, Sets sets) {
  const Galaxy laid = with_lanes_from(sets, board);
  const std::vector<int> lanes = laid.positions_of(Kind::lane);
  sets.add(Set::own);
  return std::all_of(lanes.begin(), lanes.end(),
                     [&](int position) { return sets.has(laid[position].tile->set); });
}

Galaxy with_lanes_from(Sets sets, Galaxy board) {
  std::set<int> used;
  for (const int position : board.positions_of(Kind::lane)) {
    Tile& lane = board[position].tile;
    const Tile twin = twin_of(lane);
    const bool frees_a_piece =
        twin != nullptr && used.contains(lane->number) && !used.contains(twin->number);
    if (twin != nullptr && sets.has(twin->set) && (!sets.has(lane->set) || frees_a_piece)) {
      lane = twin;
    }
    used.insert(lane->number);
  }
  return board;
}

}  // namespace hexwright::ti4

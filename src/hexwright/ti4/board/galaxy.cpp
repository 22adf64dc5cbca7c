#include "hexwright/ti4/board/galaxy.hpp"

#include <algorithm>

namespace hexwright::ti4 {

hex::Axial hex_at(int position) {
  static const std::vector<hex::Axial> hexes = hex::spiral(max_rings);
  return hexes[position];
}

std::optional<int> position_at(hex::Axial hex) {
  const int ring = hex::distance(hex, {});
  if (ring == 0) return centre;
  if (ring > max_rings) return std::nullopt;
  int position = ring_start(ring);
  while (hex_at(position) != hex) ++position;
  return position;
}

int ring_of(int position) { return hex::distance(hex_at(position), {}); }

int turned_position(int position, int turns) {
  if (position == centre) return centre;
  const int ring = ring_of(position);
  const int along = position - ring_start(ring) + ring * hex::turn_side(0, turns);
  return ring_start(ring) + along % (ring * hex::sides);
}

int Galaxy::extent() const {
  int end = position_count;
  while (end > 1 && cells_[end - 1].kind == Kind::hole) --end;
  return end;
}

std::vector<int> Galaxy::positions_of(Kind kind) const {
  std::vector<int> positions;
  for (int position = 0; position < position_count; ++position) {
    if (cells_[position].kind == kind) positions.push_back(position);
  }
  return positions;
}

bool Galaxy::is_slot(int position) const {
  const Cell& cell = cells_[position];
  const bool is_nexus = cell.tile != nullptr && cell.tile->role == Role::off_board;
  return position != centre && cell.kind == Kind::system && !is_nexus;
}

std::vector<int> Galaxy::slots() const {
  std::vector<int> positions = positions_of(Kind::system);
  std::erase_if(positions, [&](int position) { return !is_slot(position); });
  return positions;
}

std::optional<int> Galaxy::position_of(Tile tile) const {
  for (int position = 0; position < position_count; ++position) {
    if (cells_[position].tile == tile) return position;
  }
  return std::nullopt;
}

std::vector<Tile> Galaxy::tiles() const {
  std::vector<Tile> held;
  for (const Cell& cell : cells_) {
    if (cell.tile != nullptr) held.push_back(cell.tile);
  }
  return held;
}

std::vector<int> Galaxy::seating() const {
  const auto bearing = [](int position) {
    constexpr int multiple_of_every_ring = 60;
    const int ring = ring_of(position);
    return (position - ring_start(ring)) * multiple_of_every_ring / ring;
  };
  std::vector<int> homes = positions_of(Kind::home);
  std::stable_sort(homes.begin(), homes.end(),
                   [&](int a, int b) { return bearing(a) < bearing(b); });
  std::rotate(homes.begin(), std::find(homes.begin(), homes.end(), first_seat_), homes.end());
  return homes;
}

Counts Galaxy::counts() const {
  Counts counts;
  for (const int slot : slots()) {
    const Tile tile = cells_[slot].tile;
    if (tile != nullptr && tile->is_dealt()) ++counts.of(tile->back);
  }
  return counts;
}

Sets Galaxy::sets() const {
  Sets sets{Set::base};
  for (const Cell& cell : cells_) {
    if (cell.tile != nullptr && cell.kind != Kind::home) sets.add(cell.tile->set);
  }
  return sets;
}

Galaxy Galaxy::turned(int turns) const {
  Galaxy result;
  for (int position = 0; position < position_count; ++position) {
    Cell cell = cells_[position];
    if (cell.kind == Kind::lane) cell.turns = hex::turn_side(cell.turns, turns);
    result[turned_position(position, turns)] = cell;
  }
  if (first_seat_) result.first_seat_ = turned_position(*first_seat_, turns);
  return result;
}

bool Galaxy::is_consistent() const {
  const auto is_sound = [](const Cell& cell) {
    const bool is_lane = cell.tile != nullptr && cell.tile->role == Role::hyperlane;
    if (is_lane != (cell.kind == Kind::lane)) return false;
    if (cell.turns < 0 || cell.turns >= (is_lane ? hex::sides : 1)) return false;
    if (cell.tile == nullptr) return cell.kind != Kind::parked;
    return cell.kind != Kind::hole && (cell.kind != Kind::home || cell.tile->back == Back::green);
  };
  return cells_[centre].kind != Kind::home && std::all_of(cells_.begin(), cells_.end(), is_sound);
}

}  // namespace hexwright::ti4

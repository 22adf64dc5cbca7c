#include "hexwright/ti4/board/geometry.hpp"

#include <algorithm>
#include <utility>

namespace hexwright::ti4 {
namespace {

bool holds_ships(const Cell& cell) { return cell.kind == Kind::system || cell.kind == Kind::home; }

/// The sides by which a lane tile's lines lead on from side `entry`. A line goes on only into the
/// next tile, never into another line of its own.
std::vector<int> lane_exits(const Cell& lane, int entry) {
  std::vector<int> exits;
  for (const auto& [one, other] : lane.tile->lanes) {
    if (hex::turn_side(one, lane.turns) == entry) {
      exits.push_back(hex::turn_side(other, lane.turns));
    }
    if (hex::turn_side(other, lane.turns) == entry) {
      exits.push_back(hex::turn_side(one, lane.turns));
    }
  }
  return exits;
}

PositionSet trace_adjacent(const Galaxy& galaxy, int start) {
  std::vector<std::pair<int, int>> departures;  // A position, and the side by which to leave it.
  departures.reserve(hex::sides);
  for (int side = 0; side < hex::sides; ++side) departures.emplace_back(start, side);

  std::array<PositionSet, hex::sides> entered;  // Lanes can form a loop.
  PositionSet found;
  while (!departures.empty()) {
    const auto [from, side] = departures.back();
    departures.pop_back();
    const auto next = position_at(hex::neighbour(hex_at(from), side));
    if (!next) continue;
    if (holds_ships(galaxy[*next])) found.add(*next);
    if (galaxy[*next].kind != Kind::lane || entered[side].has(*next)) continue;
    entered[side].add(*next);
    for (const int exit : lane_exits(galaxy[*next], hex::opposite(side))) {
      departures.emplace_back(*next, exit);
    }
  }
  return found - PositionSet::only(start);
}

}  // namespace

Geometry::Geometry(const Galaxy& galaxy) : homes(galaxy.positions_of(Kind::home)) {
  for (int position = 0; position < position_count; ++position) {
    if (holds_ships(galaxy[position])) adjacent[position] = trace_adjacent(galaxy, position);
    if (galaxy.is_slot(position)) slots.add(position);
  }
  to_centre = distances_from(centre);
  for (const int home : homes) {
    home_set.add(home);
    beside_homes |= adjacent[home] & slots;
    ways_to_centre.push_back(ways_from(home).value_or(Ways()));
  }
  share_out_slots();
}

int Geometry::seat_at(int home) const {
  return static_cast<int>(std::find(homes.begin(), homes.end(), home) - homes.begin());
}

ByPosition<int> Geometry::distances_from(int position, PositionSet closed) const {
  ByPosition<int> distances;
  distances.fill(unreachable);
  PositionSet seen = closed;
  PositionSet frontier = PositionSet::only(position);
  for (int steps = 0; frontier.any(); ++steps) {
    PositionSet next;
    for (const int reached : frontier) {
      distances[reached] = steps;
      next |= adjacent[reached];
    }
    seen |= frontier;
    frontier = next - seen;
  }
  return distances;
}

void Geometry::share_out_slots() {
  owned.resize(homes.size());
  std::vector<ByPosition<int>> from_home;
  from_home.reserve(homes.size());
  for (const int home : homes) from_home.push_back(distances_from(home));

  int smallest_lead = unreachable;
  for (const int slot : slots) {
    int nearest = unreachable;
    int second = unreachable;
    for (const auto& distances : from_home) {
      second = std::min(second, std::max(nearest, distances[slot]));
      nearest = std::min(nearest, distances[slot]);
    }
    for (int seat = 0; seat < players() && nearest != unreachable; ++seat) {
      if (from_home[seat][slot] != nearest) continue;
      owners[slot].push_back(seat);
      owned[seat].add(slot);
    }
    if (second == unreachable || second - nearest > smallest_lead) continue;
    if (second - nearest < smallest_lead) disputed = {};
    smallest_lead = second - nearest;
    disputed.add(slot);
  }
}

std::optional<Ways> Geometry::ways_from(int home, PositionSet closed) const {
  const ByPosition<int> distances = distances_from(centre, closed);
  if (distances[home] == unreachable) return std::nullopt;
  Ways steps;
  PositionSet last = PositionSet::only(home);
  for (int left = distances[home] - 1; left > 0; --left) {
    PositionSet step;
    for (const int from : last) {
      for (const int to : adjacent[from]) {
        if (distances[to] == left) step.add(to);
      }
    }
    steps.push_back(step);
    last = step;
  }
  return steps;
}

PositionSet Geometry::blockers_on(int home, const Ways& ways, PositionSet blockers) const {
  PositionSet on_ways;
  for (const PositionSet step : ways) on_ways |= step;
  if (!(on_ways & blockers).any()) return {};
  PositionSet reached = PositionSet::only(home);
  PositionSet met;
  for (const PositionSet step : ways) {
    PositionSet next;
    for (const int from : reached) next |= adjacent[from] & step;
    met |= next & blockers;
    reached = next - met;
  }
  return reached.any() ? PositionSet() : met;
}

Marks::Marks(const Galaxy& galaxy) {
  for (const int position : galaxy.positions_of(Kind::system)) {
    const Tile tile = galaxy[position].tile;
    // The nexus starts the game with its alpha and beta face down.
    if (tile != nullptr && tile->role != Role::off_board) flip(position, tile->features.bits());
  }
}

}  // namespace hexwright::ti4

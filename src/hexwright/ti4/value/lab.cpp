#include "hexwright/ti4/value/lab.hpp"

#include <algorithm>

namespace hexwright::ti4 {

// Every figure here is that site's.
int Lab::doubled_worth(const System& system) {
  int doubled = system.halves[Figure::total] + system.halves[Figure::tech] / 2;
  for (const Planet& planet : system.planets) {
    if (planet.station) doubled += 2;
    if (!planet.legendary) continue;
    const bool prized = planet.name == "Hope's End" || planet.name == "Industrex";
    doubled += prized ? 4 : 2;
    if (planet.name == "Emelpar") doubled += 4;
  }
  const auto& anomalies = system.anomalies;
  if (std::count(anomalies.begin(), anomalies.end(), Anomaly::entropic_scar) > 0) doubled += 4;
  return doubled;
}

Lab::Lab(const Geometry& geometry, const std::vector<Tile>& tiles) : geometry_(geometry) {
  for (const Tile tile : tiles) worth_.set(tile, doubled_worth(*tile));
  for (const int home : geometry.homes) {
    routes_.push_back(geometry.ways_from(home, geometry.home_set - PositionSet::only(home)));
  }
}

Lab::Accumulator Lab::accumulate(const Tiling& tiling, const Marks& marks) const {
  const PositionSet supernovas = marks[Feature::supernova];
  const PositionSet open = geometry_.slots - supernovas;
  Accumulator sums;
  PositionSet claimed;
  for (int seat = 0; seat < geometry_.players(); ++seat) {
    const PositionSet first = geometry_.adjacent[geometry_.homes[seat]];
    PositionSet second;
    for (const int from : first - supernovas - marks[Feature::nebula]) {
      second |= geometry_.adjacent[from];
    }
    sums.claims[seat] = (first | (second - geometry_.beside_homes)) & open;
    claimed |= sums.claims[seat];
    sums.seats[seat] = points_for_route(seat, marks) * unit;
  }
  for (const int slot : claimed) {
    if (const Tile tile = tiling[slot]) share_out(slot, worth_[tile], sums);
  }
  return sums;
}

void Lab::follow(const Exchange& exchange, const Tiling& tiling, const Marks& marks,
                 Accumulator& sums) const {
  if (exchange.moves({Feature::supernova, Feature::nebula})) {
    sums = this->accumulate(tiling, marks);
    return;
  }
  const int gain = worth_[exchange.arriving] - worth_[exchange.leaving];
  share_out(exchange.slot, gain, sums);
  share_out(exchange.other, -gain, sums);
}

void Lab::share_out(int slot, int doubled, Accumulator& sums) const {
  if (doubled == 0) return;
  unsigned owners = 0;
  for (int seat = 0; seat < geometry_.players(); ++seat) {
    owners |= (sums.claims[seat].has(slot) ? 1U : 0U) << seat;
  }
  const int share = doubled * parts_of_slot / std::max(std::popcount(owners), 1);
  for (; owners != 0; owners &= owners - 1) sums.seats[std::countr_zero(owners)] += share;
}

int Lab::points_for_route(int seat, const Marks& marks) const {
  const std::optional<Ways>& route = routes_[seat];
  if (!route) return 0;
  const auto is_blocked_by = [&](Feature feature) {
    return geometry_.blockers_on(geometry_.homes[seat], *route, marks[feature]).any();
  };
  const int steps = static_cast<int>(route->size()) + 1;
  return 3 * (3 - steps) - (is_blocked_by(Feature::supernova) ? 2 : 0) -
         (is_blocked_by(Feature::nebula) ? 1 : 0);
}

}  // namespace hexwright::ti4

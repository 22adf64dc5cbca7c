#include "hexwright/ti4/board/rules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hexwright::ti4 {
namespace {

/// The tiles that block every shortest way from a seat to the centre; none if one is clear.
PositionSet blockers_of(int seat, const Geometry& geometry, const Marks& marks) {
  return geometry.blockers_on(geometry.homes[seat], geometry.ways_to_centre[seat],
                              marks[Feature::supernova] | marks[Feature::nebula]);
}

/// A seat's legendary planets, if they are more than its share; otherwise none.
PositionSet hoard_of(int seat, const Geometry& geometry, const Marks& marks) {
  const PositionSet all = marks[Feature::legendary] & geometry.slots;
  const PositionSet own = all & geometry.owned[seat];
  if (own.size() <= 1) return {};
  const int share = (all.size() + geometry.players() - 1) / geometry.players();
  int parts = 0;
  for (const int slot : own) {
    parts += parts_of_slot / static_cast<int>(geometry.owners[slot].size());
  }
  return parts > share * parts_of_slot ? own : PositionSet();
}

/// Calls `report(rule, tiles, seat)` for each fault. The seat is -1 where none is to blame.
template <class Report>
void visit_house_faults(const Geometry& geometry, const Marks& marks, HouseRules rules,
                        const Report& report) {
  const auto check = [&](HouseRule rule, PositionSet tiles, int seat) {
    if (tiles.any()) report(rule, tiles, seat);
  };
  for (const Feature wormhole : {Feature::alpha, Feature::beta}) {
    if (rules.has(HouseRule::paired_wormholes) && marks[wormhole].size() == 1) {
      check(HouseRule::paired_wormholes, marks[wormhole], -1);
    }
  }
  if (rules.has(HouseRule::distant_legendaries)) {
    for (const int slot : marks[Feature::legendary] & geometry.beside_homes) {
      check(HouseRule::distant_legendaries, PositionSet::only(slot), geometry.owners[slot].front());
    }
  }
  for (int seat = 0; seat < geometry.players(); ++seat) {
    if (rules.has(HouseRule::clear_paths)) {
      check(HouseRule::clear_paths, blockers_of(seat, geometry, marks), seat);
    }
    if (rules.has(HouseRule::shared_legendaries)) {
      check(HouseRule::shared_legendaries, hoard_of(seat, geometry, marks), seat);
    }
  }
}

Feature shared_feature(const System& a, const System& b) {
  if (a.has(Feature::anomaly) && b.has(Feature::anomaly)) return Feature::anomaly;
  return a.has(Feature::alpha) && b.has(Feature::alpha) ? Feature::alpha : Feature::beta;
}

}  // namespace

int count_clashes(const Geometry& geometry, const Marks& marks) {
  int ends = 0;
  for (const int position :
       marks[Feature::anomaly] | marks[Feature::alpha] | marks[Feature::beta]) {
    ends += clashes_at(position, geometry, marks).size();
  }
  return ends / 2;
}

int count_house_faults(const Geometry& geometry, const Marks& marks, HouseRules rules) {
  int faults = 0;
  visit_house_faults(geometry, marks, rules, [&](HouseRule, PositionSet, int) { ++faults; });
  return faults;
}

std::vector<Clash> find_clashes(const Galaxy& galaxy, const Geometry& geometry) {
  const Marks marks(galaxy);
  std::vector<Clash> clashes;
  for (const int first : galaxy.positions_of(Kind::system)) {
    for (const int second : clashes_at(first, geometry, marks)) {
      if (second < first) continue;
      clashes.push_back({first, second, shared_feature(*galaxy[first].tile, *galaxy[second].tile)});
    }
  }
  return clashes;
}

std::vector<HouseFault> find_house_faults(const Galaxy& galaxy, const Geometry& geometry,
                                          HouseRules rules) {
  std::vector<HouseFault> faults;
  visit_house_faults(geometry, Marks(galaxy), rules,
                     [&](HouseRule rule, PositionSet tiles, int seat) {
                       HouseFault fault{.rule = rule};
                       for (const int position : tiles) fault.positions.push_back(position);
                       if (seat >= 0) fault.seat = seat_number(galaxy, geometry.homes[seat]);
                       faults.push_back(std::move(fault));
                     });
  return faults;
}

int seat_number(const Galaxy& galaxy, int home) {
  const std::vector<int> seating = galaxy.seating();
  return static_cast<int>(std::find(seating.begin(), seating.end(), home) - seating.begin()) + 1;
}

std::string tile_at(const Galaxy& galaxy, int position) {
  return fmt::format("tile {} at position {}", galaxy[position].tile->id, position);
}

std::string describe(const Clash& clash, const Galaxy& galaxy) {
  constexpr Names<3> shared{"anomalies", "alpha wormholes", "beta wormholes"};
  return fmt::format("{} and {} are adjacent {}", tile_at(galaxy, clash.first),
                     tile_at(galaxy, clash.second), name_of(clash.shared, shared));
}

}  // namespace hexwright::ti4

#include "hexwright/ti4/value/cartographer.hpp"

#include <algorithm>

namespace hexwright::ti4 {
namespace {

// Every figure here is that program's, in hundredths of a point unless it says otherwise.
constexpr int from_hundredths(int hundredths) { return hundredths * Cartographer::tile_unit / 100; }

int legendary_hundredths(const System& system, const Planet& planet) {
  if (!planet.legendary) return 0;
  if (!official_sets.has(system.set)) return 200;  // Ours: that program has no fan tiles.
  constexpr std::array<std::pair<std::string_view, int>, 6> prized{{{"Hope's End", 450},
                                                                    {"Garbozia", 450},
                                                                    {"Emelpar", 400},
                                                                    {"Primor", 350},
                                                                    {"Faunus", 350},
                                                                    {"Tempesta", 350}}};
  for (const auto& [name, hundredths] : prized) {
    if (planet.name == name) return hundredths;
  }
  return 0;
}

int body_hundredths(const Planet& body) {
  int score = 100 * std::max(body.resources, body.influence) + 25 * body.influence;
  if (!body.tech.empty()) {
    score += std::count(body.tech.begin(), body.tech.end(), Tech::propulsion) > 0 ? 200 : 100;
  }
  if (body.tech.size() > 1) score += 50;
  constexpr std::array by_trait{15, 10, 5};
  int best_trait = 0;
  for (const Trait trait : body.traits) {
    best_trait = std::max(best_trait, by_trait[static_cast<int>(trait)]);
  }
  return score + best_trait;
}

int dock_score(const System& system) {
  if (system.planets.empty()) return 0;
  int resources = 0;
  for (const Planet& body : system.planets) resources = std::max(resources, body.resources);
  const bool hindered = system.features.meets({Feature::gravity_rift, Feature::nebula});
  return (2 + resources) * Cartographer::tile_unit / (hindered ? 4 : 1);
}

int neighbour_score(const System& system) {
  return system.planets.empty() ? 0 : 2 * Cartographer::tile_unit;
}

}  // namespace

int Cartographer::score_of(const System& system) {
  constexpr std::array by_anomaly{-75, -25, -50, -100, 100};  // In the order of `Anomaly`.
  const int bodies = static_cast<int>(system.planets.size());
  int score = 100 * static_cast<int>(system.wormholes.size()) + 50 * std::clamp(bodies - 1, 0, 2);
  for (const Planet& body : system.planets) {
    score += body_hundredths(body) + legendary_hundredths(system, body);
  }
  for (const Anomaly anomaly : system.anomalies) score += by_anomaly[static_cast<int>(anomaly)];
  return from_hundredths(score) + dock_score(system) / 20;
}

Cartographer::Cartographer(const Geometry& geometry, const std::vector<Tile>& tiles)
    : geometry_(geometry),
      systems_(score_of, tiles),
      docks_(dock_score, tiles),
      neighbours_(neighbour_score, tiles) {
  for (const int slot : geometry.slots) {
    if (geometry.owners[slot].size() > 1) tied_.add(slot);
  }
  // The steps of the first and second sites, by the length of the way. Step 0 is no site.
  constexpr std::array<std::pair<int, int>, 6> site_steps{
      {{0, 0}, {0, 0}, {1, 0}, {1, 2}, {2, 1}, {2, 3}}};
  for (int seat = 0; seat < geometry.players(); ++seat) {
    const int home = geometry.homes[seat];
    weigh_territory(seat);
    if (const int length = geometry.to_centre[home]; length < static_cast<int>(site_steps.size())) {
      weigh_sites(seat, site_steps[length].first, weight_unit);
      weigh_sites(seat, site_steps[length].second, weight_unit / 2);
    }
    for (const int slot : geometry.adjacent[home] & geometry.slots) {
      neighbours_.weigh(slot, seat, weight_unit);
    }
  }
}

void Cartographer::weigh_territory(int seat) {
  const ByPosition<int> distances = geometry_.distances_from(geometry_.homes[seat]);
  for (const int slot : geometry_.owned[seat]) {
    const int ties = static_cast<int>(geometry_.owners[slot].size());
    const int whole = parts_of_slot * std::max(11 - distances[slot], 7);  // 100% down to 70%.
    const int shared = ties == 2 ? whole * 45 / 100 : whole * 80 / 100 / ties;
    systems_.weigh(slot, seat, ties == 1 ? whole : shared);
  }
}

void Cartographer::weigh_sites(int seat, int step, int weight) {
  if (step == 0) return;
  PositionSet sites;
  int most_tied = 0;
  for (const int slot : (geometry_.ways_to_centre[seat][step - 1] & geometry_.slots) - tied_) {
    const int tied = (geometry_.adjacent[slot] & tied_).size();
    if (tied > most_tied) sites = {};
    most_tied = std::max(most_tied, tied);
    if (tied == most_tied) sites.add(slot);
  }
  for (const int slot : sites) docks_.weigh(slot, seat, weight / sites.size());
}

Cartographer::Accumulator Cartographer::accumulate(const Tiling& tiling, const Marks& marks) const {
  Accumulator sums;
  for (const Valuation* part : {&systems_, &docks_, &neighbours_}) {
    part->add(tiling, geometry_.slots, sums.seats);
  }
  const Tile middle = tiling[centre];
  for (int seat = 0; seat < geometry_.players(); ++seat) {
    sums.seats[seat] -= 4 * unit;  // Two neighbours with a planet are par.
    if (middle != nullptr && geometry_.adjacent[geometry_.homes[seat]].has(centre)) {
      sums.seats[seat] += neighbour_score(*middle) * weight_unit;
    }
  }
  recount_hazards(marks, sums);
  return sums;
}

void Cartographer::follow(const Exchange& exchange, const Marks& marks, Accumulator& sums) const {
  for (const Valuation* part : {&systems_, &docks_, &neighbours_}) {
    part->follow(exchange, sums.seats);
  }
  if (exchange.moves({Feature::gravity_rift, Feature::nebula})) recount_hazards(marks, sums);
}

void Cartographer::recount_hazards(const Marks& marks, Accumulator& sums) const {
  for (int seat = 0; seat < geometry_.players(); ++seat) {
    const int hazards = hazards_on_cleanest_way(seat, marks);
    sums.seats[seat] -= std::int64_t{3} * unit * (hazards - sums.hazards[seat]);
    sums.hazards[seat] = hazards;
  }
}

int Cartographer::hazards_on_cleanest_way(int seat, const Marks& marks) const {
  const PositionSet rifts = marks[Feature::gravity_rift];
  const PositionSet nebulae = marks[Feature::nebula];
  const int home = geometry_.homes[seat];
  const Ways& ways = geometry_.ways_to_centre[seat];
  if (!geometry_.blockers_on(home, ways, rifts | nebulae).any()) return 0;

  ByPosition<int> fewest{};
  PositionSet last = PositionSet::only(home);
  int cleanest = 0;
  for (const PositionSet step : ways) {
    cleanest = unreachable;
    for (const int to : step) {
      fewest[to] = unreachable;
      for (const int from : geometry_.adjacent[to] & last) {
        fewest[to] = std::min(fewest[to], fewest[from]);
      }
      fewest[to] += (rifts.has(to) ? 1 : 0) + (nebulae.has(to) ? 1 : 0);
      cleanest = std::min(cleanest, fewest[to]);
    }
    last = step;
  }
  return cleanest;
}

}  // namespace hexwright::ti4

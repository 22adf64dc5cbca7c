// The slow, obvious twin of the engine's geometry, rules and scoring. It shares no code with them.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <vector>

#include "hexwright/ti4/generate/balancer.hpp"

namespace hexwright::test::ti4_reference {

using ti4::Anomaly;
using ti4::Galaxy;
using ti4::Kind;
using ti4::Wormhole;
using Distances = std::map<int, int>;

template <class Item>
bool holds(const std::vector<Item>& items, Item item) {
  return std::count(items.begin(), items.end(), item) > 0;
}

inline bool is_legendary(const ti4::System& system) {
  return std::any_of(system.planets.begin(), system.planets.end(),
                     [](const ti4::Planet& planet) { return planet.legendary; });
}

/// In the order of ti4::Figure.
inline std::vector<double> figures_of(const ti4::System& system) {
  std::vector<double> figures(ti4::figure_count);
  for (const ti4::Planet& planet : system.planets) {
    const double larger = std::max(planet.resources, planet.influence);
    const double as_resources = planet.resources == planet.influence
                                    ? 0.5
                                    : static_cast<double>(planet.resources > planet.influence);
    const std::vector<double> own{larger * as_resources,
                                  larger * (1 - as_resources),
                                  larger,
                                  planet.station ? 0.0 : 1.0,
                                  static_cast<double>(planet.tech.size()),
                                  static_cast<double>(planet.resources),
                                  static_cast<double>(planet.influence),
                                  planet.legendary ? 1.0 : 0.0};
    for (int i = 0; i < ti4::figure_count; ++i) figures[i] += own[i];
  }
  return figures;
}

class Map {
 public:
  explicit Map(const Galaxy& galaxy)
      : galaxy_(galaxy), homes_(galaxy.positions_of(Kind::home)), slots_(galaxy.slots()) {
    for (int position = 0; position < ti4::position_count; ++position) {
      if (!is_place(position)) continue;
      std::set<std::pair<int, int>> travelled;
      adjacent_[position] = {};
      for (int side = 0; side < hex::sides; ++side) follow(position, position, side, travelled);
    }
    for (const int home : homes_) from_home_.push_back(distances(home, {}));
  }

  [[nodiscard]] const std::set<int>& adjacent(int position) const { return adjacent_.at(position); }

  [[nodiscard]] std::vector<std::vector<double>> seats() const {
    std::vector<std::vector<double>> seats(homes_.size(), std::vector<double>(ti4::figure_count));
    for (const int slot : slots_) {
      const std::vector<int> steps = steps_to(slot);
      const int nearest = *std::min_element(steps.begin(), steps.end());
      const auto owners = static_cast<double>(std::count(steps.begin(), steps.end(), nearest));
      for (std::size_t seat = 0; seat < homes_.size(); ++seat) {
        if (steps[seat] != nearest) continue;
        const auto figures = figures_of(tile(slot));
        for (int i = 0; i < ti4::figure_count; ++i) seats[seat][i] += figures[i] / owners;
      }
    }
    return seats;
  }

  [[nodiscard]] double conflict() const {
    std::map<int, std::vector<double>> totals_by_lead;
    double all = 0;
    for (const int slot : slots_) {
      std::vector<int> steps = steps_to(slot);
      std::sort(steps.begin(), steps.end());
      totals_by_lead[steps[1] - steps[0]].push_back(total(slot));
      all += total(slot) / static_cast<double>(slots_.size());
    }
    const std::vector<double>& disputed = totals_by_lead.begin()->second;
    double mean = 0;
    for (const double each : disputed) mean += each / static_cast<double>(disputed.size());
    return mean / all;
  }

  [[nodiscard]] double reach(int home) const {
    const std::vector<double> weights{0, 1, 0.6, 0.2};
    Distances moves{{home, 0}};
    for (int move = 1; move <= 3; ++move) {
      for (const auto& [from, taken] : Distances(moves)) {
        if (taken != move - 1 || (from != home && ends_a_route(from))) continue;
        for (const auto& entry : adjacent_) {
          const int to = entry.first;
          const bool joined = adjacent(from).contains(to) || share_wormhole(from, to);
          if (joined && !has(to, Anomaly::supernova)) moves.emplace(to, move);
        }
      }
    }
    double sum = 0;
    for (const int slot : slots_) {
      sum += moves.contains(slot) ? weights[moves[slot]] * total(slot) : 0;
    }
    return sum;
  }

  [[nodiscard]] int clashes() const {
    int count = 0;
    for (const int a : galaxy_.positions_of(Kind::system)) {
      for (const int b : adjacent(a)) {
        if (b < a || galaxy_[b].kind != Kind::system) continue;
        const bool anomalies = !tile(a).anomalies.empty() && !tile(b).anomalies.empty();
        count += anomalies || share_wormhole(a, b) ? 1 : 0;
      }
    }
    return count;
  }

  [[nodiscard]] int lone_wormholes() const {
    int count = 0;
    for (const Wormhole kind : {Wormhole::alpha, Wormhole::beta}) {
      const auto ends = std::count_if(slots_.begin(), slots_.end(),
                                      [&](int slot) { return holds(tile(slot).wormholes, kind); });
      count += ends == 1 ? 1 : 0;
    }
    return count;
  }

  [[nodiscard]] int blocked_homes() const {
    std::set<int> blockers;
    for (const int slot : slots_) {
      if (has(slot, Anomaly::supernova) || has(slot, Anomaly::nebula)) blockers.insert(slot);
    }
    const Distances open = distances(ti4::centre, {});
    Distances round = distances(ti4::centre, blockers);
    return static_cast<int>(std::count_if(homes_.begin(), homes_.end(),
                                          [&](int home) { return round[home] != open.at(home); }));
  }

  [[nodiscard]] int legendary_faults() const {
    int faults = 0;
    double all = 0;
    for (const int slot : slots_) {
      if (!is_legendary(tile(slot))) continue;
      ++all;
      faults += holds(steps_to(slot), 1) ? 1 : 0;
    }
    const double share = std::ceil(all / static_cast<double>(homes_.size()));
    for (const auto& seat : seats()) faults += seat.back() > share + 1e-9 ? 1 : 0;
    return faults;
  }

  [[nodiscard]] int house_faults() const {
    return lone_wormholes() + blocked_homes() + legendary_faults();
  }

  /// What ti4::Balancer charges for rules and gaps, before its scale.
  [[nodiscard]] double cost(const ti4::Goals& goals) const {
    double cost = 1.0 * goals.clash * clashes() + 1.0 * goals.house_fault * house_faults();
    const auto worth = seats();
    for (int i = 0; i < ti4::figure_count; ++i) {
      std::vector<double> values;
      double mean = 0;
      for (const auto& seat : worth) {
        values.push_back(seat[i]);
        mean += seat[i] / static_cast<double>(worth.size());
      }
      cost += goals.gap.values[i] * gap_of(values);
      for (const double value : values) cost += goals.spread.values[i] * std::abs(value - mean);
    }
    std::vector<double> reaches;
    reaches.reserve(homes_.size());
    for (const int home : homes_) reaches.push_back(reach(home));
    return cost + goals.reach_gap * gap_of(reaches);
  }

 private:
  static double gap_of(const std::vector<double>& values) {
    return *std::max_element(values.begin(), values.end()) -
           *std::min_element(values.begin(), values.end());
  }

  [[nodiscard]] const ti4::System& tile(int position) const { return *galaxy_[position].tile; }
  [[nodiscard]] double total(int slot) const { return figures_of(tile(slot))[2]; }
  [[nodiscard]] bool is_system(int position) const {
    return galaxy_[position].kind == Kind::system;
  }
  [[nodiscard]] bool is_place(int position) const {
    return is_system(position) || galaxy_[position].kind == Kind::home;
  }
  [[nodiscard]] bool has(int position, Anomaly anomaly) const {
    return is_system(position) && holds(tile(position).anomalies, anomaly);
  }

  [[nodiscard]] bool ends_a_route(int position) const {
    return !is_system(position) || has(position, Anomaly::nebula) ||
           has(position, Anomaly::asteroid_field) || has(position, Anomaly::gravity_rift);
  }

  [[nodiscard]] bool share_wormhole(int a, int b) const {
    if (!is_system(a) || !is_system(b)) return false;
    const auto& own = tile(a).wormholes;
    return std::any_of(own.begin(), own.end(),
                       [&](Wormhole kind) { return holds(tile(b).wormholes, kind); });
  }

  void follow(int start, int from, int side, std::set<std::pair<int, int>>& travelled) {
    const auto next = ti4::position_at(hex::neighbour(ti4::hex_at(from), side));
    if (!next || !travelled.emplace(from, side).second) return;
    if (is_place(*next) && *next != start) adjacent_[start].insert(*next);
    if (galaxy_[*next].kind != Kind::lane) return;
    const int turns = galaxy_[*next].turns;
    for (const auto& [a, b] : tile(*next).lanes) {
      if ((a + turns) % 6 == (side + 3) % 6) follow(start, *next, (b + turns) % 6, travelled);
      if ((b + turns) % 6 == (side + 3) % 6) follow(start, *next, (a + turns) % 6, travelled);
    }
  }

  [[nodiscard]] Distances distances(int start, const std::set<int>& avoided) const {
    Distances found{{start, 0}};
    std::vector<int> queue{start};
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const int next : adjacent(queue[i])) {
        if (!avoided.contains(next) && found.emplace(next, found[queue[i]] + 1).second) {
          queue.push_back(next);
        }
      }
    }
    return found;
  }

  [[nodiscard]] std::vector<int> steps_to(int slot) const {
    std::vector<int> steps;
    steps.reserve(from_home_.size());
    for (const Distances& from : from_home_) steps.push_back(from.at(slot));
    return steps;
  }

  Galaxy galaxy_;
  std::vector<int> homes_;
  std::vector<int> slots_;
  std::map<int, std::set<int>> adjacent_;
  std::vector<Distances> from_home_;
};

}  // namespace hexwright::test::ti4_reference

// The slow, obvious twin of the other tools' measures. It walks every path, and shares no code with
// the engine.
#pragma once

#include <functional>
#include <numeric>

#include "ti4/reference.hpp"

namespace hexwright::test::ti4_reference {

inline double cartographer_dock(const ti4::System& system) {
  double dock = 0;
  for (const ti4::Planet& body : system.planets) dock = std::max(dock, 2.0 + body.resources);
  return holds(system.anomalies, Anomaly::gravity_rift) || holds(system.anomalies, Anomaly::nebula)
             ? dock / 4
             : dock;
}

inline double cartographer_body(const ti4::Planet& body) {
  double score = std::max(body.resources, body.influence) + body.influence / 4.0;
  if (!body.tech.empty()) score += holds(body.tech, ti4::Tech::propulsion) ? 2 : 1;
  if (body.tech.size() == 2) score += 0.5;
  if (holds(body.traits, ti4::Trait::cultural)) return score + 0.15;
  if (holds(body.traits, ti4::Trait::hazardous)) return score + 0.1;
  return score + (body.traits.empty() ? 0 : 0.05);
}

inline double cartographer_score(const ti4::System& system) {
  std::map<std::string, double> legends{{"Hope's End", 4.5}, {"Garbozia", 4.5}, {"Emelpar", 4},
                                        {"Primor", 3.5},     {"Faunus", 3.5},   {"Tempesta", 3.5}};
  std::map<Anomaly, double> anomalies{{Anomaly::supernova, -1},
                                      {Anomaly::asteroid_field, -0.75},
                                      {Anomaly::nebula, -0.5},
                                      {Anomaly::gravity_rift, -0.25},
                                      {Anomaly::entropic_scar, 1}};
  double score = cartographer_dock(system) / 20 + static_cast<double>(system.wormholes.size()) +
                 std::vector{0.0, 0.0, 0.5, 1.0}[system.planets.size()];
  for (const ti4::Planet& body : system.planets) {
    score += cartographer_body(body) +
             (body.legendary && system.set == ti4::Set::us ? 2 : legends[body.name]);
  }
  for (const Anomaly anomaly : system.anomalies) score += anomalies[anomaly];
  return score;
}

inline double lab_worth(const ti4::System& system) {
  std::map<std::string, double> beyond_one{{"Emelpar", 2}, {"Hope's End", 1}, {"Industrex", 1}};
  double worth = figures_of(system)[2] + figures_of(system)[4] / 2;
  for (const ti4::Planet& body : system.planets) {
    worth += (body.station ? 1 : 0) + (body.legendary ? 1 + beyond_one[body.name] : 0);
  }
  return worth + (holds(system.anomalies, Anomaly::entropic_scar) ? 2 : 0);
}

class PeerMap {
 public:
  explicit PeerMap(const Galaxy& galaxy)
      : galaxy_(galaxy), map_(galaxy), homes_(galaxy.positions_of(Kind::home)) {}

  [[nodiscard]] std::vector<double> cartographer() const {
    const Shares shares = share_out(anywhere, anywhere, 99);
    std::vector<double> seats;
    for (const int home : homes_) {
      const Distances steps = walk(home, anywhere, anywhere);
      double score = -4 + sites_and_hazards(home, shares);
      for (const auto& [slot, owners] : shares) {
        if (!holds(owners, home)) continue;
        const auto ties = static_cast<double>(owners.size());
        const double share =
            owners.size() <= 2 ? std::vector{0.0, 1.0, 0.45}[owners.size()] : 0.8 / ties;
        score += cartographer_score(tile(slot)) * share *
                 std::vector{0.0, 1.0, 0.9, 0.8, 0.7}[std::min(steps.at(slot), 4)];
        score += steps.at(slot) == 1 && !tile(slot).planets.empty() ? 2 : 0;
      }
      seats.push_back(score);
    }
    return seats;
  }

  /// Before rounding.
  [[nodiscard]] std::vector<double> lab() const {
    std::vector<double> seats =
        sum_up(share_out(without(Anomaly::supernova), without(Anomaly::nebula), 2), lab_worth);
    for (std::size_t seat = 0; seat < homes_.size(); ++seat) {
      const auto steps_in = [&](const Test& open) {
        const Distances steps =
            walk(homes_[seat], [&](int to) { return !holds(homes_, to) && open(to); }, anywhere);
        return steps.contains(ti4::centre) ? steps.at(ti4::centre) : 99;
      };
      const int steps = steps_in(anywhere);
      seats[seat] += 3 * (3 - steps) - (steps_in(without(Anomaly::supernova)) > steps ? 2 : 0) -
                     (steps_in(without(Anomaly::nebula)) > steps ? 1 : 0);
    }
    return seats;
  }

  [[nodiscard]] double keeganw() const {
    const Shares shares = share_out([&](int to) { return galaxy_.is_slot(to); }, anywhere, 2);
    const auto scatter = [&](const Worth& worth) {
      const std::vector<double> seats = sum_up(shares, worth);
      const double mean =
          std::accumulate(seats.begin(), seats.end(), 0.0) / static_cast<double>(seats.size());
      double sum = 0;
      for (const double seat : seats) sum += (seat - mean) * (seat - mean);
      return sum;
    };
    return scatter([](const ti4::System& each) { return figures_of(each)[0]; }) +
           scatter([](const ti4::System& each) { return figures_of(each)[1]; }) +
           scatter(
               [](const ti4::System& each) { return each.back == ti4::Back::red ? 1.0 : 0.0; }) +
           scatter([](const ti4::System& each) {
             return static_cast<double>(each.planets.size());
           }) / 4;
  }

 private:
  using Test = std::function<bool(int)>;
  using Worth = std::function<double(const ti4::System&)>;
  using Shares = std::map<int, std::vector<int>>;  // Each slot's nearest homes.
  using Way = std::vector<int>;

  static bool anywhere(int /*position*/) { return true; }

  [[nodiscard]] const ti4::System& tile(int position) const { return *galaxy_[position].tile; }

  [[nodiscard]] Test without(Anomaly anomaly) const {
    return [this, anomaly](int position) {
      return !galaxy_.is_slot(position) || !holds(tile(position).anomalies, anomaly);
    };
  }

  [[nodiscard]] Distances walk(int start, const Test& may_enter, const Test& may_leave) const {
    Distances found{{start, 0}};
    std::vector<int> queue{start};
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const int next : map_.adjacent(queue[i])) {
        if (may_enter(next) && found.emplace(next, found[queue[i]] + 1).second && may_leave(next)) {
          queue.push_back(next);
        }
      }
    }
    return found;
  }

  [[nodiscard]] Shares share_out(const Test& may_enter, const Test& may_leave, int farthest) const {
    Shares shares;
    Distances nearest;
    for (const int home : homes_) {
      for (const auto& [slot, steps] : walk(home, may_enter, may_leave)) {
        if (!galaxy_.is_slot(slot) || steps > nearest.emplace(slot, farthest).first->second) {
          continue;
        }
        if (steps < nearest[slot]) shares[slot].clear();
        nearest[slot] = steps;
        shares[slot].push_back(home);
      }
    }
    return shares;
  }

  [[nodiscard]] std::vector<double> sum_up(const Shares& shares, const Worth& worth) const {
    std::vector<double> seats(homes_.size());
    for (const auto& [slot, owners] : shares) {
      for (std::size_t seat = 0; seat < homes_.size(); ++seat) {
        if (holds(owners, homes_[seat])) {
          seats[seat] += worth(tile(slot)) / static_cast<double>(owners.size());
        }
      }
    }
    return seats;
  }

  [[nodiscard]] std::vector<Way> ways_from(int home) const {
    const Distances to_centre = walk(ti4::centre, anywhere, anywhere);
    std::vector<Way> ways{{home}};
    while (ways.front().back() != ti4::centre) {
      std::vector<Way> longer;
      for (const Way& way : ways) {
        for (const int next : map_.adjacent(way.back())) {
          if (to_centre.at(next) >= to_centre.at(way.back())) continue;
          longer.push_back(way);
          longer.back().push_back(next);
        }
      }
      ways = longer;
    }
    return ways;
  }

  [[nodiscard]] double mean_dock(const std::vector<Way>& ways, int step,
                                 const Shares& shares) const {
    const auto is_tied = [&](int slot) {
      return shares.contains(slot) && shares.at(slot).size() > 1;
    };
    std::map<std::ptrdiff_t, std::set<int>> by_ties;
    for (const Way& way : ways) {
      const std::set<int>& next = map_.adjacent(way[step]);
      if (!is_tied(way[step])) {
        by_ties[std::count_if(next.begin(), next.end(), is_tied)].insert(way[step]);
      }
    }
    if (by_ties.empty()) return 0;
    const std::set<int>& sites = by_ties.rbegin()->second;
    double sum = 0;
    for (const int site : sites) sum += cartographer_dock(tile(site));
    return sum / static_cast<double>(sites.size());
  }

  /// For the ways of 3 and 4 steps that the known boards have.
  [[nodiscard]] double sites_and_hazards(int home, const Shares& shares) const {
    const std::vector<Way> ways = ways_from(home);
    int cleanest = 99;
    for (const Way& way : ways) {
      cleanest = std::min(
          cleanest, static_cast<int>(2 * way.size()) -
                        static_cast<int>(
                            std::count_if(way.begin(), way.end(), without(Anomaly::nebula)) +
                            std::count_if(way.begin(), way.end(), without(Anomaly::gravity_rift))));
    }
    const int first = ways.front().size() == 4 ? 1 : 2;
    return mean_dock(ways, first, shares) + mean_dock(ways, 3 - first, shares) / 2 - 3 * cleanest;
  }

  Galaxy galaxy_;
  Map map_;
  std::vector<int> homes_;
};

}  // namespace hexwright::test::ti4_reference

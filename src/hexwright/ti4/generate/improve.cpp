#include "hexwright/ti4/generate/improve.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "hexwright/ti4/generate/balancer.hpp"
#include "hexwright/ti4/value/seats.hpp"
#include "hexwright/ti4/value/verdicts.hpp"

namespace hexwright::ti4 {
namespace {

constexpr int point_of_gap = 100;

/// What a swap must gain to be worth making: a little under half a point of one gap.
constexpr int price_of_swap = 40;

/// A point of ours weighs about as much as three of any peer, whose figures are larger.
constexpr PeerGoals repair_peer_costs{.cartographer_gap = 25,
                                      .cartographer_spread = 2,
                                      .lab_gap = 30,
                                      .lab_spread = 2,
                                      .keeganw = 2,
                                      .milty_miss = 30};

/// How far tiles from the box may move the map's summed total, as one part in this many.
constexpr int box_richness_play = 30;

Goals repair_goals(const Galaxy& galaxy, const Geometry& geometry, const ImproveOptions& options) {
  Goals goals{.house_fault = 4 * point_of_gap,
              .house_rules = options.house_rules,
              .wishes = options.wishes,
              .gap = {{point_of_gap, point_of_gap, point_of_gap, 4, price_of_swap + 5, 2, 2, 0}},
              .spread = {{3, 3, 3}},
              .richness_miss = point_of_gap};
  std::erase_if(goals.wishes,
                [&](const SeatWish& wish) { return !is_met(wish, geometry, Marks(galaxy)); });
  if (options.heeds_peers) goals.peers = repair_peer_costs;
  // Only a tile from the box can give a lone wormhole a partner.
  if (options.box.empty()) goals.house_rules.remove(HouseRule::paired_wormholes);
  int total = 0;
  for (const int slot : geometry.slots) total += galaxy[slot].tile->halves[Figure::total];
  goals.richness = {total - total / box_richness_play, total + total / box_richness_play};
  return goals;
}

/// A map, and the swaps that lead to it.
struct Trail {
  Balancer::State tiles;
  std::vector<Swap> swaps;
  search::Cost cost = 0;
};

/// A beam search: the best maps one swap on from the best maps so far.
class Beam {
 public:
  Beam(const Deal& deal, Balancer& problem, std::size_t width)
      : slots_(deal.free_slots),
        takes_spares_(!deal.spares.empty()),
        problem_(problem),
        width_(width),
        trails_{{problem.state(), {}, problem.cost()}} {}

  /// Best first.
  [[nodiscard]] const std::vector<Trail>& trails() const { return trails_; }

  void deepen(search::Budget& budget) {
    steps_.clear();
    for (std::size_t parent = 0; parent < trails_.size(); ++parent) try_swaps(parent, budget);

    std::vector<Trail> next;
    std::set<Balancer::State> seen;  // The same swaps in another order.
    for (const auto& [cost, step] : steps_) {
      Trail trail = trails_[step.parent];
      const Swap& swap = step.swap;
      if (swap.from_box == nullptr) std::swap(trail.tiles[swap.first], trail.tiles[swap.second]);
      if (swap.from_box != nullptr) trail.tiles[swap.first] = swap.from_box;
      if (next.size() == width_ || !seen.insert(trail.tiles).second) continue;
      trail.swaps.push_back(swap);
      trail.cost = cost;
      next.push_back(std::move(trail));
    }
    trails_ = std::move(next);
  }

 private:
  struct Step {
    std::size_t parent;
    Swap swap;
  };

  void try_swaps(std::size_t parent, search::Budget& budget) {
    problem_.load(trails_[parent].tiles);
    const std::vector<Tile>& spares = problem_.spares();
    for (std::size_t i = 0; i < slots_.size(); ++i) {
      const int slot = slots_[i];
      for (std::size_t j = i + 1; j < slots_.size() && budget.spend(); ++j) {
        try_move({slot, slots_[j]}, {parent, {slot, slots_[j]}});
      }
      for (int j = 0; takes_spares_ && j < static_cast<int>(spares.size()); ++j) {
        if (spares[j]->back != problem_.state()[slot]->back || !budget.spend()) continue;
        try_move({slot, j, true}, {parent, {slot, slot, spares[j]}});
      }
    }
  }

  void try_move(const Balancer::Move& move, const Step& step) {
    const search::Cost cost = problem_.cost();
    const bool full = steps_.size() == 3 * width_;
    const search::Cost allowance = full ? steps_.rbegin()->first - 1 - cost : any_change;
    const search::Cost change = problem_.change(move, allowance);
    if (change > allowance) return;
    if (full) steps_.erase(std::prev(steps_.end()));
    steps_.emplace(cost + change, step);
  }

  const std::vector<int>& slots_;
  bool takes_spares_;
  Balancer& problem_;
  std::size_t width_;
  std::vector<Trail> trails_;
  std::multimap<search::Cost, Step> steps_;
};

/// Keeps the best of the trails that the search meets, from the shortest on.
class Choice {
 public:
  Choice(const Galaxy& galaxy, const Geometry& geometry, const Trail& start, int scale)
      : galaxy_(galaxy),
        geometry_(geometry),
        price_(price_of_swap * scale),
        best_(start),
        floor_(standing_of(start)) {}

  void consider(const std::vector<Trail>& trails) {
    for (const Trail& trail : trails) {
      if (priced(trail) >= priced(best_)) return;
      const auto standing = standing_of(trail);
      if (standing > floor_) continue;
      if (standing.first < floor_.first) floor_ = standing;
      best_ = trail;
    }
  }

  [[nodiscard]] const Trail& best() const { return best_; }

  /// Whether the best map is so good that nobody would thank us for another swap.
  [[nodiscard]] bool is_good_enough(const Goals& goals) const {
    const Galaxy map = with_tiles(galaxy_, best_.tiles);
    const Marks marks(map);
    if (count_clashes(geometry_, marks) + count_house_faults(geometry_, marks, goals.house_rules) >
        0) {
      return false;
    }
    const Worth gaps = gaps_between(measure_seats(map, geometry_));
    if (!uneven_figures(gaps).empty()) return false;
    const auto verdicts = judge(gaps, measure_peers(map, geometry_));
    return std::all_of(verdicts.begin(), verdicts.end(), [&](const Verdict& verdict) {
      return verdict.is_even() || (verdict.measure != Measure::hexwright && !goals.peers);
    });
  }

 private:
  /// Clashes, then unfairness in thousandths.
  using Standing = std::pair<int, long long>;

  [[nodiscard]] Standing standing_of(const Trail& trail) const {
    const Galaxy map = with_tiles(galaxy_, trail.tiles);
    return {count_clashes(geometry_, Marks(map)),
            std::llround(1000 * unfairness(gaps_between(measure_seats(map, geometry_))))};
  }

  [[nodiscard]] search::Cost priced(const Trail& trail) const {
    return trail.cost + price_ * static_cast<search::Cost>(trail.swaps.size());
  }

  const Galaxy& galaxy_;
  const Geometry& geometry_;
  search::Cost price_;
  Trail best_;
  Standing floor_;  ///< Of the shortest trail with the fewest clashes.
};

}  // namespace

Repair improve(const Galaxy& galaxy, const ImproveOptions& options,
               const search::Observer& observer) {
  const Deal deal = deal_as_it_lies(galaxy, options.locked, options.box);
  const std::size_t slots = deal.free_slots.size();
  if (slots == 0 || options.swaps == 0) return {galaxy};
  const Geometry geometry(galaxy);
  const Goals goals = repair_goals(galaxy, geometry, options);
  Balancer problem(deal, geometry, goals);

  // Wide enough to try every pair of swaps on a six-player map, and narrower for long repairs.
  constexpr std::size_t evaluations = 3'000'000;
  const std::size_t pairs = slots * (slots - 1) / 2 + slots * deal.spares.size() + 1;
  const std::size_t width = std::clamp<std::size_t>(evaluations / pairs / options.swaps, 20, 1500);
  search::Budget budget(std::uint64_t{width} * pairs * options.swaps, observer);

  Beam beam(deal, problem, width);
  Choice choice(galaxy, geometry, beam.trails().front(), problem.scale());
  for (int depth = 0; depth < options.swaps && !budget.exhausted(); ++depth) {
    if (choice.is_good_enough(goals)) break;
    beam.deepen(budget);
    choice.consider(beam.trails());
  }
  return {with_tiles(galaxy, choice.best().tiles), choice.best().swaps};
}

void Swap::make_on(Galaxy& galaxy) const {
  if (from_box != nullptr) {
    galaxy[first].tile = from_box;
  } else {
    std::swap(galaxy[first], galaxy[second]);
  }
}

}  // namespace hexwright::ti4

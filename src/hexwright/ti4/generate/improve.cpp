#include "hexwright/ti4/generate/improve.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "hexwright/ti4/generate/balancer.hpp"
#include "hexwright/ti4/value/seats.hpp"

namespace hexwright::ti4 {
namespace {

constexpr int point_of_gap = 100;

/// What a swap must gain to be worth making: a little under half a point of one gap.
constexpr int price_of_swap = 40;

Goals repair_goals(HouseRules house_rules) {
  return {.house_fault = 4 * point_of_gap,
          .house_rules = house_rules,
          .gap = {{point_of_gap, point_of_gap, point_of_gap, 4, 4, 2, 2, 0}},
          .spread = {{3, 3, 3}}};
}

/// A map, and the swaps that lead to it.
struct Trail {
  Balancer::State tiles;
  std::vector<Balancer::Move> moves;
  search::Cost cost = 0;
};

/// A beam search: the best maps one swap on from the best maps so far.
class Beam {
 public:
  Beam(const Deal& deal, Balancer& problem, std::size_t width)
      : slots_(deal.free_slots),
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
      std::swap(trail.tiles[step.move.slot], trail.tiles[step.move.other]);
      if (next.size() == width_ || !seen.insert(trail.tiles).second) continue;
      trail.moves.push_back(step.move);
      trail.cost = cost;
      next.push_back(std::move(trail));
    }
    trails_ = std::move(next);
  }

 private:
  struct Step {
    std::size_t parent;
    Balancer::Move move;
  };

  void try_swaps(std::size_t parent, search::Budget& budget) {
    problem_.load(trails_[parent].tiles);
    const search::Cost cost = problem_.cost();
    for (std::size_t i = 0; i < slots_.size(); ++i) {
      for (std::size_t j = i + 1; j < slots_.size() && budget.spend(); ++j) {
        const bool full = steps_.size() == 3 * width_;
        const search::Cost allowance = full ? steps_.rbegin()->first - 1 - cost : any_change;
        const Balancer::Move move{slots_[i], slots_[j]};
        const search::Cost change = problem_.change(move, allowance);
        if (change > allowance) continue;
        if (full) steps_.erase(std::prev(steps_.end()));
        steps_.emplace(cost + change, Step{parent, move});
      }
    }
  }

  const std::vector<int>& slots_;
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
  [[nodiscard]] bool is_good_enough(HouseRules house_rules) const {
    const Galaxy map = with_tiles(galaxy_, best_.tiles);
    const Marks marks(map);
    const Worth gaps = gaps_between(measure_seats(map, geometry_));
    return count_clashes(geometry_, marks) + count_house_faults(geometry_, marks, house_rules) ==
               0 &&
           std::all_of(main_figures.begin(), main_figures.end(),
                       [&](Figure figure) { return gaps[figure] < 1.001; });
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
    return trail.cost + price_ * static_cast<search::Cost>(trail.moves.size());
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
  const Deal deal = deal_as_it_lies(galaxy, options.locked);
  const std::size_t slots = deal.free_slots.size();
  if (slots < 2 || options.swaps == 0) return {galaxy};
  const Geometry geometry(galaxy);
  HouseRules mendable = options.house_rules;
  mendable.remove(HouseRule::paired_wormholes);  // No swap gives a lone wormhole a partner.
  Balancer problem(deal, geometry, repair_goals(mendable));

  // Wide enough to try every pair of swaps on a six-player map, and narrower for long repairs.
  constexpr std::size_t evaluations = 3'000'000;
  const std::size_t pairs = slots * (slots - 1) / 2;
  const std::size_t width = std::clamp<std::size_t>(evaluations / pairs / options.swaps, 20, 1500);
  search::Budget budget(std::uint64_t{width} * pairs * options.swaps, observer);

  Beam beam(deal, problem, width);
  Choice choice(galaxy, geometry, beam.trails().front(), problem.scale());
  for (int depth = 0; depth < options.swaps && !budget.exhausted(); ++depth) {
    if (choice.is_good_enough(mendable)) break;
    beam.deepen(budget);
    choice.consider(beam.trails());
  }
  Repair repair{with_tiles(galaxy, choice.best().tiles)};
  for (const Balancer::Move& move : choice.best().moves)
    repair.swaps.push_back({move.slot, move.other});
  return repair;
}

}  // namespace hexwright::ti4

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "hexwright/search/anneal.hpp"
#include "hexwright/ti4/draft/slices.hpp"
#include "hexwright/ti4/generate/setup.hpp"
#include "hexwright/ti4/value/seats.hpp"

namespace hexwright::ti4 {
namespace {

int count_in(const Slice& slice, Feature feature) {
  return static_cast<int>(
      std::count_if(slice.begin(), slice.end(), [&](Tile tile) { return tile->has(feature); }));
}

/// Calls `report(what, value, limit)` for each limit that a slice misses.
template <class Report>
void visit_misses(const Slice& slice, const SliceLimits& limits, const Report& report) {
  const Figures<double> worth = slice_worth(slice);
  const auto at_least = [&](std::string_view what, double value, double limit) {
    if (value < limit) report(what, value, limit);
  };
  const auto at_most = [&](std::string_view what, double value, double limit) {
    if (value > limit) report(what, value, limit);
  };
  at_least("resources", worth[Figure::resources], limits.min_resources);
  at_least("influence", worth[Figure::influence], limits.min_influence);
  at_least("in total", worth[Figure::total], limits.min_total);
  at_most("in total", worth[Figure::total], limits.max_total);
  at_most("alpha wormholes", count_in(slice, Feature::alpha), 1);
  at_most("beta wormholes", count_in(slice, Feature::beta), 1);
  at_most("legendary planets", count_in(slice, Feature::legendary), 1);
}

/// Chooses which tiles share a slice. Their order within it comes later.
class PoolProblem {
 public:
  /// Slice after slice, then the spares.
  using State = std::vector<Tile>;
  struct Move {
    int first = 0;
    int second = 0;
    search::Cost cost = 0;
  };

  PoolProblem(const PoolOptions& options, search::Random& random)
      : options_(options), tiles_(options.box) {
    random.shuffle(tiles_);
    double average = 0;
    for (int i = 0; i < options.slices * slice_size; ++i) {
      const Back back = i % slice_size < slice_counts.blue ? Back::blue : Back::red;
      std::iter_swap(tiles_.begin() + i,
                     std::find_if(tiles_.begin() + i, tiles_.end(),
                                  [&](Tile tile) { return tile->back == back; }));
      average += tiles_[i]->halves[Figure::total] / 2.0 / options.slices;
    }
    dealt_total_ = average;
    cost_ = score();
  }

  [[nodiscard]] const State& state() const { return tiles_; }
  [[nodiscard]] search::Cost cost() const { return cost_; }

  Move propose(search::Random& random) const {
    Move move{.first = random.below(options_.slices * slice_size)};
    do {
      move.second = random.below(static_cast<int>(tiles_.size()));
    } while (tiles_[move.first]->back != tiles_[move.second]->back);
    return move;
  }

  search::Cost change(Move& move, search::Cost /*allowance*/) {
    std::swap(tiles_[move.first], tiles_[move.second]);
    move.cost = score();
    std::swap(tiles_[move.first], tiles_[move.second]);
    return move.cost - cost_;
  }

  void apply(const Move& move) {
    std::swap(tiles_[move.first], tiles_[move.second]);
    cost_ = move.cost;
  }

  static Slice slice_in(const State& tiles, int index) {
    Slice slice{};
    std::copy_n(tiles.begin() + index * slice_size, slice_size, slice.begin());
    return slice;
  }

 private:
  [[nodiscard]] search::Cost score() const {
    constexpr Figures<double> weights{{20, 20, 30, 6, 6, 2, 2, 0}};
    constexpr double missed_limit = 400;
    constexpr double lone_wormhole = 200;
    constexpr double drift = 60;

    std::array<Figures<double>, max_slices> worth;
    Figures<double> mean;
    std::array<int, 2> wormholes{};
    double cost = 0;
    for (int index = 0; index < options_.slices; ++index) {
      const Slice slice = slice_in(tiles_, index);
      worth[index] = slice_worth(slice);
      for (int i = 0; i < figure_count; ++i) mean.values[i] += worth[index].values[i];
      wormholes[0] += count_in(slice, Feature::alpha);
      wormholes[1] += count_in(slice, Feature::beta);
      visit_misses(slice, options_.limits, [&](std::string_view, double value, double limit) {
        cost += missed_limit * (0.5 + std::abs(value - limit));
      });
    }
    for (double& sum : mean.values) sum /= options_.slices;
    for (int index = 0; index < options_.slices; ++index) {
      for (int i = 0; i < figure_count; ++i) {
        const double off = worth[index].values[i] - mean.values[i];
        cost += weights.values[i] * off * off * 2;
      }
    }
    for (const int count : wormholes) cost += count == 1 ? lone_wormhole : 0;
    // As on a whole map, poor tiles are the easiest to even out.
    return static_cast<search::Cost>(
        cost + drift * std::max(std::abs(mean[Figure::total] - dealt_total_) - 0.5, 0.0));
  }

  const PoolOptions& options_;
  State tiles_;
  double dealt_total_ = 0;
  search::Cost cost_ = 0;
};

/// How badly an order of tiles breaks the rules that one slice can keep by itself.
int misplacement(const Slice& slice) {
  enum Place : std::uint8_t { left, front, right, equidistant, inner };
  constexpr std::array<std::pair<Place, Place>, 6> touching{{{left, front},
                                                             {front, right},
                                                             {left, equidistant},
                                                             {front, equidistant},
                                                             {front, inner},
                                                             {equidistant, inner}}};
  int faults = 0;
  for (const auto& [a, b] : touching) {
    for (const Feature feature : {Feature::anomaly, Feature::alpha, Feature::beta}) {
      faults += slice[a]->has(feature) && slice[b]->has(feature) ? 10 : 0;
    }
  }
  for (const Place place : {front, inner}) {
    faults += slice[place]->has(Feature::supernova) || slice[place]->has(Feature::nebula) ? 1 : 0;
  }
  for (const Place place : {left, front, right}) {
    faults += slice[place]->has(Feature::legendary) ? 1 : 0;
  }
  return faults;
}

/// A random one of the best orders.
Slice arranged(const Slice& slice, search::Random& random) {
  std::array<int, slice_size> order{0, 1, 2, 3, 4};
  std::vector<Slice> best;
  int fewest = std::numeric_limits<int>::max();
  do {
    Slice candidate{};
    for (int i = 0; i < slice_size; ++i) candidate[i] = slice[order[i]];
    const int faults = misplacement(candidate);
    if (faults < fewest) best.clear();
    if (faults <= fewest) best.push_back(candidate);
    fewest = std::min(fewest, faults);
  } while (std::next_permutation(order.begin(), order.end()));
  return random.pick(best);
}

}  // namespace

int most_slices(const std::vector<Tile>& box) {
  Counts held;
  for (const Tile tile : box) ++held.of(tile->back);
  return std::min(held.blue / slice_counts.blue, held.red / slice_counts.red);
}

std::vector<Slice> make_pool(const PoolOptions& options, std::uint64_t seed,
                             const search::Observer& observer) {
  check_enough_tiles(options.box,
                     {options.slices * slice_counts.blue, options.slices * slice_counts.red},
                     fmt::format("a pool of {} slices", options.slices));
  const SliceLimits& limits = options.limits;
  if (std::max(limits.min_total, limits.min_resources + limits.min_influence) > limits.max_total) {
    throw text::InputError("no slice can meet the lower limits and stay under the highest total",
                           {.field = "max_total"}, "raise it, or lower the others");
  }
  search::Random random(seed);
  PoolProblem problem(options, random);
  constexpr std::uint64_t steps = 80'000;
  search::Budget budget(steps, observer);
  const auto best = search::anneal(problem, {.hot = 80, .cold = 4, .steps = steps}, random, budget);

  std::vector<Slice> pool;
  pool.reserve(options.slices);
  for (int index = 0; index < options.slices; ++index) {
    pool.push_back(arranged(PoolProblem::slice_in(best.state, index), random));
  }
  return pool;
}

std::vector<std::string> missed_limits(const std::vector<Slice>& pool, const SliceLimits& limits) {
  std::vector<std::string> missed;
  for (std::size_t i = 0; i < pool.size(); ++i) {
    visit_misses(pool[i], limits, [&](std::string_view what, double value, double limit) {
      missed.push_back(fmt::format("slice {} has {} {}, and the limit is {}", i + 1,
                                   spell_figure(value), what, spell_figure(limit)));
    });
  }
  return missed;
}

}  // namespace hexwright::ti4

#include "hexwright/terra/design/improve.hpp"

#include <algorithm>
#include <utility>

#include "hexwright/terra/design/aim.hpp"
#include "hexwright/terra/measure/panel.hpp"

namespace hexwright::terra {
namespace {

std::uint64_t pairs_on(const Board& board) {
  return static_cast<std::uint64_t>(board.hexes()) * (board.hexes() - 1) / 2;
}

/// A map, and the swaps that led to it.
struct Line {
  std::vector<Terrain> terrain;
  std::vector<Swap> swaps;
  Cost cost = 0;
};

template <class Bits>
class Beam {
 public:
  Beam(const Grid<Bits>& grid, const Standard& standard, const ImproveOptions& options)
      : grid_(grid),
        aim_(standard.limits, options.play),
        reading_(standard.reading),
        options_(options) {}

  Line search(const Map& map, search::Budget& budget) {
    const std::uint64_t affordable = budget.remaining() / (pairs_on(map.board) * options_.swaps);
    width_ = std::clamp<std::uint64_t>(affordable, 1, 256);
    Line best{map.terrain, {}, whole_cost(grid_.planes(map.terrain), Judge::no_ceiling)};
    next_ = {best};
    for (int step = 0; step < options_.swaps && best.cost > 0; ++step) {
      for (const Line& line : std::exchange(next_, {})) extend(line, budget);
      if (!next_.empty() && next_.front().cost < best.cost) best = next_.front();
    }
    return best;
  }

 private:
  [[nodiscard]] Cost whole_cost(const PerTerrain<Bits>& planes, Cost ceiling) const {
    const Bits& water = planes[Terrain::water];
    const Cost shape = aim_.shape_cost(Shape<Bits>(grid_, water, reading_), ceiling);
    if (shape > ceiling) return shape;
    const Landscape<Bits> landscape(grid_, water, reading_);
    Colouring<Bits> colouring(landscape, planes);
    return shape + aim_.colouring_cost(colouring, ceiling - shape);
  }

  [[nodiscard]] std::vector<Hex> movable_in(const Line& line) const {
    Bits fixed;
    for (const Hex hex : options_.locked) fixed |= grid_.only(hex);
    for (const Swap& swap : line.swaps) fixed |= grid_.only(swap.a) | grid_.only(swap.b);
    return grid_.hexes_in(grid_.all() - fixed);
  }

  void extend(const Line& line, search::Budget& budget) {
    const auto planes = grid_.planes(line.terrain);
    const Landscape<Bits> landscape(grid_, planes[Terrain::water], reading_);
    Colouring<Bits> colouring(landscape, planes);
    const Cost shape = line.cost - aim_.colouring_cost(colouring);

    const auto clashes = static_cast<int>(colouring.value(Measure::f1));
    const auto clashes_added = [&](Hex from, Hex to) {
      if (!is_land(line.terrain[from])) return 0;
      const Bits others = planes[line.terrain[from]] ^ grid_.only(from);
      return 2 * ((others & grid_.neighbours(grid_.cell(to))).count() -
                  (others & grid_.neighbours(grid_.cell(from))).count());
    };

    const auto cost_of_swap = [&](Hex a, Hex b, Cost ceiling) {
      // Clashes outweigh all else and are quick to count, so most swaps end here.
      const Cost least = aim_.clash_cost(clashes + clashes_added(a, b) + clashes_added(b, a));
      if (least > ceiling) return least;
      if (is_land(line.terrain[a]) && is_land(line.terrain[b])) {
        Colouring<Bits> trial = colouring;
        trial.swap(grid_.cell(a), line.terrain[a], grid_.cell(b), line.terrain[b]);
        return shape + aim_.colouring_cost(trial, ceiling - shape);
      }
      auto trial = planes;
      for (const Hex hex : {a, b}) trial[line.terrain[hex]] ^= grid_.only(a) | grid_.only(b);
      return whole_cost(trial, ceiling);
    };

    const std::vector<Hex> movable = movable_in(line);
    for (auto a = movable.begin(); a != movable.end(); ++a) {
      for (auto b = a + 1; b != movable.end(); ++b) {
        if (line.terrain[*a] == line.terrain[*b]) continue;
        if (!budget.spend()) return;
        const Cost to_beat =
            next_.size() < width_ ? line.cost : std::min(line.cost, next_.back().cost);
        const Cost cost = cost_of_swap(*a, *b, to_beat - 1);
        if (cost < to_beat) keep(line, {*a, *b}, cost);
      }
    }
  }

  void keep(Line line, const Swap& swap, Cost cost) {
    std::swap(line.terrain[swap.a], line.terrain[swap.b]);
    line.swaps.push_back(swap);
    line.cost = cost;
    auto place = next_.begin();
    for (; place != next_.end() && place->cost <= cost; ++place) {
      if (place->cost == cost && place->terrain == line.terrain) return;  // Another order.
    }
    next_.insert(place, std::move(line));
    if (next_.size() > width_) next_.pop_back();
  }

  const Grid<Bits>& grid_;
  Aim aim_;
  Reading reading_;
  const ImproveOptions& options_;
  std::size_t width_ = 1;
  std::vector<Line> next_;  ///< Cheapest first.
};

std::vector<Effect> effects_between(const Panel& before, const Panel& after, const Limits& limits) {
  std::vector<Effect> effects;
  for (const Measure measure : measures) {
    const double was = limits[measure].excess(before.values[measure]);
    const double is = limits[measure].excess(after.values[measure]);
    if (was == is) continue;
    effects.push_back({measure, before.values[measure], after.values[measure], is < was, is == 0});
  }
  return effects;
}

PlayEffect play_effect(FairGoal goal, const Map& from, const Map& to) {
  const Forecast before = goal.estimator.forecast(from);
  const Forecast after = goal.estimator.forecast(to);
  return {bots::centred(before.shifts, goal.counted), bots::centred(after.shifts, goal.counted),
          likely_spread(before, goal.counted), likely_spread(after, goal.counted)};
}

}  // namespace

FactionVp PlayEffect::change() const {
  FactionVp gains;
  for (const rules::FactionId id : rules::all_factions) gains[id] = after[id] - before[id];
  return gains;
}

std::uint64_t default_improve_evaluations(const Board& board, int swaps) {
  const std::uint64_t for_a_wide_beam = std::uint64_t{40'000'000} / board.hexes();
  return std::max(for_a_wide_beam, pairs_on(board) * swaps);
}

Improved improve(const Map& map, const Standard& standard, const ImproveOptions& options,
                 search::Budget& budget) {
  Improved result{map, with_grid(map.board, [&](const auto& grid) {
                    return Beam(grid, standard, options).search(map, budget).swaps;
                  })};
  for (Swap& swap : result.swaps) {
    const Panel before = measure_panel(result.map, standard.reading);
    const Map unswapped = result.map;
    std::swap(result.map.terrain[swap.a], result.map.terrain[swap.b]);
    if (options.play) swap.play = play_effect(*options.play, unswapped, result.map);
    swap.effects =
        effects_between(before, measure_panel(result.map, standard.reading), standard.limits);
  }
  return result;
}

}  // namespace hexwright::terra

// The two halves of a design search, as problems for annealing.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "hexwright/search/problem.hpp"
#include "hexwright/terra/board/plan.hpp"
#include "hexwright/terra/design/aim.hpp"

namespace hexwright::terra {

/// Where the water lies. A move swaps a water hex with a land hex.
template <class Bits>
class WaterProblem {
 public:
  using State = std::vector<Terrain>;

  struct Move {
    int wet = 0;  ///< Places in the two lists of hexes.
    int dry = 0;
    Cost cost = 0;
  };

  WaterProblem(const Grid<Bits>& grid, const Plan& plan, const Judge& judge, Reading reading,
               State start)
      : grid_(grid),
        judge_(judge),
        reading_(reading),
        terrain_(std::move(start)),
        water_(grid.planes(terrain_)[Terrain::water]),
        cost_(judge.shape_cost(Shape<Bits>(grid, water_, reading))) {
    for (const Hex hex : plan.open_hexes()) (is_land(terrain_[hex]) ? dry_ : wet_).push_back(hex);
  }

  [[nodiscard]] const State& state() const { return terrain_; }
  [[nodiscard]] Cost cost() const { return cost_; }

  /// The plan has open hexes.
  Move propose(search::Random& random) const {
    const int wet = random.below(static_cast<int>(wet_.size()));
    const int dry = random.below(static_cast<int>(dry_.size()));
    return {wet, dry};
  }

  Cost change(Move& move, Cost allowance) const {
    move.cost = judge_.shape_cost(Shape<Bits>(grid_, after(move), reading_), cost_ + allowance);
    return move.cost - cost_;
  }

  void apply(const Move& move) {
    water_ = after(move);
    cost_ = move.cost;
    std::swap(terrain_[wet_[move.wet]], terrain_[dry_[move.dry]]);
    std::swap(wet_[move.wet], dry_[move.dry]);
  }

 private:
  [[nodiscard]] Bits after(const Move& move) const {
    return water_ ^ grid_.only(wet_[move.wet]) ^ grid_.only(dry_[move.dry]);
  }

  const Grid<Bits>& grid_;
  const Judge& judge_;
  Reading reading_;
  State terrain_;
  Bits water_;
  Cost cost_;
  std::vector<Hex> wet_;
  std::vector<Hex> dry_;
};

/// Where the colours lie on fixed land. A move swaps two land hexes.
template <class Bits>
class ColourProblem {
 public:
  using State = std::vector<Terrain>;

  struct Move {
    Hex a = 0;
    Hex b = 0;
    Cost cost = 0;
  };

  /// The cost of `start` is added up only until it passes `ceiling`.
  ColourProblem(const Landscape<Bits>& landscape, const Plan& plan, const Aim& aim, State start,
                Cost ceiling = Aim::no_ceiling)
      : grid_(landscape.grid),
        aim_(aim),
        terrain_(std::move(start)),
        current_(landscape, grid_.planes(terrain_)),
        trial_(current_),
        cost_(aim.colouring_cost(current_, ceiling)),
        clashing_(current_.value(Measure::f1) > 0) {
    for (const Hex hex : plan.free_hexes()) {
      if (is_land(terrain_[hex])) movable_.push_back(hex);
    }
  }

  [[nodiscard]] const State& state() const { return terrain_; }
  [[nodiscard]] Cost cost() const { return cost_; }

  [[nodiscard]] bool can_move() const {
    return std::any_of(movable_.begin(), movable_.end(),
                       [&](Hex hex) { return terrain_[hex] != terrain_[movable_.front()]; });
  }

  /// Once the map has no clash, spends no evaluation on a swap that would make one, if it can help
  /// it. `can_move()` holds.
  Move propose(search::Random& random) const {
    for (int tries = 0;; ++tries) {
      const Hex a = random.pick(movable_);
      const Hex b = random.pick(movable_);
      if (terrain_[a] == terrain_[b]) continue;
      if (clashing_ || tries > 16 || !(would_clash(a, b) || would_clash(b, a))) return {a, b};
    }
  }

  Cost change(Move& move, Cost allowance) {
    trial_ = current_;
    trial_.swap(grid_.cell(move.a), terrain_[move.a], grid_.cell(move.b), terrain_[move.b]);
    move.cost = aim_.colouring_cost(trial_, cost_ + allowance);
    return move.cost - cost_;
  }

  /// The move is the last one scored, as it always is in annealing.
  void apply(const Move& move) {
    current_ = trial_;
    cost_ = move.cost;
    clashing_ = current_.value(Measure::f1) > 0;
    std::swap(terrain_[move.a], terrain_[move.b]);
  }

  /// Whether the tile on `from` would touch its own colour on `to`.
  [[nodiscard]] bool would_clash(Hex from, Hex to) const {
    const Bits& beside = grid_.neighbours(grid_.cell(to));
    return ((current_.plane(terrain_[from]) & beside) - grid_.only(from)).any();
  }

 private:
  const Grid<Bits>& grid_;
  const Aim& aim_;
  State terrain_;
  Colouring<Bits> current_;
  Colouring<Bits> trial_;
  Cost cost_;
  bool clashing_;
  std::vector<Hex> movable_;
};

}  // namespace hexwright::terra

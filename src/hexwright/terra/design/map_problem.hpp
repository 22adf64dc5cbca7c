// Colours and water together, as one problem for annealing.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "hexwright/terra/design/problems.hpp"

namespace hexwright::terra {

/// Colours cannot tell the two factions of one colour apart, but the water can: it decides what
/// ships are worth beside tunnels and carpets. So some moves swap a land hex with a water hex. None
/// of them takes the water further from its limits.
template <class Bits>
class MapProblem {
 public:
  using State = std::vector<Terrain>;

  struct Move {
    typename ColourProblem<Bits>::Move swap;
    bool moves_water = false;
  };

  MapProblem(const Grid<Bits>& grid, const Plan& plan, const Aim& aim, Reading reading, State start)
      : grid_(grid), plan_(plan), aim_(aim), reading_(reading) {
    current_ = std::make_unique<Layout>(*this, std::move(start), Aim::no_ceiling);
  }

  [[nodiscard]] const State& state() const { return current_->colours.state(); }
  [[nodiscard]] Cost cost() const { return current_->colours.cost(); }
  [[nodiscard]] bool can_move() const { return current_->colours.can_move(); }

  Move propose(search::Random& random) const {
    constexpr int one_in = 6;
    if (!plan_.open_hexes().empty() && random.below(one_in) == 0) {
      if (const std::optional<Move> move = find_water_move(random)) return *move;
    }
    return {current_->colours.propose(random)};
  }

  Cost change(Move& move, Cost allowance) {
    if (!move.moves_water) return current_->colours.change(move.swap, allowance);
    State after = state();
    std::swap(after[move.swap.a], after[move.swap.b]);
    trial_ = std::make_unique<Layout>(*this, std::move(after), cost() + allowance);
    return trial_->colours.cost() - cost();
  }

  /// The move is the last one scored.
  void apply(const Move& move) {
    if (move.moves_water) {
      current_ = std::move(trial_);
    } else {
      current_->colours.apply(move.swap);
    }
  }

 private:
  struct Layout {
    Layout(const MapProblem& of, State terrain, Cost ceiling)
        : water(of.grid_.planes(terrain)[Terrain::water]),
          landscape(of.grid_, water, of.reading_),
          colours(landscape, of.plan_, of.aim_, std::move(terrain), ceiling),
          shape_cost(of.aim_.shape_cost(Shape<Bits>(of.grid_, water, of.reading_))) {}

    Bits water;
    Landscape<Bits> landscape;
    ColourProblem<Bits> colours;
    Cost shape_cost;
  };

  /// Nearly all such swaps spoil the water's shape or make a clash, which is quick to see.
  std::optional<Move> find_water_move(search::Random& random) const {
    constexpr int most_tries = 200;
    const State& terrain = state();
    for (int tries = 0; tries < most_tries; ++tries) {
      const Hex dry = random.pick(plan_.open_hexes());
      const Hex wet = random.pick(plan_.open_hexes());
      if (!is_land(terrain[dry]) || is_land(terrain[wet]) ||
          current_->colours.would_clash(dry, wet)) {
        continue;
      }
      const Shape<Bits> shape(grid_, current_->water ^ grid_.only(dry) ^ grid_.only(wet), reading_);
      if (aim_.shape_cost(shape, current_->shape_cost) <= current_->shape_cost) {
        return Move{{dry, wet}, true};
      }
    }
    return std::nullopt;
  }

  const Grid<Bits>& grid_;
  const Plan& plan_;
  const Aim& aim_;
  Reading reading_;
  std::unique_ptr<Layout> current_;
  std::unique_ptr<Layout> trial_;
};

}  // namespace hexwright::terra

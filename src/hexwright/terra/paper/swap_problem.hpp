// The paper's requirements as a problem for local search, whose move swaps two hexes.
#pragma once

#include <cstdint>
#include <vector>

#include "hexwright/search/problem.hpp"
#include "hexwright/terra/measure/requirement_bits.hpp"
#include "hexwright/terra/paper/search.hpp"

namespace hexwright::terra {

template <class Bits>
class SwapProblem {
 public:
  using State = std::vector<Terrain>;

  struct Move {
    Hex a = 0;
    Hex b = 0;
    Terms after;
  };

  /// Starts at random. The plan has a free hex.
  SwapProblem(const Grid<Bits>& grid, const Plan& plan, const PaperSearch& options,
              search::Random& random)
      : grid_(grid), plan_(plan), reading_(options.reading), counts_f4_(options.f4) {
    restart(random);
  }

  [[nodiscard]] const State& state() const { return terrain_; }
  [[nodiscard]] search::Cost cost() const { return terms_.total(); }

  void restart(search::Random& random) {
    plan_.deal(terrain_, random);
    planes_ = grid_.planes(terrain_);
    terms_ = score_planes(grid_, planes_, reading_);
    if (!counts_f4_) terms_.f4 = 0;
  }

  /// A swap of a hex with itself, which changes nothing, where pins leave few others or none.
  Move propose(search::Random& random) const {
    for (int tries = 0; tries < 16; ++tries) {
      const Hex a = random.pick(plan_.free_hexes());
      const Hex b = random.pick(plan_.free_hexes());
      if (can_swap(a, b)) return {a, b};
    }
    return {};
  }

  /// The swaps of one hex with its neighbours.
  void local_moves(search::Random& random, std::vector<Move>& moves) const {
    moves.clear();
    const Hex hex = random.pick(plan_.free_hexes());
    grid_.neighbours(grid_.cell(hex)).for_each([&](Cell cell) {
      if (can_swap(hex, grid_.hex(cell))) moves.push_back({hex, grid_.hex(cell)});
    });
  }

  [[nodiscard]] std::uint64_t key(const Move& move) const {
    return std::min(move.a, move.b) * terrain_.size() + std::max(move.a, move.b);
  }

  search::Cost change(Move& move, search::Cost allowance) {
    move.after = terms_;
    if (move.a == move.b) return 0;
    const search::Cost ceiling = cost() + allowance;
    const bool moves_water = !is_land(terrain_[move.a]) || !is_land(terrain_[move.b]);
    Terms& after = move.after;
    after.f1 += clash_change(move.a, move.b) + clash_change(move.b, move.a);
    // Terms not yet known stand at the least that they can be.
    after.f4 = 0;
    if (moves_water) after.f2 = after.f3 = 0;
    if (after.total() > ceiling) return allowance + 1;

    flip(move);
    const Bits& water = planes_[Terrain::water];
    if (moves_water) {
      after.f2 = river_faults(grid_, water, reading_).count();
      after.f3 = surplus_waters(grid_.euler_number(water), reading_);
    }
    if (counts_f4_ && after.total() <= ceiling) {
      after.f4 =
          (land_needing_spade(grid_, water, reading_) - land_with_spade(grid_, planes_)).count();
    }
    if (moves_water && after.total() <= ceiling) {
      after.f3 = surplus_waters(grid_.count_groups(water), reading_);
    }
    flip(move);
    return after.total() - cost();
  }

  void apply(const Move& move) {
    flip(move);
    std::swap(terrain_[move.a], terrain_[move.b]);
    terms_ = move.after;
  }

 private:
  [[nodiscard]] bool can_swap(Hex a, Hex b) const {
    return terrain_[a] != terrain_[b] && plan_.pin(a).allows(terrain_[b]) &&
           plan_.pin(b).allows(terrain_[a]);
  }

  /// What f1 gains when the tile on `from` goes to `to`.
  [[nodiscard]] int clash_change(Hex from, Hex to) const {
    if (!is_land(terrain_[from])) return 0;
    const Bits others = planes_[terrain_[from]] ^ grid_.only(from);
    return 2 * ((others & grid_.neighbours(grid_.cell(to))).count() -
                (others & grid_.neighbours(grid_.cell(from))).count());
  }

  /// Makes the swap on the bitboards alone, or takes it back.
  void flip(const Move& move) {
    const Bits both = grid_.only(move.a) | grid_.only(move.b);
    planes_[terrain_[move.a]] ^= both;
    planes_[terrain_[move.b]] ^= both;
  }

  const Grid<Bits>& grid_;
  const Plan& plan_;
  Reading reading_;
  bool counts_f4_;
  State terrain_;
  PerTerrain<Bits> planes_;
  Terms terms_;
};

}  // namespace hexwright::terra

// The placement rule of amosborne's Dorfperfekt.
//
// The *fit* of a slot is the number of tiles on the board that could fill it perfectly, counting
// only the forms that the board holds at least `threshold` times.
#pragma once

#include <limits>
#include <tuple>
#include <vector>

#include "hexwright/dorf/odds/fit_table.hpp"

namespace hexwright::dorf {

/// Smaller is better, compared from the first field on.
struct DorfperfektScore {
  static constexpr int minus_infinity = std::numeric_limits<int>::min();

  int ruined = 0;  ///< The tiles that the move newly ruins, itself included.
  int fit = 0;     ///< Of the slot, before the move: hard slots are filled first.
  /// Minus the least fit of the slots beside it, after the move.
  int room = minus_infinity;

  friend bool operator==(const DorfperfektScore&, const DorfperfektScore&) = default;
  friend bool operator<(const DorfperfektScore& a, const DorfperfektScore& b) {
    return std::tie(a.ruined, a.fit, a.room) < std::tie(b.ruined, b.fit, b.room);
  }
};

struct ScoredMove {
  Placement placement;
  DorfperfektScore score;
};

class Dorfperfekt {
 public:
  /// Takes the counts of a board's tiles. Quick when they are near the last ones given.
  void learn(const FormCounts& counts, int threshold);

  [[nodiscard]] int fit(const Surround& around) const { return fits_[around.pattern]; }

  /// For a valid move on the board that was learned.
  [[nodiscard]] DorfperfektScore score(const Board& board, const Placement& placement) const;

  /// Each position that has a valid move, with its best rotation, best first. Ties go to the
  /// position nearest (0, 0), and then to the fewest clockwise turns.
  [[nodiscard]] std::vector<ScoredMove> rank(const Board& board, const Tile& tile) const;

 private:
  /// A tile about to be placed, and what it will add to the fit of the slots that it fits.
  struct Newcomer {
    std::vector<Probe> rotations;
    int added_fit = 0;
  };

  [[nodiscard]] Newcomer newcomer(const Tile& tile) const;
  [[nodiscard]] int room(const Board& board, CellId slot, const Tile& lying,
                         const Newcomer& tile) const;

  FitTable fits_;
  FormCounts counts_;
  int threshold_ = 1;
};

}  // namespace hexwright::dorf

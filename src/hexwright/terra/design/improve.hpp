// The few swaps that help a map most.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hexwright/search/budget.hpp"
#include "hexwright/terra/design/fair_goal.hpp"
#include "hexwright/terra/measure/limits.hpp"

namespace hexwright::terra {

/// A measure that a swap moves while it is outside its limit, or into or out of it.
struct Effect {
  Measure measure;
  double before = 0;
  double after = 0;
  bool helps = false;
  bool met = false;  ///< After the swap.
};

/// What a swap is estimated to do to the shifts of the factions that count.
struct PlayEffect {
  FactionVp before;
  FactionVp after;
  double spread_before = 0;
  double spread_after = 0;

  [[nodiscard]] FactionVp change() const;
};

struct Swap {
  Hex a = 0;
  Hex b = 0;
  std::vector<Effect> effects;  ///< Given the swaps before it.
  std::optional<PlayEffect> play;
};

struct Improved {
  Map map;
  std::vector<Swap> swaps;
};

struct ImproveOptions {
  static constexpr int usual_swaps = 3;

  int swaps = usual_swaps;  ///< The most to make.
  std::vector<Hex> locked;  ///< Hexes that stay as they are.
  std::optional<FairGoal> play;
};

inline constexpr int most_swaps = 30;

/// Enough to try every swap at every step.
std::uint64_t default_improve_evaluations(const Board& board, int swaps);

/// A beam search, as wide as the budget allows. Every swap helps, and no hex is in two. For one
/// swap the result is the best that there is.
Improved improve(const Map& map, const Standard& standard, const ImproveOptions& options,
                 search::Budget& budget);

}  // namespace hexwright::terra

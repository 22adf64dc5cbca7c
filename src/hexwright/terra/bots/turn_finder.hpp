// Strings legal moves together into whole decisions: a turn with its tiles, an answer to an offer,
// a first dwelling, a cult step, a reward spade.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

#include "hexwright/terra/bots/appraiser.hpp"
#include "hexwright/terra/rules/legal_moves.hpp"

namespace hexwright::terra::bots {

using rules::Move;

struct Candidate {
  Move move;
  Value vp = 0;         ///< The player's expected final VP after it.
  Value rivals = 0;     ///< The mean of the rivals', once that has been weighed.
  Value hindsight = 0;  ///< What looking further ahead has added.

  [[nodiscard]] Value worth() const { return vp - rivals + hindsight; }
};

/// Brings the best `count` to the front, in order. Of equals, the first stays first.
void bring_best_forward(std::vector<Candidate>& candidates, int count);

/// Most moves are far behind the best, and stay so for a while. A hasty look leaves those out, a
/// careful one only the worst of them, and a thorough one none.
enum class Look : std::uint8_t { hasty, careful, thorough };

/// What `find_turns` keeps between its looks at one game.
struct TurnMemory {
  /// A move that sits out so many more looks.
  struct Benched {
    std::uint32_t key = 0;
    int looks = 0;
  };
  static constexpr int bench_bits = 10;

  std::array<Benched, 1 << bench_bits> bench;
  // These two are kept only so that nothing is allocated again.
  std::vector<std::pair<Benched*, Value>> judged;
  std::deque<std::vector<Move>> lists;  ///< For each depth within a turn.
};

/// Fills `found` with at least one decision of the player who is next, and its `vp`. Not every
/// chain of moves is among them: of those that lead to a further choice, only the best goes on.
void find_turns(const Game& game, Seat seat, Look look, Appraiser& appraiser, TurnMemory& memory,
                std::vector<Candidate>& found);

}  // namespace hexwright::terra::bots

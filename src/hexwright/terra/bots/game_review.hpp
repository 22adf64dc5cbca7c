// Judges each decision of a game, by a search that sets it beside the best that the bots can find.
#pragma once

#include <optional>
#include <vector>

#include "hexwright/terra/bots/advice.hpp"

namespace hexwright::terra::bots {

struct Decision {
  int row = 0;      ///< Of the record, from 1.
  int passage = 0;  ///< Its place among those of the game.
  Seat seat = 0;
  /// People answer offers late and out of turn. Here all that others still owed has been settled.
  Game before;
  Move played;
  std::vector<double> expected;  ///< The final VP of each seat, after it.
};

/// In the game's order. One that makes sense only in the order in which it came is left out.
std::vector<Decision> decisions_of(const Replay& record);

struct Verdict {
  Value cost = 0;
  /// The better move, as a place among the `distinct_moves`. Nothing if the search found none.
  std::optional<int> better;
};

Verdict judge(const Decision& decision);

/// Nothing if there is no such place.
std::optional<Move> better_move(const Decision& decision, int place);

}  // namespace hexwright::terra::bots

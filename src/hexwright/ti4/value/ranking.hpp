// How a map compares with what chance would have dealt.
#pragma once

#include "hexwright/ti4/value/seats.hpp"

namespace hexwright::ti4 {

struct Ranking {
  int deals = 0;  ///< The legal deals that were found; 0 where the tiles allow none.
  int less_fair =
      0;  ///< Those whose resource, influence and total gaps add up to more than the map's.
  Worth median_gaps;  ///< Only those three.

  /// Rounded down, so that 100 means every deal.
  [[nodiscard]] int percent() const { return deals == 0 ? 0 : 100 * less_fair / deals; }
};

/// Deals the map's own board, with as many blue and red tiles, from the sets that it uses. The
/// deals have no clash, and are the same on every call.
Ranking rank_among_deals(const Galaxy& galaxy, int deals, const Catalogue& catalogue = {});

}  // namespace hexwright::ti4

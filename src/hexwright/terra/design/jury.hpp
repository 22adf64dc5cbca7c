// The networks that steer a search play its maps by turns, and their games correct the estimate.
#pragma once

#include <cstdint>

#include "hexwright/terra/design/estimate.hpp"

namespace hexwright::terra {

/// Adds game `index` to `outcomes`. It shares no deal with a play-test from the same seed. Only the
/// main network's activity counts, since only its liveliness is estimated.
void play_for_jury(const rules::Land& land, const bots::Lineup& lineup, std::uint64_t seed,
                   std::int64_t index, bots::Outcomes& outcomes);

/// The forecast and the games, each weighed by its precision.
Forecast corrected(Forecast forecast, const rules::Land& land, const bots::Lineup& lineup,
                   const bots::Outcomes& outcomes);

}  // namespace hexwright::terra

// The last turns of the last player to pass, worked out exactly.
#pragma once

#include <vector>

#include "hexwright/terra/bots/turn_finder.hpp"

namespace hexwright::terra::bots {

/// Tries every chain of sensible moves to the end of the game, with the rivals refusing any power
/// that costs VP. It gives the best first move alone, with the final VP that it leads to. False if
/// a rival has yet to pass for the last time, or the chains have more than `budget` positions.
bool solve_endgame(const Game& game, Seat seat, int budget, Appraiser& appraiser,
                   std::vector<Candidate>& best);

}  // namespace hexwright::terra::bots

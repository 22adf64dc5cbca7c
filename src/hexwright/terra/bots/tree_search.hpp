// The strong bot's search.
//
// The tree holds the player's own decisions, and those between them are guessed. It grows best
// first, and a move's worth is a lambda-return: each later estimate corrects the one before, but
// for less and less, since more of it hangs on the guesses. The budget is shared out among the
// first moves by sequential halving.
#pragma once

#include <vector>

#include "hexwright/terra/bots/bot.hpp"

namespace hexwright::terra::bots {

/// `candidates` have been weighed. It sets their `hindsight`, and leaves the best first.
void search_tree(const Game& game, Seat seat, const Effort& effort, Ranker& ranker,
                 std::vector<Candidate>& candidates);

}  // namespace hexwright::terra::bots

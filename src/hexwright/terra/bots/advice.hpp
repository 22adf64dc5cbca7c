// What the bots would tell a person: the best moves, and the best faction for the next seat.
#pragma once

#include <cstdint>
#include <vector>

#include "hexwright/search/progress.hpp"
#include "hexwright/terra/bots/bot.hpp"
#include "hexwright/terra/formats/read_game.hpp"

namespace hexwright::terra::bots {

/// One entry of a ranking.
struct Standing {
  /// What it gives up beside the first: the player's own VP, and the mean of what the rivals gain.
  double cost = 0;
  double vp = 0;  ///< The final VP that are expected after the first, less the cost.
};

struct AdvisedMove : Standing {
  Move move;
};

struct AdvisedFaction : Standing {
  rules::FactionId faction{};
};

inline double in_whole_vp(Value value) { return static_cast<double>(value) / one_vp; }

/// Whether two moves of one player have led to the same position, but for how they were paid.
bool have_same_gist(const Game& one, const Game& other, Seat seat);

/// The decisions of whoever is next, the best first by a look at each. No two have the same gist.
std::vector<Candidate> distinct_moves(const Game& game, Seat seat, Ranker& ranker);

/// Ranks `candidates` again, by a search of about so many estimates.
void search_among(std::vector<Candidate>& candidates, const Game& game, Seat seat, int estimates,
                  Ranker& ranker);

/// The best first. `seat` is the next to decide.
std::vector<AdvisedMove> advise_move(const Game& game, Seat seat);

/// For the next of the record's open seats, the best first. Each faction plays the same short
/// games, with the later seats drawn at random. Throws InputError if none can play the map.
std::vector<AdvisedFaction> advise_faction(const Replay& record, std::uint64_t seed,
                                           const search::Observer& observer);

/// By seat.
std::vector<double> expected_vp(const Game& game, Appraiser& appraiser);

}  // namespace hexwright::terra::bots

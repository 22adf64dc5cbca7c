// Ranks a player's decisions by the lead over the rivals that they promise, without a search.
#pragma once

#include <vector>

#include "hexwright/terra/bots/turn_finder.hpp"

namespace hexwright::terra::bots {

/// Which of the best candidates get a closer look: at most so many, and none so far behind.
struct Breadth {
  int count = 1;
  Value gap = 0;
};

/// Each step works on the `candidates` that the one before left, and leaves the best in front.
class Ranker {
 public:
  /// `network` must outlive it. It serves one game.
  explicit Ranker(const Network& network) : appraiser(network) {}

  /// Finds them, and ranks them by the player's own VP.
  void glance(const Game& game, Seat seat, Look look = Look::hasty);
  /// Brings those within the breadth to the front, and gives their number.
  int contenders(Breadth breadth);
  /// Counts what the first `count` leave the rivals: the power offered, and the hexes, spaces,
  /// tiles and ranks taken. The others are held to leave them as much as the most generous of
  /// those.
  void weigh_rivals(const Game& game, Seat seat, int count);

  /// What the player would do at a glance, with no thought for the rivals.
  Move first_thought(const Game& game, Seat seat);

  Appraiser appraiser;
  std::vector<Candidate> candidates;
  TurnMemory memory;

 private:
  std::vector<Move> answers_;
};

/// Whether the choice changes anything for the rivals. Most answers to an offer do not.
inline bool concerns_rivals(const Game& game) {
  return game.offers.empty() || game.turn.started || game.offers[0].counts;
}

}  // namespace hexwright::terra::bots

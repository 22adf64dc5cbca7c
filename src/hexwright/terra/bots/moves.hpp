// The moves that a bot chooses between. A move is a whole decision: a turn with its burning,
// converting and tiles; an answer to an offer; a first dwelling; a cult step; a reward spade.
#pragma once

#include <functional>
#include <vector>

#include "hexwright/terra/bots/feature_encoder.hpp"
#include "hexwright/terra/bots/network.hpp"
#include "hexwright/terra/rules/action.hpp"

namespace hexwright::terra::bots {

/// The longest turn, with three towns and a step back on every track before each, fits.
using Move = rules::ShortList<rules::Action, 40>;

struct Candidate {
  Move move;
  Value value = 0;
};

/// What a position is worth to the player who has just moved.
using Judge = std::function<Value(const Game&)>;

/// Fills `found` with legal moves of the player who decides next, of which there is at least one.
/// Not every legal move is among them: the judge settles the lesser choices within a turn, and
/// moves that only hinder others are left out. A forced answer to an offer is not judged.
void find_moves(const Game& game, Seat seat, const Judge& judge, std::vector<Candidate>& found);

/// The first of the best.
const Candidate& best_of(const std::vector<Candidate>& candidates);

/// Plays a move that `find_moves` gave for this position.
void make_move(Game& game, Seat seat, const Move& move);

}  // namespace hexwright::terra::bots

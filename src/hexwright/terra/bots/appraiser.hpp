#pragma once

#include "hexwright/terra/bots/moves.hpp"

namespace hexwright::terra::bots {

/// Estimates one player's final VP.
class Appraiser {
 public:
  /// `network` must outlive it.
  explicit Appraiser(const Network& network) : network_(&network) {}

  /// Until the next call, it takes only what the player's own moves make of `game`.
  void look_from(const Game& game, Seat seat) {
    seat_ = seat;
    encoder_.look_from(game, seat);
  }

  Inputs describe(const Game& game) { return encoder_.describe(game); }

  Value appraise(const Game& game) {
    return banked_vp(game, seat_) * one_vp + network_->estimate(describe(game), accumulator_);
  }

  /// The player's moves, with what each is worth.
  void judge_moves(const Game& game, std::vector<Candidate>& found) {
    find_moves(game, seat_, [this](const Game& after) { return appraise(after); }, found);
  }

 private:
  const Network* network_;
  Seat seat_ = 0;
  FeatureEncoder encoder_;
  Network::Accumulator accumulator_;
};

}  // namespace hexwright::terra::bots

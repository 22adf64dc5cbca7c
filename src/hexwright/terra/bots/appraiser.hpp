#pragma once

#include <array>
#include <cstdint>

#include "hexwright/terra/bots/feature_encoder.hpp"
#include "hexwright/terra/bots/network.hpp"

namespace hexwright::terra::bots {

/// Estimates the players' final VP, in the positions of one game and in all that might come of it.
class Appraiser {
 public:
  /// `network` must outlive it.
  explicit Appraiser(const Network& network) : network_(&network) {}

  Inputs describe(const Game& game, Seat seat) { return encoder_.describe(game, seat); }

  /// Exact once all have passed for the last time.
  Value final_vp(const Game& game, Seat seat);
  /// The mean of the other players'.
  Value rivals_vp(const Game& game, Seat seat);

  /// The estimates made so far, which are a search's measure of its time.
  [[nodiscard]] std::int64_t count() const { return count_; }

 private:
  const Network* network_;
  FeatureEncoder encoder_;
  std::array<Network::Accumulator, rules::max_players> accumulators_;
  std::int64_t count_ = 0;
};

}  // namespace hexwright::terra::bots

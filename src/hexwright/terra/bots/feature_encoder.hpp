// Turns positions into features, for one player.
#pragma once

#include <array>
#include <cstdint>

#include "hexwright/terra/bots/features.hpp"
#include "hexwright/terra/bots/survey.hpp"

namespace hexwright::terra::bots {

/// The VP that are certain. The network estimates the rest.
int banked_vp(const Game& game, Seat seat);

/// Most of a position is the same after each of a player's possible moves. This keeps that part.
class FeatureEncoder {
 public:
  /// Until the next call, `describe` takes only what the player's own moves make of `game`.
  void look_from(const Game& game, Seat seat);

  Inputs describe(const Game& game);

 private:
  /// How a position on a track stands against the rivals'.
  struct Standing {
    int vp = 0;
    int chasing = 0;
    int leading = 0;
  };

  /// A survey, as features.
  struct Ground {
    std::uint64_t key = 0;
    Inputs inputs;
  };

  void rank_cults(const Game& game);
  const Inputs& ground(const Game& game);
  void describe_cults(const Game& game, Inputs& inputs) const;

  Seat seat_ = 0;
  Rivals rivals_;
  rules::PerTrack<std::array<Standing, rules::cult_top + 1>> standings_;
  Inputs table_;  ///< What no move changes.
  std::uint64_t looks_ = 0;
  std::array<Ground, 64> grounds_;
};

}  // namespace hexwright::terra::bots

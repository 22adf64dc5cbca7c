// Turns a position into features, as one player sees it.
#pragma once

#include <array>
#include <cstdint>

#include "hexwright/terra/bots/features.hpp"
#include "hexwright/terra/bots/survey.hpp"

namespace hexwright::terra::bots {

/// The VP that are certain. The network estimates the rest.
int banked_vp(const Game& game, Seat seat);

/// The features of the map, and the parts of its survey that the other features need.
struct Ground {
  Ground() = default;
  /// `estates` are up to date.
  Ground(const Game& game, Seat seat, const Estates& estates);

  Inputs inputs;
  std::array<int, 3> in_reach{};  ///< Hexes, by their spades.
  std::array<int, rules::max_players> power_on_offer{};
  rules::ShortList<Hamlet, 2> hamlets;
};

/// Serves one game, with all that might come of it. The features depend on the position alone, but
/// those of the map are kept, since most moves leave them as they were.
class FeatureEncoder {
 public:
  Inputs describe(const Game& game, Seat seat);

 private:
  struct Entry {
    std::uint64_t key = 0;
    Ground ground;
  };
  static constexpr int index_bits = 7;

  const Ground& ground(const Game& game, Seat seat);

  Estates estates_;
  std::array<Entry, 1 << index_bits> entries_;
};

}  // namespace hexwright::terra::bots

// The stages of tuning. All play on tiles drawn from the Classic mix, and on no real sequence.
#pragma once

#include <cstdint>

#include "hexwright/dorf/appraiser.hpp"
#include "hexwright/search/random.hpp"

namespace hexwright::dorf::tuner {

/// A network whose costs are near `Appraiser::guess`, so that it plays well enough to learn.
Network imitate_guesses(int moves, search::Random& random);

struct LearningSettings {
  int moves = 0;
  double rate = 0;
  /// The moves that a new game is expected to last. It grows with the board.
  double horizon = 0;
};

/// Fits the layers of units by self-play.
Network learn_from_self_play(const Network& start, const LearningSettings& settings,
                             search::Random& random);

struct TrialSettings {
  int games = 0;
  int length = 0;
  int known = 1;  ///< How many tiles the policy sees. One is several times quicker than three.
};

/// Fits the direct weights, and the loss for ruin, to the perfect share of whole games.
Network trim_on_whole_games(const Network& start, const TrialSettings& settings,
                            search::Random& random);

struct Trial {
  double share = 0;        ///< Of perfect tiles at the end, in per cent.
  double early_share = 0;  ///< The same, a quarter of the way through.
  int ruined = 0;
};

Trial play_trial(const Network& network, const Odds& odds, const TrialSettings& settings,
                 std::uint64_t seed);

/// How many moves are appraised when the tuner plays one tile at a time.
inline constexpr std::size_t shortlist = 12;

}  // namespace hexwright::dorf::tuner

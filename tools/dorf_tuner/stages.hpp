// The stages of tuning. All play on tiles drawn at random, and on no real sequence.
#pragma once

#include <string>

#include "hexwright/dorf/advice/appraiser.hpp"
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

struct TrimSettings {
  int games = 0;
  double rate = 0;      ///< At first; it falls to a fifth. 1 would trust one game in full.
  int other_mixes = 0;  ///< See `make_decks`.
  int threads = 1;
};

/// Fits the weights that a cost depends on linearly, and the loss for ruin.
Network trim_on_whole_games(const Network& start, const TrimSettings& settings,
                            search::Random& random);

struct TrialSettings {
  int games = 0;
  int length = 0;
  int known = 1;  ///< How many tiles the policy sees. One is far quicker than three.
  int other_mixes = 0;
};

/// A line with the perfect share and the ruined tiles.
std::string measure(const Network& network, const TrialSettings& settings, search::Random& random);

/// How many moves are appraised when the tuner plays one tile at a time.
inline constexpr std::size_t shortlist = 12;

}  // namespace hexwright::dorf::tuner

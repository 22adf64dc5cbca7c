// Games of the fast bot against itself, turned into samples.
#pragma once

#include <vector>

#include "hexwright/terra/bots/table.hpp"
#include "terra_trainer/learner.hpp"

namespace hexwright::terra::trainer {

/// A quick design in a random style, on a board that suits about so many players.
Map random_map(int players, search::Random& random);

struct Exploration {
  double lambda = 0.7;    ///< How far what happened later counts against the next estimate.
  double noise = 0.3;     ///< The temperature of the choice between moves, in VP.
  double epsilon = 0.01;  ///< The share of moves that are made at random.
  double twins = 1;       ///< The share of decisions at which another move is played on too.
};

struct Episode {
  std::vector<Sample> samples;
  double mean_vp = 0;
};

/// Some players are given a bias towards one kind of move, so that whole plans get tried which the
/// network does not yet believe in. What such a choice seemed to cost is taken out of the targets.
///
/// A twin is played until the player's next turn, with the same draws as the game itself.
Episode self_play(const bots::Network& network, const rules::Land& land, int players,
                  const Exploration& exploration, search::Random& random);

}  // namespace hexwright::terra::trainer

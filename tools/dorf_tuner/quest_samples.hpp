// One game of self-play, and what it teaches the networks.
#pragma once

#include <cstdint>
#include <vector>

#include "hexwright/dorf/advice/planner.hpp"
#include "hexwright/dorf/odds/dealt_game.hpp"

namespace hexwright::dorf::tuner {

/// A stake at one move, and the promise that the rest of the game bore out.
struct Sample {
  Role role{};
  QuestFeatures features{};
  Promise outcome{};
  int need = 0;
  Group group;
};

struct QuestEpisode {
  std::vector<Sample> samples;
  Standing standing;
  int moves = 0;
  int least_stack = 0;
  int perfect = 0;
};

QuestEpisode play_for_samples(const QuestWeights& weights, const Model& model, int length,
                              Breadth breadth, std::uint64_t seed);

}  // namespace hexwright::dorf::tuner

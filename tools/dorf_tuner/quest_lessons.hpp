// One game of self-play, and what it teaches the networks.
#pragma once

#include <cstdint>
#include <vector>

#include "hexwright/dorf/advice/planner.hpp"
#include "hexwright/dorf/odds/dealt_game.hpp"

namespace hexwright::dorf::tuner {

/// A stake at one move, and the promise that the rest of the game bore out.
struct Lesson {
  Role role{};
  QuestFeatures features{};
  Promise outcome{};
  int need = 0;
  Group group;
};

struct TaughtGame {
  std::vector<Lesson> lessons;
  Standing standing;
  int moves = 0;
  int least_stack = 0;
  int perfect = 0;
};

TaughtGame play_for_lessons(const QuestWeights& weights, const Model& model, int length,
                            Breadth breadth, std::uint64_t seed);

}  // namespace hexwright::dorf::tuner

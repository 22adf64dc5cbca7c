// The stages that make data/dorf/quest-weights.txt. All play deals drawn at random.
#pragma once

#include <string>

#include "hexwright/dorf/advice/planner.hpp"
#include "hexwright/search/random.hpp"

namespace hexwright::dorf::tuner {

struct QuestPlaySettings {
  int games = 0;
  int length = 0;           ///< Of a Classic game.
  int monthly_percent = 0;  ///< The share of games that are Monthly ones.
  int breadth = 0;          ///< The planner's clusters appraised; the rest is in proportion.
  int threads = 1;
};

/// Networks near a simple formula, so that they play well enough to learn.
QuestWeights imitate_formula(const QuestPlaySettings& settings, search::Random& random);

struct QuestRates {
  double networks = 0;
  double parameters = 0;
};

/// Fits the networks to how soon quests are fulfilled, and moves the parameters towards better
/// games.
QuestWeights learn_quests(const QuestWeights& start, const QuestPlaySettings& settings,
                          QuestRates rates, search::Random& random);

/// A line for each mode, with survival, stack, quests and points.
std::string measure_quests(const QuestWeights& weights, const QuestPlaySettings& settings,
                           search::Random& random);

}  // namespace hexwright::dorf::tuner

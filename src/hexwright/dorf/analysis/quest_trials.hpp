// Many games with quests under one policy, summed up.
#pragma once

#include <cstdint>
#include <vector>

#include "hexwright/dorf/analysis/quest_game.hpp"
#include "hexwright/search/statistics.hpp"

namespace hexwright::dorf {

/// The moves at which a game's stack is noted: the start, and up to 50 more, evenly spread.
std::vector<int> checkpoints_of(int length);

struct SampledGame {
  QuestGameResult result;
  std::vector<int> stacks;  ///< At the checkpoints. After the game's end it stays as it was.
};

SampledGame sample_game(const PlayedGame& game, int first_stack, int length);

struct PolicyTrials {
  Policy policy{};
  std::vector<SampledGame> games;  ///< At least one.

  [[nodiscard]] int alive() const;

  /// Over all games, lost ones too.
  template <class Measure>
  [[nodiscard]] search::Estimate mean_of(const Measure& measure) const {
    std::vector<double> values;
    values.reserve(games.size());
    for (const SampledGame& game : games) {
      values.push_back(static_cast<double>(measure(game.result)));
    }
    return search::estimate_of(values);
  }

  [[nodiscard]] search::Estimate stack() const;
  [[nodiscard]] search::Estimate score() const;
  [[nodiscard]] search::Estimate quests() const;  ///< Fulfilled, with flags.
  [[nodiscard]] search::Estimate points_per_tile() const;
  /// In every 100 moves, and in every 100 of each game's later half.
  [[nodiscard]] search::Estimate trips() const;
  [[nodiscard]] search::Estimate late_trips() const;

  /// At each checkpoint. A lost game counts as 0.
  [[nodiscard]] std::vector<double> mean_stacks() const;
};

/// Drops the checkpoints that no game reached, and ends on the last move of the longest. Gives the
/// checkpoints that are left.
std::vector<int> trim_to_moves_played(std::vector<PolicyTrials>& policies, int length);

}  // namespace hexwright::dorf

#include "hexwright/dorf/analysis/quest_trials.hpp"

#include <algorithm>

namespace hexwright::dorf {

std::vector<int> checkpoints_of(int length) {
  const int count = std::clamp(length, 1, 50);
  std::vector<int> moves;
  for (int i = 0; i <= count; ++i) moves.push_back(length * i / count);
  return moves;
}

SampledGame sample_game(const PlayedGame& game, int first_stack, int length) {
  SampledGame sampled{game.result};
  for (const int move : checkpoints_of(length)) {
    sampled.stacks.push_back(move == 0 ? first_stack
                             : move >= std::ssize(game.turns)
                                 ? game.result.stack
                                 : game.turns[move - 1].standing.stack.value_or(0));
  }
  return sampled;
}

int PolicyTrials::alive() const {
  return static_cast<int>(std::count_if(
      games.begin(), games.end(), [](const SampledGame& game) { return game.result.is_alive(); }));
}

search::Estimate PolicyTrials::stack() const {
  return mean_of([](const QuestGameResult& game) { return game.stack; });
}

search::Estimate PolicyTrials::score() const {
  return mean_of([](const QuestGameResult& game) { return game.score; });
}

search::Estimate PolicyTrials::quests() const {
  return mean_of([](const QuestGameResult& game) { return game.level + game.flags_closed; });
}

search::Estimate PolicyTrials::points_per_tile() const {
  return mean_of([](const QuestGameResult& game) {
    return static_cast<double>(game.points) / std::max(game.tiles_placed, 1);
  });
}

search::Estimate PolicyTrials::trips() const {
  return mean_of([](const QuestGameResult& game) {
    return 100.0 * game.trips / std::max(game.tiles_placed, 1);
  });
}

search::Estimate PolicyTrials::late_trips() const {
  return mean_of([](const QuestGameResult& game) {
    return 100.0 * game.late_trips / std::max(game.late_moves(), 1);
  });
}

std::vector<double> PolicyTrials::mean_stacks() const {
  std::vector<double> means(games.front().stacks.size());
  for (const SampledGame& game : games) {
    for (std::size_t i = 0; i < means.size(); ++i) means[i] += game.stacks[i];
  }
  for (double& mean : means) mean /= static_cast<double>(games.size());
  return means;
}

std::vector<int> trim_to_moves_played(std::vector<PolicyTrials>& policies, int length) {
  int longest = 0;
  for (const PolicyTrials& trials : policies) {
    for (const SampledGame& game : trials.games) {
      longest = std::max(longest, game.result.tiles_placed);
    }
  }
  std::vector<int> moves = checkpoints_of(length);
  std::erase_if(moves, [&](int move) { return move >= longest; });
  for (PolicyTrials& trials : policies) {
    for (SampledGame& game : trials.games) {
      game.stacks.resize(moves.size());
      game.stacks.push_back(game.result.stack);
    }
  }
  moves.push_back(longest);
  return moves;
}

}  // namespace hexwright::dorf

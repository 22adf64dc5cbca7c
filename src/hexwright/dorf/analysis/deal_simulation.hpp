// Deals played by several policies, or by a list of moves.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "hexwright/dorf/analysis/quest_trials.hpp"

namespace hexwright::dorf {

struct DealOptions {
  Model model;               ///< `start`, then `stack` and `moves_left`, replace its counters.
  std::optional<Deal> deal;  ///< Without one, deals are drawn from the seed.
  std::optional<Game> start;
  std::optional<int> stack;
  std::optional<int> moves_left;
  std::optional<int> length;
  int deals = 1;
  Strategy strategy;
  std::vector<Policy> against;
  std::vector<ListedMove> moves;  ///< Any stand in for the strategy.
  std::uint64_t seed = 1;
};

struct FinishedGame {
  Game game;
  std::vector<TurnRecord> turns;
  SampledGame sampled;
};

struct DealResults {
  Mode mode{};
  std::optional<std::uint64_t> seed;  ///< Nothing for a given deal.
  int length = 0;
  bool is_replay = false;  ///< Listed moves stood in for the one policy.
  std::vector<PolicyTrials> policies;
  std::vector<int> checkpoints;
};

/// Each deal is played by every policy in turn, so game g is of deal g / policies.
class DealSimulation {
 public:
  /// Throws InputError, at the field `length` or `games`, for games that cannot be played.
  explicit DealSimulation(DealOptions options);

  /// With the counters that every game starts from in `model`.
  [[nodiscard]] const DealOptions& options() const { return options_; }
  [[nodiscard]] int games() const { return options_.deals * static_cast<int>(policies_.size()); }
  [[nodiscard]] int length() const { return length_; }
  [[nodiscard]] bool plays(Policy policy) const;

  [[nodiscard]] FinishedGame play(int game, const search::Observer& observer) const;

  /// Of some of the games, by their numbers.
  [[nodiscard]] DealResults results_of(const std::map<int, SampledGame>& games) const;

 private:
  void settle_start();

  DealOptions options_;
  std::vector<Policy> policies_;
  int length_ = 0;
};

}  // namespace hexwright::dorf

// The search for a map that is fair in play.
//
// Play is too slow to anneal on. So the estimate proposes maps, and a jury of networks plays the
// best. What its games show corrects the estimate, which then refines the winners, again and again.
// At last the held-out network plays the map that was chosen.
//
// The work is a row of tasks, in stages. A task depends only on the stages before its own, so any
// number of threads can share a stage, and get the same map.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "hexwright/terra/design/fair.hpp"

namespace hexwright::terra {

/// A map that a search found, and the evaluations that it took.
struct Found {
  Map map;
  std::uint64_t evaluations = 0;
};

/// A map that a search chose, and what it is worth.
struct FairMap : Found {
  int games = 0;                         ///< Those that the search played to choose it.
  std::optional<bots::Record> playtest;  ///< Nothing if no games were asked for, or had time.
};

class Race {
 public:
  using Numbers = std::vector<std::int64_t>;

  /// What the tasks so far have given.
  struct Results {
    std::map<int, Found> maps;   ///< By task.
    Numbers sums;                ///< Each game adds to a stretch of them.
    std::int64_t next_deal = 0;  ///< Of the last play-test.
  };

  /// Throws InputError if games are asked for and bots cannot play such a map.
  Race(const Plan& plan, const Standard& standard, const FairSearch& options);

  /// The task after the last of each stage.
  [[nodiscard]] std::vector<int> stage_ends() const;

  /// Takes in the results of all the stages before that of `task`. False, if no tasks could have
  /// given them.
  [[nodiscard]] bool prepare_for(int task, const Results& results);

  /// Whether the task looks for a map. The others play one game each.
  [[nodiscard]] bool is_search(int task) const;
  [[nodiscard]] Found search(int task, const search::Observer& observer) const;
  [[nodiscard]] Numbers play(int task) const;

  /// The best map, as far as the tasks have come; nothing as for `prepare_for`.
  [[nodiscard]] std::optional<FairMap> winner(const Results& results);

  /// The first task of the last play-test.
  [[nodiscard]] int check_start() const { return stages_.back().first_task; }

 private:
  enum class Step : std::uint8_t { propose, play, refine, check };

  struct Stage {
    Step step{};
    int maps = 0;   ///< The best so many take part,
    int tasks = 0;  ///< and each gets so many.
    int first_task = 0;
    std::size_t first_sum = 0;

    [[nodiscard]] int end() const { return first_task + maps * tasks; }
  };

  struct Entrant {
    rules::Land land;
    Forecast forecast;
    std::size_t binding_misses = 0;
    double cost = 0;
  };

  [[nodiscard]] const Stage& stage_of(int task) const;
  [[nodiscard]] FairGoal goal_round(const Entrant& entrant) const;
  [[nodiscard]] Entrant entrant_of(const Map& map, FairGoal goal) const;
  [[nodiscard]] bool take_in(const Stage& stage, const Results& results);
  [[nodiscard]] bool take_in_games(const Stage& stage, const Numbers& sums);
  void bring_back_parents();

  Plan plan_;
  Standard standard_;
  FairSearch options_;
  FairGoal goal_;
  std::vector<Stage> stages_;
  std::size_t outcomes_size_ = 0;

  std::optional<int> prepared_;   ///< The first task of the stage that the field is for.
  std::vector<Entrant> field_;    ///< The best first.
  std::vector<Entrant> parents_;  ///< The field before it was last refined, until it is played.
  int games_ = 0;
};

}  // namespace hexwright::terra

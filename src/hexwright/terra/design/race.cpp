#include "hexwright/terra/design/race.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "hexwright/core/lists.hpp"
#include "hexwright/terra/design/jury.hpp"
#include "hexwright/terra/design/review.hpp"

namespace hexwright::terra {
namespace {

constexpr int most_proposals = 6;

/// What a proposal should have for each hex. With all the factions, a few long searches do better
/// than many short ones. A group's are soon levelled, and only play can tell its maps apart.
std::uint64_t least_evaluations(const bots::Lineup& lineup) {
  return lineup.has_random_factions() ? 4000 : 400;
}

/// Each map that is refined gets so many tries, and the best of them goes on.
constexpr int refinements = 2;

struct Heat {
  int maps = 0;
  double playtests = 0;  ///< That each plays.
};

/// Each costs about as much as the others. The maps of all but the first are refined before it.
constexpr std::array<Heat, 4> heats{{{6, 0.2}, {2, 0.55}, {1, 1.0}, {1, 0.7}}};

/// `count` of the sums from `first` on. Those that no game has reached yet are 0.
Race::Numbers sums_from(const Race::Numbers& sums, std::size_t first, std::size_t count) {
  Race::Numbers stretch(count);
  for (std::size_t i = 0; i < count && first + i < sums.size(); ++i) stretch[i] = sums[first + i];
  return stretch;
}

}  // namespace

Race::Race(const Plan& plan, const Standard& standard, const FairSearch& options)
    : plan_(plan),
      standard_(standard),
      options_(options),
      goal_(Estimator(options.lineup), plan.any_map()) {
  const rules::Land land(plan.any_map());
  outcomes_size_ = bots::Outcomes(land).brief_numbers().size();
  std::size_t sums = 0;
  const auto add = [&](Step step, int maps, int tasks) {
    stages_.push_back({step, maps, tasks, stages_.empty() ? 0 : stages_.back().end(), sums});
    if (step == Step::play) sums += maps * outcomes_size_;
  };
  const auto proposals = static_cast<int>(std::clamp<std::uint64_t>(
      options.evaluations / (least_evaluations(options.lineup) * plan.board().hexes()), 1,
      most_proposals));
  add(Step::propose, proposals, 1);
  if (options.games == 0) return;

  bots::check_lineup(land, options.lineup);
  for (const Heat& heat : heats) {
    const int maps = std::min(heat.maps, proposals);
    if (stages_.size() > 1) add(Step::refine, maps, refinements);
    add(Step::play, maps, static_cast<int>(std::ceil(heat.playtests * options.games)));
  }
  add(Step::check, 1, options.games);
}

std::vector<int> Race::stage_ends() const { return transformed(stages_, &Stage::end); }

const Race::Stage& Race::stage_of(int task) const {
  return *std::find_if(stages_.begin(), stages_.end() - 1,
                       [&](const Stage& stage) { return task < stage.end(); });
}

bool Race::is_search(int task) const {
  const Step step = stage_of(task).step;
  return step == Step::propose || step == Step::refine;
}

FairGoal Race::goal_round(const Entrant& entrant) const {
  FairGoal goal = goal_;
  goal.estimator.anchor_at(entrant.land.map(), entrant.forecast);
  return goal;
}

Found Race::search(int task, const search::Observer& observer) const {
  const Stage& stage = stage_of(task);
  search::Random random(search::seed_of_game(options_.seed, task));
  const std::uint64_t for_a_proposal = options_.evaluations / stages_.front().maps;
  const bool is_new = stage.step == Step::propose;
  search::Budget budget(is_new ? for_a_proposal : for_a_proposal / 2, observer);
  if (is_new) return {propose_fair_map(plan_, standard_, goal_, random, budget), budget.spent()};
  const Entrant& entrant = field_[(task - stage.first_task) % stage.maps];
  return {
      refine_fair_map(entrant.land.map(), plan_, standard_, goal_round(entrant), random, budget),
      budget.spent()};
}

Race::Numbers Race::play(int task) const {
  const Stage& stage = stage_of(task);
  const int place = (task - stage.first_task) % stage.maps;
  const int game = (task - stage.first_task) / stage.maps;
  const rules::Land& land = field_[place].land;
  if (stage.step == Step::check) {
    return Numbers(stage.first_sum) +
           bots::values_of(bots::playtest(land, options_.check(), game, 1).numbers());
  }
  // The maps of a heat get the same deals, and each heat new ones.
  bots::Outcomes outcomes(land);
  play_for_jury(land, options_.lineup, options_.seed, stage.first_task + game, outcomes);
  return Numbers(stage.first_sum + place * outcomes_size_) +
         bots::values_of(outcomes.brief_numbers());
}

Race::Entrant Race::entrant_of(const Map& map, FairGoal goal) const {
  const Forecast forecast = goal.estimator.forecast(map);
  return {rules::Land(map), forecast, Review(map, binding_in_play(standard_)).missed.size(),
          goal.cost_of(forecast)};
}

bool Race::take_in_games(const Stage& stage, const Numbers& sums) {
  for (std::size_t place = 0; place < field_.size(); ++place) {
    Entrant& entrant = field_[place];
    bots::Outcomes outcomes(entrant.land);
    const Numbers own = sums_from(sums, stage.first_sum + place * outcomes_size_, outcomes_size_);
    if (!bots::fill_numbers(outcomes.brief_numbers(), own) ||
        !outcomes.is_plausible(options_.lineup.players, stage.tasks)) {
      return false;
    }
    games_ += static_cast<int>(outcomes.margins.games(options_.lineup.players));
    entrant.forecast = corrected(entrant.forecast, entrant.land, options_.lineup, outcomes);
    entrant.cost = goal_.cost_of(entrant.forecast);
  }
  return true;
}

/// A few swaps can do more than the estimate sees, so a refined map must beat the one it came from.
void Race::bring_back_parents() {
  for (const Entrant& parent : std::exchange(parents_, {})) {
    const auto is_it = [&](const Entrant& each) { return each.land.map() == parent.land.map(); };
    if (std::none_of(field_.begin(), field_.end(), is_it)) field_.push_back(parent);
  }
}

bool Race::take_in(const Stage& stage, const Results& results) {
  // A map that misses the shape or the paper's requirements comes after those that do not.
  const auto is_better = [](const Entrant& a, const Entrant& b) {
    return std::pair(a.binding_misses, a.cost) < std::pair(b.binding_misses, b.cost);
  };
  if (std::ssize(field_) > stage.maps) field_.erase(field_.begin() + stage.maps, field_.end());
  if (stage.step == Step::refine) parents_ = field_;
  if (stage.step == Step::play) {
    if (!take_in_games(stage, results.sums)) return false;
    bring_back_parents();
  }
  const std::vector<FairGoal> goals =
      transformed(field_, [&](const Entrant& each) { return goal_round(each); });
  for (auto found = results.maps.lower_bound(stage.first_task);
       found != results.maps.lower_bound(stage.end()); ++found) {
    const Map& map = found->second.map;
    const auto place = static_cast<std::size_t>((found->first - stage.first_task) % stage.maps);
    if (stage.step == Step::propose) {
      field_.push_back(entrant_of(map, goal_));
    } else if (place < field_.size()) {
      field_[place] = std::min(field_[place], entrant_of(map, goals[place]), is_better);
    }
  }
  std::stable_sort(field_.begin(), field_.end(), is_better);
  return !field_.empty();
}

bool Race::prepare_for(int task, const Results& results) {
  const Stage& wanted = stage_of(task);
  if (prepared_ == wanted.first_task) return true;
  prepared_.reset();
  field_.clear();
  parents_.clear();
  games_ = 0;
  for (const Stage* stage = stages_.data(); stage != &wanted; ++stage) {
    if (!take_in(*stage, results) || std::ssize(field_) < stage->maps) return false;
  }
  prepared_ = wanted.first_task;
  return true;
}

std::optional<FairMap> Race::winner(const Results& results) {
  prepared_.reset();
  field_.clear();
  parents_.clear();
  games_ = 0;
  for (const Stage& stage : stages_) {
    if (!take_in(stage, results)) return std::nullopt;
  }
  const rules::Land& land = field_.front().land;
  FairMap fair{{land.map()}, games_};
  for (const auto& [task, found] : results.maps) fair.evaluations += found.evaluations;
  if (options_.games == 0 || results.next_deal == 0) return fair;

  bots::Record& check = fair.playtest.emplace(bots::Record{land, options_.check()});
  check.next_deal = results.next_deal;
  const std::vector<std::int64_t*> places = check.totals.numbers();
  const bool is_sound = bots::fill_numbers(places, sums_from(results.sums, stages_.back().first_sum,
                                                             places.size())) &&
                        check.totals.is_plausible(options_.lineup.players);
  return is_sound ? std::optional(std::move(fair)) : std::nullopt;
}

}  // namespace hexwright::terra

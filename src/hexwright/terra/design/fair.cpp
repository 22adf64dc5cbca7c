#include "hexwright/terra/design/fair.hpp"

#include <algorithm>
#include <utility>

#include "hexwright/terra/bots/findings.hpp"
#include "hexwright/terra/design/aim.hpp"
#include "hexwright/terra/design/review.hpp"
#include "hexwright/terra/design/search.hpp"

namespace hexwright::terra {
namespace {

/// Missing a limit by 1 then costs as much as 10 VP of spread, which no swap gains.
constexpr double binding_weight = 100;

/// A map, and all that is known of how it plays.
class Entrant {
 public:
  explicit Entrant(Map map) : map_(std::move(map)), estimate_(estimate_shifts(map_)) {}
  Entrant(Map map, const FactionVp& estimate) : map_(std::move(map)), estimate_(estimate) {}

  [[nodiscard]] const Map& map() const { return map_; }

  /// Until it has played `games`, or `go_on()` fails before one.
  template <class GoOn>
  void play_up_to(int games, const bots::Conditions& conditions, const GoOn& go_on) {
    if (games == 0) return;
    const rules::Land land(map_);
    if (!tally_) tally_.emplace(land);
    while (tally_->games() < games && go_on()) {
      *tally_ += bots::playtest(land, conditions, tally_->games(), 1);
    }
    measured_ = bots::findings_of(land, conditions, *tally_).shifts;
    // The estimate was fitted to four players on the printed board, and is a poor guess elsewhere.
    const bool as_fitted = is_fitted_size(map_.board) && conditions.lineup.players == 4;
    estimate_error_ = fitted_model().error * (as_fitted ? 1 : 3);
  }

  /// The estimate and the games, each weighed by its precision.
  [[nodiscard]] FactionVp shifts() const {
    FactionVp belief = estimate_;
    const double doubt = estimate_error_ * estimate_error_;
    for (const rules::FactionId id : rules::all_factions) {
      const search::Estimate& seen = measured_.factions[id].vp;
      if (!seen.standard_error) continue;
      const double noise = *seen.standard_error * *seen.standard_error;
      belief[id] += (seen.mean - belief[id]) * doubt / (doubt + noise);
    }
    return belief;
  }

 private:
  Map map_;
  FactionVp estimate_;
  double estimate_error_ = 0;
  std::optional<bots::Tally> tally_;
  bots::Shifts measured_;
};

bots::Conditions conditions_for(const FairSearch& options) {
  return {.lineup = {.players = options.players}, .seed = search::Random(options.seed).next()};
}

/// `limits`, where those that keep a map's shape and the paper's requirements admit `map` and bind.
Limits no_worse_than(const Map& map, const Standard& standard) {
  Limits limits = yielding_to_play(standard.limits);
  const Panel panel = measure_panel(map, standard.reading);
  for (const Measure measure : measures) {
    Limit& limit = limits[measure];
    if (measure == Measure::f1 || section_of(measure) >= Section::colour) continue;
    limit = {std::min(limit.least, panel.values[measure]),
             std::max(limit.most, panel.values[measure]), std::max(limit.weight, binding_weight)};
  }
  return limits;
}

Improved swap_for_play(const Entrant& entrant, const Standard& standard, ImproveOptions swaps,
                       const FairSearch& options, search::Budget& budget) {
  swaps.play = SpreadGoal{options.factions};
  swaps.play->correct(entrant.map(), entrant.shifts());
  return improve(entrant.map(), {no_worse_than(entrant.map(), standard), standard.reading}, swaps,
                 budget);
}

class Race {
 public:
  Race(const Plan& plan, const Standard& standard, const FairSearch& options,
       const search::Observer& observer)
      : plan_(plan), standard_(standard), options_(options), observer_(observer) {
    int before = 0;
    for (const Heat& heat : heats) {
      all_games_ += heat.maps * (games_by(heat) - before);
      before = games_by(heat);
    }
    all_games_ += before;  // The corrected winner's.
  }

  FairMap run() && {
    propose();
    if (options_.games > 0) {
      for (const Heat& heat : heats) run_heat(heat);
      correct_winner();
    }
    result_.map = field_.front().map();
    return result_;
  }

 private:
  struct Heat {
    int maps = 0;
    double playtests = 0;  ///< That each has played by its end.
  };

  /// Waters differ in what they allow, so many short searches do better than a few long ones.
  static constexpr int proposals = 24;
  /// Successive halving: each heat costs about as much as the others.
  static constexpr std::array<Heat, 3> heats{{{8, 0.15}, {4, 0.35}, {2, 0.7}}};
  /// More would lose what the games have shown about the winner.
  static constexpr int correcting_swaps = 4;
  /// For progress only: about so many evaluations take as long as a game.
  static constexpr std::uint64_t evaluations_in_a_game = 1000;

  [[nodiscard]] int games_by(const Heat& heat) const {
    return static_cast<int>(std::ceil(heat.playtests * options_.games));
  }

  bool go_on(std::uint64_t evaluations_in_hand = 0) {
    const std::uint64_t total = options_.evaluations + all_games_ * evaluations_in_a_game;
    const std::uint64_t done =
        result_.evaluations + evaluations_in_hand + result_.games * evaluations_in_a_game;
    stopped_ = stopped_ || (observer_ && !observer_({std::min(done, total), total}));
    return !stopped_;
  }

  search::Budget budget_of(std::uint64_t evaluations) {
    return search::Budget(evaluations,
                          [this](const search::Progress& now) { return go_on(now.done); });
  }

  /// A map that misses the shape or the paper's requirements comes after those that do not.
  void rank() {
    const auto place = [&](const Entrant& entrant) {
      return std::pair(Review(entrant.map(), binding_in_play(standard_)).missed.size(),
                       spread_of(entrant.shifts(), options_.factions));
    };
    std::stable_sort(field_.begin(), field_.end(),
                     [&](const Entrant& a, const Entrant& b) { return place(a) < place(b); });
  }

  void propose() {
    search::Random random(options_.seed);
    const SpreadGoal goal{options_.factions};
    // A proposal needs this many to find its water and meet the paper's requirements.
    const std::uint64_t enough = std::uint64_t{400} * plan_.board().hexes();
    const std::uint64_t count =
        std::clamp<std::uint64_t>(options_.evaluations / enough, 1, proposals);
    do {
      search::Budget budget = budget_of(options_.evaluations / count);
      field_.emplace_back(propose_fair_map(plan_, standard_, goal, random, budget));
      result_.evaluations += budget.spent();
    } while (field_.size() < count && go_on());
    rank();
  }

  void run_heat(const Heat& heat) {
    if (std::ssize(field_) > heat.maps) field_.erase(field_.begin() + heat.maps, field_.end());
    for (Entrant& entrant : field_) {
      entrant.play_up_to(games_by(heat), conditions_for(options_),
                         [&] { return go_on() && ++result_.games > 0; });
    }
    rank();
  }

  void correct_winner() {
    if (stopped_) return;
    ImproveOptions swaps{.swaps = correcting_swaps};
    const Entrant& winner = field_.front();
    for (Hex hex = 0; hex < plan_.board().hexes(); ++hex) {
      if (plan_.pin(hex).terrain || !is_land(winner.map().terrain[hex])) {
        swaps.locked.push_back(hex);
      }
    }
    search::Budget budget = budget_of(options_.evaluations / proposals);
    const Improved corrected = swap_for_play(winner, standard_, swaps, options_, budget);
    result_.evaluations += budget.spent();
    if (corrected.swaps.empty()) return;
    field_.insert(field_.begin(), {corrected.map, corrected.swaps.back().play->after});
    run_heat(heats.back());
  }

  const Plan& plan_;
  const Standard& standard_;
  const FairSearch& options_;
  const search::Observer& observer_;
  std::uint64_t all_games_ = 0;
  std::vector<Entrant> field_;  ///< The best first.
  FairMap result_;
  bool stopped_ = false;
};

}  // namespace

Limits yielding_to_play(Limits limits) {
  // A whole panel of misses then costs about 0.1 VP of spread: limits hold where they come free.
  constexpr double lightness = 0.02;
  for (const Measure measure : measures) {
    if (section_of(measure) >= Section::colour) limits[measure].weight *= lightness;
  }
  limits[Measure::f4].weight = binding_weight;
  return limits;
}

Standard binding_in_play(Standard standard) {
  for (const Measure measure : measures) {
    if (section_of(measure) >= Section::colour) standard.limits[measure] = {};
  }
  return standard;
}

Map propose_fair_map(const Plan& plan, const Standard& standard, const SpreadGoal& goal,
                     search::Random& random, search::Budget& budget) {
  // A shape that is out of reach must not use up what the colours need.
  search::Budget for_ground(default_design_evaluations(plan.board()) / 10,
                            [&](const search::Progress&) { return budget.spend(); });
  const Map start = search_design(plan, binding_in_play(standard), random.next(), for_ground);

  // In VP of spread, found by trial.
  constexpr double hot = 0.04;
  constexpr double cold = 0.006;
  const search::AnnealSettings schedule{
      .hot = hot * Aim::vp, .cold = cold * Aim::vp, .steps = budget.remaining()};
  return recolour(start, plan, Aim(yielding_to_play(standard.limits), goal), standard.reading,
                  schedule, random, budget);
}

FairMap search_fair(const Plan& plan, const Standard& standard, const FairSearch& options,
                    const search::Observer& observer) {
  return Race(plan, standard, options, observer).run();
}

Improved improve_for_play(const Map& map, const Standard& standard, ImproveOptions swaps,
                          const FairSearch& options, const search::Observer& observer) {
  Entrant entrant(map);
  std::uint64_t played = 0;
  entrant.play_up_to(options.games, conditions_for(options), [&] {
    return !observer || observer({played++, static_cast<std::uint64_t>(options.games)});
  });
  search::Budget budget(options.evaluations, observer);
  return swap_for_play(entrant, standard, std::move(swaps), options, budget);
}

}  // namespace hexwright::terra

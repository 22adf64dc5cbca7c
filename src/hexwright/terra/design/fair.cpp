#include "hexwright/terra/design/fair.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "hexwright/terra/design/aim.hpp"
#include "hexwright/terra/design/fairness.hpp"
#include "hexwright/terra/design/review.hpp"
#include "hexwright/terra/design/search.hpp"

namespace hexwright::terra {
namespace {

/// Missing a limit by 1 then costs as much as 10 VP of spread, which no swap gains.
constexpr double binding_weight = 100;

/// A map, and all that is known of how it plays.
class Entrant {
 public:
  Entrant(const Map& map, const bots::Lineup& lineup)
      : Entrant(map, estimate_shifts(map, lineup)) {}
  Entrant(Map map, const EstimatedShifts& estimate)
      : map_(std::move(map)), estimate_(estimate), shifts_(estimate) {}

  [[nodiscard]] const Map& map() const { return map_; }
  /// The estimate and the games, each weighed by its precision.
  [[nodiscard]] const EstimatedShifts& shifts() const { return shifts_; }

  /// Until it has played `games`, or `go_on()` fails before one.
  template <class GoOn>
  void play_up_to(int games, const bots::Conditions& conditions, const GoOn& go_on) {
    if (games == 0) return;
    const rules::Land land(map_);
    bots::check_lineup(land, conditions.lineup);
    while (played_ < games && go_on()) {
      bots::play_for_margins(land, conditions, played_++, margins_);
    }
    if (played_ > 0) weigh(bots::handicaps_on(map_, conditions, margins_));
  }

 private:
  void weigh(const bots::Handicaps& seen) {
    Factions played;
    for (const rules::FactionId id : rules::all_factions) {
      if (seen.factions[id]) played.add(id);
    }
    const FactionVp expected = bots::centred(estimate_.vp, played);
    const double doubt = estimate_.error * estimate_.error;
    double doubt_left = 0;
    played.for_each([&](rules::FactionId id) {
      const search::Estimate shift = seen.factions[id].value_or(bots::Handicap{}).shift;
      const double noise = shift.standard_error.value_or(0) * shift.standard_error.value_or(0);
      const double trust = noise > 0 ? doubt / (doubt + noise) : 0;
      shifts_.vp[id] = estimate_.vp[id] + trust * (shift.mean - expected[id]);
      doubt_left += (1 - trust) * doubt;
    });
    shifts_.error = std::sqrt(doubt_left / played.count());
  }

  Map map_;
  EstimatedShifts estimate_;
  EstimatedShifts shifts_;
  int played_ = 0;
  bots::Margins margins_;
};

/// Shows `observer` one stretch of the whole work, in percent.
search::Observer stretch_of(const search::Observer& observer, std::uint64_t from,
                            std::uint64_t to) {
  if (!observer) return {};
  return [=](const search::Progress& now) {
    constexpr std::uint64_t steps = 1000;
    const double share = static_cast<double>(now.done) / static_cast<double>(now.total);
    return observer({from * steps + static_cast<std::uint64_t>(
                                        share * static_cast<double>((to - from) * steps)),
                     100 * steps});
  };
}

std::optional<bots::Record> fresh_playtest(const Map& map, const FairSearch& options,
                                           const search::Observer& observer) {
  bots::Record record{rules::Land(map), {.lineup = options.lineup, .seed = options.seed}};
  record.play_on(options.games, observer);
  return record.totals.games() > 0 ? std::optional(std::move(record)) : std::nullopt;
}

/// The standard's limits, with those that yield made light enough that play wins, and the paper's
/// and the user's made so heavy that it does not.
Limits yielding_to_play(const Standard& standard) {
  // A whole panel of misses then costs about 0.1 VP of spread: limits hold where they come free.
  constexpr double lightness = 0.02;
  Limits limits = standard.limits;
  for (const Measure measure : measures) {
    if (yields_to_play(standard, measure)) {
      limits[measure].weight *= lightness;
    } else if (measure == Measure::f4 || section_of(measure) >= Section::colour) {
      limits[measure].weight = binding_weight;
    }
  }
  return limits;
}

bots::Conditions conditions_for(const FairSearch& options) {
  return {.lineup = options.lineup, .seed = search::Random(options.seed).next()};
}

/// The standard's limits, where those that do not yield admit `map` and bind.
Limits no_worse_than(const Map& map, const Standard& standard) {
  Limits limits = yielding_to_play(standard);
  const Panel panel = measure_panel(map, standard.reading);
  for (const Measure measure : measures) {
    Limit& limit = limits[measure];
    if (measure == Measure::f1 || yields_to_play(standard, measure)) continue;
    limit = {std::min(limit.least, panel.values[measure]),
             std::max(limit.most, panel.values[measure]), std::max(limit.weight, binding_weight)};
  }
  return limits;
}

Improved swap_for_play(const Entrant& entrant, const Standard& standard, ImproveOptions swaps,
                       const FairSearch& options, search::Budget& budget) {
  swaps.play = SpreadGoal(options.lineup);
  swaps.play->correct(entrant.map(), entrant.shifts());
  return improve(entrant.map(), {no_worse_than(entrant.map(), standard), standard.reading}, swaps,
                 budget);
}

/// Gives each swap the spreads that the estimate expects of the maps before and after it. That
/// grows less sure as a map leaves one that has been played, so the swaps end where they cease to
/// help.
Improved as_the_estimate_expects(Map map, std::vector<Swap> swaps, const bots::Lineup& lineup) {
  double spread = estimated_fairness(map, lineup).handicaps.spread.mean;
  std::size_t helpful = 0;
  for (Swap& swap : swaps) {
    Map swapped = map;
    std::swap(swapped.terrain[swap.a], swapped.terrain[swap.b]);
    const double after = estimated_fairness(swapped, lineup).handicaps.spread.mean;
    // Parting two hexes of one colour comes before fairness.
    const bool parts_a_clash =
        score_requirements(swapped, Reading::prose).f1 < score_requirements(map, Reading::prose).f1;
    if (!swap.play || (after >= spread && !parts_a_clash)) break;
    swap.play->spread_before = std::exchange(spread, after);
    swap.play->spread_after = after;
    map = std::move(swapped);
    ++helpful;
  }
  swaps.resize(helpful);
  return {map, swaps};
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
                       bots::spread_of(entrant.shifts().vp, options_.lineup.counted()));
    };
    std::stable_sort(field_.begin(), field_.end(),
                     [&](const Entrant& a, const Entrant& b) { return place(a) < place(b); });
  }

  void propose() {
    search::Random random(options_.seed);
    const SpreadGoal goal(options_.lineup);
    // A proposal needs this many to find its water and meet the paper's requirements.
    const std::uint64_t enough = std::uint64_t{400} * plan_.board().hexes();
    const std::uint64_t count =
        std::clamp<std::uint64_t>(options_.evaluations / enough, 1, proposals);
    do {
      search::Budget budget = budget_of(options_.evaluations / count);
      field_.emplace_back(propose_fair_map(plan_, standard_, goal, random, budget),
                          options_.lineup);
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

  /// What the winner's games suggest of a map that is a few swaps from it.
  [[nodiscard]] EstimatedShifts shifts_after(const Entrant& winner, const Map& swapped) const {
    SpreadGoal goal(options_.lineup);
    goal.correct(winner.map(), winner.shifts());
    return {goal.model.shifts(traits_of(swapped)), estimate_shifts(swapped, options_.lineup).error};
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
    field_.insert(field_.begin(), {corrected.map, shifts_after(winner, corrected.map)});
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

FairSearch quick_search(const Board& board, const bots::Lineup& lineup) {
  // An evaluation takes longer on a larger board. These are 186,000 on the printed one.
  const std::uint64_t evaluations =
      std::uint64_t{21'000'000} / std::max(board.hexes(), printed_board.hexes());
  if (lineup.is_random() && lineup.fire_and_ice == bots::FireAndIce{}) {
    return {.lineup = lineup, .games = 0, .evaluations = evaluations};
  }
  // Enough for a full field of maps, and for starting VP that are right to within 1 or so.
  return {.lineup = lineup, .games = 300, .evaluations = 2 * evaluations};
}

bool yields_to_play(const Standard& standard, Measure measure) {
  return section_of(measure) >= Section::colour && !standard.set_by_user[measure];
}

Standard binding_in_play(Standard standard) {
  for (const Measure measure : measures) {
    if (yields_to_play(standard, measure)) standard.limits[measure] = {};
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
  return recolour(start, plan, Aim(yielding_to_play(standard), goal), standard.reading, schedule,
                  random, budget);
}

FairMap search_fair(const Plan& plan, const Standard& standard, const FairSearch& options,
                    const search::Observer& observer) {
  const std::uint64_t search_percent = options.games > 0 ? 80 : 100;
  FairMap fair = Race(plan, standard, options, stretch_of(observer, 0, search_percent)).run();
  fair.playtest = fresh_playtest(fair.map, options, stretch_of(observer, search_percent, 100));
  return fair;
}

FairerMap improve_for_play(const Map& map, const Standard& standard, ImproveOptions swaps,
                           const FairSearch& options, const search::Observer& observer) {
  const std::uint64_t games_percent = options.games > 0 ? 45 : 0;
  const search::Observer first_games = stretch_of(observer, 0, games_percent);
  Entrant entrant(map, options.lineup);
  std::uint64_t played = 0;
  entrant.play_up_to(options.games, conditions_for(options), [&] {
    return !first_games || first_games({played++, static_cast<std::uint64_t>(options.games)});
  });
  search::Budget budget(options.evaluations,
                        stretch_of(observer, games_percent, 100 - games_percent));
  const Improved improved = swap_for_play(entrant, standard, std::move(swaps), options, budget);
  if (options.games == 0) return {as_the_estimate_expects(map, improved.swaps, options.lineup)};
  return {improved,
          fresh_playtest(improved.map, options, stretch_of(observer, 100 - games_percent, 100))};
}

}  // namespace hexwright::terra

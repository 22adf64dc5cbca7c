#include "hexwright/ti4/generate/generate.hpp"

#include <algorithm>
#include <cmath>

#include "hexwright/core/check.hpp"
#include "hexwright/search/anneal.hpp"
#include "hexwright/ti4/value/seats.hpp"
#include "hexwright/ti4/value/verdicts.hpp"

namespace hexwright::ti4 {
namespace {

// What each mode promises of `conflict`, in thousandths: 0.6 or 1.4, give or take 0.15.
constexpr Interval balanced_conflict{450, 750};
constexpr Interval conflictive_conflict{1250, 1550};
constexpr int chosen_conflict_play = 50;

// The rest are judgements, checked against the six-player rows of bench/ti4.cpp. Costs are for a
// point.

/// Resources, influence and total come first; then tech; then planets; then the second opinions.
constexpr Figures<int> gap_costs{{140, 140, 140, 20, 60, 16, 16, 0}};
constexpr Figures<int> spread_costs{{60, 60, 60, 5, 14, 4, 4, 0}};
constexpr int reach_gap_cost = 16;
constexpr PeerGoals peer_costs{.cartographer_gap = 55,
                               .cartographer_spread = 20,
                               .lab_gap = 90,
                               .lab_spread = 38,
                               .keeganw = 10,
                               .milty_miss = 120};

/// Even seats can all be short of the same thing. Well inside 40 to 60%, since a miss is only a
/// cost.
constexpr Interval resource_share{44, 56};
constexpr int trait_play = 3;
constexpr int trait_miss_cost = 60;

/// Above what any swap gains in gaps, so that these ranges hold where they can.
constexpr int conflict_miss_cost = 1400;
constexpr int richness_miss_cost = 300;
constexpr int resource_miss_cost = 250;

/// A quarter of a house rule: it gives way to those, and to nothing else.
constexpr int anomaly_by_home_cost = 5000;

/// The middle of the range of richness, as a share of an average deal's, and the play about it. It
/// leans to the rich side, since the search settles at the bottom of the range.
constexpr double poorest_middle = 0.995;
constexpr double richest_middle = 1.025;
constexpr double richness_play = 0.02;

/// From where a point of one main gap is lightly given up, to where half a point seldom is.
constexpr double first_temperature = 120;
constexpr double last_temperature = 15;
constexpr std::uint64_t evaluations_for_each_slot = 2300;

/// Most maps are even under every measure after two or three coolings. The rest get more, which
/// costs less than making every cooling longer.
constexpr std::uint64_t most_coolings = 8;
constexpr int slight_shortfall = 400;
constexpr int grave_shortfall = 1000;
constexpr double promised_gap = 0.5;

HouseRules rules_in_force(const Recipe& recipe) {
  const std::vector<int> slots = recipe.frame.slots();
  const bool has_tiers = recipe.piles && std::any_of(slots.begin(), slots.end(), [&](int slot) {
                           return is_tier((*recipe.piles)[slot].in(recipe.mode));
                         });
  HouseRules rules = recipe.house_rules;
  if (has_tiers) {
    rules.remove(HouseRule::distant_legendaries);
    rules.remove(HouseRule::shared_legendaries);
  }
  return rules;
}

/// In thousandths.
Interval conflict_range(const Recipe& recipe) {
  if (!recipe.conflict) {
    return recipe.mode == Mode::balanced ? balanced_conflict : conflictive_conflict;
  }
  const int wanted = static_cast<int>(std::lround(*recipe.conflict * 1000));
  return {std::max(wanted - chosen_conflict_play, 0), wanted + chosen_conflict_play};
}

/// Poor tiles are easier to share out evenly, so a search that may take spares drifts to poor maps.
/// This holds the map near its first deal, and that near the average one.
Interval richness_range(const Deal& deal, const Geometry& geometry) {
  std::vector<Tile> movable = deal.spares;
  for (const int slot : deal.free_slots) movable.push_back(deal.galaxy[slot].tile);

  int dealt = 0;
  for (const int slot : geometry.slots) dealt += deal.galaxy[slot].tile->halves[Figure::total];
  double average = dealt;
  for (const int slot : deal.free_slots) {
    const Tile laid = deal.galaxy[slot].tile;
    double sum = 0;
    int count = 0;
    for (const Tile tile : movable) {
      if (tile->back != laid->back || !deal.accepts[slot].has(deal.piles[tile])) continue;
      sum += tile->halves[Figure::total];
      ++count;
    }
    average += sum / count - laid->halves[Figure::total];
  }
  const double middle =
      std::clamp<double>(dealt, average * poorest_middle, average * richest_middle);
  const double play = std::max(average * richness_play, 2.0);
  return {static_cast<int>(std::ceil(middle - play)), static_cast<int>(middle + play)};
}

Goals with_fairness(Goals goals, const Recipe& recipe, const Deal& deal, const Geometry& geometry) {
  goals.gap = gap_costs;
  goals.spread = spread_costs;
  goals.reach_gap = reach_gap_cost;
  if (geometry.disputed.any()) {
    // Just inside, so that no rounding can put the figure out of its range.
    const Interval range = conflict_range(recipe);
    goals.conflict = {range.least == 0 ? 0 : range.least + 1, range.most - 1};
  }
  goals.conflict_miss = conflict_miss_cost;
  goals.richness = richness_range(deal, geometry);
  goals.richness_miss = richness_miss_cost;
  goals.resource_share = resource_share;
  goals.resource_miss = resource_miss_cost;
  goals.trait_play = trait_play;
  goals.trait_miss = trait_miss_cost;
  if (recipe.heeds_peers) goals.peers = peer_costs;
  return goals;
}

/// Wanders among the deals until one breaks no rule. No observer may stop it: it is brief, and a
/// legal map is the least that a stopped search should give.
Balancer::State make_legal(const Deal& deal, const Geometry& geometry, const Goals& rules,
                           search::Random& random) {
  Balancer problem(deal, geometry, rules);
  const double fault = static_cast<double>(rules.house_fault) * problem.scale();
  constexpr std::uint64_t steps = 10'000;
  constexpr int coolings = 4;
  search::Budget budget(steps * coolings);
  return search::anneal(
             problem, {.hot = fault / 3, .cold = fault / 10, .steps = steps, .coolings = coolings},
             random, budget)
      .state;
}

/// The swap that does most against the clashes, whatever the piles say. Leaves the disputed slots
/// alone where another swap does as well.
std::optional<Balancer::Move> best_forced_swap(Balancer& problem, const Deal& deal,
                                               const Geometry& geometry, search::Cost clash) {
  std::optional<Balancer::Move> best;
  search::Cost lowest = -clash / 2;
  for (const int slot : deal.free_slots) {
    for (const int other : deal.free_slots) {
      if (other <= slot) continue;
      const bool disputed = geometry.disputed.has(slot) || geometry.disputed.has(other);
      const search::Cost change = problem.change({slot, other}, any_change) + (disputed ? 1 : 0);
      if (change >= lowest) continue;
      lowest = change;
      best = {slot, other};
    }
  }
  return best;
}

/// A template's red slots may lie too close together for the anomalies of a small box. The official
/// rule comes first, so slots then trade their roles.
Balancer::State bend_template(Deal& deal, const Geometry& geometry, const Goals& rules,
                              const Balancer::State& state, Generated& result) {
  Balancer problem(deal, geometry, rules);
  problem.load(state);
  const search::Cost clash = search::Cost{rules.clash} * problem.scale();
  while (problem.cost() >= clash) {
    const auto move = best_forced_swap(problem, deal, geometry, clash);
    if (!move) break;
    problem.change(*move, any_change);
    problem.apply(*move);
    std::swap(deal.accepts[move->slot], deal.accepts[move->other]);
    result.traded_roles.emplace_back(move->slot, move->other);
  }
  return problem.state();
}

/// The other tools prize a legendary planet far above its numbers, so the easiest way to please
/// them is to put it back in the box. Players would miss it.
Deal keeping_legendaries(Deal deal, const Tiling& tiling) {
  for (const int slot : deal.free_slots) {
    if (tiling[slot]->has(Feature::legendary)) deal.required.push_back(tiling[slot]);
  }
  return deal;
}

/// What a map that cooled badly costs besides, in points; 0 for one that is as good as they come.
int shortfall_of(const Galaxy& galaxy, const Geometry& geometry, const Recipe& recipe) {
  const Worth gaps = gaps_between(measure_seats(galaxy, geometry));
  int shortfall = uneven_figures(gaps) == std::vector{Figure::tech} ? slight_shortfall : 0;
  for (const Verdict& verdict : judge(gaps, measure_peers(galaxy, geometry))) {
    if (verdict.measure == Measure::hexwright) {
      shortfall += verdict.figure > promised_gap ? grave_shortfall : 0;
    } else if (recipe.heeds_peers && !verdict.is_even()) {
      shortfall += verdict.measure == Measure::cartographer ? grave_shortfall : slight_shortfall;
    }
  }
  return shortfall;
}

struct Balanced {
  Galaxy galaxy;
  int shortfall = 0;
  search::Cost cost = any_change;  ///< With the shortfall.
};

Balanced make_fair(Balancer& problem, const Deal& deal, const Geometry& geometry,
                   const Recipe& recipe, search::Random& random, const search::Observer& observer) {
  const std::uint64_t usual = evaluations_for_each_slot * deal.free_slots.size();
  const std::uint64_t evaluations = recipe.evaluations.value_or(usual * most_coolings);
  // A large budget is spent on several coolings, so that a time limit finds a cold map to keep.
  const std::uint64_t coolings =
      recipe.evaluations ? (evaluations + 4 * usual - 1) / (4 * usual) : most_coolings;
  const search::AnnealSettings cooling{.hot = first_temperature * problem.scale(),
                                       .cold = last_temperature * problem.scale(),
                                       .steps = evaluations / coolings};
  search::Budget budget(evaluations, observer);
  Balanced best{with_tiles(deal.galaxy, problem.state())};
  for (std::uint64_t round = 0; round < coolings && !budget.exhausted(); ++round) {
    // Else the map that the last cooling ended on would count as this one's best.
    if (round > 0) {
      search::anneal(problem, {cooling.hot, cooling.hot, cooling.steps / 50}, random, budget);
    }
    const auto found = search::anneal(problem, cooling, random, budget);
    const Galaxy galaxy = with_tiles(deal.galaxy, found.state);
    const int shortfall = shortfall_of(galaxy, geometry, recipe);
    const search::Cost cost = found.cost + search::Cost{shortfall} * problem.scale();
    if (cost < best.cost) best = {galaxy, shortfall, cost};
    if (shortfall == 0 && !recipe.evaluations) break;
  }
  HEXWRIGHT_CHECK(best.galaxy.is_consistent() && problem.is_consistent());
  return best;
}

void note_missed_conflict(const Recipe& recipe, const Geometry& geometry, Generated& result) {
  const Interval range = conflict_range(recipe);
  const double conflict = measure_conflict(result.galaxy, geometry);
  if (conflict < range.least / 1000.0 || conflict > range.most / 1000.0) {
    result.missed_conflict = range;
  }
}

}  // namespace

Generated generate(const Recipe& recipe, std::uint64_t seed, const search::Observer& observer) {
  const Setup setup = set_up(recipe);
  search::Random random(seed);
  Deal deal = deal_tiles(recipe, setup, random);
  Generated result{deal.galaxy, rules_in_force(recipe), setup.overriding_pins, deal.borrowings};
  result.wishes = wishes_at(deal.galaxy, recipe.catalogue, recipe.wishing);
  if (deal.free_slots.empty()) return result;

  const Geometry geometry(deal.galaxy);
  const Goals rules{.house_rules = result.house_rules,
                    .wishes = result.wishes,
                    .anomaly_by_home = anomaly_by_home_cost};
  const Goals fairness = with_fairness(rules, recipe, deal, geometry);
  Balancer::State legal = make_legal(deal, geometry, rules, random);
  if (recipe.piles) legal = bend_template(deal, geometry, rules, legal, result);
  result.galaxy = with_tiles(deal.galaxy, legal);
  if (recipe.method == Method::tiers || recipe.mode == Mode::random) return result;

  const auto balance = [&](const Deal& dealt) {
    Balancer problem(dealt, geometry, fairness);
    problem.load(legal);
    return make_fair(problem, dealt, geometry, recipe, random, observer);
  };
  const Deal keeping = recipe.heeds_peers ? keeping_legendaries(deal, legal) : deal;
  Balanced best = balance(keeping);
  if (best.shortfall > 0 && keeping.required != deal.required && !recipe.evaluations) {
    Balanced without = balance(deal);
    if (without.shortfall < best.shortfall && without.cost < best.cost) best = without;
  }
  result.galaxy = best.galaxy;
  note_missed_conflict(recipe, geometry, result);
  return result;
}

}  // namespace hexwright::ti4

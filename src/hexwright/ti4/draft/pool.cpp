#include "hexwright/ti4/draft/pool.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/search/anneal.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/draft/house_risks.hpp"
#include "hexwright/ti4/draft/pool_problem.hpp"
#include "hexwright/ti4/generate/setup.hpp"

namespace hexwright::ti4 {
namespace {

Counts needed_for(const DraftBoard& table, int slices) {
  const Counts common = table.common_counts();
  return {.blue = slices * table.shape().counts.blue + common.blue,
          .red = slices * table.shape().counts.red + common.red};
}

Holdings holdings_of(const std::vector<Tile>& tiles) {
  Holdings held;
  for (const Tile tile : tiles) held.add(*tile);
  return held;
}

void check_limits(const PoolOptions& options) {
  const SliceLimits& limits = options.limits;
  const ValueLimits& values = limits.values;
  if (std::max(values.min_total, values.min_resources + values.min_influence) > values.max_total) {
    throw text::InputError("no slice can meet the lower limits and stay under the highest total",
                           {.field = "max_total"}, "raise it, or lower the others");
  }
  const auto check_order = [](int least, int most, const std::string& field) {
    if (least <= most) return;
    throw text::InputError(fmt::format("this is below the lower limit, {}", least),
                           {.field = field}, "raise it, or lower that one");
  };
  check_order(limits.min_planets, limits.max_planets, "max_planets");
  check_order(limits.min_tech, limits.max_tech, "max_tech");
  check_order(limits.min_legendaries, limits.max_legendaries, "max_legendaries");

  Holdings all = holdings_of(options.box);
  for (const Tile tile : tiles_of({options.given})) all.add(*tile);
  visit_pool_misses(all, limits, [](const Miss& miss) {
    if (miss.value > miss.limit) return;  // The rest can stay in the box.
    const bool legendary = miss.what == Limited::legendaries;
    throw text::InputError(fmt::format("the tiles in use have only {} {}", miss.value,
                                       legendary ? "legendary planets" : "of one kind of wormhole"),
                           {.field = legendary ? "min_legendaries" : "min_wormholes"},
                           "add a set, or ask for less");
  });
}

void check_tiles(const PoolOptions& options) {
  const int slices = options.given.empty() ? options.slices : 0;
  Counts needed = needed_for(options.table, slices);
  const std::string pool = fmt::format("a pool of {} slices", slices);
  const std::string board = "the rest of board " + options.table.board->id;
  check_enough_tiles(options.box, needed,
                     options.table.common.empty() ? pool
                     : slices == 0                ? board
                                                  : pool + ", with " + board + ",");
  for (const Back back : {Back::blue, Back::red}) {
    const int asked = count_backs(options.required, back);
    if (asked <= needed.of(back)) continue;
    throw text::InputError(
        "this requires " + text::count_of(asked, name_of(back, back_names) + " tile"),
        {.field = "require"}, fmt::format("there is room for {}", needed.of(back)));
  }
  const int minors = count_backs(options.box, Back::green);
  if (options.table.kind == DraftKind::minor && minors < options.table.board->players) {
    throw text::InputError(
        fmt::format(
            "the factions that are neither offered nor banned leave {} for {} minor factions",
            text::count_of(minors, "home"), options.table.board->players),
        {.field = "faction_count"}, "offer or ban fewer factions, or add a set");
  }
}

}  // namespace

std::vector<Tile> tiles_of(const Pool& pool) {
  std::vector<Tile> tiles = pool.common;
  for (const Slice& slice : pool.slices) tiles.insert(tiles.end(), slice.begin(), slice.end());
  return tiles;
}

int usual_slice_count(int players, const DraftBoard& table, const std::vector<Tile>& box) {
  const Counts needed = needed_for(table, players + 1);
  const bool has_more =
      count_backs(box, Back::blue) >= needed.blue && count_backs(box, Back::red) >= needed.red;
  return has_more ? players + 1 : players;
}

Pool make_pool(const PoolOptions& options, std::uint64_t seed, const search::Observer& observer) {
  check_limits(options);
  check_tiles(options);
  if (!options.given.empty() && options.table.common.empty()) return {options.given};

  // Set by trial against the pool rows of bench/ti4.cpp. Most pools are sound after one cooling.
  constexpr search::AnnealSettings cooling{.hot = 120, .cold = 4, .steps = 100'000};
  constexpr int most_coolings = 6;
  search::Random random(seed);
  search::Budget budget(cooling.steps * most_coolings, observer);
  PoolProblem problem(options, random);
  search::Best<PoolProblem::State> best{problem.state(), problem.cost()};
  for (int round = 0; round < most_coolings && !budget.exhausted(); ++round) {
    const auto found = search::anneal(problem, cooling, random, budget);
    if (found.cost < best.cost) best = found;
    const Pool pool = problem.pool_in(best.state);
    if (find_misses(pool, options.limits).empty() &&
        find_risks(pool.slices, pool.common, options.table).empty() &&
        find_house_risks(pool, options.table).empty() && problem.has_its_legendary(best.state)) {
      break;
    }
  }
  return problem.pool_in(best.state);
}

std::vector<PoolMiss> find_misses(const Pool& pool, const SliceLimits& limits) {
  std::vector<PoolMiss> misses;
  for (int i = 0; i < static_cast<int>(pool.slices.size()); ++i) {
    visit_slice_misses(holdings_of(pool.slices[i]), limits,
                       [&](const Miss& miss) { misses.push_back({i, miss}); });
  }
  visit_pool_misses(holdings_of(tiles_of(pool)), limits,
                    [&](const Miss& miss) { misses.push_back({std::nullopt, miss}); });
  return misses;
}

std::vector<Tile> find_repeats(const Pool& pool) {
  const std::vector<Tile> tiles = tiles_of(pool);
  std::vector<Tile> repeats;
  for (auto tile = tiles.begin(); tile != tiles.end(); ++tile) {
    if (std::count(tiles.begin(), tile, *tile) == 1) repeats.push_back(*tile);
  }
  return repeats;
}

}  // namespace hexwright::ti4

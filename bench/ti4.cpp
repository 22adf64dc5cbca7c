#include <fmt/format.h>

#include <map>
#include <set>

#include "hexwright/core/lists.hpp"
#include "hexwright/ti4/draft/contacts.hpp"
#include "hexwright/ti4/draft/slices.hpp"
#include "hexwright/ti4/draft/start.hpp"
#include "hexwright/ti4/formats/map_string.hpp"
#include "hexwright/ti4/formats/template_file.hpp"
#include "hexwright/ti4/generate/edit.hpp"
#include "hexwright/ti4/generate/generate.hpp"
#include "hexwright/ti4/generate/improve.hpp"
#include "hexwright/ti4/show/assessment.hpp"
#include "hexwright/ti4/show/draft_wording.hpp"
#include "hexwright/ti4/value/ranking.hpp"
#include "report.hpp"
#include "support/files.hpp"
#include "ti4/reference.hpp"

namespace hexwright::bench {
namespace ti4_bench {
namespace {

using ti4::Figure;
using ti4::Mode;
using Maps = std::vector<ti4::Assessment>;

struct Batch {
  Maps maps;
  double median_ms = 0;
};

Batch generate_batch(const ti4::Recipe& recipe, int seeds) {
  std::vector<ti4::Generated> made;
  Batch batch{.median_ms = median_ms(seeds, [&](int seed) {
                made.push_back(ti4::generate(recipe, seed + 1));
                return made.size();
              })};
  for (const auto& each : made) batch.maps.emplace_back(each.galaxy, each.house_rules);
  return batch;
}

ti4::Recipe recipe_in(const ti4::Board& board, Mode mode,
                      ti4::Method method = ti4::Method::search) {
  ti4::Recipe recipe =
      method == ti4::Method::tiers ? recipe_for(*templates_for(board).front()) : recipe_for(board);
  recipe.mode = mode;
  recipe.method = method;
  return recipe;
}

template <class Measure>
double median_of(const Maps& maps, const Measure& measure) {
  std::vector<double> values;
  for (const auto& map : maps) values.push_back(measure(map));
  return median(values);
}

double median_gap(const Maps& maps, Figure figure) {
  return median_of(maps, [&](const auto& map) { return map.gaps[figure]; });
}

/// Maps with a clash, a missed house rule, a repeated system or the wrong counts.
double count_faulty(const Maps& maps) {
  return static_cast<double>(
      std::count_if(maps.begin(), maps.end(), [](const ti4::Assessment& map) {
        std::set<ti4::Tile> tiles;
        for (const int slot : map.geometry.slots) tiles.insert(map.galaxy[slot].tile);
        return !map.clashes.empty() || !map.house_faults.empty() ||
               static_cast<int>(tiles.size()) != map.geometry.slots.size() ||
               map.galaxy.counts() != map.board->board->counts;
      }));
}

double count_out_of_range(const Maps& maps, Mode mode) {
  const double least = mode == Mode::balanced ? 0.45 : 1.25;
  return static_cast<double>(std::count_if(maps.begin(), maps.end(), [&](const auto& map) {
    return map.conflict < least || map.conflict > least + 0.3;
  }));
}

void report_variety(const std::string& job, const Maps& maps) {
  std::map<ti4::Tile, int> uses;
  std::set<std::string> strings;
  double worth = 0;
  for (const auto& map : maps) {
    for (const int slot : map.geometry.slots) ++uses[map.galaxy[slot].tile];
    for (const auto& seat : map.seats) worth += seat[Figure::total] / 6;
    strings.insert(write_map(map.galaxy, ti4::Dialect::tts));
  }
  int rarest = static_cast<int>(maps.size());
  for (const ti4::Tile tile : ti4::Catalogue().dealt({ti4::Set::base, ti4::Set::pok})) {
    rarest = std::min(rarest, uses[tile]);
  }
  const auto count = static_cast<double>(maps.size());
  report({.job = job + "mean worth of a seat",
          .unit = "points",
          .ours = worth / count,
          .target = "10.6 to 11.6"});
  report({.job = job + "maps that hold the rarest tile",
          .unit = "%",
          .ours = 100 * rarest / count,
          .target = "above 0"});
  report({.job = job + "different maps",
          .unit = "%",
          .ours = 100 * static_cast<double>(strings.size()) / count,
          .target = "100"});
}

void report_peers(const std::string& job, const Maps& maps) {
  const auto row = [&](const std::string& name, const std::string& unit, const auto& measure) {
    double worst = 0;
    for (const auto& map : maps) worst = std::max(worst, measure(map));
    report({job + "median " + name, unit, median_of(maps, measure), "worst", worst});
  };
  row("widest main gap", "points", [](const auto& map) { return map.verdicts.front().figure; });
  row("gap in tech skips", "specialties", [](const auto& map) { return map.gaps[Figure::tech]; });
  row("ti4-cartographer imbalance", "%",
      [](const auto& map) { return 100 * map.peers.cartographer_imbalance; });
  row("ti4-lab gap", "points", [](const auto& map) { return map.peers.lab_gap; });
  row("keeganw imbalance", "points", [](const auto& map) { return map.peers.keeganw_imbalance; });
  row("spread of the three planet traits", "planets", [](const auto& map) {
    ti4::Holdings all;
    for (const int slot : map.geometry.slots) all.add(*map.galaxy[slot].tile);
    const auto [fewest, most] = std::minmax_element(all.traits.begin(), all.traits.end());
    return static_cast<double>(*most - *fewest);
  });
  row("resources' distance from half of the map's value", "%", [](const auto& map) {
    ti4::Holdings all;
    for (const int slot : map.geometry.slots) all.add(*map.galaxy[slot].tile);
    return std::abs(100.0 * all.halves[Figure::resources] / all.halves[Figure::total] - 50);
  });
  const auto within = std::count_if(maps.begin(), maps.end(), [](const auto& map) {
    return map.peers.seats_outside_milty_limits() == 0;
  });
  report({job + "every seat within the Milty limits", "% of maps",
          100.0 * static_cast<double>(within) / static_cast<double>(maps.size())});
  const auto even = std::count_if(maps.begin(), maps.end(), [](const auto& map) {
    return std::all_of(map.verdicts.begin(), map.verdicts.end(),
                       [](const ti4::Verdict& verdict) { return verdict.is_even(); });
  });
  report({job + "even under every measure", "% of maps",
          100.0 * static_cast<double>(even) / static_cast<double>(maps.size())});
}

void report_other_tables() {
  constexpr int seeds = 100;
  for (const char* id : {"6p", "5p_hyperlanes", "7p_alt", "8p_alt"}) {
    ti4::Recipe recipe = recipe_for(ti4::board_named(id));
    if (recipe.frame == ti4::board_named("6p").frame) recipe.sets.add(ti4::Set::te);
    report_peers(
        fmt::format("ti4 search, {} with {}, {} seeds: ", id, names_in(recipe.sets).back(), seeds),
        generate_batch(recipe, seeds).maps);
  }
  ti4::Recipe recipe = recipe_for(ti4::board_named("6p"));
  seat_factions(recipe.frame, {"creuss", "muaat", "saar", "empyrean", "cabal"});
  const Maps maps = generate_batch(recipe, seeds).maps;
  const auto wishes = wishes_at(recipe.frame, recipe.catalogue, recipe.wishing);
  const auto met = std::count_if(maps.begin(), maps.end(), [&](const auto& map) {
    return std::all_of(wishes.begin(), wishes.end(), [&](const auto& wish) {
      return is_met(wish, map.geometry, ti4::Marks(map.galaxy));
    });
  });
  report({"ti4 search, 6p with five wishes, 100 seeds: all are met", "maps",
          static_cast<double>(met)});
  report_peers("ti4 search, 6p with five wishes, 100 seeds: ", maps);
}

ti4::Draft finished_at_random(ti4::Draft draft, std::uint64_t seed) {
  search::Random random(seed);
  while (!draft.is_over()) draft.pick(random.pick(draft.open_picks()), {});
  return draft;
}

void report_pools(const char* board, ti4::DraftKind kind,
                  ti4::Sets sets = {ti4::Set::base, ti4::Set::pok}) {
  constexpr int seeds = 100;
  const ti4::DraftOptions options{.table = {ti4::board_named(board), kind},
                                  .sets = sets,
                                  .limits = {shape_of(kind).usual_limits}};
  std::vector<ti4::Draft> drafts;
  const double ms = median_ms(seeds, [&](int seed) {
    return drafts.emplace_back(start_draft(options, seed + 1)).length();
  });
  const auto count = [&](const auto& holds) {
    return static_cast<double>(std::count_if(drafts.begin(), drafts.end(), holds));
  };
  const auto median_range = [&](const auto& measure) {
    return median(transformed(drafts, [&](const ti4::Draft& draft) {
      return ti4::gap_of(transformed(draft.offer().pool.slices, measure));
    }));
  };
  const std::string job =
      fmt::format("ti4 {} pool, {} with {}, {} seeds: ", name_of(kind, ti4::draft_kind_names),
                  board, names_in(sets).back(), seeds);
  report({.job = job + "one pool", .ours = ms});
  report({job + "no fault or risk", "pools", count([&](auto& draft) {
            return faults_of(draft.offer().pool, options.table, options.limits).empty();
          }),
          "with a legendary planet", count([](auto& draft) {
            return find_misses(draft.offer().pool, {.values = {0, 0, 0, 40}, .min_legendaries = 1})
                .empty();
          })});
  report({job + "random picks end within every rule", "drafts", count([](auto& draft) {
            return assess(finished_at_random(draft, draft.offer().seed)).warnings().empty();
          })});
  report({job + "median range of lean", "points", median_range(ti4::lean_of), "of slice value",
          median_range([&](const ti4::Slice& slice) { return slice_value(slice, kind); })});
}

Maps report_six_players(Mode mode) {
  constexpr int seeds = 100;
  const Batch batch = generate_batch(recipe_in(ti4::board_named("6p"), mode), seeds);
  const std::string job =
      fmt::format("ti4 search, 6p {}, {} seeds: ", name_of(mode, ti4::mode_names), seeds);
  report({.job = job + "one map", .ours = batch.median_ms, .target = "under 50"});
  for (const Figure figure : ti4::main_figures) {
    report({.job = job + name_of(figure, ti4::figure_names) + " gap",
            .unit = "points",
            .ours = median_gap(batch.maps, figure),
            .target = "0.5 or less"});
  }
  report({.job = job + "maps that break a rule",
          .unit = "maps",
          .ours = count_faulty(batch.maps),
          .target = "0"});
  report({.job = job + "conflict out of range",
          .unit = "maps",
          .ours = count_out_of_range(batch.maps, mode),
          .target = "0"});
  report_variety(job, batch.maps);
  report_peers(job, batch.maps);
  return batch.maps;
}

void report_other_boards() {
  constexpr int seeds = 21;
  double faulty = 0;
  for (const ti4::Board& board : ti4::all_boards()) {
    if (board.id == "6p") continue;
    double widest = 0;
    for (const Mode mode : {Mode::balanced, Mode::conflictive}) {
      const Maps maps = generate_batch(recipe_in(board, mode), seeds).maps;
      for (const Figure figure : ti4::main_figures) {
        widest = std::max(widest, median_gap(maps, figure));
      }
      faulty += count_faulty(maps) + count_out_of_range(maps, mode);
    }
    report(
        {.job = fmt::format("ti4 search, {}, {} seeds a mode: widest median gap", board.id, seeds),
         .unit = "points",
         .ours = widest,
         .target = "1 or less"});
  }
  report({.job = "ti4 search, other boards: rule broken or conflict out of range",
          .unit = "maps",
          .ours = faulty,
          .target = "0"});
}

Maps report_tiers(Mode mode) {
  const Batch batch =
      generate_batch(recipe_in(ti4::board_named("6p"), mode, ti4::Method::tiers), 1000);
  const std::string job = "ti4 tiers, 6p " + name_of(mode, ti4::mode_names) + ", 1000 seeds: ";
  report({.job = job + "one map", .ours = batch.median_ms});
  report({.job = job + "maps that break a rule",
          .unit = "maps",
          .ours = count_faulty(batch.maps),
          .target = "0"});
  return batch.maps;
}

void report_every_template() {
  double faulty = 0;
  for (const ti4::Board& board : ti4::all_boards()) {
    for (const ti4::Template* plan : templates_for(board)) {
      for (const Mode mode : {Mode::balanced, Mode::conflictive, Mode::random}) {
        ti4::Recipe recipe = recipe_for(*plan);
        recipe.method = ti4::Method::tiers;
        recipe.mode = mode;
        faulty += count_faulty(generate_batch(recipe, 100).maps);
      }
    }
  }
  report({.job = "ti4 tiers, every template and mode, 100 seeds each: maps that break a rule",
          .unit = "maps",
          .ours = faulty,
          .target = "0"});
}

/// Other generators' maps, by generator; none without the samples.
std::map<std::string, Maps> peer_maps() {
  std::map<std::string, Maps> peers;
  if (!test::has_samples()) return peers;
  const auto lines = test::lines_of(test::read_sample("ti4/peer-maps.tsv"));
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::string tiles = lines[i].substr(lines[i].rfind('\t') + 1);
    peers[lines[i].substr(0, lines[i].find('\t'))].emplace_back(
        ti4::read_map({.bytes = tiles}).galaxy, ti4::HouseRules{});
  }
  return peers;
}

void report_beside(const Maps& ours, const std::string& peer, const Maps& theirs) {
  const auto row = [&](const std::string& name, const auto& measure) {
    report({"ti4 search, 6p balanced: median " + name + " gap", "points", median_of(ours, measure),
            fmt::format("{}, {} maps", peer, theirs.size()), median_of(theirs, measure)});
  };
  for (int i = 0; i < static_cast<int>(Figure::legendaries); ++i) {
    row(std::string(ti4::figure_names[i]),
        [i](const auto& map) { return map.gaps.figures.values[i]; });
  }
  row("reach", [](const auto& map) { return map.gaps.reach; });
  report_peers(fmt::format("ti4 {}, {} maps: ", peer, theirs.size()), theirs);
}

void report_scoring(const ti4::Assessment& map) {
  constexpr int moves = 10'000;
  const ti4::Goals goals{.gap = {{1, 1, 1, 1, 1, 1, 1, 0}}, .reach_gap = 1};
  const ti4::Deal deal = deal_as_it_lies(map.galaxy, {});
  ti4::Balancer problem(deal, map.geometry, goals);
  search::Random random(1);
  const double fast = median_ms(21, [&](int) {
    search::Cost sum = 0;
    for (int i = 0; i < moves; ++i) sum += problem.change(problem.propose(random), ti4::any_change);
    return sum;
  });
  const double plain =
      median_ms(101, [&](int) { return test::ti4_reference::Map(map.galaxy).cost(goals); });
  report(
      {"ti4 score one swap in full", "µs", 1000 * fast / moves, "reference scorer", 1000 * plain});
}

void report_host_tools(const Maps& tiered) {
  report({.job = "ti4 rank a map among 1,000 deals",
          .ours = median_ms(
              21, [&](int i) { return rank_among_deals(tiered[i].galaxy, 1000).less_fair; })});
  Maps repaired;
  report({.job = "ti4 improve a tiered map, 3 swaps",
          .ours = median_ms(21, [&](int i) {
            repaired.emplace_back(ti4::improve(tiered[i].galaxy, {}).galaxy, ti4::HouseRules{});
            return repaired.size();
          })});
  const auto summed = [](const auto& map) { return unfairness(map.gaps); };
  report({"ti4 improve, 3 swaps: the three main gaps added up", "points",
          median_of(repaired, summed), "before",
          median_of({tiered.begin(), tiered.begin() + 21}, summed)});
}

void report_scaling() {
  const auto time_for = [](std::uint64_t evaluations) {
    ti4::Recipe recipe = recipe_in(ti4::board_named("6p"), Mode::balanced);
    recipe.evaluations = evaluations;
    return generate_batch(recipe, 7).median_ms;
  };
  report({"ti4 search, 6p, ten times the evaluations", "ms", time_for(1'500'000),
          "150,000 evaluations", time_for(150'000)});
}

}  // namespace
}  // namespace ti4_bench

void ti4_benchmarks() {
  using ti4::Mode;
  const auto searched = ti4_bench::report_six_players(Mode::balanced);
  ti4_bench::report_six_players(Mode::conflictive);
  ti4_bench::report_other_boards();
  ti4_bench::report_other_tables();
  for (const char* board : {"3p", "4p", "5p", "5p_hyperlanes", "6p", "7p_alt", "8p", "8p_alt"}) {
    ti4_bench::report_pools(board, ti4::DraftKind::milty);
  }
  ti4_bench::report_pools("6p", ti4::DraftKind::milty, ti4::official_sets);
  for (const auto kind : {ti4::DraftKind::eq, ti4::DraftKind::nucleus, ti4::DraftKind::minor}) {
    ti4_bench::report_pools("6p", kind);
  }

  auto peers = ti4_bench::peer_maps();
  const auto& tiered = peers["our tiers"] = ti4_bench::report_tiers(Mode::balanced);
  ti4_bench::report_tiers(Mode::conflictive);
  ti4_bench::report_tiers(Mode::random);
  ti4_bench::report_every_template();
  for (const auto& [peer, maps] : peers) ti4_bench::report_beside(searched, peer, maps);

  ti4_bench::report_scoring(searched.front());
  ti4_bench::report_host_tools(tiered);
  ti4_bench::report_scaling();
}

}  // namespace hexwright::bench

#include "hexwright/terra/design/search.hpp"

#include <set>

#include "hexwright/terra/design/improve.hpp"
#include "hexwright/terra/design/review.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/measure/judge.hpp"
#include "hexwright/terra/paper/swap_problem.hpp"
#include "hexwright/terra/show/sentences.hpp"
#include "terra/plain_panel.hpp"
#include "terra/support.hpp"

namespace hexwright::terra {
namespace {

Plan plan_of(const Board& board) { return Plan(PartialMap::blank(board)); }
Plan plan_from(const std::string& partial) { return Plan(read_partial_map({partial})); }

/// The printed board, open but for these first hexes.
std::string partial_map(std::string first_row, const std::string& second_row = "") {
  first_row.resize(13, '?');
  std::string text = first_row + '\n' + second_row + std::string(12 - second_row.size(), '?');
  for (int row = 2; row < 9; ++row) text += '\n' + std::string(13 - row % 2, '?');
  return text;
}

Map paper_map(const Plan& plan, const PaperSearch& options, int seed, std::uint64_t evaluations) {
  search::Budget budget(evaluations);
  return search_paper(plan, options, seed, budget);
}

Standard standard_for(const Plan& plan, Style style = Style::river) {
  return {default_limits(style, plan.board(), plan.counts())};
}

Review designed(const Plan& plan, const Standard& standard, int seed) {
  search::Budget budget(default_design_evaluations(plan.board()));
  return {search_design(plan, standard, seed, budget), standard};
}

void expect_follows(const Map& map, const Plan& plan) {
  EXPECT_EQ(map.counts().values, plan.counts().values);
  for (Hex hex = 0; hex < plan.board().hexes(); ++hex) {
    EXPECT_TRUE(plan.pin(hex).allows(map.terrain[hex])) << hex;
  }
}

TEST(Plan, GivesTheUsualTiles) {
  EXPECT_THAT(plan_of({}).counts().values, ElementsAre(11, 11, 11, 11, 11, 11, 11, 36));
  EXPECT_THAT(plan_of({.skewed = true}).counts().values,
              ElementsAre(11, 11, 11, 11, 11, 11, 11, 35));
  TileWishes wishes;
  wishes[Terrain::water] = 33;
  wishes[Terrain::desert] = 13;
  EXPECT_THAT(Plan(PartialMap::blank({}), wishes).counts().values,
              ElementsAre(13, 12, 11, 11, 11, 11, 11, 33));
}

TEST(Plan, NamesWhatCannotWork) {
  const auto refusal = [](const std::string& partial) {
    return refusal_of([&] { plan_from(partial); });
  };
  EXPECT_THAT(refusal(partial_map("?K", "K")),
              HasSubstr("line 2, column 1: two swamp hexes are pinned side by side, at row A hex 2 "
                        "and row B hex 1"));
  std::string deserts = partial_map("Y?Y?Y?Y?Y?Y?Y");
  deserts.replace(deserts.size() - 9, 9, "Y?Y?Y?Y?Y");
  EXPECT_THAT(refusal(deserts), HasSubstr("12 desert hexes are pinned, but the map has only 11"));
  EXPECT_THAT(refusal("****?\n****\n*****"), HasSubstr("the pins leave room for 1 river"));

  TileWishes wishes;
  wishes[Terrain::lake] = 44;
  EXPECT_THAT(refusal_of([&] { Plan(PartialMap::blank({}), wishes); }),
              HasSubstr("cannot be kept apart"));
  wishes[Terrain::water] = 70;
  EXPECT_THAT(refusal_of([&] { Plan(PartialMap::blank({}), wishes); }), HasSubstr("add up to 114"));
}

TEST(SwapProblem, KeepsItsCostEqualToThePlainScore) {
  test::check_property(
      [] {
        const Plan plan = plan_of(any_map(11).board);
        const PaperSearch options{.reading = readings[*rc::gen::inRange(0, 3)]};
        const Grid<TestBits> grid(plan.board());
        const plain::Geometry geometry(plan.board());
        search::Random random(1);
        SwapProblem problem(grid, plan, options, random);
        for (int step = 0; step < 30; ++step) {
          auto move = problem.propose(random);
          auto after = problem.state();
          std::swap(after[move.a], after[move.b]);
          const Cost truth =
              plain::Scorer(geometry, after).terms(options.reading).total() - problem.cost();
          const Cost allowance = random.below(6) - 1;
          const Cost change = problem.change(move, allowance);
          RC_ASSERT(std::min(change, allowance + 1) == std::min(truth, allowance + 1));
          if (change <= allowance) problem.apply(move);
        }
      },
      40);
}

TEST(PaperSearch, AnnealingReachesZeroUnderEachReading) {
  const Plan plan = plan_of({});
  for (const Reading reading : readings) {
    for (int seed = 1; seed <= 100; ++seed) {
      const Map map = paper_map(plan, {.reading = reading}, seed, 300'000);
      ASSERT_EQ(score_requirements(map, reading).total(), 0) << seed;
    }
  }
}

TEST(PaperSearch, WorksOnTheLargestBoard) {
  const Plan plan = plan_of({24, 24, true});
  const Map map =
      paper_map(plan, {}, 1, default_paper_evaluations(Algorithm::anneal, plan.board()));
  EXPECT_EQ(score_requirements(map, Reading::prose).total(), 0);
  expect_follows(map, plan);
}

TEST(PaperSearch, EveryAlgorithmKeepsPinsAndTilesAndBeatsChance) {
  const Plan plan = plan_from(partial_map("YU**II", "*K"));
  for (const Algorithm algorithm : algorithms) {
    for (const std::string_view decoder : decoder_names) {
      PaperSearch options{.algorithm = algorithm};
      options.tuning.set(Setting::decoder, decoder);
      search::Budget budget(8000);
      const Map map = search_paper(plan, options, 1, budget);
      expect_follows(map, plan);
      EXPECT_EQ(score_requirements(map, Reading::prose).total(), budget.best());
      EXPECT_LT(budget.best(), 42) << algorithm_names[algorithm];
    }
  }
}

TEST(PaperSearch, StopsWhenOnlyPinnedWaterIsAtFault) {
  PartialMap partial = read_partial_map({"original"});
  partial.keep_only_water();
  search::Budget budget(1'000'000);
  const Map map = search_paper(Plan(partial), {}, 1, budget);
  EXPECT_THAT(score_requirements(map, Reading::prose).each(), ElementsAre(0, 3, 0, 0));
  EXPECT_FALSE(budget.exhausted());
}

TEST(DesignSearch, MeetsEveryLimitByThePlainPanelWithANewRiverEachTime) {
  const Plan plan = plan_of({});
  const Standard standard = standard_for(plan);
  std::set<std::vector<Hex>> rivers;
  for (int seed = 1; seed <= 12; ++seed) {
    const Map map = designed(plan, standard, seed).map;
    const auto values = plain::panel(map, Reading::prose);
    for (const Measure measure : measures) {
      EXPECT_EQ(standard.limits[measure].excess(values[measure]), 0) << info(measure).name;
    }
    rivers.insert(
        plain::Geometry(map.board).where([&](Hex hex) { return !is_land(map.terrain[hex]); }));
  }
  EXPECT_EQ(rivers.size(), 12U);
}

TEST(DesignSearch, MakesEachStyleOnEachUsualBoard) {
  for (const Board board :
       {Board{}, Board{.skewed = true}, board_for_players(2), board_for_players(3)}) {
    const Plan plan = plan_of(board);
    for (const Style style : styles) {
      const Review review = designed(plan, standard_for(plan, style), 1);
      EXPECT_EQ(shortfall_of(review), "") << style_names[style] << ' ' << board.width;
      if (board.width == 13) {
        EXPECT_EQ(style_of(review.map), style);
      }
    }
  }
}

TEST(DesignSearch, EachOtherStyleAsksForSomethingThatTheOriginalLacks) {
  for (const Style style : {Style::fjords, Style::lakes, Style::islands, Style::inlets}) {
    const Review review(map_of("original"), standard_for(plan_of({}), style));
    EXPECT_TRUE(std::any_of(review.missed.begin(), review.missed.end(),
                            [](Measure measure) { return section_of(measure) == Section::style; }));
  }
}

TEST(DesignSearch, GivesTheWitchesATownStartOnTheSmallBoardAndLakesTheirBridges) {
  const Plan small = plan_of(board_for_players(2));
  const Plan printed = plan_of({});
  for (int seed = 1; seed <= 10; ++seed) {
    EXPECT_GE(designed(small, standard_for(small), seed).panel.values[Measure::witches_town_starts],
              1);
    EXPECT_GE(
        designed(printed, standard_for(printed, Style::lakes), seed).panel.values[Measure::bridges],
        15);
  }
}

TEST(DesignSearch, NoFactionsFloorOutgrowsTheLimitOnAllColours) {
  const Limits limits = standard_for(plan_of({max_side, max_side})).limits;
  EXPECT_LT(limits[Measure::chaosmagicians_best_reach].least, limits[Measure::best_reach].most);
}

TEST(DesignSearch, FinishesAPartialMap) {
  const Plan plan = plan_from(partial_map("YU**IG", "K*"));
  const Review review = designed(plan, standard_for(plan), 1);
  expect_follows(review.map, plan);
  EXPECT_EQ(shortfall_of(review), "");
}

TEST(DesignSearch, GivesItsBestWhereALimitIsOutOfReach) {
  const Plan plan = plan_of({});
  Standard standard = standard_for(plan);
  standard.limits[Measure::best_reach] = {.most = 1, .weight = 100};
  search::Budget budget(20'000);
  const Review review(search_design(plan, standard, 1, budget), standard);
  EXPECT_THAT(shortfall_of(review), HasSubstr("best_reach"));
  EXPECT_FALSE(review.misses(Measure::f1));
}

TEST(DesignSearch, LeavesNoClashWhenStoppedAtOnce) {
  const Plan plan = plan_of({20, 16});
  search::Budget budget(1'000'000, [](const search::Progress&) { return false; });
  EXPECT_EQ(
      score_requirements(search_design(plan, standard_for(plan), 1, budget), Reading::prose).f1, 0);
}

Improved improved(const Map& map, const Standard& standard, const ImproveOptions& options) {
  search::Budget budget(std::uint64_t{13'000} * options.swaps);
  return improve(map, standard, options, budget);
}

TEST(Improve, UndoesAHarmfulSwapAndSaysWhatThatFixes) {
  const Plan plan = plan_of({});
  const Standard standard = standard_for(plan);
  Map map = designed(plan, standard, 1).map;
  EXPECT_THAT(improved(map, standard, {}).swaps, IsEmpty());

  std::swap(map.terrain[0], map.terrain[60]);
  ASSERT_THAT(Review(map, standard).missed, Not(IsEmpty()));
  const Improved result = improved(map, standard, {.swaps = 3});
  ASSERT_EQ(result.swaps.size(), 1U);
  EXPECT_THAT(Review(result.map, standard).missed, IsEmpty());
  EXPECT_THAT(describe_effects(result.swaps[0]), testing::StartsWith("Fixes "));
}

TEST(Improve, MovesOnlyWhatItSaysAndNothingLocked) {
  const Map map = map_of("original");
  const Standard standard = standard_for(plan_of({}));
  const Swap best = improved(map, standard, {.swaps = 1}).swaps.at(0);
  const Improved result = improved(map, standard, {.swaps = 3, .locked = {best.a, best.b}});
  Map replayed = map;
  std::set<Hex> touched{best.a, best.b};
  for (const Swap& swap : result.swaps) {
    std::swap(replayed.terrain[swap.a], replayed.terrain[swap.b]);
    touched.insert({swap.a, swap.b});
  }
  EXPECT_EQ(replayed, result.map);
  EXPECT_EQ(touched.size(), 8U);
  EXPECT_LT(Review(result.map, standard).missed.size(), Review(map, standard).missed.size());
}

}  // namespace
}  // namespace hexwright::terra

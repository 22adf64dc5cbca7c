// The goal play. The bots' weights change, so nothing here pins a result of theirs.
#include "hexwright/terra/design/fair.hpp"

#include <cmath>
#include <set>

#include "hexwright/api/engine.hpp"
#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/terra/show/sentences.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"
#include "terra/plain_panel.hpp"
#include "terra/support.hpp"

namespace hexwright::terra {
namespace {

using rules::FactionId;

test::Json quick_fair_map(const test::Json& more) {
  test::Json request{
      {"op", "terra.generate"}, {"goal", "play"}, {"games", 0}, {"evaluations", 15'000}};
  request.update(more);
  return test::ask(request);
}

TEST(SiteGraph, CountsWhatThePlainGeometryFinds) {
  test::check_property(
      [] {
        const Map map = any_map(10);
        const plain::Geometry on(map.board);
        const plain::Scorer scorer(on, map.terrain);
        const plain::Hexes land = on.where([&](Hex hex) { return is_land(map.terrain[hex]); });
        const SiteGraph graph = graph_of(map);
        RC_ASSERT(graph.sites.size() == land.size());
        for (const SiteGraph::Site& site : graph.sites) {
          const Hex a = site.hex;
          const auto holds = [&](Nearness nearness, const auto& is_near) {
            for (int spades = 0; spades < 4; ++spades) {
              const int hexes = plain::count(land, [&](Hex b) {
                return plain::spades(map.terrain[a], map.terrain[b]) == spades && is_near(b);
              });
              if (site.traits[4 * rules::index_of(nearness) + spades] != hexes) return false;
            }
            return true;
          };
          RC_ASSERT(holds(Nearness::beside, [&](Hex b) { return on.steps(a, b) == 1; }));
          RC_ASSERT(holds(Nearness::skip_1, [&](Hex b) { return on.steps(a, b) == 2; }));
          RC_ASSERT(holds(Nearness::skip_2, [&](Hex b) { return on.steps(a, b) == 3; }));
          RC_ASSERT(holds(Nearness::ship_1, [&](Hex b) { return scorer.one_ship_apart(a, b); }));
          RC_ASSERT(holds(Nearness::bridge, [&](Hex b) { return scorer.bridged(a, b); }));
        }
      },
      25);
}

TEST(Estimate, IsZeroOnTheOriginalAndSurvivesItsFile) {
  const Factions base = Factions::of(rules::base_factions);
  const FactionVp shifts = bots::centred(forecast_of(map_of("original")).shifts, base);
  for (const FactionId id : rules::base_factions) EXPECT_NEAR(shifts[id], 0, 1e-4);
  EXPECT_NEAR(bots::spread_of({}), 4.9, 0.05);
  EXPECT_EQ(bots::spread_of({}, Factions::of(std::array{FactionId::fakirs, FactionId::darklings})),
            9);
  const std::string file = write_map_network(fitted_network(), "test");
  EXPECT_EQ(read_map_network({file}).weights, fitted_network().weights);
  EXPECT_THAT(refusal_of([&] { read_map_network({file.substr(0, file.size() - 20)}); }),
              HasSubstr("damaged"));
}

// This fails when the bots have changed much since tools/terra_shifts was run.
TEST(Estimate, PredictsTheStoredPlaytestsOfMapsThatItWasNotFittedTo) {
  double missed = 0;
  double shifted = 0;
  for (const bots::Baseline* baseline : bots::baselines_for({})) {
    const Map& map = baseline->land.map();
    if (bots::is_original(map)) continue;
    const FactionVp seen = bots::handicaps_on(map, {}, baseline->outcomes.margins).shifts();
    const Forecast forecast = Estimator({}).forecast(map);
    const FactionVp estimate = bots::centred(forecast.shifts, Factions::of(rules::base_factions));
    for (const FactionId id : rules::base_factions) {
      missed += std::pow(seen[id] - estimate[id], 2);
      shifted += std::pow(seen[id], 2);
    }
    EXPECT_NEAR(forecast.liveliness.power_taken, baseline->liveliness().power_taken, 3);
  }
  EXPECT_LT(missed, 0.5 * shifted);
}

TEST(GoalPlay, ChargesForADullMapAndForAColourInExile) {
  const Map map = map_of("original");
  FairGoal goal(Estimator({}), map);
  const Forecast lively = goal.estimator.forecast(map);
  const double spread = likely_spread(lively, goal.counted);
  EXPECT_NEAR(goal.cost_of(lively), spread, 0.5);
  Forecast dull = lively;
  dull.liveliness.towns /= 2;
  EXPECT_GT(goal.cost_of(dull), spread + 5);
  Forecast exiling = lively;
  exiling.liveliness.power_by_colour[Terrain::swamp] = 4;
  EXPECT_GT(goal.cost_of(exiling), spread + 3);
}

TEST(GoalPlay, KeepsTheShapeAndThePapersRequirementsAndSaysWhatGaveWay) {
  const test::Json answer = quick_fair_map({{"style", "lakes"}});
  EXPECT_EQ(answer["requirements"]["prose"]["f1"], 0);
  EXPECT_EQ(answer["requirements"]["prose"]["f4"], 0);
  EXPECT_EQ(answer["metrics"]["masses"], 1);
  EXPECT_THAT(answer["warnings"], IsEmpty());
  EXPECT_LT(answer["estimate"]["spread"], 3);
  EXPECT_THAT(answer["yielded"].get<std::string>(),
              HasSubstr(std::to_string(answer["missed"].size()) + " limits on colours"));
}

TEST(GoalPlay, IsTheDefaultAndPromisesNoMoreThanTheEstimateCanKeep) {
  const test::Json answer = test::ask({{"op", "terra.generate"}, {"format", "text"}});
  EXPECT_EQ(answer["goal"], "play");
  EXPECT_EQ(answer["search_games"], 0);
  EXPECT_LE(answer["evaluations"], 200'000);
  EXPECT_THAT(answer["warnings"], IsEmpty());
  EXPECT_GT(answer["spread"], 2.9);
  EXPECT_LT(answer["spread"], 4.2);
  EXPECT_THAT(test::lines_of(answer["output"]).at(3),
              testing::StartsWith("Probably needs smaller handicaps than the original."));
}

TEST(GoalPlay, GivesWayToDesignOnAMapThatCannotBeEstimatedAndSaysSo) {
  const auto made = [](const std::string& size) {
    return test::ask({{"op", "terra.generate"}, {"size", size}, {"evaluations", 2000}});
  };
  EXPECT_EQ(made("20x20")["goal"], "design");
  EXPECT_THAT(made("20x20")["warnings"].dump(), HasSubstr("too large to estimate"));
  EXPECT_THAT(made("4x4")["warnings"].dump(), HasSubstr("too few hexes"));
  EXPECT_EQ(made("16x12")["goal"], "play");
}

TEST(GoalPlay, KeepsTheLimitsThatTheUserSet) {
  const test::Json answer = quick_fair_map({{"limits", "rim_gap max 0\ntwins max 8"}});
  EXPECT_EQ(answer["metrics"]["rim_gap"], 0);
  EXPECT_LE(answer["metrics"]["twins"], 8);
}

TEST(GoalPlay, PlaysTheGroupThatItIsFor) {
  const test::Json table{{"factions", "giants,halflings,Darklings"}, {"players", 3}, {"games", 4}};
  const test::Json answer = quick_fair_map(table);
  EXPECT_EQ(answer["rows"].size(), 8U);
  test::Json again{{"op", "terra.playtest"}, {"map", answer["preview"]}, {"network", "held-out"}};
  again.update(table);
  EXPECT_EQ(answer["fairness"], test::ask(again)["fairness"]);
  EXPECT_EQ(answer["start_vp"]["witches"], nullptr);
  EXPECT_EQ(quick_fair_map({{"factions", "giants,giants"}})["error"]["field"], "factions");

  const test::Json drawn =
      quick_fair_map({{"factions", "witches,auren,nomads,giants"}, {"players", 3}});
  EXPECT_EQ(drawn["fairness"]["group"].size(), 4U);
  EXPECT_LT(drawn["estimate"]["spread"], 2);
  EXPECT_GT(drawn["spread"], 3);
}

TEST(GoalPlay, EndsWithThePlaytestThatItsSeedGivesAndKeepsPins) {
  const test::Json answer = quick_fair_map(
      {{"games", 4}, {"players", 2}, {"seed", "7"}, {"from", "fjords"}, {"keep", "water"}});
  EXPECT_EQ(answer["metrics"]["bridges"], 33);
  EXPECT_GE(answer["search_games"], 3);  // A lone proposal plays 0.7 of a play-test.
  const test::Json again = test::ask({{"op", "terra.playtest"},
                                      {"map", answer["preview"]},
                                      {"games", 4},
                                      {"network", "held-out"},
                                      {"players", 2},
                                      {"seed", "7"}});
  EXPECT_EQ(answer["playtest"]["factions"], again["factions"]);
  EXPECT_EQ(answer["start_vp"]["witches"], again["factions"]["witches"]["start_vp"]);
}

TEST(GoalPlay, StoppedAtOnceStillGivesAMapWithNoClash) {
  const test::Json stopped = test::Json::parse(api::Engine().answer(
      R"({"op": "terra.generate", "goal": "play"})", [](const auto&) { return false; }));
  EXPECT_EQ(stopped.at("search_games"), 0);
  EXPECT_EQ(stopped["requirements"]["prose"]["f1"], 0);
}

TEST(GoalPlay, GivesTheSameMapOnAnyNumberOfThreads) {
  const auto made_on = [](const char* threads) {
    return test::run_hexwright({"terra", "generate", "--goal", "play", "--games", "4", "--players",
                                "2", "--evaluations", "4000", "--seed", "2", "--threads", threads});
  };
  const test::Outcome alone = made_on("1");
  EXPECT_THAT(alone.out, HasSubstr("Starting VP"));
  EXPECT_EQ(made_on("3").out, alone.out);
}

TEST(GoalPlay, ImprovingLowersTheSpreadAndBreaksNoRequirementFurther) {
  const Map map = map_of("original");
  const Standard standard{default_limits(Style::river, map.board, map.counts())};
  const Improved result =
      improve_for_play(map, standard, {.swaps = 2}, {.games = 0, .evaluations = 30'000}, {})
          .improved;
  ASSERT_EQ(result.swaps.size(), 2U);
  EXPECT_NEAR(result.swaps[0].play.value().spread_before, bots::spread_of({}), 0.05);
  EXPECT_LT(result.swaps[1].play.value().spread_after, bots::spread_of({}) - 0.2);
  EXPECT_THAT(describe_effects(result.swaps[0]), HasSubstr(" VP)"));
  const auto before = score_requirements(map, Reading::prose).each();
  const auto after = score_requirements(result.map, Reading::prose).each();
  for (std::size_t term = 0; term < before.size(); ++term) EXPECT_LE(after[term], before[term]);
}

TEST(GoalPlay, TheLastSwapEndsOnTheSpreadThatTheVerdictGives) {
  for (const char* map : {"original", "fair-river"}) {
    const test::Json answer = test::ask(
        {{"op", "terra.improve"}, {"map", map}, {"goal", "play"}, {"evaluations", 20'000}});
    ASSERT_THAT(answer["swaps"], Not(IsEmpty())) << map;
    EXPECT_EQ(answer["swaps"].back()["spread"]["after"], answer["spread"]) << map;
    EXPECT_LT(answer["spread"], answer["swaps"][0]["spread"]["before"]) << map;
  }
}

TEST(FairMaps, ShipWithTheirOwnPlaytestsAndAreJudgedByThem) {
  std::set<std::string> styles_there;
  for (const AtlasMap& fair : atlas()) {
    SCOPED_TRACE(fair.name);
    const test::Json answer = test::ask({{"op", "terra.score"}, {"map", fair.name}});
    styles_there.insert(answer["style"].get<std::string>());
    EXPECT_EQ(answer["playtest"]["network"], "held-out");
    EXPECT_EQ(answer["playtest"]["players"], fair.players);
    EXPECT_THAT(answer["verdict"].get<std::string>(),
                testing::StartsWith("Needs smaller handicaps than the original."));
    EXPECT_THAT(answer["warnings"], IsEmpty());
  }
  EXPECT_EQ(styles_there.size(), styles.size());
}

TEST(Compare, JudgesForTheTableAndByTheLimitsThatItIsGiven) {
  const auto compared = [](const test::Json& more) {
    test::Json request{{"op", "terra.compare"}, {"maps", {"fair-river", "original"}}, {"games", 0}};
    request.update(more);
    return test::ask(request);
  };
  const test::Json usual = compared(test::Json::object());
  EXPECT_THAT(usual["summary"].get<std::string>(), testing::StartsWith("Fair River needs"));
  const test::Json two = compared({{"players", 2}});
  EXPECT_THAT(two["summary"].get<std::string>(), HasSubstr("for 2 players"));
  EXPECT_NE(two["maps"][0]["factions"], usual["maps"][0]["factions"]);
  // These two start level in the official table.
  const test::Json group = compared({{"group", "cultists,engineers"}});
  EXPECT_THAT(group["summary"].get<std::string>(), testing::StartsWith("Original needs"));
  EXPECT_THAT(compared({{"limits", "twins off"}})["maps"][1]["missed"].dump(),
              Not(HasSubstr("twins")));
}

TEST(Compare, PlaysEachMapAsAPlaytestWouldAndListsOnlyWhatDiffers) {
  const test::Json answer = test::ask(
      {{"op", "terra.compare"}, {"maps", {"original", "revised", "YUI\nKB"}}, {"games", 3}});
  EXPECT_EQ(answer["maps"][1]["spread"],
            test::ask({{"op", "terra.playtest"}, {"map", "revised"}, {"games", 3}})["spread"]);
  EXPECT_THAT(answer["warnings"].dump(), HasSubstr("Map 3 is not play-tested"));

  // The two have the same river.
  const test::Json two =
      test::ask({{"op", "terra.compare"}, {"maps", {"original", "revised"}}, {"games", 0}});
  EXPECT_THAT(two["measures"].dump(), AllOf(HasSubstr("\"twins\""), Not(HasSubstr("\"masses\""))));
}

TEST(Compare, AShiftThatRoundsToNothingHasNoSign) {
  EXPECT_EQ(signed_vp(-0.04), "0.0");
  EXPECT_EQ(signed_vp(0.06), "+0.1");
  EXPECT_EQ(signed_vp(-10), "-10.0");
}

TEST(Compare, ReadsFilesAndWritesOverNone) {
  const test::ScratchFolder folder;
  const std::string river = folder.write("river.txt", "**I*\n*I*\n*I**\n");
  EXPECT_THAT(test::run_hexwright({"terra", "compare", river, "fjords", "--games", "0"}).out,
              AllOf(HasSubstr("river.txt"), HasSubstr("Bridge sites"), Not(HasSubstr("Twins"))));
  EXPECT_EQ(test::run_hexwright({"terra", "compare", river, "fjords", "-o", river}).exit, 2);
  EXPECT_THAT(test::run_hexwright({"terra", "compare", "fjords"}).err, HasSubstr("give 2 to 8"));
}

}  // namespace
}  // namespace hexwright::terra

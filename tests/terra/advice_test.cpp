// Advice on a game, and its review.
#include <set>

#include "hexwright/terra/formats/write_game.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"
#include "terra/play_support.hpp"

namespace hexwright::terra::rules {
namespace {

using test::Json;

constexpr const char* tiles =
    "score SCORE6,SCORE8,SCORE1,SCORE4,SCORE5,SCORE7\n"
    "delete BON9\ndelete BON8\ndelete BON7\ndelete BON4\n";

Json advice_on(const std::string& game) {
  return test::ask({{"op", "terra.advise"}, {"game", game}});
}

void expect_best_first(const Json& moves) {
  const std::vector<Json> all = moves;
  EXPECT_TRUE(std::is_sorted(all.begin(), all.end(),
                             [](const Json& a, const Json& b) { return a["vp"] > b["vp"]; }));
}

TEST(TerraAdvice, RanksTheFactionsThatCanStillBeChosen) {
  const Json advice = advice_on(std::string(tiles) + "setup witches\n");
  EXPECT_EQ(advice.at("faction"), nullptr);
  std::set<std::string> lines;
  for (const Json& move : advice["moves"]) lines.insert(move["line"].get<std::string>());
  EXPECT_EQ(lines.size(), 12U);
  EXPECT_THAT(lines,
              AllOf(testing::Contains("setup giants"), Not(testing::Contains("setup auren"))));
  expect_best_first(advice["moves"]);
  EXPECT_NEAR(advice["moves"][0]["vp"], 145, 30);
}

TEST(TerraAdvice, EveryLineCanBeAppendedAtAnyPointOfAGame) {
  const History whole = bots::play_game(original_land(), {.lineup = varied_lineup(3)});
  History start{whole.setup};
  int passages = 0;
  for_each_passage(original_land(), whole, [&](const Passage& passage) {
    if (!passage.is_automatic() && passages++ % 37 == 0) {
      const std::string game = to_commands(original_land(), start);
      const Json advice = advice_on(game);
      EXPECT_EQ(advice.at("faction"), faction_ids[whole.setup.seats[passage.seat()].faction]);
      expect_best_first(advice["moves"]);
      for (const Json& move : advice["moves"]) {
        const std::string longer = game + move["line"].get<std::string>();
        EXPECT_EQ(test::ask({{"op", "terra.replay"}, {"game", longer}})["legal"], true) << longer;
      }
    }
    start.deeds.insert(start.deeds.end(), passage.deeds.begin(), passage.deeds.end());
  });
  EXPECT_THAT(advice_on(to_commands(original_land(), whole))["error"].dump(), HasSubstr("is over"));
}

TEST(TerraReview, FindsTheBlunderAndNamesALegalMoveInItsPlace) {
  const std::string before = std::string(tiles) +
                             "setup halflings\nsetup witches\n"
                             "halflings: build E6\nwitches: build F4\nwitches: build E9\n"
                             "halflings: build F5\nwitches: pass BON3\nhalflings: pass BON6\n";
  const Json review =
      test::ask({{"op", "terra.review"},
                 {"game", before + "halflings: burn 4. convert 4PW to 4C. pass BON2"}});
  const std::vector<Json> moves = review.at("moves");
  ASSERT_EQ(moves.size(), 7U);
  const Json& dearest = *std::max_element(moves.begin(), moves.end(),
                                          [](auto& a, auto& b) { return a["cost"] < b["cost"]; });
  EXPECT_EQ(dearest["row"], 7);
  EXPECT_EQ(dearest["faction"], "halflings");
  EXPECT_GT(dearest["cost"], 5);
  EXPECT_LT(review["expected"][6]["halflings"], review["expected"][5]["halflings"]);
  EXPECT_EQ(test::ask({{"op", "terra.replay"},
                       {"game", before + dearest["better"].get<std::string>()}})["legal"],
            true);
}

}  // namespace
}  // namespace hexwright::terra::rules

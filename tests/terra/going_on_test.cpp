// `play` and `playtest` from a record, and with people at the table.
#include "hexwright/terra/formats/read_game.hpp"
#include "hexwright/terra/formats/write_game.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"
#include "terra/play_support.hpp"

namespace hexwright::terra::rules {
namespace {

using test::Json;

Json ask_to_play(Json request) {
  request["op"] = "terra.play";
  request["format"] = "commands";
  return test::ask(request);
}

std::string first_lines(const std::string& text, std::size_t count) {
  std::vector<std::string> lines = test::lines_of(text);
  lines.resize(std::min(count, lines.size()));
  return text::join(lines, "\n") + '\n';
}

TEST(TerraGoingOn, BotsFinishAGameFromAnyActionOfIt) {
  search::Random random(8);
  for (int game = 0; game < 24; ++game) {
    History start = random_game(original_land(), varied_lineup(game), random);
    start.deeds.resize(random.below(static_cast<int>(start.deeds.size())));
    const History whole = bots::play_game(original_land(), {.from = start});
    EXPECT_EQ(end_of(original_land(), whole).phase, Phase::over) << game;
  }
}

TEST(TerraGoingOn, APersonAndBotsPlayAWholeGameThroughItsCommandList) {
  search::Random random(2);
  Json answer = ask_to_play(
      {{"map", "fjords"}, {"players", 2}, {"factions", "acolytes"}, {"human", "riverwalkers"}});
  int decisions = 0;
  for (; answer.at("finished") == false; ++decisions) {
    ASSERT_EQ(answer["next"], "riverwalkers");
    Replay replay = read_game({answer["output"].get<std::string>()});
    Game game = end_of(replay.land, replay.history);
    do {
      const Move move = random.pick(legal_moves(game, Scope::sensible));
      make_move(game, 1, move);
      for (const Action& action : move) replay.history.deeds.push_back({1, action});
    } while (is_mid_action(game));
    answer = ask_to_play(
        {{"from", to_commands(replay.land, replay.history)}, {"human", "Riverwalkers"}});
  }
  EXPECT_GT(decisions, 12);
  EXPECT_EQ(answer["next"], nullptr);
}

TEST(TerraGoingOn, ALedgerGoesOnFromWhereItStops) {
  const std::string ledger =
      test::read_whole(test::project_root() / "tests/terra/ledgers/fjords-3.txt");
  const std::string start = first_lines(ledger, 150);
  const Json answer = ask_to_play({{"from", start}});
  EXPECT_EQ(answer.at("finished"), true);
  const Json so_far = test::ask({{"op", "terra.replay"}, {"game", start}, {"format", "commands"}});
  EXPECT_TRUE(answer["output"].get<std::string>().starts_with(so_far["output"].get<std::string>()));

  const auto playtest = [&](const std::string& from, int seed) {
    return test::ask({{"op", "terra.playtest"}, {"from", from}, {"games", 6}, {"seed", seed}});
  };
  const Json played = playtest(start, 1);
  EXPECT_EQ(played.at("factions")["dwarves"]["games"], 6);
  EXPECT_GT(played["factions"]["dwarves"]["error"], 0) << "the games differ";
  EXPECT_NE(played["factions"], playtest(start, 2)["factions"]);
  EXPECT_THAT(played["summary"].get<std::string>(), HasSubstr("under way"));
  EXPECT_EQ(playtest(ledger, 1).at("error")["field"], "from");
}

TEST(TerraGoingOn, GivenTilesAreDealtInEveryGame) {
  const Json answer = ask_to_play({{"map", "original"},
                                   {"players", 2},
                                   {"scoring", "score9,SCORE1,SCORE3,SCORE4,SCORE5,SCORE2"},
                                   {"bonuses", "BON1 BON2 BON3 BON4 BON10"}});
  EXPECT_THAT(answer.at("output").get<std::string>(),
              HasSubstr("score SCORE9,SCORE1,SCORE3,SCORE4,SCORE5,SCORE2\ndelete BON5\n"));
}

TEST(TerraGoingOn, RefusesWhatCannotBe) {
  const std::string start = ask_to_play({{"map", "original"},
                                         {"players", 2},
                                         {"factions", "witches,giants"},
                                         {"human", "witches"}})["output"];
  const auto refusal = [](const Json& request) {
    return ask_to_play(request).at("error").at("message").get<std::string>();
  };
  EXPECT_THAT(refusal(Json::object()), HasSubstr("give a map"));
  EXPECT_THAT(refusal({{"from", start}, {"human", "nomads"}}),
              HasSubstr("the Nomads are not in this game"));
  EXPECT_THAT(refusal({{"from", start}, {"players", 3}}), HasSubstr("settles this"));
  EXPECT_THAT(refusal({{"from", start}, {"map", "G,R,R\nY,Y"}}),
              HasSubstr("first dwellings of the Witches"));
  EXPECT_THAT(refusal({{"map", "original"}, {"bonuses", "BON1"}}), HasSubstr("the game has 7"));
  EXPECT_THAT(
      refusal({{"map", "original"}, {"scoring", "SCORE2,SCORE3,SCORE4,SCORE5,SCORE6,SCORE1"}}),
      HasSubstr("cannot fall in round 6"));
}

}  // namespace
}  // namespace hexwright::terra::rules

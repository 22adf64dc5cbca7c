// Dorfperfekt's own answers, and the game's own saves.
#include <gmock/gmock.h>

#include "hexwright/api/dispatcher.hpp"
#include "support/files.hpp"

namespace hexwright::dorf {
namespace {

using api::Json;

TEST(Samples, EveryRankingOfDorfperfektIsReproduced) {
  SKIP_WITHOUT_SAMPLES();
  api::Dispatcher engine;
  const auto cases = test::lines_of(test::read_sample("dorf/golden.jsonl"));
  ASSERT_FALSE(cases.empty());
  for (const std::string& line : cases) {
    const Json golden = Json::parse(line);
    SCOPED_TRACE(line.substr(0, 80));
    const Json moves = engine.answer(
        {{"op", "dorf.suggest"},
         {"board", test::read_sample("dorf/boards/" + golden["board"].get<std::string>() + ".txt")},
         {"tiles", golden["tile"]},
         {"threshold", golden["threshold"]},
         {"policy", "dorfperfekt"},
         {"all", true}})["moves"];
    std::map<std::string, Json> by_position;
    for (const Json& move : moves) by_position[move["pos"].dump()] = move;
    for (const Json& expected : golden["moves"]) {
      const Json& ours = by_position.at(expected["pos"].dump());
      EXPECT_EQ(ours["score"].dump(), expected["score"].dump());
      EXPECT_THAT(expected["edges"].dump(), testing::HasSubstr(ours["edges"].dump()));
    }
    if (golden["complete"] == false) continue;
    ASSERT_EQ(moves.size(), golden["moves"].size());
    for (std::size_t i = 0; i < moves.size(); ++i) {
      EXPECT_EQ(moves[i]["score"].dump(), golden["moves"][i]["score"].dump());
    }
  }
}

TEST(Samples, EverySaveGivesItsBoardAndItsCounts) {
  SKIP_WITHOUT_SAMPLES();
  api::Dispatcher engine;
  const auto rows = test::lines_of(test::read_sample("dorf/saves/expected.jsonl"));
  ASSERT_FALSE(rows.empty());
  for (const std::string& line : rows) {
    const Json expected = Json::parse(line);
    const std::string name = expected["save"];
    SCOPED_TRACE(name);
    const std::string save = test::read_sample("dorf/saves/" + name + ".sav");
    const Json score = engine.answer({{"op", "dorf.score"}, {"board", save}});
    for (const char* field : {"tiles", "perfect", "enclosed", "ruined", "open", "next"}) {
      EXPECT_EQ(score[field].dump(), expected[field].dump()) << field;
    }
    EXPECT_EQ(score["forecast"]["stack"].dump(), expected["stored"]["tileStackCount"].dump());
    EXPECT_EQ(score["warnings"].dump(), "[]");
    EXPECT_TRUE(engine.answer({{"op", "dorf.convert"}, {"board", save}})["board"] ==
                test::read_sample("dorf/boards/" + name + ".txt"));
  }
}

}  // namespace
}  // namespace hexwright::dorf

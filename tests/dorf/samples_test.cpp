// Dorfperfekt's own answers, and the game's own saves.
#include <gmock/gmock.h>

#include <set>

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
    const Json score = engine.answer({{"op", "dorf.score"}, {"board", save}, {"length", 1}});
    for (const char* field : {"tiles", "perfect", "enclosed", "ruined", "open", "next"}) {
      EXPECT_EQ(score[field].dump(), expected[field].dump()) << field;
    }
    EXPECT_EQ(score["forecast"]["stack"].dump(), expected["stored"]["tileStackCount"].dump());
    EXPECT_EQ(score["warnings"].dump(), "[]");
    EXPECT_TRUE(engine.answer({{"op", "dorf.convert"}, {"board", save}})["board"] ==
                test::read_sample("dorf/boards/" + name + ".txt"));
  }
}

/// Whatever the order of its keys.
std::string sorted(const Json& value) { return nlohmann::json::parse(value.dump()).dump(); }

/// In the form of the expected rows.
std::multiset<std::string> quests_in(const Json& score) {
  std::multiset<std::string> quests;
  for (const Json& quest : score["quests"]) {
    Json row{{"kind", quest["group"]}, {"goal", quest["aim"]}};
    row["target"] = quest["aim"] == "close" ? Json() : quest["target"];
    for (const char* field : {"pos", "progress", "open_edges", "preplaced"}) {
      row[field] = quest[field];
    }
    quests.insert(sorted(row));
  }
  return quests;
}

TEST(Samples, EverySaveGivesItsQuestsAndSoDoesItsGameFile) {
  SKIP_WITHOUT_SAMPLES();
  api::Dispatcher engine;
  const auto rows = test::lines_of(test::read_sample("dorf/expected-quests.jsonl"));
  ASSERT_FALSE(rows.empty());
  for (const std::string& line : rows) {
    const Json expected = Json::parse(line);
    const std::string name = expected["save"];
    SCOPED_TRACE(name);
    const std::string save = test::read_sample("dorf/saves/" + name + ".sav");
    const std::string file =
        engine.answer({{"op", "dorf.convert"}, {"board", save}, {"format", "game"}})["output"];
    std::multiset<std::string> quests;
    for (const Json& quest : expected["quests"]) quests.insert(sorted(quest));
    for (const std::string& board : {save, file}) {
      const Json score = engine.answer({{"op", "dorf.score"}, {"board", board}, {"games", 0}});
      Json game = score["game"];
      for (Json& tile : game["hand"]) {
        tile.erase("edges");
        tile.erase("turns");
      }
      for (const char* field :
           {"score", "stack", "start_stack", "paid_edges", "level", "flags_closed", "quests_failed",
            "next_station_at", "groups", "preplaced_reached", "preplaced_waiting"}) {
        EXPECT_EQ(sorted(game[field]), sorted(expected[field])) << field;
      }
      if (board == save) {
        EXPECT_EQ(sorted(game["hand"]), sorted(expected["next"]));
      }
      EXPECT_EQ(game["difficulty"].get<int>(), name.starts_with("monthly") ? 5 : 1);
      EXPECT_EQ(quests_in(score), quests);
    }
  }
}

TEST(Samples, EveryDealGivesItsResultAndTheFirstItsTrace) {
  SKIP_WITHOUT_SAMPLES();
  api::Dispatcher engine;
  const auto replay = [&](const std::string& name) {
    return engine.answer({{"op", "dorf.simulate"},
                          {"deal", test::read_sample("dorf/deals/" + name + ".deal")},
                          {"moves", test::read_sample("dorf/deals/" + name + ".moves")},
                          {"format", "trace"}});
  };
  for (const std::string& line : test::lines_of(test::read_sample("dorf/deals/expected.jsonl"))) {
    Json expected = Json::parse(line);
    const Json answer = replay(expected["deal"]);
    expected.erase("deal");
    for (const auto& field : expected.items()) {
      EXPECT_EQ(answer[field.key()].dump(), field.value().dump()) << field.key() << " in " << line;
    }
  }
  const auto ours = test::lines_of(replay("classic-1")["output"]);
  const auto theirs = test::lines_of(test::read_sample("dorf/deals/classic-1.trace.jsonl"));
  ASSERT_EQ(theirs.size(), 300U);
  for (std::size_t i = 0; i < theirs.size(); ++i) ASSERT_EQ(ours.at(i), theirs[i]);
}

}  // namespace
}  // namespace hexwright::dorf

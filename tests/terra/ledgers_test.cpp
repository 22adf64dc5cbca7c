// Whole games whose every figure was worked out by terra.snellman.net's engine.
#include <gtest/gtest.h>

#include <map>
#include <string>
#include <vector>

#include "support/doors.hpp"
#include "support/files.hpp"

namespace hexwright::terra {
namespace {

struct RefereedGame {
  std::string file;
  int rows = 0;
  std::map<std::string, int> vp;
};

std::vector<RefereedGame> refereed_games() {
  return {{"original-2.txt", 137, {{"cultists", 135}, {"fakirs", 148}}},
          {"fjords-3.txt", 245, {{"alchemists", 175}, {"chaosmagicians", 152}, {"dwarves", 148}}},
          {"fire-and-ice-4.txt",
           313,
           {{"darklings", 133}, {"engineers", 140}, {"giants", 106}, {"mermaids", 128}}}};
}

std::string ledger_of(const RefereedGame& game) {
  return test::read_whole(test::project_root() / "tests/terra/ledgers" / game.file);
}

test::Json replay_of(const std::string& ledger) {
  return test::ask({{"op", "terra.replay"}, {"game", ledger}});
}

TEST(TerraLedgers, EveryRowEqualsTheSites) {
  for (const RefereedGame& game : refereed_games()) {
    SCOPED_TRACE(game.file);
    const test::Json replay = replay_of(ledger_of(game));
    ASSERT_FALSE(replay.contains("error")) << replay;
    EXPECT_EQ(replay.at("mismatch"), nullptr);
    EXPECT_EQ(replay.at("rows"), game.rows);
    EXPECT_EQ(replay.at("finished"), true);
    EXPECT_EQ(replay.at("vp").get<decltype(game.vp)>(), game.vp);
  }
}

TEST(TerraLedgers, AWrongFigureInTheLastRowIsFound) {
  for (const RefereedGame& game : refereed_games()) {
    for (const char* unit : {" VP\t", " C\t", " W\t", " P\t"}) {
      SCOPED_TRACE(game.file + unit);
      std::string ledger = ledger_of(game);
      char& digit = ledger[ledger.rfind(unit) - 1];
      digit = digit == '1' ? '2' : '1';
      EXPECT_EQ(replay_of(ledger).at("mismatch").at("row"), game.rows);
    }
  }
}

}  // namespace
}  // namespace hexwright::terra

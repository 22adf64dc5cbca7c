// Ledgers, command lists and starting VP as text; and the site's own engine as a referee.
#include <fmt/format.h>

#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/read_game.hpp"
#include "hexwright/terra/formats/start_vp.hpp"
#include "hexwright/terra/formats/write_game.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"
#include "support/untidy.hpp"
#include "terra/judges.hpp"
#include "terra/play_support.hpp"

namespace hexwright::terra::rules {
namespace {

using test::Json;

/// The fuzzer's seeds are short records of our own.
std::string seed_text(const std::string& target, const std::string& name) {
  return test::read_whole(test::project_root() / "tests/fuzz" / target / "seeds" / name);
}
std::string short_ledger() { return seed_text("terra-ledger", "round.txt"); }
std::string short_commands() { return seed_text("terra-commands", "round.txt"); }

std::string edited(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

std::string refusal_to_replay(const std::string& record) {
  return refusal_of([&] { read_game({record}); });
}

std::string rewritten(const std::string& record) {
  const Replay replay = read_game({record});
  return to_commands(replay.land, replay.history) + (replay.mismatch ? "mismatch" : "");
}

/// Compares without regard to the order of the factions.
void expect_vp(const Game& end, const Json& vp) {
  EXPECT_EQ(end.phase, Phase::over);
  ASSERT_EQ(end.seats(), std::ssize(vp));
  for (const Player& player : end.players) {
    EXPECT_EQ(player.vp, vp.at(std::string(faction_ids[player.faction->id])).get<int>());
  }
}

TEST(TerraRecords, EverySampleGameReplaysWithEveryRowEqual) {
  SKIP_WITHOUT_SAMPLES();
  const std::vector<SampleGame> games = sample_games();
  EXPECT_EQ(games.size(), 90U);
  for (const auto& [name, replay, expected] : games) {
    SCOPED_TRACE(name);
    EXPECT_FALSE(replay.mismatch) << replay.mismatch.value_or(Mismatch{}).line;
    EXPECT_EQ(replay.rows, expected["rows"].get<int>());
    expect_vp(end_of(replay.land, replay.history), expected["vp"]);
  }
}

TEST(TerraRecords, TheSitesEngineAcceptsOurGamesWithTheSameScores) {
  std::vector<Json> games(8);
  for (int game = 0; game < std::ssize(games); ++game) {
    games[game] = test::ask({{"op", "terra.play"},
                             {"map", published_maps()[game % 6].name},
                             {"players", 2 + game % 4},
                             {"fire_and_ice", game < 3 ? Json() : Json("all")},
                             {"start_vp", game % 3 == 0 ? 2017 : 20},
                             {"seed", game},
                             {"format", "commands"}});
  }
  expect_referee_to_agree(games);
}

TEST(TerraRecords, ACommandListReadsBackAsTheGameThatWasWritten) {
  search::Random random(3);
  for (int game = 0; game < 24; ++game) {
    const Land land(map_of(published_maps()[game % 5].name));
    const std::string commands = to_commands(land, random_game(land, varied_lineup(game), random));
    EXPECT_EQ(rewritten(commands), commands);
  }
}

TEST(TerraRecords, ACommandListKeepsItsStartingVp) {
  search::Random random(1);
  for (const StartVp& vp : {start_vp_of_2017(), read_start_vp({"giants 31"})}) {
    const History start{bots::deal({.factions = {FactionId::giants}, .start_vp = vp}, random)};
    const Replay replay = read_game({to_commands(original_land(), start)});
    for (const rules::Setup::Entrant& entrant : replay.history.setup.seats) {
      EXPECT_EQ(entrant.start_vp, vp[entrant.faction]);
    }
  }
}

TEST(TerraRecords, ALedgerAndItsCommandsAreTheSameGame) {
  EXPECT_EQ(rewritten(short_ledger()), rewritten(short_commands()));
}

TEST(TerraRecords, CommandsMayStandOneToALineWithNoEndsOfTurns) {
  std::string loose;
  for (const std::string& line : test::lines_of(short_commands())) {
    const std::size_t start = line.find(": ") + 1;  // 0 in the header.
    for (const text::Token& command : text::split(std::string_view(line).substr(start), ".")) {
      if (command.text != " done") {
        loose += fmt::format("{}{}\n", line.substr(0, start), command.text);
      }
    }
  }
  EXPECT_EQ(rewritten(loose), rewritten(short_commands()));
}

TEST(TerraRecords, UntidyCopiesReadAsTheOriginal) {
  for (const std::string& clean : {short_ledger(), short_commands()}) {
    for (const test::UntidyCopy& copy : test::untidy_copies(clean)) {
      EXPECT_EQ(rewritten(copy.bytes), rewritten(clean)) << copy.how;
    }
  }
  std::string cells;
  for (const std::string& line : test::lines_of(short_commands())) {
    cells += fmt::format("\"{}\";;\n", line);
  }
  EXPECT_EQ(rewritten(cells), rewritten(short_commands()));
  std::string spaced = short_ledger();
  std::replace(spaced.begin(), spaced.end(), '\t', ' ');
  EXPECT_EQ(rewritten(spaced), rewritten(short_ledger()));
}

TEST(TerraRecords, AnUntidyCopyKeepsItsMapAndStartingVp) {
  search::Random random(1);
  const History start{bots::deal({.start_vp = read_start_vp({"2017"})}, random)};
  const std::string clean = to_commands(Land(map_of("fjords")), start);
  for (const test::UntidyCopy& copy : test::untidy_copies(clean)) {
    EXPECT_EQ(rewritten(copy.bytes), clean) << copy.how;
  }
}

TEST(TerraRecords, AMistypedLastMoveIsNoRemark) {
  for (const std::string last : {"witchs: pass", "build F4", "Wtches: biuld F4", "pass"}) {
    EXPECT_THAT(refusal_of([&] { rewritten(short_commands() + '\n' + last + "\nThanks\n"); }),
                HasSubstr("'" + last + "' is not a command"));
  }
}

TEST(TerraRecords, AFavourThatTheSupplyLacksIsGivenUpAsTheSiteNeeds) {
  // About one such game in a hundred runs out of favours. With today's weights the first does.
  std::string record;
  for (int seed = 107; seed < 1000 && record.find("GAIN_FAVOR") == std::string::npos; ++seed) {
    record = test::ask({{"op", "terra.play"},
                        {"map", "original"},
                        {"factions", "chaosmagicians"},
                        {"players", 5},
                        {"seed", seed},
                        {"format", "commands"}})
                 .at("output")
                 .get<std::string>();
  }
  EXPECT_THAT(record, HasSubstr(". -GAIN_FAVOR. done"));
  EXPECT_EQ(rewritten(record), record);
}

TEST(TerraRecords, ABuildMayComeBeforeTheSecondTransform) {
  EXPECT_EQ(
      rewritten(edited(short_commands(), "transform E5 to brown. transform F3 to brown. build E5",
                       "build E5. transform F3 to brown")),
      rewritten(short_commands()));
}

TEST(TerraRecords, TheCommandNamesTheFirstRowThatDiffers) {
  const test::Outcome outcome = test::run_hexwright({"terra", "replay", "-", "--format", "json"},
                                                    edited(short_ledger(), "5/7/0 PW", "4/8/0 PW"));
  EXPECT_EQ(outcome.exit, 1);
  const Json mismatch = Json::parse(outcome.out)["mismatch"];
  EXPECT_EQ(mismatch["row"], 2);
  EXPECT_EQ(mismatch["faction"], "witches");
  EXPECT_EQ(mismatch["computed"], "20 VP, 15 C, 3 W, 0 P, 5/7/0 PW, 0/0/0/2");
}

TEST(TerraRecords, ARecordThatStopsEarlyGoesAsFarAsItCan) {
  const test::Outcome outcome = test::run_hexwright({"terra", "replay", "-"}, short_commands());
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.err, HasSubstr("stops early, in round 2"));
}

TEST(TerraRecords, AnIllegalMoveGetsItsLineAndItsRule) {
  const test::Outcome outcome =
      test::run_hexwright({"terra", "replay", "-"}, short_commands() + "halflings: build A1\n");
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr(fmt::format("line {}", test::lines_of(short_commands()).size() + 1)),
                    HasSubstr("Halflings cannot 'build A1': the hex is out of reach")));
}

TEST(TerraRecords, SaysWhatIsWrongWithARecord) {
  const std::vector<std::array<std::string_view, 3>> edits{
      {"setup witches", "setup yetis", "add the line 'option fire-and-ice-factions/ice'"},
      {"setup witches", "option fire-and-ice-factions/variable_v3\nsetup riverwalkers",
       "before the rule change of 2015"},
      {"option strict-leech", "option shapeshifter-fix-playtest-v1",
       "'shapeshifter-fix-playtest-v1' is not supported"},
      {"option strict-leech", "faction-variant x", "'faction-variant' changes"},
      {"option strict-leech", "final-scoring towns", "'towns' is not a final scoring tile"},
      {"setup witches", "setup wizards", "'wizards' is not a faction"},
      {"setup witches", "setup cultists", "the same home terrain"},
      {"setup witches", "", "sets up 1 faction"},
      {"strict-leech", "fire-and-ice-final-scoring", "no line names its tile"},
      {"strict-leech", "loose-dig", "'loose-dig' is not supported"},
      {"option strict-leech", "Kim: option strict-leech", "line 1: this line names an option"},
      {"option strict-leech", "## start-vp 2071", "use 20 or 2017"},
      {"option strict-leech", "map 1234", "give the map as well"},
      {"option strict-leech", "## terrain U,S;X", "line 1"},
      {"option strict-leech", "option strict-leech\nrandomize v1 x",
       "'randomize' hides which scoring and bonus tiles the game has; give the ledger"},
      {",SCORE7", "", "no scoring tile is given for round 6"},
      {"SCORE7", "SCORE6", "SCORE6 is used in two rounds"},
      {"SCORE1,SCORE4,SCORE5", "SCORE5,SCORE4,SCORE1", "SCORE1 cannot fall in round 5"},
      {"SCORE7", "SCORE10", "use SCORE1 to SCORE9"},
      {"delete BON9", "", "2 players use 5"},
      {"build E6", "build E66", "no land hex 'E66'"},
      {"build E6", "biuld E6", "'biuld E6' is not a command"},
      {"witches: build F4", "nomads: build F4", "the Nomads are not in this game"},
      {"witches: build F4", "witchs: build F4", "is not a command"},
      {". +FAV11", "", "cannot end their turn"},
      {"burn 6", "burn 99999999999999999999", "a count from 0 to 999"}};
  for (const auto& edit : edits) {
    EXPECT_THAT(refusal_to_replay(edited(short_commands(), edit[0], edit[1])), HasSubstr(edit[2]));
  }
  EXPECT_THAT(refusal_to_replay(edited(short_ledger(), "3 W", "3")), HasSubstr("the row has no W"));
  EXPECT_THAT(refusal_to_replay(""), HasSubstr("from its first line"));
}

TEST(TerraRecords, ReadsTheSitesJson) {
  Json entries = Json::array();
  for (const std::string& line : test::lines_of(short_ledger())) {
    std::vector<std::string> cells(1);
    for (const char c : line) c == '\t' ? void(cells.emplace_back()) : cells.back().push_back(c);
    if (cells.size() < 15) {
      entries.push_back({{"comment", cells[0]}});
      continue;
    }
    Json row{{"faction", cells[0]}, {"commands", cells[14]}};
    int cell = 0;
    for (const char* unit : {"VP", "C", "W", "P", "PW", "CULT"}) {
      cell += 2;
      row[unit] = {{"value", cells[cell].substr(0, cells[cell].find(' '))}};
    }
    entries.push_back(row);
  }
  EXPECT_EQ(rewritten(entries.dump()), rewritten(short_ledger()));
  EXPECT_EQ(rewritten(Json{{"ledger", entries}}.dump(1)), rewritten(short_ledger()));
  EXPECT_THAT(refusal_to_replay(R"([{"comment": "a"}, {"faction": 7}])"), HasSubstr("entry 2"));
}

TEST(TerraRecords, APlayerMayLeaveBeforeChoosingAFaction) {
  const std::string for_three = edited(short_commands(), "delete BON9\n", "");
  const std::string written =
      rewritten(edited(for_three, "setup witches", "drop-faction player2\nsetup witches"));
  EXPECT_THAT(written, HasSubstr("drop-faction player3\n"));
  EXPECT_EQ(rewritten(written), written);
  EXPECT_EQ(
      rewritten(edited(for_three, "setup witches", "player2 dropped from the game\nsetup witches")),
      written);
}

TEST(TerraRecords, NamesWhatAnotherKindOfRecordLacks) {
  EXPECT_THAT(refusal_to_replay("Ann places a Dwelling [F3]\nAnn chooses 1 Bonus card"),
              HasSubstr("Board Game Arena"));
  const std::string ledger = short_ledger();
  EXPECT_THAT(refusal_to_replay(ledger.substr(ledger.find("Round 1, turn 1"))),
              HasSubstr("Load full log"));
}

TEST(TerraRecords, NoRowOrMoveIsTakenForTalk) {
  const std::string row = "witches\t\t20 VP\t\t15 C\t\t3 W\t\t0 P\t\t5/7/0 PW\t\t0/0/0/2\t\tpass";
  EXPECT_THAT(refusal_to_replay(short_ledger() + "and then this one: " + row),
              HasSubstr("'and' is not a faction"));
  for (const std::string stray : {row.c_str(), "witches: pass", "option shipping-bonus"}) {
    EXPECT_THAT(refusal_to_replay("```\n" + short_commands() + "```\n" + stray),
                HasSubstr("outside the code block"));
  }
}

TEST(TerraStartVp, ReadsTheTwoTablesAndAFile) {
  EXPECT_EQ(read_start_vp({"20"}), even_start_vp());
  EXPECT_EQ(read_start_vp({"2017"})[FactionId::fakirs], 33);
  const std::string table = write_start_vp(all_given(start_vp_of_2017()));
  for (const test::UntidyCopy& copy : test::untidy_copies(table)) {
    EXPECT_EQ(read_start_vp({copy.bytes}), start_vp_of_2017()) << copy.how;
  }
  StartVp expected = even_start_vp();
  expected[FactionId::chaosmagicians] = 17;
  expected[FactionId::auren] = 0;
  EXPECT_EQ(read_start_vp({"Faction,Starting VP\nChaos Magicians,17.0\nAUREN: 0"}), expected);
  EXPECT_EQ(read_start_vp({"12 March 2026\nGame 2\nchaosmagicians 17\nauren 0\nHave fun!"}),
            expected);
  EXPECT_EQ(read_start_vp({"Chaos Magicians – 17 VP\nAuren = 0vp"}), expected);
  EXPECT_EQ(read_start_vp({"Chaos Magicians (17 points)\nAuren- 0"}), expected);
}

TEST(TerraStartVp, RefusesWhatItCannotBeSureOf) {
  const auto refusal = [](std::string_view file) {
    return refusal_of([&] { read_start_vp({file}); });
  };
  EXPECT_THAT(refusal("witchs 19\nauren 27"),
              AllOf(HasSubstr("line 1"), HasSubstr("not a faction")));
  for (const std::string last : {"wtchs 19", "wtchs 5", "CM 0", "Hexen 19", "19 witches",
                                 "and please try witches 19 as well", "The ones on brooms,19"}) {
    EXPECT_THAT(refusal("auren 27\n" + last),
                AllOf(HasSubstr("line 2"), HasSubstr("not a faction")));
  }
  EXPECT_THAT(refusal("auren 27\nauren 26"), HasSubstr("given twice"));
  EXPECT_THAT(refusal("auren 27.5"), HasSubstr("a whole number from 0 to 100"));
  for (const char* offset : {"auren -1", "auren +13", "Auren: +0 VP"}) {
    EXPECT_THAT(refusal(offset), HasSubstr("give whole values")) << offset;
  }
  EXPECT_EQ(read_start_vp({"Ice Maidens 25\nauren 27"})[FactionId::icemaidens], 25);
  EXPECT_THAT(refusal("2018"), HasSubstr("not a faction and a number"));
  EXPECT_THAT(refusal(""), HasSubstr("no starting VP"));
}

}  // namespace
}  // namespace hexwright::terra::rules

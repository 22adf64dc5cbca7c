#include "hexwright/ti4/generate/edit.hpp"
#include "support/untidy.hpp"
#include "ti4/maps.hpp"

namespace hexwright::ti4 {
namespace {

std::string misreading(const std::string& text, const HomeHints& hints = {}) {
  return refusal_of([&] { galaxy_of(text, hints); });
}

std::vector<int> homes_in(const std::string& text, const HomeHints& hints = {}) {
  return galaxy_of(text, hints).positions_of(Kind::home);
}

TEST(MapStrings, SurviveEveryDialectOnEveryBoardInEveryTurn) {
  for (const Board& board : all_boards()) {
    const Galaxy dealt = dealt_on(board);
    for (int turns = 0; turns < 6; ++turns) {
      const Galaxy galaxy = dealt.turned(turns);
      for (const Dialect dialect :
           {Dialect::tts, Dialect::ttpg, Dialect::async, Dialect::keeganw}) {
        EXPECT_EQ(galaxy_of(write_map(galaxy, dialect)), galaxy) << board.id;
      }
    }
  }
}

TEST(MapStrings, ReadAlikeWithEveryUntidinessAtOnce) {
  for (const Board& board : all_boards()) {
    for (int turns = 0; turns < 6; ++turns) {
      const Galaxy galaxy = dealt_on(board).turned(turns);
      std::string untidy = text::to_lower(with_all(write_map(galaxy, Dialect::ttpg), "-1", "00"));
      while (untidy.ends_with(" 0") || untidy.ends_with(" 00")) untidy.erase(untidy.rfind(' '));
      EXPECT_EQ(galaxy_of("Map string: 18, " + with_all(untidy, " ", ", ") + "."), galaxy)
          << untidy;

      Galaxy parked = galaxy;
      parked[70] = {Kind::parked, find_tile("82")};
      seat_factions(parked, {"sol", "creuss"});
      parked[75] = {Kind::parked, find_tile("51")};
      EXPECT_EQ(galaxy_of(with_all(write_map(parked, Dialect::async), "-1", "0")), parked)
          << board.id;
    }
  }
}

TEST(MapStrings, ReadUntidyFilesAsCleanOnes) {
  const Galaxy galaxy = dealt_on(board_named("7p_alt"));
  for (const Dialect dialect : {Dialect::tts, Dialect::async, Dialect::keeganw}) {
    for (const auto& copy : test::untidy_copies(write_map(galaxy, dialect))) {
      EXPECT_EQ(galaxy_of(copy.bytes), galaxy) << copy.how;
    }
  }
}

TEST(MapStrings, ComeInManyWrappings) {
  const std::string commas = with_all(fair_string, " ", ",");
  for (const std::string& text :
       {"{18} " + fair_string, "{ 18 }" + fair_string, "[18, " + commas + "]",
        "'" + fair_string + "'", with_all(fair_string, " ", "\n"),
        with_all(fair_string, " ", ";") + ";;;", "6 player map\n" + fair_string,
        "Game 12: " + fair_string, "/map add_tile_list tile_list:" + fair_string,
        "https://keeganw.github.io/ti4/?settings=T60001234FFF&tiles=18," + commas + ",-1,-1",
        "See [this](https://keeganw.github.io/ti4/?tiles=18," + commas + ") for Friday",
        "<keeganw.github.io/ti4/?tiles=18%2C" + with_all(commas, ",", "%2C") + "&settings=>",
        "https://tidraft.com/map-generator?map=" +
            with_all(with_all(commas, ",0,", ",H1,"), ",", "%2C"),
        "file:///hexwright.html#/ti4?map=" + with_all(fair_string, " ", "+")}) {
    EXPECT_EQ(galaxy_of(text), galaxy_of(fair_string)) << text;
  }
}

TEST(MapStrings, SpellLanesEachToolsWay) {
  const Cell lane{Kind::lane, find_tile("83A"), 2};
  for (const char* word : {"83A2", "83a2", "83a120", "83A-2", "83A:120", "083A2"}) {
    EXPECT_EQ(read_word(word, {}).cell, lane) << word;
  }
  EXPECT_EQ(read_word("83a", {}).cell.turns, 0);
  EXPECT_EQ(spell_cell(lane, Dialect::tts), "83A2");
  EXPECT_EQ(spell_cell(lane, Dialect::async), "83a2");
  EXPECT_EQ(spell_cell(lane, Dialect::keeganw), "83A-2");
}

TEST(MapStrings, NameAnotherCentre) {
  const std::string moved = with_all(fair_string, "77", "18");
  const Galaxy galaxy = galaxy_of("{77} " + moved);
  EXPECT_TRUE(galaxy.is_slot(6));
  EXPECT_EQ(write_map(galaxy, Dialect::tts), "{77} " + moved);
  EXPECT_EQ(galaxy_of("77," + with_all(moved, " ", ",")), galaxy);
  const std::string custom = "19,20,21,22,23,24,0,25,26,27,0,28,29,30,0,31,32,33";
  EXPECT_EQ(galaxy_of("42," + custom), galaxy_of("{42}" + custom));
  EXPECT_EQ(write_map(galaxy_of("112 " + fair_string), Dialect::tts), "{112} " + fair_string);
}

TEST(MapStrings, GiveTabletopSimulatorNoHomeTilesAndSaySo) {
  Galaxy galaxy = galaxy_of(fair_string);
  galaxy[19].tile = find_tile("118");
  EXPECT_EQ(write_map(galaxy, Dialect::tts), fair_string);
  EXPECT_THAT(losses_in(galaxy, Dialect::tts), ElementsAre(HasSubstr("leaves out 118")));
  EXPECT_THAT(losses_in(galaxy, Dialect::ttpg), IsEmpty());
  EXPECT_TRUE(write_map(galaxy, Dialect::ttpg).starts_with("{18} "));
}

TEST(MapStrings, KeepAHoleWhereAKnownBoardEndsInAHome) {
  Galaxy galaxy = dealt_on(board_named("4p"));
  galaxy[36] = {};
  EXPECT_EQ(galaxy_of(write_map(galaxy, Dialect::tts)), galaxy);
}

TEST(Homes, AreTheZerosOfACustomBoard) {
  EXPECT_THAT(homes_in("19 20 21 22 23 24 0 25 26 27 0 28 29 30 0 31 32 33"),
              ElementsAre(7, 11, 15));
  EXPECT_THAT(homes_in("19 20 21 22 23 24 0 25 26 27 01 28 29 30 0 31 32 33 0 0 82"),
              ElementsAre(7, 11, 15));
}

TEST(Homes, LeaveOutAHomeParkedBehindItsGate) {
  EXPECT_THAT(homes_in(fair_string + " 0 0 51"), ElementsAre(19, 22, 25, 28, 31, 34));
  EXPECT_EQ(galaxy_of(with_all(fair_string, "67 0", "67 51"))[19],
            (Cell{Kind::home, find_tile("51")}));
}

TEST(Homes, NeedAHintWhereZerosAreAlsoHoles) {
  const std::string text =
      "19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 0 38 0 0 0 0 0 0 39 0 40 0 0 0 0 0 "
      "0";
  EXPECT_THAT(misreading(text), HasSubstr("--players"));
  const ReadMap guessed = read_map({.bytes = text}, {.players = 2});
  EXPECT_THAT(guessed.galaxy.positions_of(Kind::home), ElementsAre(20, 29));
  EXPECT_THAT(guessed.warnings, ElementsAre(HasSubstr("20 and 29")));
  EXPECT_THAT(homes_in(text, {.homes = {24, 33}}), ElementsAre(24, 33));
  EXPECT_THAT(misreading(text, {.homes = {1, 33}}), HasSubstr("position 1"));
  EXPECT_THAT(misreading(fair_string, {.players = 4}), HasSubstr("6 homes, not 4"));
}

TEST(MapStrings, AreRefusedWithTheCauseAndThePlace) {
  EXPECT_THAT(misreading("Z4" + fair_string.substr(2)),
              HasSubstr("line 1, column 1: 'Z4' is not a tile"));
  EXPECT_THAT(misreading("Title\n" + with_all(fair_string, "33", "4253")),
              HasSubstr("line 2, column 7"));
  EXPECT_THAT(misreading("6A 44 33 25 35 77\n" + fair_string.substr(18)),
              HasSubstr("'6A' is not a tile"));
  EXPECT_THAT(misreading(with_all(fair_string, "33", "83")), HasSubstr("names no side"));
  EXPECT_THAT(misreading(with_all(fair_string, "33", "83A7")), HasSubstr("not a way to turn"));
  EXPECT_THAT(misreading(with_all(fair_string, "33", "{33}")),
              HasSubstr("names the centre too late"));
  EXPECT_THAT(misreading(with_all(fair_string, " 33 ", ",,")), HasSubstr("a tile is missing"));
  EXPECT_THAT(misreading(fair_string + "\n" + clashing_string), HasSubstr("line 2: a second map"));
  EXPECT_THAT(misreading("https://keeganw.github.io/ti4/?settings=T6"),
              HasSubstr("holds no tiles"));
  EXPECT_THAT(misreading("ti4-template 1\n18\n"), HasSubstr("a template, not a map"));
  EXPECT_THAT(misreading("# nothing\n"), HasSubstr("no map here"));
  EXPECT_THAT(misreading(fair_string + " " + fair_string + " " + fair_string + " " + fair_string),
              HasSubstr("limit is 6 rings"));
}

TEST(MapStrings, WarnOfALostTile) {
  EXPECT_THAT(read_map({.bytes = fair_string.substr(3)}).warnings,
              ElementsAre(HasSubstr("no tile is missing")));
}

}  // namespace
}  // namespace hexwright::ti4

#include "hexwright/ti4/board/lanes.hpp"
#include "hexwright/ti4/formats/tile_file.hpp"
#include "hexwright/ti4/generate/edit.hpp"
#include "hexwright/ti4/show/report.hpp"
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
  EXPECT_THAT(misreading(text), HasSubstr("`players`"));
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
  EXPECT_THAT(misreading("Title\n" + with_all(fair_string, "33", "4299")),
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

TEST(Homes, AreNotTheMinorFactionsOnTheEquidistants) {
  for (const Board& board : all_boards()) {
    if (!board.is_all_slices()) continue;
    Galaxy galaxy = dealt_on(board);
    int home = 0;
    for (const SlicePositions& slice : board.slices) {
      galaxy[slice[3]].tile = find_tile(std::to_string(++home));
    }
    for (const bool seated : {false, true}) {
      if (seated) seat_factions(galaxy, {"hacan", "naalu", "saar"});
      for (const Dialect dialect : {Dialect::ttpg, Dialect::async, Dialect::keeganw}) {
        EXPECT_EQ(galaxy_of(write_map(galaxy.turned(1), dialect)), galaxy.turned(1)) << board.id;
        EXPECT_THAT(losses_in(galaxy, dialect), IsEmpty()) << board.id;
      }
    }
    EXPECT_THAT(losses_in(galaxy, Dialect::tts), Contains(HasSubstr("minor factions by hand")));
  }
  const ReadMap custom = read_map({.bytes = "19 1 21 2 23 3 0 25 26 27 0 28 29 30 0 31 32 33"});
  EXPECT_THAT(custom.galaxy.positions_of(Kind::home), ElementsAre(7, 11, 15));
  EXPECT_THAT(custom.warnings, ElementsAre(HasSubstr("7, 11 and 15")));
}

TEST(Homes, AreToldFromMinorFactionsWhenAllAreHomeTiles) {
  Galaxy galaxy = dealt_on(board_named("3p"));
  int home = 0;
  for (const SlicePositions& slice : board_named("3p").slices) {
    galaxy[slice[3]].tile = find_tile(std::to_string(++home));
  }
  seat_factions(galaxy, {"hacan", "naalu", "saar"});
  const std::string text = write_map(galaxy.turned(1), Dialect::async);
  EXPECT_EQ(galaxy_of(text, {.players = 3}), galaxy.turned(1));
  EXPECT_THAT(read_map({.bytes = text}).warnings, ElementsAre(HasSubstr("3 players")));
  EXPECT_EQ(homes_in(text, {.players = 6}).size(), 6U);

  const std::string custom = "19 1 21 2 23 3 4 25 26 27 5 28 29 30 6 31 32 33";
  EXPECT_THAT(homes_in(custom, {.players = 3}), ElementsAre(7, 11, 15));
  EXPECT_THAT(read_map({.bytes = custom}).warnings, ElementsAre(HasSubstr("`players`")));
}

TEST(Lanes, OfThundersEdgeStandInForTheirTwins) {
  for (int number = 83; number <= 88; ++number) {
    const Tile lane = find_tile(std::to_string(number) + "A");
    EXPECT_EQ(twin_of(lane)->lanes, lane->lanes) << number;
  }
  const Galaxy usual = dealt_on(board_named("5p_hyperlanes"));
  const Galaxy late = with_lanes_from({Set::base, Set::te}, usual);
  EXPECT_EQ(late[4].tile->id, "121A");
  EXPECT_EQ(write_map(late, Dialect::keeganw), write_map(usual, Dialect::keeganw));
  EXPECT_EQ(galaxy_of(report_map(Assessment(late, {}), {}, {})), late);
  EXPECT_FALSE(has_lanes_for(board_named("8p_alt").frame, {Set::base, Set::te}));
}

TEST(MapStrings, SpellEveryTileAsEachToolKnowsItOrSayThatItDoesNot) {
  const Catalogue catalogue;
  std::vector<Tile> tiles = catalogue.tiles();
  for (const Tile home : catalogue.faction_named("keleres", {}).homes) tiles.push_back(home);
  for (const Tile tile : tiles) {
    for (const Dialect dialect :
         {Dialect::ttpg, Dialect::async, Dialect::keeganw, Dialect::exact}) {
      Galaxy galaxy = galaxy_of(fair_string);
      Cell& cell = galaxy[tile->back == Back::green ? 19 : 1];
      cell = {tile->role == Role::hyperlane ? Kind::lane : cell.kind, tile};
      const bool is_kept = read_word(spell_cell(cell, dialect), {}).cell.tile == tile;
      const bool is_unknown =
          tile->number >= 119 && ((dialect == Dialect::async && tile->number <= 127) ||
                                  (dialect == Dialect::keeganw && tile->number <= 124));
      EXPECT_EQ(losses_in(galaxy, dialect).empty(), is_kept && !is_unknown) << tile->id;
      EXPECT_TRUE(is_kept || dialect != Dialect::exact) << tile->id;
    }
  }
  const auto spelt = [](const char* word, Dialect dialect) {
    return spell_cell(read_word(word, {}).cell, dialect);
  };
  EXPECT_EQ(spelt("96A", Dialect::keeganw), "96");
  EXPECT_EQ(spelt("82", Dialect::async), "82a");
  EXPECT_EQ(spelt("92new", Dialect::keeganw), "14");
  EXPECT_EQ(spelt("4258", Dialect::async), "d107");
  EXPECT_EQ(spelt("D01", Dialect::keeganw), "3201");
}

TEST(MapStrings, SayWhichFanHomesNeedTheirSource) {
  const std::string text = with_all(fair_string, "67 0", "67 4227");
  const auto faction_in = [](const ReadMap& read) { return read.galaxy[19].tile->faction; };
  const ReadMap unknown = read_map({.bytes = text});
  EXPECT_EQ(faction_in(unknown), "Ghoti Wayfarers");
  EXPECT_THAT(unknown.warnings, ElementsAre(HasSubstr("Bentor")));
  EXPECT_THAT(read_map({.bytes = text}, {}, {.author = Author::miltydraft}).warnings, IsEmpty());
  EXPECT_EQ(faction_in(read_map({.bytes = text}, {}, {.author = Author::lab})),
            "Bentor Conglomerate");
  EXPECT_EQ(faction_in(read_map(
                {.bytes = "https://tidraft.com/map-generator?map=" + with_all(text, " ", ",")})),
            "Bentor Conglomerate");
}

TEST(MapStrings, HaveBoardGameArenasLanesWhenThatIsNamed) {
  const auto from_arena = [](const std::string& text) {
    return read_map({.bytes = text}, {}, {.author = Author::bga}).galaxy;
  };
  const std::string text =
      "80 47 19 54 38 43 33 83 28 42 27 57 45 56 21 34 24 82 81 78 22 0 37 39 0 32 52 55 53 46 0 "
      "44 48 0 26 79";
  const Galaxy galaxy = from_arena(text);
  for (const int lane : board_named("4p_hyperlanes").frame.positions_of(Kind::lane)) {
    EXPECT_EQ(galaxy[lane], board_named("4p_hyperlanes").frame[lane]);
  }
  EXPECT_THAT(refusal_of([&] { from_arena(with_all(text, "47", "65")); }),
              HasSubstr("not a known id"));
}

TEST(MapStrings, InAReportMustAllAgree) {
  const Galaxy galaxy = galaxy_of(fair_string);
  const std::string report = report_map(Assessment(galaxy, {}), {}, {});
  EXPECT_EQ(galaxy_of(report), galaxy);
  EXPECT_THAT(misreading(with_all(report, "64 44 33", "44 64 33")), HasSubstr("different maps"));
  EXPECT_THAT(misreading(with_all(report, "64,44,33", "44,64,33")), HasSubstr("different maps"));
  EXPECT_THAT(misreading(with_all(report, "64 3/1", "26 3/1")),
              HasSubstr("drawing of the board differs"));
}

const std::string own_tiles =
    "ti4-tiles 1\n9001 blue: New Avalon 2/1 cultural biotic legendary, Dock 1/1 station, alpha "
    "wormhole\n"
    "9002 red: gravity rift\n9003 home The Fey: Elfhame 3/3\n9004A lane: N-S, NE-SW\n119A lane: "
    "N-SE\n";

TEST(OwnTiles, LieOnAMapAndTheirLanesAreTraced) {
  const Lexicon lexicon{read_tile_file({.bytes = own_tiles})};
  EXPECT_EQ(write_tile_file(lexicon.catalogue), own_tiles);

  const std::string text = "9004A0 119A1 9001 9002" + fair_string.substr(11);
  const Assessment map(read_map({.bytes = text}, {}, lexicon).galaxy, {});
  EXPECT_TRUE(map.geometry.adjacent[centre].has(7));
  EXPECT_THAT(map.cautions, IsEmpty());
  EXPECT_EQ(map.galaxy[3].tile->halves[Figure::total], 6);
  EXPECT_THAT(losses_in(map.galaxy, Dialect::tts), ElementsAre(HasSubstr("9001 at position 3")));
  EXPECT_THAT(misreading(text), HasSubstr("is not a tile"));
}

TEST(OwnTiles, AreRefusedWithTheCauseAndThePlace) {
  const auto edited = [](const std::string& from, const std::string& to) {
    return refusal_of([&] { read_tile_file({.bytes = with_all(own_tiles, from, to)}); });
  };
  EXPECT_THAT(edited("tiles 1", "tiles 2"), HasSubstr("line 1: this version"));
  EXPECT_THAT(edited("9002", "26"), HasSubstr("line 3, column 1: the number 26 belongs"));
  EXPECT_THAT(edited("9002", "3201"), HasSubstr("belongs to a published tile"));
  EXPECT_THAT(edited("9002", "9001"), HasSubstr("already a tile 9001"));
  EXPECT_THAT(edited("2/1", "2/10"), HasSubstr("column 23: '2/10' is not resources"));
  EXPECT_THAT(edited("biotic", "biotik"), HasSubstr("cannot have 'biotik'"));
  EXPECT_THAT(edited("gravity rift", "gravity"), HasSubstr("starts no planet"));
  EXPECT_THAT(edited("N-S,", "N-N,"), HasSubstr("not a line of a lane"));
  for (const char* name :
       {"gravity rift Cormund", "Nebula Everra", "alpha Lodor", "Avalon cultural"}) {
    EXPECT_THAT(edited("New Avalon", name), HasSubstr("put a comma")) << name;
  }
  for (const char* name : {"Alpha Centauri", "'Crab Nebula'"}) {
    const std::string file = with_all(own_tiles, "New Avalon", name);
    EXPECT_EQ(write_tile_file(read_tile_file({.bytes = file})), file);
  }
}

TEST(MapStrings, WarnOfALostTile) {
  EXPECT_THAT(read_map({.bytes = fair_string.substr(3)}).warnings,
              ElementsAre(HasSubstr("no tile is missing")));
}

}  // namespace
}  // namespace hexwright::ti4

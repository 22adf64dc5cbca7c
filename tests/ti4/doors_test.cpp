// The game through the API and the command, and against data that others made.
#include "support/doors.hpp"

#include "hexwright/core/lists.hpp"
#include "hexwright/ti4/value/seats.hpp"
#include "support/files.hpp"
#include "ti4/maps.hpp"

namespace hexwright::ti4 {
namespace {

using test::ask;
using test::Json;
using test::run_hexwright;

void expect_listed_fields(const Json& sample, const Json& answer) {
  ASSERT_FALSE(answer.contains("error")) << answer;
  for (const char* field : {"homes", "seats", "conflict", "clashes"}) {
    if (!sample.contains(field)) continue;
    EXPECT_EQ(answer[field], sample[field]) << sample["name"] << " " << field;
  }
}

TEST(Samples, RealStringsGiveEveryFieldAndSurviveEachConversion) {
  SKIP_WITHOUT_SAMPLES();
  for (const std::string& line : test::lines_of(test::read_sample("ti4/strings.jsonl"))) {
    const Json sample = Json::parse(line);
    const Json scored = ask({{"op", "ti4.score"}, {"galaxy", sample["string"]}, {"deals", 0}});
    expect_listed_fields(sample, scored);
    for (const char* format : {"tts", "ttpg", "async", "keeganw"}) {
      const Json converted =
          ask({{"op", "ti4.convert"}, {"galaxy", sample["string"]}, {"format", format}});
      const Json again = ask({{"op", "ti4.score"}, {"galaxy", converted["output"]}, {"deals", 0}});
      expect_listed_fields(sample, again);
      EXPECT_EQ(again[format], scored[format]);
    }
  }
}

void expect_near(const Json& expected, const Json& found, const std::string& where) {
  if (expected.is_number()) {
    EXPECT_NEAR(found.get<double>(), expected.get<double>(), 0.001) << where;
  } else if (expected.is_structured()) {
    ASSERT_EQ(found.size(), expected.size()) << where;
    for (const auto& item : expected.items()) {
      expect_near(item.value(),
                  expected.is_array() ? found[std::stoi(item.key())] : found[item.key()],
                  where + " " + item.key());
    }
  } else {
    EXPECT_EQ(found, expected) << where;
  }
}

TEST(Samples, EveryValuationIsReproduced) {
  SKIP_WITHOUT_SAMPLES();
  for (const std::string& line : test::lines_of(test::read_sample("ti4/valuations.jsonl"))) {
    const Json sample = Json::parse(line);
    const Json scored = ask({{"op", "ti4.score"}, {"galaxy", sample["tts"]}, {"deals", 0}});
    for (const char* peer : {"cartographer", "lab", "keeganw", "milty"}) {
      expect_near(sample[peer], scored["peers"][peer], sample.value("name", "") + " " + peer);
    }
  }
}

TEST(Samples, TiersAreThoseOfTheTierGenerator) {
  SKIP_WITHOUT_SAMPLES();
  std::vector<std::string> rows{"id\tpoints\ttier"};
  const Json listing = ask({{"op", "ti4.systems"}});
  for (const Json& system : listing["results"]) {
    if (!system.contains("tier")) continue;
    rows.push_back(system.value("id", "") + "\t" + system["points"].dump() + "\t" +
                   system.value("tier", ""));
  }
  EXPECT_EQ(rows, test::lines_of(test::read_sample("ti4/tiers.tsv")));
}

TEST(Boards, HaveTheLanesDistancesAndSharesThatTheirDataLists) {
  const Json file = Json::parse(test::read_whole(test::project_root() / "data/ti4/layouts.json"));
  for (const Json& listed : file["layouts"]) {
    const Board& board = board_named(listed.value("id", ""));
    const Geometry geometry(board.frame);
    Json by_lane = Json::array();
    for (int a = 0; a < position_count; ++a) {
      for (const int b : geometry.adjacent[a]) {
        if (a < b && hex::distance(hex_at(a), hex_at(b)) > 1) by_lane.push_back({a, b});
      }
    }
    EXPECT_EQ(by_lane, listed["lane_adjacencies"]) << board.id;
    EXPECT_EQ(Json(geometry.homes), listed["homes"]);
    EXPECT_EQ(geometry.slots.size(), board.counts.blue + board.counts.red);
    const auto seats = measure_seats(board.frame, geometry);
    for (int seat = 0; seat < board.players; ++seat) {
      EXPECT_EQ(geometry.to_centre[geometry.homes[seat]], listed["home_distance_to_centre"][seat]);
      EXPECT_NEAR(seats[seat].slots, listed["slots_nearest_each_home"][seat].get<double>(), 0.01);
    }
  }
}

TEST(Ti4Api, ChoosesTheEvenBoardWhereTheSetsHaveIt) {
  const auto layout = [](int players, const char* sets) {
    return ask({{"op", "ti4.generate"},
                {"players", players},
                {"sets", sets},
                {"mode", "random"}})["layout"];
  };
  EXPECT_EQ(layout(5, "base"), "5p");
  EXPECT_EQ(layout(5, "base,pok"), "5p_hyperlanes");
  EXPECT_EQ(layout(5, "base,te"), "5p_hyperlanes");
  EXPECT_EQ(layout(4, "base,pok,te"), "4p_hyperlanes");
  EXPECT_EQ(layout(7, "base,pok"), "7p_alt");
  EXPECT_EQ(layout(8, "base,pok,te"), "8p_alt");
}

TEST(Ti4Api, RebalancesRoundLockedTiles) {
  const Json answer =
      ask({{"op", "ti4.generate"}, {"from", clashing_string}, {"lock", {1, 2, 20}}});
  const Galaxy galaxy = galaxy_of(answer["tts"]);
  for (const int position : {1, 2, 20}) {
    EXPECT_EQ(galaxy[position], galaxy_of(clashing_string)[position]);
  }
  EXPECT_THAT(answer["clashes"], IsEmpty());
  EXPECT_LE(answer["gaps"]["total"], 1);
}

TEST(Ti4Api, CallsALockALock) {
  const auto error_of = [](const Json& more) {
    Json request{{"op", "ti4.generate"}, {"from", clashing_string}, {"lock", {1, 20}}};
    request.update(more);
    const Json error = ask(request)["error"];
    EXPECT_THAT(error.dump(), Not(HasSubstr("pin")));
    return error["field"];
  };
  EXPECT_EQ(error_of({{"exclude", "64"}}), "lock");
  EXPECT_EQ(error_of({{"sets", "base"}}), "lock");
  EXPECT_EQ(error_of({{"lock", {20, 21}}}), "lock");
}

TEST(Ti4Api, KeepsTheSeedOnAPictureUntilTheMapChanges) {
  const Json report = ask(
      {{"op", "ti4.generate"}, {"seed", "77"}, {"mode", "random"}, {"format", "text"}})["output"];
  Json request{{"op", "ti4.convert"}, {"galaxy", report}, {"format", "svg"}};
  EXPECT_THAT(ask(request).value("output", ""), HasSubstr("seed 77"));
  request["swap"] = "1,2";
  EXPECT_THAT(ask(request).value("output", ""), Not(HasSubstr("seed 77")));
}

TEST(Ti4Api, KeepsNamesAsTextAndWithTheirHomes) {
  const Json answer = ask({{"op", "ti4.convert"},
                           {"galaxy", fair_string},
                           {"names", {"<b>&", "-", "Cy"}},
                           {"factions", "sol"},
                           {"turn", 1},
                           {"format", "svg"}});
  EXPECT_EQ(answer["names"], Json({"", "<b>&", "", "Cy", "", ""}));
  EXPECT_THAT(
      answer.value("output", ""),
      testing::AllOf(HasSubstr("&#60;b&#62;&#38;"), HasSubstr(">Sol<"), Not(HasSubstr("<b>"))));
}

TEST(Ti4Command, RunsADraftThroughOneFile) {
  const test::ScratchFolder folder;
  const std::string file = folder.path("draft.txt");
  ASSERT_EQ(run_hexwright({"ti4", "draft", "--names", "Ann,Bob,Cy", "--keep-order", "--sets",
                           "base", "--factions", "sol,hacan,creuss", "-o", file})
                .exit,
            0);
  const auto go_on = [&](const std::vector<std::string>& more) {
    return run_hexwright(std::vector<std::string>{"ti4", "draft", file} + more);
  };
  EXPECT_EQ(go_on({"--pick", "slice 1", "--pick", "Bob: sol", "--pick", "seat 3", "-o", file}).exit,
            0);
  EXPECT_THAT(go_on({"--pick", "seat 1", "-o", file}).err,
              HasSubstr("--pick: Cy already has a seat"));
  EXPECT_THAT(go_on({"--format", "sheet"}).err, HasSubstr("no map until the draft is over"));
  EXPECT_EQ(
      go_on({"--undo", "--pick", "seat 1,creuss,seat 2,hacan,seat 3,slice 2,slice 3", "-o", file})
          .exit,
      0);
  EXPECT_THAT(run_hexwright({"ti4", "convert", file, "-o", file}).err, HasSubstr("is a draft"));
  for (const std::string& sheet :
       {go_on({"--format", "sheet"}).out,
        run_hexwright({"ti4", "convert", file, "--format", "sheet"}).out}) {
    EXPECT_THAT(sheet, HasSubstr("home of seat 1 (Cy), The Ghosts of Creuss"));
    EXPECT_THAT(sheet, Not(HasSubstr("Hyperlanes")));
  }
}

TEST(Ti4Command, NeverWritesOverADraftUnasked) {
  const test::ScratchFolder folder;
  const std::string file = folder.path("draft.txt");
  const auto into_file = [&](const std::vector<std::string>& words) {
    return run_hexwright(std::vector<std::string>{"ti4"} + words +
                         std::vector<std::string>{"-o", file});
  };
  const std::vector<std::string> start{"draft", "--players", "3", "--seed", "1"};
  ASSERT_EQ(into_file(start).exit, 0);
  const std::string first = folder.write("first.txt", test::read_whole(file));
  ASSERT_EQ(into_file({"draft", first, "--pick", "seat 1"}).exit, 0);
  const std::string picked = test::read_whole(file);

  EXPECT_THAT(into_file(start).err, HasSubstr("already holds a draft"));
  EXPECT_EQ(into_file({"draft", "--pick", "seat 3"}).exit, 2);
  EXPECT_THAT(into_file({"draft", first, "--pick", "seat 2"}).err, HasSubstr("older than yours"));
  EXPECT_THAT(into_file({"draft", file, "--format", "svg"}).err, HasSubstr("nothing was changed"));
  EXPECT_THAT(into_file({"generate"}).err, HasSubstr("is a draft"));
  EXPECT_EQ(test::read_whole(file), picked);
  EXPECT_THAT(run_hexwright({"ti4", "draft", "--pick", "seat 3"}).err,
              HasSubstr("there is no draft"));
  EXPECT_EQ(into_file(start + std::vector<std::string>{"--force"}).exit, 0);
  EXPECT_EQ(test::read_whole(file), test::read_whole(first));
}

TEST(Ti4Command, GivesMiltydraftNoEmptyLastLine) {
  const auto pool = run_hexwright({"ti4", "slices", "--format", "miltydraft", "--pool",
                                   "42,78,76,23,75|39,67,34,74,21|37,25,77,31,45"});
  EXPECT_EQ(pool.out, "42,78,76,23,75\n39,67,34,74,21\n37,25,77,31,45");
}

TEST(Ti4Api, ChangesOnlyTheSeatsThatAreNamed) {
  const Json seated = ask({{"op", "ti4.convert"},
                           {"galaxy", fair_string},
                           {"factions", "sol,hacan,mentak,yin"}})["galaxy"];
  const auto with = [&](const char* factions) {
    return ask({{"op", "ti4.convert"}, {"galaxy", seated}, {"factions", factions}});
  };
  const Json changed = with("-,none,The Council Keleres - Mentak,-,The Firmament / The Obsidian");
  std::vector<std::string> ids;
  for (const Json& faction : changed["factions"]) {
    ids.push_back(faction.is_null() ? "" : faction["id"]);
  }
  EXPECT_THAT(ids, ElementsAre("sol", "", "keleresm", "yin", "firmament", ""));
  EXPECT_THAT(with("Keleres (Mentak)").dump(), HasSubstr("no home to take"));
  EXPECT_THAT(with("hacan").dump(), HasSubstr("on the map twice"));
}

TEST(Ti4Api, SaysWhichWishesAMapDoesNotMeet) {
  const Json wishes = ask({{"op", "ti4.score"},
                           {"galaxy", fair_string},
                           {"factions", "empyrean,muaat"},
                           {"deals", 0}})["wishes"];
  ASSERT_EQ(wishes.size(), 2U);
  EXPECT_EQ(wishes[0]["met"], false);
  EXPECT_EQ(wishes[1]["met"], true);
}

TEST(Ti4Api, ReadsTheMapOfAnyFinishedDraftFromItsReport) {
  const Json report = ask({{"op", "ti4.draft"},
                           {"players", 3},
                           {"kind", "minor"},
                           {"tiles", "ti4-tiles 1\n9001 blue: Avalon 2/1"},
                           {"require", "9001"},
                           {"slices", 3},
                           {"factions", "sol,hacan,yin"},
                           {"pick", "slice 1,slice 2,slice 3,seat 1,seat 2,seat 3,sol,hacan,yin"},
                           {"format", "text"}});
  for (const char* op : {"ti4.score", "ti4.improve"}) {
    EXPECT_EQ(ask({{"op", op}, {"galaxy", report["output"]}})["names"], report["map"]["names"])
        << op;
  }
  const Json turned = ask({{"op", "ti4.convert"}, {"galaxy", report["output"]}, {"turn", 2}});
  EXPECT_THAT(turned.value("galaxy", ""), HasSubstr("9001"));
  EXPECT_EQ(turned["seat_numbers"], Json({3, 1, 2}));
  EXPECT_EQ(turned["names"][1], report["map"]["names"][0]);
}

TEST(Ti4Api, SwitchesOffAHouseRule) {
  const std::string lone_beta = with_all(with_all(fair_string, "64", "61"), "25", "22");
  Json request{{"op", "ti4.score"}, {"galaxy", lone_beta}, {"deals", 0}};
  EXPECT_EQ(ask(request)["house_faults"][0]["rule"], "paired_wormholes");
  request["paired_wormholes"] = false;
  EXPECT_THAT(ask(request)["house_faults"], IsEmpty());
}

TEST(Ti4Api, DrawsEveryTileAndKeepsATemplatesNameAsText) {
  const std::string svg =
      ask({{"op", "ti4.convert"}, {"galaxy", clashing_string}, {"format", "svg"}})["output"];
  for (const char* label : {">64<", ">3/1<", ">β<", ">Seat 6<", ">Supernova<", ">Clash<"}) {
    EXPECT_THAT(svg, HasSubstr(label));
  }
  const std::string file =
      with_all(write_template(template_named("classic", board_named("6p"))), "classic", "a\x1b[2J");
  EXPECT_THAT(ask({{"op", "ti4.templates"}, {"template", file}, {"format", "text"}})
                  .value("output", "\x1b"),
              Not(HasSubstr("\x1b")));
}

TEST(Ti4Command, ReadsBackWhatItPrints) {
  const test::ScratchFolder folder;
  const std::string map = folder.path("our galaxy é.txt");
  ASSERT_EQ(run_hexwright({"ti4", "generate", "--players", "7", "--seed", "4", "--factions", "sol",
                           "-o", map})
                .exit,
            0);
  const Json made =
      ask({{"op", "ti4.generate"}, {"players", 7}, {"seed", "4"}, {"factions", "sol"}});
  const Json scored = Json::parse(run_hexwright({"ti4", "score", map, "--format", "json"}).out);
  EXPECT_EQ(scored["ttpg"], made["ttpg"]);
  EXPECT_EQ(scored["rank"]["percent"], 100);

  const std::string pool = folder.path("pool.txt");
  run_hexwright({"ti4", "slices", "--seed", "1", "-o", pool});
  const auto assembled = run_hexwright(
      {"ti4", "slices", "--drafted", pool, "--picks", "7,1,2,3,4,5", "--format", "tts"});
  EXPECT_EQ(galaxy_of(assembled.out)[20].tile,
            find_tile(ask({{"op", "ti4.slices"}})["slices"][6]["tiles"][0].get<std::string>()));

  const std::string plan = folder.path("mine.txt");
  run_hexwright({"ti4", "templates", "moat", "-o", plan});
  EXPECT_EQ(
      run_hexwright({"ti4", "generate", "--method", "tiers", "--seed", "2", "--template", plan})
          .out,
      run_hexwright({"ti4", "generate", "--method", "tiers", "--seed", "2", "--template", "moat"})
          .out);
}

TEST(Ti4Command, NeverTakesSeveralResultsForOne) {
  for (const char* format : {"text", "tts", "keeganw"}) {
    const auto maps = run_hexwright({"ti4", "generate", "--players", "2", "--mode", "random",
                                     "--count", "2", "--format", format});
    EXPECT_THAT(run_hexwright({"ti4", "score", "-"}, maps.out).err, HasSubstr("a second map"))
        << format;
  }
  for (const char* format : {"text", "tts", "miltydraft"}) {
    const auto pools =
        run_hexwright({"ti4", "slices", "--players", "3", "--count", "2", "--format", format});
    EXPECT_THAT(run_hexwright({"ti4", "slices", "--pool", "-"}, pools.out).err,
                testing::AnyOf(HasSubstr("a second pool"), HasSubstr("different pools")))
        << format;
  }
}

TEST(Ti4Api, WarnsOfAnOptionWithNoEffect) {
  EXPECT_THAT(
      ask({{"op", "ti4.generate"}, {"method", "tiers"}, {"evaluations", 5}})["warnings"].dump(),
      HasSubstr("`evaluations` has no effect"));
  EXPECT_THAT(ask({{"op", "ti4.generate"},
                   {"mode", "conflictive"},
                   {"conflict", 0.5},
                   {"evaluations", 5}})["warnings"]
                  .dump(),
              HasSubstr("`mode` has no effect"));
  EXPECT_THAT(ask({{"op", "ti4.templates"}, {"sets", "base"}})["warnings"].dump(),
              HasSubstr("`sets` has no effect"));
}

TEST(Ti4Api, LeadsEachReportWithItsVerdict) {
  EXPECT_THAT(
      ask({{"op", "ti4.score"}, {"galaxy", clashing_string}, {"format", "text"}})
          .value("output", ""),
      testing::ContainsRegex("^An uneven galaxy[^\n]*\nUneven under [^\n]*\nRules: 1 clash"));
  EXPECT_THAT(ask({{"op", "ti4.slices"}, {"format", "text"}}).value("output", ""),
              HasSubstr("seed 1\nThe pool meets every limit, and no seating can make a clash."));
}

TEST(Ti4Api, AssemblesBaseGameSlicesWithTheBaseGameAlone) {
  const Json pool = ask({{"op", "ti4.slices"}, {"players", 4}, {"sets", "base"}})["tts"];
  const Json map = ask({{"op", "ti4.slices"}, {"drafted", pool}, {"picks", "1,2,3,4"}});
  EXPECT_EQ(map["layout"], "4p");
  EXPECT_EQ(map["sets"], Json({"base"}));
  EXPECT_THAT(ask({{"op", "ti4.score"}, {"galaxy", pool}}).dump(), HasSubstr("a pool of slices"));
}

TEST(Ti4Api, KeepsQuotesWithinAName) {
  const Json map = ask({{"op", "ti4.convert"},
                        {"galaxy", fair_string},
                        {"names", R"(Bob "Hat" Lee, "Cy", Dee "D")"}});
  EXPECT_EQ(map["names"], Json({R"(Bob "Hat" Lee)", "Cy", R"(Dee "D")", "", "", ""}));
}

TEST(Ti4Api, JoinsNoStrayNumberToAWholeMap) {
  const auto convert = [](const std::string& text) {
    return ask({{"op", "ti4.convert"}, {"galaxy", text}});
  };
  EXPECT_EQ(convert("12\n" + fair_string)["error"]["line"], 1);
  EXPECT_EQ(convert(fair_string + "\n26 27 31")["error"]["line"], 2);
  EXPECT_EQ(convert("Map: **" + fair_string + "**")["tts"], fair_string);
}

TEST(Ti4Command, ExitsByWhatItCouldDo) {
  EXPECT_EQ(run_hexwright({"ti4", "score", clashing_string}).exit, 0);
  EXPECT_EQ(run_hexwright({"ti4", "improve", clashing_string, "--swaps", "0"}).exit, 1);
  EXPECT_EQ(
      run_hexwright({"ti4", "improve", "-", "--swaps", "1", "--format", "tts"}, clashing_string)
          .out,
      fair_string + "\n");

  const auto refused = run_hexwright({"ti4", "generate", "--pin", "1=41", "--pin", "2=42"});
  EXPECT_EQ(refused.exit, 2);
  EXPECT_EQ(refused.out, "");
  EXPECT_THAT(refused.err, HasSubstr("--pin: tile 41 at position 1 and tile 42 at position 2"));
}

TEST(Ti4Command, TakesAStringThatStartsWithAHole) {
  const std::string holed = "-1" + fair_string.substr(2);
  EXPECT_EQ(run_hexwright({"ti4", "convert", holed}).out, holed + "\n");
}

}  // namespace
}  // namespace hexwright::ti4

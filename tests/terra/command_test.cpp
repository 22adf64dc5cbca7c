// Through the two front doors.
#include <filesystem>

#include "support/doors.hpp"
#include "support/files.hpp"
#include "terra/support.hpp"

namespace hexwright::terra {
namespace {

using test::Json;
using test::run_hexwright;

Json terra_json(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "terra");
  arguments.insert(arguments.end(), {"--format", "json"});
  return Json::parse(run_hexwright(arguments).out);
}

TEST(Samples, EveryTermMetricAndIdIsReproduced) {
  SKIP_WITHOUT_SAMPLES();
  const auto lines = test::lines_of(test::read_sample("terra/expected.jsonl"));
  ASSERT_THAT(lines, Not(IsEmpty()));
  for (const std::string& line : lines) {
    const Json expected = Json::parse(line);
    const std::string name = expected["map"];
    const auto file = test::sample_path("terra/" + name + ".txt");
    const Json answer = terra_json({"score", std::filesystem::exists(file) ? file.string() : name});
    EXPECT_EQ(answer["requirements"], expected["requirements"]) << name;
    for (const auto& metric : expected["metrics"].items()) {
      EXPECT_EQ(answer["metrics"][metric.key()], metric.value()) << name << ' ' << metric.key();
    }
    EXPECT_EQ(answer["snellman_id"], expected.value("snellman_id", answer["snellman_id"])) << name;
  }
}

TEST(Command, ScoreReadsBackWhatGenerateWrote) {
  const test::ScratchFolder folder;
  const Json made =
      terra_json({"generate", "--goal", "design", "--seed", "5", "--style", "lakes", "--skewed"});
  for (const std::string format : {"text", "json", "bga", "snellman", "link"}) {
    const std::string file = folder.path("my carte é." + format);
    EXPECT_EQ(run_hexwright({"terra", "generate", "--goal", "design", "--seed", "5", "--style",
                             "lakes", "--skewed", "-o", file})
                  .exit,
              0);
    const Json scored = terra_json({"score", file});
    EXPECT_EQ(scored["rows"], made["rows"]) << format;
    EXPECT_EQ(scored["style"], "lakes");
    EXPECT_THAT(scored["missed"], IsEmpty());
  }
}

TEST(Command, ScoreLeadsWithTheVerdictAndKeepsTheRestBehindAll) {
  const auto brief = run_hexwright({"terra", "score", "original"});
  EXPECT_EQ(brief.exit, 0);
  EXPECT_THAT(test::lines_of(brief.out).at(3), testing::StartsWith("The original map"));
  EXPECT_THAT(brief.out, HasSubstr("Misses 13 of 43 limits"));
  EXPECT_THAT(brief.out, Not(HasSubstr("thin_land")));
  EXPECT_EQ(brief.err, "");
  EXPECT_THAT(run_hexwright({"terra", "score", "original", "--all"}).out,
              AllOf(HasSubstr("E~1 F~4 F~5"), HasSubstr("Loon Lakes"), HasSubstr("Mean reach"),
                    HasSubstr("dwarves_tunnels"), HasSubstr("the site's keepers")));
  EXPECT_THAT(terra_json({"score", "original"})["warnings"].dump(),
              HasSubstr("twins is 20 (at most 10)"));
}

TEST(Command, ScoresARiverBeforeItHasColours) {
  const Json whole = terra_json({"score", "fjords"});
  std::string river;
  for (const Json& row : whole["rows"]) river += row.get<std::string>() + '\n';
  std::replace_if(river.begin(), river.end(), [](char c) { return c != 'I' && c != '\n'; }, '*');
  const Json answer = test::ask({{"op", "terra.score"}, {"map", river}, {"format", "text"}});
  EXPECT_EQ(answer["style"], "fjords");
  EXPECT_EQ(answer["metrics"].size(), 16U);
  for (const auto& metric : answer["metrics"].items()) {
    EXPECT_EQ(metric.value(), whole["metrics"][metric.key()]) << metric.key();
  }
  EXPECT_FALSE(answer.contains("preview"));
  EXPECT_THAT(answer["output"].get<std::string>(),
              AllOf(HasSubstr("on land and water"), Not(HasSubstr("desert"))));
  EXPECT_TRUE(test::ask({{"op", "terra.score"}, {"map", "*I?\n*I\n***"}}).contains("error"));
}

TEST(Command, WarnsWhereverALinkWouldNotShowTheMap) {
  const auto warnings = [](const std::string& size, const std::string& format) {
    return run_hexwright(
               {"terra", "generate", "--goal", "paper", "--size", size, "--format", format})
        .err;
  };
  for (const std::string format : {"text", "json", "link", "snellman"}) {
    EXPECT_THAT(warnings("14x5", format), HasSubstr("garbles rows")) << format;
    EXPECT_THAT(warnings("7x10", format), HasSubstr("only 9 rows")) << format;
    EXPECT_THAT(warnings("13x9", format), Not(HasSubstr("snellman"))) << format;
  }
  EXPECT_THAT(run_hexwright({"terra", "convert", "fire-and-ice", "--format", "link"}).err,
              HasSubstr("from B"));
}

TEST(Command, ImprovingKeepsAMapsWatersUnlessAsked) {
  const auto waters = [](const std::string& map, std::vector<std::string> more) {
    more.insert(more.begin(), {"improve", map, "--swaps", "4", "--evaluations", "30000"});
    return terra_json(more)["metrics"]["waters"].get<int>();
  };
  EXPECT_EQ(waters("loon-lakes", {}), 6);
  EXPECT_LT(waters("loon-lakes", {"--style", "river"}), 6);
  const std::string parted = "IIYII\nUKBG";
  EXPECT_EQ(waters(parted, {}), 2);
  EXPECT_EQ(waters(parted, {"--reshape", "--style", "river"}), 1);
  EXPECT_THAT(terra_json({"convert", "original", "--paper", "letter"})["warnings"].dump(),
              HasSubstr("no effect"));
}

TEST(Command, ExitsWithOneOnlyWhereAHardRuleStaysBroken) {
  EXPECT_EQ(run_hexwright({"terra", "generate", "--goal", "paper", "--evaluations", "10"}).exit, 1);
  EXPECT_EQ(run_hexwright({"terra", "generate", "--goal", "paper"}).exit, 0);
  const auto recoloured = run_hexwright({"terra", "generate", "--from", "original", "--keep",
                                         "water", "--seed", "1", "--evaluations", "20000"});
  EXPECT_EQ(recoloured.exit, 0);
  EXPECT_THAT(recoloured.err, HasSubstr("misses 1 limit: f2 is 3"));
  EXPECT_THAT(run_hexwright({"terra", "generate", "--from", "fire-and-ice", "--size", "13x9"}).err,
              HasSubstr("every hex is pinned"));
  EXPECT_EQ(run_hexwright({"terra", "improve", "-", "--swaps", "1"}, "YYYY\nYYY\nYYUK").exit, 1);
}

TEST(Command, RecolouringKeepsTheWaterAndTheMapsOwnTiles) {
  const auto sorted = [](const Json& rows, bool only_water) {
    std::string all;
    for (const Json& row : rows) all += row.get<std::string>();
    if (only_water) std::replace_if(all.begin(), all.end(), [](char c) { return c != 'I'; }, '*');
    if (!only_water) std::sort(all.begin(), all.end());
    return all;
  };
  const Json before = terra_json({"convert", "fjords"})["rows"];
  const Json after = terra_json({"generate", "--goal", "design", "--from", "fjords", "--keep",
                                 "water", "--seed", "1"})["rows"];
  EXPECT_NE(after, before);
  EXPECT_EQ(sorted(after, true), sorted(before, true));
  EXPECT_EQ(sorted(after, false), sorted(before, false));
}

TEST(Command, TakesTheUsersLimitsAndTheF4Switch) {
  const test::ScratchFolder folder;
  const std::string limits = folder.write("limits.txt", "masses min 6\none_spade_share max 33\n");
  const Json answer =
      terra_json({"generate", "--goal", "design", "--seed", "1", "--no-f4", "--limits", limits});
  EXPECT_GE(answer["metrics"]["masses"], 6);
  EXPECT_LE(answer["metrics"]["one_spade_share"], 33);
  EXPECT_GT(answer["requirements"]["prose"]["f4"], 0);
  EXPECT_THAT(answer["warnings"], IsEmpty());
}

TEST(Command, ATimeLimitStopsASearchThatWouldNotEnd) {
  const Json answer = terra_json({"generate", "--algorithm", "sahc", "--time-limit", "0.05"});
  EXPECT_EQ(answer["goal"], "paper");
  EXPECT_GT(answer["requirements"]["prose"]["total"], 0);
}

TEST(Command, RefusesBadUsageAndWritesNothing) {
  const test::ScratchFolder folder;
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--size", "25x9"}, "--size: '25x9' is not a size"},
      {{"--tiles", "Y=12,Q=3"}, "--tiles: 'Q' is not a terrain"},
      {{"--tiles", "17"}, "the tiles add up to 119"},
      {{"--keep", "water"}, "--keep: there is no map"},
      {{"--from", "original", "--size", "9x7"}, "another shape"},
      {{"--goal", "design", "--algorithm", "pso"}, "choose the goal paper"},
      {{"--goal", "paper", "--style", "lakes"}, "--style: "},
      {{"--algorithm", "tabu", "--inertia", "0.5"}, "--inertia: this is no setting of tabu"},
      {{"--algorithm", "pso", "--max-speed", "2"}, "--max-speed: '2' is not accepted"}};
  for (auto [arguments, message] : cases) {
    arguments.insert(arguments.begin(), {"terra", "generate", "-o", folder.path("map.txt")});
    const auto result = run_hexwright(arguments);
    EXPECT_EQ(result.exit, 2);
    EXPECT_THAT(result.err, HasSubstr(message));
    EXPECT_FALSE(std::filesystem::exists(folder.path("map.txt")));
  }
}

TEST(Picture, HasNamesALegendAndAPrintedSizeAndKeepsAFileNameAsText) {
  const Json answer = test::ask({{"op", "terra.score"},
                                 {"map", {{"name", "<b>.txt"}, {"text", "YYI\nUK"}}},
                                 {"format", "svg"}});
  EXPECT_THAT(answer["output"].get<std::string>(),
              AllOf(HasSubstr(">B2<"), HasSubstr("2 desert"), HasSubstr("same colours touching"),
                    HasSubstr("mm\""), Not(HasSubstr("<b>"))));
}

class Experiment : public testing::Test {
 protected:
  /// Runs a script in the scratch folder, where $STUDY is a small study's command.
  test::Outcome shell(const std::string& script) {
    return test::run_shell(
        "cd " + test::shell_quoted(folder.path()) +
        "; export HOME=$PWD; STUDY='hexwright terra experiment --runs 3 --evaluations 1500 "
        "--algorithm anneal,sahc,pso --patience 1,50 --inertia 0.5,0.66'; set -e; " +
        script);
  }

  /// Everything that a study wrote but its times.
  std::string results_in(const std::string& name) {
    return shell("cd " + name +
                 "; cut -d, -f1-11,13 runs.csv; cut -d, -f1-13 summary.csv; cat convergence.svg")
        .out;
  }

  test::ScratchFolder folder;
};

TEST_F(Experiment, ShardsRunByGnuParallelMergeToTheUnshardedResult) {
  const auto whole = shell("$STUDY --folder whole");
  EXPECT_THAT(whole.out, AllOf(HasSubstr("patience=50"), HasSubstr("15 of 15 runs")));
  EXPECT_EQ(shell("parallel -j2 $STUDY --folder parts --shard {}/4 ::: 1 2 3").exit, 0);
  EXPECT_THAT(shell("hexwright terra experiment --folder parts --merge").err,
              HasSubstr("only 12 of 15 runs"));
  EXPECT_EQ(
      shell("parallel $STUDY --folder parts --shard {}/4 ::: 4; $STUDY --folder parts --merge")
          .exit,
      0);
  EXPECT_THAT(results_in("whole"), HasSubstr("15,pso,"));
  EXPECT_EQ(results_in("parts"), results_in("whole"));
}

TEST_F(Experiment, ResumesAfterAKillInTheMiddleOfALine) {
  shell(
      "$STUDY --folder whole; mkdir cut; cp whole/study.json cut; head -n 8 whole/runs.csv | head "
      "-c -9 > cut/runs.csv");
  EXPECT_EQ(shell("$STUDY --folder cut").exit, 0);
  EXPECT_EQ(results_in("cut"), results_in("whole"));
  // A run made again would have another time.
  EXPECT_EQ(shell("head -n 7 cut/runs.csv").out, shell("head -n 7 whole/runs.csv").out);
}

TEST_F(Experiment, MergesButDoesNotResumeAnotherVersionsStudy) {
  const std::string released =
      test::shell_quoted(test::project_root() / "tests/released/1.0.0-study");
  shell("cp -r " + released +
        " old; sed -i 's/1.0.0/0.9.0/' old/study.json; cp -r old half; rm half/shard-2*");
  EXPECT_THAT(shell("hexwright terra experiment --folder old --merge").out,
              HasSubstr("4 of 4 runs"));
  EXPECT_THAT(shell("hexwright terra experiment --folder old").out, HasSubstr("4 of 4 runs"));
  EXPECT_THAT(shell("hexwright terra experiment --folder half").err,
              HasSubstr("'0.9.0' began this study"));
  const auto partly = shell("hexwright terra experiment --folder half --merge");
  EXPECT_THAT(partly.out, HasSubstr("2 of 4 runs"));
  EXPECT_THAT(partly.err, HasSubstr("2 of the 4 runs are missing"));
}

TEST_F(Experiment, KeepsEachRunsMapAndStillMergesAFolderWithout) {
  shell("$STUDY --folder whole");
  const auto scored =
      shell("hexwright terra score $(tail -n 1 whole/runs.csv | cut -d, -f14) --format json");
  EXPECT_EQ(Json::parse(scored.out)["requirements"]["authors"]["total"].dump() + '\n',
            shell("tail -n 1 whole/runs.csv | cut -d, -f6").out);
  EXPECT_EQ(shell("mkdir old; cp whole/study.json old; cut -d, -f1-13 whole/runs.csv > "
                  "old/shard-1-of-1.csv;"
                  "hexwright terra experiment --folder old --merge")
                .exit,
            0);
  EXPECT_EQ(results_in("old"), results_in("whole"));
}

TEST_F(Experiment, OneCommandPutsThePapersFiguresBesideOurs) {
  EXPECT_THAT(shell("hexwright terra paper --runs 1 --evaluations 500").out,
              AllOf(testing::ContainsRegex("Hill climbing +the paper's +24.9 +2.05 +21"),
                    HasSubstr("ours, decoder=fit"), HasSubstr("6 of 6 runs")));
}

TEST_F(Experiment, LeavesAnotherStudyAndAnotherPersonsFileAlone) {
  EXPECT_THAT(shell("$STUDY --folder one; $STUDY --folder one --seed 9").err,
              HasSubstr("holds another study"));
  EXPECT_THAT(shell("mkdir two; echo mine > two/runs.csv; $STUDY --folder two").err,
              HasSubstr("line 1: this line is not a run"));
  EXPECT_EQ(shell("ls two; cat two/runs.csv").out, "runs.csv\nmine\n");
}

}  // namespace
}  // namespace hexwright::terra

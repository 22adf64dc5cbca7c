// What every command shares: usage, seeds, output files, and faults in the middle of a write.
#include <gmock/gmock.h>

#include "support/doors.hpp"
#include "support/files.hpp"

namespace hexwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string quick_map = "hexwright terra generate --goal paper";

/// A search that does not finish by itself.
const std::string endless_map = quick_map + " --algorithm sahc --evaluations 1000000000 --seed 1";

/// Waits for the handler, SIGINT's bit in the mask of caught signals, and not for a time.
const std::string then_ctrl_c = R"( &
  until grep -qx hexwright /proc/$!/comm && grep -q '^SigCgt:.*[2367abef]$' /proc/$!/status; do
    sleep 0.01
  done
  kill -INT $!; wait $!)";

class Command : public testing::Test {
 protected:
  Outcome run(const std::string& script) {
    return run_shell("cd " + shell_quoted(folder.path()) + "\n" + script);
  }
  std::vector<std::string> files() { return lines_of(run("ls -A").out); }

  ScratchFolder folder;
};

TEST_F(Command, BadUsageGetsOneMessageAndNoOutput) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "a command is needed; use terra, ti4, dorf"},
      {"terra genrate", "'genrate' is not a command of hexwright terra; use generate"},
      {"terra generate --sead 1", "'--sead' is not an option"},
      {"terra generate --seed x", "--seed: 'x' is not accepted"},
      {"terra generate --time-limit 0", "--time-limit: '0' is not accepted"},
      {"terra generate -o map.png", "no format goes by the extension 'png'"},
      {"terra generate -o absent/map.txt", "absent/map.txt: cannot write it"},
      {"terra generate --format text -o game.sav", "never writes to a game's save"},
      {"terra generate --count 2 --format svg", "add -o map.svg"},
      {"terra score", "MAP is required"},
      {"terra score absent.txt", "absent.txt: cannot read it: no such file"},
      {"terra score .", "cannot read it: is a directory"}};
  for (const auto& [arguments, message] : cases) {
    const Outcome outcome = run("hexwright " + arguments);
    EXPECT_EQ(outcome.exit, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
    EXPECT_THAT(lines_of(outcome.err), ElementsAre(HasSubstr(message)));
  }
  EXPECT_THAT(files(), ElementsAre());
}

TEST_F(Command, HelpEndsWithExamples) {
  for (const char* words : {"", "ti4", "dorf suggest", "api"}) {
    const Outcome outcome = run(std::string("hexwright ") + words + " --help");
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_THAT(outcome.out, HasSubstr("Examples:\n"));
    EXPECT_THAT(lines_of(outcome.out).back(), HasSubstr("hexwright "));
  }
}

TEST_F(Command, CountGivesConsecutiveSeedsInOrderOnAnyThreads) {
  const std::string json = quick_map + " --format json";
  const std::string one_by_one = run("for s in 5 6 7 8 9; do " + json + " --seed $s; done").out;
  EXPECT_EQ(lines_of(one_by_one).size(), 5U);
  EXPECT_EQ(run(json + " --seed 5 --count 5 --threads 1").out, one_by_one);
  EXPECT_EQ(run(json + " --seed 5 --count 5 --threads 4").out, one_by_one);
}

TEST_F(Command, AChosenSeedIsShownAndRepeatsTheMap) {
  const Outcome first = run(quick_map + " --format bga");
  ASSERT_THAT(first.err, StartsWith("seed "));
  const std::string seed = first.err.substr(5, first.err.find(',') - 5);
  EXPECT_EQ(run(quick_map + " --format bga --seed " + seed).out, first.out);
}

TEST_F(Command, PicturesGoToNumberedFiles) {
  EXPECT_EQ(run(quick_map + " --count 2 -o 'ma carte é.svg'").exit, 0);
  EXPECT_THAT(files(), ElementsAre("ma carte é-1.svg", "ma carte é-2.svg"));
  EXPECT_THAT(read_whole(folder.path("ma carte é-2.svg")), StartsWith("<svg"));
}

TEST_F(Command, ATimeLimitOrCtrlCKeepsTheBestSoFar) {
  const Outcome timed = run(endless_map + " --format json --time-limit 0.05");
  EXPECT_EQ(timed.exit, 1);
  EXPECT_THAT(timed.out, HasSubstr("\"rows\""));
  EXPECT_THAT(timed.err, HasSubstr("stopped early"));

  const Outcome interrupted = run(endless_map + " --format json" + then_ctrl_c);
  EXPECT_EQ(interrupted.exit, 1);
  EXPECT_THAT(interrupted.out, HasSubstr("\"rows\""));
}

TEST_F(Command, CtrlCReplacesNoFile) {
  folder.write("map.bga", "finished");
  folder.write("map-stopped.bga", "stopped before");
  const Outcome outcome = run(endless_map + " -o map.bga" + then_ctrl_c);
  EXPECT_THAT(outcome.err, HasSubstr("what was done so far is in map-stopped-2.bga"));
  EXPECT_EQ(run("cat map.bga map-stopped.bga").out, "finishedstopped before");
  EXPECT_EQ(lines_of(read_whole(folder.path("map-stopped-2.bga"))).size(), 9U);
}

TEST_F(Command, CtrlCLeavesNoUnfinishedMapAmongTheFinished) {
  const Outcome outcome = run(
      R"(hexwright terra generate --goal design --size 7x5 --count 100000 --threads 4 --format json >maps &
    until [[ -s maps ]]; do sleep 0.01; done
    kill -INT $!; wait $!; cat maps)");
  EXPECT_THAT(outcome.out, Not(HasSubstr("stopped")));
  EXPECT_THAT(outcome.err, HasSubstr("stopped early, after " +
                                     std::to_string(lines_of(outcome.out).size()) + " of 100000"));
}

TEST_F(Command, AnInputIsReplacedOnlyByWhatReadsBackInItsPlace) {
  folder.write("game.txt", "G 0 0\n");
  run("ln -s game.txt link.txt; hexwright terra convert original -o map.txt");
  for (const std::string arguments :
       {"dorf suggest game.txt RRDGGR -o game.txt", "dorf score game.txt -o ./link.txt",
        "dorf score - -o game.txt <game.txt", "terra convert map.txt --format svg -o map.txt"}) {
    const Outcome outcome = run("hexwright " + arguments);
    EXPECT_EQ(outcome.exit, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr("this file is an input")) << arguments;
  }
  EXPECT_EQ(read_whole(folder.path("game.txt")), "G 0 0\n");
  EXPECT_EQ(run("hexwright dorf convert game.txt -o game.txt; cat game.txt").out, "GGGGGG 0 0\n");
}

TEST_F(Command, ADraftOrAGameIsReplacedOnlyByAnother) {
  run("hexwright ti4 draft --players 3 --seed 1 -o draft.txt; hexwright dorf new game.txt --stack "
      "9");
  const std::string before = run("cat draft.txt game.txt").out;
  EXPECT_THAT(run(quick_map + " -o draft.txt").err, HasSubstr("this file is a draft"));
  EXPECT_THAT(run(quick_map + " -o game.txt").err, HasSubstr("this is a game file"));
  EXPECT_EQ(run("cat draft.txt game.txt").out, before);
}

TEST_F(Command, OfSimultaneousPicksEachIsKeptOrRefused) {
  // The lock on the folder holds back every write until all three commands have read the draft.
  const Outcome outcome = run(R"(
    hexwright ti4 draft --players 3 --seed 1 -o draft.txt
    exec 9<.; flock 9
    for seat in 1 2 3; do
      { hexwright ti4 draft draft.txt --pick "seat $seat" -o draft.txt && echo kept; } 9<&- &
    done
    until (($(grep -c -- "-> FLOCK.*:$(stat -c %i .) " /proc/locks) == 3 || SECONDS > 60)); do
      sleep 0.01
    done
    flock -u 9; wait)");
  EXPECT_EQ(outcome.out, "kept\n");
  EXPECT_THAT(lines_of(outcome.err),
              testing::Contains(HasSubstr("another command changed this file")).Times(2));
}

TEST_F(Command, QuotesKeepANameWhole) {
  const Outcome outcome =
      run(R"(hexwright ti4 draft --names '"Smith, John",Bob,Cy' --format json)");
  const Json players = Json::parse(outcome.out)["players"];
  EXPECT_EQ(players.size(), 3U);
  EXPECT_THAT(players.dump(), HasSubstr(R"("Smith, John")"));
}

TEST_F(Command, AnArgumentInAnotherEncodingIsRefused) {
  EXPECT_THAT(run(R"(hexwright ti4 draft --names $'J\xFCrg,Bob,Cy')").err,
              HasSubstr("--names, line 1: this is not UTF-8 text"));
}

TEST_F(Command, WritingToStandardOutputByNameKeepsTheLog) {
  const std::string id = "hexwright terra convert original --format id -o ";
  run("echo first >log; { " + id + "/dev/stdout; " + id + "/dev/fd/1; echo last; } >>log");
  EXPECT_THAT(lines_of(read_whole(folder.path("log"))),
              ElementsAre("first", StartsWith("126f"), StartsWith("126f"), "last"));
}

TEST_F(Command, AnEditThatCannotBeReportedIsNotMade) {
  folder.write("game.txt", "G 0 0\n");
  EXPECT_EQ(run("hexwright dorf place game.txt G --at 1,0 >/dev/full").exit, 2);
  EXPECT_EQ(read_whole(folder.path("game.txt")), "G 0 0\n");
}

TEST_F(Command, RootLeavesAFileItsOwner) {
  if (run("touch map.bga; chown 1234:5678 map.bga").exit != 0) GTEST_SKIP() << "only root can";
  EXPECT_EQ(run(quick_map + " -o map.bga; stat -c %u:%g map.bga").out, "1234:5678\n");
}

TEST_F(Command, APipeGetsNoColourAndMayClose) {
  EXPECT_THAT(run(quick_map).out, Not(HasSubstr("\x1b")));
  const Outcome outcome = run("set -o pipefail; " + quick_map + " --count 100000 | head -n 1");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Command, AFullDiskIsAnErrorAndHarmsNoFile) {
  EXPECT_THAT(run(quick_map + " >/dev/full").err, HasSubstr("no space left"));

  folder.write("map.svg", "precious");
  const Outcome outcome = run("ulimit -f 1; " + quick_map + " -o map.svg");
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_EQ(read_whole(folder.path("map.svg")), "precious");
  EXPECT_THAT(files(), ElementsAre("map.svg"));
}

TEST_F(Command, AFileIsReplacedWholeThroughItsLink) {
  // The second name still shows the old content only if no byte of the old file was written over,
  // which is what makes a kill at any moment harmless.
  const Outcome outcome =
      run("echo old >real; chmod 640 real; ln real twin; ln -s real link.bga\n" + quick_map +
          " -o link.bga; stat -c '%a %F' real link.bga; cat twin");
  EXPECT_EQ(outcome.out, "640 regular file\n777 symbolic link\nold\n");
  EXPECT_EQ(lines_of(read_whole(folder.path("real"))).size(), 9U);
}

TEST_F(Command, AFilePastTheLimitIsRefusedUnread) {
  const Outcome outcome = run("truncate -s 257M huge.sav; hexwright dorf score huge.sav");
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.err, HasSubstr("the limit is 256 MiB"));
}

TEST_F(Command, ApiAnswersEachLineAndSurvivesABadOne) {
  const Outcome outcome = run_hexwright({"api"}, "nonsense\r\n\r\n{\"op\": \"about\"}");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(lines_of(outcome.out),
              ElementsAre(StartsWith("{\"error\""), StartsWith("{\"version\"")));
}

}  // namespace
}  // namespace hexwright::test

// The built command, as a user runs it.
#include "dorf/boards.hpp"
#include "dorf/errors.hpp"
#include "dorf/save_writer.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"

namespace hexwright::dorf {
namespace {

using test::Json;
using test::run_hexwright;

std::string small_save(int tiles) {
  return SaveWriter::write(save_data(careless_board(1, tiles), drawn_tiles(2, 3)));
}

void expect_refusal(const std::vector<std::string>& arguments, const std::string& cause) {
  const test::Outcome outcome = run_hexwright(arguments);
  EXPECT_EQ(outcome.exit, 2) << cause;
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr(cause));
}

TEST(Command, KeepsAGameInAFile) {
  const test::ScratchFolder folder;
  const std::string file = folder.path("partie d'été.txt");
  EXPECT_EQ(run_hexwright({"dorf", "new", file}).exit, 0);
  EXPECT_EQ(run_hexwright({"dorf", "place", file, "rrdggr", "--at=1,0"}).exit, 0);
  EXPECT_THAT(run_hexwright({"dorf", "place", file, "F", "--at=-1,0"}).out,
              HasSubstr("3 tiles: 0 perfect, 2 ruined"));
  EXPECT_EQ(run_hexwright({"dorf", "remove", file, "--at=0,0"}).exit, 0);
  const std::string kept = "RRDGGR 1 0\nFFFFFF -1 0\n";
  EXPECT_EQ(test::read_whole(file), kept);

  expect_refusal({"dorf", "new", file}, "already exists");
  expect_refusal({"dorf", "place", file, "T", "--at=0,0"}, "--at: the rail");
  expect_refusal({"dorf", "place", file, "GGG", "--at=0,0"}, "EDGES: 'GGG' is not a tile");
  expect_refusal({"dorf", "remove", file, "--at=1"}, "not a position");
  expect_refusal({"dorf", "suggest", file}, "does not say which tile is next");
  expect_refusal({"dorf", "suggest", file, "G", "G", "G", "G"}, "there are 4 tiles");
  const auto failed = test::run_shell("ulimit -f 0; hexwright dorf remove " +
                                      test::shell_quoted(file) + " --at=1,0");
  EXPECT_EQ(failed.exit, 2);
  EXPECT_EQ(test::read_whole(file), kept);
}

TEST(Command, KeepsQuestsAndAStackInAGameFile) {
  const test::ScratchFolder folder;
  const std::string file = folder.path("game.txt");
  EXPECT_EQ(run_hexwright({"dorf", "new", file, "--stack", "12"}).exit, 0);
  folder.write("game.txt", test::read_whole(file) + "# Tuesday's game\n");
  run_hexwright({"dorf", "place", file, "DDGGGG", "--at=1,0"});
  run_hexwright({"dorf", "quest", file, "--at=1,0", "--target", "11", "--count", "9"});
  EXPECT_THAT(run_hexwright({"dorf", "suggest", file, "DDGGGG"}).out,
              AllOf(HasSubstr("Plan (survive)"), HasSubstr("finishes the 11-house quest"),
                    HasSubstr("Guessed: ")));
  EXPECT_THAT(run_hexwright({"dorf", "place", file, "GGGDDG", "--at=2,0"}).out,
              HasSubstr("15 tiles in the stack"));
  EXPECT_THAT(test::read_whole(file), HasSubstr("# Tuesday's game"));
  expect_refusal({"dorf", "set", folder.write("b.txt", "G 0 0"), "--stack", "3"},
                 "holds only tiles");
}

TEST(Command, ReplaysThePolicysOwnMovesAndStopsAtAnIllegalOne) {
  const test::ScratchFolder folder;
  std::string draws = "stack 9\n";
  for (int i = 0; i < 12; ++i) draws += "500 D03:3 D01:2 0 0 0\n";
  const std::string deal = folder.write("a.deal", draws);
  const std::string moves =
      run_hexwright({"dorf", "simulate", "--deal", deal, "--format", "moves"}).out;
  const auto replay = [&](const std::string& list) {
    return run_hexwright({"dorf", "simulate", "--deal", deal, "--moves", "-", "--format", "json"},
                         list);
  };
  const Json played =
      Json::parse(run_hexwright({"dorf", "simulate", "--deal", deal, "--format", "json"}).out);
  EXPECT_EQ(played["end"].get<std::string>(), "deal ended");
  EXPECT_EQ(Json::parse(replay(moves).out)["score"].dump(), played["score"].dump());
  const test::Outcome illegal = replay("1 0 0\n5 5 0\n");
  EXPECT_EQ(illegal.exit, 1);
  EXPECT_THAT(illegal.out + illegal.err, HasSubstr("on line 2: position 5,5 touches no tile"));
  expect_refusal({"dorf", "simulate", "--policy", "survive"}, "give --deal too");
}

TEST(Command, LosesNoGameToAReportABoardFileOrAFullDisk) {
  const test::ScratchFolder folder;
  const std::string game = "hexwright-dorf-game 1\ntile 0 0 G\nstack 4\n";
  const std::string file = folder.write("game.txt", game);
  expect_refusal({"dorf", "suggest", file, "RRDGGR", "-o", file}, "is an input");
  expect_refusal({"dorf", "convert", file, "-o", file}, "the result is not a game file");
  EXPECT_EQ(test::run_shell("hexwright dorf place " + file + " G --at=1,0 >/dev/full").exit, 2);
  EXPECT_EQ(test::read_whole(file), game);
  EXPECT_EQ(run_hexwright({"dorf", "convert", file, "--format", "game", "-o", file}).exit, 0);
}

TEST(Command, PassesOnNoControlCodeFromAComment) {
  const std::string talk = "My \x1B[2J game\n# \x1B[31m\xC2\x9B\a hi\n";
  for (const std::string body :
       {"hexwright-dorf-game 1\ntile 0 0 G // \x1B[0m\n", "G 0 0 # \b\n"}) {
    for (const std::string command : {"convert - --format game", "place - G --at=1,0"}) {
      const test::Outcome outcome = test::run_shell("hexwright dorf " + command, talk + body);
      EXPECT_EQ(outcome.exit, 0) << outcome.err;
      EXPECT_EQ((outcome.out + outcome.err).find_first_of("\x1B\x9B\a\b"), std::string::npos);
    }
  }
}

TEST(Command, ShowsTheStackOnlyForMovesThatWerePlayed) {
  const auto expect_trimmed = [](const std::string& options, const std::string& moves = "") {
    const Json answer = Json::parse(
        test::run_shell("hexwright dorf simulate --deal classic --format json " + options, moves)
            .out);
    EXPECT_EQ(answer["checkpoints"].back().dump(), answer["tiles_placed"].dump());
    EXPECT_EQ(answer["policies"][0]["stacks"].size(), answer["checkpoints"].size());
  };
  expect_trimmed("--length 500000 --time-limit 1");
  expect_trimmed("--moves -", "9 9 0\n1 0 0\n");
}

TEST(Command, WarnsOfOptionsWithNoEffect) {
  const auto warnings = [](const std::string& command) {
    return test::run_shell("echo G 0 0 | hexwright dorf " + command).err;
  };
  EXPECT_EQ(warnings("suggest - G --threshold 2 --policy dorfperfekt"), "");
  EXPECT_THAT(warnings("suggest - G --threshold 2 --stack 4 --policy bold --letters"),
              AllOf(HasSubstr("--threshold has no effect"), HasSubstr("--stack has no effect"),
                    HasSubstr("--letters has no effect")));
  EXPECT_THAT(warnings("suggest - G --policy dorfperfekt --stay-near"),
              HasSubstr("--stay-near has no effect"));
  EXPECT_THAT(warnings("score - --top 2 --format svg"), HasSubstr("--top has no effect"));
  EXPECT_THAT(warnings("score - --games 3"), HasSubstr("--games has no effect"));
  EXPECT_THAT(warnings("simulate --deal classic --moves-left 2 --length 3 --threshold 2"),
              AllOf(HasSubstr("more than 2 moves"), HasSubstr("--threshold has no effect")));
}

TEST(Command, ReportsLeadWithTheirVerdict) {
  const auto report = [](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "dorf");
    return run_hexwright(arguments, small_save(30)).out;
  };
  using testing::StartsWith;
  EXPECT_THAT(report({"suggest", "-"}), StartsWith("Plan (survive):\n1. "));
  EXPECT_THAT(report({"score", "-", "--games", "0"}), StartsWith("The stack holds 40 tiles."));
  EXPECT_THAT(report({"review", "-", "--last", "5"}), StartsWith("Of the 5 moves reviewed, "));
  EXPECT_THAT(report({"simulate", "--length", "2"}), StartsWith("In 1 game, 0.0% of the tiles"));
  EXPECT_THAT(report({"simulate", "--deal", "classic", "--length", "2", "--games", "2"}),
              StartsWith("Played by survive, the stack lasted in 2 of 2 games"));
}

TEST(Command, EditsAtTheSameTimeLoseNoTile) {
  const test::ScratchFolder folder;
  const std::string file = folder.write("b.txt", "GGGGGG 0 0\n");
  test::run_shell("for at in 1,0 0,1 -1,1 -1,0 0,-1 1,-1; do hexwright dorf place " + file +
                  " G --at=$at & done; wait");
  EXPECT_EQ(test::lines_of(test::read_whole(file)).size(), 7U);
}

TEST(Command, NeverWritesToASaveWhateverItsName) {
  const test::ScratchFolder folder;
  const std::string save = folder.write("backup.txt", small_save(5));
  const std::string cause = "never writes to a game's save";
  expect_refusal({"dorf", "place", save, "S", "--at=9,9"}, cause);
  expect_refusal({"dorf", "remove", save, "--at=0,0"}, cause);
  expect_refusal({"dorf", "new", save, "--force"}, cause);
  expect_refusal({"dorf", "convert", save, "-o", save}, cause);
  expect_refusal({"terra", "generate", "-o", save}, cause);
  expect_refusal({"dorf", "new", folder.path("new.SAV")}, cause);
  std::filesystem::create_symlink("absent.txt", folder.path("link.sav"));
  expect_refusal({"dorf", "new", folder.path("link.sav")}, cause);
  EXPECT_EQ(test::read_whole(save), small_save(5));
}

TEST(Api, KeepsAPlanThatFitsTheHand) {
  Json request{{"op", "dorf.suggest"}, {"board", "G 0 0"}, {"tiles", "T FFGGGG G"}};
  request["plan"] = "- GGFFGG,1,0 G,2,0";
  const Json answer = test::ask(request);
  EXPECT_EQ(answer["plan"][1]["edges"].dump(), R"("GGFFGG")");
  EXPECT_EQ(answer["plan"][2]["pos"].dump(), "[2,0]");
  for (const char* plan : {"- -", "- G,1,0", "- GGFFGG,5,0", "- GGFFGG,1,0 G,2,0 G,3,0"}) {
    request["plan"] = plan;
    EXPECT_EQ(test::ask(request)["error"]["field"].dump(), R"("plan")") << plan;
  }
}

TEST(Command, PlansASavesOwnTiles) {
  const Json answer = Json::parse(
      run_hexwright({"dorf", "suggest", "-", "--top", "2", "--format", "json"}, small_save(30))
          .out);
  ASSERT_EQ(answer["plan"].size(), 3U);
  EXPECT_EQ(answer["moves"].size(), 2U);
  EXPECT_EQ(answer["plan"][2]["tile"].get<std::string>(), drawn_tiles(2, 3)[2].letters());
  EXPECT_THAT(run_hexwright({"dorf", "suggest", "-", "--format", "svg"}, small_save(30)).out,
              AllOf(HasSubstr("Tile 3, at "), HasSubstr("best rank"), HasSubstr("ruined tile")));
}

TEST(Command, SimulatesGivenTilesAsOneGameOrSeveral) {
  const std::vector<std::string> simulate{"dorf", "simulate", "--tiles", "-", "--format"};
  const auto run = [&](std::vector<std::string> more) {
    more.insert(more.begin(), simulate.begin(), simulate.end());
    return run_hexwright(more, "T\nG\nG\nG\nG\nG\n");
  };
  EXPECT_EQ(test::lines_of(run({"board"}).out).size(), 6U) << "the start tile, and one discard";
  const Json answer = Json::parse(run({"json", "--skip", "1", "--length", "2"}).out);
  EXPECT_EQ(answer["games"].size(), 2U);
  EXPECT_EQ(answer["ruined"].dump(), R"({"mean":0,"standard_error":0})");
  EXPECT_THAT(run({"json", "--length", "7"}).err, HasSubstr("too few"));
}

TEST(Command, WatchFindsTheFolderAndOutlastsAHalfWrittenSave) {
  const test::ScratchFolder home;
  home.write("first", small_save(5));
  home.write("second", small_save(6));
  const test::Outcome outcome = test::run_shell("cd " + home.path() + R"sh(
    saves="library/steamapps/compatdata/1455840/pfx/drive_c/users/steamuser/AppData/LocalLow/Toukana Interactive/Dorfromantik/Saves"
    mkdir -p "$saves" .steam/steam/steamapps
    echo "\"1\" { \"path\" \"$PWD/library\" }" > .steam/steam/steamapps/libraryfolders.vdf
    cp first "$saves/a.sav"
    touch plans
    HOME=$PWD hexwright dorf watch --format json >> plans 2> log &
    await() { for _ in {1..600}; do eval "$1" && return; sleep 0.05; done; }
    await 'grep -q a.sav plans'
    head -c 300 second > "$saves/b.sav"
    await 'grep -q "cut short" log'
    cp second "$saves/b.sav"
    await 'grep -q b.sav plans'
    kill $!
    cat plans; cat log >&2)sh");
  const auto plans = test::lines_of(outcome.out);
  ASSERT_EQ(plans.size(), 2U) << outcome.err;
  EXPECT_EQ(Json::parse(plans[1])["file"].get<std::string>(), "b.sav");
  EXPECT_THAT(outcome.err, HasSubstr("still watching"));
  expect_refusal({"dorf", "watch", home.path(), "--policy", "rash"}, "--policy");
}

}  // namespace
}  // namespace hexwright::dorf

// Game files that version 1.1.0 wrote, and today's reports on them.
#include <array>

#include "dorf/errors.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"
#include "support/golden.hpp"

namespace hexwright::dorf {
namespace {

std::string released_game(const std::string& name) {
  return test::project_root() / "tests/released/1.1.0/dorf" / name;
}

TEST(Released, GameFilesOpenWhole) {
  const std::array<std::pair<std::string, std::string>, 3> standings{
      {{"classic.txt",
        "9,920 points, 92 tiles in the stack. Quests: 28 fulfilled, 0 failed, 8 open"},
       {"from-save.txt", "0 points, 40 tiles in the stack. Quests: 0 fulfilled, 0 failed, 1 open"},
       {"typed.txt", "Monthly game, 30 points, 8 tiles in the stack, 248 moves left"}}};
  for (const auto& [name, standing] : standings) {
    const std::string file = released_game(name);
    EXPECT_EQ(test::run_hexwright({"dorf", "convert", file, "--format", "game"}).out,
              test::read_whole(file));
    EXPECT_THAT(test::run_hexwright({"dorf", "score", file, "--games", "0"}).out,
                HasSubstr(standing));
  }
}

void expect_golden(const std::string& name, const std::string& arguments) {
  test::expect_golden("dorf", name, test::run_shell("hexwright dorf " + arguments).out);
}

TEST(Golden, DorfReports) {
  const std::string game = test::shell_quoted(released_game("classic.txt"));
  expect_golden("suggest.txt", "suggest " + game + " --top 5");
  expect_golden("score.txt", "score " + game + " --games 2 --length 100");
  expect_golden("review.txt", "review " + game + " --last 40 --top 2");
  expect_golden("simulate.txt",
                "simulate --deal classic --length 50 --games 2 --against careful --seed 1");
}

}  // namespace
}  // namespace hexwright::dorf

// Runs the commands and programs that the manual shows.
#include <gmock/gmock.h>

#include "support/doors.hpp"
#include "support/files.hpp"

namespace hexwright::test {
namespace {

/// The content of each code block in that language.
std::vector<std::string> code_blocks(const std::string& page, const std::string& language) {
  std::vector<std::string> blocks;
  bool inside = false;
  for (const auto& line : lines_of(read_whole(project_root() / page))) {
    if (line.starts_with("```")) {
      inside = line == "```" + language;
      if (inside) blocks.emplace_back();
    } else if (inside) {
      blocks.back() += line + '\n';
    }
  }
  return blocks;
}

TEST(Manual, TheReadmesCommandsWork) {
  // `./dev run ARGS` is `hexwright ARGS`. The other uses of ./dev are what run this test.
  std::string script = "set -eo pipefail\n";
  int commands = 0;
  for (const auto& block : code_blocks("README.md", "sh")) {
    for (const auto& line : lines_of(block)) {
      constexpr std::string_view run = "./dev run ";
      if (!line.starts_with(run) || line[run.size()] == ' ') continue;
      script += "hexwright " + line.substr(run.size()) + '\n';
      ++commands;
    }
  }
  ASSERT_GE(commands, 6);
  const ScratchFolder folder;
  const Outcome outcome = run_shell("cd " + shell_quoted(folder.path()) + '\n' + script);
  EXPECT_EQ(outcome.exit, 0) << outcome.err;
}

TEST(Manual, TheApiExampleWorks) {
  const auto programs = code_blocks("docs/api.md", "python");
  ASSERT_EQ(programs.size(), 1U);
  const Outcome outcome = run_shell("python3 -", programs[0]);
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(outcome.out, testing::HasSubstr("https://keeganw.github.io/ti4/?tiles=18,"));
  EXPECT_THAT(outcome.out, testing::HasSubstr("The original map scores 17"));
}

TEST(Manual, TheListOfMembersThatItShowsIsTheEnginesOwn) {
  const std::string shown = code_blocks("docs/architecture.md", "cpp").at(0);
  EXPECT_THAT(read_whole(project_root() / "src/hexwright/api/common_members.cpp"),
              testing::HasSubstr(shown));
}

}  // namespace
}  // namespace hexwright::test

// What the samples have to judge our games by: people's, and the site's own engine.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "hexwright/terra/formats/read_game.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"

namespace hexwright::terra {

struct SampleGame {
  std::string name;
  Replay replay;
  test::Json expected;
};

inline std::vector<SampleGame> sample_games(const std::vector<std::string>& folders = {
                                                "games", "more-games", "fire-ice-games"}) {
  std::vector<SampleGame> games;
  for (const std::string& each : folders) {
    const std::string folder = "terra/" + each + '/';
    for (const std::string& line : test::lines_of(test::read_sample(folder + "expected.jsonl"))) {
      const auto expected = test::Json::parse(line);
      const std::string name = folder + expected["file"].get<std::string>();
      games.push_back({name, read_game({test::read_sample(name), name}), expected});
    }
  }
  return games;
}

/// Of answers in the format `commands`.
inline void expect_referee_to_agree(const std::vector<test::Json>& games) {
  SKIP_WITHOUT_SAMPLES();
  const auto referee = test::sample_path("../tools/terra-referee");
  if (!std::filesystem::exists(referee)) GTEST_SKIP() << "there is no " << referee;
  const test::ScratchFolder folder;
  std::string command = test::shell_quoted(referee);
  for (std::size_t game = 0; game < games.size(); ++game) {
    const std::string commands = games[game].at("output");
    command += ' ' + test::shell_quoted(folder.write(std::to_string(game), commands));
  }
  const test::Outcome outcome = test::run_shell(command);
  ASSERT_EQ(outcome.exit, 0) << outcome.out << outcome.err;
  const std::vector<std::string> verdicts = test::lines_of(outcome.out);
  ASSERT_EQ(verdicts.size(), games.size());
  for (std::size_t game = 0; game < games.size(); ++game) {
    for (const auto& item : games[game].at("vp").items()) {
      EXPECT_EQ(test::Json::parse(verdicts[game])["vp"][item.key()], item.value()) << game;
    }
  }
}

}  // namespace hexwright::terra

// The bots of lvandeve/tmai, whose runner lies beside the samples.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include "support/doors.hpp"
#include "support/files.hpp"

namespace hexwright::bench {

inline std::filesystem::path tmai_runner() { return test::sample_path("../tools/tmai-games"); }

inline bool has_tmai() { return test::has_samples() && std::filesystem::exists(tmai_runner()); }

/// Its report of so many games on a map of data/terra/.
inline test::Json play_tmai(const std::string& map, int games) {
  const auto file = test::project_root() / "data/terra" / (map + ".txt");
  const test::Outcome outcome =
      test::run_shell(test::shell_quoted(tmai_runner()) + ' ' + test::shell_quoted(file) + ' ' +
                      std::to_string(games));
  if (outcome.exit != 0) throw std::runtime_error(outcome.err);
  return test::Json::parse(outcome.out);
}

}  // namespace hexwright::bench

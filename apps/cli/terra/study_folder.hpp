// A study on disk.
//
//   study.json               the options that define it, and the version that runs it
//   runs.csv                 its runs, each added as it ends
//   shard-I-of-N.csv         the same for one shard, so that no two processes share a file
//   summary.csv, convergence.svg
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "hexwright/terra/paper/study.hpp"
#include "platform/platform.hpp"

namespace hexwright::cli::terra_cli {

struct StudyRecord {
  std::string version;
  Json options;
};

class StudyFolder {
 public:
  explicit StudyFolder(const std::string& folder) : folder_(platform::path_of(folder)) {}

  [[nodiscard]] std::string path(const std::string& name) const {
    return platform::name_of(folder_ / platform::path_of(name));
  }

  /// Of the study that is here, if there is one.
  [[nodiscard]] std::optional<StudyRecord> record() const;

  /// Makes the folder, and notes the study's options.
  void begin(const Json& options) const;

  /// The runs in one file, or with no name in all of them: each once, in order.
  [[nodiscard]] std::vector<terra::Run> runs(const terra::Study& study,
                                             const std::string& only_file = "") const;

  /// Replaces a file of runs.
  void write_runs(const std::string& name, const terra::Study& study,
                  const std::vector<terra::Run>& runs) const;

  void append(const std::string& name, const std::string& line) const;

 private:
  platform::Path folder_;
};

}  // namespace hexwright::cli::terra_cli

#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace hexwright::test {

std::string read_whole(const std::filesystem::path& path);
void write_whole(const std::filesystem::path& path, std::string_view content);
std::vector<std::string> lines_of(const std::string& content);

/// The checkout.
std::filesystem::path project_root();

/// Other people's files, which the project may not hold, are under HEXWRIGHT_SAMPLES.
bool has_samples();
std::filesystem::path sample_path(const std::string& name);
std::string read_sample(const std::string& name);

#define SKIP_WITHOUT_SAMPLES() \
  if (!hexwright::test::has_samples()) GTEST_SKIP() << "HEXWRIGHT_SAMPLES names no folder"

/// A folder that is removed with all in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] std::string path(const std::string& name = "") const { return folder_ / name; }

  /// Returns the new file's path, which not every caller needs.
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  std::string write(const std::string& name, std::string_view content) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace hexwright::test

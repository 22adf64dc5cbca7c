#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/overwrite_guard.hpp"

namespace hexwright::cli {

/// For the formats that the operation has.
Option format_option(const std::string& op);

/// That, and `-o`.
Options output_options(const std::string& op);

/// Where a command's answers go, and in what form.
class Output {
 public:
  /// Takes `format` and `output` from the arguments, and leaves there what the API needs to make
  /// that form. `count` is the number of answers to come.
  explicit Output(Json& arguments, std::uint64_t count = 1);

  /// Prints an answer or keeps it for `finish`, and prints its warnings.
  void add(const Json& answer);

  /// Writes the file, if one was named. Exit code 1 if any answer was not `legal`.
  Exit finish();

  /// Whether the user sees the seed in what is printed; a bare map string has no room for it.
  [[nodiscard]] bool shows_seed() const {
    return !path_ && (format_ == "text" || format_ == "json");
  }

 private:
  [[nodiscard]] std::string content_of(const Json& answer) const;
  [[nodiscard]] bool numbers_files() const {
    return (format_ == "svg" || format_ == "pdf") && count_ > 1;
  }

  Options options_;
  std::optional<std::string> path_;
  std::optional<OverwriteGuard> file_;
  std::string format_;
  std::uint64_t count_;
  std::uint64_t added_ = 0;
  std::string pending_;
  bool legal_ = true;
};

}  // namespace hexwright::cli

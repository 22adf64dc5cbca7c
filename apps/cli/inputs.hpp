#pragma once

#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace hexwright::cli {

/// Keeps `-o` from destroying a file that the command was given.
class InputGuard {
 public:
  InputGuard() = default;
  InputGuard(const Json& request, const std::string& output_path);

  /// Throws if the output path is an input's, and `content` does not read back as that input.
  void check(std::string_view content) const;

 private:
  Json request_;  ///< Kept only if the path is an input's.
  std::string field_;
};

}  // namespace hexwright::cli

#pragma once

#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace hexwright::cli {

/// Keeps `-o` from destroying work that cannot be made again.
class OverwriteGuard {
 public:
  OverwriteGuard(const Json& request, std::string path);

  /// Writes the file, or throws and leaves it. A draft or a game is replaced only by another. A
  /// file that the command was given is replaced only by what reads back in its place, and only if
  /// no other command has changed it since.
  ///
  /// After Ctrl-C no file is replaced, and the content goes to a new one beside it.
  void write(std::string_view content) const;

 private:
  void check_kind(std::string_view old_content, std::string_view content) const;
  void check_reads_back(std::string_view content) const;
  [[nodiscard]] text::InputError refusal(std::string cause) const;

  std::string path_;
  Json request_;  ///< Kept only if the path is an input's.
  std::string input_field_;
};

}  // namespace hexwright::cli

// Where Dorfromantik keeps its saves.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace hexwright::cli::dorf_cli {

/// Those that exist, of: the Windows user's, seen from Windows or from WSL, and Proton's in each
/// Steam library.
std::vector<std::filesystem::path> find_save_folders();

/// Enough to tell that a file has been written again.
struct FileState {
  std::filesystem::path path;
  std::filesystem::file_time_type written;
  std::uintmax_t size = 0;

  friend bool operator==(const FileState&, const FileState&) = default;
};

/// The newest of `places` that are files, and of the .sav files in those that are folders.
std::optional<FileState> newest_save(const std::vector<std::filesystem::path>& places);

}  // namespace hexwright::cli::dorf_cli

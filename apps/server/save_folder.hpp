// Where Dorfromantik keeps its saves.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "platform/platform.hpp"

namespace hexwright::server {

/// Those that exist, of: the Windows user's, seen from Windows or from WSL; Proton's, under any id
/// in any Steam library; and those of Wine's prefixes, wherever the usual launchers put them.
std::vector<platform::Path> find_save_folders();

/// A save or a folder that the user names. Throws InputError if there is none.
platform::Path place_of_saves(const std::string& name);

/// Enough to tell that a file has been written again.
struct FileState {
  platform::Path path;
  std::filesystem::file_time_type written;
  std::uintmax_t size = 0;

  friend bool operator==(const FileState&, const FileState&) = default;
};

/// The newest of `places` that are files, and of the .sav files in those that are folders.
std::optional<FileState> newest_save(const std::vector<platform::Path>& places);

}  // namespace hexwright::server

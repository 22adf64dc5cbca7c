#include "cli/dorf/save_folder.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <string>
#include <tuple>

#include "hexwright/text/words.hpp"

namespace hexwright::cli::dorf_cli {
namespace {

using std::filesystem::path;

/// Nothing if it cannot be listed. A folder may change, or go, while it is read.
std::vector<path> entries_of(const path& folder) {
  std::vector<path> entries;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    entries.push_back(entry->path());
  }
  return entries;
}

/// Steam's own folder, and the libraries on other drives that it lists.
std::vector<path> steam_libraries(const path& steam) {
  std::vector<path> libraries{steam};
  std::ifstream list(steam / "steamapps/libraryfolders.vdf");
  for (std::string word; list >> std::quoted(word);) {
    if (word == "path" && list >> std::quoted(word)) libraries.emplace_back(word);
  }
  return libraries;
}

std::vector<path> windows_user_folders() {
  std::vector<path> users = entries_of("/mnt/c/Users");
  if (const char* profile = std::getenv("USERPROFILE")) users.emplace_back(profile);
  const char* home = std::getenv("HOME");
  if (home == nullptr) return users;
  users.emplace_back(home);
  for (const char* steam :
       {".steam/steam", ".steam/root", ".steam/debian-installation", ".local/share/Steam",
        ".var/app/com.valvesoftware.Steam/.local/share/Steam",
        "snap/steam/common/.local/share/Steam"}) {
    for (const path& library : steam_libraries(path(home) / steam)) {
      users.push_back(library / "steamapps/compatdata/1455840/pfx/drive_c/users/steamuser");
    }
  }
  return users;
}

}  // namespace

std::vector<path> find_save_folders() {
  std::vector<path> folders;
  for (const path& user : windows_user_folders()) {
    std::error_code missing;
    const path folder = std::filesystem::canonical(
        user / "AppData/LocalLow/Toukana Interactive/Dorfromantik/Saves", missing);
    if (!missing && std::find(folders.begin(), folders.end(), folder) == folders.end()) {
      folders.push_back(folder);
    }
  }
  return folders;
}

std::optional<FileState> newest_save(const std::vector<path>& places) {
  std::optional<FileState> newest;
  const auto consider = [&](const path& file) {
    std::error_code no_time;
    std::error_code no_size;
    const FileState state{file, std::filesystem::last_write_time(file, no_time),
                          std::filesystem::file_size(file, no_size)};
    if (no_time || no_size) return;
    if (!newest || std::tie(state.written, state.path) > std::tie(newest->written, newest->path)) {
      newest = state;
    }
  };
  for (const path& place : places) {
    consider(place);
    for (const path& entry : entries_of(place)) {
      if (text::to_lower(entry.extension().string()) == ".sav") consider(entry);
    }
  }
  return newest;
}

}  // namespace hexwright::cli::dorf_cli

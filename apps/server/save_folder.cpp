#include "server/save_folder.hpp"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <string>
#include <tuple>

#include "hexwright/core/lists.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::server {
namespace {

using platform::Path;
using platform::path_of;

/// Nothing if it cannot be listed. A folder may change, or go, while it is read.
std::vector<Path> entries_of(const Path& folder) {
  std::vector<Path> entries;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    entries.push_back(entry->path());
  }
  return entries;
}

/// Steam's own folder, and the libraries on other drives that it lists.
std::vector<Path> steam_libraries(const Path& steam) {
  std::vector<Path> libraries{steam};
  std::ifstream list(steam / "steamapps/libraryfolders.vdf");
  for (std::string word; list >> std::quoted(word);) {
    if (word == "path" && list >> std::quoted(word)) libraries.push_back(path_of(word));
  }
  return libraries;
}

/// Folders that may have a drive_c in them.
std::vector<Path> wine_prefixes(const Path& home) {
  std::vector<Path> shelves{home};
  for (const char* shelf :
       {".local/share/wineprefixes", "Games", "Games/gog", "Games/umu", "Games/Heroic/Prefixes",
        "Games/Heroic/Prefixes/default", ".local/share/bottles/bottles", ".PlayOnLinux/wineprefix",
        ".cxoffice", ".var/app/com.usebottles.bottles/data/bottles/bottles"}) {
    shelves.push_back(home / shelf);
  }
  for (const char* steam :
       {".steam/steam", ".steam/root", ".steam/debian-installation", ".local/share/Steam",
        ".var/app/com.valvesoftware.Steam/.local/share/Steam",
        "snap/steam/common/.local/share/Steam"}) {
    for (const Path& library : steam_libraries(home / steam)) {
      shelves.push_back(library / "steamapps/compatdata");
    }
  }
  std::vector<Path> prefixes;
  for (const Path& shelf : shelves) {
    for (const Path& entry : entries_of(shelf)) {
      prefixes.insert(prefixes.end(), {entry, entry / "pfx"});
    }
  }
  return prefixes;
}

std::vector<Path> windows_user_folders() {
  const auto set_folder = [](const char* variable) {
    const std::string value = platform::environment(variable);
    return value.empty() ? std::vector<Path>() : std::vector{path_of(value)};
  };
  std::vector<Path> users = entries_of("/mnt/c/Users") + set_folder("USERPROFILE");
  std::vector<Path> prefixes = set_folder("WINEPREFIX");
  for (const Path& home : set_folder("HOME")) {
    users.push_back(home);
    prefixes = prefixes + wine_prefixes(home);
  }
  for (const Path& prefix : prefixes) {
    for (const Path& user : entries_of(prefix / "drive_c/users")) users.push_back(user);
  }
  return users;
}

}  // namespace

std::vector<Path> find_save_folders() {
  std::vector<Path> folders;
  for (const Path& user : windows_user_folders()) {
    std::error_code missing;
    const Path folder = std::filesystem::canonical(
        user / "AppData/LocalLow/Toukana Interactive/Dorfromantik/Saves", missing);
    if (!missing && std::find(folders.begin(), folders.end(), folder) == folders.end()) {
      folders.push_back(folder);
    }
  }
  return folders;
}

Path place_of_saves(const std::string& name) {
  std::error_code ignored;
  if (std::filesystem::exists(path_of(name), ignored)) return path_of(name);
  throw text::InputError("there is no such file or folder", {.source = name},
                         "give a save, or the folder that holds the saves");
}

std::optional<FileState> newest_save(const std::vector<Path>& places) {
  std::optional<FileState> newest;
  const auto consider = [&](const Path& file) {
    std::error_code no_time;
    std::error_code no_size;
    const FileState state{file, std::filesystem::last_write_time(file, no_time),
                          std::filesystem::file_size(file, no_size)};
    if (no_time || no_size) return;
    if (!newest || std::tie(state.written, state.path) > std::tie(newest->written, newest->path)) {
      newest = state;
    }
  };
  for (const Path& place : places) {
    consider(place);
    for (const Path& entry : entries_of(place)) {
      if (text::to_lower(platform::name_of(entry.extension())) == ".sav") consider(entry);
    }
  }
  return newest;
}

}  // namespace hexwright::server

#include "cli/files.hpp"

#include <filesystem>
#include <fstream>
#include <system_error>

#include "hexwright/dorf/formats/read_game.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli {
namespace {

namespace fs = std::filesystem;
using platform::Path;
using platform::path_of;

constexpr std::size_t max_file_bytes = std::size_t{256} << 20;

std::string shown_name(const std::string& path) { return path == "-" ? "standard input" : path; }

template <class Write>
void writing(const std::string& path, const Write& write) {
  try {
    write();
  } catch (const std::system_error& failure) {
    throw text::InputError("cannot write it: " + cause_of(failure), {.source = path},
                           "nothing was changed");
  }
}

/// By its name, or by its content whatever its name.
bool is_game_save(const Path& file) {
  const auto is_named_so = [](const Path& name) {
    return text::to_lower(platform::name_of(name)).ends_with(".sav");
  };
  if (is_named_so(file) || is_named_so(platform::link_target(file))) return true;
  std::string start(16, '\0');
  std::ifstream content(file, std::ios::binary);
  start.resize(content.read(start.data(), static_cast<std::streamsize>(start.size())).gcount());
  return dorf::is_save(start);
}

}  // namespace

std::string cause_of(const std::system_error& failure) {
  return text::to_lower(failure.code().message());
}

std::string read_file(const std::string& path) {
  try {
    return path == "-" ? platform::read_standard_input(max_file_bytes)
                       : platform::read_file(path_of(path), max_file_bytes);
  } catch (const std::system_error& failure) {
    const text::Place place{.source = shown_name(path)};
    if (failure.code() == std::errc::file_too_large) {
      throw text::InputError("the file is too large", place, "the limit is 256 MiB");
    }
    throw text::InputError("cannot read it: " + cause_of(failure), place,
                           "give a readable file, or - for standard input");
  }
}

api::Json file_field(const std::string& path) {
  api::Json file{{"name", shown_name(path)}};
  file["text"] = read_file(path);
  return file;
}

bool file_exists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(path_of(path), ignored);
}

bool names_file(const std::string& argument) {
  if (argument == "-" || file_exists(argument)) return true;
  // Links and pasted maps have slashes and dots too, but they also have one of these, which in a
  // path only a drive has.
  const Path path = path_of(argument);
  const std::size_t drive = path.root_name().native().size();
  if (argument.find_first_of(":?#,;\n", drive) != std::string::npos) return false;
  const std::size_t extension = path.extension().native().size();
  return path.has_parent_path() || (extension >= 3 && extension <= 6);
}

std::string with_suffix(const std::string& path, std::string_view suffix) {
  const std::string extension = platform::name_of(path_of(path).extension());
  return std::string(path).insert(path.size() - extension.size(), suffix);
}

bool has_content(const std::string& path) {
  const Path file = path_of(path);
  std::error_code ignored;
  return !platform::is_device(file) && fs::is_regular_file(file, ignored) &&
         !fs::is_empty(file, ignored);
}

FolderLock::FolderLock(const std::string& file) {
  // A pipe may keep its writer waiting for a command that wants the lock.
  if (file == "-" || platform::is_device(path_of(file))) return;
  lock_.emplace(platform::folder_of(platform::link_target(path_of(file))));
}

bool would_replace(const std::string& path, const std::string& name) {
  if (platform::is_device(path_of(path))) return false;
  std::error_code ignored;
  return name == shown_name("-") ? platform::is_standard_input(path_of(path))
                                 : fs::equivalent(path_of(path), path_of(name), ignored);
}

void check_writable(const std::string& path) {
  if (platform::is_device(path_of(path))) return;
  const Path target = platform::link_target(path_of(path));
  std::error_code ignored;
  if (fs::is_directory(target, ignored)) {
    throw text::InputError("this is a folder", {.source = path}, "name a file");
  }
  if (is_game_save(path_of(path))) {
    throw text::InputError("Hexwright never writes to a game's save", {.source = path},
                           "name another file; 'hexwright dorf convert' copies a save's board");
  }
  writing(path, [&] { platform::check_replaceable(target); });
}

void write_file(const std::string& path, std::string_view content) {
  check_writable(path);
  const Path file = path_of(path);
  writing(path, [&] {
    if (platform::is_device(file)) return platform::write_device(file, content);
    platform::replace_file(platform::link_target(file), content);
  });
}

}  // namespace hexwright::cli

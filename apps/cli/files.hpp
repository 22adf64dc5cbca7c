// Reading and writing users' files. Every failure is an InputError that names the file.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "hexwright/api/json.hpp"
#include "platform/platform.hpp"

namespace hexwright::cli {

/// As a clause of a message.
std::string cause_of(const std::system_error& failure);

/// At most 256 MiB. `-` is standard input.
std::string read_file(const std::string& path);

/// A file as a request carries it.
api::Json file_field(const std::string& path);

bool file_exists(const std::string& path);

/// map.svg with "-1" gives map-1.svg.
std::string with_suffix(const std::string& path, std::string_view suffix);

/// Whether an argument that may also be a name, a map string or a link is meant as a file: there is
/// one of that name, or it looks like a path.
bool names_file(const std::string& argument);

/// Replaces the file whole or not at all, whatever stops the write. Keeps its owner and
/// permissions, and writes through a symbolic link. Refuses to touch one of Dorfromantik's saves.
void write_file(const std::string& path, std::string_view content);

/// Whether there is a file here that a write would replace, and that is not empty.
bool has_content(const std::string& path);

/// Makes two commands that write one file take turns, so that neither loses the other's work. It
/// locks the folder, because the file itself is replaced.
class FolderLock {
 public:
  explicit FolderLock(const std::string& file);

 private:
  std::optional<platform::FolderLock> lock_;
};

/// Whether writing to `path` would replace the file that a request carries under this name.
bool would_replace(const std::string& path, const std::string& name);

/// Fails now where `write_file` plainly would, so that no long search is wasted.
void check_writable(const std::string& path);

}  // namespace hexwright::cli

// All that differs between POSIX and Windows. Names and text are UTF-8 on both, and a failure is a
// std::system_error.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace hexwright::platform {

using Path = std::filesystem::path;

/// Use these two, and never Path's own conversions, which on Windows go by the user's code page.
Path path_of(std::string_view name);
std::string name_of(const Path& path);

// The process.

/// Readies the standard streams, so that they pass bytes unchanged and a failed write does not end
/// the process. Gives the arguments, without the program's name.
std::vector<std::string> start_program(int argc, const char* const* argv);

/// Whether the program has a console window to itself, which closes when it ends.
bool is_double_clicked();

/// Empty if it is not set.
std::string environment(const std::string& name);
Path own_program();

/// Where this user's programs keep their data, or empty if the user has no home.
Path data_home();

/// From here on the first Ctrl-C only sets `interrupted()`; a second ends the process.
void catch_interrupt();
bool interrupted();

/// With $BROWSER, or else the desktop's own choice. It does not wait for the browser.
void open_in_browser(const std::string& file_or_url);

/// Fit for secrets.
std::vector<std::uint8_t> random_bytes(std::size_t count);

// The console.

enum class Stream : std::uint8_t { output, errors };

/// At once. Once the reader has gone, the error is std::errc::broken_pipe.
void write(Stream stream, std::string_view text);

/// One that knows ANSI's escape codes.
bool is_terminal(Stream stream);

// Files.

/// Past `most_bytes`, the error is std::errc::file_too_large.
std::string read_file(const Path& file, std::size_t most_bytes);
std::string read_standard_input(std::size_t most_bytes);
bool is_standard_input(const Path& file);

/// It leaves other programs free to write, rename or delete the file.
std::FILE* open_to_read(const Path& file);

/// A device, a pipe or a descriptor, which is written to and cannot be replaced.
bool is_device(const Path& path);
void write_device(const Path& path, std::string_view content);

/// The file that a chain of symbolic links ends at, which need not exist yet.
Path link_target(Path path);
Path folder_of(const Path& file);

/// Replaces the file whole or not at all, whatever stops the write. On POSIX it keeps its owner and
/// permissions.
void replace_file(const Path& file, std::string_view content);

/// Fails where `replace_file` plainly would.
void check_replaceable(const Path& file);

/// Waits until no other process holds the same folder's lock. A process that is killed lets go.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  std::intptr_t handle_;
};

// The network.

/// This machine's IPv4 addresses that a phone might reach, the likeliest first.
std::vector<std::string> network_addresses();

/// Raises the limit on open sockets as far as this user may.
void allow_many_sockets();

/// POSIX needs SO_REUSEADDR for a prompt restart. On Windows it lets two servers share a port.
extern const bool restart_needs_address_reuse;

}  // namespace hexwright::platform

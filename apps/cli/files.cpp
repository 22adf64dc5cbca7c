#include "cli/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <optional>
#include <system_error>
#include <tuple>

#include "hexwright/dorf/formats/read_game.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_file_bytes = std::size_t{256} << 20;
constexpr int most_links = 40;

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }
  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

std::string shown_name(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string last_failure() { return text::to_lower(std::generic_category().message(errno)); }

text::InputError read_error(const std::string& path) {
  return text::InputError("cannot read it: " + last_failure(), {.source = shown_name(path)},
                          "give a readable file, or - for standard input");
}

text::InputError write_error(const std::string& path) {
  return text::InputError("cannot write it: " + last_failure(), {.source = path},
                          "nothing was changed");
}

/// The file that a chain of symbolic links ends at, which need not exist yet.
fs::path link_target(fs::path path) {
  std::error_code ignored;
  for (int hops = 0; hops < most_links && fs::is_symlink(path, ignored); ++hops) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path;
}

fs::path folder_of(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

/// The open descriptor that a path such as /dev/stdout stands for. It may be a file that the shell
/// is appending to, which must not be replaced.
std::optional<int> descriptor_named(fs::path path) {
  std::error_code ignored;
  for (int hops = 0; hops < most_links; ++hops) {
    if (fs::equivalent(folder_of(path), "/dev/fd", ignored)) {
      return text::parse_integer(path.filename().string());
    }
    if (!fs::is_symlink(path, ignored)) break;
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return std::nullopt;
}

/// A device, a pipe or a descriptor, which is written to and cannot be replaced.
bool is_stream(const std::string& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored) || descriptor_named(path);
}

/// By its name, or by its content whatever its name.
bool is_game_save(const fs::path& file) {
  const auto is_named_so = [](const fs::path& name) {
    return text::to_lower(name.string()).ends_with(".sav");
  };
  if (is_named_so(file) || is_named_so(link_target(file))) return true;
  std::string start(16, '\0');
  std::ifstream content(file, std::ios::binary);
  start.resize(content.read(start.data(), static_cast<std::streamsize>(start.size())).gcount());
  return dorf::is_save(start);
}

/// Some file systems have no owners or permissions, and only root may give a file away.
void make_like(int descriptor, const fs::path& file) {
  struct stat existing{};
  if (stat(file.c_str(), &existing) != 0) {
    const mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, 0666 & ~mask);
    return;
  }
  if (fchown(descriptor, existing.st_uid, existing.st_gid) != 0) {
    std::ignore = fchown(descriptor, geteuid(), existing.st_gid);
  }
  fchmod(descriptor, existing.st_mode & 07777);
}

}  // namespace

std::string read_file(const std::string& path) {
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY));
  struct stat status{};
  if (file.get() < 0 || fstat(file.get(), &status) != 0) throw read_error(path);
  const auto refuse_past_limit = [&](std::size_t size) {
    if (size <= max_file_bytes) return;
    throw text::InputError("the file is too large", {.source = shown_name(path)},
                           "the limit is 256 MiB");
  };
  refuse_past_limit(static_cast<std::size_t>(status.st_size));

  std::string content;
  content.reserve(static_cast<std::size_t>(status.st_size));
  std::array<char, 1 << 16> block{};
  while (true) {
    const ssize_t count = read(file.get(), block.data(), block.size());
    if (count == 0) return content;
    if (count < 0) throw read_error(path);
    refuse_past_limit(content.size() + static_cast<std::size_t>(count));
    content.append(block.data(), static_cast<std::size_t>(count));
  }
}

api::Json file_field(const std::string& path) {
  api::Json file{{"name", shown_name(path)}};
  file["text"] = read_file(path);
  return file;
}

bool names_file(const std::string& argument) {
  std::error_code ignored;
  if (argument == "-" || fs::exists(argument, ignored)) return true;
  // Links and pasted maps have slashes and dots too, but they also have one of these.
  if (argument.find_first_of(":?#,;\n") != std::string::npos) return false;
  const std::size_t extension = fs::path(argument).extension().string().size();
  return argument.find('/') != std::string::npos || (extension >= 3 && extension <= 6);
}

bool write_all(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const ssize_t count = write(descriptor, content.data(), content.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) content.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

bool has_content(const std::string& path) {
  std::error_code ignored;
  return !is_stream(path) && fs::is_regular_file(path, ignored) && !fs::is_empty(path, ignored);
}

FolderLock::FolderLock(const std::string& file) {
  // A pipe may keep its writer waiting for a command that wants the lock.
  if (file == "-" || is_stream(file)) return;
  folder_ = open(folder_of(link_target(file)).c_str(), O_RDONLY);
  if (folder_ >= 0) flock(folder_, LOCK_EX);
}

FolderLock::~FolderLock() {
  if (folder_ >= 0) close(folder_);
}

bool would_replace(const std::string& path, const std::string& name) {
  std::error_code ignored;
  return !is_stream(path) &&
         fs::equivalent(path, name == shown_name("-") ? "/dev/stdin" : name, ignored);
}

void check_writable(const std::string& path) {
  if (is_stream(path)) return;
  const fs::path target = link_target(path);
  std::error_code ignored;
  if (fs::is_directory(target, ignored)) {
    throw text::InputError("this is a folder", {.source = path}, "name a file");
  }
  if (is_game_save(path)) {
    throw text::InputError("Hexwright never writes to a game's save", {.source = path},
                           "name another file; 'hexwright dorf convert' copies a save's board");
  }
  if (access(target.c_str(), W_OK) != 0 && errno != ENOENT) throw write_error(path);
  if (access(folder_of(target).c_str(), W_OK) != 0) throw write_error(path);
}

void write_file(const std::string& path, std::string_view content) {
  if (is_stream(path)) {
    const auto number = descriptor_named(path);
    const Descriptor stream(number ? dup(*number) : open(path.c_str(), O_WRONLY));
    if (stream.get() < 0 || !write_all(stream.get(), content)) throw write_error(path);
    return;
  }
  check_writable(path);
  const fs::path target = link_target(path);
  std::string temporary_path = (folder_of(target) / ".hexwright-XXXXXX").string();
  const Descriptor temporary(mkstemp(temporary_path.data()));
  if (temporary.get() < 0) throw write_error(path);
  make_like(temporary.get(), target);
  if (!write_all(temporary.get(), content) || fsync(temporary.get()) != 0 ||
      rename(temporary_path.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(temporary_path.c_str());
    errno = cause;
    throw write_error(path);
  }
}

}  // namespace hexwright::cli

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <system_error>
#include <tuple>

#include "hexwright/text/words.hpp"
#include "platform/platform.hpp"

namespace hexwright::platform {
namespace {

namespace fs = std::filesystem;

std::atomic<bool> interrupt_seen{false};

void check(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) { check(number >= 0); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(number_); }
  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

int descriptor_of(Stream stream) {
  return stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO;
}

void write_all(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const ssize_t count = ::write(descriptor, content.data(), content.size());
    check(count >= 0 || errno == EINTR);
    if (count > 0) content.remove_prefix(static_cast<std::size_t>(count));
  }
}

/// The open descriptor that a path such as /dev/stdout stands for. It may be a file that the shell
/// is appending to, which must not be replaced.
std::optional<int> descriptor_named(Path path) {
  constexpr int most_links = 40;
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

/// Some file systems have no owners or permissions, and only root may give a file away.
void make_like(int descriptor, const Path& file) {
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

std::vector<std::string> start_program(int argc, const char* const* argv) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return {argv + std::min(argc, 1), argv + argc};
}

bool is_double_clicked() { return false; }

std::string environment(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

Path own_program() {
  std::error_code ignored;
  return fs::canonical("/proc/self/exe", ignored);
}

Path data_home() {
  if (const Path chosen = environment("XDG_DATA_HOME"); chosen.is_absolute()) return chosen;
  const Path home = environment("HOME");
  return home.empty() ? home : home / ".local/share";
}

void catch_interrupt() {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupt_seen = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  sigaction(SIGINT, &action, nullptr);
}

bool interrupted() { return interrupt_seen; }

void open_in_browser(const std::string& file_or_url) {
  std::string opener = environment("BROWSER").empty() ? "xdg-open" : environment("BROWSER");
  std::string target = file_or_url;
  const std::array<char*, 3> words{opener.data(), target.data(), nullptr};
  // A browser must neither hold the server's port, nor end with it at Ctrl-C.
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t child = 0;
  const int cause = posix_spawnp(&child, words[0], &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (cause != 0) throw std::system_error(cause, std::generic_category());
}

std::vector<std::uint8_t> random_bytes(std::size_t count) {
  std::vector<std::uint8_t> bytes(count);
  check(getentropy(bytes.data(), count) == 0);
  return bytes;
}

void write(Stream stream, std::string_view text) { write_all(descriptor_of(stream), text); }

bool is_terminal(Stream stream) { return isatty(descriptor_of(stream)) != 0; }

bool is_standard_input(const Path& file) {
  std::error_code ignored;
  return fs::equivalent(file, "/dev/stdin", ignored);
}

std::FILE* open_to_read(const Path& file) {
  std::FILE* open = std::fopen(file.c_str(), "rb");
  check(open != nullptr);
  return open;
}

bool is_device(const Path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored) || descriptor_named(path);
}

void write_device(const Path& path, std::string_view content) {
  const auto number = descriptor_named(path);
  write_all(Descriptor(number ? dup(*number) : open(path.c_str(), O_WRONLY)).get(), content);
}

void check_replaceable(const Path& file) {
  check(access(file.c_str(), W_OK) == 0 || errno == ENOENT);
  check(access(folder_of(file).c_str(), W_OK) == 0);
}

void replace_file(const Path& file, std::string_view content) {
  std::string temporary_name = folder_of(file) / ".hexwright-XXXXXX";
  const Descriptor temporary(mkstemp(temporary_name.data()));
  try {
    make_like(temporary.get(), file);
    write_all(temporary.get(), content);
    check(fsync(temporary.get()) == 0 && rename(temporary_name.c_str(), file.c_str()) == 0);
  } catch (const std::system_error&) {
    unlink(temporary_name.c_str());
    throw;
  }
}

FolderLock::FolderLock(const Path& folder) : handle_(open(folder.c_str(), O_RDONLY)) {
  if (handle_ >= 0) flock(static_cast<int>(handle_), LOCK_EX);
}

FolderLock::~FolderLock() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

std::vector<std::string> network_addresses() {
  // A VPN's tunnel cannot broadcast, and a bridge with no container on it is not running.
  constexpr unsigned wanted = IFF_UP | IFF_RUNNING | IFF_BROADCAST;
  ifaddrs* first = nullptr;
  check(getifaddrs(&first) == 0);
  std::vector<std::string> real;
  std::vector<std::string> virtual_ones;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    if ((each->ifa_flags & wanted) != wanted) continue;
    std::error_code ignored;
    const bool is_real = fs::exists(Path("/sys/class/net") / each->ifa_name / "device", ignored);
    const auto* address = reinterpret_cast<const sockaddr_in*>(each->ifa_addr);
    (is_real ? real : virtual_ones).emplace_back(inet_ntoa(address->sin_addr));
  }
  freeifaddrs(first);
  real.insert(real.end(), virtual_ones.begin(), virtual_ones.end());
  return real;
}

void allow_many_sockets() {
  rlimit limit{};
  check(getrlimit(RLIMIT_NOFILE, &limit) == 0);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

const bool restart_needs_address_reuse = true;

}  // namespace hexwright::platform

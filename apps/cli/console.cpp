#include "cli/console.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string>
#include <system_error>

#include "cli/files.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli {
namespace {

std::atomic<bool> interrupt_seen{false};

constexpr std::string_view erase_line = "\r\x1b[K";

}  // namespace

void print(std::string_view text) {
  if (write_all(STDOUT_FILENO, text)) return;
  if (errno == EPIPE) throw OutputClosed();
  throw text::InputError("cannot write: " + text::to_lower(std::generic_category().message(errno)),
                         {.source = "standard output"});
}

void tell(std::string_view message) { write_all(STDERR_FILENO, text::printable(message) + "\n"); }

void warn(std::string_view warning) { tell("warning: " + std::string(warning)); }

bool wants_colour() {
  const auto setting = [](const char* name) -> std::string_view {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
  };
  return isatty(STDOUT_FILENO) != 0 && setting("NO_COLOR").empty() && setting("TERM") != "dumb";
}

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void catch_interrupt() {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupt_seen = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  sigaction(SIGINT, &action, nullptr);
}

bool interrupted() { return interrupt_seen; }

void ProgressLine::show(double share_done) {
  const std::lock_guard lock(mutex_);
  if (Clock::now() < next_update_) return;
  next_update_ = Clock::now() + std::chrono::milliseconds(100);
  if (isatty(STDERR_FILENO) == 0) return;

  constexpr int width = 25;
  const int percent = std::clamp(static_cast<int>(share_done * 100), 0, 100);
  std::string bar(percent * width / 100, '#');
  bar.resize(width, '.');
  write_all(STDERR_FILENO, std::string(erase_line) + "[" + bar + "] " + std::to_string(percent) +
                               "%  Ctrl-C keeps the best so far");
  visible_ = true;
}

void ProgressLine::clear() {
  const std::lock_guard lock(mutex_);
  if (visible_) write_all(STDERR_FILENO, erase_line);
  visible_ = false;
}

}  // namespace hexwright::cli

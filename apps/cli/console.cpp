#include "cli/console.hpp"

#include <algorithm>
#include <string>
#include <system_error>

#include "cli/files.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli {
namespace {

using platform::Stream;

constexpr std::string_view erase_line = "\r\x1b[K";

void write_to_errors(std::string_view text) {
  try {
    platform::write(Stream::errors, text);
  } catch (const std::system_error&) {
    return;  // There is nowhere left to say so.
  }
}

}  // namespace

void print(std::string_view text) {
  try {
    platform::write(Stream::output, text);
  } catch (const std::system_error& failure) {
    if (failure.code() == std::errc::broken_pipe) throw OutputClosed();
    throw text::InputError("cannot write: " + cause_of(failure), {.source = "standard output"});
  }
}

void tell(std::string_view message) { write_to_errors(text::printable(message) + "\n"); }

void warn(std::string_view warning) { tell("warning: " + std::string(warning)); }

bool wants_colour() {
  return platform::is_terminal(Stream::output) && platform::environment("NO_COLOR").empty() &&
         platform::environment("TERM") != "dumb";
}

void ProgressLine::show(double share_done) {
  const std::lock_guard lock(mutex_);
  if (Clock::now() < next_update_) return;
  next_update_ = Clock::now() + std::chrono::milliseconds(100);
  if (!platform::is_terminal(Stream::errors)) return;

  constexpr int width = 25;
  const int percent = std::clamp(static_cast<int>(share_done * 100), 0, 100);
  std::string bar(percent * width / 100, '#');
  bar.resize(width, '.');
  write_to_errors(std::string(erase_line) + "[" + bar + "] " + std::to_string(percent) +
                  "%  Ctrl-C keeps the best so far");
  visible_ = true;
}

void ProgressLine::clear() {
  const std::lock_guard lock(mutex_);
  if (visible_) write_to_errors(erase_line);
  visible_ = false;
}

}  // namespace hexwright::cli

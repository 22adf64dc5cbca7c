// Standard output, standard error and Ctrl-C.
#pragma once

#include <chrono>
#include <exception>
#include <mutex>
#include <string_view>

#include "platform/platform.hpp"

namespace hexwright::cli {

using platform::catch_interrupt;
using platform::interrupted;

/// The reader of standard output has gone, as `head` does. That is no fault.
struct OutputClosed : std::exception {};

/// To standard output, at once. Throws OutputClosed, or InputError on a full disk.
void print(std::string_view text);

/// One line on standard error.
void tell(std::string_view message);
void warn(std::string_view warning);

/// Standard output is a terminal, and NO_COLOR is not set.
bool wants_colour();

/// A line on standard error that appears after a second, on a terminal only. Thread-safe.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  void show(double share_done);

  /// Makes room for other output.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  std::mutex mutex_;
  Clock::time_point next_update_ = Clock::now() + std::chrono::seconds(1);
  bool visible_ = false;
};

}  // namespace hexwright::cli

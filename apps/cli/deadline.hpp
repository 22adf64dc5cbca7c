#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>
#include <utility>

#include "cli/console.hpp"
#include "hexwright/search/progress.hpp"

namespace hexwright::cli {

/// When work must stop: at a time limit, counted from now, or on Ctrl-C.
class Deadline {
 public:
  Deadline() = default;
  explicit Deadline(std::optional<double> seconds) : limit_(seconds) {}

  [[nodiscard]] double seconds_gone() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }
  [[nodiscard]] double share_gone() const { return limit_ ? seconds_gone() / *limit_ : 0; }
  [[nodiscard]] bool has_come() const { return share_gone() >= 1 || interrupted(); }

  /// Stops the work when the deadline comes, and tells `show` how near its end is.
  [[nodiscard]] search::Observer observer(std::function<void(double share_done)> show) const {
    return [*this, show = std::move(show)](const search::Progress& progress) {
      const auto total = static_cast<double>(std::max<std::uint64_t>(progress.total, 1));
      show(std::max(share_gone(), static_cast<double>(progress.done) / total));
      return !has_come();
    };
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::optional<double> limit_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace hexwright::cli

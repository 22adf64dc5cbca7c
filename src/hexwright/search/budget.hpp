#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "hexwright/search/progress.hpp"

namespace hexwright::search {

/// A moment at which a search beat its own best.
struct Improvement {
  std::uint64_t evaluations = 0;
  Cost cost = 0;
};

/// Counts a search's evaluations and tells it when to stop. Several searches in a row may share
/// one budget.
class Budget {
 public:
  explicit Budget(std::uint64_t evaluations, Observer observer = {})
      : total_(evaluations), observer_(std::move(observer)) {}

  /// Pays for one evaluation. False, then and ever after, when the search must stop instead.
  bool spend() {
    if (exhausted()) return false;
    if (++spent_ % report_interval == 0 && observer_) {
      stopped_ = !observer_({.done = spent_, .total = total_, .best = best()});
    }
    return true;
  }

  /// Notes a cost that was reached, if it is the lowest yet.
  void record(Cost cost) {
    if (history_.empty() || cost < history_.back().cost) history_.push_back({spent_, cost});
  }

  [[nodiscard]] bool exhausted() const { return stopped_ || spent_ >= total_; }
  [[nodiscard]] bool stopped_by_observer() const { return stopped_; }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  [[nodiscard]] std::uint64_t remaining() const { return exhausted() ? 0 : total_ - spent_; }
  [[nodiscard]] const std::vector<Improvement>& history() const { return history_; }
  [[nodiscard]] std::optional<Cost> best() const {
    return history_.empty() ? std::nullopt : std::optional(history_.back().cost);
  }

 private:
  static constexpr std::uint64_t report_interval = 1024;

  std::uint64_t total_;
  std::uint64_t spent_ = 0;
  bool stopped_ = false;
  Observer observer_;
  std::vector<Improvement> history_;
};

}  // namespace hexwright::search

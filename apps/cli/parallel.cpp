#include "cli/parallel.hpp"

#include <algorithm>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace hexwright::cli {
namespace {

/// Hands out jobs in order, and holds results back until all before them are delivered.
class JobQueue {
 public:
  explicit JobQueue(const Batch& batch) : batch_(batch) {}

  void work_until_empty(api::Dispatcher* given = nullptr) {
    try {
      api::Dispatcher own;
      api::Dispatcher& engine = given != nullptr ? *given : own;
      while (const auto index = claim()) complete(*index, batch_.work(engine, *index));
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
    }
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::optional<std::uint64_t> claim() {
    const std::lock_guard lock(mutex_);
    if (failure_ || claimed_ == batch_.count || (batch_.deadline.has_come() && claimed_ > 0)) {
      return std::nullopt;
    }
    return claimed_++;
  }

  void complete(std::uint64_t index, Json result) {
    const std::lock_guard lock(mutex_);
    waiting_.emplace(index, std::move(result));
    while (auto next = waiting_.extract(delivered_)) {
      batch_.deliver(next.mapped());
      ++delivered_;
    }
  }

  const Batch& batch_;
  std::mutex mutex_;
  std::uint64_t claimed_ = 0;
  std::uint64_t delivered_ = 0;
  std::map<std::uint64_t, Json> waiting_;
  std::exception_ptr failure_;
};

}  // namespace

int read_threads(const api::Request& settings) {
  const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return settings[threads_field].value_or(cores);
}

void run_batch(const Batch& batch) {
  JobQueue queue(batch);
  {
    std::vector<std::jthread> helpers;
    const auto threads = std::min<std::uint64_t>(batch.threads, batch.count);
    try {
      while (helpers.size() + 1 < threads) helpers.emplace_back([&] { queue.work_until_empty(); });
    } catch (const std::system_error&) {
      warn("the system gave only " + std::to_string(helpers.size() + 1) +
           " of the threads; the result is the same");
    }
    queue.work_until_empty(batch.engine);
  }
  queue.rethrow_failure();
}

}  // namespace hexwright::cli

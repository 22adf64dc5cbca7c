#include "cli/parallel.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "common/threads.hpp"

namespace hexwright::cli {

int read_threads(const api::Request& settings) {
  return settings[threads_field].value_or(every_core());
}

void run_batch(const Batch& batch) {
  const auto count = static_cast<int>(batch.count);
  const int threads = std::clamp(count, 1, batch.threads);
  std::vector<std::optional<api::Dispatcher>> engines(threads);
  const auto engine_of = [&](int thread) -> api::Dispatcher& {
    if (thread == 0 && batch.engine != nullptr) return *batch.engine;
    std::optional<api::Dispatcher>& own = engines[thread];
    return own ? *own : own.emplace();
  };

  std::mutex mutex;
  std::map<int, Json> waiting;  // Until all before them are delivered.
  int delivered = 0;
  const int allowed = run_on_threads(
      threads,
      [&](int index) { return index < count && (index == 0 || !batch.deadline.has_come()); },
      [&](int index, int thread) {
        Json result = batch.work(engine_of(thread), index);
        const std::lock_guard lock(mutex);
        waiting.emplace(index, std::move(result));
        while (auto next = waiting.extract(delivered)) {
          batch.deliver(next.mapped());
          ++delivered;
        }
      });
  if (allowed < threads) {
    warn("the system gave only " + std::to_string(allowed) +
         " of the threads; the result is the same");
  }
}

}  // namespace hexwright::cli

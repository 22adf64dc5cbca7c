#pragma once

#include <cstdint>
#include <functional>

#include "cli/command.hpp"
#include "cli/deadline.hpp"
#include "hexwright/api/dispatcher.hpp"

namespace hexwright::cli {

inline constexpr auto threads_field =
    api::integer("threads", {1, 1024}, "Threads to use; by default one for each core");

int read_threads(const api::Request& settings);

struct Batch {
  std::uint64_t count = 0;
  int threads = 1;
  /// Does job `index`, on any thread, with that thread's own engine.
  std::function<Json(api::Dispatcher& engine, std::uint64_t index)> work;
  /// Gets each result, in the order of the jobs and one at a time.
  std::function<void(const Json& result)> deliver;
  Deadline deadline;
  api::Dispatcher* engine = nullptr;  ///< For the calling thread, if it has one with work in hand.
};

/// After the deadline or an exception no job but the first starts; the exception is thrown again
/// here.
void run_batch(const Batch& batch);

}  // namespace hexwright::cli

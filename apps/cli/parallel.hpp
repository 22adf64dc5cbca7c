#pragma once

#include <cstdint>
#include <functional>

#include "cli/command.hpp"
#include "hexwright/api/dispatcher.hpp"

namespace hexwright::cli {

/// `--threads`.
Option threads_option();

/// Takes `threads` from the arguments; every core if it is not there.
int take_threads(Json& arguments);

struct Batch {
  std::uint64_t count = 0;
  int threads = 1;
  /// Does job `index`, on any thread, with that thread's own engine.
  std::function<Json(api::Dispatcher& engine, std::uint64_t index)> work;
  /// Gets each result, in the order of the jobs and one at a time.
  std::function<void(const Json& result)> deliver;
};

/// After Ctrl-C or an exception no job starts; the exception is thrown again here.
void run_batch(const Batch& batch);

}  // namespace hexwright::cli

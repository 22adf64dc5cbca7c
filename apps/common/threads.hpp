// The one thread loop, for the command and the tools.
#pragma once

#include <algorithm>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace hexwright {

inline int every_core() {
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

/// Calls `work(index, thread)` for the indices from 0 up, while `goes_on(index)`. The caller is
/// thread 0. The first exception stops the rest, and is thrown again here. Gives the number of
/// threads that the system allowed.
template <class GoesOn, class Work>
int run_on_threads(int threads, const GoesOn& goes_on, const Work& work) {
  std::mutex mutex;
  int next = 0;
  std::exception_ptr failure;
  const auto drain = [&](int thread) {
    std::unique_lock lock(mutex);
    while (!failure && goes_on(next)) {
      const int index = next++;
      lock.unlock();
      std::exception_ptr thrown;
      try {
        work(index, thread);
      } catch (...) {
        thrown = std::current_exception();
      }
      lock.lock();
      if (!failure) failure = thrown;
    }
  };
  int started = 1;
  {
    std::vector<std::jthread> helpers;
    try {
      for (; started < threads; ++started) helpers.emplace_back(drain, started);
    } catch (const std::system_error&) {
      threads = started;
    }
    drain(0);
  }
  if (failure) std::rethrow_exception(failure);
  return threads;
}

/// Calls `work(index)` for each index below `count`, in no order. A result that depends only on the
/// index is the same with any number of threads.
template <class Work>
void for_each_index(int count, int threads, const Work& work) {
  run_on_threads(
      std::min(threads, count), [&](int index) { return index < count; },
      [&](int index, int /*thread*/) { work(index); });
}

}  // namespace hexwright

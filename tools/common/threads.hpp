// The tools' one thread loop.
#pragma once

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace hexwright::tools {

inline int every_core() {
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

/// Calls `work(index)` for each index below `count`, in no order. A result that depends only on the
/// index is the same with any number of threads. The first exception stops the rest, and is thrown
/// again here.
template <class Work>
void for_each_index(int count, int threads, const Work& work) {
  std::atomic<int> next = 0;
  std::exception_ptr failure;
  std::once_flag first_failure;
  const auto drain = [&] {
    try {
      for (int index = next++; index < count; index = next++) work(index);
    } catch (...) {
      next = count;
      std::call_once(first_failure, [&] { failure = std::current_exception(); });
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (int i = 1; i < std::min(threads, count); ++i) helpers.emplace_back(drain);
    drain();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace hexwright::tools

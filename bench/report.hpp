// What a benchmark reports. bench/main.cpp prints each row as a line of JSON, and
// web/bench/table.ts lays them out with its own measurements.
#pragma once

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

namespace hexwright::bench {

/// One figure beside its baseline, from the same run.
struct Row {
  std::string job;
  std::string unit = "ms";
  double ours = 0;
  std::string baseline;  ///< Empty where there is none.
  double theirs = 0;
  std::string target;  ///< Such as "under 0.5"; may be empty.
};

void report(const Row& row);

void terra_benchmarks();
void terra_play_benchmarks();
void terra_people_benchmarks();
void terra_league_benchmarks();
void terra_advice_benchmarks();
void ti4_benchmarks();
void dorf_benchmarks();

inline double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// The median time of `job(0)` to `job(runs - 1)`. A job is a whole search, whose time depends on
/// its seed, so the median over seeds says more than a mean over repeats would. `job` returns a
/// number that depends on its work, which keeps the optimiser from dropping it.
template <class Job>
double median_ms(int runs, const Job& job) {
  std::vector<double> times;
  for (int run = 0; run < runs; ++run) {
    const auto start = std::chrono::steady_clock::now();
    [[maybe_unused]] const volatile auto kept = job(run);
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    times.push_back(time.count());
  }
  return median(times);
}

}  // namespace hexwright::bench

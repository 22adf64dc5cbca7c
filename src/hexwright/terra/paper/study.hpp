// A study of the algorithms: seeded runs of each entry in a grid of settings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hexwright/draw/chart.hpp"
#include "hexwright/terra/paper/search.hpp"

namespace hexwright::terra {

/// An algorithm with a value for each of its settings.
struct Entry {
  Algorithm algorithm = Algorithm::anneal;
  Tuning tuning;
  std::string label;  ///< The settings that tell it from the algorithm's other entries.

  /// Such as "tabu_length=20 neighbourhood=100".
  [[nodiscard]] std::string all_settings() const;
};

/// The values to try for each setting, as `Tuning::set` reads them. Empty keeps the usual one.
using SettingLists = EnumArray<Setting, std::vector<std::string>, setting_count>;

inline constexpr std::size_t most_entries = 10'000;

/// Every combination of the algorithm's own settings. If none has a list, a small grid round the
/// usual values. Throws InputError.
std::vector<Entry> grid_for(Algorithm algorithm, SettingLists lists);

struct Run {
  int index = 0;  ///< Its place in the study.
  Terms terms;
  std::uint64_t evaluations = 0;
  double seconds = 0;  ///< The caller's to fill in: the engine has no clock.
  std::vector<search::Improvement> history;
  std::optional<Map> map;  ///< The best that it found. Version 1.0.0 did not keep it.
};

struct Study {
  static constexpr int usual_runs = 30;
  static constexpr std::uint64_t usual_evaluations = 300'000;
  static constexpr Reading usual_reading = Reading::authors;

  std::vector<Entry> entries;
  int runs_each = usual_runs;
  std::uint64_t first_seed = 1;  ///< Every entry gets the same seeds.
  std::uint64_t evaluations = usual_evaluations;
  Reading reading = usual_reading;
  Plan plan{PartialMap::blank({})};

  [[nodiscard]] int size() const { return static_cast<int>(entries.size()) * runs_each; }
  [[nodiscard]] const Entry& entry_of(int index) const { return entries[index / runs_each]; }
  [[nodiscard]] std::uint64_t seed_of(int index) const { return first_seed + index % runs_each; }

  [[nodiscard]] Run run(int index, search::Observer observer = {}) const;
};

/// What the runs of one entry come to.
struct Outcome {
  const Entry* entry = nullptr;
  int runs = 0;
  int solved = 0;  ///< Runs that reached 0.
  int best = 0;
  double mean = 0;
  double deviation = 0;  ///< Of the sample.
  double mean_seconds = 0;
  double mean_evaluations = 0;
  std::array<double, 4> mean_terms{};
  std::vector<draw::Point> curve;  ///< The mean best total, by evaluations.

  /// The requirement that adds most to the mean; empty if every run reached 0.
  [[nodiscard]] std::string most_broken() const;
};

/// One for each entry that has a run, in the study's order. `runs` are in order of index.
std::vector<Outcome> summarise(const Study& study, const std::vector<Run>& runs);

/// If there are too many outcomes for one chart, each algorithm's best come first.
draw::Chart convergence_chart(const std::vector<Outcome>& outcomes);

}  // namespace hexwright::terra

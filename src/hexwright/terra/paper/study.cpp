#include "hexwright/terra/paper/study.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>

#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

SettingLists usual_grid() {
  SettingLists lists;
  lists[Setting::tabu_length] = {"5", "20"};
  lists[Setting::neighbourhood] = {"20", "100"};
  lists[Setting::patience] = {"1", "113"};
  lists[Setting::inertia] = {"0.5", "0.66", "0.8"};
  lists[Setting::decoder] = {decoder_names.begin(), decoder_names.end()};
  return lists;
}

/// A run that has ended keeps its last cost.
search::Cost best_after(const Run& run, std::uint64_t evaluations) {
  search::Cost best = run.history.empty() ? run.terms.total() : run.history.front().cost;
  for (const search::Improvement& step : run.history) {
    if (step.evaluations <= evaluations) best = step.cost;
  }
  return best;
}

/// At evenly spread places on a logarithmic axis, up to the end of the longest run.
std::vector<draw::Point> mean_curve(std::span<const Run> runs) {
  std::uint64_t longest = 1;
  for (const Run& run : runs) longest = std::max(longest, run.evaluations);
  std::vector<draw::Point> curve;
  for (std::uint64_t at = 1;; at += std::min(at / 16 + 1, longest - at)) {
    double sum = 0;
    for (const Run& run : runs) sum += static_cast<double>(best_after(run, at));
    const double mean = sum / static_cast<double>(runs.size());
    if (curve.empty() || curve.back().y != mean || at == longest) {
      curve.push_back({static_cast<double>(at), mean});
    }
    if (at == longest) return curve;
  }
}

Outcome outcome_of(const Entry& entry, std::span<const Run> runs) {
  Outcome outcome{.entry = &entry,
                  .runs = static_cast<int>(runs.size()),
                  .best = runs.front().terms.total(),
                  .curve = mean_curve(runs)};
  const auto mean_of = [&](const auto& figure) {
    double sum = 0;
    for (const Run& run : runs) sum += static_cast<double>(figure(run));
    return sum / outcome.runs;
  };
  for (const Run& run : runs) {
    outcome.best = std::min(outcome.best, run.terms.total());
    if (run.terms.total() == 0) ++outcome.solved;
  }
  outcome.mean = mean_of([](const Run& run) { return run.terms.total(); });
  outcome.mean_seconds = mean_of([](const Run& run) { return run.seconds; });
  outcome.mean_evaluations = mean_of([](const Run& run) { return run.evaluations; });
  for (std::size_t term = 0; term < outcome.mean_terms.size(); ++term) {
    outcome.mean_terms[term] = mean_of([&](const Run& run) { return run.terms.each()[term]; });
  }
  const double variance = mean_of([&](const Run& run) {
    return (run.terms.total() - outcome.mean) * (run.terms.total() - outcome.mean);
  });
  outcome.deviation = std::sqrt(variance * outcome.runs / std::max(1, outcome.runs - 1));
  return outcome;
}

}  // namespace

std::string Entry::all_settings() const {
  std::vector<std::string> parts;
  for (const Setting setting : settings) {
    if (info(setting).algorithm != algorithm) continue;
    parts.push_back(fmt::format("{}={}", info(setting).name, tuning.show(setting)));
  }
  return text::join(parts, " ");
}

std::vector<Entry> grid_for(Algorithm algorithm, SettingLists lists) {
  const auto listed = [&](Setting setting) {
    return info(setting).algorithm == algorithm && !lists[setting].empty();
  };
  if (std::none_of(settings.begin(), settings.end(), listed)) lists = usual_grid();

  std::vector<Entry> grid{{algorithm}};
  for (const Setting setting : settings) {
    if (!listed(setting)) continue;
    if (grid.size() * lists[setting].size() > most_entries) {
      throw text::InputError("the grid is too large", {.field = std::string(info(setting).name)},
                             fmt::format("the limit is {} entries for an algorithm", most_entries));
    }
    for (const Entry& shorter : std::exchange(grid, {})) {
      for (const std::string& value : lists[setting]) {
        Entry& entry = grid.emplace_back(shorter);
        entry.tuning.set(setting, value);
        entry.label += fmt::format("{}{}={}", entry.label.empty() ? "" : " ", info(setting).name,
                                   entry.tuning.show(setting));
      }
    }
  }
  return grid;
}

Run Study::run(int index, search::Observer observer) const {
  const Entry& entry = entry_of(index);
  search::Budget budget(evaluations, std::move(observer));
  const Map map =
      search_paper(plan, {.reading = reading, .algorithm = entry.algorithm, .tuning = entry.tuning},
                   seed_of(index), budget);
  return {.index = index,
          .terms = score_requirements(map, reading),
          .evaluations = budget.spent(),
          .history = budget.history(),
          .map = map};
}

std::string Outcome::most_broken() const {
  const auto worst = std::max_element(mean_terms.begin(), mean_terms.end());
  return *worst > 0 ? fmt::format("f{}", worst - mean_terms.begin() + 1) : "";
}

std::vector<Outcome> summarise(const Study& study, const std::vector<Run>& runs) {
  std::vector<Outcome> outcomes;
  for (std::size_t first = 0, end = 0; first < runs.size(); first = end) {
    const Entry& entry = study.entry_of(runs[first].index);
    while (end < runs.size() && &study.entry_of(runs[end].index) == &entry) ++end;
    outcomes.push_back(outcome_of(entry, {runs.data() + first, end - first}));
  }
  return outcomes;
}

draw::Chart convergence_chart(const std::vector<Outcome>& outcomes) {
  std::vector<std::size_t> order(outcomes.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return std::tie(outcomes[a].mean, outcomes[a].mean_evaluations) <
           std::tie(outcomes[b].mean, outcomes[b].mean_evaluations);
  });
  EnumArray<Algorithm, int, algorithms.size()> ranked;
  std::vector<int> rank(outcomes.size());
  for (const std::size_t i : order) rank[i] = ranked[outcomes[i].entry->algorithm]++;
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return rank[a] < rank[b]; });
  order.resize(std::min(order.size(), draw::most_series));
  std::sort(order.begin(), order.end());

  draw::Chart chart{.title = "How the algorithms converge",
                    .x_label = "Evaluations",
                    .y_label = "Best total so far"};
  if (!outcomes.empty() && outcomes[0].runs > 1) {
    chart.y_label += fmt::format(", mean of {} runs", outcomes[0].runs);
  }
  if (order.size() < outcomes.size()) {
    chart.title += fmt::format(": the best {} of {} settings", order.size(), outcomes.size());
  }
  for (const std::size_t i : order) {
    const Entry& entry = *outcomes[i].entry;
    chart.series.push_back({fmt::format("{}{}{}", algorithm_titles[entry.algorithm],
                                        entry.label.empty() ? "" : ", ", entry.label),
                            outcomes[i].curve});
    chart.x_most = std::max(chart.x_most, outcomes[i].curve.back().x);
  }
  return chart;
}

}  // namespace hexwright::terra

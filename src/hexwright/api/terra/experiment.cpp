#include "hexwright/api/terra/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/terra/requests.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/terra/show/study_tables.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api::terra_api {
namespace {

constexpr int most_runs = 250'000;

constexpr auto study_algorithms =
    list("algorithm", "LIST",
         "Of anneal, tabu, sahc and pso (default: those with a setting given, or all)");
constexpr auto study_runs =
    integer("runs", {1, most_runs}, "Runs of each entry of the grid, on seeds that count up")
        .by_default(terra::Study::usual_runs);
constexpr auto study_evaluations =
    field::evaluations.with_help("For each run").by_default(terra::Study::usual_evaluations);
constexpr auto study_reading = field::any_reading.by_default(terra::Study::usual_reading);

/// A study takes a list where a search takes one value.
ListField setting_list(terra::Setting setting) {
  return list(info(setting).name, "LIST", info(setting).meaning);
}

std::vector<terra::Entry> read_grid(const Request& request) {
  terra::SettingLists lists;
  std::vector<terra::Algorithm> chosen;
  const auto has = [&](terra::Algorithm algorithm) {
    return std::find(chosen.begin(), chosen.end(), algorithm) != chosen.end();
  };
  for (const std::string& name : request[study_algorithms]) {
    const Json one{{"algorithm", name}};
    chosen.push_back(Request(one)[field::algorithm]);
  }
  for (const terra::Setting setting : terra::settings) {
    const terra::Algorithm owner = info(setting).algorithm;
    lists[setting] = request[setting_list(setting)];
    if (lists[setting].empty() || has(owner)) continue;
    if (request.has(study_algorithms)) {
      throw setting_list(setting).error(
          "no algorithm of the study has this setting",
          fmt::format("add {} to `algorithm`", terra::algorithm_names[owner]));
    }
    chosen.push_back(owner);
  }
  std::vector<terra::Entry> grid;
  for (const terra::Algorithm algorithm : terra::algorithms) {
    if (chosen.empty() || has(algorithm)) {
      grid = std::move(grid) + terra::grid_for(algorithm, lists);
    }
  }
  return grid;
}

/// The four terms, the evaluations, the map, then the evaluations and the total at each
/// improvement.
Numbers row_of(const terra::Run& run) {
  const auto terms = run.terms.each();
  Numbers row(terms.begin(), terms.end());
  row.push_back(static_cast<std::int64_t>(run.evaluations));
  for (const terra::Terrain terrain : run.map->terrain) row.push_back(static_cast<int>(terrain));
  for (const search::Improvement& step : run.history) {
    row.insert(row.end(), {static_cast<std::int64_t>(step.evaluations), step.cost});
  }
  return row;
}

Json outcome_json(const terra::Outcome& outcome) {
  return {{"algorithm", terra::algorithm_names[outcome.entry->algorithm]},
          {"settings", outcome.entry->all_settings()},
          {"runs", outcome.runs},
          {"solved", outcome.solved},
          {"mean", figure(outcome.mean)},
          {"deviation", figure(outcome.deviation)},
          {"best", outcome.best},
          {"mean_evaluations", figure(outcome.mean_evaluations)}};
}

class StudyJob : public JsonJob {
 public:
  explicit StudyJob(const Request& request) : study_(read_study(request)) {}

  [[nodiscard]] int games() const override { return study_.size(); }

  Result play(int game, const search::Observer& observer) override {
    return {.row = row_of(study_.run(game, observer))};
  }

  Json report(const Tally& tally, const Request& request) override {
    std::vector<terra::Run> runs;
    runs.reserve(tally.rows.size());
    for (const auto& [index, row] : tally.rows) runs.push_back(run_in_row(study_, index, row));
    const auto outcomes = terra::summarise(study_, runs);

    Json answer{{"seed", std::to_string(study_.first_seed)},
                {"version", version},
                {"results", Json::array()}};
    for (const terra::Outcome& outcome : outcomes) {
      answer["results"].push_back(outcome_json(outcome));
    }
    if (request.format() == "svg") {
      answer["output"] = draw::to_svg(draw::plot(terra::convergence_chart(outcomes)));
    }
    return answer;
  }

 private:
  terra::Study study_;
};

}  // namespace

terra::Study read_study(const Request& request) {
  terra::Study study{.entries = read_grid(request)};
  const int most_each = most_runs / static_cast<int>(study.entries.size());
  study.runs_each = std::min(request[study_runs.within({1, 1.0 * most_each})], most_each);
  study.first_seed = request.seed();
  study.evaluations = request[study_evaluations];
  study.reading = request[study_reading];
  study.plan = read_plan(request);
  return study;
}

terra::Run run_in_row(const terra::Study& study, int index, const Numbers& row) {
  constexpr std::size_t map_start = 5;
  const std::size_t history_start = map_start + study.plan.board().hexes();
  constexpr std::int64_t highest_term = 1'000'000;
  if (row.size() <= history_start || (row.size() - history_start) % 2 == 1 ||
      *std::min_element(row.begin(), row.end()) < 0 ||
      *std::max_element(row.begin(), row.begin() + 4) > highest_term) {
    throw damaged_tally();
  }
  const auto term = [&](std::size_t at) { return static_cast<int>(row[at]); };
  terra::Run run{.index = index,
                 .terms = {term(0), term(1), term(2), term(3)},
                 .evaluations = static_cast<std::uint64_t>(row[4]),
                 .map = terra::Map{study.plan.board()}};
  for (std::size_t at = map_start; at < history_start; ++at) {
    if (row[at] >= std::ssize(terra::terrains)) throw damaged_tally();
    run.map->terrain.push_back(terra::terrains[term(at)]);
  }
  for (std::size_t at = history_start; at < row.size(); at += 2) {
    run.history.push_back({static_cast<std::uint64_t>(row[at]), row[at + 1]});
  }
  return run;
}

Operation experiment_operation() {
  Fields fields =
      Fields{study_algorithms, study_runs, seed_field, study_evaluations, study_reading} +
      board_fields();
  for (const terra::Setting setting : terra::settings) fields.push_back(setting_list(setting));
  return {"terra.experiment",
          "Compare the algorithms over a grid of settings",
          fields,
          {"svg"},
          long_work<StudyJob>()};
}

}  // namespace hexwright::api::terra_api

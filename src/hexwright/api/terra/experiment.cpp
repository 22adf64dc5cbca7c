#include "hexwright/api/terra/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/terra/map_members.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/text/words.hpp"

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

terra::Algorithm algorithm_called(const std::string& name) {
  const auto& names = terra::algorithm_names;
  const auto* found = std::find(names.begin(), names.end(), text::to_lower(name));
  if (found != names.end()) return terra::algorithms[found - names.begin()];
  throw study_algorithms.error(text::in_quotes(name) + " is not accepted",
                               "use " + text::list_of({names.begin(), names.end()}, "or"));
}

std::vector<terra::Entry> read_grid(const Request& request) {
  terra::SettingLists lists;
  std::vector<terra::Algorithm> chosen;
  const auto has = [&](terra::Algorithm algorithm) {
    return std::find(chosen.begin(), chosen.end(), algorithm) != chosen.end();
  };
  for (const std::string& name : request[study_algorithms]) {
    chosen.push_back(algorithm_called(name));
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
  const terra::Map map = run.map.value_or(terra::Map{});
  for (const terra::Terrain terrain : map.terrain) row.push_back(static_cast<int>(terrain));
  for (const search::Improvement& step : run.history) {
    row.insert(row.end(), {static_cast<std::int64_t>(step.evaluations), step.cost});
  }
  return row;
}

/// A study, and those of its runs that have been made.
struct Studied {
  terra::Study study;
  std::vector<terra::Run> runs;

  [[nodiscard]] std::vector<terra::Outcome> outcomes() const {
    return terra::summarise(study, runs);
  }
};

void study_outcome_members(Members<terra::Outcome> m) {
  using terra::Outcome;
  m.named("Outcome", "What the runs of one entry of the grid come to");
  m(
      "algorithm", [](auto& outcome) { return outcome.entry->algorithm; }, terra::algorithm_names,
      "The search");
  m("settings", [](auto& outcome) { return outcome.entry->all_settings(); }, "Each with its value");
  m("runs", &Outcome::runs, "Those that were made");
  m("solved", &Outcome::solved, "Those that reached 0");
  m("mean", &Outcome::mean, "Of their totals");
  m("deviation", &Outcome::deviation, "Of their totals");
  m("best", &Outcome::best, "The lowest total");
  m("mean_evaluations", &Outcome::mean_evaluations, "Of a run");
}

void studied_members(Members<Studied> m) {
  m.named("Study",
          "A study of the algorithms. The command also times the runs and keeps them in a folder");
  m.all_of([](auto& studied) { return studied.study.first_seed; }, seed_members);
  m("results", &Studied::outcomes, study_outcome_members, "One for each entry of the grid");
}

class StudyJob : public Job {
 public:
  explicit StudyJob(const Request& request) : study_(read_study(request)) {}

  [[nodiscard]] int games() const override { return study_.size(); }

  Result play(int game, const search::Observer& observer) override {
    return {.row = row_of(study_.run(game, observer))};
  }

  [[nodiscard]] Studied report(const Tally& tally, const Request& /*request*/) const {
    Studied studied{study_};
    for (const auto& [index, row] : tally.rows) {
      studied.runs.push_back(run_in_row(study_, index, row));
    }
    return studied;
  }

 private:
  terra::Study study_;
};

struct Raced : Studied {
  std::int64_t horizon = 0;
};

/// One run of each algorithm from the same seed. With a rising `until`, the chart grows.
Raced race_algorithms(const Request& request) {
  const std::int64_t horizon = request[field::horizon];
  terra::Study study{
      .runs_each = 1,
      .first_seed = request.seed(),
      .evaluations =
          request[field::until.within({1, static_cast<double>(horizon)})].value_or(horizon),
      .reading = request[field::reading]};
  for (const terra::Algorithm algorithm : terra::algorithms) study.entries.push_back({algorithm});
  Raced raced{{study}, horizon};
  for (int index = 0; index < study.size(); ++index) {
    raced.runs.push_back(study.run(index, request.observer()));
  }
  return raced;
}

std::string race_chart(const Raced& raced) {
  draw::Chart chart = terra::convergence_chart(raced.outcomes());
  chart.x_most = static_cast<double>(raced.horizon);
  chart.width = 380;
  chart.paper = draw::none;
  return draw::to_svg(draw::plot(chart));
}

void race_run_members(Members<terra::Run> m) {
  m(
      "algorithm", [](auto& run) { return terra::algorithms[run.index]; }, terra::algorithm_names,
      "The search");
  m(
      "title", [](auto& run) { return terra::algorithm_titles[terra::algorithms[run.index]]; },
      "For people");
  m("requirements", &terra::Run::terms, terms_members, "Of its best map");
  m("evaluations", &terra::Run::evaluations, "The maps that it tried");
}

void raced_members(Members<Raced> m) {
  m.named_for_page("Race", "One run of each algorithm");
  m.all_of([](auto& raced) { return raced.study.first_seed; }, seed_members);
  m("results", &Raced::runs, race_run_members, "In the order of the algorithms");
  m("svg", race_chart, "The best total, by evaluations");
}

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
  const auto svg = [](auto& studied, auto&) {
    return draw::to_svg(draw::plot(terra::convergence_chart(studied.outcomes())));
  };
  return long_operation(
      {"terra.experiment", "Compare the algorithms over a grid of settings", fields},
      start_job<StudyJob>, studied_members, {{"svg", svg}});
}

Operation race_operation() {
  return operation({"terra.race",
                    "Run each algorithm once from one seed, and chart them",
                    {seed_field, field::reading, field::horizon, field::until}},
                   race_algorithms, raced_members);
}

}  // namespace hexwright::api::terra_api

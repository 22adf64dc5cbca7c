#include "cli/terra/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/parallel.hpp"
#include "cli/terra/study_folder.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/terra/show/study_tables.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli::terra_cli {
namespace {

std::vector<terra::Entry> read_grid(const api::Request& request) {
  terra::SettingLists lists;
  std::vector<terra::Algorithm> chosen;
  const auto has = [&](terra::Algorithm algorithm) {
    return std::find(chosen.begin(), chosen.end(), algorithm) != chosen.end();
  };
  for (const std::string& name : request.list("algorithm")) {
    const Json one{{"algorithm", name}};
    chosen.push_back(api::terra_api::read_paper_search(api::Request(one)).algorithm);
  }
  for (const terra::Setting setting : terra::settings) {
    const terra::SettingInfo& about = info(setting);
    lists[setting] = request.list(about.name);
    if (lists[setting].empty() || has(about.algorithm)) continue;
    if (request.has("algorithm")) {
      throw api::field_error(
          about.name, "no algorithm of the study has this setting",
          fmt::format("add {} to --algorithm", terra::algorithm_names[about.algorithm]));
    }
    chosen.push_back(about.algorithm);
  }
  std::vector<terra::Entry> grid;
  for (const terra::Algorithm algorithm : terra::algorithms) {
    if (!chosen.empty() && !has(algorithm)) continue;
    const auto entries = terra::grid_for(algorithm, lists);
    grid.insert(grid.end(), entries.begin(), entries.end());
  }
  return grid;
}

struct Experiment {
  terra::Study study;
  std::optional<double> time_limit;

  explicit Experiment(const Json& options) {
    constexpr std::int64_t most_runs = 250'000;
    const api::Request request(options);
    time_limit = request.decimal("time_limit", {0.001, 1e6});
    study.entries = read_grid(request);
    const auto entries = static_cast<std::int64_t>(study.entries.size());
    study.runs_each = request.integer("runs", {1, static_cast<int>(most_runs / entries)})
                          .value_or(std::min<std::int64_t>(study.runs_each, most_runs / entries));
    study.first_seed = request.seed();
    study.evaluations =
        api::terra_api::read_budget(
            request, time_limit ? api::terra_api::most_evaluations : study.evaluations)
            .remaining();
    study.reading =
        request.choice<terra::Reading>("reading", terra::reading_names).value_or(study.reading);
    study.plan = api::terra_api::read_plan(request);
  }

  /// Its line of CSV; nothing if Ctrl-C cut it short, since it would then spoil the means.
  [[nodiscard]] std::string timed_run(int index) const {
    const auto start = std::chrono::steady_clock::now();
    const auto elapsed = [&] {
      return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    terra::Run run = study.run(index, [&](const search::Progress&) {
      return !interrupted() && (!time_limit || elapsed() < *time_limit);
    });
    run.seconds = elapsed();
    return interrupted() ? "" : terra::run_line(study, run);
  }
};

/// Takes every Nth run, so that each shard gets its share of the slow entries.
struct Shard {
  std::int64_t part = 1;
  std::int64_t parts = 1;
  std::string file = "runs.csv";

  explicit Shard(const std::optional<std::string>& word) {
    if (!word) return;
    const std::size_t slash = std::min(word->find('/'), word->size());
    part = text::parse_integer(word->substr(0, slash)).value_or(0);
    parts = text::parse_integer(word->substr(std::min(slash + 1, word->size()))).value_or(0);
    if (part < 1 || part > parts) {
      throw api::field_error("shard", text::in_quotes(*word) + " is not a shard",
                             "use I/N with I from 1 to N, such as 2/8");
    }
    file = fmt::format("shard-{}-of-{}.csv", part, parts);
  }

  [[nodiscard]] bool holds(int index) const { return index % parts == part - 1; }
};

/// With no options of its own, a command takes those of the study in the folder.
Json agreed_options(const StudyFolder& folder, const Json& given, bool merging) {
  const auto stored = folder.options();
  if (!stored && merging) {
    throw api::field_error("folder", "there is no " + folder.path("study.json"),
                           "name the folder that the shards wrote to");
  }
  if (stored && !given.empty() && given != *stored) {
    throw api::field_error(
        "folder", "this folder holds another study, with the options " + api::to_line(*stored),
        "name another folder, or give no options to resume that study");
  }
  return stored ? *stored : given;
}

void make_runs(const Experiment& experiment, const StudyFolder& folder, const Shard& shard,
               int threads) {
  const terra::Study& study = experiment.study;
  std::vector<bool> done(study.size());
  for (const terra::Run& run : folder.runs(study)) done[run.index] = true;
  std::vector<int> wanted;
  for (int index = 0; index < study.size(); ++index) {
    if (shard.holds(index) && !done[index]) wanted.push_back(index);
  }
  // Writing the file afresh drops half a line that a kill left.
  folder.write_runs(shard.file, study, folder.runs(study, shard.file));

  catch_interrupt();
  ProgressLine progress;
  double made = 0;
  run_batch({.count = wanted.size(),
             .threads = threads,
             .work = [&](api::Dispatcher&,
                         std::uint64_t job) { return Json(experiment.timed_run(wanted[job])); },
             .deliver =
                 [&](const Json& line) {
                   folder.append(shard.file, line.get<std::string>());
                   progress.show(++made / static_cast<double>(wanted.size()));
                 }});
}

void report_study(const terra::Study& study, const StudyFolder& folder,
                  const std::vector<terra::Run>& runs) {
  const auto outcomes = terra::summarise(study, runs);
  folder.write_runs("runs.csv", study, runs);
  write_file(folder.path("summary.csv"), terra::summary_csv(outcomes));
  write_file(folder.path("convergence.svg"),
             draw::to_svg(draw::plot(terra::convergence_chart(outcomes))));
  print(
      fmt::format("{}\n{} of {} runs, under the {} reading: {}, summary.csv and convergence.svg\n",
                  terra::summary_text(outcomes), runs.size(), study.size(),
                  terra::reading_names[study.reading], text::printable(folder.path("runs.csv"))));
}

}  // namespace

Exit run_experiment(Json arguments) {
  const int threads = take_threads(arguments);
  const Json own = take(arguments, {"op", "folder", "shard", "merge"});
  const api::Request request(own);
  const bool merging = request.has("merge");
  if (merging && request.has("shard")) {
    throw api::field_error("merge", "a merge joins every shard", "leave out --shard");
  }
  const Shard shard(request.word("shard"));
  const StudyFolder folder(own.value("folder", "terra-study"));
  const Json options = agreed_options(folder, arguments, merging);
  const Experiment experiment(options);
  const terra::Study& study = experiment.study;

  if (!merging) {
    if (!folder.options()) {
      // Reading first refuses a folder with somebody else's runs.csv before anything is written.
      static_cast<void>(folder.runs(study));
      folder.begin(options);
    }
    make_runs(experiment, folder, shard, threads);
  }
  if (interrupted()) warn("the study was stopped; the same command resumes it");
  if (request.has("shard")) {
    print(fmt::format("{} runs in {}\n", folder.runs(study, shard.file).size(),
                      text::printable(folder.path(shard.file))));
    return Exit::done;
  }
  const auto runs = folder.runs(study);
  if (merging && static_cast<int>(runs.size()) < study.size()) {
    throw api::field_error(
        "merge", fmt::format("the shards hold only {} of {} runs", runs.size(), study.size()),
        "finish the other shards, or leave out --merge to make the rest here");
  }
  report_study(study, folder, runs);
  return Exit::done;
}

}  // namespace hexwright::cli::terra_cli

#include "cli/terra/experiment.hpp"

#include <fmt/format.h>

#include "cli/actions.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/parallel.hpp"
#include "cli/parts.hpp"
#include "cli/terra/study_folder.hpp"
#include "hexwright/api/terra/experiment.hpp"
#include "hexwright/api/terra/fields.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/terra/formats/runs_csv.hpp"
#include "hexwright/terra/show/study_tables.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::cli::terra_cli {
namespace {

constexpr auto folder_field = api::word(
    "folder", "FOLDER", "Where the study is kept; run it again to resume (default terra-study)");
constexpr auto run_limit_field = time_limit_field.with_help("Stop each run after so many seconds");
constexpr auto study_shard_field = shard_field.with_help("Make only part I of N, from 1/N to N/N");
constexpr auto join_field = api::flag("merge", "Join the shards in the folder, and run nothing");

/// A study's options, as the request that makes its runs.
struct Experiment {
  Json request;
  std::optional<double> time_limit;
  terra::Study study;

  explicit Experiment(Json options) : request(std::move(options)) {
    const Json own = take(request, {run_limit_field});
    time_limit = api::Request(own)[run_limit_field];
    if (time_limit && !request.contains("evaluations")) {
      request["evaluations"] = api::terra_api::most_evaluations;
    }
    request["op"] = "terra.experiment";
    study = api::terra_api::read_study(api::Request(request));
  }

  /// Its line of CSV; nothing if Ctrl-C cut it short, since it would then spoil the means.
  [[nodiscard]] std::string timed_run(api::Dispatcher& engine, int index) const {
    const Deadline deadline(time_limit);
    const Json answer =
        engine.answer(part_request(request, index, 1), deadline.observer([](double) {}));
    const api::Tally tally = api::read_tally(answer["tally"]);
    terra::Run run = api::terra_api::run_in_row(
        study, index, tally.rows.empty() ? tally.cut_short : tally.rows.at(index));
    run.seconds = deadline.seconds_gone();
    return interrupted() ? "" : terra::run_line(study, run);
  }
};

/// With no options of its own, a command takes those of the study in the folder.
Json agreed_options(const std::optional<StudyRecord>& stored, const Json& given) {
  if (!stored) return given;
  const bool same = nlohmann::json(given) == nlohmann::json(stored->options);  // In any order.
  if (given.empty() || same) return stored->options;
  throw folder_field.error(
      "this folder holds another study, with the options " + api::to_line(stored->options),
      "name another folder, or give no options to resume that study");
}

/// A shard takes every Nth run, so that each gets its share of the slow entries.
std::vector<int> runs_to_make(const terra::Study& study, const StudyFolder& folder,
                              const Shard& shard) {
  std::vector<bool> done(study.size());
  for (const terra::Run& run : folder.runs(study)) done[run.index] = true;
  std::vector<int> wanted;
  for (int index = 0; index < study.size(); ++index) {
    if (index % shard.parts == shard.part - 1 && !done[index]) wanted.push_back(index);
  }
  return wanted;
}

void make_runs(const Experiment& experiment, const std::vector<int>& wanted,
               const StudyFolder& folder, const std::string& file, int threads) {
  // Writing the file afresh drops half a line that a kill left.
  folder.write_runs(file, experiment.study, folder.runs(experiment.study, file));

  catch_interrupt();
  ProgressLine progress;
  double made = 0;
  run_batch(
      {.count = wanted.size(),
       .threads = threads,
       .work = [&](api::Dispatcher& engine,
                   std::uint64_t job) { return Json(experiment.timed_run(engine, wanted[job])); },
       .deliver =
           [&](const Json& line) {
             folder.append(file, line.get<std::string>());
             progress.show(++made / static_cast<double>(wanted.size()));
           }});
  progress.clear();
  if (interrupted()) warn("the study was stopped; the same command resumes it");
}

using Summary = std::string (*)(const std::vector<terra::Outcome>&);

void report_study(const terra::Study& study, const StudyFolder& folder, Summary summary) {
  const auto runs = folder.runs(study);
  const auto outcomes = terra::summarise(study, runs);
  folder.write_runs("runs.csv", study, runs);
  write_file(folder.path("summary.csv"), terra::summary_csv(outcomes));
  write_file(folder.path("convergence.svg"),
             draw::to_svg(draw::plot(terra::convergence_chart(outcomes))));
  print(
      fmt::format("{}\n{} of {} runs, under the {} reading: {}, summary.csv and convergence.svg\n",
                  summary(outcomes), runs.size(), study.size(), terra::reading_names[study.reading],
                  text::printable(folder.path("runs.csv"))));
}

Exit run_study(Json arguments, Summary summary) {
  const Json own =
      take(arguments, {api::op_field, folder_field, shard_field, join_field, threads_field});
  const api::Request settings(own);
  const int threads = read_threads(settings);
  const bool merging = settings[join_field];
  const Shard shard(settings);
  const StudyFolder folder(own.value("folder", "terra-study"));
  const std::optional<StudyRecord> stored = folder.record();
  if (merging && !stored) {
    throw folder_field.error("there is no " + folder.path("study.json"),
                             "name the folder that the shards wrote to");
  }
  const Json options = agreed_options(stored, arguments);
  const Experiment experiment(options);
  const terra::Study& study = experiment.study;
  // This also refuses a folder with somebody else's runs.csv, before anything is written.
  const std::vector<int> wanted = runs_to_make(study, folder, shard);

  if (!wanted.empty() && stored && stored->version != version) {
    if (!merging) {
      throw text::InputError(
          fmt::format("Hexwright {} began this study, and the runs of this version could differ",
                      text::in_quotes(stored->version)),
          {.source = folder.path("study.json")},
          "name another folder, or use `merge` to sum up the runs that it has");
    }
    warn(fmt::format(
        "{} of the {} runs are missing, and only the version that began the study can make them",
        wanted.size(), study.size()));
  } else if (!wanted.empty() && merging) {
    throw join_field.error(fmt::format("the shards hold only {} of {} runs",
                                       study.size() - std::ssize(wanted), study.size()),
                           "finish the other shards, or leave out `merge` to make the rest here");
  }

  const bool is_shard = settings.has(shard_field);
  const std::string file =
      is_shard ? fmt::format("shard-{}-of-{}.csv", shard.part, shard.parts) : "runs.csv";
  if (!stored) folder.begin(options);
  if (!merging) make_runs(experiment, wanted, folder, file, threads);
  if (is_shard) {
    print(fmt::format("{} runs in {}\n", folder.runs(study, file).size(),
                      text::printable(folder.path(file))));
  } else {
    report_study(study, folder, summary);
  }
  return Exit::done;
}

Exit run_experiment(Json arguments) { return run_study(std::move(arguments), terra::summary_text); }

/// The paper's two algorithms, each also with the one change that mends it, and the other two.
Exit repeat_paper(const Json& arguments) {
  // The settings were tuned on seeds from 1.
  Json options{
      {"folder", "paper-study"}, {"seed", "101"},       {"algorithm", "anneal,tabu,sahc,pso"},
      {"tabu_length", "20"},     {"patience", "1,113"}, {"decoder", "paper,fit"}};
  options.update(arguments);
  return run_study(std::move(options), terra::beside_paper_text);
}

}  // namespace

Command experiment_command() {
  const api::Operation& operation = operation_named("terra.experiment");
  Options options =
      options_for(api::Fields{folder_field} + operation.fields +
                  api::Fields{run_limit_field, threads_field, study_shard_field, join_field});
  for (Option& option : options) {
    if (option.field == api::seed_field.name) option.help = "The first seed (default 1)";
  }
  return {"experiment",
          std::string(operation.summary),
          options,
          {"hexwright terra experiment --folder study --runs 3 --evaluations 10000",
           "hexwright terra experiment --folder swarm --runs 3 --inertia 0.5,0.66 --decoder fit",
           "hexwright terra experiment --folder parts --algorithm tabu --shard 1/2",
           "hexwright terra experiment --folder parts --algorithm tabu --shard 2/2",
           "hexwright terra experiment --folder parts --merge"},
          run_experiment};
}

Command paper_command() {
  api::Fields fields = operation_named("terra.experiment").fields;
  std::erase_if(fields, [](const api::Field& field) {
    return field.name != "runs" && field.name != "evaluations" && field.name != "reading";
  });
  const api::Fields own{
      folder_field.with_help(
          "Where the study is kept; run it again to resume (default paper-study)"),
      run_limit_field.with_help("Stop each run after so many seconds; the paper's took 300"),
      threads_field};
  return {"paper",
          "Repeat the paper's study, and print its figures beside ours",
          options_for(fields + own),
          {"hexwright terra paper --runs 2 --evaluations 10000"},
          repeat_paper};
}

}  // namespace hexwright::cli::terra_cli

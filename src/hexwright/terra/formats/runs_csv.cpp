#include "hexwright/terra/formats/runs_csv.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>

#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

/// The lines of version 1.0.0 end here.
constexpr std::string_view columns_before_map =
    "run,algorithm,settings,reading,seed,total,f1,f2,f3,f4,evaluations,seconds,improvements";

/// Takes the last cell off the line, if it is a link.
std::optional<Map> take_map(std::string_view& line) {
  const std::size_t comma = line.rfind(",https:");
  if (comma == std::string_view::npos) return std::nullopt;
  try {
    Map map = read_map({line.substr(comma + 1)});
    line = line.substr(0, comma);
    return map;
  } catch (const text::InputError&) {
    return std::nullopt;  // The cell stays, and the line is refused with its place.
  }
}

/// The cells that say which run a line is.
std::string run_identity(const Study& study, int index) {
  const Entry& entry = study.entry_of(index);
  return fmt::format("{},{},{},{},{},", index + 1, algorithm_names[entry.algorithm],
                     entry.all_settings(), reading_names[study.reading], study.seed_of(index));
}

std::optional<Run> parse_run(const Study& study, std::string_view line) {
  const auto number = text::parse_integer(line.substr(0, line.find(',')));
  if (!number || *number < 1 || *number > study.size()) return std::nullopt;
  Run run{.index = static_cast<int>(*number) - 1};
  const std::string identity = run_identity(study, run.index);
  if (!line.starts_with(identity)) return std::nullopt;
  run.map = take_map(line);

  // The total, f1 to f4, evaluations, seconds, then pairs of evaluations and total.
  std::vector<double> cells;
  for (const text::Token& token : text::split(line.substr(identity.size()), ", :")) {
    const auto value = text::parse_decimal(token.text);
    if (!value || *value < 0 || *value > (cells.size() < 5 ? 1e6 : 1e15)) return std::nullopt;
    cells.push_back(*value);
  }
  if (cells.size() < 9 || cells.size() % 2 == 0) return std::nullopt;
  const auto term = [&](std::size_t at) { return static_cast<int>(cells[at]); };
  run.terms = {term(1), term(2), term(3), term(4)};
  run.evaluations = static_cast<std::uint64_t>(cells[5]);
  run.seconds = cells[6];
  for (std::size_t at = 7; at < cells.size(); at += 2) {
    run.history.push_back(
        {static_cast<std::uint64_t>(cells[at]), static_cast<search::Cost>(cells[at + 1])});
  }
  const bool agrees = run.terms.total() == term(0) && run.history.back().cost == term(0) &&
                      (!run.map || score_requirements(*run.map, study.reading) == run.terms);
  return agrees ? std::optional(run) : std::nullopt;
}

}  // namespace

std::string runs_heading() { return fmt::format("{},map\n", columns_before_map); }

std::string run_line(const Study& study, const Run& run) {
  std::vector<std::string> steps;
  steps.reserve(run.history.size());
  for (const search::Improvement& step : run.history) {
    steps.push_back(fmt::format("{}:{}", step.evaluations, step.cost));
  }
  return fmt::format("{}{},{},{},{:.6f},{},{}\n", run_identity(study, run.index), run.terms.total(),
                     fmt::join(run.terms.each(), ","), run.evaluations, run.seconds,
                     text::join(steps, " "), run.map ? preview_link(*run.map) : "");
}

std::vector<Run> read_runs(const Study& study, const text::Source& source) {
  text::Source whole_lines = source;
  whole_lines.bytes = source.bytes.substr(0, source.bytes.rfind('\n') + 1);
  std::vector<Run> runs;
  for (const text::Line& line :
       text::read_lines(whole_lines, {.bytes = std::size_t{256} << 20, .lines = 2'000'000})) {
    if (line.text.starts_with(columns_before_map)) continue;
    auto run = parse_run(study, line.text);
    if (!run) {
      throw text::InputError("this line is not a run of this study", source.at(line.number),
                             "remove it, and that run is made again");
    }
    runs.push_back(std::move(*run));
  }
  return runs;
}

}  // namespace hexwright::terra

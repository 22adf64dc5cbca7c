#include "cli/actions.hpp"

#include <algorithm>
#include <atomic>
#include <random>
#include <utility>

#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "cli/parallel.hpp"
#include "cli/parts.hpp"
#include "hexwright/version.hpp"

namespace hexwright::cli {
namespace {

/// Short enough to read out to a friend.
std::uint64_t fresh_seed() { return std::random_device()() % 1'000'000'000; }

bool takes_seed(const api::Fields& fields) {
  return std::any_of(fields.begin(), fields.end(),
                     [](const api::Field& field) { return field.kind == api::Field::Kind::seed; });
}

void tell_seed(const Output& output, std::uint64_t seed) {
  if (output.shows_seed()) return;
  tell("seed " + std::to_string(seed) + ", Hexwright " + std::string(version));
}

}  // namespace

Command command_for(const std::string& op, std::vector<std::string> examples,
                    const api::Fields& own, Action run) {
  const api::Operation& operation = operation_named(op);
  api::Fields fields = operation.fields + own;
  const bool seeded = takes_seed(fields);
  Action usual = answer_once;
  if (seeded) {
    fields = fields + api::Fields{count_field, threads_field, time_limit_field};
    usual = answer_each_seed;
  }
  if (operation.is_long_work()) {
    if (!seeded) fields = fields + api::Fields{threads_field, time_limit_field};
    if (!operation.has_stages) fields = fields + api::Fields{shard_field, merge_field};
    usual = answer_in_parts;
  }
  return {op.substr(op.find('.') + 1), std::string(operation.summary),
          options_for(fields) + output_options(op), std::move(examples),
          run ? std::move(run) : usual};
}

Exit answer_once(Json arguments) {
  const Json own = take(arguments, {time_limit_field});
  const Deadline deadline{api::Request(own)[time_limit_field]};
  Output output(arguments);
  catch_interrupt();
  ProgressLine progress;
  const Json answer = api::Dispatcher().answer(
      arguments, deadline.observer([&](double share) { progress.show(share); }));
  progress.clear();
  output.add(answer);
  return output.finish();
}

Exit answer_each_seed(Json arguments) {
  const Json own = take(arguments, {api::seed_field, count_field, time_limit_field, threads_field});
  const api::Request settings(own);
  const std::uint64_t first_seed = settings.has(api::seed_field) ? settings.seed() : fresh_seed();
  const int count = settings[count_field];
  const auto time_limit = settings[time_limit_field];
  const int threads = read_threads(settings);
  Output output(arguments, count);
  catch_interrupt();

  ProgressLine progress;
  std::atomic<int> delivered = 0;
  bool dropping = false;
  const auto show = [&](double share) { progress.show((delivered + share) / count); };
  run_batch({.count = static_cast<std::uint64_t>(count),
             .threads = threads,
             .work =
                 [&](api::Dispatcher& engine, std::uint64_t index) {
                   Json request = arguments;
                   request["seed"] = std::to_string(first_seed + index);
                   return engine.answer(request, Deadline(time_limit).observer(show));
                 },
             .deliver =
                 [&](const Json& answer) {
                   // Ctrl-C leaves results unfinished, which must not pass among the others.
                   dropping =
                       dropping || (interrupted() && delivered > 0 && answer.contains("stopped"));
                   if (dropping) return;
                   progress.clear();
                   output.add(answer);
                   ++delivered;
                   show(0);
                 }});
  progress.clear();
  if (delivered < count) {
    warn("stopped early, after " + std::to_string(delivered) + " of " + std::to_string(count) +
         " seeds");
  }
  if (!settings.has(api::seed_field)) tell_seed(output, first_seed);
  return output.finish();
}

Exit answer_in_parts(Json arguments) {
  const bool is_shared =
      arguments.contains(shard_field.name) || arguments.contains(merge_field.name);
  if (!is_shared && arguments.contains(count_field.name)) {
    return answer_each_seed(std::move(arguments));
  }

  const Json own =
      take(arguments, {count_field, time_limit_field, threads_field, shard_field, merge_field});
  const api::Request settings(own);
  settings.refuse({count_field}, "shards share the games of one seed", "leave it out");
  const bool has_seed = arguments.contains(api::seed_field.name) ||
                        !takes_seed(operation_named(arguments["op"]).fields);
  // Every shard must choose the same seed, so they keep the API's.
  if (!has_seed && !is_shared) arguments["seed"] = std::to_string(fresh_seed());
  if (settings.has(shard_field)) return write_shard(std::move(arguments), settings);

  for (const std::string& shard : settings[merge_field]) {
    if (!would_replace(arguments.value("output", "-"), shard)) continue;
    throw text::InputError("this is one of the shards", {.source = shard},
                           "name another file after -o");
  }
  Output output(arguments);
  api::Dispatcher engine;
  arguments["tallies"] = settings.has(merge_field)
                             ? read_shards(settings)
                             : Json::array({tally_json(play_games(engine, arguments, settings))});
  Json answer = engine.answer(arguments);
  answer.erase("tally");
  output.add(answer);
  if (!has_seed && answer.contains("seed")) tell_seed(output, api::Request(arguments).seed());
  return output.finish();
}

}  // namespace hexwright::cli

#include "cli/parts.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "cli/actions.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "cli/parallel.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli {

Shard::Shard(const api::Request& settings) {
  const auto word = settings[shard_field];
  if (!word) return;
  settings.refuse({merge_field}, "a merge joins every shard", "leave out `shard`");
  const std::size_t slash = std::min(word->find('/'), word->size());
  part = text::parse_integer(word->substr(0, slash)).value_or(0);
  parts = text::parse_integer(word->substr(std::min(slash + 1, word->size()))).value_or(0);
  if (part < 1 || part > parts || parts > 1'000'000) {
    throw shard_field.error(text::in_quotes(*word) + " is not a shard",
                            "use I/N with I from 1 to N, such as 2/8, and N up to a million");
  }
}

Json part_request(Json request, int first, int count) {
  request["part"] = {first, count};
  return request;
}

api::Tally play_games(api::Dispatcher& engine, const Json& request, const api::Request& settings) {
  const Shard shard(settings);
  const int threads = read_threads(settings);
  const Deadline deadline(settings[time_limit_field]);
  api::Tally tally = api::read_tally(engine.answer(part_request(request, 0, 0))["tally"]);
  const auto first = static_cast<int>(tally.of * (shard.part - 1) / shard.parts);
  const int games = static_cast<int>(tally.of * shard.part / shard.parts) - first;
  const std::vector<int> stages = tally.stages;

  catch_interrupt();
  ProgressLine progress;
  for (std::size_t stage = 0; stage < stages.size() && (stage == 0 || !deadline.has_come());
       ++stage) {
    const int before = tally.games();
    const int start = first + before;
    const int count = std::min(stages[stage], first + games) - start;
    // Enough parts that the threads end together, and few enough that their tallies cost nothing.
    constexpr int parts_for_a_thread = 50;
    const int size = std::max(1, count / (threads * parts_for_a_thread));
    Json staged = request;
    if (stage > 0) staged["tallies"] = Json::array({tally_json(tally)});

    std::atomic<int> finished = 0;
    const auto watch = deadline.observer([&](double share) {
      const double stages_done = static_cast<double>(stage) + (finished + share * size) / count;
      progress.show(
          std::max(stages_done / static_cast<double>(stages.size()), deadline.share_gone()));
    });
    const auto play_part = [&](api::Dispatcher& own_engine, std::uint64_t index) {
      const int done = static_cast<int>(index) * size;
      return own_engine.answer(part_request(staged, start + done, std::min(size, count - done)),
                               watch);
    };
    run_batch({.count = static_cast<std::uint64_t>((count + size - 1) / size),
               .threads = threads,
               .work = play_part,
               .deliver =
                   [&](const Json& answer) {
                     finished = (tally += api::read_tally(answer["tally"])).games() - before;
                   },
               .deadline = deadline,
               .engine = &engine});
  }
  progress.clear();
  if (settings.has(shard_field) && tally.games() < games) {
    warn("the shard was stopped early, and its tally has only the games that ended");
  }
  return tally;
}

Exit write_shard(Json arguments, const api::Request& settings) {
  api::Request(arguments).refuse({api::format_field}, "a shard writes only its tally",
                                 "give this with `merge`");
  arguments["format"] = "json";
  Output output(arguments);
  api::Dispatcher engine;
  output.add({{"tally", tally_json(play_games(engine, arguments, settings))}});
  return output.finish();
}

Json read_shards(const api::Request& settings) {
  Json tallies = Json::array();
  for (const std::string& path : settings[merge_field]) {
    const Json shard = Json::parse(
        read_file(path), [](int depth, Json::parse_event_t, Json&) { return depth < 8; }, false);
    if (!shard.contains("tally")) {
      throw text::InputError("this is not a shard's tally", {.source = path},
                             "give the files that `shard` wrote");
    }
    tallies.push_back(shard["tally"]);
  }
  return tallies;
}

}  // namespace hexwright::cli

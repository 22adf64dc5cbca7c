#include "cli/actions.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <optional>
#include <random>
#include <string>

#include "cli/console.hpp"
#include "cli/output.hpp"
#include "cli/parallel.hpp"
#include "hexwright/version.hpp"

namespace hexwright::cli {
namespace {

std::optional<double> take_time_limit(Json& arguments) {
  const Json own = take(arguments, {"time_limit"});
  return api::Request(own).decimal("time_limit", {0.001, 1e6});
}

/// Stops one search at its time limit, counted from now, or on Ctrl-C.
search::Observer supervise(std::optional<double> time_limit,
                           std::function<void(double share_done)> show) {
  using Clock = std::chrono::steady_clock;
  return [time_limit, show = std::move(show),
          start = Clock::now()](const search::Progress& progress) {
    const std::chrono::duration<double> elapsed = Clock::now() - start;
    const double share_of_time = time_limit ? elapsed.count() / *time_limit : 0;
    const double share_of_work = static_cast<double>(progress.done) /
                                 static_cast<double>(std::max<std::uint64_t>(progress.total, 1));
    show(std::max(share_of_time, share_of_work));
    return share_of_time < 1 && !interrupted();
  };
}

/// Short enough to read out to a friend.
std::uint64_t fresh_seed() { return std::random_device()() % 1'000'000'000; }

}  // namespace

Option time_limit_option() {
  return {"--time-limit", "SECONDS", "Stop each search after this long, and keep its best"};
}

std::vector<Option> seed_options() {
  return {{"--seed", "N", "The same seed gives the same result (default: chosen and shown)"},
          {"--count", "K", "Give the results of seeds N to N+K-1"},
          threads_option(),
          time_limit_option()};
}

Exit answer_once(Json arguments) {
  const auto time_limit = take_time_limit(arguments);
  Output output(arguments);
  catch_interrupt();
  ProgressLine progress;
  const Json answer = api::Dispatcher().answer(
      arguments, supervise(time_limit, [&](double share) { progress.show(share); }));
  progress.clear();
  output.add(answer);
  return output.finish();
}

Exit answer_each_seed(Json arguments) {
  const Json own = take(arguments, {"seed", "count"});
  const api::Request settings(own);
  const std::uint64_t first_seed = settings.has("seed") ? settings.seed() : fresh_seed();
  const int count = settings.integer("count", {1, 1'000'000}).value_or(1);
  const auto time_limit = take_time_limit(arguments);
  const int threads = take_threads(arguments);
  Output output(arguments, count);
  catch_interrupt();

  ProgressLine progress;
  std::atomic<int> delivered = 0;
  const auto show = [&](double share) { progress.show((delivered + share) / count); };
  run_batch({.count = static_cast<std::uint64_t>(count),
             .threads = threads,
             .work =
                 [&](api::Dispatcher& engine, std::uint64_t index) {
                   Json request = arguments;
                   request["seed"] = std::to_string(first_seed + index);
                   return engine.answer(request, supervise(time_limit, show));
                 },
             .deliver =
                 [&](const Json& answer) {
                   progress.clear();
                   output.add(answer);
                   ++delivered;
                   show(0);
                 }});
  progress.clear();
  if (!settings.has("seed") && !output.shows_seed()) {
    tell("seed " + std::to_string(first_seed) + ", Hexwright " + std::string(version));
  }
  return output.finish();
}

}  // namespace hexwright::cli

// The Terra Mystica bots, beside tmai's where the samples are at hand.
#include <sys/resource.h>

#include <filesystem>
#include <stdexcept>

#include "hexwright/terra/bots/playtest.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "report.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"

namespace hexwright::bench {
namespace {

/// Processor time, of this program and of those that it has waited for. A time on the clock would
/// count the waits of a busy machine.
template <class Job>
double processor_ms(const Job& job) {
  const auto so_far = [] {
    double ms = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
      rusage usage{};
      getrusage(who, &usage);
      ms += 1e3 * static_cast<double>(usage.ru_utime.tv_sec) +
            1e-3 * static_cast<double>(usage.ru_utime.tv_usec);
    }
    return ms;
  };
  const double start = so_far();
  job();
  return so_far() - start;
}

double ms_a_game(terra::bots::Skill skill, int games) {
  const terra::rules::Land land(terra::read_map({"original"}));
  terra::bots::trained_network();
  return processor_ms([&] { terra::bots::playtest(land, {.skill = skill}, 0, games); }) / games;
}

/// A short run is taken from a long one, so that starting Node and warming it up count for nothing.
double tmai_ms_a_game(const std::filesystem::path& runner) {
  constexpr int few = 20;
  constexpr int many = 120;
  const auto play = [&](int games) {
    const auto map = test::project_root() / "data/terra/original.txt";
    const test::Outcome outcome = test::run_shell(
        test::shell_quoted(runner) + ' ' + test::shell_quoted(map) + ' ' + std::to_string(games));
    if (outcome.exit != 0) throw std::runtime_error(outcome.err);
  };
  const double short_run = processor_ms([&] { play(few); });
  return (processor_ms([&] { play(many); }) - short_run) / (many - few);
}

}  // namespace

void terra_play_benchmarks() {
  Row fast{.job = "terra: a game of four fast bots",
           .ours = ms_a_game(terra::bots::Skill::fast, 1000)};
  if (test::has_samples() && std::filesystem::exists(test::sample_path("../tools/tmai-games"))) {
    fast.baseline = "tmai";
    fast.theirs = tmai_ms_a_game(test::sample_path("../tools/tmai-games"));
    fast.target = "at most a quarter";
  }
  report(fast);
  report({.job = "terra: a game of four strong bots",
          .ours = ms_a_game(terra::bots::Skill::strong, 8),
          .target = "under 1000"});
}

}  // namespace hexwright::bench

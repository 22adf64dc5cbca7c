// The Terra Mystica bots, beside tmai's where the samples are at hand.
#include <sys/resource.h>

#include "hexwright/terra/bots/playtest.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "report.hpp"
#include "support/doors.hpp"
#include "tmai.hpp"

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

double ms_a_default_map() {
  constexpr int maps = 5;
  return processor_ms([&] {
           for (int seed = 1; seed <= maps; ++seed) {
             test::ask({{"op", "terra.generate"}, {"seed", seed}});
           }
         }) /
         maps;
}

/// A short run is taken from a long one, so that starting Node and warming it up count for nothing.
double tmai_ms_a_game() {
  constexpr int few = 20;
  constexpr int many = 80;
  const double short_run = processor_ms([&] { play_tmai("original", few); });
  return (processor_ms([&] { play_tmai("original", many); }) - short_run) / (many - few);
}

}  // namespace

void terra_play_benchmarks() {
  Row fast{.job = "terra: a game of four fast bots"};
  // By turns, since the speed of a shared machine swings.
  constexpr int rounds = 4;
  for (int round = 0; round < rounds; ++round) {
    fast.ours += ms_a_game(terra::bots::Skill::fast, 300) / rounds;
    if (has_tmai()) fast.theirs += tmai_ms_a_game() / rounds;
  }
  if (has_tmai()) {
    fast.baseline = "tmai";
    fast.target = "at most an eighth";
  }
  report(fast);
  report({.job = "terra: a map with no goal named",
          .ours = ms_a_default_map(),
          .baseline = "200 games",
          .theirs = 200 * fast.ours,
          .target = "no longer"});
  report({.job = "terra: a game of four strong bots",
          .ours = ms_a_game(terra::bots::Skill::strong, 6),
          .target = "under 2000"});
}

}  // namespace hexwright::bench

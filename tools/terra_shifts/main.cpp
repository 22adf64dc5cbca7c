// Fits the estimate of shifts to the bots' play. Run it again whenever the bots change:
//
//   terra_shifts --samples samples.txt -o data/terra/shifts.weights
//
// It plays the maps that the file of samples lacks, so a run that was stopped resumes. It then
// prints the model's error and the table of measures for docs/figures/terra.md.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <fstream>
#include <sstream>

#include "common/threads.hpp"
#include "terra_shifts/fit.hpp"

namespace hexwright::terra::fitting {
namespace {

struct Recipe {
  std::string samples_file;
  std::string output;
  int maps = 1000;
  int games = 28;
  std::uint64_t seed = 1;
  int threads = every_core();
  Priors priors;
};

void write_or_throw(const std::string& path, const std::string& content, std::ios::openmode mode) {
  if (!(std::ofstream(path, mode) << content << std::flush)) {
    throw std::runtime_error(path + " cannot be written");
  }
}

std::vector<Sample> gather(const Recipe& recipe) {
  constexpr int maps_between_saves = 40;
  std::ostringstream stored;
  stored << std::ifstream(recipe.samples_file).rdbuf();
  std::vector<Sample> samples = read_samples({stored.str(), recipe.samples_file});
  while (std::ssize(samples) < recipe.maps) {
    const auto first = static_cast<int>(samples.size());
    const int count = std::min(maps_between_saves, recipe.maps - first);
    samples.resize(first + count);
    for_each_index(count, recipe.threads, [&](int index) {
      samples[first + index] = play_sample(recipe.seed, first + index, recipe.games);
    });
    std::string lines;
    for (int index = first; index < first + count; ++index) lines += write_sample(samples[index]);
    write_or_throw(recipe.samples_file, lines, std::ios::app);
  }
  samples.resize(recipe.maps);
  return samples;
}

void follow(const Recipe& recipe) {
  const std::vector<Sample> samples = gather(recipe);
  const Fit fit = fit_model(samples, recipe.priors);
  const std::string command =
      fmt::format("terra_shifts --maps {} --games {} --seed {} --shared {} --own {}", recipe.maps,
                  recipe.games, recipe.seed, recipe.priors.shared, recipe.priors.own);
  write_or_throw(recipe.output, write_shift_model(fit.model, command), std::ios::trunc);
  fmt::print(
      "On held-out maps the estimate is {:.2f} VP off, and each faction's mean is {:.2f} "
      "off.\n{}\n{}",
      fit.model.error, fit.plain_error, check_on_published(fit.model), predictors_table(samples));
}

}  // namespace
}  // namespace hexwright::terra::fitting

int main(int argc, char** argv) {
  hexwright::terra::fitting::Recipe recipe;
  CLI::App app("Fits Terra Mystica's estimate of shifts to the bots' play.");
  app.option_defaults()->always_capture_default();
  app.add_option("--samples", recipe.samples_file, "Where the games' results are kept")->required();
  app.add_option("-o,--output", recipe.output, "The file of weights to write")->required();
  app.add_option("--maps", recipe.maps, "The maps to play")->check(CLI::Range(10, 1'000'000));
  app.add_option("--games", recipe.games, "The games on each")->check(CLI::Range(2, 100'000));
  app.add_option("--seed", recipe.seed, "Chooses the maps and the deals");
  app.add_option("--threads", recipe.threads, "Threads to use")->check(CLI::Range(1, 1024));
  app.add_option("--shared", recipe.priors.shared, "The VP expected of a trait")
      ->check(CLI::PositiveNumber);
  app.add_option("--own", recipe.priors.own, "The same, for one faction alone")
      ->check(CLI::PositiveNumber);
  CLI11_PARSE(app, argc, argv);
  try {
    follow(recipe);
  } catch (const std::exception& error) {
    fmt::print(stderr, "terra_shifts: {}\n", error.what());
    return 2;
  }
}

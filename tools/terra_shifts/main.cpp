// Fits the estimate to the bots' play. Run it again whenever the bots change:
//
//   terra_shifts --samples samples.txt -o data/terra/shifts.weights
//
// It plays the blocks that the file of samples lacks, so a run that was stopped resumes. Between
// them it fits again, so that it is corrected on the very maps that it has come to like.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <fstream>
#include <optional>
#include <sstream>

#include "common/threads.hpp"
#include "terra_shifts/check.hpp"
#include "terra_shifts/fit.hpp"

namespace hexwright::terra::fitting {
namespace {

struct Recipe {
  std::string samples_file;
  std::string output;
  int blocks = 3000;
  Fitting fitting;
  Check check{.threads = every_core()};
};

void write_or_throw(const std::string& path, const std::string& content, std::ios::openmode mode) {
  if (!(std::ofstream(path, mode) << content << std::flush)) {
    throw std::runtime_error(path + " cannot be written");
  }
}

std::vector<Block> gather(const Recipe& recipe) {
  const std::uint64_t seed = recipe.check.seed;
  std::ostringstream stored;
  stored << std::ifstream(recipe.samples_file).rdbuf();
  std::vector<Block> blocks = read_blocks({stored.str(), recipe.samples_file}, seed);
  search::Random random(seed);
  MapNetwork network = random_network(random);
  for (bool is_first = true; std::ssize(blocks) < recipe.blocks; is_first = false) {
    const auto first = static_cast<int>(blocks.size());
    // Each fit goes on from the one before, and so needs little.
    Fitting brief = recipe.fitting;
    brief.epochs = std::clamp((is_first ? 10'000 : 2000) / std::max(first, 1), 2, 20);
    if (first >= lineages) fmt::print(stderr, "{}\n", fit(network, blocks, brief, random));

    std::vector<std::optional<Block>> played(std::min(lineages, recipe.blocks - first));
    for_each_index(static_cast<int>(played.size()), recipe.check.threads, [&](int offset) {
      const int index = first + offset;
      const Block* parent = first >= lineages ? &blocks[index - lineages] : nullptr;
      played[offset] = play_block(seed, index, parent, network);
    });
    for (const std::optional<Block>& block : played) {
      write_or_throw(recipe.samples_file, write_block(blocks.emplace_back(block.value())),
                     std::ios::app);
    }
  }
  blocks.erase(blocks.begin() + recipe.blocks, blocks.end());
  return blocks;
}

void follow(const Recipe& recipe, const std::string& command) {
  const std::vector<Block> blocks = gather(recipe);
  search::Random random(recipe.check.seed);
  MapNetwork network = random_network(random);
  fmt::print(stderr, "{}\n", fit(network, blocks, recipe.fitting, random));
  fmt::print("{}", measure_error(network, recipe.check));
  write_or_throw(recipe.output, write_map_network(network, command), std::ios::trunc);
  fmt::print("On maps that it chose, the estimate is {:.2f} VP off.\n\n{}", network.error,
             predictors_table(blocks));
}

}  // namespace
}  // namespace hexwright::terra::fitting

int main(int argc, char** argv) {
  hexwright::terra::fitting::Recipe recipe;
  CLI::App app("Fits Terra Mystica's estimate to the bots' play.");
  app.option_defaults()->always_capture_default();
  app.add_option("--samples", recipe.samples_file, "Where the games' results are kept")->required();
  app.add_option("-o,--output", recipe.output, "The file of weights to write")->required();
  app.add_option("--blocks", recipe.blocks, "Of eight maps each")->check(CLI::Range(1, 100'000));
  app.add_option("--epochs", recipe.fitting.epochs)->check(CLI::PositiveNumber);
  app.add_option("--rate", recipe.fitting.rate)->check(CLI::PositiveNumber);
  app.add_option("--weight-decay", recipe.fitting.weight_decay);
  app.add_option("--own", recipe.fitting.own_deviation, "The prior on a faction's own readout")
      ->check(CLI::PositiveNumber);
  app.add_option("--check-maps", recipe.check.maps, "For the error")->check(CLI::Range(1, 1000));
  app.add_option("--check-games", recipe.check.games, "On each")->check(CLI::Range(2, 100'000));
  app.add_option("--seed", recipe.check.seed, "Chooses the maps and the deals");
  app.add_option("--threads", recipe.check.threads)->check(CLI::Range(1, 1024));
  CLI11_PARSE(app, argc, argv);
  try {
    follow(recipe, fmt::format("terra_shifts --blocks {} --epochs {} --rate {} --weight-decay {} "
                               "--own {} --seed {}",
                               recipe.blocks, recipe.fitting.epochs, recipe.fitting.rate,
                               recipe.fitting.weight_decay, recipe.fitting.own_deviation,
                               recipe.check.seed));
  } catch (const std::exception& error) {
    fmt::print(stderr, "terra_shifts: {}\n", error.what());
    return 2;
  }
}

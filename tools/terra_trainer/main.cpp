// Makes and measures the networks in data/terra/. docs/training.md has the recipe.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>

#include "common/threads.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "terra_trainer/match.hpp"
#include "terra_trainer/train.hpp"

namespace hexwright::terra::trainer {
namespace {

std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

bots::Weights load_weights(const std::string& path) {
  return bots::read_weights({read_file(path), path});
}

/// A run that is stopped leaves its last checkpoint whole.
void replace_file(const std::string& path, const std::string& text) {
  const std::string draft = path + ".part";
  if (!(std::ofstream(draft, std::ios::binary) << text << std::flush)) {
    throw std::runtime_error("cannot write " + draft);
  }
  std::filesystem::rename(draft, path);
}

void add_train(CLI::App& app, const std::string& command_line) {
  struct Settings : Training {
    std::string from;
    std::string output;
  };
  const auto settings = std::make_shared<Settings>();
  settings->threads = every_core();
  CLI::App& command = *app.add_subcommand("train", "Learn by self-play on generated maps");
  command.add_option("--from", settings->from, "Weights to go on from")->check(CLI::ExistingFile);
  command.add_option("-o,--output", settings->output, "Rewritten at each checkpoint")->required();
  command.add_option("--games", settings->games)->check(CLI::PositiveNumber);
  command.add_option("--maps", settings->maps)->check(CLI::PositiveNumber);
  command.add_option("--first-rate", settings->first_rate);
  command.add_option("--last-rate", settings->last_rate);
  command.add_option("--reuse", settings->reuse, "How often each sample is learnt from");
  command.add_option("--lambda", settings->exploration.lambda)->check(CLI::Range(0.0, 1.0));
  command.add_option("--noise", settings->exploration.noise, "In VP")->check(CLI::PositiveNumber);
  command.add_option("--epsilon", settings->exploration.epsilon, "The share of random moves");
  command.add_option("--twins", settings->exploration.twins, "The share of turns that get one")
      ->check(CLI::Range(0.0, 1.0));
  command.add_option("--twin-weight", settings->twin_weight, "What a difference's error counts");
  command.add_option("--strips", settings->width.strips, "1, 2 or 3: 96, 208 or 320 hidden units")
      ->check(CLI::Range(1, bots::Width::most_strips));
  command.add_option("--checkpoint", settings->checkpoint_games, "Games between checkpoints")
      ->check(CLI::PositiveNumber);
  command.add_option("--seed", settings->seed);
  command.add_option("--threads", settings->threads)->check(CLI::PositiveNumber);
  command.callback([settings, command_line] {
    std::optional<bots::Weights> start;
    if (!settings->from.empty()) start = load_weights(settings->from);
    if (start && start->width.strips > settings->width.strips) {
      throw std::runtime_error(settings->from + " is wider than --strips");
    }
    train(start, *settings, [&](const Checkpoint& checkpoint) {
      replace_file(settings->output, bots::write_weights(checkpoint.weights, command_line));
      std::cerr << fmt::format("{} games: {:.1f} VP, error {:.2f}, between twins {:.3f}\n",
                               checkpoint.games, checkpoint.mean_vp, checkpoint.error_vp,
                               checkpoint.twin_error_vp);
    });
  });
}

/// A bot as the command line names it.
class Entry {
 public:
  void add_options(CLI::App& command, const std::string& prefix) {
    command.add_option(prefix + "weights", path_, "The built-in ones by default")
        ->check(CLI::ExistingFile);
    command.add_flag(prefix + "strong", strong_, "Search ahead");
  }

  Contestant load() {
    if (!path_.empty()) network_.emplace(load_weights(path_));
    return {network_ ? &*network_ : &bots::trained_network(),
            strong_ ? bots::Skill::strong : bots::Skill::fast};
  }

 private:
  std::string path_;
  bool strong_ = false;
  std::optional<bots::Network> network_;
};

struct Trial {
  Fixture fixture{.seed = 1'000'000, .threads = every_core()};
  std::string map;
  Entry challenger;
  Entry holder;

  void add_options(CLI::App& command) {
    challenger.add_options(command, "--");
    command.add_option("--map", map, "A published map; by default, newly generated ones");
    command.add_option("--games", fixture.games)->check(CLI::PositiveNumber);
    command.add_option("--players", fixture.lineup.players)
        ->check(CLI::Range(rules::min_players, rules::max_players));
    command.add_flag("--new-factions", fixture.lineup.fire_and_ice.factions,
                     "Those of Fire & Ice too");
    command.add_flag("--final-tiles", fixture.lineup.fire_and_ice.scoring, "Those of Fire & Ice");
    command.add_option("--seed", fixture.seed, "Not one that training used");
    command.add_option("--threads", fixture.threads)->check(CLI::PositiveNumber);
  }

  const Fixture& with_lands() {
    constexpr int most_maps = 41;  // Prime, so that every seat comes to every map.
    if (!map.empty()) fixture.lands.emplace_back(read_map({map}));
    search::Random random(fixture.seed);
    while (map.empty() && std::ssize(fixture.lands) < std::min(most_maps, fixture.games)) {
      fixture.lands.emplace_back(random_map(fixture.lineup.players, random));
    }
    return fixture;
  }
};

void add_trials(CLI::App& app) {
  const auto trial = std::make_shared<Trial>();
  CLI::App& match = *app.add_subcommand("match", "Play one bot at a table of another");
  trial->add_options(match);
  trial->holder.add_options(match, "--against-");
  match.callback([trial] {
    std::cout << paired_match(trial->challenger.load(), trial->holder.load(), trial->with_lands());
  });
  CLI::App& watch = *app.add_subcommand("habits", "Show how each faction is played");
  trial->add_options(watch);
  watch.callback([trial] { std::cout << habits(trial->challenger.load(), trial->with_lands()); });
}

void add_practice(CLI::App& app) {
  struct Settings {
    std::string from;
    std::string map;
    Training training{.games = 4000,
                      .first_rate = 2e-4,
                      .last_rate = 5e-5,
                      .twin_weight = 8,
                      .exploration = {.twins = 0.3},
                      .threads = every_core()};
    Fixture fixture{.games = 2000, .seed = 3'000'000, .threads = every_core()};
  };
  const auto settings = std::make_shared<Settings>();
  CLI::App& command = *app.add_subcommand("practise", "Give a map's spread after practice on it");
  command.add_option("--from", settings->from, "The weights")->required()->check(CLI::ExistingFile);
  command.add_option("--map", settings->map, "Its name or its link")->required();
  command.add_option("--practice", settings->training.games)->check(CLI::PositiveNumber);
  command.add_option("--games", settings->fixture.games, "After that")->check(CLI::PositiveNumber);
  command.callback([settings] {
    const bots::Weights start = load_weights(settings->from);
    settings->training.width = start.width;
    settings->fixture.lands.emplace_back(read_map({settings->map}));
    std::cout << spread_after_practice(start, settings->training, settings->fixture);
  });
}

void add_baselines(CLI::App& app) {
  const auto fixture =
      std::make_shared<Fixture>(Fixture{.games = 1400, .seed = 2'000'000, .threads = every_core()});
  CLI::App& command =
      *app.add_subcommand("baselines", "Print data/terra/baselines.txt for the built-in weights");
  command.add_option("--games", fixture->games, "For each map; the original gets more")
      ->check(CLI::PositiveNumber);
  command.add_option("--threads", fixture->threads)->check(CLI::PositiveNumber);
  command.callback([fixture] { std::cout << play_baselines(*fixture); });
}

}  // namespace
}  // namespace hexwright::terra::trainer

int main(int argc, char** argv) {
  std::string command_line = "terra_trainer";
  for (int i = 1; i < argc; ++i) command_line += std::string(" ") + argv[i];
  CLI::App app("Trains and measures the Terra Mystica bots");
  app.require_subcommand(1)->option_defaults()->always_capture_default();
  hexwright::terra::trainer::add_train(app, command_line);
  hexwright::terra::trainer::add_trials(app);
  hexwright::terra::trainer::add_practice(app);
  hexwright::terra::trainer::add_baselines(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error);
  } catch (const std::exception& error) {
    std::cerr << "terra_trainer: " << error.what() << '\n';
    return 2;
  }
}

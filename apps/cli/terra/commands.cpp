#include <algorithm>

#include "cli/actions.hpp"
#include "cli/output.hpp"
#include "cli/parallel.hpp"
#include "cli/terra/experiment.hpp"
#include "hexwright/api/terra/requests.hpp"

namespace hexwright::cli::terra_cli {
namespace {

using Options = std::vector<Option>;

Options map_argument() {
  return {{"MAP", "",
           "A file, a link, or a published map: original, revised, fire-and-ice, loon-lakes, "
           "fjords or archipelago",
           Takes::file_or_text, true}};
}

Options limit_options(const std::string& default_style) {
  return {{"--style", "STYLE", "river, fjords, lakes or islands (default: " + default_style + ")"},
          {"--limits", "FILE", "Your own limits and weights; 'terra limits' writes such a file",
           Takes::file},
          {"--no-f4", "", "Do not ask for a neighbour one spade away", Takes::nothing}};
}

Option reading_option(const std::string& usual) {
  return {"--reading", "READING",
          "Of the paper: equations, prose or authors (default " + usual + ")"};
}

Options judging_options() {
  return limit_options("the one that the map has, or river") + Options{reading_option("prose")};
}

Options board_options() {
  return {{"--size", "WxH", "Hexes in a long row by rows, up to 24x24 (default 13x9)"},
          {"--players", "N", "A size for so many players: 9x7 for 2, 11x8 for 3"},
          {"--skewed", "", "Start with a short row", Takes::nothing},
          {"--tiles", "COUNTS", "Hexes of each colour, such as 10, or Y=12,K=10,I=35"}};
}

/// A study takes a list where a search takes one value.
Options setting_options(const std::string& placeholder) {
  const terra::Tuning usual;
  Options options;
  for (const terra::Setting setting : terra::settings) {
    const terra::SettingInfo& about = info(setting);
    std::string name = "--" + std::string(about.name);
    std::replace(name.begin(), name.end(), '_', '-');
    options.push_back({name, placeholder,
                       std::string(terra::algorithm_names[about.algorithm]) + ": " +
                           std::string(about.meaning) + " (default " + usual.show(setting) + ")"});
  }
  return options;
}

Exit generate(Json arguments) {
  if (arguments.contains("time_limit") && !arguments.contains("evaluations")) {
    arguments["evaluations"] = api::terra_api::most_evaluations;
  }
  return answer_each_seed(std::move(arguments));
}

Command generate_command() {
  const Options start{
      {"--from", "MAP", "Keep the hexes of a partial map, where ? is any hex and * any land",
       Takes::file_or_text},
      {"--keep", "water", "With --from: keep only the water, and recolour the land"}};
  const Options search{
      {"--goal", "GOAL",
       "design: every limit of the panel (default); paper: only its requirements"},
      reading_option("prose"),
      {"--algorithm", "NAME", "anneal (default); or, for the paper's goal, tabu, sahc or pso"},
      {"--evaluations", "N", "Stop after trying so many maps"}};
  return {
      "generate",
      "Make a map",
      limit_options("river") + board_options() + start + seed_options() +
          output_options("terra.generate") + search + setting_options("VALUE"),
      {"hexwright terra generate", "hexwright terra generate --style islands --count 6 -o map.svg",
       "hexwright terra generate --players 2 --format bga",
       "hexwright terra generate --from original --keep water --no-f4",
       "hexwright terra generate --goal paper --algorithm tabu --reading authors --seed 1"},
      generate};
}

Command improve_command() {
  const Options own{{"--swaps", "N", "The most swaps to make, up to 30 (default 3)"},
                    {"--keep", "water", "Move no water"},
                    {"--lock", "HEXES", "Hexes that stay, such as A1,E7", Takes::values},
                    {"--evaluations", "N", "Try so many swaps; more widen the search"},
                    time_limit_option()};
  return {"improve",
          "Find the few swaps that help a map most",
          map_argument() + own + judging_options() + output_options("terra.improve"),
          {"hexwright terra improve original --swaps 3",
           "hexwright terra improve fjords --swaps 5 --keep water -o better.txt"},
          answer_once};
}

Command experiment_command() {
  const Options own{
      {"--folder", "FOLDER",
       "Where the study is kept; run it again to resume (default terra-study)"},
      {"--algorithm", "LIST",
       "Of anneal, tabu, sahc and pso (default: those with a setting given, or all)"},
      {"--runs", "N", "Runs of each entry of the grid (default 30)"},
      {"--seed", "N", "The first seed (default 1)"},
      {"--evaluations", "N", "For each run (default 300000)"},
      reading_option("authors"),
      time_limit_option(),
      threads_option(),
      {"--shard", "I/N", "Make only part I of N, from 1/N to N/N"},
      {"--merge", "", "Join the shards in the folder, and run nothing", Takes::nothing}};
  return {"experiment",
          "Compare the algorithms over a grid of settings",
          own + board_options() + setting_options("LIST"),
          {"hexwright terra experiment --folder study --runs 3 --evaluations 10000",
           "hexwright terra experiment --folder swarm --runs 3 --inertia 0.5,0.66 --decoder fit",
           "hexwright terra experiment --folder parts --algorithm tabu --shard 1/2",
           "hexwright terra experiment --folder parts --algorithm tabu --shard 2/2",
           "hexwright terra experiment --folder parts --merge"},
          run_experiment};
}

std::vector<Command> commands() {
  return {generate_command(),
          {"score",
           "Measure a map, beside the published ones",
           map_argument() + judging_options() + output_options("terra.score"),
           {"hexwright terra score original", "hexwright terra score loon-lakes --format json"},
           answer_once},
          improve_command(),
          {"convert",
           "Write a map for Board Game Arena, terra.snellman.net or a printer",
           map_argument() + output_options("terra.convert"),
           {"hexwright terra convert fjords --format snellman",
            "hexwright terra convert original -o map.svg"},
           answer_once},
          {"limits",
           "Write the limits of a style and size, to edit and load with --limits",
           limit_options("river") + board_options() + output_options("terra.limits"),
           {"hexwright terra limits --style lakes -o limits.txt"},
           answer_once},
          experiment_command()};
}

}  // namespace
}  // namespace hexwright::cli::terra_cli

namespace hexwright::cli {

CommandGroup terra_commands() {
  return {.name = "terra",
          .summary = "Terra Mystica: generate and judge maps",
          .commands = terra_cli::commands()};
}

}  // namespace hexwright::cli

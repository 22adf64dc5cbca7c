#include "cli/actions.hpp"
#include "cli/files.hpp"
#include "cli/terra/experiment.hpp"
#include "hexwright/api/terra/requests.hpp"

namespace hexwright::cli {
namespace {

/// With a time limit, the search goes on until then. One for fair play cools by its evaluations,
/// so it keeps them.
Exit generate_terra_map(Json arguments) {
  const auto goal = api::terra_api::read_goal(api::Request(arguments));
  const bool for_play = goal.value_or(terra::Goal::play) == terra::Goal::play;
  if (!for_play && arguments.contains("time_limit") && !arguments.contains("evaluations")) {
    arguments["evaluations"] = api::terra_api::most_evaluations;
  }
  return answer_in_parts(std::move(arguments));
}

/// The parser reads a file only for a field that holds one.
Exit compare_terra_maps(Json arguments) {
  if (arguments["maps"].is_array()) {
    for (Json& map : arguments["maps"]) {
      if (!names_file(map)) continue;
      if (would_replace(arguments.value("output", "-"), map)) {
        throw text::InputError("this is one of the maps", {.source = map},
                               "name another file after -o");
      }
      map = file_field(map);
    }
  }
  return answer_in_parts(std::move(arguments));
}

}  // namespace

CommandGroup terra_commands() {
  return {
      "terra",
      "Terra Mystica: generate and judge maps",
      {command_for(
           "terra.generate",
           {"hexwright terra generate", "hexwright terra generate --players 3 -o map.pdf",
            "hexwright terra generate --goal design --style islands --count 6 -o map.svg",
            "hexwright terra generate --goal design --players 2 --format bga",
            "hexwright terra generate --from original --keep water --no-f4",
            "hexwright terra generate --goal paper --algorithm tabu --reading authors --seed 1"},
           {}, generate_terra_map),
       command_for("terra.score",
                   {"hexwright terra score original", "hexwright terra score fjords --all",
                    "hexwright terra score loon-lakes --format json"}),
       command_for("terra.improve",
                   {"hexwright terra improve original --swaps 3",
                    "hexwright terra improve original --goal play --swaps 1",
                    "hexwright terra improve fjords --swaps 5 --keep water -o better.txt"},
                   {time_limit_field}),
       command_for("terra.compare",
                   {"hexwright terra compare original fjords fair-valley --games 20",
                    "hexwright terra compare loon-lakes fair-lakes --games 0 -o both.svg"},
                   {}, compare_terra_maps),
       command_for("terra.convert",
                   {"hexwright terra convert fjords --format snellman",
                    "hexwright terra convert original -o map.svg",
                    "hexwright terra convert original -o map.pdf --paper letter --hex-size 36"}),
       command_for("terra.limits", {"hexwright terra limits --style lakes -o limits.txt"}),
       command_for(
           "terra.playtest",
           {"hexwright terra playtest fjords --games 40",
            "hexwright terra playtest fjords --games 20 --players 3 --group witches,nomads,giants",
            "hexwright terra playtest loon-lakes --games 40 --players 3 --format start-vp"}),
       command_for("terra.play",
                   {"hexwright terra play original --seed 1",
                    "hexwright terra play fjords --factions witches,nomads --format commands",
                    "hexwright terra play fire-and-ice --fire-and-ice all",
                    "hexwright terra play original --human witches --format commands | hexwright "
                    "terra play --from -"}),
       command_for("terra.replay",
                   {"hexwright terra play fjords --format commands | hexwright terra replay -"}),
       command_for("terra.advise", {"hexwright terra play original --human witches --format "
                                    "commands | hexwright terra advise -"}),
       command_for("terra.review", {"hexwright terra play fjords --players 2 --bot easy --format "
                                    "commands | hexwright terra review -"}),
       terra_cli::experiment_command(), terra_cli::paper_command()}};
}

}  // namespace hexwright::cli

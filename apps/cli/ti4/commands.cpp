#include "cli/actions.hpp"
#include "cli/output.hpp"

namespace hexwright::cli {
namespace ti4_cli {
namespace {

using Options = std::vector<Option>;

Option factions_option() {
  return {"--factions", "NAMES",
          "The seats' factions, clockwise from north, as in sol,hacan,-,xxcha"};
}

Option homes_option() {
  return {"--homes", "POSITIONS", "Where the homes are, if the map's zeros do not show it"};
}

Options galaxy_options() {
  return {{"GALAXY", "", "A file, a map string in quotes, or a link; - is standard input",
           Takes::file_or_text, true},
          {"--players", "N", "For a map whose zeros do not show how many play"},
          homes_option(),
          factions_option()};
}

Options board_options() {
  return {{"--players", "N", "2 to 8 (default 6)"},
          {"--layout", "ID", "A board from 'hexwright ti4 layouts' (default: the most even one)"},
          {"--sets", "SETS", "Any of base, pok and te (default base,pok)"}};
}

Options house_rule_options() {
  return {
      {"--no-paired-wormholes", "", "Allow a lone alpha or beta wormhole", Takes::nothing},
      {"--no-clear-paths", "", "Allow a supernova or nebula on a home's only shortest way in",
       Takes::nothing},
      {"--no-distant-legendaries", "", "Allow a legendary planet beside a home", Takes::nothing},
      {"--no-shared-legendaries", "", "Allow a seat more than its share of legendary planets",
       Takes::nothing}};
}

Option exclude_option() {
  return {"--exclude", "TILES", "Leave these tiles in the box", Takes::values};
}

Command generate_command() {
  const Options own{
      {"--mode", "MODE", "balanced (default), conflictive or random"},
      {"--method", "METHOD", "search (default) evens out the seats; tiers deals from a template"},
      {"--template", "NAME|FILE", "Keep to a template from 'hexwright ti4 templates', or your own",
       Takes::file_or_text},
      {"--conflict", "X", "How rich the disputed systems are: 1 is average, balanced is about 0.6"},
      {"--pin", "POSITION=TILE",
       "Fix a tile; position 1 is north of the centre, and rings run clockwise", Takes::values},
      exclude_option(),
      {"--require", "TILES", "Put these tiles somewhere on the map", Takes::values},
      factions_option(),
      {"--from", "GALAXY", "Deal the board of this map again", Takes::file_or_text},
      {"--lock", "POSITIONS", "With --from: keep the tiles at these positions", Takes::values},
      homes_option(),
      {"--evaluations", "N", "How many changes the search may try"}};
  return {"generate",
          "Make a galaxy that is fair for every seat",
          board_options() + own + house_rule_options() + seed_options() +
              output_options("ti4.generate"),
          {"hexwright ti4 generate --players 6 -o galaxy.svg",
           "hexwright ti4 generate --players 5 --mode conflictive --format sheet",
           "hexwright ti4 generate --pin 1=26 --exclude 43,80 --require 65,66 --factions sol,hacan",
           "hexwright ti4 generate --method tiers --template moat --seed 7"},
          answer_each_seed};
}

Command score_command() {
  const Options own{{"--deals", "N", "Rank it among this many random legal deals (default 1000)"}};
  return {"score",
          "Check any map: its rules, its seats, and its rank among random deals",
          galaxy_options() + own + house_rule_options() + output_options("ti4.score"),
          {"hexwright ti4 score galaxy.txt",
           "hexwright ti4 generate --format tts | hexwright ti4 score - --format json"},
          answer_once};
}

Command convert_command() {
  const Options own{{"--turn", "N", "Turn the map clockwise by N sixths of a circle"},
                    {"--swap", "A,B", "Swap the tiles at two positions"},
                    {"--place", "POSITION=TILE", "Put another tile at a position", Takes::values}};
  return {"convert",
          "Write a map for another tool, as a picture, or as a build sheet",
          galaxy_options() + own + output_options("ti4.convert"),
          {"hexwright ti4 convert galaxy.txt --format async",
           "hexwright ti4 convert galaxy.txt --turn 1 -o galaxy.svg",
           "hexwright ti4 convert galaxy.txt --format sheet"},
          answer_once};
}

Command improve_command() {
  const Options own{
      {"--swaps", "N", "The most swaps to make (default 3)"},
      {"--lock", "POSITIONS", "Leave the tiles at these positions alone", Takes::values},
      time_limit_option()};
  return {"improve",
          "Repair a map with few swaps, clashes first",
          galaxy_options() + own + house_rule_options() + output_options("ti4.improve"),
          {"hexwright ti4 improve galaxy.txt --swaps 3",
           "hexwright ti4 improve galaxy.txt --swaps 5 --lock 7,8 --format tts"},
          answer_once};
}

/// Slices that the user gives owe nothing to chance, so they have no seed to show.
Exit run_slices(Json arguments) {
  const bool given = arguments.contains("drafted") || arguments.contains("pool");
  return given ? answer_once(std::move(arguments)) : answer_each_seed(std::move(arguments));
}

Command slices_command() {
  const Options own{
      {"--slices", "N", "The size of the pool (default: one more than the players)"},
      exclude_option(),
      {"--min-resources", "X", "The least optimal resources in a slice (default 2.5)"},
      {"--min-influence", "X", "The least optimal influence (default 4)"},
      {"--min-total", "X", "The least of both together (default 9)"},
      {"--max-total", "X", "The most of both together (default 13)"},
      {"--pool", "SLICES", "Check or convert these slices, in place of making new ones",
       Takes::file_or_text},
      {"--drafted", "SLICES", "Assemble the map from these slices, clockwise from north",
       Takes::file_or_text},
      {"--picks", "NUMBERS", "With --drafted: which of its slices each seat took"},
      factions_option()};
  return {"slices",
          "Make a pool of even Milty slices, or assemble the drafted map",
          board_options() + own + seed_options() + output_options("ti4.slices"),
          {"hexwright ti4 slices --players 6 -o pool.txt",
           "hexwright ti4 slices --slices 8 --format miltydraft",
           "hexwright ti4 slices --drafted pool.txt --picks 3,1,7,2,5,4"},
          run_slices};
}

Command systems_command() {
  return {"systems",
          "List the tiles, with their points and tiers",
          Options{{"--sets", "SETS", "Any of base, pok and te (default: all)"}} +
              output_options("ti4.systems"),
          {"hexwright ti4 systems --sets pok"},
          answer_once};
}

Command layouts_command() {
  return {"layouts",
          "List the boards",
          output_options("ti4.layouts"),
          {"hexwright ti4 layouts"},
          answer_once};
}

Command templates_command() {
  const Options own{
      {"TEMPLATE", "", "Print this one as a file to edit, or check a file", Takes::file_or_text}};
  return {"templates",
          "List the templates, or export one",
          own + board_options() + output_options("ti4.templates"),
          {"hexwright ti4 templates", "hexwright ti4 templates classic --players 4 -o mine.txt"},
          answer_once};
}

}  // namespace
}  // namespace ti4_cli

CommandGroup ti4_commands() {
  return {.name = "ti4",
          .summary = "Twilight Imperium 4: generate and check galaxies",
          .commands = {ti4_cli::generate_command(), ti4_cli::score_command(),
                       ti4_cli::convert_command(), ti4_cli::improve_command(),
                       ti4_cli::slices_command(), ti4_cli::systems_command(),
                       ti4_cli::layouts_command(), ti4_cli::templates_command()}};
}

}  // namespace hexwright::cli

#include "cli/actions.hpp"
#include "cli/dorf/board_files.hpp"
#include "cli/dorf/watch.hpp"
#include "cli/output.hpp"
#include "hexwright/api/request.hpp"

namespace hexwright::cli {
namespace dorf_cli {
namespace {

using Options = std::vector<Option>;

Option board_argument() {
  return {"BOARD", "FILE", "A board file or one of the game's saves", Takes::file, true};
}

Option file_argument() {
  return {"FILE", "", "The board file, or - to use a pipe", Takes::value, true};
}

Option at_option() { return {"--at", "A,B", "The position; write --at=-1,2", Takes::value, true}; }

Option format_option() { return {"--format", "FORMAT", "text or json (default text)"}; }

Options strategy_options() {
  return {{"--policy", "POLICY",
           "careful (default) ruins a tile only when it must, bold when that pays, and dorfperfekt "
           "follows that tool's rule"},
          {"--threshold", "N", "Dorfperfekt's rule counts only forms placed N times (default 1)"}};
}

Command suggest() {
  return {"suggest",
          "Plan the next tiles, and rank every position",
          Options{board_argument(),
                  {"TILES", "TILE",
                   "The tile in hand and up to two more (default: the save's). Six edges clockwise "
                   "from the top: "
                   "G grass, F forest, R fields, D houses, W river, S station, T rail, C lake",
                   Takes::values}} +
              strategy_options() +
              Options{{"--top", "N", "List the N best positions (default 10)"},
                      {"--all", "", "List every position", Takes::nothing},
                      {"--origin", "A,B", "Give directions from here, not from the last tile"}} +
              output_options("dorf.suggest"),
          {"hexwright dorf suggest game.sav",
           "hexwright dorf suggest board.txt RRDGGR FFGGGG -o plan.svg",
           "hexwright dorf suggest board.txt WGGWGG --policy dorfperfekt --threshold 2"},
          answer_once};
}

Command watch() {
  return {"watch",
          "Follow the newest save, and print a plan whenever it changes",
          Options{{"PATH", "", "A save, or a folder of saves (default: the game's own folder)"}} +
              strategy_options() +
              Options{{"--top", "N", "List the N best positions (default 3)"}, format_option()},
          {"hexwright dorf watch", "hexwright dorf watch ~/Saves --policy bold"},
          watch_saves};
}

Command score() {
  return {
      "score",
      "Count a board's tiles; list its holes and quests; forecast its stack",
      Options{board_argument(),
              {"--stack", "N", "The tiles left in the stack, which a board file lacks"},
              {"--top", "N", "List N holes and quests (default 10 in text, all in JSON)"},
              {"--all", "", "List every hole and quest", Takes::nothing}} +
          output_options("dorf.score"),
      {"hexwright dorf score game.sav", "hexwright dorf score board.txt --stack 40 --format json"},
      answer_once};
}

Command convert() {
  return {"convert",
          "Turn a save or a board into a board file or a picture",
          Options{board_argument()} + output_options("dorf.convert"),
          {"hexwright dorf convert game.sav -o board.txt",
           "hexwright dorf convert board.txt -o board.svg"},
          answer_once};
}

Command review() {
  return {
      "review",
      "Replay a game, and show the moves that cost most",
      Options{board_argument(),
              {"--policy", "POLICY", "Who judges: careful (default) or bold"},
              {"--top", "N", "Show the N costliest moves (default 10)"},
              {"--last", "N", "Review only the last N moves"},
              time_limit_option()} +
          output_options("dorf.review"),
      {"hexwright dorf review game.sav", "hexwright dorf review game.sav --last 200 -o review.svg"},
      answer_once};
}

/// Given tiles leave nothing to chance, so they have no seed to choose or to show.
Exit simulate_given_or_drawn(Json arguments) {
  if (!arguments.contains("tiles")) return answer_each_seed(std::move(arguments));
  if (arguments.contains("count")) {
    throw api::field_error("count", "every seed plays the given tiles alike",
                           "use --games or --length to cut them into games");
  }
  take(arguments, {"threads"});
  return answer_once(std::move(arguments));
}

Command simulate() {
  return {
      "simulate",
      "Play whole games under a policy, and report how they went",
      Options{{"--tiles", "FILE", "Tiles to play, one a line (default: drawn from the Classic mix)",
               Takes::file},
              {"--board", "BOARD", "Start on this board or save (default: a new one)", Takes::file},
              {"--length", "N", "Tiles in a game (default: 1000 drawn, or all of --tiles)"},
              {"--games", "N", "Games to average (default: 1, or as many as --tiles holds)"},
              {"--skip", "N", "Leave out the first N of --tiles"}} +
          strategy_options() + seed_options() + output_options("dorf.simulate"),
      {"hexwright dorf simulate --length 300 --games 5 --policy bold",
       "hexwright dorf simulate --tiles tiles.txt --format board"},
      simulate_given_or_drawn};
}

std::vector<Command> editing_commands() {
  return {{"new",
           "Start a board file",
           {file_argument(),
            {"--force", "", "Replace the file if it exists", Takes::nothing},
            format_option()},
           {"hexwright dorf new board.txt"},
           start_board_file},
          {"place",
           "Add a tile to a board file",
           {file_argument(),
            {"EDGES", "", "The tile as it lies, clockwise from the top", Takes::value, true},
            at_option(),
            format_option()},
           {"hexwright dorf place board.txt RRDGGR --at=1,0"},
           edit_board_file},
          {"remove",
           "Take a tile out of a board file",
           {file_argument(), at_option(), format_option()},
           {"hexwright dorf remove board.txt --at=1,0"},
           edit_board_file}};
}

}  // namespace
}  // namespace dorf_cli

CommandGroup dorf_commands() {
  return {"dorf", "Dorfromantik: advise where the next tile goes",
          std::vector{dorf_cli::suggest(), dorf_cli::watch(), dorf_cli::score(), dorf_cli::review(),
                      dorf_cli::simulate(), dorf_cli::convert()} +
              dorf_cli::editing_commands()};
}

}  // namespace hexwright::cli

#include "cli/actions.hpp"
#include "cli/console.hpp"
#include "cli/dorf/board_files.hpp"
#include "cli/dorf/watch.hpp"

namespace hexwright::cli {
namespace {

Exit simulate_given_or_drawn(Json arguments) {
  if (arguments.contains("tiles")) {
    api::Request(arguments).refuse({count_field}, "every seed plays the given tiles alike",
                                   "use `games` or `length` to cut them into games");
  }
  if (arguments.value("deal", Json()).is_object()) {
    api::Request(arguments).refuse({count_field}, "every seed plays a deal's file alike",
                                   "use classic or monthly for more games");
  }
  const bool is_given = arguments.contains("tiles") || arguments.value("deal", Json()).is_object();
  if (is_given && arguments.contains("seed")) warn("--seed has no effect on tiles that are given");
  return answer_in_parts(std::move(arguments));
}

}  // namespace

CommandGroup dorf_commands() {
  return {
      "dorf", "Dorfromantik: advise where the next tile goes",
      std::vector{
          command_for(
              "dorf.suggest",
              {"hexwright dorf suggest game.sav",
               "hexwright dorf suggest game.sav --stay-near --turn 90",
               "hexwright dorf suggest game.sav --near=-12,30",
               "hexwright dorf suggest monthly.sav --moves-left 40",
               "hexwright dorf suggest board.txt RRDGGR FFGGGG -o plan.svg",
               "hexwright dorf suggest board.txt WGGWGG --policy dorfperfekt --threshold 2"}),
          dorf_cli::watch_command(),
          command_for("dorf.score",
                      {"hexwright dorf score game.sav",
                       "hexwright dorf score board.txt --stack 40 --format json"},
                      {time_limit_field}),
          command_for("dorf.review",
                      {"hexwright dorf review game.sav",
                       "hexwright dorf review game.sav --last 200 -o review.svg"},
                      {time_limit_field}),
          command_for(
              "dorf.simulate",
              {"hexwright dorf simulate --length 300 --games 5 --policy bold",
               "hexwright dorf simulate --tiles tiles.txt --format board",
               "hexwright dorf simulate --deal classic --games 20 --against careful -o stack.svg",
               "hexwright dorf simulate --deal game.deal --moves game.moves"},
              {}, simulate_given_or_drawn),
          command_for("dorf.convert", {"hexwright dorf convert game.sav -o board.txt",
                                       "hexwright dorf convert game.sav --format game -o game.txt",
                                       "hexwright dorf convert board.txt -o board.svg"})} +
          dorf_cli::editing_commands()};
}

}  // namespace hexwright::cli

#include "hexwright/api/adapter.hpp"

#include <memory>

#include "hexwright/api/dorf/operations.hpp"
#include "hexwright/dorf/formats/read_game.hpp"

namespace hexwright::api {

Adapter dorf_adapter() {
  using namespace dorf_api::field;
  const auto current = std::make_shared<dorf_api::OpenGame>();
  const auto on_game = [&](Json (*operation)(const Request&, dorf_api::OpenGame&)) {
    return [current, operation](const Request& request) { return operation(request, *current); };
  };
  return {
      .game = "dorf",
      .file_kind = "a Dorfromantik board",
      .recognises =
          [](const text::Source& source) {
            return dorf::is_save(source.bytes) || dorf::read_game(source).board.size() > 0;
          },
      .operations = {
          {"dorf.suggest",
           "Plan the next tiles, and rank every position",
           {board, hand, policy, threshold, stack, moves_left, top, all, origin, relative, plan},
           {"text", "svg"},
           on_game(dorf_api::suggest)},
          {"dorf.score",
           "Count a board's tiles; list its holes and quests; forecast its stack",
           {board, stack, moves_left, forecast_games, forecast_moves, origin, relative,
            top.with_help("List so many holes and quests (default 10 in text, all in JSON)"), all, other_hand},
           {"text", "svg"},
           on_game(dorf_api::score)},
          {"dorf.convert",
           "Turn a save or a board into a board file, a game file or a picture",
           {board, other_hand},
           {"board", "svg", "game"},
           on_game(dorf_api::convert)},
          {"dorf.review",
           "Replay a game, and show the moves that cost most",
           {board, judge, mistakes, last},
           {"text", "svg"},
           on_game(dorf_api::review)},
          {"dorf.simulate",
           "Play whole games under a policy, and report how they went",
           {tiles, start, length, games, skip, policy, threshold, seed_field, deal, moves, against,
            stack, moves_left, early_quests, flags, chart_width, other_hand},
           {"text", "board", "svg", "game", "moves", "trace"},
           dorf_api::simulate()},
          {"dorf.new",
           "Start a board file, or with a stack a game file",
           {stack, moves_left, mode},
           {"text"},
           dorf_api::new_board},
          {"dorf.place",
           "Add a tile to a board file or a game file",
           {board, edges.as_argument().as_required(), at, other_hand},
           {"text"},
           dorf_api::place},
          {"dorf.remove",
           "Take a tile out of a board file or a game file",
           {board, at},
           {"text"},
           dorf_api::remove},
          {"dorf.quest",
           "Put a quest on a tile of a game file, or take it off",
           {board, at, goal, target, count, kind},
           {"text"},
           dorf_api::set_quest},
          {"dorf.set",
           "Set a game file's stack, counters or next tiles",
           {board, stack, moves_left, no_limit, level, mode, difficulty, dorf_api::field::next},
           {"text"},
           dorf_api::set_game},
          {"dorf.view",
           "Give every tile of a board, for the page to draw",
           {board},
           {},
           on_game(dorf_api::view)},
          {"dorf.inspect",
           "Draw one position close up, and judge a tile on it",
           {board, at, edges, policy, threshold, origin, dorf_api::field::move},
           {},
           on_game(dorf_api::inspect)},
      }};
}

}  // namespace hexwright::api

#include "hexwright/api/adapter.hpp"

#include <memory>

#include "hexwright/api/dorf/operations.hpp"

namespace hexwright::api {

Adapter dorf_adapter() {
  const auto current = std::make_shared<dorf_api::OpenGame>();
  const auto on_game = [&](Json (*operation)(const Request&, dorf_api::OpenGame&)) {
    return [current, operation](const Request& request) { return operation(request, *current); };
  };
  return {.game = "dorf",
          .file_kind = "a Dorfromantik board",
          .recognises =
              [](const text::Source& source) {
                return dorf::is_save(source.bytes) || dorf::read_game(source).board.size() > 0;
              },
          .operations = {
              {"dorf.suggest",
               {"board", "tiles", "policy", "threshold", "top", "all", "origin"},
               {"text", "svg"},
               on_game(dorf_api::suggest)},
              {"dorf.score",
               {"board", "stack", "top", "all"},
               {"text", "svg"},
               on_game(dorf_api::score)},
              {"dorf.convert", {"board"}, {"board", "svg"}, on_game(dorf_api::convert)},
              {"dorf.review",
               {"board", "policy", "top", "last"},
               {"text", "svg"},
               on_game(dorf_api::review)},
              {"dorf.simulate",
               {"board", "tiles", "policy", "threshold", "games", "length", "skip", "seed"},
               {"text", "board", "svg"},
               on_game(dorf_api::simulate)},
              {"dorf.new", {}, {"text"}, dorf_api::new_board},
              {"dorf.place", {"board", "edges", "at"}, {"text"}, dorf_api::place},
              {"dorf.remove", {"board", "at"}, {"text"}, dorf_api::remove},
              {"dorf.view", {"board"}, {}, on_game(dorf_api::view)},
              {"dorf.inspect",
               {"board", "at", "edges", "policy", "threshold", "origin", "move"},
               {},
               on_game(dorf_api::inspect)},
          }};
}

}  // namespace hexwright::api

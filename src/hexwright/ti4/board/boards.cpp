#include "hexwright/ti4/board/boards.hpp"

#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::ti4 {

const Board& board_named(std::string_view id) {
  std::vector<std::string> ids;
  for (const Board& board : all_boards()) {
    if (board.id == text::to_lower(id)) return board;
    ids.push_back(board.id);
  }
  throw text::InputError(text::in_quotes(id) + " is not a board", {.field = "layout"},
                         "use " + text::list_of(ids, "or"));
}

const Board& usual_board(int players, Sets sets) {
  std::string id = std::to_string(players) + "p";
  if (sets.has(Set::pok) && players == 5) id += "_hyperlanes";
  if (sets.has(Set::pok) && players >= 7) id += "_alt";
  return board_named(id);
}

std::optional<BoardMatch> match_board(const std::function<bool(int position, Kind kind)>& fits) {
  for (int turns = 0; turns < hex::sides; ++turns) {
    for (const Board& board : all_boards()) {
      int position = 1;
      while (position < position_count &&
             fits(turned_position(position, turns), board.frame[position].kind)) {
        ++position;
      }
      if (position == position_count) return BoardMatch{&board, turns};
    }
  }
  return std::nullopt;
}

std::optional<BoardMatch> match_board(const Galaxy& galaxy) {
  return match_board([&](int position, Kind kind) {
    const Kind own = galaxy[position].kind;
    return kind == (own == Kind::parked ? Kind::hole : own);
  });
}

}  // namespace hexwright::ti4

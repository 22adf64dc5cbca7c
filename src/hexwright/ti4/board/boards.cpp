#include "hexwright/ti4/board/boards.hpp"

#include <nlohmann/json.hpp>

#include "embedded/ti4_layouts_json.hpp"
#include "hexwright/core/check.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::ti4 {
namespace {

Cell load_cell(const std::string& word) {
  if (word == "centre") return {Kind::system, mecatol_rex({})};
  if (word == "system") return {Kind::system};
  if (word == "home") return {Kind::home};
  if (word == "absent") return {Kind::hole};
  return {Kind::lane, find_tile(word.substr(0, word.size() - 1)), word.back() - '0'};
}

Board load_board(const nlohmann::json& data) {
  Board board{.id = data.at("id"),
              .name = data.at("name"),
              .players = data.at("players"),
              .in_rulebook = data.at("status") == "rulebook",
              .counts = {.blue = data.at("blue"), .red = data.at("red")},
              .slices = data.value("slices", std::vector<SlicePositions>{})};
  int position = 0;
  for (const auto& word : data.at("cells")) board.frame[position++] = load_cell(word);
  HEXWRIGHT_CHECK(board.frame.is_consistent());
  return board;
}

}  // namespace

const std::vector<Board>& all_boards() {
  static const std::vector<Board> boards = [] {
    const auto file = nlohmann::json::parse(embedded::ti4_layouts_json);
    std::vector<Board> loaded;
    for (const auto& data : file.at("layouts")) loaded.push_back(load_board(data));
    return loaded;
  }();
  return boards;
}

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
  const int sets_of_lanes = (sets.has(Set::pok) ? 1 : 0) + (sets.has(Set::te) ? 1 : 0);
  if ((players == 5 && sets_of_lanes > 0) || (players == 4 && sets_of_lanes == 2)) {
    id += "_hyperlanes";
  }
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

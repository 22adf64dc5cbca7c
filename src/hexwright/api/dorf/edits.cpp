// The operations that give the new text of a board file or a game file.
#include <algorithm>
#include <cmath>

#include "hexwright/api/dorf/answers.hpp"
#include "hexwright/api/dorf/operations.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/game_edits.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/dorf/formats/read_game.hpp"
#include "hexwright/dorf/show/report.hpp"
#include "hexwright/dorf/show/warnings.hpp"

namespace hexwright::api::dorf_api {
namespace {

text::Source source_to_edit(const Request& request) {
  const text::Source source = request[field::board];
  if (!dorf::is_save(source.bytes)) return source;
  throw text::InputError("this is a game's save, which Hexwright never changes", source.at(),
                         "convert it to a game file or a board file, and edit that");
}

EditedFile edited_board_file(const Request& request, const dorf::BoardFile& file, dorf::Axial at) {
  request.warn_of_all(warnings_about(file));
  return {{.board = file.board()}, file.text(), at};
}

struct GameEdit {
  dorf::Game game;
  std::string comments;
  std::vector<dorf::QuestChange> ended;

  static GameEdit of(const text::Source& source) {
    if (!dorf::is_game_file(source)) {
      // The file is changed in place, and Dorfperfekt could no longer open it.
      dorf::read_board(source);  // Any fault in it says more.
      throw text::InputError("a board file holds only tiles", source.at(),
                             "convert it to the format game, and edit that");
    }
    GameEdit edit{dorf::read_game_file(source), dorf::comments_in(source)};
    edit.game.warnings.clear();  // They may not hold after the edit.
    return edit;
  }

  EditedFile finish(const Request& request, std::optional<dorf::Axial> at) && {
    request.warn_of_all(game.warnings);
    std::string text = dorf::write_game_file(game, comments);
    return {std::move(game), std::move(text), at, std::move(ended)};
  }
};

void set_counters(const Request& request, dorf::Standing& standing) {
  if (const auto mode = request[field::mode]) {
    standing.mode = *mode;
    standing.pace.difficulty = usual_difficulty(*mode);
  }
  if (const auto difficulty = request[field::difficulty]) {
    standing.pace.difficulty = static_cast<int>(std::lround(*difficulty * 100));
  }
  standing.pace.level = request[field::level].value_or(standing.pace.level);
  standing = with_limits(standing, request);
}

EditedFile new_board(const Request& request) {
  if (!request.has(field::stack)) {
    request.refuse({field::mode, field::moves_left}, "only a game file holds this",
                   "give `stack` too");
    const std::string start = dorf::write_board(dorf::Board::new_game());
    return edited_board_file(request, dorf::BoardFile({.bytes = start}), {});
  }
  GameEdit edit{{.origin = dorf::Origin::game_file}};
  edit.game.set_up({}, dorf::Piece());
  set_counters(request, edit.game.standing);
  return std::move(edit).finish(request, dorf::Axial{});
}

EditedFile place(const Request& request) {
  const text::Source source = source_to_edit(request);
  const dorf::Piece piece = read_edges(request);
  const dorf::Axial at = required_position(request, field::at);
  if (!dorf::is_game_file(source) && !piece.quest && !request.has(field::next)) {
    dorf::BoardFile file(source);
    file.add({at, piece.tile()}, {.field = "at"});
    return edited_board_file(request, file, at);
  }
  GameEdit edit = GameEdit::of(source);
  take_hand(edit.game, request);
  edit.ended = dorf::make_move(edit.game, at, piece, {.field = "at"});
  return std::move(edit).finish(request, at);
}

EditedFile remove(const Request& request) {
  const text::Source source = source_to_edit(request);
  const dorf::Axial at = required_position(request, field::at);
  if (!dorf::is_game_file(source)) {
    dorf::BoardFile file(source);
    file.remove(at, {.field = "at"});
    return edited_board_file(request, file, at);
  }
  GameEdit edit = GameEdit::of(source);
  dorf::remove_tile(edit.game, at, {.field = "at"});
  return std::move(edit).finish(request, at);
}

EditedFile set_quest(const Request& request) {
  GameEdit edit = GameEdit::of(source_to_edit(request));
  dorf::QuestEdit change{.at = required_position(request, field::at),
                         .kind = request[field::kind],
                         .count = request[field::count]};
  const auto goal = request[field::goal];
  if (goal == field::AskedGoal::none) {
    request.refuse({field::target, field::count, field::kind}, "the quest is being taken off",
                   "leave it out");
  } else if (goal == field::AskedGoal::flag) {
    request.refuse({field::target}, "a flag has no target", "leave it out");
    change.aim = {dorf::Goal::close};
  } else {
    const auto target = request[field::target];
    if (!target) {
      throw field::target.error("this is required", "give the size that the quest asks for");
    }
    change.aim = {goal == field::AskedGoal::exactly ? dorf::Goal::exactly : dorf::Goal::at_least,
                  *target};
  }
  dorf::edit_quest(edit.game, change);
  return std::move(edit).finish(request, change.at);
}

EditedFile set_game(const Request& request) {
  GameEdit edit = GameEdit::of(source_to_edit(request));
  set_counters(request, edit.game.standing);
  if (request[field::no_limit]) {
    request.refuse({field::moves_left}, "this cannot go with `endless`", "give one or the other");
    edit.game.standing.moves_left.reset();
  }
  take_hand(edit.game, request);
  const Fields changes{field::stack, field::moves_left, field::no_limit,  field::level,
                       field::mode,  field::next,       field::difficulty};
  if (std::none_of(changes.begin(), changes.end(),
                   [&](const Field& each) { return request.has(each); })) {
    edit.game.warnings.emplace_back("nothing was given to set, so the game is as it was");
  }
  return std::move(edit).finish(request, std::nullopt);
}

Operation edit_operation(Operation heading, EditedFile (*run)(const Request&)) {
  const auto report = [](const EditedFile& file, const Request& request) {
    return change_report(file.game, file.at, file.ended, request.terminal());
  };
  return operation(std::move(heading), run, edited_members, {{"text", report}});
}

}  // namespace

std::vector<Operation> edit_operations() {
  using namespace field;
  return {
      edit_operation({"dorf.new",
                      "Start a board file, or with a stack a game file",
                      {stack, moves_left, mode}},
                     new_board),
      edit_operation({"dorf.place",
                      "Add a tile to a board file or a game file",
                      {board, edges.as_argument().as_required(), at, other_hand}},
                     place),
      edit_operation({"dorf.remove", "Take a tile out of a board file or a game file", {board, at}},
                     remove),
      edit_operation({"dorf.quest",
                      "Put a quest on a tile of a game file, or take it off",
                      {board, at, goal, target, count, kind}},
                     set_quest),
      edit_operation({"dorf.set",
                      "Set a game file's stack, counters or next tiles",
                      {board, stack, moves_left, no_limit, level, mode, difficulty, field::next}},
                     set_game)};
}

}  // namespace hexwright::api::dorf_api

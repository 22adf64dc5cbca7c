// The operations that give the new text of a board file or a game file.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "hexwright/api/dorf/answers.hpp"
#include "hexwright/api/dorf/operations.hpp"
#include "hexwright/api/dorf/quest_answers.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/game_edits.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/dorf/formats/read_game.hpp"
#include "hexwright/dorf/show/quest_sentences.hpp"
#include "hexwright/dorf/show/report.hpp"

namespace hexwright::api::dorf_api {
namespace {

text::Source source_to_edit(const Request& request) {
  const text::Source source = request[field::board];
  if (!dorf::is_save(source.bytes)) return source;
  throw text::InputError("this is a game's save, which Hexwright never changes", source.at(),
                         "convert it to a game file or a board file, and edit that");
}

Json board_file_answer(const Request& request, const dorf::BoardFile& file, dorf::Axial at) {
  Json answer = counts_json(file.board().counts());
  answer["board"] = file.text();
  if (request.format() == "text") {
    answer["output"] = dorf::change_report(file.board(), at, request.terminal());
  }
  if (file.has_notes()) {
    answer["warnings"] = {
        "the file's title and comments are kept, but Dorfperfekt cannot open a file that has them"};
  }
  return answer;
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

  /// Shows the tiles around `at`, if it is given.
  [[nodiscard]] Json answer(const Request& request, std::optional<dorf::Axial> at) const {
    Json fields = counts_json(game.board.counts());
    fields["board"] = dorf::write_game_file(game, comments);
    fields["game"] = game_state_json(game);
    fields["ended"] = Json::array();
    fields["warnings"] = game.warnings;
    std::string news;
    for (const dorf::QuestChange& change : ended) {
      fields["ended"].push_back(quest_change_json(change));
      news += fmt::format("The move {}.\n", ending_in_words(change));
    }
    if (request.format() == "text") {
      fields["output"] = (at ? dorf::change_report(game.board, *at, request.terminal()) : "") +
                         news + standing_in_words(game) + "\n";
    }
    return fields;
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

}  // namespace

Json new_board(const Request& request) {
  if (!request.has(field::stack)) {
    request.refuse({field::mode, field::moves_left}, "only a game file holds this",
                   "give `stack` too");
    const std::string start = dorf::write_board(dorf::Board::new_game());
    return board_file_answer(request, dorf::BoardFile({.bytes = start}), {});
  }
  GameEdit edit{{.origin = dorf::Origin::game_file}};
  edit.game.set_up({}, dorf::Piece());
  set_counters(request, edit.game.standing);
  return edit.answer(request, dorf::Axial{});
}

Json place(const Request& request) {
  const text::Source source = source_to_edit(request);
  const dorf::Piece piece = read_edges(request);
  const dorf::Axial at = required_position(request, field::at);
  if (!dorf::is_game_file(source) && !piece.quest && !request.has(field::next)) {
    dorf::BoardFile file(source);
    file.add({at, piece.tile()}, {.field = "at"});
    return board_file_answer(request, file, at);
  }
  GameEdit edit = GameEdit::of(source);
  take_hand(edit.game, request);
  edit.ended = dorf::make_move(edit.game, at, piece, {.field = "at"});
  return edit.answer(request, at);
}

Json remove(const Request& request) {
  const text::Source source = source_to_edit(request);
  const dorf::Axial at = required_position(request, field::at);
  if (!dorf::is_game_file(source)) {
    dorf::BoardFile file(source);
    file.remove(at, {.field = "at"});
    return board_file_answer(request, file, at);
  }
  GameEdit edit = GameEdit::of(source);
  dorf::remove_tile(edit.game, at, {.field = "at"});
  if (edit.game.standing.quests_fulfilled() + edit.game.standing.quests_failed > 0) {
    edit.game.warnings.emplace_back("if this tile ended a quest, put that quest back");
  }
  return edit.answer(request, at);
}

Json set_quest(const Request& request) {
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
  return edit.answer(request, change.at);
}

Json set_game(const Request& request) {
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
  return edit.answer(request, std::nullopt);
}

}  // namespace hexwright::api::dorf_api

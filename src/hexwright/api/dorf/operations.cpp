#include "hexwright/api/dorf/operations.hpp"

#include <fmt/format.h>

#include <limits>

#include "hexwright/api/dorf/answers.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/show/board_picture.hpp"
#include "hexwright/dorf/show/picture.hpp"
#include "hexwright/dorf/show/report.hpp"
#include "hexwright/dorf/show/sentences.hpp"
#include "hexwright/draw/svg.hpp"

namespace hexwright::api::dorf_api {
namespace {

constexpr std::size_t usual_rows = 10;

dorf::BoardFile file_to_edit(const Request& request) {
  const text::Source source = request[field::board];
  if (dorf::is_save(source.bytes)) {
    throw text::InputError("this is a game's save, which Hexwright never changes", source.at(),
                           "convert it to a board file, and edit that");
  }
  return dorf::BoardFile(source);
}

Json edit_answer(const Request& request, const dorf::BoardFile& file, dorf::Axial at) {
  Json answer = tally_json(file.board().tally());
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

}  // namespace

Json suggest(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  const dorf::Question question = read_question(request, game);
  const std::size_t rows = read_row_limit(request).value_or(usual_rows);
  const dorf::Advice advice = current.adviser().advise(question);
  const dorf::Policy policy = question.strategy.policy;

  Json answer = advice_json(advice, rows);
  answer["policy"] = name_of(policy);
  answer["warnings"] = game.warnings;
  if (request.format() == "text") {
    answer["output"] = dorf::advice_report(game.board, advice, policy, {rows, request.terminal()});
  } else if (request.format() == "svg") {
    answer["output"] = draw::to_svg(dorf::advice_poster(game.board, advice, policy));
  }
  return answer;
}

Json inspect(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  const int move =
      request[field::move.within({1, 1.0 * game.board.size()})].value_or(game.board.size());
  std::optional<dorf::Board> earlier;
  if (move < game.board.size()) earlier = dorf::board_before(game.board, move);
  const dorf::Board& board = earlier ? *earlier : game.board;
  const dorf::Axial at = required_position(request, field::at);
  const auto origin = read_position(request, field::origin);

  const dorf::Cell& cell = board.at(at);
  Json answer{{"pos", position_json(at)},
              {"tile", cell.filled ? Json(cell.tile.letters()) : Json()},
              {"directions", origin ? dorf::directions(*origin, at, "the origin")
                                    : dorf::directions(board.last().at, at, "the last tile")}};
  dorf::CloseUp close_up{board, at, {}};
  if (request.has(field::edges) && cell.is_slot()) {
    const dorf::Placement placement{at, read_edges(request)};
    close_up.planned.push_back(placement);
    if (const auto objection = dorf::objection_to(board, placement)) {
      answer["objection"] = *objection;
    } else if (!earlier) {
      const dorf::Question question{{placement.tile}, read_strategy(request), origin};
      dorf::Adviser& adviser = current.adviser();
      answer["reason"] = reason_of(adviser.explain({placement}, question).front());
      answer["score"] =
          triple_json(adviser.dorfperfekt(question.strategy.threshold).score(board, placement));
    }
  }
  answer["close_up"] = draw::to_svg(dorf::close_up_picture(close_up));
  return answer;
}

Json score(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  const auto rows = read_row_limit(request);
  const auto forecast = dorf::forecast_of(game, request[field::stack]);
  const auto holes = dorf::find_holes(game.board, current.adviser().odds());

  Json answer =
      score_json(game, holes, forecast, rows.value_or(std::numeric_limits<std::size_t>::max()));
  answer["warnings"] = game.warnings;
  if (request.format() == "text") {
    answer["output"] =
        dorf::score_report(game, holes, forecast, {rows.value_or(usual_rows), request.terminal()});
  } else if (request.format() == "svg") {
    answer["output"] = draw::to_svg(dorf::score_poster(game, holes, forecast));
  }
  return answer;
}

Json convert(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  Json answer{
      {"tiles", game.board.size()}, {"next", letters_json(game.next)}, {"warnings", game.warnings}};
  if (request.format() == "svg") {
    answer["output"] = draw::to_svg(dorf::board_poster(game.board));
  } else {
    answer[request.format().empty() ? "board" : "output"] = dorf::write_board(game.board);
  }
  return answer;
}

Json view(const Request& request, OpenGame& current) {
  return map_json(current.open(request).board);
}

Json review(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  const dorf::ReviewSettings settings{.policy = request[field::judge],
                                      .top = request[field::mistakes],
                                      .last = request[field::last].value_or(dorf::max_tiles)};
  const dorf::Review result = dorf::review_game(game.board, settings, request.observer());

  Json answer = review_json(result);
  answer["policy"] = name_of(settings.policy);
  answer["warnings"] = game.warnings;
  if (result.detached > 0) {
    answer["warnings"].push_back(fmt::format(
        "the review leaves out {} that touched no earlier one; is the board in the order played?",
        dorf::tiles_in_words(result.detached)));
  }
  if (request.format() == "text") {
    answer["output"] = dorf::review_report(game.board, result, request.terminal());
  } else if (request.format() == "svg") {
    answer["output"] = draw::to_svg(dorf::review_poster(game.board, result));
  }
  return answer;
}

Json new_board(const Request& request) {
  const std::string start = dorf::write_board(dorf::Board::new_game());
  return edit_answer(request, dorf::BoardFile({.bytes = start}), {});
}

Json place(const Request& request) {
  dorf::BoardFile file = file_to_edit(request);
  const dorf::Tile tile = read_edges(request);
  const dorf::Axial at = required_position(request, field::at);
  file.add({at, tile}, {.field = "at"});
  return edit_answer(request, file, at);
}

Json remove(const Request& request) {
  dorf::BoardFile file = file_to_edit(request);
  const dorf::Axial at = required_position(request, field::at);
  file.remove(at, {.field = "at"});
  return edit_answer(request, file, at);
}

}  // namespace hexwright::api::dorf_api

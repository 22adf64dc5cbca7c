#include "hexwright/api/dorf/operations.hpp"

#include <fmt/format.h>

#include <limits>

#include "hexwright/api/dorf/answers.hpp"
#include "hexwright/api/dorf/quest_answers.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/game_edits.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/dorf/show/board_picture.hpp"
#include "hexwright/dorf/show/picture.hpp"
#include "hexwright/dorf/show/quest_sentences.hpp"
#include "hexwright/dorf/show/report.hpp"
#include "hexwright/dorf/show/sentences.hpp"
#include "hexwright/draw/svg.hpp"

namespace hexwright::api::dorf_api {
namespace {

constexpr std::size_t usual_rows = 10;

void add_warnings(Json& answer, const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) answer["warnings"].push_back(warning);
}

void warn_of_idle_layout(Json& answer, const Request& request) {
  if (request.format() == "svg") {
    warn_of_no_effect(answer, request, {field::top, field::all}, "on a picture");
  } else if (request.format().empty() && request[field::relative]) {
    warn_of_no_effect(answer, request, {field::relative}, "on the positions in JSON");
  }
}

/// What a tile would do on an open position of the open game.
void judge_placement(Json& answer, const dorf::Question& question, dorf::Axial at,
                     OpenGame& current, const dorf::Game& game) {
  const dorf::Placement placement{at, question.hand.front().tile()};
  dorf::Adviser& adviser = current.adviser();
  const dorf::Step step = adviser.explain({placement}, question).front();
  answer["reason"] = reason_of(step);
  answer["score"] =
      triple_json(adviser.dorfperfekt(question.strategy.threshold).score(game.board, placement));
  answer["quests"] = step_json(step)["quests"];
  answer["near_preplaced"] = game.may_meet_waiting_tile(at);
}

}  // namespace

Json suggest(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  const dorf::Question question = read_question(request, game);
  const dorf::Viewpoint viewpoint = read_viewpoint(request);
  const std::size_t rows = read_row_limit(request).value_or(usual_rows);
  const dorf::Policy policy = question.strategy.policy;
  const bool survives = policy == dorf::Policy::survive;
  if (survives) current.need_groups();
  const dorf::Advice advice = current.adviser().advise(question);

  Json answer = advice_json(advice, rows);
  answer["policy"] = name_of(policy);
  answer["guesses"] = survives ? guesses_about(game, question.hand) : std::vector<std::string>();
  answer["warnings"] = game.warnings;
  add_warnings(answer, warnings_about(game, advice.plan));
  if (!survives) {
    warn_of_no_effect(answer, request, {field::stack, field::moves_left},
                      "on the advice of any policy but survive");
  }
  if (policy != dorf::Policy::dorfperfekt) {
    warn_of_no_effect(answer, request, {field::threshold},
                      "on the advice of any policy but dorfperfekt, only on the fits listed");
  }
  warn_of_idle_layout(answer, request);
  if (game.standing.stack == 0 || game.standing.moves_left == 0) {
    answer["warnings"].push_back(fmt::format("the game is over: no {} left",
                                             game.standing.stack == 0 ? "tiles are" : "moves are"));
  }
  if (request.format() == "text") {
    answer["output"] =
        dorf::advice_report(game, advice, question, {rows, request.terminal(), viewpoint});
  } else if (request.format() == "svg") {
    answer["output"] = draw::to_svg(dorf::advice_poster(game.board, advice, policy, viewpoint));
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
  const dorf::Viewpoint viewpoint = read_viewpoint(request);

  const dorf::Cell& cell = board.at(at);
  Json answer{{"pos", position_json(at)},
              {"tile", cell.filled ? Json(cell.tile.letters()) : Json()},
              {"directions", viewpoint.directions_to(at, board)}};
  for (const dorf::Quest& quest : game.quests) {
    if (quest.at == at && !earlier) answer["group"] = outline_json(outline_of(game, quest));
  }
  dorf::CloseUp close_up{board, at, {}};
  if (request.has(field::edges) && cell.is_slot()) {
    const dorf::Piece piece = dorf::recognise(game, read_edges(request));
    close_up.planned.push_back({at, piece.tile()});
    if (const auto objection = dorf::objection_to(board, close_up.planned.front())) {
      answer["objection"] = *objection;
    } else if (!earlier) {
      judge_placement(answer, {{piece}, read_strategy(request), viewpoint.origin}, at, current,
                      game);
    }
  }
  answer["close_up"] = draw::to_svg(dorf::close_up_picture(close_up));
  return answer;
}

Json score(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  const auto rows = read_row_limit(request);
  const dorf::Viewpoint viewpoint = read_viewpoint(request);
  dorf::Forecast forecast = dorf::forecast_of(game);
  const int games_wanted = request[field::forecast_games];
  dorf::LastingSettings settings{request[field::forecast_moves], games_wanted};
  if (!request.has(field::forecast_games)) settings.games = affordable_games(game, settings);
  if (game.standing.stack) {
    if (settings.games > 0) current.need_groups();
    forecast.lasting = dorf::chance_of_lasting(game, settings, request.observer());
  }
  const auto holes = dorf::find_holes(game.board, current.adviser().odds());

  Json answer = score_json(game, holes, forecast,
                           rows.value_or(std::numeric_limits<std::size_t>::max()), viewpoint);
  answer["warnings"] = game.warnings;
  if (!game.standing.stack && games_wanted > 0) {
    warn_of_no_effect(answer, request,
                      {field::forecast_games, field::forecast_moves, field::moves_left},
                      "on the forecast without `stack`");
  }
  warn_of_idle_layout(answer, request);
  const dorf::Lasting lasting = forecast.lasting.value_or(dorf::Lasting());
  if (game.standing.stack && !lasting.is_certain && lasting.games < games_wanted) {
    answer["warnings"].push_back(fmt::format(
        "the forecast rests on only {} of its {} games{}", lasting.games, games_wanted,
        settings.games < games_wanted ? ", since this board is slow to play on" : ""));
  }
  if (request.format() == "text") {
    answer["output"] = dorf::score_report(
        game, holes, forecast, {rows.value_or(usual_rows), request.terminal(), viewpoint});
  } else if (request.format() == "svg") {
    answer["output"] = draw::to_svg(dorf::score_poster(game, holes, forecast, viewpoint));
  }
  return answer;
}

Json convert(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  Json answer{{"tiles", game.board.size()},
              {"next", letters_json(tiles_of(game.next))},
              {"warnings", game.warnings}};
  if (request.format() == "svg") {
    answer["output"] = draw::to_svg(dorf::board_poster(game.board));
  } else if (request.format() == "game") {
    current.need_groups();
    const bool is_game_file = game.origin == dorf::Origin::game_file;
    answer["output"] =
        dorf::write_game_file(game, is_game_file ? dorf::comments_in(request[field::board]) : "");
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
                                      .last = request[field::last].value_or(affordable_moves(game.board))};
  const dorf::Review result = dorf::review_game(game, settings, request.observer());

  Json answer = review_json(result);
  answer["policy"] = name_of(settings.policy);
  answer["warnings"] = game.warnings;
  if (result.was_stopped) {
    answer["warnings"].push_back(
        fmt::format("the review covers only the first {} of the moves asked for",
                    dorf::with_commas(result.moves)));
  }
  if (!request.has(field::last) && settings.last < game.board.size() - 1) {
    answer["warnings"].push_back(fmt::format(
        "this board is slow to judge, so the review covers only its last {} moves",
        dorf::with_commas(settings.last)));
  }
  if (result.detached > 0) {
    answer["warnings"].push_back(fmt::format(
        "the review leaves out {} that touched no earlier one; is the board in the order played?",
        dorf::tiles_in_words(result.detached)));
  }
  if (request.format() == "text") {
    answer["output"] = dorf::review_report(game, result, request.terminal());
  } else if (request.format() == "svg") {
    answer["output"] = draw::to_svg(dorf::review_poster(game.board, result));
  }
  return answer;
}

}  // namespace hexwright::api::dorf_api

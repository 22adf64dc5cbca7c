#include "hexwright/api/dorf/operations.hpp"

#include <fmt/format.h>

#include <limits>

#include "hexwright/api/dorf/answers.hpp"
#include "hexwright/api/dorf/map_answers.hpp"
#include "hexwright/dorf/advice/trips.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/game_edits.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/dorf/show/board_picture.hpp"
#include "hexwright/dorf/show/picture.hpp"
#include "hexwright/dorf/show/warnings.hpp"
#include "hexwright/draw/svg.hpp"

namespace hexwright::api::dorf_api {
namespace {

dorf::ReportStyle read_report_style(const Request& request) {
  const dorf::Viewpoint viewpoint = read_viewpoint(request);
  return {read_row_limit(request).value_or(dorf::ReportStyle().rows), request.terminal(),
          viewpoint};
}

void warn_of_idle_layout(const Request& request) {
  if (request.format() != "svg" && !request[field::pictures]) {
    warn_of_no_effect(request, {field::letters}, "without a picture");
  }
  if (request.format().empty() && request[field::relative]) {
    warn_of_no_effect(request, {field::relative}, "on the positions in JSON");
  }
}

StepPicture picture_of(const dorf::Game& game, const dorf::CloseUp& view,
                       const dorf::Viewpoint& viewpoint) {
  return {view.planned.empty() ? "" : name_of(look_of(view.planned.back().segments)),
          draw::to_svg(close_up_picture(game, view, viewpoint))};
}

void warn_of_strays(const Request& request, const Suggestion& result) {
  const std::optional<dorf::Axial> spot = result.question.spot;
  if (!spot || !result.question.kept.empty()) return;
  int number = 0;
  for (const dorf::Step& step : result.advice.plan) {
    ++number;
    if (!step.placement || dorf::is_near(*spot, step.placement->at)) continue;
    request.warn(
        fmt::format("tile {} has no valid move near that spot, so it goes elsewhere", number));
  }
}

Suggestion suggest(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  Suggestion result{&game, read_question(request, game), {}, read_report_style(request)};
  const dorf::Policy policy = result.question.strategy.policy;
  if (policy == dorf::Policy::survive) current.need_groups();
  result.advice = current.adviser().advise(result.question);
  if (request[field::pictures]) {
    std::vector<StepPicture>& pictures = result.pictures.emplace();
    for (std::size_t i = 0; i < result.advice.plan.size(); ++i) {
      pictures.push_back(
          picture_of(game, close_up_of(game.board, result.advice.plan, i), result.style.viewpoint));
    }
  }

  warn_of_strays(request, result);
  request.warn_of_all(game.warnings + warnings_about(game, result.advice.plan));
  if (policy != dorf::Policy::survive) {
    warn_of_no_effect(request, {field::stack, field::moves_left},
                      "on the advice of any policy but survive");
  }
  if (policy != dorf::Policy::dorfperfekt) {
    warn_of_no_effect(request, {field::threshold},
                      "on the advice of any policy but dorfperfekt, only on the fits listed");
  } else if (result.question.strategy.stays_near) {
    warn_of_no_effect(request, {field::stay_near}, "on Dorfperfekt's rule");
  }
  warn_of_idle_layout(request);
  return result;
}

Scorecard score(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  Scorecard card{.game = &game,
                 .holes = dorf::find_holes(game.board, current.adviser().odds()),
                 .forecast = dorf::forecast_of(game),
                 .style = read_report_style(request),
                 .rows = read_row_limit(request).value_or(std::numeric_limits<std::size_t>::max())};
  const int games_wanted = request[field::forecast_games];
  dorf::LastingSettings settings{request[field::forecast_moves], games_wanted};
  if (!request.has(field::forecast_games)) settings.games = affordable_games(game, settings);

  request.warn_of_all(game.warnings);
  if (game.standing.stack) {
    if (settings.games > 0) current.need_groups();
    card.forecast.lasting = dorf::chance_of_lasting(game, settings, request.observer());
    request.warn_of_all(warnings_about(card.forecast, games_wanted, settings.games));
  } else if (games_wanted > 0) {
    warn_of_no_effect(request, {field::forecast_games, field::forecast_moves, field::moves_left},
                      "on the forecast without `stack`");
  }
  if (request.format() == "svg") {
    warn_of_no_effect(request, {field::top, field::all}, "on a picture");
  }
  warn_of_idle_layout(request);
  return card;
}

Conversion convert(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  request.warn_of_all(game.warnings);
  if (request.format() != "svg") {
    warn_of_no_effect(request, {field::turn, field::letters}, "without a picture");
  }
  if (request.format() == "game") current.need_groups();
  return {&game, request.format().empty() ? std::optional(write_board(game.board)) : std::nullopt};
}

std::string converted_game_file(const Conversion& result, const Request& request) {
  const bool has_comments = result.game->origin == dorf::Origin::game_file;
  return write_game_file(*result.game,
                         has_comments ? dorf::comments_in(request[field::board]) : "");
}

GameReview review(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  const dorf::ReviewSettings settings{.policy = request[field::judge],
                                      .top = request[field::mistakes],
                                      .last = request[field::last]};
  GameReview result{&game, settings.policy, review_game(game, settings, request.observer())};
  request.warn_of_all(game.warnings + warnings_about(result.review));
  return result;
}

/// What a tile would do on an open position of the open game.
JudgedMove judge_move(const dorf::Question& question, dorf::Axial at, dorf::Adviser& adviser,
                      const dorf::Game& game) {
  const dorf::Placement placement{at, question.hand.front().tile()};
  return {adviser.explain({placement}, question).front(),
          adviser.dorfperfekt(question.strategy.threshold).score(game.board, placement),
          game.may_meet_waiting_tile(at)};
}

/// The tile's group of that kind, or else that of its quest.
std::optional<dorf::GroupOutline> group_to_light(const dorf::Game& game, dorf::Axial at,
                                                 std::optional<dorf::Kind> kind) {
  const dorf::CellId tile = game.board.find(at);
  if (!game.has_groups() || !game.board[tile].filled) return std::nullopt;
  for (const dorf::Quest& quest : game.quests) {
    if (quest.at == at && !kind) kind = quest.kind;
  }
  if (!kind || !game.groups.segments_of(tile).has(*kind)) return std::nullopt;
  return outline_of(game, game.groups.of_tile(tile, *kind));
}

Inspection inspect(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  const int move =
      request[field::move.within({1, 1.0 * game.board.size()})].value_or(game.board.size());
  std::optional<dorf::Board> earlier;
  if (move < game.board.size()) earlier = dorf::board_before(game.board, move);
  const dorf::Board& board = earlier ? *earlier : game.board;
  const dorf::Axial at = required_position(request, field::at);
  dorf::Viewpoint viewpoint = read_viewpoint(request);
  viewpoint.is_zero = true;  // The page always counts from the origin.

  const dorf::Cell& cell = board.at(at);
  dorf::CloseUp close_up{
      board, at, {}, earlier ? std::vector<dorf::Landmark>() : quest_landmarks(game)};
  Inspection result{at, cell.filled ? std::optional(cell.tile) : std::nullopt,
                    viewpoint.directions_to(at, board, close_up.landmarks + stations_on(board))};
  if (const auto region = viewpoint.region_of(at, board)) result.directions += ", " + *region;
  if (!earlier) result.group = group_to_light(game, at, request[field::kind]);
  if (request.has(field::edges) && cell.is_slot()) {
    const dorf::Piece piece = dorf::recognise(game, read_edges(request));
    const dorf::Placement placement{at, piece.tile()};
    close_up.planned.push_back({.placement = placement, .segments = piece.segments});
    result.objection = viewpoint.objection_to(board, placement);
    if (!result.objection && !earlier) {
      result.move = judge_move({{piece}, read_strategy(request), viewpoint.origin}, at,
                               current.adviser(), game);
    }
  }
  result.picture = picture_of(game, close_up, viewpoint);
  return result;
}

template <class Result>
auto on_open_game(const std::shared_ptr<OpenGame>& current,
                  Result (*run)(const Request&, OpenGame&)) {
  return [current, run](const Request& request) { return run(request, *current); };
}

}  // namespace

Operation suggest_operation(const std::shared_ptr<OpenGame>& current) {
  using namespace field;
  const auto report = [](const Suggestion& result, auto&) {
    return advice_report(*result.game, result.advice, result.question, result.style);
  };
  const auto poster = [](const Suggestion& result, const Request& request) {
    const dorf::Policy adviser = result.question.strategy.policy;
    const std::size_t usual = adviser == dorf::Policy::dorfperfekt ? result.advice.moves.size() : 5;
    return draw::to_svg(advice_poster(*result.game, result.advice, adviser, result.style.viewpoint,
                                      read_row_limit(request).value_or(usual)));
  };
  return operation({"dorf.suggest",
                    "Plan the next tiles, and rank every position",
                    {board, hand, policy, threshold, stack, moves_left, top, all, origin, relative,
                     plan, spot, stay_near, turn, letters, pictures}},
                   on_open_game(current, suggest), suggestion_members,
                   {{"text", report}, {"svg", poster}});
}

Operation score_operation(const std::shared_ptr<OpenGame>& current) {
  using namespace field;
  const auto report = [](const Scorecard& card, auto&) {
    return score_report(*card.game, card.holes, card.forecast, card.style);
  };
  const auto poster = [](const Scorecard& card, auto&) {
    return draw::to_svg(score_poster(*card.game, card.holes, card.forecast, card.style.viewpoint));
  };
  return operation(
      {"dorf.score",
       "Count a board's tiles; list its holes and quests; forecast its stack",
       {board, stack, moves_left, forecast_games, forecast_moves, origin, relative,
        top.with_help("List so many holes and quests (default 10 in text, all in JSON)"), all,
        other_hand, turn, letters}},
      on_open_game(current, score), scorecard_members, {{"text", report}, {"svg", poster}});
}

Operation convert_operation(const std::shared_ptr<OpenGame>& current) {
  return operation({"dorf.convert",
                    "Turn a save or a board into a board file, a game file or a picture",
                    {field::board, field::other_hand, field::turn, field::letters}},
                   on_open_game(current, convert), conversion_members,
                   {{"board", [](auto& result, auto&) { return write_board(result.game->board); }},
                    {"svg",
                     [](auto& result, auto& request) {
                       return draw::to_svg(board_poster(*result.game, read_viewpoint(request)));
                     }},
                    {"game", converted_game_file}});
}

Operation review_operation(const std::shared_ptr<OpenGame>& current) {
  const auto report = [](const GameReview& result, const Request& request) {
    return review_report(*result.game, result.review, request.terminal());
  };
  const auto poster = [](const GameReview& result, auto&) {
    return draw::to_svg(review_poster(*result.game, result.review));
  };
  return operation({"dorf.review",
                    "Replay a game, and show the moves that cost most",
                    {field::board, field::judge, field::mistakes, field::last}},
                   on_open_game(current, review), review_members,
                   {{"text", report}, {"svg", poster}});
}

Operation view_operation(const std::shared_ptr<OpenGame>& current) {
  return operation(
      {"dorf.view", "Give every tile of a board, for the page to draw", {field::board}},
      [current](const Request& request) { return GameMap{&current->open(request)}; }, map_members);
}

Operation art_operation() {
  return operation(
      {"dorf.art", "Give the shapes that the page draws a landscape with", {}},
      [](const Request&) { return dorf::all_patches(); }, art_members);
}

Operation inspect_operation(const std::shared_ptr<OpenGame>& current) {
  using namespace field;
  return operation({"dorf.inspect",
                    "Draw one position close up, and judge a tile on it",
                    {board, at, edges, policy, threshold, origin, field::move, turn, letters,
                     kind.with_help("Light up the tile's group of this kind")}},
                   on_open_game(current, inspect), inspection_members);
}

}  // namespace hexwright::api::dorf_api

#include "hexwright/api/dorf/answers.hpp"

#include <algorithm>
#include <cmath>

#include "hexwright/api/dorf/quest_answers.hpp"
#include "hexwright/dorf/show/scene.hpp"
#include "hexwright/dorf/show/sentences.hpp"

namespace hexwright::api::dorf_api {
namespace {

template <class Item, class Write>
Json first_rows(const std::vector<Item>& items, std::size_t rows, const Write& write) {
  Json list = Json::array();
  for (std::size_t i = 0; i < std::min(items.size(), rows); ++i) list.push_back(write(items[i]));
  return list;
}

template <class Item, class Write>
Json every_row(const std::vector<Item>& items, const Write& write) {
  return first_rows(items, items.size(), write);
}

template <class Number>
Json or_null(const std::optional<Number>& number) {
  return number ? figure(static_cast<double>(*number)) : Json();
}

Json move_json(const dorf::RankedMove& move) {
  Json fields = Json::object();
  fields["pos"] = position_json(move.placement.at);
  fields["edges"] = move.placement.tile.letters();
  fields["score"] = triple_json(move.score);
  fields["rank"] = move.rank;
  fields["heat"] = figure(move.heat);
  fields["fails"] = move.fails;
  return fields;
}

Json hole_json(const dorf::Hole& hole, const std::string& directions) {
  return {{"pos", position_json(hole.at)},
          {"shows", hole.shown.letters()},
          {"waiting", hole.waiting},
          {"chance", std::round(hole.chance * 1e9) / 1e9},
          {"wait", std::llround(hole.expected_wait())},
          {"fillers", letters_json(hole.fillers)},
          {"directions", directions}};
}

Json lasting_json(const dorf::Lasting& lasting) {
  return {{"chance", figure(lasting.chance())},
          {"moves", lasting.moves},
          {"games", lasting.games},
          {"lasted", lasting.lasted}};
}

Json forecast_json(const dorf::Forecast& forecast) {
  return {{"stack", or_null(forecast.stack)},
          {"recent_moves", forecast.recent_moves},
          {"perfect_rate", figure(forecast.perfect_rate)},
          {"quest_rate", figure(forecast.quest_rate)},
          {"moves_left", or_null(forecast.moves_left())},
          {"lasting", forecast.lasting ? lasting_json(*forecast.lasting) : Json()},
          {"summary", forecast_in_words(forecast)}};
}

Json game_json(const dorf::GameResult& game) {
  return {{"played", game.played},   {"discarded", game.discarded},
          {"perfect", game.perfect}, {"perfect_share", figure(game.perfect_share())},
          {"ruined", game.ruined},   {"points", game.points}};
}

Json mistake_json(const dorf::Mistake& mistake) {
  return {{"move", mistake.move},
          {"cost", figure(mistake.cost)},
          {"played", step_json(mistake.played)},
          {"better", step_json(mistake.better)}};
}

Json terrains_json() {
  Json terrains = Json::array();
  for (int i = 0; i < dorf::terrain_count; ++i) {
    terrains.push_back({{"letter", dorf::terrain_letters.substr(i, 1)},
                        {"name", dorf::terrain_names[i]},
                        {"colour", draw::css(dorf::terrain_colours[i])},
                        {"ink", draw::css(draw::readable_on(dorf::terrain_colours[i]))}});
  }
  return terrains;
}

}  // namespace

Json estimate_json(const search::Estimate& estimate) {
  return {{"mean", figure(estimate.mean)}, {"standard_error", or_null(estimate.standard_error)}};
}

Json position_json(dorf::Axial at) {
  const dorf::Position position = dorf::position_of(at);
  return Json::array({position.a, position.b});
}

Json letters_json(const std::vector<dorf::Tile>& tiles) {
  return every_row(tiles, [](const dorf::Tile& tile) { return tile.letters(); });
}

Json counts_json(const dorf::BoardCounts& counts) {
  return {{"tiles", counts.tiles},
          {"perfect", counts.perfect},
          {"enclosed", counts.enclosed},
          {"ruined", counts.ruined},
          {"open", counts.open}};
}

Json triple_json(const dorf::DorfperfektScore& score) {
  const bool is_infinite = score.room == dorf::DorfperfektScore::minus_infinity;
  return Json::array({score.ruined, score.fit, is_infinite ? Json() : Json(score.room)});
}

Json step_json(const dorf::Step& step) {
  Json fields{{"tile", step.held.letters()}, {"pos", nullptr}, {"reason", reason_of(step)}};
  if (!step.placement) return fields;
  fields["pos"] = position_json(step.placement->at);
  fields["edges"] = step.placement->tile.letters();
  fields["turns"] = step.held.turns_to(step.placement->tile);
  fields["completes"] = step.completes;
  fields["ruins"] = step.ruins;
  fields["directions"] = directions_of(step);
  fields["quests"] = every_row(step.quests, quest_change_json);
  fields["stack"] = or_null(step.stack);
  return fields;
}

Json advice_json(const dorf::Advice& advice, std::size_t rows) {
  Json fields = Json::object();
  fields["moves"] = first_rows(advice.moves, rows, move_json);
  fields["plan"] = every_row(advice.plan, step_json);
  return fields;
}

Json score_json(const dorf::Game& game, const std::vector<dorf::Hole>& holes,
                const dorf::Forecast& forecast, std::size_t rows,
                const dorf::Viewpoint& viewpoint) {
  Json fields = counts_json(game.board.counts());
  fields["next"] = letters_json(tiles_of(game.next));
  fields["distinct"] = dorf::count_forms(game.board).size();
  fields["save"] = nullptr;
  fields["forecast"] = forecast_json(forecast);
  fields["holes"] = first_rows(holes, rows, [&](const dorf::Hole& hole) {
    return hole_json(hole, viewpoint.directions_to(hole.at, game.board));
  });
  fields["quests"] = first_rows(quest_statuses(game), rows, [&](const dorf::QuestStatus& status) {
    return quest_json(status, game.board, viewpoint);
  });
  fields["game"] = game_state_json(game);
  if (game.origin == dorf::Origin::save) {
    fields["save"] = {{"mode", name_of(game.standing.mode)}, {"score", game.standing.score}};
  }
  return fields;
}

Json simulation_json(const std::vector<dorf::GameResult>& games) {
  const dorf::Summary summary = dorf::summary_of(games);
  return {{"perfect_share", estimate_json(summary.perfect_share)},
          {"ruined", estimate_json(summary.ruined)},
          {"points", estimate_json(summary.points)},
          {"games", every_row(games, game_json)}};
}

Json review_json(const dorf::Review& review) {
  return {{"reviewed", review.moves},
          {"preplaced", review.preplaced},
          {"quests_failed", review.quests_failed},
          {"quests_hopeless", review.quests_hopeless},
          {"mistakes", every_row(review.mistakes, mistake_json)}};
}

Json map_json(const dorf::Board& board) {
  std::vector<int> a;
  std::vector<int> b;
  std::string edges;
  std::string states;
  for (const dorf::CellId id : board.order()) {
    const dorf::Cell& cell = board[id];
    const dorf::Position position = dorf::position_of(cell.at);
    a.push_back(position.a);
    b.push_back(position.b);
    edges += cell.tile.letters();
    states += cell.is_ruined() ? 'r' : cell.is_perfect() ? 'p' : 'w';
  }
  Json fields = counts_json(board.counts());
  fields["distinct"] = dorf::count_forms(board).size();
  fields["terrains"] = terrains_json();
  fields["edges"] = edges;
  fields["states"] = states;
  fields["a"] = a;
  fields["b"] = b;
  return fields;
}

}  // namespace hexwright::api::dorf_api

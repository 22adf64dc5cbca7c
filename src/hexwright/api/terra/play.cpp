// terra.replay and terra.play: one game, as figures, as a log and as frames for a viewer.
#include "hexwright/api/terra/play.hpp"

#include <fmt/format.h>

#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/formats/read_game.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_game.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/show/game_log.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api::terra_api {
namespace {

namespace rules = terra::rules;

Json holdings_json(const rules::Player& player) {
  Json favours = Json::array();
  player.favours.for_each([&](rules::Favour tile) { favours.push_back(terra::code_of(tile)); });
  return {
      {"vp", player.vp},
      {"coins", player.coins},
      {"workers", player.workers},
      {"priests", player.priests},
      {"power", {player.bowls.first, player.bowls.second, player.bowls.third}},
      {"cults", player.cults.values},
      {"shipping", player.shipping},
      {"digging", player.digging},
      {"towns", player.towns},
      {"bonus", player.bonus == rules::Bonus::none ? Json() : Json(terra::code_of(player.bonus))},
      {"favours", std::move(favours)},
      {"passed", player.passed}};
}

void add_position(Json& frame, const rules::Game& game) {
  const rules::Land& land = *game.land;
  std::string terrain(land.map().terrain.size(), terra::terrain_letters[terra::Terrain::water]);
  for (rules::Site site = 0; site < land.size(); ++site) {
    terrain[land.hex(site)] = terra::terrain_letters[game.terrain[site]];
  }
  frame["terrain"] = terrain;
  frame["buildings"] = frame["bridges"] = frame["players"] = Json::array();
  for (rules::Seat seat = 0; seat < game.seats(); ++seat) {
    const rules::Player& player = game.players[seat];
    frame["players"].push_back(holdings_json(player));
    player.buildings.for_each([&](rules::Site site) {
      frame["buildings"].push_back({{"hex", land.hex(site)},
                                    {"seat", seat},
                                    {"kind", rules::building_codes[game.building[site]]},
                                    {"town", player.in_towns.has(site)}});
    });
  }
  for (const rules::Bridge& bridge : game.bridges) {
    frame["bridges"].push_back(
        {{"from", land.hex(bridge.from)}, {"to", land.hex(bridge.to)}, {"seat", bridge.owner}});
  }
}

Json frame_json(const rules::Passage& passage) {
  const rules::Game& game = passage.after;
  Json changed = Json::array();
  for (rules::Site site = 0; site < game.land->size(); ++site) {
    const bool same = game.terrain[site] == passage.before.terrain[site] &&
                      game.building[site] == passage.before.building[site];
    if (!same) changed.push_back(game.land->hex(site));
  }
  Json frame{{"round", game.round},
             {"stage", terra::stage_text(passage.before)},
             {"seat", passage.is_automatic() ? Json() : Json(passage.seat())},
             {"text", terra::passage_text(passage)},
             {"changed", std::move(changed)}};
  add_position(frame, game);
  return frame;
}

void add_setup(Json& answer, const rules::Setup& setup) {
  for (const rules::Setup::Entrant& entrant : setup.seats) {
    const terra::Terrain home = rules::rulebook().factions[entrant.faction].home;
    answer["seats"].push_back({{"faction", rules::faction_ids[entrant.faction]},
                               {"title", rules::faction_titles[entrant.faction]},
                               {"home", std::string(1, terra::terrain_letters[home])},
                               {"start_vp", entrant.start_vp}});
  }
  for (const rules::ScoringTile tile : setup.scoring) {
    answer["scoring"].push_back(
        {{"tile", terra::code_of(tile)}, {"text", terra::scoring_text(tile)}});
  }
}

/// `heading` starts the text, and `with_log` puts the whole game in it.
Json game_answer(const rules::Land& land, const rules::History& history, const Request& request,
                 const std::string& heading, bool with_log) {
  Json frames = Json::array();
  const bool with_frames = request[field::frames];
  const rules::Game end =
      rules::for_each_passage(land, history, [&](const rules::Passage& passage) {
        if (with_frames) frames.push_back(frame_json(passage));
      });
  Json answer;
  for (const rules::Player& player : end.players) {
    answer["vp"][std::string(rules::faction_ids[player.faction->id])] = player.vp;
  }
  const bool finished = end.phase == rules::Phase::over;
  answer["finished"] = finished;
  answer["round"] = end.round;
  add_setup(answer, history.setup);
  answer["map"] = terra::to_bga(land.map());
  if (with_frames) answer["frames"] = std::move(frames);

  answer["warnings"] = Json::array();
  if (!finished) {
    answer["warnings"].push_back("the record stops early, in " +
                                 text::to_lower(terra::stage_text(end)));
  }
  if (request.format() == "commands") {
    answer["output"] = terra::to_commands(land, history);
  } else if (!request.format().empty()) {
    const std::string log = with_log ? terra::log_text(land, history) + '\n' : "";
    answer["output"] = heading + "\n\n" + log + terra::standings_text(end);
  }
  if (land.map().board.skewed && (with_log || with_frames)) {
    answer["warnings"].push_back(
        "the log letters this map's rows from A, and terra.snellman.net from B");
  }
  return answer;
}

std::string check_text(const terra::Replay& replay) {
  if (!replay.mismatch) return text::count_of(replay.rows, "row") + " replayed, with no fault.";
  const terra::Mismatch& mismatch = *replay.mismatch;
  return fmt::format(
      "Row {}, on line {}, differs for the {}.\n  The ledger has  {}\n  The rules give  {}",
      mismatch.row, mismatch.line, rules::faction_titles[mismatch.faction], mismatch.ledger,
      mismatch.computed);
}

Json replay_game(const Request& request) {
  std::optional<terra::Map> map;
  if (request.has(field::game_map)) map = terra::read_map(request[field::game_map]);
  const terra::Replay replay = terra::read_game(request[field::game], map);
  Json answer = game_answer(replay.land, replay.history, request, check_text(replay),
                            request.format() == "log");
  answer["rows"] = replay.rows;
  answer["mismatch"] = nullptr;
  answer["legal"] = !replay.mismatch;
  if (const auto& mismatch = replay.mismatch) {
    answer["mismatch"] = {{"row", mismatch->row},
                          {"line", mismatch->line},
                          {"faction", rules::faction_ids[mismatch->faction]},
                          {"ledger", mismatch->ledger},
                          {"computed", mismatch->computed}};
  }
  return answer;
}

Json play_one_game(const Request& request) {
  const rules::Land land(terra::read_map(request[field::map]));
  const terra::bots::Conditions conditions = read_conditions(request, land);
  const std::string_view bot = terra::bots::skill_names[conditions.skill];
  const std::string heading = fmt::format("A game of {} {} bots. Seed {}, Hexwright {}.",
                                          conditions.lineup.players, bot, conditions.seed, version);
  Json answer = game_answer(land, terra::bots::play_game(land, conditions), request, heading,
                            request.format() == "text");
  answer["bot"] = bot;
  answer["seed"] = std::to_string(conditions.seed);
  answer["version"] = version;
  return answer;
}

}  // namespace

Operation replay_operation() {
  return {"terra.replay",
          "Check a game from terra.snellman.net against the rules",
          {field::game, field::game_map, field::frames},
          {"text", "log", "commands"},
          replay_game};
}

Operation play_operation() {
  return {"terra.play",
          "Have bots play one game on a map",
          Fields{field::map} + table_fields() + Fields{field::frames},
          {"text", "commands"},
          play_one_game};
}

}  // namespace hexwright::api::terra_api

// terra.replay and terra.play: one game, as figures, as a log and as frames for a viewer.
#include <array>
#include <optional>
#include <utility>

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/terra/fairness_members.hpp"
#include "hexwright/api/terra/map_members.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/formats/read_game.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_game.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/show/game_log.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::api::terra_api {
namespace {

namespace rules = terra::rules;

void holdings_members(Members<rules::Player> m) {
  using rules::Player;
  const auto favours = [](const Player& player) {
    std::vector<std::string> codes;
    player.favours.for_each([&](rules::Favour tile) { codes.push_back(terra::code_of(tile)); });
    return codes;
  };
  const auto bonus = [](const Player& player) {
    return player.bonus == rules::Bonus::none ? std::nullopt
                                              : std::optional(terra::code_of(player.bonus));
  };
  const auto homes = [](const Player& player) {
    std::string letters;
    if (player.home != terra::Terrain::water) letters += terrain_letter(player.home);
    player.unlocked.for_each([&](terra::Terrain colour) { letters += terrain_letter(colour); });
    return letters;
  };
  m.named("Holdings", "What a player has");
  m("vp", &Player::vp, "Victory points");
  m("coins", &Player::coins, "In hand");
  m("workers", &Player::workers, "In hand");
  m("priests", &Player::priests, "In hand");
  m(
      "power",
      [](auto& player) {
        return std::array{player.bowls.first, player.bowls.second, player.bowls.third};
      },
      "In each bowl");
  m("cults", &Player::cults, "On fire, water, earth and air");
  m("shipping", &Player::shipping, "The level");
  m("digging", &Player::digging, "The level");
  m("towns", &Player::towns, "Those founded");
  m("homes", homes, "The letters of the terrains that the player builds on now");
  m("bonus", bonus, "The bonus tile");
  m("favours", favours, "The favour tiles");
  m("passed", &Player::passed, "In this round");
}

struct BuildingOnHex {
  terra::Hex hex = 0;
  rules::Seat seat = 0;
  rules::Building kind{};
  bool in_town = false;
};

void building_members(Members<BuildingOnHex> m) {
  m.named("Building", "A building on the board");
  m("hex", &BuildingOnHex::hex, "In reading order from 0");
  m("seat", &BuildingOnHex::seat, "Its owner's, from 0");
  m("kind", &BuildingOnHex::kind, rules::building_codes, "As terra.snellman.net writes it");
  m("town", &BuildingOnHex::in_town, "Whether it is part of a town");
}

struct BridgeOnHexes {
  terra::Hex from = 0;
  terra::Hex to = 0;
  rules::Seat seat = 0;
};

void bridge_members(Members<BridgeOnHexes> m) {
  m.named("Bridge", "A bridge on the board");
  m("from", &BridgeOnHexes::from, "The hex at one end");
  m("to", &BridgeOnHexes::to, "The hex at the other");
  m("seat", &BridgeOnHexes::seat, "Its owner's");
}

struct Frame {
  int round = 0;
  std::string stage;
  std::optional<rules::Seat> seat;
  std::string text;
  std::vector<terra::Hex> changed;
  std::string terrain;
  std::vector<BuildingOnHex> buildings;
  std::vector<BridgeOnHexes> bridges;
  std::vector<rules::Player> players;
};

Frame frame_of(const rules::Passage& passage) {
  const rules::Game& game = passage.after;
  const rules::Land& land = *game.land;
  Frame frame{
      .round = game.round,
      .stage = terra::stage_text(passage.before),
      .text = terra::passage_text(passage),
      .terrain = std::string(land.map().terrain.size(), terrain_letter(terra::Terrain::water))};
  if (!passage.is_automatic()) frame.seat = passage.seat();
  for (rules::Site site = 0; site < land.size(); ++site) {
    frame.terrain[land.hex(site)] = terrain_letter(game.terrain[site]);
    const bool same = game.terrain[site] == passage.before.terrain[site] &&
                      game.building[site] == passage.before.building[site];
    if (!same) frame.changed.push_back(land.hex(site));
  }
  for (rules::Seat seat = 0; seat < game.seats(); ++seat) {
    const rules::Player& player = frame.players.emplace_back(game.players[seat]);
    player.buildings.for_each([&](rules::Site site) {
      frame.buildings.push_back(
          {land.hex(site), seat, game.building[site], player.in_towns.has(site)});
    });
  }
  for (const rules::Bridge& bridge : game.bridges) {
    frame.bridges.push_back({land.hex(bridge.from), land.hex(bridge.to), bridge.owner});
  }
  return frame;
}

void frame_members(Members<Frame> m) {
  m.named("Frame", "A move, and the position after it");
  m("round", &Frame::round, "0 before the first");
  m("stage", &Frame::stage, "Such as Round 3");
  m("seat", &Frame::seat, "Null for what happens by itself, such as income");
  m("text", &Frame::text, "The move in words");
  m("changed", &Frame::changed, "The hexes that it changed, in reading order from 0");
  m("terrain", &Frame::terrain, "A letter for each hex, with W for ice and O for a volcano");
  m("buildings", &Frame::buildings, building_members, "All of them");
  m("bridges", &Frame::bridges, bridge_members, "All of them");
  m("players", &Frame::players, holdings_members, "By seat");
}

/// A game, as far as it goes.
struct Watched {
  Watched(rules::Land on, rules::History played, const Request& request);

  rules::Land land;
  rules::History history;
  Keyed<int> vp;
  bool finished = false;
  int round = 0;
  std::string stage;
  std::optional<rules::FactionId> next;
  std::optional<std::vector<Frame>> frames;
};

Watched::Watched(rules::Land on, rules::History played, const Request& request)
    : land(std::move(on)), history(std::move(played)) {
  if (request[field::frames]) frames.emplace();
  const rules::Game end =
      rules::for_each_passage(land, history, [&](const rules::Passage& passage) {
        if (frames) frames->push_back(frame_of(passage));
      });
  for (const rules::Player& player : end.players) {
    vp.entries.emplace_back(faction_id(player.faction->id), player.vp);
  }
  finished = end.phase == rules::Phase::over;
  round = end.round;
  stage = terra::stage_text(end);
  if (const auto seat = rules::next_to_decide(end)) next = end.players[*seat].faction->id;
}

void warn_of_row_letters(const Watched& game, const Request& request, std::string_view log_format) {
  if (game.land.map().board.skewed && (game.frames || request.format() == log_format)) {
    request.warn("the log letters this map's rows from A, and terra.snellman.net from B");
  }
}

void entrant_members(Members<rules::Setup::Entrant> m) {
  m.named("Seat", "A player at the table");
  m("faction", &rules::Setup::Entrant::faction, faction_id, "Its id");
  m.all_of(&rules::Setup::Entrant::faction, faction_members);
  m("start_vp", &rules::Setup::Entrant::start_vp, "What it started on");
}

void scoring_members(Members<rules::ScoringTile> m) {
  m("tile", [](auto tile) { return terra::code_of(tile); }, "Such as SCORE3");
  m("text", terra::scoring_text, "What it pays for");
}

void final_tile_members(Members<rules::FinalTile> m) {
  m(
      "tile", [](auto tile) { return rules::final_tile_codes[tile]; },
      "As terra.snellman.net names it");
  m("text", terra::final_tile_text, "What it pays for");
}

void watched_members(Members<Watched> m) {
  m.named("Game", "A game, as far as it goes");
  m("vp", &Watched::vp, "By faction id");
  m("finished", &Watched::finished, "Whether it reached its end");
  m("round", &Watched::round, "The last that it reached");
  m("next", &Watched::next, faction_id, "The faction that must decide next, or null");
  m(
      "seats", [](auto& game) { return game.history.setup.seats; }, entrant_members,
      "From the first");
  m(
      "scoring", [](auto& game) { return game.history.setup.scoring; }, scoring_members,
      "The tile of each round");
  m(
      "final_tile", [](auto& game) { return game.history.setup.final_tile; }, final_tile_members,
      "That of Fire & Ice, or null");
  m(
      "map", [](auto& game) { return terra::to_bga(game.land.map()); },
      "Letters with commas, a row on each line");
  m.optional("frames", &Watched::frames, frame_members,
             "One for each move, if they were asked for");
}

std::string write_commands(const Watched& game, const Request& /*request*/) {
  return terra::to_commands(game.land, game.history);
}

struct Replayed : Watched {
  terra::Replay replay;
};

Replayed replay_game(const Request& request) {
  std::optional<terra::Map> map;
  if (request.has(field::game_map)) map = terra::read_map(request[field::game_map]);
  const terra::Replay replay = terra::read_game(request[field::game], map);
  Replayed game{{replay.land, replay.history, request}, replay};
  if (!game.finished) request.warn("the record stops early, in " + text::to_lower(game.stage));
  warn_of_row_letters(game, request, "log");
  return game;
}

void mismatch_members(Members<terra::Mismatch> m) {
  m.named("Mismatch", "A ledger's row whose values are not those that its commands lead to");
  m("row", &terra::Mismatch::row, "From 1");
  m("line", &terra::Mismatch::line, "In the file, from 1");
  m("faction", &terra::Mismatch::faction, faction_id, "Whose row it is");
  m("ledger", &terra::Mismatch::ledger, "The values that the ledger has");
  m("computed", &terra::Mismatch::computed, "Those that the rules give");
}

void replayed_members(Members<Replayed> m) {
  m.named("Replay", "A game that was checked against the rules");
  m.all_of(watched_members);
  m("rows", [](auto& game) { return game.replay.rows; }, "Those that were replayed");
  m(
      "mismatch", [](auto& game) { return game.replay.mismatch; }, mismatch_members,
      "The first, or null");
  m("legal", [](auto& game) { return !game.replay.mismatch; }, "False if there is one");
}

struct BotGame : Watched {
  terra::bots::Conditions conditions;
};

BotGame play_one_game(const Request& request) {
  const std::vector<rules::FactionId> people = read_factions(request, field::human);
  const auto [land, conditions] = read_table(request, people);
  for (const rules::FactionId id : people) {
    if (terra::Factions::of(conditions.lineup.factions).has(id)) continue;
    throw field::human.error("the " + std::string(rules::faction_titles[id]) +
                             " are not in this game");
  }
  BotGame game{
      {land, terra::bots::play_game(land, conditions, 0, terra::Factions::of(people)), request},
      conditions};
  warn_of_row_letters(game, request, "text");
  return game;
}

void bot_game_members(Members<BotGame> m) {
  m.named("BotGame", "A game that bots played");
  m.all_of(watched_members);
  m(
      "bot", [](auto& game) { return game.conditions.skill; }, terra::bots::skill_names,
      "Who played");
  m.all_of([](auto& game) { return game.conditions.seed; }, seed_members);
}

}  // namespace

Operation replay_operation() {
  const auto told = [](terra::Telling telling) {
    return [telling](auto& game, auto&) { return terra::replay_text(game.replay, telling); };
  };
  return operation({"terra.replay",
                    "Check a game from terra.snellman.net against the rules",
                    {field::game, field::game_map, field::frames}},
                   replay_game, replayed_members,
                   {{"text", told(terra::Telling::standings)},
                    {"log", told(terra::Telling::every_move)},
                    {"commands", write_commands}});
}

Operation play_operation() {
  const auto text = [](auto& game, auto&) {
    return terra::bot_game_text(game.land, game.history, game.conditions);
  };
  return operation(
      {"terra.play", "Have bots play one game on a map, or go on with one",
       Fields{field::played_map} + table_fields() + Fields{field::human, field::frames}},
      play_one_game, bot_game_members, {{"text", text}, {"commands", write_commands}});
}

}  // namespace hexwright::api::terra_api

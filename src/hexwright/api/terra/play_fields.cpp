#include "hexwright/api/terra/play_fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/operation.hpp"
#include "hexwright/terra/bots/record.hpp"
#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::api::terra_api {
namespace {

using FactionList = std::vector<terra::rules::FactionId>;

terra::Factions group_of(const FactionList& factions, const ListField& list) {
  const auto group = terra::Factions::of(factions);
  if (group.count() == 1) {
    throw list.error("one faction has nobody to be even with", "name two or more");
  }
  return group;
}

/// Throws unless there are `wanted` tiles, no two alike.
template <class Tile, std::size_t Count>
std::vector<Tile> read_tiles(const Request& request, const ListField& list, std::string_view prefix,
                             const std::array<Tile, Count>& all, int wanted) {
  std::vector<Tile> tiles;
  for (const std::string& word : request[list]) {
    const Tile tile =
        all[terra::read_tile_index(word, prefix, Count, {.field = std::string(list.name)})];
    if (std::count(tiles.begin(), tiles.end(), tile) > 0) {
      throw list.error(terra::code_of(tile) + " is given twice");
    }
    tiles.push_back(tile);
  }
  if (std::ssize(tiles) != wanted) {
    throw list.error("this names " + text::count_of(std::ssize(tiles), "tile"),
                     fmt::format("the game has {}", wanted));
  }
  return tiles;
}

bool names_a_table(const Request& request) {
  const Fields fields = group_fields();
  return std::any_of(fields.begin(), fields.end(), [&](auto& each) { return request.has(each); });
}

Fields deal_fields() {
  return {field::table_size, field::factions, field::group,   field::fire_and_ice,
          field::scoring,    field::bonuses,  field::start_vp};
}

Table read_given_game(const Request& request) {
  request.refuse(deal_fields(), "the game of `from` settles this", "leave it out");
  const terra::Replay replay = read_sound_game(request, field::from_game);
  return {replay.land,
          {terra::bots::lineup_of(replay.history.setup), request[field::bot], request.seed(),
           replay.history, request[field::network]}};
}

}  // namespace

terra::bots::Lineup read_lineup(const Request& request) {
  terra::bots::Lineup lineup{.factions = read_factions(request, field::factions),
                             .group = group_of(read_factions(request, field::group), field::group)};
  if (lineup.group.count() > 0 && !lineup.factions.empty()) {
    throw field::group.error("this cannot go with `factions`", "give one or the other");
  }
  const bool fills_five = std::ssize(lineup.factions) == terra::rules::max_players &&
                          terra::bots::can_meet(lineup.factions);
  lineup.players =
      request[field::table_size].value_or(fills_five ? terra::rules::max_players : lineup.players);
  if (const std::optional<Halves> halves = request[field::fire_and_ice]) {
    lineup.fire_and_ice = {.factions = halves != Halves::scoring,
                           .scoring = halves != Halves::factions};
  }
  return lineup;
}

void read_given_tiles(const Request& request, terra::bots::Lineup& lineup) {
  namespace rules = terra::rules;
  if (request.has(field::bonuses)) {
    lineup.bonuses =
        EnumSet<rules::Bonus>::of(read_tiles(request, field::bonuses, "bon", rules::all_bonuses,
                                             lineup.players + rules::spare_bonus_tiles));
  }
  if (!request.has(field::scoring)) return;
  auto& scoring = lineup.scoring.emplace();
  int round = 0;
  for (const auto tile :
       read_tiles(request, field::scoring, "score", rules::all_scoring_tiles, rules::last_round)) {
    scoring[round++] = tile;
    if (round > rules::rulebook().scoring[tile].latest_round) {
      throw field::scoring.error(
          fmt::format("{} cannot fall in round {}", terra::code_of(tile), round));
    }
  }
}

terra::Replay read_sound_game(const Request& request, const FileField& game,
                              terra::Seating seating) {
  std::optional<terra::Map> map;
  if (request.has(field::played_map)) map = terra::read_map(request[field::played_map]);
  const text::Source source = request[game];
  terra::Replay replay = terra::read_game(source, map, seating);
  if (const auto& row = replay.mismatch) {
    throw text::InputError(
        fmt::format("the ledger has {} here, and the rules give {}", row->ledger, row->computed),
        source.at(row->line), "the bots need a game that the rules bear out");
  }
  return replay;
}

FactionList read_factions(const Request& request, const ListField& list) {
  FactionList factions;
  const text::Place place{.field = std::string(list.name)};
  for (const std::string& name : request[list]) {
    if (terra::faction_called(name)) {
      factions.push_back(terra::read_faction(name, place));
      continue;
    }
    for (const text::Token& word : text::split(name)) {
      factions.push_back(terra::read_faction(word.text, place));
    }
  }
  return factions;
}

std::optional<Halves> halves_of(terra::bots::FireAndIce fire_and_ice) {
  if (fire_and_ice.factions) return fire_and_ice.scoring ? Halves::all : Halves::factions;
  return fire_and_ice.scoring ? std::optional(Halves::scoring) : std::nullopt;
}

Fields table_fields() {
  return deal_fields() + Fields{field::from_game, field::bot, field::network, seed_field};
}

Fields group_fields() {
  return {field::table_size, field::group, field::group_in_order, field::fire_and_ice};
}

terra::bots::Lineup read_group(const Request& request) {
  terra::bots::Lineup lineup = read_lineup(request);
  if (lineup.factions.empty()) return lineup;
  const terra::Factions group = group_of(lineup.factions, field::factions);
  if (std::ssize(lineup.factions) > lineup.players || !terra::bots::can_meet(lineup.factions)) {
    lineup.factions.clear();
  }
  // Those who fill the table count anyway, as they do in a play-test.
  if (std::ssize(lineup.factions) < lineup.players) lineup.group = group;
  return lineup;
}

terra::bots::Lineup read_group(const Request& request, const terra::Map& map) {
  return names_a_table(request) ? read_group(request) : terra::bots::table_meant_for(map);
}

terra::GivenVp read_start_vp(const Request& request) {
  const Json& given = *request.find(field::start_vp.name);
  return given.is_number()
             ? terra::read_given_start_vp({to_line(given), {}, std::string(field::start_vp.name)})
             : terra::read_given_start_vp(request[field::start_vp]);
}

Table read_table(const Request& request, const FactionList& guests) {
  if (request.has(field::from_game)) return read_given_game(request);
  if (!request.has(field::played_map)) {
    throw field::played_map.error("this is required", "give a map, or a game to go on `from`");
  }
  const terra::rules::Land land(terra::read_map(request[field::played_map]));
  terra::bots::Lineup lineup =
      names_a_table(request) ? read_lineup(request) : terra::bots::table_meant_for(land.map());
  for (const terra::rules::FactionId id : guests) {
    if (std::count(lineup.factions.begin(), lineup.factions.end(), id) == 0) {
      lineup.factions.push_back(id);
    }
  }
  if (request.has(field::start_vp)) lineup.start_vp = terra::or_usual(read_start_vp(request));
  read_given_tiles(request, lineup);
  terra::bots::check_lineup(land, lineup);
  return {land, {lineup, request[field::bot], request.seed(), {}, request[field::network]}};
}

}  // namespace hexwright::api::terra_api

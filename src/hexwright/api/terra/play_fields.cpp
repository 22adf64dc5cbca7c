#include "hexwright/api/terra/play_fields.hpp"

#include "hexwright/terra/formats/game_commands.hpp"

namespace hexwright::api::terra_api {
namespace {

using FactionList = std::vector<terra::rules::FactionId>;

FactionList read_factions(const Request& request, const ListField& list) {
  FactionList factions;
  const text::Place place{.field = std::string(list.name)};
  for (const std::string& name : request[list]) {
    if (terra::faction_called(name, place)) {
      factions.push_back(terra::read_faction(name, place));
      continue;
    }
    for (const text::Token& word : text::split(name)) {
      factions.push_back(terra::read_faction(word.text, place));
    }
  }
  return factions;
}

terra::Factions group_of(const FactionList& factions, const ListField& list) {
  const auto group = terra::Factions::of(factions);
  if (group.count() == 1) {
    throw list.error("one faction has nobody to be even with", "name two or more");
  }
  return group;
}

/// With the `factions` in the first seats, whether or not they can be.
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
  return lineup;
}

}  // namespace

Fields table_fields() {
  return {field::table_size, field::factions, field::group,
          field::bot,        field::start_vp, seed_field};
}

Fields group_fields() { return {field::table_size, field::group, field::group_in_order}; }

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

terra::GivenVp read_start_vp(const Request& request) {
  const Json& given = *request.find(field::start_vp.name);
  return given.is_number()
             ? terra::read_given_start_vp({to_line(given), {}, std::string(field::start_vp.name)})
             : terra::read_given_start_vp(request[field::start_vp]);
}

terra::bots::Conditions read_conditions(const Request& request, const terra::rules::Land& land) {
  terra::bots::Lineup lineup = read_lineup(request);
  if (request.has(field::start_vp)) lineup.start_vp = terra::or_usual(read_start_vp(request));
  terra::bots::check_lineup(land, lineup);
  return {lineup, request[field::bot], request.seed()};
}

}  // namespace hexwright::api::terra_api

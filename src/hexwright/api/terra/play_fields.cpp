#include "hexwright/api/terra/play_fields.hpp"

#include <algorithm>

#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/formats/start_vp.hpp"

namespace hexwright::api::terra_api {

Fields table_fields() {
  return {field::table_size, field::factions, field::bot, field::start_vp, seed_field};
}

std::vector<terra::rules::FactionId> read_factions(const Request& request) {
  std::vector<terra::rules::FactionId> factions;
  const text::Place place{.field = std::string(field::factions.name)};
  for (const std::string& name : request[field::factions]) {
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

terra::rules::StartVp read_start_vp(const Request& request) {
  const Json& given = *request.find(field::start_vp.name);
  return given.is_number()
             ? terra::read_start_vp({to_line(given), {}, std::string(field::start_vp.name)})
             : terra::read_start_vp(request[field::start_vp]);
}

terra::bots::Conditions read_conditions(const Request& request, const terra::rules::Land& land) {
  terra::bots::Lineup lineup;
  lineup.factions = read_factions(request);
  const int named = static_cast<int>(lineup.factions.size());
  lineup.players = request[field::table_size].value_or(
      std::clamp(named, lineup.players, terra::rules::max_players));
  if (request.has(field::start_vp)) lineup.start_vp = read_start_vp(request);
  terra::bots::check_lineup(land, lineup);
  return {lineup, request[field::bot], request.seed()};
}

}  // namespace hexwright::api::terra_api

#include "hexwright/api/terra/fairness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hexwright/api/terra/play.hpp"
#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/show/fairness.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::api::terra_api {
namespace {

using terra::rules::all_factions;
using terra::rules::FactionId;

std::string id_of(FactionId id) { return std::string(terra::rules::faction_ids[id]); }

/// The answer of `terra.playtest`; null if there are no games to play, or no time left for them.
Json fresh_playtest(const terra::Map& map, const terra::FairSearch& search,
                    const search::Observer& observer) {
  if (search.games == 0 || (observer && !observer({.done = 0, .total = 1}))) return nullptr;
  const Json fields{{"map", terra::to_bga(map)},
                    {"games", search.games},
                    {"players", search.players},
                    {"seed", std::to_string(search.seed)}};
  return playtest_operation().run(Request(fields, observer));
}

}  // namespace

terra::FairSearch read_fair_search(const Request& request, int usual_games) {
  terra::FairSearch search{.factions = read_factions(request),
                           .games = request[field::goal_games].value_or(usual_games),
                           .seed = request.seed()};
  search.players = request[field::players].value_or(search.players);
  search.evaluations = request[field::evaluations].value_or(search.evaluations);
  std::vector<FactionId>& factions = search.factions;
  std::sort(factions.begin(), factions.end());
  factions.erase(std::unique(factions.begin(), factions.end()), factions.end());
  if (factions.size() == 1) {
    throw field::group.error("one faction has nobody to be even with", "name two or more");
  }
  return search;
}

void check_playable(const terra::Map& map) {
  terra::bots::check_lineup(terra::rules::Land(map), {});
}

Json shifts_json(const terra::FactionVp& shifts) {
  const terra::rules::StartVp vp = terra::start_vp_for(shifts);
  Json factions;
  for (const FactionId id : all_factions) {
    const terra::Terrain home = terra::rules::rulebook().factions[id].home;
    factions[id_of(id)] = {{"title", terra::rules::faction_titles[id]},
                           {"home", std::string(1, terra::terrain_letters[home])},
                           {"shift", figure(shifts[id])},
                           {"start_vp", vp[id]}};
  }
  return factions;
}

std::string add_estimate(Json& answer, const terra::Review& review) {
  const terra::Map& map = review.map;
  if (review.stage == terra::Stage::river || !terra::can_estimate(map)) return "";
  const terra::FactionVp shifts = terra::estimate_shifts(map);
  const std::string summary = terra::describe_estimate(shifts);
  const bool is_yardstick = shifts == terra::FactionVp{};
  const std::string caution = is_yardstick ? "" : terra::estimate_caution(map.board);
  answer["estimate"] = {
      {"spread", figure(terra::spread_of(shifts))},
      {"error", terra::is_fitted_size(map.board) ? figure(terra::fitted_model().error) : Json()},
      {"summary", summary},
      {"caution", caution},
      {"factions", shifts_json(shifts)}};
  return terra::paragraph(is_yardstick ? summary : summary + ' ' + caution);
}

std::string add_handicaps(Json& answer, const Request& request, const terra::Map& map,
                          const terra::FairSearch& search, terra::Printing& printing) {
  const Json playtest = fresh_playtest(map, search, request.observer());
  terra::FactionVp shifts = terra::estimate_shifts(map);
  std::string source = "No games were played on this map. " + terra::estimate_caution(map.board);
  if (!playtest.is_null()) {
    for (const FactionId id : all_factions) shifts[id] = playtest["factions"][id_of(id)]["shift"];
    source = source_of(playtest);
    answer["playtest"] = playtest;
  }
  const terra::rules::StartVp vp = terra::start_vp_for(shifts);
  const double spread = terra::spread_of(shifts, search.factions);
  answer["spread"] = figure(spread);
  for (const FactionId id : all_factions) answer["start_vp"][id_of(id)] = vp[id];
  print_start_vp(printing, vp, source);
  return terra::start_vp_text(vp) + '\n' +
         terra::paragraph(fmt::format(
             "Their spread{} is {:.1f}; on the original map it is {:.1f}, and lower is fairer. {}",
             search.factions.empty() ? "" : " among your factions", spread,
             terra::spread_of({}, search.factions), source));
}

void print_start_vp(terra::Printing& printing, const terra::rules::StartVp& vp,
                    std::string source) {
  for (const FactionId id : all_factions) {
    printing.start_vp.push_back(
        {terra::rules::faction_titles[id], terra::rules::rulebook().factions[id].home, vp[id]});
  }
  printing.start_vp_source = std::move(source);
}

terra::rules::StartVp start_vp_in(const Json& playtest) {
  terra::rules::StartVp vp;
  for (const FactionId id : all_factions) {
    vp[id] = playtest.at("factions").at(id_of(id)).at("start_vp");
  }
  return vp;
}

std::string source_of(const Json& playtest) {
  return fmt::format("The starting VP come from {} of {} bots. No people have tested them.",
                     text::count_of(playtest.at("games"), "game"),
                     playtest.at("players").get<int>());
}

}  // namespace hexwright::api::terra_api

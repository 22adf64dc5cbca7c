#include "hexwright/api/terra/answers.hpp"

#include <algorithm>

#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/measure/factions.hpp"
#include "hexwright/terra/show/sentences.hpp"
#include "hexwright/terra/show/sites.hpp"

namespace hexwright::api::terra_api {
namespace {

std::string key_of(terra::Measure measure) { return std::string(info(measure).name); }

Json panel_json(const terra::Review& review) {
  const auto behind = terra::hexes_behind(review.map, review.standard.reading);
  const auto others = terra::published_panels(review.standard.reading);
  Json rows = Json::array();
  for (const terra::Measure measure : terra::measures) {
    if (!review.has(measure)) continue;
    Json published = Json::object();
    for (std::size_t i = 0; i < others.size(); ++i) {
      published[std::string(terra::published_maps()[i].name)] = figure(others[i].values[measure]);
    }
    const terra::MeasureInfo& about = info(measure);
    rows.push_back({{"measure", about.name},
                    {"section", terra::section_names[section_of(measure)]},
                    {"title", about.title},
                    {"meaning", about.meaning},
                    {"value", figure(review.panel.values[measure])},
                    {"decimals", about.decimals},
                    {"limit", limit_json(review.standard.limits[measure])},
                    {"met", !review.misses(measure)},
                    {"published", published},
                    {"indices", behind[measure]}});
  }
  return rows;
}

Json colours_json(const terra::Review& review) {
  Json rows = Json::array();
  for (const terra::ColourColumn& column : terra::colour_table(review)) {
    Json values = Json::object();
    for (const terra::Terrain colour : terra::colours) {
      values[std::string(terra::terrain_names[colour])] = figure(column.figures[colour]);
    }
    rows.push_back({{"name", column.name},
                    {"title", column.title},
                    {"decimals", column.decimals},
                    {"values", values}});
  }
  return rows;
}

Json factions_json(const terra::Panel& panel) {
  Json factions = Json::array();
  for (const terra::FactionCount& each : terra::faction_counts) {
    if (factions.empty() || factions.back()["faction"] != each.faction) {
      factions.push_back({{"faction", each.faction}, {"home", terra::terrain_names[each.home]}});
    }
    factions.back()["counts"].push_back({{"name", each.name()},
                                         {"meaning", each.meaning},
                                         {"count", figure(panel.values[each.measure])},
                                         {"measure", key_of(each.measure)}});
  }
  return factions;
}

Json sites_json(const terra::Map& map) {
  Json sites = Json::array();
  for (const terra::SiteAdvice& each : terra::site_advice(map)) {
    sites.push_back({{"site", each.site},
                     {"format", each.format},
                     {"advice", each.advice},
                     {"warnings", each.warnings}});
  }
  return sites;
}

Json river_answer(const terra::Map& map) {
  std::vector<std::string> rows = terra::letter_rows(map);
  for (std::string& row : rows) {
    std::replace_if(
        row.begin(), row.end(),
        [](char letter) { return letter != terra::terrain_letters[terra::Terrain::water]; }, '*');
  }
  return {{"rows", rows}, {"warnings", Json::array()}};
}

void add_requirements(Json& answer, const terra::Map& map) {
  for (const terra::Reading reading : terra::readings) {
    const std::string name(terra::reading_names[reading]);
    answer["requirements"][name] = terms_json(terra::score_requirements(map, reading));
    const terra::Offenders offenders = terra::find_offenders(map, reading);
    for (std::size_t term = 0; term < offenders.size(); ++term) {
      answer["offenders"][name][key_of(terra::measures[term])] = map.names_of(offenders[term]);
    }
  }
}

}  // namespace

Json terms_json(const terra::Terms& terms) {
  return {{"f1", terms.f1},
          {"f2", terms.f2},
          {"f3", terms.f3},
          {"f4", terms.f4},
          {"total", terms.total()}};
}

Json limit_json(const terra::Limit& limit) {
  if (!limit.applies()) return nullptr;
  Json bounds = Json::object();
  if (limit.least > 0) bounds["min"] = figure(limit.least);
  if (limit.most < terra::Limit::unbounded) bounds["max"] = figure(limit.most);
  bounds["weight"] = figure(limit.weight);
  return bounds;
}

Json map_answer(const terra::Map& map) {
  return {{"rows", terra::letter_rows(map)},
          {"snellman_id", terra::snellman_id(map)},
          {"preview", terra::preview_link(map)},
          {"sites", sites_json(map)},
          {"warnings", Json::array()}};
}

Json review_answer(const terra::Review& review) {
  const bool coloured = review.stage == terra::Stage::coloured;
  Json answer = coloured ? map_answer(review.map) : river_answer(review.map);
  answer["coloured"] = coloured;
  if (coloured) add_requirements(answer, review.map);
  for (const terra::Measure measure : terra::measures) {
    if (section_of(measure) == terra::Section::requirements || !review.has(measure)) continue;
    answer["metrics"][key_of(measure)] = figure(review.panel.values[measure]);
  }
  answer["reading"] = terra::reading_names[review.standard.reading];
  answer["verdict"] = terra::verdict_on(review);
  answer["missed"] = Json::array();
  for (const terra::Measure measure : review.missed) answer["missed"].push_back(key_of(measure));
  return answer;
}

void warn_of_shortfall(Json& answer, const Request& request, const terra::Review& review) {
  if (review.missed.empty() || request.format() == "text") return;
  answer["warnings"].push_back(terra::shortfall_of(review));
}

void add_details(Json& answer, const terra::Review& review) {
  answer["weak_spots"] = Json::array();
  for (const terra::WeakSpot& spot : terra::weak_spots_of(review)) {
    answer["weak_spots"].push_back({{"measure", key_of(spot.measure)},
                                    {"text", spot.sentence},
                                    {"hexes", review.map.names_of(spot.hexes)},
                                    {"indices", spot.hexes}});
  }
  answer["panel"] = panel_json(review);
  if (review.stage == terra::Stage::river) return;
  answer["colours"] = colours_json(review);
  answer["factions"] = factions_json(review.panel);
}

Json swaps_json(const terra::Map& map, const std::vector<terra::Swap>& swaps) {
  Json list = Json::array();
  for (const terra::Swap& swap : swaps) {
    Json changes = Json::array();
    for (const terra::Effect& effect : swap.effects) {
      changes.push_back({{"measure", key_of(effect.measure)},
                         {"before", figure(effect.before)},
                         {"after", figure(effect.after)},
                         {"helps", effect.helps},
                         {"met", effect.met}});
    }
    list.push_back({{"hexes", map.names_of({swap.a, swap.b})},
                    {"indices", {swap.a, swap.b}},
                    {"text", terra::describe_swap(map, swap)},
                    {"effect", terra::describe_effects(swap)},
                    {"changes", changes}});
    if (!swap.play) continue;
    list.back()["spread"] = {{"before", figure(swap.play->spread_before)},
                             {"after", figure(swap.play->spread_after)}};
    for (const terra::rules::FactionId id : terra::rules::all_factions) {
      list.back()["shifts"][std::string(terra::rules::faction_ids[id])] =
          figure(swap.play->change()[id]);
    }
  }
  return list;
}

}  // namespace hexwright::api::terra_api

#include "hexwright/api/terra/map_members.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/measure/factions.hpp"
#include "hexwright/terra/show/sentences.hpp"
#include "hexwright/terra/show/sites.hpp"

namespace hexwright::api::terra_api {
namespace {

using terra::Map;
using terra::Measure;
using terra::Review;

void site_members(Members<terra::SiteAdvice> m) {
  m.named("Site", "A site where maps are played");
  m("site", &terra::SiteAdvice::site, "Its name");
  m("format", &terra::SiteAdvice::format, "The format that it takes");
  m("advice", &terra::SiteAdvice::advice, "What is known of loading a map there");
  m("warnings", &terra::SiteAdvice::warnings, "About this map there");
}

auto requirements_of(const Map& map) {
  return keyed(terra::readings, terra::reading_names,
               [&](terra::Reading reading) { return terra::score_requirements(map, reading); });
}

auto offenders_on(const Map& map) {
  return keyed(terra::readings, terra::reading_names, [&](terra::Reading reading) {
    const terra::Offenders offenders = terra::find_offenders(map, reading);
    Keyed<std::vector<std::string>> terms;
    for (std::size_t term = 0; term < offenders.size(); ++term) {
      terms.entries.emplace_back(measure_name(terra::measures[term]),
                                 map.names_of(offenders[term]));
    }
    return terms;
  });
}

std::vector<std::string> rows_of(const Review& review) {
  std::vector<std::string> rows = terra::letter_rows(review.map);
  if (review.stage == terra::Stage::coloured) return rows;
  const auto is_land = [](char letter) { return letter != terrain_letter(terra::Terrain::water); };
  for (std::string& row : rows) std::replace_if(row.begin(), row.end(), is_land, '*');
  return rows;
}

Keyed<double> metrics_of(const Review& review) {
  Keyed<double> metrics;
  for (const Measure measure : terra::measures) {
    if (section_of(measure) == terra::Section::requirements || !review.has(measure)) continue;
    metrics.entries.emplace_back(measure_name(measure), review.panel.values[measure]);
  }
  return metrics;
}

struct PanelRow {
  Measure measure{};
  double value = 0;
  std::optional<terra::Limit> limit;
  bool met = false;
  Keyed<double> published;
  std::vector<terra::Hex> hexes;
};

std::vector<PanelRow> panel_of(const Review& review) {
  const auto behind = terra::hexes_behind(review.map, review.standard.reading);
  const auto others = terra::published_panels(review.standard.reading);
  std::vector<PanelRow> rows;
  for (const Measure measure : terra::measures) {
    if (!review.has(measure)) continue;
    PanelRow row{.measure = measure,
                 .value = review.panel.values[measure],
                 .met = !review.misses(measure),
                 .hexes = behind[measure]};
    if (review.standard.limits[measure].applies()) row.limit = review.standard.limits[measure];
    for (std::size_t i = 0; i < others.size(); ++i) {
      row.published.entries.emplace_back(terra::published_maps()[i].name,
                                         others[i].values[measure]);
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

void panel_row_members(Members<PanelRow> m) {
  m.named("PanelRow", "One measure of a map");
  m.all_of(&PanelRow::measure, measure_members);
  m(
      "section", [](auto& row) { return section_of(row.measure); }, terra::section_names,
      "Its part of the panel");
  m("value", &PanelRow::value, "On this map");
  m("limit", &PanelRow::limit, limit_members, "Null if it has none");
  m("met", &PanelRow::met, "Whether the value is within the limit");
  m("published", &PanelRow::published, "Its value on each published map");
  m("indices", &PanelRow::hexes, "The hexes that it counts, in reading order from 0");
}

void weak_spot_members(Members<terra::WeakSpot> m) {
  m.named("WeakSpot", "A missed limit");
  m("measure", &terra::WeakSpot::measure, measure_name, "Whose limit it is");
  m("text", &terra::WeakSpot::sentence, "In plain words");
  m("hexes", &terra::WeakSpot::hex_names, "The hexes behind it, by name");
  m("indices", &terra::WeakSpot::hexes, "The same, in reading order from 0");
}

void colour_row_members(Members<terra::ColourColumn> m) {
  const auto values = [](const terra::ColourColumn& column) {
    return keyed(terra::colours, terra::terrain_names,
                 [&](terra::Terrain colour) { return column.figures[colour]; });
  };
  m.named("ColourRow", "A figure that each colour has");
  m("name", &terra::ColourColumn::name, "For programs");
  m("title", &terra::ColourColumn::title, "For people");
  m("decimals", &terra::ColourColumn::decimals, "How many to show");
  m("values", values, "By terrain");
}

struct CountOnMap : terra::FactionCount {
  double count = 0;
};
using CountsOfFaction = std::vector<CountOnMap>;

std::vector<CountsOfFaction> faction_counts_of(const Review& review) {
  std::vector<CountsOfFaction> factions;
  for (const terra::FactionCount& each : terra::faction_counts) {
    if (factions.empty() || factions.back()[0].faction != each.faction) factions.emplace_back();
    factions.back().push_back({each, review.panel.values[each.measure]});
  }
  return factions;
}

void count_members(Members<CountOnMap> m) {
  m("name", &CountOnMap::name, "The measure's name without the faction's");
  m("meaning", &CountOnMap::meaning, "What is counted");
  m("count", &CountOnMap::count, "On this map");
  m("measure", &CountOnMap::measure, measure_name, "Its name in limits files");
}

void faction_counts_members(Members<CountsOfFaction> m) {
  m.named("FactionCounts", "What one faction has to work with");
  m("faction", [](auto& counts) { return counts[0].faction; }, "Its title");
  m("home", [](auto& counts) { return counts[0].home; }, terra::terrain_names, "Its terrain");
  m(
      "counts", [](auto& counts) { return std::span(counts); }, count_members,
      "Places on the empty map");
}

void colour_members(Members<Review> m) {
  m("colours", terra::colour_table, colour_row_members, "How the colours compare");
  m("factions", faction_counts_of, faction_counts_members, "In the order of the terrain wheel");
}

}  // namespace

std::string_view measure_name(Measure measure) { return info(measure).name; }

char terrain_letter(terra::Terrain terrain) { return terra::letter_in_play(terrain); }

void link_members(Members<Map> m) {
  m("snellman_id", terra::snellman_id, "The map's id on terra.snellman.net");
  m("preview", terra::preview_link, "A link to that site's map editor");
  m("sites", terra::site_advice, site_members, "Where the map could be played");
}

void coloured_members(Members<Map> m) {
  m.named("Coloured", "What a map has and a river lacks");
  m.all_of(link_members);
  m("requirements", requirements_of, terms_members, "For each reading of the paper");
  m("offenders", offenders_on, "For each reading and requirement, the hexes that break it");
}

void terms_members(Members<terra::Terms> m) {
  m.named("Requirements", "How often each of the paper's requirements is broken");
  m("f1", &terra::Terms::f1, "Neighbours of one colour, counted from both sides");
  m("f2", &terra::Terms::f2, "Water that does not run like a river");
  m("f3", &terra::Terms::f3, "Bodies of water too many");
  m("f4", &terra::Terms::f4, "Land with no neighbour one spade away");
  m("total", &terra::Terms::total, "Their sum");
}

void measure_members(Members<Measure> m) {
  m("measure", measure_name, "Its name in limits files");
  m("title", [](Measure measure) { return info(measure).title; }, "For people");
  m("meaning", [](Measure measure) { return info(measure).meaning; }, "What it counts");
  m("decimals", [](Measure measure) { return info(measure).decimals; }, "How many to show");
}

void limit_members(Members<terra::Limit> m) {
  using terra::Limit;
  m.named("Limit", "The bounds on a measure");
  m.optional(
      "min", [](auto& limit) { return limit.least > 0 ? &limit.least : nullptr; }, "The least");
  m.optional(
      "max", [](auto& limit) { return limit.most < Limit::unbounded ? &limit.most : nullptr; },
      "The most");
  m("weight", &Limit::weight, "What a search pays for each unit past them");
}

void review_members(Members<Review> m) {
  m("rows", rows_of, "A letter for each hex. A river has `*` for land");
  m(
      "coloured", [](auto& review) { return review.stage == terra::Stage::coloured; },
      "False for a river, which has no measures of colours");
  m("metrics", metrics_of, "Every measure of the design panel");
  m(
      "reading", [](auto& review) { return review.standard.reading; }, terra::reading_names,
      "The reading of the paper that it is judged by");
  m("missed", &Review::missed, measure_name, "The measures that are past their limits");
  m(
      "panel_verdict", [](auto& review) { return terra::verdict_on(review); },
      "A line that counts them");
}

void detail_members(Members<Review> m) {
  m("weak_spots", terra::weak_spots_of, weak_spot_members, "Those that miss by most come first");
  m("panel", panel_of, panel_row_members, "Every measure, beside the published maps");
  m.all_of([](auto& review) { return review.coloured_map() ? &review : nullptr; }, colour_members,
           "Not for a river");
}

}  // namespace hexwright::api::terra_api

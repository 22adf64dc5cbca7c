// What Hexwright knows before it is given a map: terra.limits and terra.catalogue.
#include <array>
#include <optional>

#include "hexwright/api/terra/fairness_members.hpp"
#include "hexwright/api/terra/frames.hpp"
#include "hexwright/api/terra/map_members.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/show/picture.hpp"

namespace hexwright::api::terra_api {
namespace {

terra::Standard read_style_limits(const Request& request) {
  const terra::Plan plan = read_plan(request);
  return read_standard(
      request, terra::default_limits(style_for(request, plan), plan.board(), plan.counts()));
}

Keyed<const terra::Limit*> limits_by_name(const terra::Standard& standard) {
  Keyed<const terra::Limit*> limits;
  for (const terra::Measure measure : terra::measures) {
    const terra::Limit& limit = standard.limits[measure];
    limits.entries.emplace_back(measure_name(measure), limit.applies() ? &limit : nullptr);
  }
  return limits;
}

void standard_members(Members<terra::Standard> m) {
  m.named("Limits", "What a style and a size ask of a map");
  m("limits", limits_by_name, limit_members, "By measure; null where there is none");
}

void terrain_members(Members<terra::Terrain> m) {
  using terra::Terrain;
  m.named_for_page("Terrain", "A colour of land, or the water");
  m("letter", terrain_letter, "As in a map's rows");
  m("name", [](Terrain terrain) { return terra::name_in_play(terrain); }, "Such as forest");
  m("colour", [](Terrain terrain) { return draw::css(terra::colour_of(terrain)); }, "For CSS");
  m("svg", [](Terrain terrain) { return draw::to_svg(terra::draw_tile(terrain)); }, "One hex");
}

void listed_faction_members(Members<terra::rules::FactionId> m) {
  m.named_for_page("Faction", "A faction");
  m("id", faction_id, "As terra.snellman.net has it");
  m.all_of(faction_members);
  m("fire_and_ice", [](auto id) { return !is_of_base_game(id); }, "Whether it is of the expansion");
  m(
      "start_vp", [](auto id) { return terra::rules::start_vp_of_2017()[id]; },
      "From the official table of 2017");
}

void shipped_map_members(Members<terra::PublishedMap> m) {
  m.named_for_page("Shipped", "A map that comes with Hexwright");
  m("name", &terra::PublishedMap::name, "What a user types for it");
  m("title", &terra::PublishedMap::title, "For people");
  m(
      "rows", [](auto& map) { return terra::letter_rows(terra::read_map({map.text})); },
      "A letter for each hex");
}

std::optional<StoredPlaytest> stored_playtest_of(const terra::PublishedMap& map) {
  for (const terra::bots::Baseline& each : terra::bots::baselines()) {
    if (each.name == map.name && each.is_plain()) {
      return StoredPlaytest(each);
    }
  }
  return std::nullopt;
}

void published_map_members(Members<terra::PublishedMap> m) {
  m.named_for_page("PublishedMap", "A map of the game's publisher or its fans");
  m.all_of(shipped_map_members);
  m("playtest", stored_playtest_of, stored_playtest_members, "At tables of four");
}

std::optional<terra::Playtest> shipped_playtest_of(const terra::AtlasMap& fair) {
  const terra::bots::Record* record = terra::bots::shipped_record(terra::read_map({fair.rows}));
  return record == nullptr ? std::nullopt : std::optional(terra::Playtest(*record));
}

void fair_map_members(Members<terra::AtlasMap> m) {
  m.named_for_page("FairMap", "A map that Hexwright made for fair play");
  m.all_of(&terra::AtlasMap::as_published, shipped_map_members);
  m("playtest", shipped_playtest_of, playtest_members, "At the table that it was made for");
}

struct Catalogue {};

void catalogue_members(Members<Catalogue> m) {
  m.named_for_page("Catalogue", "What the page needs before it has a map");
  m(
      "terrains", [](auto&) { return terra::terrains; }, terrain_members,
      "In the wheel's order, then water");
  m(
      "lasting_terrains",
      [](auto&) { return std::array{terra::Terrain::ice, terra::Terrain::volcano}; },
      terrain_members, "Those that arise only in play");
  m(
      "factions", [](auto&) { return terra::rules::all_factions; }, listed_faction_members,
      "Those of the base game and then of Fire & Ice, each by the alphabet");
  m("scoring", [](auto&) { return terra::rules::all_scoring_tiles; }, scoring_members, "All nine");
  m("bonuses", [](auto&) { return terra::rules::all_bonuses; }, bonus_members, "All ten");
  m(
      "final_tiles", [](auto&) { return terra::rules::all_final_tiles; }, final_tile_members,
      "All four");
  m(
      "published", [](auto&) { return terra::published_maps(); }, published_map_members,
      "The original first");
  m("fair", [](auto&) { return terra::atlas(); }, fair_map_members, "The atlas");
}

}  // namespace

Operation limits_operation() {
  return operation(
      {"terra.limits", "Write the limits of a style and size, to edit and load again",
       Fields{field::style, field::limits, field::f4} + board_fields()},
      read_style_limits, standard_members,
      {{"text", [](auto& standard, auto&) { return terra::write_limits(standard.limits); }}});
}

Operation catalogue_operation() {
  return operation(
      {"terra.catalogue", "List the terrains and the published maps"},
      [](const Request&) { return Catalogue(); }, catalogue_members);
}

}  // namespace hexwright::api::terra_api

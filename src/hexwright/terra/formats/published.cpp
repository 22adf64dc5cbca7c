#include "hexwright/terra/formats/published.hpp"

#include <nlohmann/json.hpp>
#include <string>

#include "embedded/terra_archipelago_txt.hpp"
#include "embedded/terra_fair_islands_json.hpp"
#include "embedded/terra_fair_islands_txt.hpp"
#include "embedded/terra_fair_lakes_json.hpp"
#include "embedded/terra_fair_lakes_txt.hpp"
#include "embedded/terra_fair_river_json.hpp"
#include "embedded/terra_fair_river_txt.hpp"
#include "embedded/terra_fire_and_ice_txt.hpp"
#include "embedded/terra_fjords_txt.hpp"
#include "embedded/terra_loon_lakes_txt.hpp"
#include "embedded/terra_original_txt.hpp"
#include "embedded/terra_revised_txt.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {

const std::array<PublishedMap, 6>& published_maps() {
  static constexpr std::array<PublishedMap, 6> maps{{
      {"original", "Original", embedded::terra_original_txt},
      {"revised", "Revised", embedded::terra_revised_txt},
      {"fire-and-ice", "Fire & Ice", embedded::terra_fire_and_ice_txt},
      {"loon-lakes", "Loon Lakes", embedded::terra_loon_lakes_txt},
      {"fjords", "Fjords", embedded::terra_fjords_txt},
      {"archipelago", "Archipelago", embedded::terra_archipelago_txt},
  }};
  return maps;
}

ShippedPlaytest FairMapFile::read_playtest() const {
  const auto json = nlohmann::json::parse(playtest);
  return {std::stoull(json.at("seed").get<std::string>()), json.at("record")};
}

const std::array<FairMapFile, 3>& fair_maps() {
  static constexpr std::array<FairMapFile, 3> maps{{
      {{"fair-river", "Fair River", embedded::terra_fair_river_txt},
       embedded::terra_fair_river_json},
      {{"fair-lakes", "Fair Lakes", embedded::terra_fair_lakes_txt},
       embedded::terra_fair_lakes_json},
      {{"fair-islands", "Fair Islands", embedded::terra_fair_islands_txt},
       embedded::terra_fair_islands_json},
  }};
  return maps;
}

const PublishedMap* find_published(std::string_view name) {
  const std::string wanted = text::to_lower(text::trim(name));
  const auto is_wanted = [&](const PublishedMap& map) {
    return wanted == map.name || wanted == text::to_lower(map.title);
  };
  for (const PublishedMap& map : published_maps()) {
    if (is_wanted(map)) return &map;
  }
  for (const FairMapFile& fair : fair_maps()) {
    if (is_wanted(fair.map)) return &fair.map;
  }
  return nullptr;
}

}  // namespace hexwright::terra

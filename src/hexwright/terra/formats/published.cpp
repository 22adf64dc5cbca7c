#include "hexwright/terra/formats/published.hpp"

#include <nlohmann/json.hpp>
#include <string>

#include "embedded/terra_archipelago_txt.hpp"
#include "embedded/terra_atlas_jsonl.hpp"
#include "embedded/terra_fire_and_ice_txt.hpp"
#include "embedded/terra_fjords_txt.hpp"
#include "embedded/terra_loon_lakes_txt.hpp"
#include "embedded/terra_original_txt.hpp"
#include "embedded/terra_revised_txt.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/text/lines.hpp"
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

const std::vector<AtlasMap>& atlas() {
  static const std::vector<AtlasMap> maps =
      transformed(text::read_lines({embedded::terra_atlas_jsonl}), [](const text::Line& line) {
        const auto json = nlohmann::json::parse(line.text);
        return AtlasMap{json.at("name"),
                        json.at("title"),
                        text::join(json.at("rows"), "\n"),
                        json.at("players"),
                        !json.at("fire_and_ice").is_null(),
                        std::stoull(json.at("seed").get<std::string>()),
                        json.at("record")};
      });
  return maps;
}

std::optional<PublishedMap> find_published(std::string_view name) {
  const std::string wanted = text::to_lower(text::trim(name));
  const auto is_wanted = [&](const PublishedMap& map) {
    return wanted == map.name || wanted == text::to_lower(map.title);
  };
  for (const PublishedMap& map : published_maps()) {
    if (is_wanted(map)) return map;
  }
  for (const AtlasMap& map : atlas()) {
    if (is_wanted(map.as_published())) return map.as_published();
  }
  return std::nullopt;
}

}  // namespace hexwright::terra

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hexwright::terra {

struct PublishedMap {
  std::string_view name;  ///< What a user types for it.
  std::string_view title;
  std::string_view text;
};

const std::array<PublishedMap, 6>& published_maps();

/// A map that Hexwright made for fair play, from data/terra/atlas.jsonl.
struct AtlasMap {
  std::string name;
  std::string title;
  std::string rows;  ///< Of letters, with a line end between them.
  int players = 0;
  bool fire_and_ice = false;
  std::uint64_t seed = 0;  ///< These two are of its play-test.
  std::string record;

  [[nodiscard]] PublishedMap as_published() const { return {name, title, rows}; }
};

const std::vector<AtlasMap>& atlas();

/// Of either list, in any letter case, by name or by title.
std::optional<PublishedMap> find_published(std::string_view name);

}  // namespace hexwright::terra

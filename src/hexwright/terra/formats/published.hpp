#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace hexwright::terra {

struct PublishedMap {
  std::string_view name;  ///< What a user types for it.
  std::string_view title;
  std::string_view text;
};

const std::array<PublishedMap, 6>& published_maps();

/// Two keys of what `terra playtest` wrote in JSON.
struct ShippedPlaytest {
  std::uint64_t seed = 0;
  std::string record;
};

/// A map that Hexwright made for fair play.
struct FairMapFile {
  PublishedMap map;
  std::string_view playtest;

  [[nodiscard]] ShippedPlaytest read_playtest() const;
};

const std::array<FairMapFile, 3>& fair_maps();

/// Of either list, in any letter case, by name or by title; null if there is none.
const PublishedMap* find_published(std::string_view name);

}  // namespace hexwright::terra

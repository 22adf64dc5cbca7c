#pragma once

#include <array>
#include <string_view>

namespace hexwright::terra {

struct PublishedMap {
  std::string_view name;  ///< What a user types for it.
  std::string_view title;
  std::string_view text;
};

const std::array<PublishedMap, 6>& published_maps();

/// A map that Hexwright made for fair play.
struct FairMapFile {
  PublishedMap map;
  std::string_view playtest;  ///< As `terra playtest` wrote it in JSON.
};

const std::array<FairMapFile, 3>& fair_maps();

/// Of either list, in any letter case, by name or by title; null if there is none.
const PublishedMap* find_published(std::string_view name);

}  // namespace hexwright::terra

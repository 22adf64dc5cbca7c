// What is known about loading a map on the sites where the game is played.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexwright/terra/board/map.hpp"

namespace hexwright::terra {

struct SiteAdvice {
  std::string_view site;
  std::string_view format;  ///< The one to give it.
  std::string_view advice;
  std::vector<std::string> warnings;  ///< About this map there.
};

std::vector<SiteAdvice> site_advice(const Map& map);

std::vector<std::string> arena_warnings(const Board& board);

/// Why a preview would not show this board whole; empty if it would.
std::vector<std::string> preview_warnings(const Board& board);

/// Those, and where terra.snellman.net names the hexes otherwise than Hexwright does.
std::vector<std::string> export_warnings(const Board& board);

std::string site_advice_text(const Map& map);

}  // namespace hexwright::terra

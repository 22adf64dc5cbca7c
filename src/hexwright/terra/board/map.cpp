#include "hexwright/terra/board/map.hpp"

#include <algorithm>

namespace hexwright::terra {

std::vector<Hex> Board::neighbours(Hex hex) const {
  std::vector<Hex> found;
  for (const int step : {-width, 1 - width, -1, 1, width - 1, width}) {
    const Hex other = hex + step;
    if (other < 0 || other >= hexes() || hex::distance(axial(hex), axial(other)) != 1) continue;
    // On a board two wide, two of the steps are the same.
    if (found.empty() || found.back() != other) found.push_back(other);
  }
  return found;
}

TileCounts Map::counts() const {
  TileCounts counts;
  for (const Terrain each : terrain) ++counts[each];
  return counts;
}

std::string Map::name_of(Hex hex) const {
  const int row = board.row_of(hex);
  const bool land = is_land(terrain[hex]);
  const auto count =
      std::count_if(terrain.begin() + board.row_start(row), terrain.begin() + hex + 1,
                    [&](Terrain each) { return is_land(each) == land; });
  return std::string(1, static_cast<char>('A' + row)) + (land ? "" : "~") + std::to_string(count);
}

std::vector<std::string> Map::names_of(const std::vector<Hex>& hexes) const {
  std::vector<std::string> names;
  names.reserve(hexes.size());
  for (const Hex hex : hexes) names.push_back(name_of(hex));
  return names;
}

}  // namespace hexwright::terra

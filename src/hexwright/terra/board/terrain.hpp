#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "hexwright/core/enum_array.hpp"

namespace hexwright::terra {

/// The seven colours of land in the order of the terraforming wheel, then water. Ice and volcanoes
/// arise only in play, so no map has them.
enum class Terrain : std::uint8_t {
  desert,
  plains,
  swamp,
  lake,
  forest,
  mountain,
  wasteland,
  water,
  ice,
  volcano
};

inline constexpr int colour_count = 7;
inline constexpr auto colours = enumerators<Terrain, colour_count>();
inline constexpr auto terrains = enumerators<Terrain, colour_count + 1>();
inline constexpr auto terrains_in_play = enumerators<Terrain, colour_count + 3>();

template <class T>
using PerColour = EnumArray<Terrain, T, colour_count>;
template <class T>
using PerTerrain = EnumArray<Terrain, T, colour_count + 1>;

/// With ice and volcanoes.
template <class T>
using PerTerrainInPlay = EnumArray<Terrain, T, terrains_in_play.size()>;

inline constexpr PerTerrain<char> terrain_letters{{'Y', 'U', 'K', 'B', 'G', 'S', 'R', 'I'}};
inline constexpr PerTerrain<std::string_view> terrain_names{
    {"desert", "plains", "swamp", "lake", "forest", "mountain", "wasteland", "river"}};
/// As terra.snellman.net spells them.
inline constexpr PerTerrain<std::string_view> colour_words{
    {"yellow", "brown", "black", "blue", "green", "gray", "red", "x"}};

/// These two know ice and volcanoes too. The site calls those by their names.
constexpr char letter_in_play(Terrain terrain) {
  if (terrain == Terrain::ice) return 'W';
  return terrain == Terrain::volcano ? 'O' : terrain_letters[terrain];
}
constexpr std::string_view name_in_play(Terrain terrain) {
  if (terrain == Terrain::ice) return "ice";
  return terrain == Terrain::volcano ? "volcano" : terrain_names[terrain];
}

constexpr bool is_colour(Terrain terrain) { return terrain < Terrain::water; }
constexpr bool is_land(Terrain terrain) { return terrain != Terrain::water; }

/// The colour `steps` places round the wheel, from -7 to 7.
constexpr Terrain along_wheel(Terrain colour, int steps) {
  const int place = static_cast<int>(colour) + steps;
  if (place < 0) return static_cast<Terrain>(place + colour_count);
  return static_cast<Terrain>(place < colour_count ? place : place - colour_count);
}

/// The terrain that a letter, a name or a colour word stands for, in any letter case.
std::optional<Terrain> terrain_called(std::string_view word);

}  // namespace hexwright::terra

#include "hexwright/terra/board/terrain.hpp"

#include <string>

#include "hexwright/text/words.hpp"

namespace hexwright::terra {

std::optional<Terrain> terrain_called(std::string_view word) {
  const std::string lower = text::to_lower(word);
  const std::string upper = text::to_upper(word);
  for (const Terrain terrain : terrains) {
    if (upper == std::string(1, terrain_letters[terrain]) || lower == terrain_names[terrain] ||
        lower == colour_words[terrain]) {
      return terrain;
    }
  }
  for (const Terrain terrain : terrains) {
    if (lower == std::string(terrain_names[terrain]) + 's') return terrain;
  }
  if (lower == "grey" || lower == "silver") return Terrain::mountain;
  if (lower == "plain") return Terrain::plains;
  if (lower == "water" || lower == "." || lower == "~") return Terrain::water;
  return std::nullopt;
}

}  // namespace hexwright::terra

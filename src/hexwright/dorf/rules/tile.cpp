#include "hexwright/dorf/rules/tile.hpp"

#include <algorithm>

namespace hexwright::dorf {

Tile Tile::turned(int turns) const {
  Tile result;
  std::rotate_copy(edges.begin(), edges.begin() + hex::turn_side(0, -turns), edges.end(),
                   result.edges.begin());
  return result;
}

std::vector<Tile> Tile::rotations() const {
  std::vector<Tile> all{*this};
  for (Tile next = turned(1); next != *this; next = next.turned(1)) all.push_back(next);
  return all;
}

Tile Tile::form() const {
  Tile first = *this;
  for (int turns = 1; turns < sides; ++turns) first = std::min(first, turned(turns));
  return first;
}

int Tile::turns_to(const Tile& target) const {
  for (const int turns : {0, 1, -1, 2, -2}) {
    if (turned(turns) == target) return turns;
  }
  return 3;
}

std::string Tile::letters() const {
  std::string word;
  for (const Terrain edge : edges) word += letter_of(edge);
  return word;
}

bool operator<(const Tile& one, const Tile& other) {
  return std::lexicographical_compare(
      one.edges.begin(), one.edges.end(), other.edges.begin(), other.edges.end(),
      [](Terrain a, Terrain b) { return letter_of(a) < letter_of(b); });
}

Tile tile_of(std::string_view letters) {
  Tile tile;
  for (int side = 0; side < sides; ++side) {
    tile.edges[side] = static_cast<Terrain>(terrain_letters.find(letters[side]));
  }
  return tile;
}

}  // namespace hexwright::dorf

#include "hexwright/hex/axial.hpp"

namespace hexwright::hex {

std::vector<Axial> ring(int radius) {
  if (radius == 0) return {Axial{}};
  std::vector<Axial> hexes;
  for (int side = 0; side < sides; ++side) {
    for (int i = 0; i < radius; ++i) {
      hexes.push_back(steps[side] * radius + steps[turn_side(side, 2)] * i);
    }
  }
  return hexes;
}

std::vector<Axial> spiral(int radius) {
  std::vector<Axial> hexes;
  for (int i = 0; i <= radius; ++i) {
    const auto next = ring(i);
    hexes.insert(hexes.end(), next.begin(), next.end());
  }
  return hexes;
}

}  // namespace hexwright::hex

// Axial hex coordinates. Other systems appear only inside file formats.
#pragma once

#include <array>
#include <vector>

namespace hexwright::hex {

/// q grows to the right and r grows downwards.
struct Axial {
  int q = 0;
  int r = 0;

  friend constexpr bool operator==(Axial, Axial) = default;
  friend constexpr bool operator<(Axial a, Axial b) { return a.q != b.q ? a.q < b.q : a.r < b.r; }
  friend constexpr Axial operator+(Axial a, Axial b) { return {a.q + b.q, a.r + b.r}; }
  friend constexpr Axial operator-(Axial a, Axial b) { return {a.q - b.q, a.r - b.r}; }
  friend constexpr Axial operator*(Axial a, int k) { return {a.q * k, a.r * k}; }
};

inline constexpr int sides = 6;

/// The step across each side, clockwise. Side 0 faces north on flat-topped hexes, and north-west
/// on pointy-topped ones.
inline constexpr std::array<Axial, sides> steps{
    {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};

/// The side that is `turns` sixths of a circle clockwise from `side`; `turns` may be negative.
constexpr int turn_side(int side, int turns) { return ((side + turns) % sides + sides) % sides; }
constexpr int opposite(int side) { return side < 3 ? side + 3 : side - 3; }

constexpr Axial neighbour(Axial hex, int side) { return hex + steps[side]; }

constexpr int distance(Axial a, Axial b) {
  const auto magnitude = [](int n) { return n < 0 ? -n : n; };
  const Axial d = a - b;
  return (magnitude(d.q) + magnitude(d.r) + magnitude(d.q + d.r)) / 2;
}

/// Turned clockwise about the origin by `turns` sixths of a circle.
constexpr Axial turned(Axial hex, int turns) {
  for (int i = turn_side(0, turns); i > 0; --i) hex = {-hex.r, hex.q + hex.r};
  return hex;
}

/// Reflected in the line through the origin and side 0.
constexpr Axial mirrored(Axial hex) { return {-hex.q, hex.q + hex.r}; }

/// The hexes at `radius` from the origin, clockwise from the one beyond side 0.
std::vector<Axial> ring(int radius);

/// The origin, then every ring up to `radius`.
std::vector<Axial> spiral(int radius);

}  // namespace hexwright::hex

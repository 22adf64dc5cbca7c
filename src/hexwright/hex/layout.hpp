// Where hexes lie in a picture. Uses no trigonometry, which rounds differently on each platform.
#pragma once

#include <array>
#include <cstdint>

#include "hexwright/hex/axial.hpp"

namespace hexwright::hex {

inline constexpr double sqrt3 = 1.7320508075688772;

/// y grows downwards.
struct Point {
  double x = 0;
  double y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double k) { return {a.x * k, a.y * k}; }
};

enum class Top : std::uint8_t { flat, pointy };

struct Layout {
  Top top = Top::flat;
  double radius = 1;  ///< From a hex's centre to a corner.
  Point origin;       ///< The centre of hex (0, 0).

  [[nodiscard]] constexpr Point centre(Axial hex) const { return origin + offset(hex); }

  /// Clockwise; side i runs from corner i to corner i + 1. `scale` shrinks it about its centre.
  [[nodiscard]] constexpr std::array<Point, sides> corners(Axial hex, double scale = 1) const {
    std::array<Point, sides> points;
    for (int side = 0; side < sides; ++side) {
      points[side] = centre(hex) + offset(steps[side] + steps[turn_side(side, -1)]) * (scale / 3);
    }
    return points;
  }

  [[nodiscard]] constexpr Point side_middle(Axial hex, int side, double scale = 1) const {
    return centre(hex) + offset(steps[side]) * (scale / 2);
  }

  [[nodiscard]] constexpr Point offset(Axial step) const {
    const Point unit = top == Top::flat ? Point{1.5 * step.q, sqrt3 * (step.r + step.q / 2.0)}
                                        : Point{sqrt3 * (step.q + step.r / 2.0), 1.5 * step.r};
    return unit * radius;
  }
};

}  // namespace hexwright::hex

// A picture as plain data. Games compose these; draw/svg.hpp writes them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "hexwright/draw/colour.hpp"
#include "hexwright/hex/layout.hpp"

namespace hexwright::draw {

using hex::Point;

struct Style {
  Colour fill;
  Colour stroke;
  double width = 1;  ///< Of the stroke.
  double dash = 0;   ///< The length of a dash; 0 is a solid line.
  double opacity = 1;

  friend bool operator==(const Style&, const Style&) = default;
};

struct Polygon {
  std::vector<Point> points;
  Style style;
};

struct Polyline {
  std::vector<Point> points;
  Style style;
};

/// A quadratic Bézier curve.
struct Curve {
  Point from;
  Point control;
  Point to;
  Style style;
};

struct Circle {
  Point centre;
  double radius = 0;
  Style style;
};

struct Box {
  Point corner;  ///< Top left.
  double width = 0;
  double height = 0;
  double rounding = 0;
  Style style;
};

enum class Align : std::uint8_t { left, centre, right };

struct Label {
  Point at;  ///< Halfway up a capital letter.
  std::string text;
  double size = 14;
  Colour colour = ink;
  Align align = Align::centre;
  bool bold = false;
  Colour halo;  ///< An outline that keeps the text readable on a busy ground.
};

using Shape = std::variant<Polygon, Polyline, Curve, Circle, Box, Label>;

/// A hex that a user of the page can point at.
struct Hotspot {
  int id = 0;
  std::string description;  ///< What a screen reader says.
  std::array<Point, hex::sides> corners;
};

struct Picture {
  double width = 0;
  double height = 0;
  std::string title;       ///< For screen readers; not drawn.
  Colour paper = white;    ///< `none` leaves the ground and the ink to the page.
  double mm_per_unit = 0;  ///< Above 0, fixes the printed size.
  std::vector<Shape> shapes;
  std::vector<Hotspot> hotspots;

  void add(Shape shape) { shapes.push_back(std::move(shape)); }

  /// Draws `part`, scaled, with its origin at `offset`. Its paper is not drawn.
  void paste(const Picture& part, Point offset, double scale = 1);
};

Polygon hexagon(const hex::Layout& layout, hex::Axial hex, const Style& style, double scale = 1);

/// A generous estimate: the viewer chooses the font.
double text_width(std::string_view text, double size);

}  // namespace hexwright::draw

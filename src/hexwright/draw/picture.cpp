#include "hexwright/draw/picture.hpp"

namespace hexwright::draw {
namespace {

/// Scales shapes about the origin, then moves them.
struct Placement {
  Point offset;
  double scale = 1;

  template <class... Parts>
  void adjust(Parts&... parts) const {
    (adjust_one(parts), ...);
  }
  void adjust_one(Point& point) const { point = point * scale + offset; }
  void adjust_one(double& length) const { length *= scale; }
  void adjust_one(Style& style) const { adjust(style.width, style.dash); }
  void adjust_one(std::vector<Point>& points) const {
    for (Point& point : points) adjust_one(point);
  }

  void operator()(Polygon& polygon) const { adjust(polygon.points, polygon.style); }
  void operator()(Polyline& line) const { adjust(line.points, line.style); }
  void operator()(Curve& curve) const { adjust(curve.from, curve.control, curve.to, curve.style); }
  void operator()(Circle& circle) const { adjust(circle.centre, circle.radius, circle.style); }
  void operator()(Box& box) const {
    adjust(box.corner, box.width, box.height, box.rounding, box.style);
  }
  void operator()(Label& label) const { adjust(label.at, label.size); }
};

}  // namespace

void Picture::paste(const Picture& part, Point offset, double scale) {
  const Placement placement{offset, scale};
  for (Shape shape : part.shapes) {
    std::visit(placement, shape);
    add(std::move(shape));
  }
  for (Hotspot hotspot : part.hotspots) {
    for (Point& corner : hotspot.corners) placement.adjust(corner);
    hotspots.push_back(std::move(hotspot));
  }
}

Polygon hexagon(const hex::Layout& layout, hex::Axial hex, const Style& style, double scale) {
  const auto corners = layout.corners(hex, scale);
  return {{corners.begin(), corners.end()}, style};
}

double text_width(std::string_view text, double size) {
  double ems = 0;
  for (const char c : text) {
    if ((c & 0xC0) == 0x80) continue;  // The tail of a UTF-8 character.
    const bool narrow = std::string_view(" .,:;'!|()ijlftr").find(c) != std::string_view::npos;
    const bool wide = (c >= 'A' && c <= 'Z') || c == 'm' || c == 'w';
    ems += narrow ? 0.36 : 0.63;
    if (wide) ems += 0.14;
  }
  return ems * size;
}

}  // namespace hexwright::draw

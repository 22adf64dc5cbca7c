#include "hexwright/terra/show/landscapes.hpp"

#include <initializer_list>

namespace hexwright::terra {
namespace {

using draw::Colour;
using draw::Point;
using draw::rgb;

/// Paints from the back to the front. No two hexes come out alike, since each thing strays a little
/// from its place, and half of the hexes are mirrored.
class Easel {
 public:
  Easel(Terrain terrain, search::Random& random)
      : random_(random), ground_(colour_of(terrain)), way_(random.below(2) == 0 ? 1 : -1) {}

  /// Calls `paint` about each of the places, in order, at a size near `size`.
  template <class Paint>
  void scatter(std::initializer_list<Point> places, double size, const Paint& paint) {
    for (const Point place : places) {
      origin_.x = place.x * way_ + stray(1.8);
      origin_.y = place.y + stray(1.5);
      size_ = size * (1 + stray(0.12));
      paint();
    }
  }

  [[nodiscard]] Colour darker(double share) const { return blend(ground_, rgb(0x10140C), share); }
  [[nodiscard]] Colour lighter(double share) const { return blend(ground_, draw::white, share); }
  [[nodiscard]] bool by_chance() { return random_.below(2) == 0; }

  void patch(std::initializer_list<Point> points, Colour colour) {
    picture_.add(draw::Polygon{placed(points), {colour, colour, 0.3}});
  }
  void line(std::initializer_list<Point> points, Colour colour, double width) {
    picture_.add(draw::Polyline{placed(points), {.stroke = colour, .width = width * size_}});
  }
  void dot(Point centre, double radius, Colour colour) {
    picture_.add(draw::Circle{placed({centre})[0], radius * size_, {.fill = colour}});
  }
  void arc(Point from, Point control, Point to, const draw::Style& style) {
    const std::vector<Point> at = placed({from, control, to});
    picture_.add(draw::Curve{at[0], at[1], at[2], style});
  }
  void ripple(Colour colour) {
    arc({-5, 0}, {-2.5, 2.4}, {0, 0}, {.stroke = colour, .width = 0.8});
    arc({0, 0}, {2.5, 2.4}, {5, 0}, {.stroke = colour, .width = 0.8});
  }

  draw::Picture finish() && { return std::move(picture_); }

 private:
  double stray(double most) { return (2 * random_.unit() - 1) * most; }

  [[nodiscard]] std::vector<Point> placed(std::initializer_list<Point> points) const {
    std::vector<Point> moved;
    for (const Point point : points) moved.push_back(origin_ + point * size_);
    return moved;
  }

  search::Random& random_;
  Colour ground_;
  double way_;
  Point origin_;
  double size_ = 1;
  draw::Picture picture_;
};

void paint_desert(Easel& e) {
  e.scatter({{-3, -19}, {14, -6}, {-14, 0}, {7, 14}}, 1, [&] {
    e.arc({-15, 3}, {-2, -11}, {15, 3}, {.fill = e.lighter(0.42)});
    e.patch({{-1, -4}, {4, -3.4}, {9, -1.2}, {15, 3}, {3, 3}, {4.5, 0.4}, {2.5, -2}},
            rgb(0xDDAE3C));
  });
  e.scatter({{-20, 15}, {24, 11}}, 1, [&] {
    const Colour cactus = rgb(0x8A8F35);
    e.line({{0, 3}, {0, -5}}, cactus, 1.9);
    e.line({{-2.8, -3}, {-2.8, -0.4}, {0, 0.2}}, cactus, 1.3);
    e.line({{2.8, -4}, {2.8, -1.8}, {0, -1.2}}, cactus, 1.3);
  });
  e.scatter({{-22, -14}, {-18, -12}, {17, -19}, {2, -30}, {-8, 17}}, 1,
            [&] { e.dot({}, 0.8, e.darker(0.25)); });
}

void paint_plains(Easel& e) {
  const auto field = [&](Colour soil) {
    e.patch({{-9, -6}, {14, -6}, {9, 6}, {-14, 6}}, soil);
    for (const double y : {-3.6, -1.2, 1.2, 3.6}) {
      e.line({{-10 - y * 0.42, y}, {10 - y * 0.42, y}}, blend(soil, rgb(0x3A2410), 0.35), 0.7);
    }
  };
  e.scatter({{-2, -19}, {15, 12}}, 1, [&] { field(rgb(0xB08248)); });
  e.scatter({{-15, -3}}, 1, [&] { field(rgb(0x75502C)); });
  e.scatter({{14, -4}}, 0.95, [&] { field(rgb(0xA07440)); });
  e.scatter({{-21, 14}, {-11, 16}, {21, -15}}, 1, [&] {
    e.arc({-3.6, 2.5}, {0, -9}, {3.6, 2.5}, {rgb(0xD9B765), e.darker(0.3), 0.4});
    e.line({{-0.3, -1.5}, {-1.2, 2}}, rgb(0xA8843C), 0.5);
  });
}

void paint_swamp(Easel& e) {
  e.scatter({{4, -19}, {-15, -3}, {13, 11}}, 1, [&] {
    e.line({{-8, 0}, {6, 0}}, rgb(0x23272C), 7);
    e.line({{-2, 3.5}, {9, 3.5}}, rgb(0x23272C), 6);
    e.line({{-6, -0.5}, {-1, -0.5}}, e.lighter(0.25), 0.6);
    e.line({{2, 3.5}, {8, 3.5}}, e.lighter(0.25), 0.6);
  });
  e.scatter({{-15, -16}, {21, -8}, {5, -3}, {-22, 14}, {-7, 15}}, 1, [&] {
    const draw::Style blade{.stroke = rgb(0x7B8A72), .width = 0.8};
    e.arc({-1, 4}, {-2, -1}, {-5, -2.5}, blade);
    e.arc({1, 4}, {2, 0}, {5, -1.5}, blade);
    e.line({{0, 4}, {0.4, -8}}, blade.stroke, 0.7);
    e.line({{0.3, -4}, {0.4, -6.8}}, rgb(0xA08C6A), 1.8);
  });
}

void paint_lake(Easel& e) {
  e.scatter({{0, -10}}, 1, [&] { e.line({{-12, 0}, {10, -3}}, e.darker(0.1), 24); });
  e.scatter({{0, 6}}, 1, [&] { e.line({{-14, 2}, {16, -2}}, e.darker(0.1), 22); });
  e.scatter({{0, -3}}, 1, [&] { e.line({{-9, 0}, {9, 0}}, e.darker(0.19), 19); });
  e.scatter({{-2, -25}, {15, -14}, {-14, -11}, {2, -2}, {21, 3}, {9, 15}}, 1.1,
            [&] { e.ripple(e.lighter(0.6)); });
  e.scatter({{-22, 6}, {-14, 13}}, 1, [&] {
    e.line({{-1.5, 0}, {1.5, 0}}, rgb(0x5FA9A0), 4);
    if (e.by_chance()) e.dot({0.5, -1}, 1.2, rgb(0xF6EEF2));
  });
}

void paint_forest(Easel& e) {
  e.scatter({{0, -22},
             {-14, -15},
             {15, -14},
             {-1, -7},
             {-22, 1},
             {23, 2},
             {10, 4},
             {-10, 9},
             {18, 15},
             {-20, 16},
             {2, 17}},
            1, [&] {
              e.line({{0, 2}, {0, 5.5}}, rgb(0x5A4028), 1.4);
              if (e.by_chance()) {
                e.dot({0, -2}, 5.2, e.darker(0.32));
                e.dot({-1.1, -3.1}, 3.5, e.darker(0.12));
                return;
              }
              e.patch({{0, -10}, {3.6, -3}, {2.2, -3}, {5.4, 3}, {-5.4, 3}, {-2.2, -3}, {-3.6, -3}},
                      e.darker(0.36));
              e.patch({{0, -10}, {3.6, -3}, {2.2, -3}, {5.4, 3}, {0, 3}}, e.darker(0.55));
            });
}

void paint_mountain(Easel& e) {
  const auto peak = [&] {
    e.patch({{-14, 8}, {-7, -3}, {-5, -2.5}, {0, -12}, {6, -2}, {8, -2.5}, {14, 8}},
            e.darker(0.16));
    e.patch({{0, -12}, {6, -2}, {8, -2.5}, {14, 8}, {3, 8}, {0, 2}, {1.8, -3}}, e.darker(0.42));
    e.patch({{0, -12}, {3.6, -6}, {1.4, -7}, {0, -4.6}, {-1.4, -6.8}, {-3.4, -5.6}}, draw::white);
  };
  e.scatter({{2, -14}}, 1.25, peak);
  e.scatter({{-16, 0}, {17, 4}}, 0.95, peak);
  e.scatter({{-2, 12}}, 0.85, peak);
  e.scatter({{-22, 16}, {18, 18}, {-18, -17}}, 1,
            [&] { e.patch({{-2.4, 1}, {-1, -1.4}, {1.6, -1}, {2.6, 1}}, e.darker(0.3)); });
}

void paint_wasteland(Easel& e) {
  e.scatter({{-14, -14}, {17, 10}, {-2, 17}}, 1, [&] {
    e.line({{-10, 1}, {-5, -1}, {-2, 2}, {3, -1}, {9, 0.5}}, e.darker(0.42), 0.8);
    e.line({{-2, 2}, {-3, 5.5}}, e.darker(0.42), 0.6);
    e.line({{3, -1}, {4.5, -5}}, e.darker(0.42), 0.6);
  });
  const auto mesa = [&] {
    e.patch({{-13, 7}, {-8, 3}, {-6.5, -6}, {6, -6}, {7.5, 3}, {13, 7}}, e.darker(0.2));
    e.patch({{2.5, -6}, {6, -6}, {7.5, 3}, {13, 7}, {4.5, 7}}, e.darker(0.42));
    e.patch({{-6.5, -6}, {-4, -8}, {4.5, -8}, {6, -6}}, e.lighter(0.32));
    for (const double y : {-2.6, 0.8}) e.line({{-6.4, y}, {2.4, y}}, e.darker(0.36), 0.5);
  };
  e.scatter({{10, -11}}, 1.1, mesa);
  e.scatter({{-14, 5}}, 0.95, mesa);
  e.scatter({{-1, -28}, {25, -1}, {3, 5}}, 1, [&] { e.dot({}, 1.1, e.lighter(0.3)); });
}

}  // namespace

draw::Picture draw_landscape(Terrain terrain, search::Random& random) {
  Easel easel(terrain, random);
  switch (terrain) {
    case Terrain::desert:
      paint_desert(easel);
      break;
    case Terrain::plains:
      paint_plains(easel);
      break;
    case Terrain::swamp:
      paint_swamp(easel);
      break;
    case Terrain::lake:
      paint_lake(easel);
      break;
    case Terrain::forest:
      paint_forest(easel);
      break;
    case Terrain::mountain:
      paint_mountain(easel);
      break;
    case Terrain::wasteland:
      paint_wasteland(easel);
      break;
    default:
      easel.scatter({{-8, -9}, {9, 2}, {-5, 13}}, 1, [&] { easel.ripple(easel.darker(0.17)); });
  }
  return std::move(easel).finish();
}

}  // namespace hexwright::terra

#include "hexwright/ti4/show/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace hexwright::ti4 {
namespace {

using draw::Circle;
using draw::Colour;
using draw::Label;
using draw::Picture;
using draw::Point;
using draw::Polygon;
using draw::rgb;

/// Planets, wormholes and anomalies are drawn at this size, then scaled to fit.
constexpr double body_radius = 20;
constexpr Colour gold = rgb(0xFFD24D);
constexpr Colour plain_planet = rgb(0xE4E1D8);

/// One of twelve directions, clockwise from north.
Point spoke(int hour, double length) {
  constexpr double half = 0.5;
  constexpr double tall = hex::sqrt3 / 2;
  constexpr std::array<double, 12> sines{0, half,  tall,  1,  tall,  half,
                                         0, -half, -tall, -1, -tall, -half};
  return Point{sines[hour % 12], -sines[(hour + 3) % 12]} * length;
}

Polygon burst(double outer, double inner, const draw::Style& style) {
  Polygon polygon{.style = style};
  for (int hour = 0; hour < 12; ++hour) {
    polygon.points.push_back(spoke(hour, hour % 2 == 0 ? outer : inner));
  }
  return polygon;
}

Picture picture_of(std::vector<draw::Shape> shapes) { return {.shapes = std::move(shapes)}; }

Picture trait_shape(Trait trait) {
  constexpr double r = body_radius;
  switch (trait) {
    case Trait::cultural:
      return picture_of({Circle{{}, r, {rgb(0x9CCBFF), space}}});
    case Trait::industrial:
      return picture_of(
          {draw::Box{{-r + 2, -r + 2}, 2 * r - 4, 2 * r - 4, 5, {rgb(0xA5E6A0), space}}});
    case Trait::hazardous:
      break;
  }
  constexpr double tip = r + 1;
  return picture_of(
      {Polygon{{{0, -tip}, {tip, 0}, {0, tip}, {-tip, 0}}, {rgb(0xFFAE9C), rgb(0xFFAE9C), 3}}});
}

Picture station_shape() {
  return picture_of({draw::Polyline{{{-20, 0}, {20, 0}}, {.stroke = plain_planet, .width = 4}},
                     draw::Polyline{{{0, -17}, {0, 17}}, {.stroke = plain_planet, .width = 4}},
                     draw::Box{{-15, -10}, 30, 20, 2, {plain_planet, space}}});
}

/// Lettered as players name them: blue, green, red and yellow.
Picture tech_badge(Tech tech) {
  constexpr Names<4> letters{"G", "Y", "B", "R"};
  constexpr std::array colours{rgb(0x1B7F3B), rgb(0xFFDD33), rgb(0x1F62D6), rgb(0xCC2A2A)};
  const Colour colour = colours[static_cast<int>(tech)];
  return picture_of(
      {Circle{{}, 8, {colour, draw::white, 1.2}}, Label{.text = name_of(tech, letters),
                                                        .size = 11,
                                                        .colour = draw::readable_on(colour),
                                                        .bold = true}});
}

Picture legendary_star() {
  return picture_of({Polygon{{{0, -11},
                              {3, -4},
                              {10.5, -3.4},
                              {4.8, 1.6},
                              {6.5, 9},
                              {0, 5},
                              {-6.5, 9},
                              {-4.8, 1.6},
                              {-10.5, -3.4},
                              {-3, -4}},
                             {gold, space, 1.2}}});
}

Picture planet_symbol(const Planet& planet) {
  Picture symbol;
  if (planet.station) {
    symbol = station_shape();
  } else if (planet.traits.empty()) {
    symbol.add(Circle{{}, body_radius, {plain_planet, space}});
    symbol.add(Circle{{}, body_radius - 2.5, {.stroke = space, .width = 0.8}});
  } else if (planet.traits.size() == 1) {
    symbol = trait_shape(planet.traits.front());
  } else {
    symbol.paste(trait_shape(planet.traits.front()), {-4, 3}, 0.9);
    symbol.paste(trait_shape(planet.traits.back()), {4, -2}, 0.9);
  }
  symbol.add(Label{.text = fmt::format("{}/{}", planet.resources, planet.influence),
                   .size = 18,
                   .colour = draw::black,
                   .bold = true});
  Point corner{15, -17};
  for (const Tech tech : planet.tech) {
    symbol.paste(tech_badge(tech), corner);
    corner.x -= 16;
  }
  if (planet.legendary) symbol.paste(legendary_star(), {-15, -17});
  return symbol;
}

Picture wormhole_symbol(Wormhole wormhole) {
  constexpr Names<5> letters{"α", "β", "γ", "δ", "ε"};
  constexpr std::array colours{rgb(0xFFA94D), rgb(0x6FE3A5), rgb(0xE79BFF), rgb(0x8FB8FF),
                               rgb(0xFF9AA8)};
  const Colour colour = colours[static_cast<int>(wormhole)];
  return picture_of({Circle{{}, 16, {space, colour, 3}}, Label{.at = {0, -2},
                                                               .text = name_of(wormhole, letters),
                                                               .size = 21,
                                                               .colour = colour,
                                                               .bold = true}});
}

Picture asteroid_symbol() {
  const Picture rock = picture_of(
      {Polygon{{{-9, -3}, {-3, -9}, {6, -7}, {10, 1}, {4, 9}, {-6, 7}}, {rgb(0xBDB3A4), space}}});
  Picture field;
  field.paste(rock, {-9, -8}, 1.1);
  field.paste(rock, {11, -7}, 0.7);
  field.paste(rock, {5, 10}, 0.95);
  field.paste(rock, {-13, 11}, 0.5);
  return field;
}

Picture anomaly_symbol(Anomaly anomaly) {
  const draw::Style cloud{rgb(0xB98CF5)};
  const auto orbit = [](double radius) {
    return Circle{{}, radius, {.stroke = rgb(0xDDE6FF), .width = 1.8}};
  };
  switch (anomaly) {
    case Anomaly::asteroid_field:
      return asteroid_symbol();
    case Anomaly::gravity_rift:
      return picture_of({Circle{{}, 19, {draw::black}}, orbit(19), orbit(12), orbit(5)});
    case Anomaly::nebula:
      return picture_of({Circle{{-11, 4}, 10, cloud}, Circle{{-2, -5}, 12, cloud},
                         Circle{{11, 2}, 10, cloud}, Circle{{1, 7}, 9, cloud}});
    case Anomaly::supernova:
      return picture_of({burst(23, 10, {rgb(0xFF8A3D)}), Circle{{}, 7, {rgb(0xFFF3C4)}}});
    case Anomaly::entropic_scar:
      break;
  }
  return picture_of({draw::Polyline{{{-17, 14}, {-7, -8}, {-1, 9}, {7, -12}, {11, 3}, {18, -14}},
                                    {.stroke = rgb(0x7FF0E6), .width = 4}}});
}

constexpr Names<5> anomaly_titles{"Asteroid field", "Gravity rift", "Nebula", "Supernova",
                                  "Entropic scar"};

struct Body {
  Picture symbol;
  std::string name;
};

std::vector<Body> bodies_on(const System& system) {
  std::vector<Body> bodies;
  bodies.reserve(system.planets.size());
  for (const Planet& planet : system.planets) {
    bodies.push_back({planet_symbol(planet), planet.name});
  }
  for (const Anomaly anomaly : system.anomalies) {
    const bool alone =
        system.planets.size() + system.anomalies.size() + system.wormholes.size() == 1;
    bodies.push_back({anomaly_symbol(anomaly), alone ? name_of(anomaly, anomaly_titles) : ""});
  }
  for (const Wormhole wormhole : system.wormholes) bodies.push_back({wormhole_symbol(wormhole)});
  return bodies;
}

void lay_out_bodies(const std::vector<Body>& bodies, Picture& face) {
  if (bodies.size() > 2) {
    const std::array<Point, 4> three{{{-22, -9}, {22, -9}, {0, 16}}};
    const std::array<Point, 4> four{{{-18, -14}, {18, -14}, {-18, 19}, {18, 19}}};
    for (std::size_t i = 0; i < bodies.size(); ++i) {
      face.paste(bodies[i].symbol, (bodies.size() == 3 ? three : four).at(i), 0.82);
    }
    return;
  }
  const bool alone = bodies.size() == 1;
  double x = alone ? 0 : -22;
  for (const Body& body : bodies) {
    face.paste(body.symbol, {x, -3}, alone ? 1.1 : 0.95);
    const double size = std::min(alone ? 10.0 : 9.0,
                                 (alone ? 88 : 39) / std::max(draw::text_width(body.name, 1), 1.0));
    if (!body.name.empty()) {
      face.add(Label{
          .at = {x, alone ? 29.0 : 27.0}, .text = body.name, .size = size, .colour = faint_text});
    }
    x += 44;
  }
}

draw::LegendEntry legend_entry(const Picture& symbol, double scale, std::string meaning) {
  Picture small;
  small.paste(symbol, {}, scale);
  return {small, std::move(meaning)};
}

}  // namespace

Colour seat_colour(int number) {
  constexpr std::array colours{rgb(0xF2A93B), rgb(0x56B4E9), rgb(0xE98BC4), rgb(0x3CCB9B),
                               rgb(0xF0E442), rgb(0xA79BFF), rgb(0xF47B50), rgb(0xCDD2DC)};
  return colours[(number - 1) % colours.size()];
}

Picture tile_face(const System& system) {
  Picture face;
  if (system.has(Feature::anomaly)) {
    // Red brackets at the left and right corners, which leave the top and bottom to the labels.
    const auto corners = hex::Layout{.radius = tile_radius}.corners({}, 0.89);
    for (const int tip : {2, 5}) {
      const auto towards = [&](int turns) {
        return corners[tip] * 0.5 + corners[hex::turn_side(tip, turns)] * 0.5;
      };
      face.add(
          draw::Polyline{{towards(-1), corners[tip], towards(1)}, {.stroke = alarm, .width = 2.5}});
    }
  }
  lay_out_bodies(bodies_on(system), face);
  face.add(
      Label{.at = {0, -38}, .text = system.id, .size = 16.5, .colour = draw::white, .bold = true});
  return face;
}

Picture seat_chip(int number) {
  return picture_of(
      {Circle{{}, 7, {seat_colour(number)}},
       Label{.text = std::to_string(number), .size = 10.5, .colour = draw::black, .bold = true}});
}

Picture clash_symbol() {
  return picture_of(
      {Polygon{{{0, -13}, {13, 10}, {-13, 10}}, {rgb(0xD91E2A), draw::white, 2}},
       Label{.at = {0, 2}, .text = "!", .size = 15, .colour = draw::white, .bold = true}});
}

std::vector<draw::LegendEntry> legend_for(const std::vector<Tile>& tiles) {
  std::set<Tech> techs;
  std::set<Wormhole> wormholes;
  std::set<Anomaly> anomalies;
  bool legendary = false;
  bool station = false;
  for (const Tile tile : tiles) {
    wormholes.insert(tile->wormholes.begin(), tile->wormholes.end());
    anomalies.insert(tile->anomalies.begin(), tile->anomalies.end());
    for (const Planet& planet : tile->planets) {
      techs.insert(planet.tech.begin(), planet.tech.end());
      legendary = legendary || planet.legendary;
      station = station || planet.station;
    }
  }
  constexpr double small = 0.55;
  constexpr Names<4> tech_titles{"Biotic", "Cybernetic", "Propulsion", "Warfare"};
  constexpr Names<5> wormhole_titles{"Alpha", "Beta", "Gamma", "Delta", "Epsilon"};
  std::vector<draw::LegendEntry> legend{
      legend_entry(trait_shape(Trait::cultural), small, "Cultural"),
      legend_entry(trait_shape(Trait::hazardous), small, "Hazardous"),
      legend_entry(trait_shape(Trait::industrial), small, "Industrial")};
  if (station) legend.push_back(legend_entry(station_shape(), small, "Station"));
  if (legendary) legend.push_back({legendary_star(), "Legendary"});
  for (const Tech tech : techs) legend.push_back({tech_badge(tech), name_of(tech, tech_titles)});
  for (const Wormhole each : wormholes) {
    legend.push_back(
        legend_entry(wormhole_symbol(each), 0.68, name_of(each, wormhole_titles) + " wormhole"));
  }
  for (const Anomaly each : anomalies) {
    legend.push_back(legend_entry(anomaly_symbol(each), small, name_of(each, anomaly_titles)));
  }
  return legend;
}

}  // namespace hexwright::ti4

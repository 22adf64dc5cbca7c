#include "hexwright/dorf/show/art.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "hexwright/core/enum_array.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/dorf/show/bearings.hpp"

namespace hexwright::dorf {
namespace {

using draw::Point;
using draw::rgb;
using Outline = std::vector<Point>;

constexpr int edge_sets = 1 << sides;
constexpr draw::Colour water = rgb(0x56A8DE);
constexpr draw::Colour sand = rgb(0xF1E6BC);
constexpr draw::Colour iron = rgb(0x453F3B);

bool covers(Edges edges, int side) { return ((edges >> hex::turn_side(side, 0)) & 1) != 0; }
Point corner_of(int side) { return hex::Layout{}.corners({})[hex::turn_side(side, 0)]; }
Point middle_of(int side) { return hex::Layout{}.side_middle({}, side); }

/// Points along a Bézier curve, with both ends.
Outline curve(const Outline& controls, int steps) {
  Outline points;
  for (int step = 0; step <= steps; ++step) {
    const double share = 1.0 * step / steps;
    Outline left = controls;
    for (; left.size() > 1; left.pop_back()) {
      for (std::size_t i = 1; i < left.size(); ++i) {
        left[i - 1] = left[i - 1] * (1 - share) + left[i] * share;
      }
    }
    points.push_back(left.front());
  }
  return points;
}

/// One unit long, and square to the line at its point `i`.
Point across(const Outline& line, std::size_t i) {
  const Point along = line[std::min(i + 1, line.size() - 1)] - line[i == 0 ? 0 : i - 1];
  return Point{-along.y, along.x} * (1 / std::sqrt(along.x * along.x + along.y * along.y));
}

/// A strip along a line, `aside` from its middle.
Outline ribbon(const Outline& line, double width, double aside = 0) {
  Outline strip(2 * line.size());
  for (std::size_t i = 0; i < line.size(); ++i) {
    strip[i] = line[i] + across(line, i) * (aside + width / 2);
    strip[strip.size() - 1 - i] = line[i] + across(line, i) * (aside - width / 2);
  }
  return strip;
}

Coat ribbons(draw::Colour colour, const std::vector<Outline>& lines, double width) {
  return {colour, transformed(lines, [&](const Outline& line) { return ribbon(line, width); })};
}

Outline disc(Point centre, double radius) {
  Outline points;
  for (int degrees = 0; degrees < 360; degrees += 30) {
    points.push_back(centre + turned({radius, 0}, degrees));
  }
  return points;
}

/// The ground of a segment that covers an area, and where that ends inside the tile.
struct Area {
  Outline outline;
  std::vector<Outline> borders;

  Area(Edges edges, int steps) {
    for (int side = 0; side < sides; ++side) {
      if (!covers(edges, side)) continue;
      if (covers(edges, side + 1)) {
        outline.push_back(corner_of(side + 1));
        continue;
      }
      int next = side + 1;
      while (!covers(edges, next)) ++next;
      const Point from = corner_of(side + 1);
      const Point to = corner_of(next);
      borders.push_back(curve({from, from * 0.25, to * 0.25, to}, steps));
      outline = outline + borders.back();
    }
  }

  /// Where a level line goes in and out, from the left, once the area is turned.
  [[nodiscard]] std::vector<double> crossings(double y, int degrees = 0) const {
    std::vector<double> xs;
    Point from = turned(outline.back(), degrees);
    for (const Point point : outline) {
      const Point to = turned(point, degrees);
      if ((from.y < y) != (to.y < y)) {
        xs.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
      }
      from = to;
    }
    std::sort(xs.begin(), xs.end());
    return xs;
  }
};

constexpr int near_steps = 8;
constexpr int far_steps = 3;

PatchArt ground(Edges edges, draw::Colour far, draw::Colour near) {
  return {{{far, {Area(edges, far_steps).outline}}}, {{near, {Area(edges, near_steps).outline}}}};
}

/// Sets props on each edge's wedge: at `spots`, as for the top edge, and at `joint` between two.
std::vector<PlacedProp> scatter(Edges edges, const Outline& spots, Point joint,
                                std::array<Prop, 2> props, double size) {
  std::vector<PlacedProp> placed;
  const auto add = [&](Point at) {
    const int whim = (edges * 7 + static_cast<int>(placed.size()) * 5) % 11;
    const Point slip = turned({0.03, 0}, whim * 33);
    placed.push_back({props[whim % 3 == 0 ? 1 : 0], at + slip, size * (0.9 + whim * 0.02)});
  };
  for (int side = 0; side < sides; ++side) {
    if (!covers(edges, side)) continue;
    for (const Point spot : spots) add(turned(spot, 60 * side));
    if (covers(edges, side + 1)) add(turned(joint, 60 * side));
  }
  if (std::popcount(edges) >= 5) add({});
  return placed;
}

PatchArt forest_art(Edges edges) {
  PatchArt art = ground(edges, rgb(0x3B7F47), rgb(0x62A058));
  art.props =
      scatter(edges, {{-0.2, -0.68}, {0.2, -0.68}}, {0.2, -0.35}, {Prop::pine, Prop::oak}, 0.5);
  return art;
}

PatchArt village_art(Edges edges) {
  PatchArt art = ground(edges, rgb(0xD67E5E), rgb(0xDDAE8E));
  art.props = scatter(edges, {{0, -0.65}}, {0.22, -0.38}, {Prop::cottage, Prop::town_house}, 0.42);
  return art;
}

PatchArt fields_art(Edges edges) {
  constexpr std::array crops{rgb(0xF5D662), rgb(0xF8E083), rgb(0xF0CB55)};
  PatchArt art = ground(edges, crops[0], crops[edges % 5 % 3]);
  const Area area(edges, near_steps);
  const int degrees = 60 * std::countr_zero(edges);
  Coat furrows{rgb(0xD6A637)};
  for (int row = -4; row <= 4; ++row) {
    constexpr double headland = 0.09;
    const double y = row * 0.18 + 0.01;
    const std::vector<double> xs = area.crossings(y, -degrees);
    for (std::size_t i = 0; i + 1 < xs.size(); i += 2) {
      if (xs[i + 1] - xs[i] < 3 * headland) continue;
      furrows.polygons.push_back(ribbon(
          {turned({xs[i] + headland, y}, degrees), turned({xs[i + 1] - headland, y}, degrees)},
          0.055));
    }
  }
  art.near.push_back(furrows);
  return art;
}

PatchArt lake_art(Edges edges) {
  PatchArt art = ground(edges, water, water);
  Coat ripples{rgb(0x9BD0F0)};
  for (int side = edges % 2; side < sides; side += 2) {
    if (!covers(edges, side)) continue;
    const Point at = middle_of(side) * 0.62;
    const Outline wave{{-0.16, 0}, {-0.05, -0.12}, {0.05, 0.12}, {0.16, 0}};
    ripples.polygons.push_back(
        ribbon(curve(transformed(wave, [&](Point point) { return at + point; }), 5), 0.035));
  }
  art.near.push_back(ripples);
  art.near.push_back(ribbons(sand, Area(edges, near_steps).borders, 0.09));
  return art;
}

PatchArt station_art(Edges edges) {
  PatchArt art = lake_art(edges);
  art.far.push_back({iron, {disc({}, 0.4)}});
  art.near.push_back({sand, {disc({}, 0.48)}});
  art.props = {{Prop::station, {}, 0.85}};
  return art;
}

template <bool FromWater, bool ToWater>
PatchArt bank_art(Edges edges) {
  constexpr double before = FromWater ? 0 : 1;
  constexpr double after = ToWater ? 0 : 1;
  Coat land{grass_colour};
  std::vector<Outline> shores;
  for (int side = 0; side < sides; ++side) {
    if (!covers(edges, side)) continue;
    shores.push_back(curve(
        {corner_of(side) * (1 - 0.22 * before), middle_of(side) * (0.68 + 0.16 * (before + after)),
         corner_of(side + 1) * (1 - 0.22 * after)},
        4));
    land.polygons.push_back(shores.back() + Outline{corner_of(side + 1), corner_of(side)});
  }
  return {{}, {land, ribbons(sand, shores, 0.09)}};
}

/// From each edge to the next, or for a single edge to `end` of the way from the centre.
std::vector<Outline> courses(Edges edges, int steps, double end) {
  std::vector<int> ends;
  for (int side = 0; side < sides; ++side) {
    if (covers(edges, side)) ends.push_back(side);
  }
  if (ends.size() == 1) return {curve({middle_of(ends[0]), middle_of(ends[0]) * end}, steps / 2)};
  std::vector<Outline> lines;
  for (std::size_t i = 0; i < (ends.size() == 2 ? 1 : ends.size()); ++i) {
    const Point from = middle_of(ends[i]);
    const Point to = middle_of(ends[(i + 1) % ends.size()]);
    Outline line = curve({from, from * 0.45, to * 0.45, to}, steps);
    // Square on at both ends, to meet the next tile's.
    line[1] = from * 0.88;
    line[steps - 1] = to * 0.88;
    lines.push_back(line);
  }
  return lines;
}

constexpr double river_width = 0.32;

PatchArt river_art(Edges edges) {
  const std::vector<Outline> lines = courses(edges, 10, 0.2);
  PatchArt art{{ribbons(water, courses(edges, 4, 0.2), 0.5)},
               {ribbons(sand, lines, river_width + 0.12), ribbons(water, lines, river_width)}};
  if (std::popcount(edges) == 1) {
    art.near.insert(art.near.begin(), {sand, {disc(lines[0].back(), 0.33)}});
    art.near.push_back({water, {disc(lines[0].back(), 0.27)}});
  } else if (lines.size() > 1) {
    Outline meeting;
    for (const Outline& line : lines) meeting = meeting + line;
    art.near.push_back({water, {meeting}});
  }
  return art;
}

PatchArt mouth_art(Edges edges) {
  std::vector<Outline> lines;
  for (int side = 0; side < sides; ++side) {
    if (covers(edges, side)) lines.push_back({middle_of(side), middle_of(side) * 0.7});
  }
  return {{}, {ribbons(water, lines, river_width)}};
}

PatchArt rail_art(Edges edges) {
  const std::vector<Outline> lines = courses(edges, 10, 0);
  Coat sleepers{rgb(0x8A6A4A)};
  Coat rails{iron};
  for (const Outline& line : lines) {
    // A tight bend is half as long as the others.
    const Point span = line.back() - line.front();
    const std::size_t stride = line.size() > 6 && span.x * span.x + span.y * span.y < 1 ? 2 : 1;
    for (std::size_t i = 1; i + 1 < line.size(); i += stride) {
      const Point half = across(line, i) * 0.14;
      sleepers.polygons.push_back(ribbon({line[i] - half, line[i] + half}, 0.06));
    }
    for (const double aside : {-0.07, 0.07}) rails.polygons.push_back(ribbon(line, 0.045, aside));
  }
  return {{ribbons(iron, courses(edges, 4, 0), 0.3)},
          {ribbons(rgb(0xD5CDB8), lines, 0.32), sleepers, rails}};
}

Outline oblong(double left, double top, double right, double bottom) {
  return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
}

std::vector<Coat> prop_art(Prop prop) {
  constexpr draw::Colour bark = rgb(0x5E4630);
  constexpr draw::Colour wall = rgb(0xFFF8E8);
  constexpr draw::Colour shaded_wall = rgb(0xE6D7BC);
  switch (prop) {
    case Prop::pine: {
      const Outline right{{0, -0.5}, {0.22, -0.08}, {0.12, -0.08}, {0.34, 0.34}, {0, 0.34}};
      const Outline left = transformed(right, [](Point at) { return Point{-at.x, at.y}; });
      return {{bark, {oblong(-0.05, 0.3, 0.05, 0.48)}},
              {rgb(0x2F7443), {right + Outline(left.rbegin(), left.rend())}},
              {rgb(0x1F5734), {right}}};
    }
    case Prop::oak:
      return {{bark, {oblong(-0.05, 0.1, 0.05, 0.46)}},
              {rgb(0x2F7038), {disc({0, -0.06}, 0.34)}},
              {rgb(0x4A9445), {disc({-0.06, -0.12}, 0.24)}}};
    case Prop::cottage:
      return {{wall, {oblong(-0.36, -0.04, 0.36, 0.36)}},
              {rgb(0xBC4229), {{{-0.47, 0.02}, {-0.27, -0.36}, {0.27, -0.36}, {0.47, 0.02}}}},
              {bark, {oblong(-0.2, 0.12, -0.04, 0.36), oblong(0.09, 0.11, 0.23, 0.23)}}};
    case Prop::town_house:
      return {{wall, {oblong(-0.27, -0.14, 0.27, 0.44)}},
              {rgb(0x963424), {{{-0.39, -0.06}, {0, -0.5}, {0.39, -0.06}}}},
              {bark, {oblong(-0.08, 0.16, 0.08, 0.44)}}};
    case Prop::station:
      return {{shaded_wall, {oblong(-0.42, 0, 0.42, 0.32)}},
              {rgb(0x5B4591), {{{-0.5, 0.04}, {-0.38, -0.18}, {0.38, -0.18}, {0.5, 0.04}}}},
              {wall, {oblong(-0.14, -0.28, 0.14, 0.32)}},
              {rgb(0x5B4591), {{{-0.22, -0.26}, {0, -0.5}, {0.22, -0.26}}}},
              {iron, {disc({0, -0.12}, 0.07), oblong(-0.07, 0.1, 0.07, 0.32)}}};
    case Prop::sheaf:
      return {ribbons(rgb(0xB8860B),
                      {{{0, 0.46}, {0, -0.46}},
                       {{0, 0.3}, {-0.34, 0}},
                       {{0, 0.3}, {0.34, 0}},
                       {{0, -0.02}, {-0.3, -0.32}},
                       {{0, -0.02}, {0.3, -0.32}}},
                      0.14)};
    case Prop::track:
      return {{iron,
               {oblong(-0.26, -0.46, -0.14, 0.46), oblong(0.14, -0.46, 0.26, 0.46),
                oblong(-0.4, -0.34, 0.4, -0.24), oblong(-0.4, -0.05, 0.4, 0.05),
                oblong(-0.4, 0.24, 0.4, 0.34)}}};
    case Prop::wave: {
      const auto wave = [](double y) {
        return curve({{-0.42, y}, {-0.1, y - 0.4}, {0.1, y + 0.4}, {0.42, y}}, 8);
      };
      return {ribbons(rgb(0x2470B8), {wave(-0.17), wave(0.17)}, 0.15)};
    }
    case Prop::flag:
      return {{rgb(0xD0342C), {{{-0.26, -0.46}, {0.44, -0.2}, {-0.26, 0.06}}}},
              {iron, {oblong(-0.36, -0.48, -0.24, 0.48)}}};
  }
  return {};
}

Motif motif_of(Terrain terrain) {
  return static_cast<Motif>(motif_letters.find(letter_of(terrain)));
}

bool is_still_water(Terrain terrain) {
  return terrain == Terrain::coast || terrain == Terrain::station;
}

/// What a lake or a station needs where it meets its neighbours.
void add_shores(Look& look, const Segment& lake, const Facing& facing) {
  constexpr std::array<std::array<Motif, 2>, 2> banks{
      {{Motif::bank, Motif::bank_to_water}, {Motif::bank_from_water, Motif::bank_between_waters}}};
  const auto is_open = [&](int side) {
    const Terrain other = facing[hex::turn_side(side, 0)].value_or(Terrain::coast);
    return covers(lake.edges, side) && is_still_water(other);
  };
  for (int side = 0; side < sides; ++side) {
    const std::optional<Terrain> other = facing[side];
    if (!other || !lake.covers(side)) continue;
    const auto edge = static_cast<Edges>(1 << side);
    if (!is_open(side)) {
      look.push_back({banks[is_open(side - 1) ? 1 : 0][is_open(side + 1) ? 1 : 0], edge});
    }
    if (other == Terrain::water) look.push_back({Motif::mouth, edge});
    if (lake.terrain == Terrain::station &&
        (other == Terrain::train || other == Terrain::station)) {
      look.push_back({Motif::rail, edge});
    }
  }
}

}  // namespace

const std::vector<Coat>& coats_of(Prop prop) {
  static const auto painted = transformed(enumerators<Prop, prop_names.size()>(), prop_art);
  return painted[static_cast<int>(prop)];
}

std::string Patch::name() const {
  std::string name(1, motif_letters[static_cast<int>(motif)]);
  for (int side = 0; side < sides; ++side) {
    if (covers(edges, side)) name += static_cast<char>('0' + side);
  }
  return name;
}

std::vector<Patch> all_patches() {
  std::vector<Patch> patches;
  for (const Motif motif : enumerators<Motif, motif_letters.size()>()) {
    const bool has_one_edge = motif >= Motif::bank && motif <= Motif::mouth;
    for (Edges edges = 1; edges < edge_sets; ++edges) {
      if (!has_one_edge || std::has_single_bit(edges)) patches.push_back({motif, edges});
    }
  }
  return patches;
}

const PatchArt& art_of(Patch patch) {
  static const auto painted = [] {
    constexpr std::array painters{lake_art,
                                  station_art,
                                  bank_art<false, false>,
                                  bank_art<true, false>,
                                  bank_art<false, true>,
                                  bank_art<true, true>,
                                  mouth_art,
                                  fields_art,
                                  village_art,
                                  forest_art,
                                  river_art,
                                  rail_art};
    std::vector<std::array<PatchArt, edge_sets>> all(painters.size());
    for (const auto [motif, edges] : all_patches()) {
      all[static_cast<int>(motif)][edges] = painters[static_cast<int>(motif)](edges);
    }
    return all;
  }();
  return painted[static_cast<int>(patch.motif)][patch.edges];
}

Look look_of(const Segments& segments, const Facing& facing) {
  Look look;
  for (const Segment& segment : segments) {
    look.push_back({motif_of(segment.terrain), segment.edges});
    if (is_still_water(segment.terrain)) add_shores(look, segment, facing);
  }
  std::stable_sort(look.begin(), look.end(), [](Patch a, Patch b) { return a.motif < b.motif; });
  return look;
}

std::string name_of(const Look& look) {
  std::string name;
  for (const Patch patch : look) name += (name.empty() ? "" : "+") + patch.name();
  return name;
}

}  // namespace hexwright::dorf

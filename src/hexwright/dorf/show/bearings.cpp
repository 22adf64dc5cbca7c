#include "hexwright/dorf/show/bearings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/dorf/show/quest_sentences.hpp"

namespace hexwright::dorf {
namespace {

using hex::Point;

constexpr int full_circle = 360;

constexpr Point rotated(Point point, Point by) {
  return {point.x * by.x - point.y * by.y, point.x * by.y + point.y * by.x};
}

/// The cosine and sine of each whole degree.
constexpr auto unit_circle = [] {
  constexpr Point one_degree{0.9998476951563913, 0.01745240643728351};
  std::array<Point, full_circle> points{{{1, 0}}};
  for (int i = 1; i < full_circle; ++i) points[i] = rotated(points[i - 1], one_degree);
  return points;
}();

/// Which of so many even headings, clockwise from straight up, is the nearest.
int heading_of(Point way, int headings) {
  const auto along = [&](int heading) { return -turned(way, -heading * full_circle / headings).y; };
  int nearest = 0;
  for (int heading = 1; heading < headings; ++heading) {
    if (along(heading) > along(nearest) + 1e-9) nearest = heading;
  }
  return nearest;
}

struct Heading {
  std::string_view going;
  std::string_view lying;
  std::string_view edge;
};

/// There are eight, so no two of a hex's six sides ever share one.
Heading heading_in_words(Point way) {
  constexpr std::array<Heading, 8> headings{{{"up", "above", "top"},
                                             {"up-right", "up-right of", "upper right"},
                                             {"right", "right of", "right"},
                                             {"down-right", "down-right of", "lower right"},
                                             {"down", "below", "bottom"},
                                             {"down-left", "down-left of", "lower left"},
                                             {"left", "left of", "left"},
                                             {"up-left", "up-left of", "upper left"}}};
  return headings[heading_of(way, headings.size())];
}

struct Leg {
  Axial step;
  int tiles = 0;
};

/// The shortest way in two straight rows, the longer first.
std::array<Leg, 2> legs_of(Axial way) {
  // In the sixth of the plane between sides 0 and 1, way = first * (0, -1) + second * (1, -1).
  int side = 0;
  for (; way.q < 0 || way.q + way.r >= 0; ++side) way = hex::turned(way, -1);
  const Leg first{hex::steps[side], -way.q - way.r};
  const Leg second{hex::steps[hex::turn_side(side, 1)], way.q};
  return first.tiles >= second.tiles ? std::array{first, second} : std::array{second, first};
}

}  // namespace

Point turned(Point point, int degrees) {
  return rotated(point, unit_circle[(degrees % full_circle + full_circle) % full_circle]);
}

std::string name_of(const Landmark& landmark) {
  using Sort = Landmark::Sort;
  if (landmark.sort == Sort::planned_tile) return fmt::format("tile {}", landmark.number);
  if (landmark.sort == Sort::flag) return title_of({{}, landmark.group, {Goal::close}});
  if (landmark.sort == Sort::quest) {
    return fmt::format("the quest that needs {}{}", landmark.is_exact ? "exactly " : "",
                       units_in_words(landmark.group, landmark.number, "more "));
  }
  return fmt::format("the {}", landmark_names[static_cast<int>(landmark.sort)]);
}

std::string Viewpoint::directions(const Landmark& from, Axial to) const {
  constexpr int most_counted = 20;
  const std::string name = dorf::name_of(from);
  const int tiles = hex::distance(from.at, to);
  if (tiles == 0) return "at " + name;
  const auto [first, second] = legs_of(to - from.at);
  if (second.tiles == 0 || tiles > most_counted) {
    return fmt::format("{}{} {} {}", second.tiles == 0 ? "" : "about ", tiles_in_words(tiles),
                       heading_in_words(point_of(to - from.at)).lying, name);
  }
  return fmt::format("{} {}, then {} {}, from {}", tiles_in_words(first.tiles),
                     heading_in_words(point_of(first.step)).going, second.tiles,
                     heading_in_words(point_of(second.step)).going, name);
}

std::string Viewpoint::directions_to(Axial at, const Board& board,
                                     std::vector<Landmark> landmarks) const {
  if (origin) return directions({*origin, Landmark::Sort::origin}, at);
  landmarks.push_back({board.last().at});
  return directions(nearest_to(at, landmarks), at);
}

std::optional<std::string> Viewpoint::region_of(Axial at, const Board& board) const {
  constexpr int fewest_tiles = 300;
  if (board.size() < fewest_tiles) return std::nullopt;
  Point least = point_of(at);
  Point most = least;
  for (const CellId slot : board.slots()) {
    const Point point = point_of(board[slot].at);
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  const Point way = point_of(at) - (least + most) * 0.5;
  const Point span = most - least;
  if (std::abs(way.x) < span.x / 8 && std::abs(way.y) < span.y / 8) {
    return "in the middle of the board";
  }
  const int hour = heading_of(way, 12);
  return fmt::format("at {} o'clock on the board", hour == 0 ? 12 : hour);
}

std::string Viewpoint::whereabouts(const Step& step, const Board& board) const {
  if (!step.placement) return "";
  const std::string way = directions(step.landmark, step.placement->at);
  const auto region = region_of(step.placement->at, board);
  return region ? fmt::format("{}, {}", way, *region) : way;
}

std::optional<std::string> Viewpoint::objection_to(const Board& board,
                                                   const Placement& placement) const {
  const auto side = board.illegal_side(placement);
  if (!side) return std::nullopt;
  return fmt::format("the {} on its {} edge meets the {} of the tile at {}",
                     terrain_names[index_of(placement.tile.edges[*side])],
                     heading_in_words(point_of(hex::steps[*side])).edge,
                     terrain_names[index_of(board.at(placement.at).around.at(*side))],
                     name_of(hex::neighbour(placement.at, *side)));
}

}  // namespace hexwright::dorf

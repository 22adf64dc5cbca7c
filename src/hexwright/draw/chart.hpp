// How values change over time, such as the costs of searches, as a picture.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "hexwright/draw/picture.hpp"

namespace hexwright::draw {

/// A value that holds from each point until the next. x rises, from 1; y is not negative.
struct Series {
  std::string name;
  std::vector<Point> points;
};

/// Each series has a marker and a dash of its own, so that none is told apart by colour alone.
inline constexpr std::size_t most_series = 8;

struct Chart {
  std::string title;
  std::string x_label;  ///< This axis is logarithmic, unless `is_linear`.
  std::string y_label;
  double x_most = 10;
  std::vector<Series> series;  ///< Those past `most_series` are not drawn.
  double width = 760;
  Colour paper = white;
  bool is_linear = false;  ///< Then x rises from 0, on an even scale, and points join straight.
};

Picture plot(const Chart& chart);

}  // namespace hexwright::draw

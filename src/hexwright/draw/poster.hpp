// The frame that every game's downloadable picture shares: heading, board, legend, footnote.
#pragma once

#include <string>
#include <vector>

#include "hexwright/draw/picture.hpp"

namespace hexwright::draw {

struct LegendEntry {
  Picture symbol;  ///< Drawn about its origin, within 12 units of it.
  std::string meaning;
};

struct Poster {
  std::string heading;
  std::string subheading;
  Picture body;
  std::vector<LegendEntry> legend;
  std::vector<std::string> notes;  ///< Small print under the legend.
  Colour paper = rgb(0xFBFAF7);
};

/// As wide as the body, and at least 560 units. Text and legend wrap to fit.
Picture compose(const Poster& poster);

}  // namespace hexwright::draw

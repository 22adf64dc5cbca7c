// A map held against a standard.
#pragma once

#include <string>
#include <vector>

#include "hexwright/terra/measure/limits.hpp"
#include "hexwright/terra/measure/panel.hpp"

namespace hexwright::terra {

/// A missed limit in plain words.
struct WeakSpot {
  Measure measure;
  std::string sentence;
  std::vector<Hex> hexes;
};

struct Review {
  Map map;
  Standard standard;
  Panel panel;
  std::vector<Measure> missed;

  Review(Map reviewed, const Standard& judged_by);

  [[nodiscard]] bool misses(Measure measure) const {
    return standard.limits[measure].excess(panel.values[measure]) > 0;
  }

  /// Such as "Meets all 25 limits".
  [[nodiscard]] std::string verdict() const;

  /// Names each missed limit, with the map's value; empty if there is none.
  [[nodiscard]] std::string shortfall() const;

  [[nodiscard]] std::vector<WeakSpot> weak_spots() const;
};

/// The panels of `published_maps()`, in their order.
std::vector<Panel> published_panels(Reading reading);

/// A column of the table of colours.
struct ColourColumn {
  std::string_view name;
  std::string_view title;
  PerColour<double> figures;
  int decimals = 0;
};

std::vector<ColourColumn> colour_table(const Review& review);

}  // namespace hexwright::terra

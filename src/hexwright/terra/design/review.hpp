// A map held against a standard.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "hexwright/terra/measure/limits.hpp"
#include "hexwright/terra/measure/panel.hpp"

namespace hexwright::terra {

/// A river is a map whose land has no colours yet. Those in its `Map` only stand in.
enum class Stage : std::uint8_t { coloured, river };

struct Review {
  Map map;
  Standard standard;
  Stage stage;
  Panel panel;
  std::vector<Measure> missed;

  Review(Map reviewed, const Standard& judged_by, Stage at = Stage::coloured);

  [[nodiscard]] bool misses(Measure measure) const {
    return standard.limits[measure].excess(panel.values[measure]) > 0;
  }

  /// False for a measure of colours on a river.
  [[nodiscard]] bool has(Measure measure) const {
    return stage == Stage::coloured || !depends_on_colours(measure);
  }

  /// Null for a river.
  [[nodiscard]] const Map* coloured_map() const {
    return stage == Stage::coloured ? &map : nullptr;
  }

  [[nodiscard]] int limit_count() const;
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

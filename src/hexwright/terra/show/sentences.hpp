// Reviews and swaps in words.
#pragma once

#include <string>
#include <vector>

#include "hexwright/terra/design/improve.hpp"
#include "hexwright/terra/design/review.hpp"

namespace hexwright::terra {

/// Such as "13x9" or "13x9 skewed".
std::string size_of(const Board& board);

/// Such as "Meets all 43 limits".
std::string verdict_on(const Review& review);

/// Names each missed limit, with the map's value; empty if there is none.
std::string shortfall_of(const Review& review);

/// A missed limit in plain words.
struct WeakSpot {
  Measure measure;
  std::string sentence;
  std::vector<Hex> hexes;
  std::vector<std::string> hex_names;
};

/// Those that miss by most come first.
std::vector<WeakSpot> weak_spots_of(const Review& review);

/// Such as "Swap A3 (forest) with E7 (mountain)", by the names on `map`.
std::string describe_swap(const Map& map, const Swap& swap);

/// Such as "Fixes twins (12 to 10). Worsens rim gap (1 to 2)."
std::string describe_effects(const Swap& swap);

}  // namespace hexwright::terra

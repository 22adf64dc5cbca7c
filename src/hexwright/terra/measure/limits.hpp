// What a designed map must meet.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include "hexwright/terra/board/map.hpp"
#include "hexwright/terra/measure/measures.hpp"
#include "hexwright/terra/measure/requirements.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::terra {

// The printed board, which all limits are first stated for.
inline constexpr Board printed_board;
inline constexpr int printed_tiles = 11;  ///< Of each colour.
inline constexpr int printed_land = colour_count * printed_tiles;
inline constexpr int printed_water = printed_board.hexes() - printed_land;

enum class Style : std::uint8_t { river, fjords, lakes, islands, inlets };

inline constexpr auto styles = enumerators<Style, 5>();
inline constexpr EnumArray<Style, std::string_view, 5> style_names{
    {"river", "fjords", "lakes", "islands", "inlets"}};

/// No measure is ever negative, so the default is no limit at all.
struct Limit {
  static constexpr double unbounded = std::numeric_limits<double>::max();

  double least = 0;
  double most = unbounded;
  double weight = 1;

  [[nodiscard]] bool applies() const { return least > 0 || most < unbounded; }

  /// How far outside the limit a value is; 0 inside.
  [[nodiscard]] double excess(double value) const {
    return std::max(0.0, std::max(least - value, value - most));
  }

  /// Such as "at most 7" or "5 to 6"; empty where it does not apply.
  [[nodiscard]] std::string describe() const;

  friend bool operator==(const Limit&, const Limit&) = default;
};

using Limits = PerMeasure<Limit>;

/// What a map is judged by.
struct Standard {
  Limits limits;
  Reading reading = Reading::prose;
  PerMeasure<bool> set_by_user;  ///< Limits that differ from the style's.
};

/// Only the paper's requirements.
Limits paper_limits();

/// The style's limits, scaled from the printed board to this one and its tiles.
Limits default_limits(Style style, const Board& board, const TileCounts& counts);

/// `river`, unless the map's land and water come much nearer to another style's limits.
Style style_of(const Map& map);

/// `limits`, for a search that must leave the map as many waters and land masses as it has.
Limits keeping_character(Limits limits, const Map& map);

/// Those of `limits` that a map with no colours yet can be held to.
Limits without_colours(Limits limits);

/// `limits`, changed by a limits file. A line that gives a bound replaces both. Throws InputError.
Limits read_limits(const text::Source& source, Limits limits);

/// A file that `read_limits` reads back, whatever it starts from.
std::string write_limits(const Limits& limits);

}  // namespace hexwright::terra

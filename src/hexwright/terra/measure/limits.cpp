#include "hexwright/terra/measure/limits.hpp"

#include <fmt/format.h>

#include <cmath>
#include <initializer_list>

#include "hexwright/terra/measure/factions.hpp"
#include "hexwright/terra/measure/panel.hpp"

namespace hexwright::terra {
namespace {

using M = Measure;

struct Bounds {
  Measure measure;
  double least;
  double most;
};

constexpr Bounds between(Measure measure, double least, double most) {
  return {measure, least, most};
}
constexpr Bounds at_most(Measure measure, double most) { return {measure, 0, most}; }
constexpr Bounds at_least(Measure measure, double least) {
  return {measure, least, Limit::unbounded};
}

constexpr int rim_of(const Board& board) { return 2 * (board.width + board.rows) - 4; }

void set_bounds(Limits& limits, std::initializer_list<Bounds> list) {
  for (const Bounds& bounds : list) {
    limits[bounds.measure].least = bounds.least;
    limits[bounds.measure].most = bounds.most;
  }
}

/// Each is the best value that any published map has, rounded outward; the map is beside it.
void limit_colours(Limits& limits) {
  set_bounds(limits, {
                         at_most(M::f1, 0),                 // The paper's.
                         at_most(M::f4, 0),                 // The paper's.
                         at_most(M::twins, 10),             // Loon Lakes.
                         at_most(M::triples, 0),            // All six.
                         at_most(M::far_land, 7),           // Loon Lakes.
                         at_most(M::centre_offset, 0.602),  // Loon Lakes.
                         at_most(M::easy_cluster, 5),       // Loon Lakes.
                         at_most(M::best_reach, 16),        // Archipelago.
                         at_most(M::rim_gap, 1),            // Fire & Ice.
                         at_most(M::coast_gap, 3),          // Fire & Ice, Archipelago.
                         at_most(M::neighbours_gap, 9),     // Loon Lakes.
                         at_most(M::one_spade_gap, 3),      // Fire & Ice.
                         at_most(M::shipping_gap, 1),       // Loon Lakes, Archipelago.
                         at_most(M::reach_gap, 2.91),       // Fire & Ice.
                     });
  for (const FactionCount& count : faction_counts) {
    // The number of forests is the user's choice, and no search can change it.
    if (count.measure != M::witches_rides) limits[count.measure].least = count.lowest_published;
  }
}

// The loosest values among the five published maps that have a river.
constexpr Bounds river_thin_land = at_most(M::thin_land, 24);
constexpr Bounds river_dry_land = at_most(M::dry_land, 26);
constexpr Bounds river_rim_water = at_most(M::rim_water, 7);
constexpr Bounds river_idle_water = at_most(M::idle_water, 3);
constexpr Bounds river_bridges = at_least(M::bridges, 29);
constexpr double river_biggest_mass = 31.2;

/// A style that is named after a published map admits that map. A bare number is that map's value.
void limit_shape(Limits& limits, Style style) {
  // Loon Lakes has 22, but lakes with so many are thin. Fewer leave the Engineers too little.
  constexpr Bounds lake_bridges = at_least(M::bridges, 15);
  // One water fewer than Loon Lakes, and more land away from them, give its seeds varied layouts.
  constexpr Bounds lake_waters = between(M::waters, 5, 6);
  constexpr Bounds lake_dry_land = at_most(M::dry_land, 18);

  limits[M::tiny_land].most = 0;  // As on all six.
  switch (style) {
    case Style::river:  // All are the loosest values.
      set_bounds(limits,
                 {at_most(M::f2, 0), at_most(M::f3, 0), at_least(M::masses, 4),
                  at_most(M::biggest_mass, river_biggest_mass), river_thin_land, river_dry_land,
                  at_most(M::max_inland, 4), river_rim_water, river_idle_water, river_bridges});
      break;
    case Style::fjords:  // Fjords: narrow channels that cut the land into many pieces.
      set_bounds(limits, {at_most(M::f2, 0), at_most(M::f3, 0), at_least(M::masses, 6),
                          at_most(M::biggest_mass, 23.8), river_thin_land, river_dry_land,
                          at_most(M::max_inland, 3), river_rim_water, river_idle_water,
                          at_least(M::bridges, 33), at_most(M::wide_water, 3)});
      break;
    case Style::lakes:  // Loon Lakes: one land mass round several waters.
      set_bounds(limits, {at_most(M::masses, 1), river_thin_land, lake_dry_land,
                          at_most(M::max_inland, 2), at_most(M::rim_water, 6), lake_bridges,
                          lake_waters, at_least(M::lakes, 3), at_most(M::biggest_water, 9),
                          at_most(M::tiny_water, 3), at_least(M::wide_water, 6)});
      break;
    case Style::islands:  // Archipelago: eight land masses in one sea.
      set_bounds(limits, {at_most(M::f3, 0), at_least(M::masses, 8), at_most(M::biggest_mass, 29.9),
                          river_thin_land, river_dry_land, at_most(M::max_inland, 3), river_bridges,
                          at_most(M::tiny_water, 0), at_least(M::islands, 1)});
      break;
    case Style::inlets:  // No map has this shape. The first three are Fjords'; the rest define it.
      set_bounds(limits,
                 {at_most(M::thin_land, 19), at_most(M::dry_land, 25), at_most(M::max_inland, 3),
                  river_bridges, at_most(M::rim_water, 5), between(M::waters, 4, 5),
                  at_most(M::lakes, 0), at_most(M::biggest_water, 11), at_most(M::tiny_water, 0),
                  at_most(M::wide_water, 0), at_least(M::inlets, 5)});
      break;
  }
}

Limits printed_board_limits(Style style) {
  Limits limits;
  for (const Measure measure : measures) limits[measure].weight = info(measure).weight;
  limit_colours(limits);
  limit_shape(limits, style);
  return limits;
}

/// The published maps, from which the limits come, differ this much in their tiles.
bool is_as_published(const Board& board, const TileCounts& counts) {
  constexpr int water_of_fjords = 33;
  const int water = counts[Terrain::water];
  return board.width == printed_board.width && board.rows == printed_board.rows &&
         water >= water_of_fjords && water <= printed_water &&
         std::all_of(colours.begin(), colours.end(),
                     [&](Terrain colour) { return std::abs(counts[colour] - printed_tiles) <= 1; });
}

/// Turns limits for the printed board into limits for another. The exponents are found by trial:
/// with them, searches on boards from 7 by 5 to 24 by 24 still meet them, and the styles keep their
/// look.
class Scaler {
 public:
  Scaler(Style style, const Board& board, const TileCounts& counts)
      : style_(style),
        counts_(counts),
        land_(std::max(1, board.hexes() - counts[Terrain::water]) / double{printed_land}),
        water_(std::max(1, counts[Terrain::water]) / double{printed_water}),
        rim_(rim_of(board) / double{rim_of(printed_board)}) {
    int fewest = board.hexes();
    int most = 0;
    for (const Terrain colour : colours) {
      if (counts[colour] > 0) fewest = std::min(fewest, counts[colour]);
      most = std::max(most, counts[colour]);
    }
    unevenness_ = std::max(0, most - fewest - 1);
  }

  [[nodiscard]] Limit scaled(Measure measure, Limit limit) const {
    double places = 1;
    for (int i = 0; i < info(measure).decimals; ++i) places *= 10;
    const auto rounded = [&](double value) { return std::round(value * places) / places; };
    limit.least = rounded(limit.least * factor(measure));
    if (limit.most > 0 && limit.most < Limit::unbounded) {
      limit.most = std::max(1 / places, rounded(limit.most * factor(measure) + slack(measure)));
    }
    return limit;
  }

 private:
  /// Keeps limits finite on a board that is nearly all land or all water.
  static constexpr double most_imbalance = 10;
  /// The factor at which the river's `biggest_mass` becomes 100%.
  static constexpr double all_the_land = 100 / river_biggest_mass;
  /// Just above that of the two-player board, down to which the colours need no more room.
  static constexpr double free_shrinkage = 1.4;

  [[nodiscard]] double factor(Measure measure) const {
    const double size = std::min(land_, water_);
    const double growth = std::sqrt(std::max(1.0, land_));
    const double shrinkage = std::max(1.0, 1 / std::sqrt(land_));
    // How much more land there is to each water hex than on the printed board, and the reverse.
    const double drier = std::clamp(land_ / water_, 1.0, most_imbalance);
    const double wetter = std::clamp(water_ / land_, 1.0, most_imbalance);
    const double masses = (size < 1 ? std::sqrt(size * std::sqrt(size)) : std::sqrt(size)) / drier;
    // Each inlet needs a mouth on the rim, so on a large board they grow longer, not denser.
    const double waters = style_ == Style::inlets ? std::min(size, rim_) : size;
    if (section_of(measure) == Section::faction) {
      // A count follows its colour's hexes, and more of a small board's hexes are on the rim. One
      // start reaches no farther on a large board.
      const double homes = counts_[faction_count_of(measure).home] / double{printed_tiles};
      const double share = measure == M::chaosmagicians_best_reach ? std::min(homes, 1.0) : homes;
      return share / std::sqrt(shrinkage * growth) / (drier * drier * wetter * wetter);
    }
    switch (measure) {
      case M::masses:
      case M::islands:
        return masses;
      case M::biggest_mass:
        return std::min(1 / std::min(masses, std::sqrt(masses)), all_the_land);
      case M::thin_land:
        return std::max(land_, rim_) * wetter * wetter;
      case M::dry_land:
        return std::max(land_, rim_) * drier * drier;
      case M::twins:
        return land_ * drier * drier;
      case M::max_inland:
        return drier * std::sqrt(growth);
      case M::rim_water:
        return rim_ * wetter * wetter;
      case M::idle_water:
        return water_ * wetter * wetter;
      case M::bridges:
        return size / std::sqrt(shrinkage);
      case M::wide_water:
        return water_;
      case M::waters:
      case M::lakes:
      case M::inlets:
        return waters;
      case M::biggest_water:
        return water_ / waters;
      case M::far_land:
        return std::max(land_, 1.0) * wetter;
      case M::centre_offset:
      case M::reach_gap:
        return std::max(1.0, shrinkage / free_shrinkage);
      case M::easy_cluster:
        return std::sqrt(growth * drier);
      case M::best_reach:
        return std::sqrt(std::sqrt(growth) * drier);
      default:
        return combined_by(measure) == Combined::gap ? growth : 1;
    }
  }

  /// A colour with more hexes has more of everything: about so much more for each.
  [[nodiscard]] int slack(Measure measure) const {
    if (measure == M::far_land || measure == M::neighbours_gap) return 2 * unevenness_;
    if (measure == M::one_spade_gap) return unevenness_;
    return measure == M::rim_gap || measure == M::coast_gap ? unevenness_ / 2 : 0;
  }

  Style style_;
  TileCounts counts_;
  double land_;  ///< Each as a multiple of the printed board's.
  double water_;
  double rim_;
  int unevenness_ = 0;  ///< By how much more than one hex the commonest colour exceeds the rarest.
};

}  // namespace

std::string Limit::describe() const {
  if (!applies()) return "";
  if (least == most) return fmt::format("{}{}", most == 0 ? "at most " : "exactly ", most);
  if (most == unbounded) return fmt::format("at least {}", least);
  return least == 0 ? fmt::format("at most {}", most) : fmt::format("{} to {}", least, most);
}

Limits paper_limits() {
  Limits limits;
  for (const Measure measure : {M::f1, M::f2, M::f3, M::f4}) limits[measure].most = 0;
  return limits;
}

Limits default_limits(Style style, const Board& board, const TileCounts& counts) {
  Limits limits = printed_board_limits(style);
  if (is_as_published(board, counts)) return limits;
  const Scaler scaler(style, board, counts);
  for (const Measure measure : measures) limits[measure] = scaler.scaled(measure, limits[measure]);
  return limits;
}

Style style_of(const Map& map) {
  const Panel panel = measure_panel(map, Reading::prose);
  const auto distance_to = [&](Style style) {
    const Limits limits = without_colours(default_limits(style, map.board, map.counts()));
    double distance = 0;
    for (const Measure measure : measures) {
      distance += limits[measure].weight * limits[measure].excess(panel.values[measure]);
    }
    return distance;
  };
  // A half-drawn river should not change its style with each stroke.
  constexpr double much_nearer = 0.5;
  Style nearest = Style::river;
  double to_beat = much_nearer * distance_to(Style::river);
  for (const Style style : {Style::fjords, Style::inlets, Style::lakes, Style::islands}) {
    const double distance = distance_to(style);
    if (distance > to_beat) continue;
    nearest = style;
    to_beat = distance;
  }
  return nearest;
}

Limits keeping_character(Limits limits, const Map& map) {
  constexpr double above_all_but_clashes = 1e4;
  const Panel panel = measure_panel(map, Reading::prose);
  for (const Measure measure : {M::waters, M::masses}) {
    limits[measure] = {panel.values[measure], panel.values[measure], above_all_but_clashes};
  }
  return limits;
}

Limits without_colours(Limits limits) {
  for (const Measure measure : measures) {
    if (depends_on_colours(measure)) limits[measure] = {};
  }
  return limits;
}

}  // namespace hexwright::terra

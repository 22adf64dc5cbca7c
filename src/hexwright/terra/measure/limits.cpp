#include "hexwright/terra/measure/limits.hpp"

#include <fmt/format.h>

#include <cmath>
#include <initializer_list>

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

/// For 13 by 9 with 11 hexes of each colour.
Limits printed_board_limits(Style style) {
  Limits limits;
  for (const Measure measure : measures) limits[measure].weight = info(measure).weight;
  const auto set = [&](std::initializer_list<Bounds> list) {
    for (const Bounds& bounds : list) {
      limits[bounds.measure].least = bounds.least;
      limits[bounds.measure].most = bounds.most;
    }
  };
  // For the colours, the best value that any published map has.
  set({at_most(M::f1, 0), at_most(M::f4, 0), at_most(M::twins, 10), at_most(M::triples, 0),
       at_most(M::far_land, 7), at_most(M::centre_offset, 0.602), at_most(M::easy_cluster, 5),
       at_most(M::best_reach, 16), at_most(M::rim_gap, 1), at_most(M::coast_gap, 3),
       at_most(M::neighbours_gap, 9), at_most(M::one_spade_gap, 3), at_most(M::shipping_gap, 1),
       at_most(M::reach_gap, 2.91), at_most(M::tiny_land, 0)});

  switch (style) {
    case Style::river:  // The loosest value among the published maps that have a river.
      set({at_most(M::f2, 0), at_most(M::f3, 0), at_least(M::masses, 4),
           at_most(M::biggest_mass, 31.2), at_most(M::thin_land, 24), at_most(M::dry_land, 26),
           at_most(M::max_inland, 4), at_most(M::rim_water, 7), at_most(M::idle_water, 3),
           at_least(M::bridges, 29)});
      break;
    case Style::fjords:  // The narrow water of Fjords, as arms that cut in from the edge.
      set({at_most(M::thin_land, 19), at_most(M::dry_land, 25), at_most(M::max_inland, 3),
           at_most(M::rim_water, 5), at_least(M::bridges, 29), between(M::waters, 4, 5),
           at_most(M::lakes, 0), at_most(M::biggest_water, 11), at_most(M::tiny_water, 0),
           at_most(M::wide_water, 0), at_least(M::inlets, 5)});
      break;
    case Style::lakes:  // As Loon Lakes: one land mass round several waters, here rounder ones.
      set({at_most(M::masses, 1), at_most(M::thin_land, 24), at_most(M::dry_land, 18),
           at_most(M::max_inland, 2), at_most(M::rim_water, 4), between(M::waters, 5, 6),
           at_least(M::lakes, 4), at_most(M::biggest_water, 9), at_most(M::tiny_water, 0),
           at_least(M::wide_water, 34)});
      break;
    case Style::islands:  // As Archipelago: eight land masses in one sea, here of more even size.
      set({at_most(M::f3, 0), at_least(M::masses, 8), at_most(M::biggest_mass, 18.2),
           at_most(M::thin_land, 24), at_most(M::dry_land, 26), at_most(M::max_inland, 3),
           at_least(M::bridges, 25), at_most(M::tiny_water, 0), at_least(M::islands, 2)});
      break;
  }
  return limits;
}

/// Turns limits for the printed board into limits for another. The rules are those under which
/// searches on boards from 7 by 5 to 24 by 24 still meet them, and the styles keep their look.
class Scaler {
 public:
  Scaler(Style style, const Board& board, const TileCounts& counts)
      : style_(style),
        land_(std::max(1, board.hexes() - counts[Terrain::water]) / 77.0),
        water_(std::max(1, counts[Terrain::water]) / 36.0),
        rim_((2 * (board.width + board.rows) - 4) / 40.0) {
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
  [[nodiscard]] double factor(Measure measure) const {
    const double size = std::min(land_, water_);
    const double growth = std::sqrt(std::max(1.0, land_));
    const double shrinkage = std::max(1.0, 1 / std::sqrt(land_));
    // How much more land there is to each water hex than on the printed board, and the reverse.
    const double drier = std::clamp(land_ / water_, 1.0, 10.0);
    const double wetter = std::clamp(water_ / land_, 1.0, 10.0);
    const double masses = (size < 1 ? std::sqrt(size * std::sqrt(size)) : std::sqrt(size)) / drier;
    // Each fjord needs a mouth on the rim, so on a large board they grow longer, not denser.
    const double waters = style_ == Style::fjords ? std::min(size, rim_) : size;
    switch (measure) {
      case M::masses:
      case M::islands:
        return masses;
      case M::biggest_mass:
        return std::min(1 / std::min(masses, std::sqrt(masses)), 3.2);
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
        return std::max(1.0, shrinkage / 1.4);
      case M::easy_cluster:
        return std::sqrt(growth * drier);
      case M::best_reach:
        return std::sqrt(std::sqrt(growth) * drier);
      default:
        return combined_by(measure) == Combined::gap ? growth : 1;
    }
  }

  /// A colour with more hexes has more of everything.
  [[nodiscard]] int slack(Measure measure) const {
    if (measure == M::far_land || measure == M::neighbours_gap) return 2 * unevenness_;
    if (measure == M::one_spade_gap) return unevenness_;
    return measure == M::rim_gap || measure == M::coast_gap ? unevenness_ / 2 : 0;
  }

  Style style_;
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
  // The published maps, from which the limits come, differ a little in their tiles.
  const int water = counts[Terrain::water];
  const bool as_published = board.width == 13 && board.rows == 9 && water >= 33 && water <= 36 &&
                            std::all_of(colours.begin(), colours.end(), [&](Terrain colour) {
                              return counts[colour] >= 10 && counts[colour] <= 12;
                            });
  if (as_published) return limits;
  const Scaler scaler(style, board, counts);
  for (const Measure measure : measures) limits[measure] = scaler.scaled(measure, limits[measure]);
  return limits;
}

Style style_of(const Map& map) {
  const Panel panel = measure_panel(map, Reading::prose);

  for (const Style style : {Style::islands, Style::lakes, Style::fjords}) {
    const Limits limits = default_limits(style, map.board, map.counts());
    if (std::all_of(measures.begin(), measures.end(), [&](Measure measure) {
          return depends_on_colours(measure) || limits[measure].excess(panel.values[measure]) == 0;
        })) {
      return style;
    }
  }
  return Style::river;
}

}  // namespace hexwright::terra

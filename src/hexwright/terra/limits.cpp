#include "hexwright/terra/limits.hpp"

#include <fmt/format.h>

#include <cmath>
#include <initializer_list>

#include "hexwright/terra/panel.hpp"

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
  // The best value that any published map has.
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

/// Turns limits for the printed board into limits for another.
class Scaler {
 public:
  Scaler(const Board& board, const TileCounts& counts)
      : land_((board.hexes() - counts[Terrain::water]) / 77.0),
        water_(counts[Terrain::water] / 36.0),
        rim_((2 * (board.width + board.rows) - 4) / 40.0) {
    int fewest = board.hexes();
    int most = 0;
    for (const Terrain colour : colours) {
      if (counts[colour] > 0) fewest = std::min(fewest, counts[colour]);
      most = std::max(most, counts[colour]);
    }
    unevenness_ = std::max(0, most - fewest);
  }

  [[nodiscard]] Limit scaled(Measure measure, Limit limit) const {
    const double unit = info(measure).decimals == 0 ? 1 : 1000;
    const auto [factor, extra] = rule(measure);
    // Rounding towards the looser side, since one hex matters more on a small board. The margin
    // keeps a product that is whole in theory from being rounded a full step.
    constexpr double margin = 1e-6;
    limit.least = std::floor(limit.least * factor * unit + margin) / unit;
    if (limit.most > 0 && limit.most < Limit::unbounded) {
      limit.most = std::ceil((limit.most * factor + extra) * unit - margin) / unit;
    }
    return limit;
  }

 private:
  struct Rule {
    double factor = 1;
    double extra = 0;  ///< Added to an upper limit.
  };

  [[nodiscard]] Rule rule(Measure measure) const {
    const double size = std::min(land_, water_);
    const double growth = std::sqrt(std::max(1.0, land_));
    // How much more land there is to each water hex than on the printed board, and the reverse.
    const double drier = std::max(1.0, land_ / std::max(water_, 0.1));
    const double wetter = std::max(1.0, water_ / std::max(land_, 0.1));
    switch (measure) {
      case M::masses:
      case M::islands:
        return {std::min(size, std::sqrt(size)) / drier};
      case M::biggest_mass:
        return {drier * drier / std::sqrt(std::max(0.1, std::min(size, 1.0)))};
      case M::thin_land:
        return {std::max(land_, rim_) * wetter * wetter};
      case M::dry_land:
      case M::twins:
        return {land_ * drier * drier * std::sqrt(growth)};
      case M::max_inland:
        return {drier};
      case M::rim_water:
        return {rim_ * wetter * wetter};
      case M::idle_water:
        return {water_ * wetter * wetter};
      case M::bridges:
      case M::waters:
      case M::lakes:
      case M::inlets:
      case M::wide_water:
        return {size};
      case M::biggest_water:
        return {wetter * wetter};
      case M::far_land:
        return {std::max(land_, rim_) * wetter, 2.0 * unevenness_};
      case M::centre_offset:
        return {growth};
      case M::easy_cluster:
      case M::best_reach:
        return {std::sqrt(std::sqrt(growth)) * std::sqrt(drier)};
      case M::rim_gap:
      case M::coast_gap:
      case M::shipping_gap:
        return {growth, std::floor(unevenness_ / 2.0)};
      case M::neighbours_gap:
      case M::one_spade_gap:
        return {growth, 2.0 * std::max(0, unevenness_ - 1)};
      default:
        return {};
    }
  }

  double land_;  ///< Each as a multiple of the printed board's.
  double water_;
  double rim_;
  int unevenness_ = 0;  ///< Hexes of the commonest colour, less those of the rarest.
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
  const Scaler scaler(board, counts);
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

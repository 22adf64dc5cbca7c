// What a host may ask of each slice, and of the pool as a whole.
#pragma once

#include <algorithm>
#include <cstdint>

#include "hexwright/ti4/draft/slices.hpp"

namespace hexwright::ti4 {

inline constexpr int no_limit = 99;

struct SliceLimits {
  ValueLimits values = milty_limits;
  int min_planets = 0;
  int max_planets = no_limit;
  int min_tech = 0;
  int max_tech = no_limit;
  int max_one_trait = no_limit;
  int max_wormholes = no_limit;  ///< Tiles with an alpha or a beta.

  bool alike = false;  ///< Else the slices are equal in worth, and differ in kind.

  // Of the pool, with whatever is laid first.
  int min_legendaries = 0;
  int max_legendaries = no_limit;
  int min_wormholes = 0;  ///< Of alphas, and of betas.
};

/// What a few tiles add up to.
struct Holdings {
  Figures<int> halves;
  std::array<int, trait_names.size()> traits{};
  int alphas = 0;
  int betas = 0;
  int wormhole_tiles = 0;

  void add(const System& system) {
    for (int i = 0; i < figure_count; ++i) halves.values[i] += system.halves.values[i];
    for (std::size_t i = 0; i < traits.size(); ++i) traits[i] += system.traits[i];
    alphas += system.has(Feature::alpha) ? 1 : 0;
    betas += system.has(Feature::beta) ? 1 : 0;
    wormhole_tiles += system.features.meets({Feature::alpha, Feature::beta}) ? 1 : 0;
  }
};

enum class Limited : std::uint8_t {
  resources,
  influence,
  total,
  planets,
  tech,
  one_trait,
  wormhole_tiles,
  alphas,
  betas,
  legendaries,
};

struct Miss {
  Limited what = Limited::total;
  double value = 0;
  double limit = 0;
};

/// Calls `report(miss)` for each limit that a slice misses.
template <class Report>
void visit_slice_misses(const Holdings& held, const SliceLimits& limits, const Report& report) {
  const auto hold = [&](Limited what, double value, double least, double most) {
    if (value < least) report(Miss{what, value, least});
    if (value > most) report(Miss{what, value, most});
  };
  const auto figure = [&](Figure which) { return held.halves[which] / 2.0; };
  hold(Limited::resources, figure(Figure::resources), limits.values.min_resources, no_limit);
  hold(Limited::influence, figure(Figure::influence), limits.values.min_influence, no_limit);
  hold(Limited::total, figure(Figure::total), limits.values.min_total, limits.values.max_total);
  hold(Limited::planets, figure(Figure::planets), limits.min_planets, limits.max_planets);
  hold(Limited::tech, figure(Figure::tech), limits.min_tech, limits.max_tech);
  hold(Limited::one_trait, *std::max_element(held.traits.begin(), held.traits.end()), 0,
       limits.max_one_trait);
  hold(Limited::wormhole_tiles, held.wormhole_tiles, 0, limits.max_wormholes);
  hold(Limited::alphas, held.alphas, 0, 1);
  hold(Limited::betas, held.betas, 0, 1);
  hold(Limited::legendaries, figure(Figure::legendaries), 0, 1);
}

/// The same for a whole pool.
template <class Report>
void visit_pool_misses(const Holdings& held, const SliceLimits& limits, const Report& report) {
  const auto hold = [&](Limited what, double value, double least, double most) {
    if (value < least) report(Miss{what, value, least});
    if (value > most) report(Miss{what, value, most});
  };
  hold(Limited::legendaries, held.halves[Figure::legendaries] / 2.0, limits.min_legendaries,
       limits.max_legendaries);
  hold(Limited::alphas, held.alphas, limits.min_wormholes, no_limit);
  hold(Limited::betas, held.betas, limits.min_wormholes, no_limit);
}

}  // namespace hexwright::ti4

// The mix of tiles that a Classic game deals, from the 8,000 counted in data/dorf/tile-counts.csv.
//
// That count misses rare forms. The game treats forest, fields and houses nearly alike, and left
// like right, so a form's *relatives*, with those swapped, say how common it is likely to be.
#pragma once

#include "hexwright/dorf/odds/fit_table.hpp"
#include "hexwright/search/random.hpp"

namespace hexwright::dorf {

const FormCounts& classic_counts();

/// What one tile adds to `classic_fits()`, which holds fractions of a tile.
inline constexpr std::int32_t fit_unit = 32;

/// The fits of `classic_counts()`, smoothed over relatives, and never 0.
const FitTable& classic_fits();

/// A tile at random. A form that was counted only once stands for all of its relatives, so new
/// forms come about as often as they do in a real game.
Tile draw_classic_tile(search::Random& random);

}  // namespace hexwright::dorf

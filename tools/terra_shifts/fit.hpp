// Fits the estimate's network to blocks of games, by Adam on generalised least squares.
#pragma once

#include <string>
#include <vector>

#include "terra_shifts/samples.hpp"

namespace hexwright::terra::fitting {

struct Fitting {
  int epochs = 50;
  float rate = 0.003F;  ///< It falls evenly from this to 0.
  float weight_decay = 0.03F;
  /// How far one faction's readout is expected to lie from the shared one, for the set-up.
  float own_deviation = 0.25F;
};

MapNetwork random_network(search::Random& random);

/// One lineage in ten is held out. Gives a line on what is left of each figure's variance there.
std::string fit(MapNetwork& network, const std::vector<Block>& blocks, const Fitting& fitting,
                search::Random& random);

/// A Markdown table of the panel's measures, and the VP that go with each.
std::string predictors_table(const std::vector<Block>& blocks);

}  // namespace hexwright::terra::fitting

#pragma once

#include <span>

#include "hexwright/terra/design/map_network.hpp"

namespace hexwright::terra::fitting {

using OutputGradients = rules::PerFaction<Units<MapNetwork::outputs>>;

/// Adds to `gradient` that of a loss by each weight. `pass` is the network's run on `graph`.
void backpropagate(const MapNetwork& network, const SiteGraph& graph, const MapNetwork::Pass& pass,
                   const OutputGradients& by_outputs, std::span<float> gradient);

}  // namespace hexwright::terra::fitting

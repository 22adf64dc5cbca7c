#include "terra_shifts/backpropagation.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "hexwright/terra/formats/read_map.hpp"
#include "terra_shifts/fit.hpp"

namespace hexwright::terra::fitting {
namespace {

TEST(MapNetwork, TheGradientEqualsFiniteDifferences) {
  constexpr float nudge = 1.0F / 512;
  search::Random random(1);
  MapNetwork network = random_network(random);
  for (float& weight : network.weights) weight += static_cast<float>(random.unit() - 0.5) / 20;
  const SiteGraph graph = graph_of(read_map({"fjords"}));
  OutputGradients by_outputs;
  for (auto& faction : by_outputs.values) {
    for (float& each : faction) each = static_cast<float>(random.unit() - 0.5);
  }
  MapNetwork::Pass pass;
  const auto loss_with = [&](int place, float change) {
    MapNetwork changed = network;
    changed.weights[place] += change;
    changed.run(graph, {.players = 3, .fire_and_ice = {true, true}}, pass);
    double loss = 0;
    for (const rules::FactionId id : rules::all_factions) {
      for (int output = 0; output < MapNetwork::outputs; ++output) {
        loss += double{by_outputs[id][output]} * pass.factions[id][output];
      }
    }
    return loss;
  };
  const double loss = loss_with(0, 0);
  std::vector<float> gradient(MapNetwork::size);
  backpropagate(network, graph, pass, by_outputs, gradient);

  int telling = 0;
  for (int place = 0; place < MapNetwork::size; place += 13) {
    const double above = (loss_with(place, nudge) - loss) / nudge;
    const double below = (loss - loss_with(place, -nudge)) / nudge;
    const double tolerance = 0.01 + 0.02 * std::abs(above);
    // They differ where the nudge takes a unit over its kink.
    if (std::abs(above - below) > 2 * tolerance) continue;
    EXPECT_NEAR(gradient[place], (above + below) / 2, 2 * tolerance) << place;
    telling += std::abs(above) > 5 * tolerance ? 1 : 0;
  }
  EXPECT_GE(telling, 100);
}

}  // namespace
}  // namespace hexwright::terra::fitting

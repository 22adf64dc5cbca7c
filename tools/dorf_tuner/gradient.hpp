// Backpropagation through Dorfromantik's two networks, and Adam on their weights.
#pragma once

#include <vector>

#include "common/adam.hpp"
#include "hexwright/dorf/advice/network.hpp"
#include "hexwright/dorf/advice/quest_network.hpp"
#include "hexwright/search/random.hpp"

namespace hexwright::dorf::tuner {

template <class Weights>
std::vector<float> flattened(const Weights& weights) {
  std::vector<float> flat;
  Weights::for_each_row(weights,
                        [&](const auto& row) { flat.insert(flat.end(), row.begin(), row.end()); });
  return flat;
}

template <class Weights>
Weights unflattened(const std::vector<float>& flat) {
  Weights weights;
  auto next = flat.begin();
  Weights::for_each_row(weights, [&](auto& row) {
    for (float& weight : row) weight = *next++;
  });
  return weights;
}

template <class Weights>
void take_step(tools::Adam& adam, Weights& weights, const Weights& gradient, float rate) {
  std::vector<float> flat = flattened(weights);
  std::vector<float> flat_gradient = flattened(gradient);
  adam.step(flat, flat_gradient, rate);
  weights = unflattened<Weights>(flat);
}

/// Small weights at random in the hidden layers.
Network random_network(search::Random& random);

/// Adds `scale` times the gradient of the slot's cost, for the hidden layers and their outputs.
void add_gradient(Network& gradient, const Network& network, const Features& features, float scale);

/// Adds the gradient of the matching loss, whose derivative by an output's sum is that output's
/// error, as cross-entropy's is for the logistic curve.
void add_gradient(QuestNetwork& gradient, const QuestNetwork& network,
                  const QuestFeatures& features, const Promise& target);

class SlotTrainer {
 public:
  explicit SlotTrainer(const Network& start);

  [[nodiscard]] const Network& network() const { return network_; }
  /// Over the last few hundred steps, which smooths out their noise.
  [[nodiscard]] Network average() const { return unflattened<Network>(average_); }

  /// Asks for the cost of these features to rise, in proportion to `error`.
  void accumulate(const Features& features, float error) {
    add_gradient(gradient_, network_, features, -error);
  }

  /// Acts on what was accumulated since the last step.
  void step(float rate);

 private:
  Network network_;
  Network gradient_{.ruin = {}};
  std::vector<float> average_;
  tools::Adam adam_;
};

}  // namespace hexwright::dorf::tuner

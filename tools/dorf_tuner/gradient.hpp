// Changing a network's weights by gradient trainer.
#pragma once

#include "hexwright/dorf/advice/network.hpp"
#include "hexwright/search/random.hpp"

namespace hexwright::dorf::tuner {

/// Small weights at random in the layers of units.
Network random_network(search::Random& random);

/// Adam (Kingma and Ba), on the layers of units.
class SlotTrainer {
 public:
  explicit SlotTrainer(const Network& start) : network_(start), average_(start) {}

  [[nodiscard]] const Network& network() const { return network_; }
  /// Over the last few hundred steps, which smooths out their noise.
  [[nodiscard]] const Network& average() const { return average_; }

  /// Asks for the cost of these features to rise, in proportion to `error`.
  void push(const Features& features, float error);

  /// Acts on the pushes since the last step.
  void step(float rate);

 private:
  Network network_;
  Network average_;
  Network gradient_;
  Network mean_;
  Network square_;
  float square_bias_ = 1;
};

}  // namespace hexwright::dorf::tuner

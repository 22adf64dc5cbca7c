// The network of terra/bots/network.hpp in floating point, and how it learns.
#pragma once

#include <span>
#include <vector>

#include "hexwright/search/random.hpp"
#include "hexwright/terra/bots/network.hpp"

namespace hexwright::terra::trainer {

struct Sample {
  bots::Inputs inputs;
  float vp_to_come = 0;
};

/// Adam on squared error.
///
/// What it adjusts is not the weights themselves, but parts that are shared between them, so that
/// rare cases learn from common ones. The row for an amount is the sum of a step for each unit of
/// it, and a stage's head is its own part plus one that all stages share.
class Learner {
 public:
  /// Small random weights.
  explicit Learner(search::Random& random);
  explicit Learner(const bots::Weights& weights);

  /// One step. Gives the mean squared error before it, in VP.
  double learn(std::span<const Sample* const> batch, float rate);

  [[nodiscard]] bots::Weights weights() const;

 private:
  struct Parameters {
    explicit Parameters(int size) : value(size), gradient(size), mean(size), variance(size) {}
    void step(float rate, float decay);

    std::vector<float> value;
    std::vector<float> gradient;
    std::vector<float> mean;
    std::vector<float> variance;
  };

  float add_gradient(const Sample& sample);
  void assemble();

  Parameters row_parts_{bots::feature_layout.rows * bots::row_size};
  Parameters head_parts_{(bots::head_count + 1) * bots::head_weights};  ///< The shared one last.
  std::vector<float> rows_;
  std::vector<float> heads_;
  int steps_ = 0;
};

}  // namespace hexwright::terra::trainer

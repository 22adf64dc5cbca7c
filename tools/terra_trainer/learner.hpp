// The network of terra/bots/network.hpp in floating point, and how it learns.
#pragma once

#include <array>
#include <boost/align/aligned_allocator.hpp>
#include <span>
#include <vector>

#include "common/adam.hpp"
#include "hexwright/search/random.hpp"
#include "hexwright/terra/bots/network.hpp"

namespace hexwright::terra::trainer {

/// Each begins on a cache line.
using Floats = std::vector<float, boost::alignment::aligned_allocator<float, 64>>;

struct Sample {
  bots::Inputs inputs;
  float vp_to_come = 0;
};

/// Samples with the same head are quickest to learn from when they stand together.
inline int head_of(const Sample& sample) {
  return sample.inputs.faction * bots::stage_count + sample.inputs.stage;
}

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

  /// A moving average over the last steps, which has much less of their noise and so plays better.
  [[nodiscard]] bots::Weights weights() const;

  struct Parameters {
    explicit Parameters(int size);

    Floats value;
    Floats gradient;
    tools::Adam adam;
  };

  // The parts of `learn`, apart so that a test can check the gradient.
  [[nodiscard]] std::array<Parameters*, 2> parameters() { return {&row_parts_, &head_parts_}; }
  /// Makes the weights from the parameters' values.
  void assemble();
  /// Gives the summed squared error in the network's own unit, and sets each gradient, which must
  /// be 0 before, to that of half of it.
  double backpropagate(std::span<const Sample* const> batch);

 private:
  void find_active_rows(std::span<const Sample* const> batch);
  void sum_rows();
  double run_heads(std::span<const Sample* const> batch);
  void spread_gradients();

  Parameters row_parts_{bots::feature_layout.rows * bots::row_size};
  Parameters head_parts_{(bots::head_count + 1) * bots::head_weights};  ///< The shared one last.
  Floats rows_;
  Floats heads_;
  Floats mean_rows_;
  Floats mean_heads_;

  // Of the batch in hand.
  std::vector<int> active_;  ///< Where the rows of each sample in turn begin.
  std::vector<int> ends_;    ///< Of each sample in `active_`.
  Floats sums_;
  int steps_ = 0;
};

}  // namespace hexwright::terra::trainer

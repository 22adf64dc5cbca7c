// The network of terra/bots/network.hpp in floating point, and how it learns.
#pragma once

#include <array>
#include <boost/align/aligned_allocator.hpp>
#include <optional>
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

  /// The position after another move than the one made.
  struct Twin {
    bots::Inputs inputs;
    float more_to_come = 0;  ///< Beyond the sample's own, as the same luck played both on.
  };
  std::optional<Twin> twin;
};

/// Adam on squared error: that of each position's VP, and that of the difference between twins.
/// Only differences choose moves, and most of the noise in a game cancels out of them.
///
/// What it adjusts is not the weights themselves, but parts that are shared between them, so that
/// rare cases learn from common ones. The row for an amount is the sum of a step for each unit of
/// it, and a stage's head is its own part plus one that all stages share.
class Learner {
 public:
  /// Small random weights. `twin_weight` is what the error of a difference counts.
  Learner(bots::Width width, float twin_weight, search::Random& random);

  /// Goes on from weights that are no wider. The units that they lack stay random, and unheard.
  void adopt(const bots::Weights& weights);

  /// Sums of squares.
  struct Errors {
    double of_values = 0;
    double of_differences = 0;
    int values = 0;
    int differences = 0;
  };

  /// One step. Adds the errors before it to `errors`, in the network's own unit.
  void learn(std::span<const Sample* const> batch, float rate, Errors& errors);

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
  /// Sets each gradient, which must be 0 before, to that of half the weighted errors.
  void backpropagate(std::span<const Sample* const> batch, Errors& errors);

 private:
  /// A position of the batch in hand. A twin's comes straight after its sample's, and has only the
  /// rows by which they differ.
  struct Position {
    const bots::Inputs* inputs = nullptr;
    bool is_twin = false;
    int added_end = 0;    ///< In `active_`, where it starts at the end of the one before,
    int removed_end = 0;  ///< and then has the rows that a twin lacks.
    std::array<float, bots::head_size> units{};
    float output = 0;
    float gradient = 0;  ///< Of the loss, by the output.
  };

  void list_positions(std::span<const Sample* const> batch);
  void sum_rows();
  template <class Visit>
  void for_each_head(const Visit& visit);
  void run_heads();
  void find_errors(std::span<const Sample* const> batch, Errors& errors);
  void backpropagate_heads();
  void spread_gradients();

  bots::Width width_;
  float twin_weight_;
  Parameters row_parts_{bots::feature_layout.rows * width_.row()};
  Parameters head_parts_{(bots::head_count + 1) * width_.head()};  ///< The shared one last.
  Floats rows_;
  Floats heads_;
  Floats mean_rows_;
  Floats mean_heads_;

  // Of the batch in hand.
  std::vector<Position> positions_;
  std::vector<std::pair<int, int>> by_head_;  ///< Each position's head and index, in order.
  std::vector<int> active_;                   ///< Where rows begin.
  Floats sums_;
  int steps_ = 0;
};

}  // namespace hexwright::terra::trainer

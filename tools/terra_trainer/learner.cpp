#include "terra_trainer/learner.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hexwright::terra::trainer {
namespace {

using namespace bots;

/// The large epsilon keeps the rows of rare values from leaping at each sight of one.
constexpr tools::AdamSettings adam_settings{
    .beta2 = 0.998F, .epsilon = 0.3F, .weight_decay = 0.02F, .corrects_bias = false};
constexpr int warm_up_steps = 500;
constexpr float hidden_limit = float{hidden_top} / weight_one;
constexpr int shared_head = head_count * head_weights;

/// Calls `visit(first_row, shape)` for each table of rows.
template <class Visit>
void for_each_table(const Visit& visit) {
  int row = 0;
  for (const FeatureShape& shape : feature_shapes) {
    for (int copy = 0; copy < (shape.shares_rows ? 1 : shape.slots); ++copy) {
      visit(row, shape);
      row += shape.values;
    }
  }
}

void add_scaled(float* __restrict to, const float* __restrict from, int size, float factor = 1) {
  for (int i = 0; i < size; ++i) to[i] += factor * from[i];
}

/// In a fixed order that still fills the vector registers.
float dot(const float* left, const float* right) {
  constexpr int lanes = 16;
  std::array<float, lanes> sums{};
  for (int first = 0; first < hidden_size; first += lanes) {
    for (int lane = 0; lane < lanes; ++lane) sums[lane] += left[first + lane] * right[first + lane];
  }
  for (int width = lanes / 2; width > 0; width /= 2) {
    for (int lane = 0; lane < width; ++lane) sums[lane] += sums[lane + width];
  }
  return sums[0];
}

std::vector<std::int16_t> rounded(const std::vector<float>& values, float top) {
  std::vector<std::int16_t> numbers(values.size());
  std::transform(values.begin(), values.end(), numbers.begin(), [&](float value) {
    return static_cast<std::int16_t>(std::nearbyint(std::clamp(value * weight_one, -top, top)));
  });
  return numbers;
}

}  // namespace

Learner::Parameters::Parameters(int size)
    : value(size), gradient(size), adam(size, adam_settings) {}

Learner::Learner(search::Random& random) {
  const auto noise = [&](double size) {
    return static_cast<float>((2 * random.unit() - 1) * size);
  };
  for_each_table([&](int first, const FeatureShape& shape) {
    const double size = shape.scale == Scale::amount ? 0.04 / std::sqrt(shape.values) : 0.04;
    for (int row = first + 1; row < first + shape.values; ++row) {
      std::generate_n(&row_parts_.value[row * row_size], hidden_size, [&] { return noise(size); });
    }
  });
  // A stage that started out looking poor would be shunned, and never be learnt. So each starts
  // hopeful, and playing on looks better than passing.
  for (int stage = 0; stage < stage_count; ++stage) {
    const int rounds_left = rules::last_round - stage / 2;
    const float vp = static_cast<float>(15 * rounds_left + (stage % 2 == 0 ? 25 : 15));
    row_parts_.value[(stage + 1) * row_size + hidden_size + stage] = vp / vp_per_output;
  }
  float* head = &head_parts_.value[shared_head];
  std::generate_n(head, head_biases, [&] { return noise(0.15); });
  for (int unit = 0; unit < head_size; ++unit) {
    head[head_biases + unit] = 0.3F;
    head[head_outputs + unit] = unit % 2 == 0 ? 0.4F : -0.4F;
  }
  assemble();
}

Learner::Learner(const Weights& weights) {
  const auto real = [](std::int16_t number) { return static_cast<float>(number) / weight_one; };
  std::transform(weights.rows.begin(), weights.rows.end(), row_parts_.value.begin(), real);
  std::transform(weights.heads.begin(), weights.heads.end(), head_parts_.value.begin(), real);
  for_each_table([&](int first, const FeatureShape& shape) {
    if (shape.scale != Scale::amount) return;
    for (int row = first + shape.values - 1; row > first; --row) {
      add_scaled(&row_parts_.value[row * row_size], &row_parts_.value[(row - 1) * row_size],
                 row_size, -1);
    }
  });
  float* heads = head_parts_.value.data();
  for (int stage = 0; stage < stage_count; ++stage) {
    add_scaled(heads + shared_head, heads + stage * head_weights, head_weights, 1.0F / stage_count);
  }
  for (int stage = 0; stage < stage_count; ++stage) {
    add_scaled(heads + stage * head_weights, heads + shared_head, head_weights, -1);
  }
  assemble();
}

void Learner::assemble() {
  rows_ = row_parts_.value;
  for_each_table([&](int first, const FeatureShape& shape) {
    if (shape.scale != Scale::amount) return;
    for (int row = first + 1; row < first + shape.values; ++row) {
      add_scaled(&rows_[row * row_size], &rows_[(row - 1) * row_size], row_size);
    }
  });
  heads_.assign(head_parts_.value.begin(), head_parts_.value.begin() + shared_head);
  for (int stage = 0; stage < stage_count; ++stage) {
    add_scaled(&heads_[stage * head_weights], &head_parts_.value[shared_head], head_weights);
  }
}

/// Gives the error, in the network's own unit.
float Learner::add_gradient(const Sample& sample) {
  const Inputs& inputs = sample.inputs;
  std::array<int, slot_count> active{};
  int count = 0;
  for (int slot = 0; slot < slot_count; ++slot) {
    active[count] = (feature_layout.first_row[slot] + inputs.slots[slot]) * row_size;
    count += inputs.slots[slot] != 0 ? 1 : 0;
  }
  std::array<float, row_size> sums{};
  for (int i = 0; i < count; ++i) add_scaled(sums.data(), &rows_[active[i]], row_size);
  std::array<float, hidden_size> hidden{};
  for (int i = 0; i < hidden_size; ++i) hidden[i] = std::min(std::max(sums[i], 0.0F), hidden_limit);

  const std::array<int, 2> parts{inputs.stage * head_weights,
                                 (stage_count + inputs.faction) * head_weights};
  std::array<float, head_weights> head;
  for (int i = 0; i < head_weights; ++i) head[i] = heads_[parts[0] + i] + heads_[parts[1] + i];
  std::array<float, head_size> units{};
  float error = sums[hidden_size + inputs.stage] - sample.vp_to_come / vp_per_output;
  for (int unit = 0; unit < head_size; ++unit) {
    const float sum = dot(hidden.data(), &head[unit * hidden_size]) + head[head_biases + unit];
    units[unit] = std::max(sum, 0.0F);
    error += units[unit] * head[head_outputs + unit];
  }

  std::array<float, row_size> gradients{};
  for (int unit = 0; unit < head_size; ++unit) {
    if (units[unit] == 0) continue;
    const float gradient = error * head[head_outputs + unit];
    add_scaled(gradients.data(), &head[unit * hidden_size], hidden_size, gradient);
    for (const int part : parts) {
      float* to = &head_parts_.gradient[part];
      add_scaled(to + unit * hidden_size, hidden.data(), hidden_size, gradient);
      to[head_biases + unit] += gradient;
      to[head_outputs + unit] += error * units[unit];
    }
  }
  for (int i = 0; i < hidden_size; ++i) gradients[i] = hidden[i] == sums[i] ? gradients[i] : 0;
  gradients[hidden_size + inputs.stage] = error;
  for (int i = 0; i < count; ++i)
    add_scaled(&row_parts_.gradient[active[i]], gradients.data(), row_size);
  return error;
}

double Learner::backpropagate(std::span<const Sample* const> batch) {
  double squares = 0;
  for (const Sample* sample : batch) {
    const double error = add_gradient(*sample);
    squares += error * error;
  }
  // The gradients so far are those of the weights. A part has those of all the weights that it is
  // in.
  for_each_table([&](int first, const FeatureShape& shape) {
    if (shape.scale != Scale::amount) return;
    for (int row = first + shape.values - 2; row > first; --row) {
      add_scaled(&row_parts_.gradient[row * row_size], &row_parts_.gradient[(row + 1) * row_size],
                 row_size);
    }
  });
  float* gradients = head_parts_.gradient.data();
  for (int stage = 0; stage < stage_count; ++stage) {
    add_scaled(gradients + shared_head, gradients + stage * head_weights, head_weights);
  }
  return squares;
}

double Learner::learn(std::span<const Sample* const> batch, float rate) {
  const double squares = backpropagate(batch) * vp_per_output * vp_per_output;
  rate *= static_cast<float>(std::min(++steps_, warm_up_steps)) / warm_up_steps;
  for (Parameters* each : parameters()) each->adam.step(each->value, each->gradient, rate);
  assemble();
  return squares / static_cast<double>(batch.size());
}

Weights Learner::weights() const {
  return {rounded(rows_, INT16_MAX), rounded(heads_, weight_top)};
}

}  // namespace hexwright::terra::trainer

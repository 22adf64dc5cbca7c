#include "terra_trainer/learner.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace hexwright::terra::trainer {
namespace {

using namespace bots;

/// The large epsilon keeps the rows of rare values from leaping at each sight of one.
constexpr tools::AdamSettings adam_settings{
    .beta2 = 0.998F, .epsilon = 0.4F, .weight_decay = 0.02F, .corrects_bias = false};
constexpr int warm_up_steps = 200;
constexpr int steps_between_means = 4;
constexpr float least_share_in_mean = 0.02F;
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

/// All the rows are too large for the processor's cache, so a batch goes through them a strip of
/// columns at a time.
template <class Visit>
void for_each_strip(const Visit& visit) {
  constexpr int width = 64;
  static_assert(hidden_size % width == 0);
  for (int column = 0; column < hidden_size; column += width) {
    visit.template operator()<width>(column);
  }
  visit.template operator()<row_size - hidden_size>(hidden_size);
}

void add_scaled(float* __restrict to, const float* __restrict from, int size, float factor = 1) {
  for (int i = 0; i < size; ++i) to[i] += factor * from[i];
}

/// In a fixed order that still fills the vector registers.
float dot(const float* left, const float* right) {
  using Lanes [[gnu::vector_size(32)]] = float;
  constexpr int lanes = sizeof(Lanes) / sizeof(float);
  Lanes sums{};
  for (int first = 0; first < hidden_size; first += lanes) {
    Lanes one;
    Lanes other;
    std::memcpy(&one, left + first, sizeof one);
    std::memcpy(&other, right + first, sizeof other);
    sums += one * other;
  }
  return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

void blend(Floats& mean, const Floats& values, float share) {
  if (mean.empty()) mean = values;
  for (std::size_t i = 0; i < values.size(); ++i) mean[i] += share * (values[i] - mean[i]);
}

using Head = std::array<float, head_weights>;

/// Turns the sample's sums into their gradient. Gives the error, in the network's own unit.
float run_head(const Sample& sample, const Head& head, Head& head_gradient, float* sums) {
  const Inputs& inputs = sample.inputs;
  std::array<float, hidden_size> hidden{};
  for (int i = 0; i < hidden_size; ++i) hidden[i] = std::min(std::max(sums[i], 0.0F), hidden_limit);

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
    add_scaled(&head_gradient[unit * hidden_size], hidden.data(), hidden_size, gradient);
    head_gradient[head_biases + unit] += gradient;
    head_gradient[head_outputs + unit] += error * units[unit];
  }
  for (int i = 0; i < hidden_size; ++i) gradients[i] = hidden[i] == sums[i] ? gradients[i] : 0;
  gradients[hidden_size + inputs.stage] = error;
  std::copy(gradients.begin(), gradients.end(), sums);
  return error;
}

std::vector<std::int16_t> rounded(const Floats& values, float top) {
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
  std::generate_n(head, head_biases, [&] { return noise(0.12); });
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
    // An amount of 0 has no step, and its row is never read.
    for (int row = first + 2; row < first + shape.values; ++row) {
      add_scaled(&rows_[row * row_size], &rows_[(row - 1) * row_size], row_size);
    }
  });
  heads_.assign(head_parts_.value.begin(), head_parts_.value.begin() + shared_head);
  for (int stage = 0; stage < stage_count; ++stage) {
    add_scaled(&heads_[stage * head_weights], &head_parts_.value[shared_head], head_weights);
  }
}

void Learner::find_active_rows(std::span<const Sample* const> batch) {
  active_.resize(batch.size() * slot_count);
  ends_.clear();
  int count = 0;
  for (const Sample* sample : batch) {
    for (int slot = 0; slot < slot_count; ++slot) {
      active_[count] = (feature_layout.first_row[slot] + sample->inputs.slots[slot]) * row_size;
      count += sample->inputs.slots[slot] != 0 ? 1 : 0;
    }
    ends_.push_back(count);
  }
}

void Learner::sum_rows() {
  sums_.resize(ends_.size() * row_size);
  for_each_strip([&]<int Width>(int column) {
    for (std::size_t sample = 0, next = 0; sample < ends_.size(); ++sample) {
      std::array<float, Width> sum{};
      for (const std::size_t end = ends_[sample]; next < end; ++next) {
        const float* row = &rows_[active_[next] + column];
        for (int i = 0; i < Width; ++i) sum[i] += row[i];
      }
      std::copy(sum.begin(), sum.end(), &sums_[sample * row_size + column]);
    }
  });
}

void Learner::spread_gradients() {
  for_each_strip([&]<int Width>(int column) {
    for (std::size_t sample = 0, next = 0; sample < ends_.size(); ++sample) {
      std::array<float, Width> gradient;
      std::copy_n(&sums_[sample * row_size + column], Width, gradient.begin());
      float* __restrict rows = &row_parts_.gradient[column];
      for (const std::size_t end = ends_[sample]; next < end; ++next) {
        float* row = rows + active_[next];
        for (int i = 0; i < Width; ++i) row[i] += gradient[i];
      }
    }
  });
}

double Learner::run_heads(std::span<const Sample* const> batch) {
  double squares = 0;
  for (std::size_t index = 0; index < batch.size();) {
    const int shared = head_of(*batch[index]);
    const Inputs& inputs = batch[index]->inputs;
    const int by_stage = inputs.stage * head_weights;
    const int by_faction = (stage_count + inputs.faction) * head_weights;
    alignas(64) Head head;
    alignas(64) Head gradient{};
    for (int i = 0; i < head_weights; ++i) head[i] = heads_[by_stage + i] + heads_[by_faction + i];
    for (; index < batch.size() && head_of(*batch[index]) == shared; ++index) {
      const double error = run_head(*batch[index], head, gradient, &sums_[index * row_size]);
      squares += error * error;
    }
    add_scaled(&head_parts_.gradient[by_stage], gradient.data(), head_weights);
    add_scaled(&head_parts_.gradient[by_faction], gradient.data(), head_weights);
  }
  return squares;
}

double Learner::backpropagate(std::span<const Sample* const> batch) {
  find_active_rows(batch);
  sum_rows();
  const double squares = run_heads(batch);
  spread_gradients();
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
  if (steps_ % steps_between_means == 0) {
    // Early on the weights move fast, and a long average would lag behind them.
    const float share = std::max(least_share_in_mean, 1 / (1 + static_cast<float>(steps_) / 200));
    blend(mean_rows_, rows_, share);
    blend(mean_heads_, heads_, share);
  }
  return squares / static_cast<double>(batch.size());
}

Weights Learner::weights() const {
  const bool has_mean = !mean_rows_.empty();
  return {rounded(has_mean ? mean_rows_ : rows_, INT16_MAX),
          rounded(has_mean ? mean_heads_ : heads_, weight_top)};
}

}  // namespace hexwright::terra::trainer

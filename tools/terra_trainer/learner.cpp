#include "terra_trainer/learner.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <functional>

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

/// All the rows are too large for the processor's cache, so a batch goes through them a part of a
/// strip at a time.
constexpr int columns_at_once = Width::strip / 2;
using Columns = std::array<float, columns_at_once>;

void add_scaled(float* __restrict to, const float* __restrict from, int size, float factor = 1) {
  for (int i = 0; i < size; ++i) to[i] += factor * from[i];
}

/// In a fixed order that still fills the vector registers. `size` is a multiple of 16.
float dot(const float* left, const float* right, int size) {
  using Lanes [[gnu::vector_size(32)]] = float;
  constexpr int lanes = sizeof(Lanes) / sizeof(float);
  const auto product = [&](int first) {
    Lanes one;
    Lanes other;
    std::memcpy(&one, left + first, sizeof one);
    std::memcpy(&other, right + first, sizeof other);
    return one * other;
  };
  Lanes sums{};
  for (int first = 0; first < size; first += 2 * lanes) {
    sums += product(first) + product(first + lanes);
  }
  return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

void blend(Floats& mean, const Floats& values, float share) {
  if (mean.empty()) mean = values;
  for (std::size_t i = 0; i < values.size(); ++i) mean[i] += share * (values[i] - mean[i]);
}

using Row = std::array<float, widest.row()>;

Row clipped(const float* sums, int size) {
  Row hidden;
  for (int i = 0; i < size; ++i) hidden[i] = std::min(std::max(sums[i], 0.0F), hidden_limit);
  return hidden;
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

Learner::Learner(Width width, float twin_weight, search::Random& random)
    : width_(width), twin_weight_(twin_weight) {
  const auto noise = [&](double size) {
    return static_cast<float>((2 * random.unit() - 1) * size);
  };
  for_each_table([&](int first, const FeatureShape& shape) {
    const double size = shape.scale == Scale::amount ? 0.04 / std::sqrt(shape.values) : 0.04;
    for (int row = first + 1; row < first + shape.values; ++row) {
      std::generate_n(&row_parts_.value[row * width.row()], width.hidden(),
                      [&] { return noise(size); });
    }
  });
  // A stage that started out looking poor would be shunned, and never be learnt. So each starts
  // hopeful, and playing on looks better than passing.
  for (int stage = 0; stage < stage_count; ++stage) {
    const int rounds_left = rules::last_round - stage / 2;
    const float vp = static_cast<float>(15 * rounds_left + (stage % 2 == 0 ? 25 : 15));
    row_parts_.value[(stage + 1) * width.row() + width.hidden() + stage] = vp / vp_per_output;
  }
  float* head = &head_parts_.value[head_count * width.head()];
  std::generate_n(head, width.head_biases(), [&] { return noise(0.12); });
  for (int unit = 0; unit < head_size; ++unit) {
    head[width.head_biases() + unit] = 0.3F;
    head[width.head_outputs() + unit] = unit % 2 == 0 ? 0.4F : -0.4F;
  }
  assemble();
}

void Learner::adopt(const Weights& weights) {
  const Width from = weights.width;
  const auto copy = [](const std::int16_t* numbers, int count, float* to) {
    std::transform(numbers, numbers + count, to,
                   [](std::int16_t number) { return static_cast<float>(number) / weight_one; });
  };
  const int size = width_.row();
  row_parts_.value = rows_;
  for (int row = 0; row < feature_layout.rows; ++row) {
    const std::int16_t* numbers = &weights.rows[row * from.row()];
    copy(numbers, from.hidden(), &row_parts_.value[row * size]);
    copy(numbers + from.hidden(), Width::linear_columns,
         &row_parts_.value[row * size + width_.hidden()]);
  }
  for_each_table([&](int first, const FeatureShape& shape) {
    if (shape.scale != Scale::amount) return;
    for (int row = first + shape.values - 1; row > first; --row) {
      add_scaled(&row_parts_.value[row * size], &row_parts_.value[(row - 1) * size], size, -1);
    }
  });

  std::fill(head_parts_.value.begin(), head_parts_.value.end(), 0.0F);
  const auto head = [&](int index) { return &head_parts_.value[index * width_.head()]; };
  for (int index = 0; index < head_count; ++index) {
    const std::int16_t* numbers = &weights.heads[index * from.head()];
    for (int unit = 0; unit < head_size; ++unit) {
      copy(numbers + unit * from.hidden(), from.hidden(), head(index) + unit * width_.hidden());
    }
    copy(numbers + from.head_biases(), 2 * head_size, head(index) + width_.head_biases());
  }
  for (int stage = 0; stage < stage_count; ++stage) {
    add_scaled(head(head_count), head(stage), width_.head(), 1.0F / stage_count);
  }
  for (int stage = 0; stage < stage_count; ++stage) {
    add_scaled(head(stage), head(head_count), width_.head(), -1);
  }
  assemble();
}

void Learner::assemble() {
  const int size = width_.row();
  rows_ = row_parts_.value;
  for_each_table([&](int first, const FeatureShape& shape) {
    if (shape.scale != Scale::amount) return;
    // An amount of 0 has no step, and its row is never read.
    for (int row = first + 2; row < first + shape.values; ++row) {
      add_scaled(&rows_[row * size], &rows_[(row - 1) * size], size);
    }
  });
  const int shared = head_count * width_.head();
  heads_.assign(head_parts_.value.begin(), head_parts_.value.begin() + shared);
  for (int stage = 0; stage < stage_count; ++stage) {
    add_scaled(&heads_[stage * width_.head()], &head_parts_.value[shared], width_.head());
  }
}

void Learner::list_positions(std::span<const Sample* const> batch) {
  active_.resize(batch.size() * 3 * slot_count);
  positions_.clear();
  int count = 0;
  const auto list_rows = [&](const Inputs& inputs, const Inputs& but_not_of) {
    for (int slot = 0; slot < slot_count; ++slot) {
      const int value = inputs.slots[slot];
      active_[count] = (feature_layout.first_row[slot] + value) * width_.row();
      count += static_cast<int>(value != 0) & static_cast<int>(value != but_not_of.slots[slot]);
    }
    return count;
  };
  for (const Sample* sample : batch) {
    const int end = list_rows(sample->inputs, {});
    positions_.push_back({&sample->inputs, false, end, end});
    if (!sample->twin) continue;
    const Inputs& twin = sample->twin->inputs;
    const int added_end = list_rows(twin, sample->inputs);
    positions_.push_back({&twin, true, added_end, list_rows(sample->inputs, twin)});
  }
  by_head_.clear();
  for (const Position& each : positions_) {
    by_head_.emplace_back(each.inputs->faction * stage_count + each.inputs->stage, by_head_.size());
  }
  std::sort(by_head_.begin(), by_head_.end());
}

void Learner::sum_rows() {
  sums_.resize(positions_.size() * width_.row());
  for (int column = 0; column < width_.row(); column += columns_at_once) {
    const float* rows = &rows_[column];
    float* sums = &sums_[column];
    Columns sum{};
    int next = 0;
    for (const Position& each : positions_) {
      if (!each.is_twin) sum = {};
      for (; next < each.added_end; ++next) {
        for (int i = 0; i < columns_at_once; ++i) sum[i] += rows[active_[next] + i];
      }
      for (; next < each.removed_end; ++next) {
        for (int i = 0; i < columns_at_once; ++i) sum[i] -= rows[active_[next] + i];
      }
      std::copy(sum.begin(), sum.end(), sums);
      sums += width_.row();
    }
  }
}

/// Calls `visit(head, by_stage, by_faction, positions)`, with the places of the head's two parts.
template <class Visit>
void Learner::for_each_head(const Visit& visit) {
  Floats head(width_.head());
  for (auto first = by_head_.begin(); first != by_head_.end();) {
    const auto last = std::find_if(first, by_head_.end(),
                                   [&](const auto& each) { return each.first != first->first; });
    const Inputs& inputs = *positions_[first->second].inputs;
    const int by_stage = inputs.stage * width_.head();
    const int by_faction = (stage_count + inputs.faction) * width_.head();
    std::transform(&heads_[by_stage], &heads_[by_stage] + head.size(), &heads_[by_faction],
                   head.begin(), std::plus<>());
    visit(head, by_stage, by_faction, std::span(first, last));
    first = last;
  }
}

void Learner::run_heads() {
  const int size = width_.hidden();
  for_each_head([&](const Floats& head, int, int, auto positions) {
    for (const auto& [its_head, index] : positions) {
      Position& each = positions_[index];
      const float* sums = &sums_[index * width_.row()];
      const Row hidden = clipped(sums, size);
      each.output = sums[size + each.inputs->stage];
      for (int unit = 0; unit < head_size; ++unit) {
        const float sum = dot(hidden.data(), &head[unit * size], size);
        each.units[unit] = std::max(sum + head[width_.head_biases() + unit], 0.0F);
        each.output += each.units[unit] * head[width_.head_outputs() + unit];
      }
    }
  });
}

void Learner::find_errors(std::span<const Sample* const> batch, Errors& errors) {
  auto position = positions_.begin();
  for (const Sample* sample : batch) {
    Position& made = *position++;
    made.gradient = made.output - sample->vp_to_come / vp_per_output;
    errors.of_values += made.gradient * made.gradient;
    ++errors.values;
    if (!sample->twin) continue;
    Position& twin = *position++;
    const float error = twin.output - made.output - sample->twin->more_to_come / vp_per_output;
    twin.gradient = twin_weight_ * error;
    made.gradient -= twin.gradient;
    errors.of_differences += error * error;
    ++errors.differences;
  }
}

/// Turns each position's sums into their gradient.
void Learner::backpropagate_heads() {
  const int size = width_.hidden();
  Floats head_gradient(width_.head());
  for_each_head([&](const Floats& head, int by_stage, int by_faction, auto positions) {
    std::fill(head_gradient.begin(), head_gradient.end(), 0.0F);
    for (const auto& [its_head, index] : positions) {
      const Position& each = positions_[index];
      float* sums = &sums_[index * width_.row()];
      const Row hidden = clipped(sums, size);
      Row gradients{};
      for (int unit = 0; unit < head_size; ++unit) {
        if (each.units[unit] == 0) continue;
        const float gradient = each.gradient * head[width_.head_outputs() + unit];
        add_scaled(gradients.data(), &head[unit * size], size, gradient);
        add_scaled(&head_gradient[unit * size], hidden.data(), size, gradient);
        head_gradient[width_.head_biases() + unit] += gradient;
        head_gradient[width_.head_outputs() + unit] += each.gradient * each.units[unit];
      }
      for (int i = 0; i < size; ++i) gradients[i] = hidden[i] == sums[i] ? gradients[i] : 0;
      gradients[size + each.inputs->stage] = each.gradient;
      std::copy_n(gradients.begin(), width_.row(), sums);
    }
    add_scaled(&head_parts_.gradient[by_stage], head_gradient.data(), width_.head());
    add_scaled(&head_parts_.gradient[by_faction], head_gradient.data(), width_.head());
  });
}

void Learner::spread_gradients() {
  const int size = width_.row();
  for (int column = 0; column < size; column += columns_at_once) {
    float* __restrict rows = &row_parts_.gradient[column];
    int next = 0;
    for (std::size_t index = 0; index < positions_.size(); ++index) {
      const Position& each = positions_[index];
      const float* own = &sums_[index * size + column];
      Columns gradient;
      std::copy_n(own, columns_at_once, gradient.begin());
      // A twin's sums start from those of its sample.
      if (index + 1 < positions_.size() && positions_[index + 1].is_twin) {
        add_scaled(gradient.data(), own + size, columns_at_once);
      }
      for (; next < each.added_end; ++next) {
        for (int i = 0; i < columns_at_once; ++i) rows[active_[next] + i] += gradient[i];
      }
      for (; next < each.removed_end; ++next) {
        for (int i = 0; i < columns_at_once; ++i) rows[active_[next] + i] -= gradient[i];
      }
    }
  }
}

void Learner::backpropagate(std::span<const Sample* const> batch, Errors& errors) {
  list_positions(batch);
  sum_rows();
  run_heads();
  find_errors(batch, errors);
  backpropagate_heads();
  spread_gradients();
  // The gradients so far are those of the weights. A part has those of all the weights that it is
  // in.
  const int size = width_.row();
  for_each_table([&](int first, const FeatureShape& shape) {
    if (shape.scale != Scale::amount) return;
    for (int row = first + shape.values - 2; row > first; --row) {
      add_scaled(&row_parts_.gradient[row * size], &row_parts_.gradient[(row + 1) * size], size);
    }
  });
  const auto head = [&](int index) { return &head_parts_.gradient[index * width_.head()]; };
  for (int stage = 0; stage < stage_count; ++stage) {
    add_scaled(head(head_count), head(stage), width_.head());
  }
}

void Learner::learn(std::span<const Sample* const> batch, float rate, Errors& errors) {
  backpropagate(batch, errors);
  rate *= static_cast<float>(std::min(++steps_, warm_up_steps)) / warm_up_steps;
  for (Parameters* each : parameters()) each->adam.step(each->value, each->gradient, rate);
  assemble();
  if (steps_ % steps_between_means == 0) {
    // Early on the weights move fast, and a long average would lag behind them.
    const float share = std::max(least_share_in_mean, 1 / (1 + static_cast<float>(steps_) / 200));
    blend(mean_rows_, rows_, share);
    blend(mean_heads_, heads_, share);
  }
}

Weights Learner::weights() const {
  const bool has_mean = !mean_rows_.empty();
  return {width_, rounded(has_mean ? mean_rows_ : rows_, INT16_MAX),
          rounded(has_mean ? mean_heads_ : heads_, weight_top)};
}

}  // namespace hexwright::terra::trainer

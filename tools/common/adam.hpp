// Adam (Kingma and Ba), with decoupled weight decay (Loshchilov and Hutter).
#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace hexwright::tools {

struct AdamSettings {
  float beta1 = 0.9F;
  float beta2 = 0.999F;
  /// Added to the divisor. A large one keeps a rarely used weight from leaping at each use.
  float epsilon = 1e-8F;
  float weight_decay = 0;
  /// Corrects the second moment for starting at 0. Without that, warm the rate up.
  bool corrects_bias = true;
};

class Adam {
 public:
  Adam(std::size_t weights, const AdamSettings& settings)
      : settings_(settings), first_moments_(weights), second_moments_(weights) {}

  /// Moves the weights against the gradient, and clears that for the next batch.
  void step(std::span<float> weights, std::span<float> gradient, float rate) {
    // Far below any gradient that matters. Without it the moments of unused weights would turn
    // subnormal, and slow.
    constexpr float trace = 1e-12F;
    const auto [beta1, beta2, epsilon, weight_decay, corrects_bias] = settings_;
    beta2_power_ *= beta2;
    const float correction = corrects_bias ? 1 / (1 - beta2_power_) : 1;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const float now = gradient[i] + trace;
      const float first = first_moments_[i] += (1 - beta1) * (now - first_moments_[i]);
      const float second = second_moments_[i] += (1 - beta2) * (now * now - second_moments_[i]);
      weights[i] -=
          rate * (first / (std::sqrt(second * correction) + epsilon) + weight_decay * weights[i]);
      gradient[i] = 0;
    }
  }

 private:
  AdamSettings settings_;
  std::vector<float> first_moments_;
  std::vector<float> second_moments_;
  float beta2_power_ = 1;
};

}  // namespace hexwright::tools

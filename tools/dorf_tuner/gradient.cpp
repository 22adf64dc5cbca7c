#include "dorf_tuner/gradient.hpp"

#include <cmath>
#include <utility>

namespace hexwright::dorf::tuner {
namespace {

/// Calls `visit` with the same weight of each network, for every weight of the layers of units.
template <class Visit, class... Networks>
void for_each_unit_weight(const Visit& visit, Networks&... networks) {
  for (int unit = 0; unit < Network::first_width; ++unit) {
    for (int next = 0; next < Network::second_width; ++next) visit(networks.second[unit][next]...);
  }
  for (int feature = 0; feature < outline_count; ++feature) {
    for (int unit = 0; unit < Network::first_width; ++unit) visit(networks.first[feature][unit]...);
  }
  for (int unit = 0; unit < Network::second_width; ++unit) {
    visit(networks.second_bias[unit]...);
    visit(networks.last[unit]...);
  }
}

}  // namespace

Network random_network(search::Random& random) {
  Network network;
  for_each_unit_weight([&](float& weight) { weight = static_cast<float>(random.unit() - 0.5) / 2; },
                       network);
  return network;
}

void SlotTrainer::push(const Features& features, float error) {
  const Network::Activations activations = network_.run(features);
  Network::SecondLayer second_errors{};
  for (int unit = 0; unit < Network::second_width; ++unit) {
    gradient_.last[unit] += error * activations.second[unit];
    second_errors[unit] = activations.second[unit] > 0 ? error * network_.last[unit] : 0;
    gradient_.second_bias[unit] += second_errors[unit];
  }
  Network::FirstLayer first_errors{};
  for (int unit = 0; unit < Network::first_width; ++unit) {
    if (activations.first[unit] == 0) continue;
    for (int next = 0; next < Network::second_width; ++next) {
      first_errors[unit] += second_errors[next] * network_.second[unit][next];
      gradient_.second[unit][next] += second_errors[next] * activations.first[unit];
    }
  }
  for (const auto [feature, amount] : features.outline) {
    for (int unit = 0; unit < Network::first_width; ++unit) {
      gradient_.first[feature][unit] += amount * first_errors[unit];
    }
  }
}

void SlotTrainer::step(float rate) {
  square_bias_ *= 0.999F;
  const auto update = [&](float& weight, float& average, float& gradient, float& mean,
                          float& square) {
    // The trace keeps the means of a unit that never fires from decaying into slow subnormals.
    const float push = std::exchange(gradient, 0) + 1e-12F;
    mean += 0.1F * (push - mean);
    square += 0.001F * (push * push - square);
    weight += rate * mean / (std::sqrt(square / (1 - square_bias_)) + 0.05F);
    average += 0.005F * (weight - average);
  };
  for_each_unit_weight(update, network_, average_, gradient_, mean_, square_);
}

}  // namespace hexwright::dorf::tuner

#include "dorf_tuner/gradient.hpp"

#include <algorithm>

namespace hexwright::dorf::tuner {

Network random_network(search::Random& random) {
  Network network;
  const auto draw = [&](float& weight) { weight = static_cast<float>(random.unit() - 0.5) / 2; };
  for (auto& row : network.second) std::for_each(row.begin(), row.end(), draw);
  for (auto& row : network.first) std::for_each(row.begin(), row.end(), draw);
  for (int unit = 0; unit < Network::second_width; ++unit) {
    draw(network.second_bias[unit]);
    draw(network.last[unit]);
  }
  return network;
}

void add_gradient(Network& gradient, const Network& network, const Features& features,
                  float scale) {
  const Network::Activations activations = network.run(features);
  Network::SecondLayer second_delta{};
  for (int unit = 0; unit < Network::second_width; ++unit) {
    gradient.last[unit] += scale * activations.second[unit];
    second_delta[unit] = activations.second[unit] > 0 ? scale * network.last[unit] : 0;
    gradient.second_bias[unit] += second_delta[unit];
  }
  Network::FirstLayer first_delta{};
  for (int unit = 0; unit < Network::first_width; ++unit) {
    if (activations.first[unit] == 0) continue;
    for (int next = 0; next < Network::second_width; ++next) {
      first_delta[unit] += second_delta[next] * network.second[unit][next];
      gradient.second[unit][next] += second_delta[next] * activations.first[unit];
    }
  }
  for (const auto [feature, amount] : features.outline) {
    for (int unit = 0; unit < Network::first_width; ++unit) {
      gradient.first[feature][unit] += amount * first_delta[unit];
    }
  }
}

void add_gradient(QuestNetwork& gradient, const QuestNetwork& network,
                  const QuestFeatures& features, const Promise& target) {
  const auto activations = network.run(features);
  QuestNetwork::Layer delta{};
  for (std::size_t output = 0; output < target.size(); ++output) {
    const float error = activations.promise[output] - target[output];
    gradient.last_bias[output] += error;
    for (int unit = 0; unit < QuestNetwork::width; ++unit) {
      gradient.last[output][unit] += error * activations.units[unit];
      if (activations.units[unit] > 0) delta[unit] += error * network.last[output][unit];
    }
  }
  for (int feature = 0; feature < quest_feature_count; ++feature) {
    for (int unit = 0; unit < QuestNetwork::width; ++unit) {
      gradient.first[feature][unit] += delta[unit] * features[feature];
    }
  }
}

SlotTrainer::SlotTrainer(const Network& start)
    : network_(start), average_(flattened(start)), adam_(average_.size(), {.epsilon = 0.05F}) {}

void SlotTrainer::step(float rate) {
  take_step(adam_, network_, gradient_, rate);
  gradient_ = {.ruin = {}};
  const std::vector<float> now = flattened(network_);
  for (std::size_t i = 0; i < now.size(); ++i) average_[i] += 0.005F * (now[i] - average_[i]);
}

}  // namespace hexwright::dorf::tuner

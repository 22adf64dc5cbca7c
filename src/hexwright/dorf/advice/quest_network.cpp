#include "hexwright/dorf/advice/quest_network.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "hexwright/dorf/advice/unit_sums.hpp"

namespace hexwright::dorf {

QuestNetwork::Activations QuestNetwork::run(const QuestFeatures& features) const {
  UnitSums<width> sums;
  for (int feature = 0; feature < quest_feature_count; ++feature) {
    sums.add(first[feature], features[feature]);
  }
  Activations activations;
  sums.rectify_into(activations.units);
  for (std::size_t output = 0; output < last.size(); ++output) {
    float sum = last_bias[output];
    for (int unit = 0; unit < width; ++unit) sum += last[output][unit] * activations.units[unit];
    // From 0 to 1 like the logistic curve, but with no operation that platforms round differently.
    activations.promise[output] = 0.5F + 0.5F * sum / std::sqrt(1 + sum * sum);
  }
  return activations;
}

std::string QuestWeights::features() {
  return fmt::format("{}; layer {}; parameters {}", quest_feature_names, QuestNetwork::width,
                     fmt::join(parameter_names, " "));
}

}  // namespace hexwright::dorf

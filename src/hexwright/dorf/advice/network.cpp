#include "hexwright/dorf/advice/network.hpp"

#include <fmt/format.h>

#include "hexwright/dorf/advice/unit_sums.hpp"

namespace hexwright::dorf {

Network::Activations Network::run(const Features& features) const {
  Activations activations;
  UnitSums<first_width> first_sums;
  for (const auto [feature, amount] : features.outline) {
    first_sums.add(first[feature], amount);
    activations.cost += (direct[feature] + direct_in_youth[feature] * features.youth) * amount;
  }
  first_sums.rectify_into(activations.first);
  for (const auto [feature, amount] : features.details) {
    activations.cost += detail[feature] * amount;
  }

  UnitSums<second_width> second_sums;
  second_sums.add(second_bias, 1);
  for (int unit = 0; unit < first_width; ++unit) {
    second_sums.add(second[unit], activations.first[unit]);
  }
  second_sums.rectify_into(activations.second);

  for (int unit = 0; unit < second_width; ++unit) {
    activations.cost += last[unit] * activations.second[unit];
  }
  return activations;
}

std::string Network::features() {
  return fmt::format("{}; layers {} {}", slot_feature_layout(), first_width, second_width);
}

}  // namespace hexwright::dorf

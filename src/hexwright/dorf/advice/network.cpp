#include "hexwright/dorf/advice/network.hpp"

#include <fmt/format.h>

#include "hexwright/dorf/advice/unit_sums.hpp"

namespace hexwright::dorf {

Network::Activity Network::run(const Features& features) const {
  Activity activity;
  UnitSums<first_width> first_sums;
  for (const auto [feature, amount] : features.outline) {
    first_sums.add(first[feature], amount);
    activity.cost += (direct[feature] + direct_in_youth[feature] * features.youth) * amount;
  }
  first_sums.rectify_into(activity.first);
  for (const auto [feature, amount] : features.details) activity.cost += detail[feature] * amount;

  UnitSums<second_width> second_sums;
  second_sums.add(second_bias, 1);
  for (int unit = 0; unit < first_width; ++unit) {
    second_sums.add(second[unit], activity.first[unit]);
  }
  second_sums.rectify_into(activity.second);

  for (int unit = 0; unit < second_width; ++unit) {
    activity.cost += last[unit] * activity.second[unit];
  }
  return activity;
}

std::string Network::features() {
  return fmt::format("{}; layers {} {}", slot_feature_layout(), first_width, second_width);
}

}  // namespace hexwright::dorf

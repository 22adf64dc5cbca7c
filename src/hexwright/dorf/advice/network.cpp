#include "hexwright/dorf/advice/network.hpp"

#include <fmt/format.h>

#include <cstring>

namespace hexwright::dorf {
namespace {

// Four floats at once, in SSE and in WebAssembly alike. Left to itself, g++ 12 vectorises across
// the wrong loop here and is three times slower.
using Lanes = float __attribute__((vector_size(16)));
constexpr int lane_count = 4;

template <std::size_t Width>
class UnitSums {
 public:
  void add(const std::array<float, Width>& weights, float amount) {
    for (std::size_t i = 0; i < sums_.size(); ++i) {
      Lanes lanes;
      std::memcpy(&lanes, &weights[i * lane_count], sizeof lanes);
      sums_[i] += lanes * amount;
    }
  }

  void rectify_into(std::array<float, Width>& outputs) const {
    for (std::size_t i = 0; i < sums_.size(); ++i) {
      const Lanes lanes = sums_[i] > 0 ? sums_[i] : Lanes{};
      std::memcpy(&outputs[i * lane_count], &lanes, sizeof lanes);
    }
  }

 private:
  std::array<Lanes, Width / lane_count> sums_{};
};

}  // namespace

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

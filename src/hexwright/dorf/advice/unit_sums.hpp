// The sums of one layer of a network.
#pragma once

#include <array>
#include <cstring>

namespace hexwright::dorf {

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

}  // namespace hexwright::dorf

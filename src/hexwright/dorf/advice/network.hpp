// The small neural network that gives a slot its cost. tools/dorf_tuner fits its weights.
#pragma once

#include <array>
#include <string>

#include "hexwright/dorf/advice/slot_features.hpp"

namespace hexwright::dorf {

/// Two layers of rectified units on the outline, plus a weighted sum of all features. Every sum has
/// a fixed order, so all platforms round alike.
struct Network {
  static constexpr int first_width = 32;
  static constexpr int second_width = 16;
  using FirstLayer = std::array<float, first_width>;
  using SecondLayer = std::array<float, second_width>;

  std::array<FirstLayer, outline_count> first{};
  std::array<SecondLayer, first_width> second{};
  SecondLayer second_bias{};
  SecondLayer last{};
  /// Straight from the outline to the cost: always, and in proportion to the game's youth.
  std::array<float, outline_count> direct{};
  std::array<float, outline_count> direct_in_youth{};
  std::array<float, detail_count> detail{};
  /// The loss for a ruined tile that goes with these costs.
  std::array<float, 1> ruin{1};

  /// Every unit's output, which the tuner needs, and the result.
  struct Activations {
    FirstLayer first{};
    SecondLayer second{};
    float cost = 0;
  };

  [[nodiscard]] Activations run(const Features& features) const;

  static std::string features();

  /// Calls `visit` on each row of weights, in the order of the text form.
  template <class Self, class Visit>
  static void for_each_row(Self& network, const Visit& visit) {
    for (auto& row : network.first) visit(row);
    for (auto& row : network.second) visit(row);
    visit(network.second_bias);
    visit(network.last);
    visit(network.direct);
    visit(network.direct_in_youth);
    visit(network.detail);
    visit(network.ruin);
  }
};

}  // namespace hexwright::dorf

// What `survive` has learned about quests. tools/dorf_tuner fits it by self-play.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "hexwright/dorf/advice/quest_features.hpp"

namespace hexwright::dorf {

/// A quest's chance of being fulfilled, with each move of waiting taking a share off: a large share
/// for the first, which suits a short stack, and a small one for the second.
using Promise = std::array<float, 2>;
inline constexpr Promise moves_of_patience{20, 300};

/// One layer of rectified units. Every sum has a fixed order, so all platforms round alike.
struct QuestNetwork {
  static constexpr int width = 16;
  using Layer = std::array<float, width>;

  std::array<Layer, quest_feature_count> first{};
  std::array<Layer, 2> last{};
  Promise last_bias{};

  struct Activations {
    Layer units{};
    Promise promise{};
  };

  [[nodiscard]] Activations run(const QuestFeatures& features) const;
};

/// How the policy weighs one thing against another. Worths are in perfect tiles.
enum class Parameter : std::uint8_t {
  quest_when_deep,   ///< A quest's worth with a deep stack, where points matter most.
  quest_when_short,  ///< And with a short one.
  flag,              ///< A flag's worth, as a share of a quest's.
  deep_stack,        ///< The stack that is half way from short to deep.
  hasty_stack,       ///< The stack, or the moves left, at which it has lost half its patience.
  cash,              ///< What a perfect tile gains by coming now, when it has no patience.
  next_quest,        ///< The weight of each kind's next quest.
  crowding,          ///< What an open quest costs, in quests, by keeping new ones away.
  ruin,              ///< The loss for a ruined tile.
  last_moves,        ///< The moves left at which the slots' future counts for half.
  trust,             ///< The weight of a quest's promise, against its fulfilment.
};
inline constexpr std::array<std::string_view, 11> parameter_names{
    "quest_when_deep", "quest_when_short", "flag", "deep_stack", "hasty_stack", "cash",
    "next_quest",      "crowding",         "ruin", "last_moves", "trust"};

struct QuestWeights {
  std::array<QuestNetwork, role_count> networks{};
  std::array<float, parameter_names.size()> parameters{};

  [[nodiscard]] float operator[](Parameter parameter) const {
    return parameters[static_cast<int>(parameter)];
  }
  [[nodiscard]] const QuestNetwork& operator[](Role role) const {
    return networks[static_cast<int>(role)];
  }

  static std::string features();

  /// Calls `visit` on each row of weights, in the order of the text form.
  template <class Self, class Visit>
  static void for_each_row(Self& weights, const Visit& visit) {
    visit(weights.parameters);
    for (auto& network : weights.networks) {
      for (auto& row : network.first) visit(row);
      for (auto& row : network.last) visit(row);
      visit(network.last_bias);
    }
  }
};

}  // namespace hexwright::dorf

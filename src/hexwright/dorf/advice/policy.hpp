#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "hexwright/dorf/advice/planner.hpp"

namespace hexwright::dorf {

enum class Policy : std::uint8_t {
  careful,      ///< Plans the known tiles, and ruins one only when it must.
  bold,         ///< Plans the known tiles, and ruins one when that pays.
  dorfperfekt,  ///< One tile at a time, by Dorfperfekt's rule.
  survive,      ///< Plans the known tiles for quests, flags and perfect tiles together.
};

inline constexpr std::array<std::string_view, 4> policy_names{"careful", "bold", "dorfperfekt",
                                                              "survive"};

constexpr std::string_view name_of(Policy policy) { return policy_names[static_cast<int>(policy)]; }

constexpr Policy usual_policy(const Standing& standing) {
  return standing.stack ? Policy::survive : Policy::careful;
}

struct Strategy {
  Policy policy = Policy::careful;
  int threshold = 1;        ///< Dorfperfekt's.
  bool stays_near = false;  ///< Whether trips have a price. Dorfperfekt's rule knows of none.
  Breadth breadth;
  const QuestWeights* quest_weights = nullptr;  ///< For the tuner, in place of those in data/dorf/.
};

/// For a policy that plans, with the weights in data/dorf/ that suit the game's mix of tiles.
Judgement judgement_of(Policy policy, const Odds& odds);

const QuestWeights& quest_weights_of(const Strategy& strategy);

}  // namespace hexwright::dorf

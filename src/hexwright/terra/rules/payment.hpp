// The burning and converting that a price needs, so that players need not decide them one by one.
#pragma once

#include "hexwright/terra/rules/action.hpp"
#include "hexwright/terra/rules/game.hpp"

namespace hexwright::terra::rules {

/// Free moves that leave the player with the price in hand. Empty if it is there already.
using Payment = ShortList<Action, 9>;

inline constexpr int power_per_worker = 3;
inline constexpr int power_per_priest = 5;

inline bool is_payment(const Action& action) {
  return action.verb() == Verb::burn || action.verb() == Verb::convert;
}

/// None if the price is out of reach. Otherwise one that leans on power and, if that is another,
/// one that leans on spare workers and priests.
ShortList<Payment, 2> ways_to_pay(const Player& player, const Goods& price);

}  // namespace hexwright::terra::rules

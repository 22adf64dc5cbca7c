// The burning and converting that a price needs, so that bots need not decide them one by one.
#pragma once

#include "hexwright/terra/rules/action.hpp"
#include "hexwright/terra/rules/game.hpp"

namespace hexwright::terra::bots {

/// Free moves that leave the player with the price in hand. Empty if it is there already.
using Payment = rules::ShortList<rules::Action, 8>;

/// None if the price is out of reach. Otherwise one that leans on power and, if that is another,
/// one that leans on spare workers and priests.
rules::ShortList<Payment, 2> ways_to_pay(const rules::Player& player, const rules::Goods& price);

}  // namespace hexwright::terra::bots

// What it costs a player to cross the board between two moves.
#pragma once

#include <optional>

#include "hexwright/dorf/advice/loss.hpp"
#include "hexwright/hex/axial.hpp"

namespace hexwright::dorf {

/// About as far as a player sees without moving the camera.
inline constexpr int near_distance = 8;

constexpr bool is_near(hex::Axial one, hex::Axial other) {
  return hex::distance(one, other) <= near_distance;
}

/// A *trip* is a move that is not near the one before. This is what each adds to a plan's loss. It
/// gives way as the stack shortens, since a lost game is worse than any trip.
Loss trip_price(std::optional<int> stack);

}  // namespace hexwright::dorf

// What moves are compared by: the perfect tiles that they are expected to lose.
#pragma once

#include <cstdint>

namespace hexwright::dorf {

/// In whole numbers, so that the order of a sum cannot change it.
using Loss = std::int32_t;
inline constexpr Loss one_tile = 4096;

constexpr Loss loss_of_tiles(float tiles) { return static_cast<Loss>(tiles * one_tile); }
constexpr double in_tiles(Loss loss) { return static_cast<double>(loss) / one_tile; }

}  // namespace hexwright::dorf

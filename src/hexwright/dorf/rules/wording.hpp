// The few words that errors need. Sentences about a game are in show/sentences.hpp.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "hexwright/dorf/rules/board.hpp"

namespace hexwright::dorf {

inline constexpr std::string_view legal_pairs =
    "a river may meet only river, lake or station, and a rail only rail or station";

/// "11,407".
std::string with_commas(std::int64_t number);

/// "1 tile", "11,407 tiles".
std::string tiles_in_words(std::int64_t count);

/// The nearest of the eight points of the compass.
std::string compass_point(Axial step);

/// "the rail on its north edge meets the grass".
std::string illegal_pair(const Board& board, const Placement& placement, int side);

}  // namespace hexwright::dorf

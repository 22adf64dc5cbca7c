// Moves, places and chances in a player's words.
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

/// "27 tiles: 1 perfect, 0 ruined, 1 enclosed; 45 open positions".
std::string tally_in_words(const Tally& tally);

/// "1 tile in 40 fits", "7 tiles in 10 fit", "almost no tile fits".
std::string who_fits(double chance);

/// "2 turns clockwise", for the result of `Tile::turns_to`.
std::string turns_in_words(int turns);

/// "12 tiles north-east of the last tile", where `landmark` is "the last tile".
std::string directions(Axial from, Axial to, std::string_view landmark);

/// "the rail on its north edge meets the grass".
std::string illegal_pair(const Board& board, const Placement& placement, int side);

}  // namespace hexwright::dorf

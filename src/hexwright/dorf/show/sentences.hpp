// Moves, places and chances in a player's words.
#pragma once

#include <string>

#include "hexwright/dorf/advice/adviser.hpp"
#include "hexwright/dorf/analysis/forecast.hpp"
#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/dorf/show/bearings.hpp"

namespace hexwright::dorf {

/// "27 tiles: 1 perfect, 0 ruined, 1 enclosed; 45 open positions".
std::string counts_in_words(const BoardCounts& counts);

/// "1 tile in 40 fits", "7 tiles in 10 fit", "almost no tile fits".
std::string who_fits(double chance);

/// "2 turns clockwise", for the result of `Tile::turns_to`.
std::string turns_in_words(int turns);

/// What keeping near a spot gives up.
std::string sacrifice_in_words(const Sacrifice& sacrifice);

/// "fills a hole; completes 1 perfect tile".
std::string reason_of(const Step& step);

std::string forecast_in_words(const Forecast& forecast);

}  // namespace hexwright::dorf

// Moves, places and chances in a player's words.
#pragma once

#include <string>
#include <string_view>

#include "hexwright/dorf/advice/adviser.hpp"
#include "hexwright/dorf/analysis/forecast.hpp"
#include "hexwright/dorf/rules/wording.hpp"

namespace hexwright::dorf {

/// "27 tiles: 1 perfect, 0 ruined, 1 enclosed; 45 open positions".
std::string counts_in_words(const BoardCounts& counts);

/// "1 tile in 40 fits", "7 tiles in 10 fit", "almost no tile fits".
std::string who_fits(double chance);

/// "2 turns clockwise", for the result of `Tile::turns_to`.
std::string turns_in_words(int turns);

/// "12 tiles north-east of the last tile", where `landmark` is "the last tile".
std::string directions(Axial from, Axial to, std::string_view landmark);

/// Where a player counts from.
struct Viewpoint {
  std::optional<Axial> origin;  ///< Directions start here, or else at the last tile.
  bool is_zero = false;         ///< Whether positions count from the origin too.

  [[nodiscard]] std::string name_of(Axial at) const {
    return position_name(is_zero && origin ? at - *origin : at);
  }
  [[nodiscard]] std::string directions_to(Axial at, const Board& board) const {
    return origin ? directions(*origin, at, "the origin")
                  : directions(board.last().at, at, "the last tile");
  }
};

/// For a step that has a placement, from its landmark.
std::string directions_of(const Step& step);

/// "fills a hole; completes 1 perfect tile".
std::string reason_of(const Step& step);

std::string forecast_in_words(const Forecast& forecast);

}  // namespace hexwright::dorf

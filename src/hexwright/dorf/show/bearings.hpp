// Where things are on a map that the player has turned, in words.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/dorf/advice/adviser.hpp"
#include "hexwright/hex/layout.hpp"

namespace hexwright::dorf {

/// Clockwise about the origin, and alike on every platform.
hex::Point turned(hex::Point point, int degrees);

/// "the quest that needs 48 more houses", "the last tile".
std::string name_of(const Landmark& landmark);

/// How a player looks at the board.
struct Viewpoint {
  std::optional<Axial> origin;  ///< Directions start here, if there is one.
  bool is_zero = false;         ///< Whether positions count from the origin too.
  int turn = 0;                 ///< Of the map, in degrees clockwise. At 0 north is up.
  bool shows_letters = false;   ///< On the edges of a picture's tiles.

  [[nodiscard]] std::string name_of(Axial at) const {
    return position_name(is_zero && origin ? at - *origin : at);
  }

  /// In hex radii.
  [[nodiscard]] hex::Point point_of(Axial at) const {
    return turned(hex::Layout{}.offset(at), turn);
  }

  /// "3 tiles left of the station", or "3 tiles up, then 1 up-left, from the station". Each leg is
  /// a straight row of tiles, so the words fit one position. Only a long way is given roughly.
  [[nodiscard]] std::string directions(const Landmark& from, Axial to) const;

  /// From the origin, or else from the nearest of `landmarks` and the last tile.
  [[nodiscard]] std::string directions_to(Axial at, const Board& board,
                                          std::vector<Landmark> landmarks = {}) const;

  /// "at 10 o'clock on the board". Nothing on a board that is small enough to take in at once.
  [[nodiscard]] std::optional<std::string> region_of(Axial at, const Board& board) const;

  /// The directions and the region of a step that has a placement.
  [[nodiscard]] std::string whereabouts(const Step& step, const Board& board) const;

  /// Why a tile cannot lie on an open position, if it cannot.
  [[nodiscard]] std::optional<std::string> objection_to(const Board& board,
                                                        const Placement& placement) const;
};

}  // namespace hexwright::dorf

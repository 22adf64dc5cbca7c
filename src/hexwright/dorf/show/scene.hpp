// What pictures and terminal maps share: their colours, and the part of a board that they show.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "hexwright/dorf/advice/adviser.hpp"
#include "hexwright/draw/colour.hpp"

namespace hexwright::dorf {

/// For keys and terminals. They differ in lightness too, and a letter goes with each.
inline constexpr std::array<draw::Colour, terrain_count> terrain_colours{
    draw::rgb(0xAFD273), draw::rgb(0x2F6B3C), draw::rgb(0xF6D860), draw::rgb(0xC04F33),
    draw::rgb(0x2F74C8), draw::rgb(0x9A7BCB), draw::rgb(0x453F3B), draw::rgb(0xB4E3F4)};

constexpr draw::Colour colour_of(Terrain terrain) { return terrain_colours[index_of(terrain)]; }

/// Green at 0, white half way, red at 1.
draw::Colour heat_colour(double heat);

/// A board with planned moves laid on it, seen from one cell.
struct CloseUp {
  const Board& board;
  Axial centre;
  std::vector<Step> planned;  ///< Only their placements and segments count.
  std::vector<Landmark> landmarks;

  static constexpr int radius = 2;

  [[nodiscard]] const Step* planned_at(Axial at) const;
  [[nodiscard]] std::optional<Tile> tile_at(Axial at) const;
  /// Whether the tile at `at` meets its neighbour imperfectly on that side.
  [[nodiscard]] bool has_flaw(Axial at, int side) const;
  [[nodiscard]] bool is_ruined(Axial at) const;
  [[nodiscard]] bool is_slot(Axial at) const;
};

/// A plan's step, with the steps before it made. A discarded tile shows the last one on the board.
CloseUp close_up_of(const Board& board, const std::vector<Step>& plan, std::size_t step);

}  // namespace hexwright::dorf

// Our own symbols for what is on a tile. Each kind has its own shape or letter as well as a colour.
#pragma once

#include <vector>

#include "hexwright/draw/poster.hpp"
#include "hexwright/ti4/tiles/systems.hpp"

namespace hexwright::ti4 {

inline constexpr double tile_radius = 60;
inline constexpr draw::Colour space = draw::rgb(0x0E1222);
inline constexpr draw::Colour empty_tile = draw::rgb(0x212949);
inline constexpr draw::Colour faint_text = draw::rgb(0xB4BCD6);
inline constexpr draw::Colour alarm = draw::rgb(0xFF5A5F);
inline constexpr draw::Colour lane_colour = draw::rgb(0x8FD8FF);

/// For seats numbered from 1.
draw::Colour seat_colour(int number);

// All are drawn about their origin.

/// A tile's number and all that is on it, without its ground.
draw::Picture tile_face(const System& system);
draw::Picture seat_chip(int number);
draw::Picture clash_symbol();

/// Explains the symbols that these tiles use.
std::vector<draw::LegendEntry> legend_for(const std::vector<Tile>& tiles);

}  // namespace hexwright::ti4

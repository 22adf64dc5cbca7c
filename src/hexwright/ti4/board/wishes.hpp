// The wishes of the factions at a table, and whether a map meets them.
#pragma once

#include <cstdint>
#include <vector>

#include "hexwright/ti4/board/geometry.hpp"
#include "hexwright/ti4/tiles/catalogue.hpp"

namespace hexwright::ti4 {

enum class Wishing : std::uint8_t {
  beside,  ///< Every wish in full.
  board,   ///< What a faction wants beside its home is only put somewhere.
  off,
};
inline constexpr Names<3> wishing_names{"beside", "board", "off"};

struct SeatWish {
  int seat = 0;  ///< An index into `Geometry::homes`.
  const Faction* faction = nullptr;
  Wish wish;
};

std::vector<SeatWish> wishes_at(const Galaxy& galaxy, const Catalogue& catalogue, Wishing wishing);

bool is_met(const SeatWish& wish, const Geometry& geometry, const Marks& marks);

}  // namespace hexwright::ti4

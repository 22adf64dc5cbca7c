// Both expansions have hyperlane tiles. 119A to 124A, of Thunder's Edge, are twins of 83A to 88A,
// of Prophecy of Kings: they have the same lines.
#pragma once

#include "hexwright/ti4/board/galaxy.hpp"

namespace hexwright::ti4 {

/// Null for a tile that has none.
Tile twin_of(Tile lane);

/// The twin in Prophecy of Kings, which every other tool knows; else the tile itself.
Tile best_known_twin(Tile tile);

/// Whether the sets have each lane of the board, or its twin.
bool has_lanes_for(const Galaxy& board, Sets sets);

/// With twins in place of the lanes that the sets lack, or that the board has already used.
Galaxy with_lanes_from(Sets sets, Galaxy board);

}  // namespace hexwright::ti4

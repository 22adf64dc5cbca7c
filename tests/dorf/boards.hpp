// Boards and tiles of our own, for tests and benchmarks.
#pragma once

#include <cstdint>
#include <vector>

#include "hexwright/dorf/odds/classic_mix.hpp"
#include "hexwright/dorf/rules/game.hpp"

namespace hexwright::dorf {

inline Axial at_ab(int a, int b) { return Position{a, b}.axial(); }

inline std::vector<Tile> drawn_tiles(std::uint64_t seed, int count) {
  search::Random random(seed);
  std::vector<Tile> tiles(count);
  for (Tile& tile : tiles) tile = draw_classic_tile(random);
  return tiles;
}

inline std::vector<Piece> drawn_hand(std::uint64_t seed, int count) {
  return pieces_of(drawn_tiles(seed, count));
}

/// Legal moves at random, which leave holes and many ruined tiles.
inline Board careless_board(std::uint64_t seed, int tiles) {
  search::Random random(seed);
  Board board = Board::new_game();
  while (board.size() < tiles) {
    const Axial at = board[random.pick(board.slots())].at;
    const Tile tile = draw_classic_tile(random);
    const Placement placement{at, tile.turned(random.below(sides))};
    if (!board.illegal_side(placement)) board.place(placement);
  }
  return board;
}

/// The six tiles around (0, 0), each showing the hole its letter of `shown`.
inline Board ring_around_hole(const Tile& shown) {
  Board board;
  for (int side = 0; side < sides; ++side) {
    Tile tile;
    tile.edges[hex::opposite(side)] = shown.edges[side];
    board.place({hex::steps[side], tile});
  }
  return board;
}

}  // namespace hexwright::dorf

#include "hexwright/ti4/draft/slices.hpp"

#include <fmt/format.h>

#include "hexwright/text/words.hpp"

namespace hexwright::ti4 {

Figures<double> slice_worth(const Slice& slice) {
  Figures<double> worth;
  for (const Tile tile : slice) {
    for (int i = 0; i < figure_count; ++i) worth.values[i] += tile->halves.values[i] / 2.0;
  }
  return worth;
}

const Board& slice_board(int players) {
  for (const Board& board : all_boards()) {
    if (board.players == players && !board.slices.empty()) return board;
  }
  throw text::InputError(fmt::format("no board takes exactly {}", text::count_of(players, "slice")),
                         {.field = "drafted"},
                         "give one for each of 3 to 8 players, or choose them with `picks`");
}

Galaxy assemble(const std::vector<Slice>& drafted, const Board& board) {
  if (board.slices.size() != drafted.size()) {
    throw text::InputError(fmt::format("board {} takes {} slices, not {}", board.id,
                                       board.slices.size(), drafted.size()),
                           {.field = "drafted"},
                           "give one for each player, or choose them with `picks`");
  }
  Galaxy galaxy = board.frame;
  for (std::size_t seat = 0; seat < drafted.size(); ++seat) {
    for (int i = 0; i < slice_size; ++i) {
      if (galaxy.position_of(drafted[seat][i])) {
        throw text::InputError("tile " + drafted[seat][i]->id + " is drafted twice",
                               {.field = "drafted"}, "give each seat its own slice");
      }
      galaxy[board.slices[seat][i]].tile = drafted[seat][i];
    }
  }
  galaxy[centre].tile = mecatol_rex(galaxy.sets());
  return galaxy;
}

}  // namespace hexwright::ti4

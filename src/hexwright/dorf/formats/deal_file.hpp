// Deals and lists of moves, as docs/dorf-reference.md defines them.
#pragma once

#include <string>
#include <vector>

#include "hexwright/dorf/analysis/quest_game.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::dorf {

/// "stack 40", and then a draw on each line: roll, plain tile, quest tile, exact, pick and flag.
Deal read_deal(const text::Source& source);

/// "a b turns" on each line.
struct MoveList {
  std::vector<ListedMove> moves;
  std::vector<int> lines;  ///< Of each move.
};

MoveList read_moves(const text::Source& source);
std::string write_moves(const std::vector<TurnRecord>& turns);

}  // namespace hexwright::dorf

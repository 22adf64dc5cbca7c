// The known boards, from data/ti4/layouts.json.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/ti4/board/galaxy.hpp"

namespace hexwright::ti4 {

inline constexpr int slice_size = 5;

/// Seen from the home, facing the centre: left, front, right, left equidistant, inner.
using SlicePositions = std::array<int, slice_size>;

struct Board {
  std::string id;
  std::string name;
  int players = 0;
  bool in_rulebook = false;
  Counts counts;
  Galaxy frame;                        ///< Its slots are not yet dealt.
  std::vector<SlicePositions> slices;  ///< In seating order; empty if it takes no Milty slices.

  [[nodiscard]] bool has_lanes() const { return !frame.positions_of(Kind::lane).empty(); }

  /// Whether its slices leave no slot over, as on the boards that Milty drafts were made for.
  [[nodiscard]] bool is_all_slices() const {
    return static_cast<int>(slices.size()) * slice_size == counts.blue + counts.red;
  }
};

const std::vector<Board>& all_boards();

/// Throws InputError for an unknown id.
const Board& board_named(std::string_view id);

/// The board that gives every seat the same room, where the sets have the lanes for one.
const Board& usual_board(int players, Sets sets);

struct BoardMatch {
  const Board* board = nullptr;
  int turns = 0;
};

/// The first known board, in any of its six turns, whose kind of cell `fits` at every position
/// beyond the centre.
std::optional<BoardMatch> match_board(const std::function<bool(int position, Kind kind)>& fits);
std::optional<BoardMatch> match_board(const Galaxy& galaxy);

}  // namespace hexwright::ti4

// Plans the known tiles together.
//
// Moves that do not touch hardly affect each other, so their losses add up. The planner therefore
// finds the best *clusters*, which are one tile or several side by side, for each set of the tiles,
// and then the best way to put separate clusters together. That covers far more plans than a beam
// of the same cost, and finds the move that looks bad until the next tile lands beside it.
#pragma once

#include <optional>
#include <vector>

#include "hexwright/dorf/advice/appraiser.hpp"

namespace hexwright::dorf {

/// A move for each known tile, in order; nothing for a tile that has no valid move.
using Plan = std::vector<std::optional<Placement>>;

/// How much a planner looks at, which sets its time.
struct Breadth {
  std::size_t guessed = 128;   ///< Clusters kept for each set of tiles, to be extended.
  std::size_t appraised = 36;  ///< The best of those, whose true loss is worked out.
  std::size_t plans = 16;      ///< Whole plans whose true loss is worked out.
};

class Planner {
 public:
  /// `hand` has one to three tiles. With `first`, a valid move, every plan starts with it.
  Planner(Appraiser& appraiser, const std::vector<Tile>& hand, Breadth breadth = {},
          const std::optional<Placement>& first = {});

  [[nodiscard]] Plan best_plan();

  /// The first tile's likely rotations at every valid position, in no order, with the loss of a
  /// plan that starts with it. A move is listed again for each further plan.
  [[nodiscard]] std::vector<Move> first_moves();

 private:
  /// A bit for each tile of the hand.
  using TileSet = unsigned;

  /// Moves for some of the tiles. The others, and a discarded tile, have `far_cell` for a slot.
  struct Line {
    std::array<Move, known_tiles> moves{};
    Loss loss = 0;
    int discards = 0;

    [[nodiscard]] bool touches(const Line& other) const;
    [[nodiscard]] bool comes_before(const Line& other) const;
    friend bool operator<(const Line& a, const Line& b) { return a.comes_before(b); }
  };
  using Lines = std::vector<Line>;

  [[nodiscard]] Lines single_moves(int tile);
  [[nodiscard]] Lines extended(const Lines& clusters, int tile);
  void find_clusters(TileSet tiles, const std::optional<Placement>& first);
  void appraise_best(Lines& lines, std::size_t count);
  [[nodiscard]] Lines arrangements(TileSet tiles) const;
  static void join_each(const Lines& heads, const Lines& rests, Lines& joined);

  Appraiser& appraiser_;
  Breadth breadth_;
  std::vector<std::vector<Probe>> rotations_;  ///< By tile.
  TileSet whole_hand_;
  std::array<Lines, 1 << known_tiles> guessed_;    ///< Clusters, by their set of tiles.
  std::array<Lines, 1 << known_tiles> appraised_;  ///< The best of those, with true losses.
};

}  // namespace hexwright::dorf

// Plans the known tiles together.
//
// Moves that do not touch hardly affect each other, so their losses add up. The planner therefore
// finds the best *clusters*, which are one tile or several side by side, for each set of the tiles,
// and then the best way to put separate clusters together. That covers far more plans than a beam
// of the same cost, and finds the move that looks bad until the next tile lands beside it.
//
// Where trips have a price, a line's loss includes its *fare*: that of the trips between the moves
// that it has.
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
          const std::optional<Placement>& first = {}, Loss trip_price = 0);

  [[nodiscard]] Plan best_plan();

  /// Of valid moves for the hand, without their fare.
  [[nodiscard]] Loss loss_of(const Plan& plan);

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
  void narrow(Lines& clusters, TileSet tiles, std::size_t count) const;
  void note_stops(int tile);
  void appraise_all(Lines& lines);
  [[nodiscard]] Loss fare_of(const Line& line) const;
  [[nodiscard]] Lines arrangements(TileSet tiles) const;
  void join_each(const Lines& heads, const Lines& rests, Lines& joined) const;

  Appraiser& appraiser_;
  Breadth breadth_;
  Loss trip_price_;
  /// Where the player is, and then where the earlier tiles may well take them.
  std::vector<Axial> stops_;
  std::vector<std::vector<Probe>> rotations_;  ///< By tile.
  TileSet whole_hand_;
  std::array<Lines, 1 << known_tiles> guessed_;    ///< Clusters, by their set of tiles.
  std::array<Lines, 1 << known_tiles> appraised_;  ///< The best of those, with true losses.
};

}  // namespace hexwright::dorf

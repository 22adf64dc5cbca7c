// What a search starts from: a board, the tiles to lay on it, and the hexes already decided.
#pragma once

#include <optional>
#include <vector>

#include "hexwright/search/random.hpp"
#include "hexwright/terra/board/map.hpp"
#include "hexwright/text/error.hpp"

namespace hexwright::terra {

/// What a partial map says about one hex. The default says nothing.
struct Pin {
  std::optional<Terrain> terrain;
  bool land_only = false;  ///< Any colour, but not water.
  int line = 0;            ///< Where it was read, for messages.
  int column = 0;

  [[nodiscard]] bool allows(Terrain tile) const {
    return terrain ? tile == *terrain : is_land(tile) || !land_only;
  }
};

/// A partial map.
struct PartialMap {
  Board board;
  std::vector<Pin> pins;  ///< For each hex.
  text::Place origin;     ///< The file that it came from.

  static PartialMap blank(const Board& board) { return {board, std::vector<Pin>(board.hexes())}; }

  /// Frees the colour of every land hex.
  void keep_only_water();
};

/// Tile counts that a user asked for. The others follow from the board and the pins.
using TileWishes = PerTerrain<std::optional<int>>;

/// A partial map and its tiles, known to fit each other.
class Plan {
 public:
  /// Throws InputError for counts that do not fill the board, and for pins that break a count or
  /// put a colour beside itself.
  explicit Plan(PartialMap partial, const TileWishes& wishes = {});

  [[nodiscard]] const Board& board() const { return partial_.board; }
  [[nodiscard]] const TileCounts& counts() const { return counts_; }
  [[nodiscard]] const Pin& pin(Hex hex) const { return partial_.pins[hex]; }

  /// The hexes with no terrain pinned; those that must be land come first.
  [[nodiscard]] const std::vector<Hex>& free_hexes() const { return free_hexes_; }
  /// The tiles for them, in the order of Terrain, so with the water last.
  [[nodiscard]] const std::vector<Terrain>& free_tiles() const { return free_tiles_; }
  /// The hexes that may be land or water. Empty if the pins and counts leave the water no choice.
  [[nodiscard]] const std::vector<Hex>& open_hexes() const { return open_hexes_; }

  /// Lays the free tiles at random.
  void deal(std::vector<Terrain>& terrain, search::Random& random) const;
  /// With them laid anyhow.
  [[nodiscard]] Map any_map() const;

 private:
  PartialMap partial_;
  TileCounts counts_;
  std::vector<Hex> free_hexes_;
  std::vector<Terrain> free_tiles_;
  std::vector<Hex> open_hexes_;
  int land_only_ = 0;
};

/// A board that suits so many players, from 2 to 5.
Board board_for_players(int players);

}  // namespace hexwright::terra

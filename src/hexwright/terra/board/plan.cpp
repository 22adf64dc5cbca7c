#include "hexwright/terra/board/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

struct Pinned {
  TileCounts tiles;
  int land_only = 0;
  int open = 0;

  explicit Pinned(const PartialMap& partial) {
    for (const Pin& pin : partial.pins) {
      ++(pin.terrain ? tiles[*pin.terrain] : (pin.land_only ? land_only : open));
    }
  }
};

text::InputError tiles_error(std::string cause, std::string accepted) {
  return text::InputError(std::move(cause), {.field = "tiles"}, std::move(accepted));
}

/// No more hexes than this can be apart: in two rows, any three in a zigzag touch each other.
int most_of_one_colour(const Board& board) {
  const int last_row = board.rows % 2 == 1 ? (board.row_length(board.rows - 1) + 1) / 2 : 0;
  return board.rows / 2 * ((2 * board.width + 1) / 3) + last_row;
}

TileCounts choose_counts(const Board& board, const Pinned& pinned, const TileWishes& wishes) {
  TileCounts counts;
  std::vector<Terrain> unnamed;
  int rest = board.hexes();
  for (const Terrain colour : colours) {
    if (!wishes[colour]) unnamed.push_back(colour);
    rest -= counts[colour] = wishes[colour].value_or(0);
  }
  const int sharing = static_cast<int>(unnamed.size());
  // The printed board gives each colour 11 of its 113 hexes.
  const int usual = (board.hexes() * 11 + 56) / 113;
  const int water = wishes[Terrain::water].value_or(
      pinned.open == 0 ? pinned.tiles[Terrain::water] : std::max(0, rest - usual * sharing));
  rest -= counts[Terrain::water] = water;
  if (rest < 0 || (rest > 0 && sharing == 0)) {
    throw tiles_error(fmt::format("the tiles add up to {}", board.hexes() - rest),
                      fmt::format("the board has {} hexes", board.hexes()));
  }
  // Where the land does not divide evenly, the colours pinned most often get the spare tiles.
  std::stable_sort(unnamed.begin(), unnamed.end(),
                   [&](Terrain a, Terrain b) { return pinned.tiles[a] > pinned.tiles[b]; });
  for (int i = 0; i < sharing; ++i) counts[unnamed[i]] = (rest + sharing - 1 - i) / sharing;

  for (const Terrain colour : colours) {
    if (counts[colour] <= most_of_one_colour(board)) continue;
    throw tiles_error(
        fmt::format("{} {} hexes cannot be kept apart", counts[colour], terrain_names[colour]),
        fmt::format("this board has room for {} at most", most_of_one_colour(board)));
  }
  return counts;
}

text::InputError pin_error(const PartialMap& partial, Hex hex, std::string cause,
                           std::string accepted) {
  text::Place place = partial.origin;
  place.line = partial.pins[hex].line;
  place.column = partial.pins[hex].column;
  return text::InputError(std::move(cause), place, std::move(accepted));
}

/// A hex of a partial map has no name yet, since names count only land.
std::string position_of(const Board& board, Hex hex) {
  const int row = board.row_of(hex);
  return fmt::format("row {} hex {}", static_cast<char>('A' + row), hex - board.row_start(row) + 1);
}

void check_pinned_counts(const PartialMap& partial, const Pinned& pinned,
                         const TileCounts& counts) {
  TileCounts seen;
  for (Hex hex = 0; hex < partial.board.hexes(); ++hex) {
    const auto terrain = partial.pins[hex].terrain;
    if (!terrain || ++seen[*terrain] <= counts[*terrain]) continue;
    throw pin_error(partial, hex,
                    fmt::format("{} {} hexes are pinned, but the map has only {}",
                                pinned.tiles[*terrain], terrain_names[*terrain], counts[*terrain]),
                    fmt::format("free {}, or give other tile counts",
                                pinned.tiles[*terrain] - counts[*terrain]));
  }
  const int room = pinned.tiles[Terrain::water] + pinned.open;
  if (room < counts[Terrain::water]) {
    throw text::InputError(fmt::format("the pins leave room for {} river hexes, but the map has {}",
                                       room, counts[Terrain::water]),
                           partial.origin, "free some land, or give other tile counts");
  }
}

void check_pinned_clashes(const PartialMap& partial) {
  for (Hex hex = 0; hex < partial.board.hexes(); ++hex) {
    const auto terrain = partial.pins[hex].terrain;
    if (!terrain || !is_land(*terrain)) continue;
    for (const Hex other : partial.board.neighbours(hex)) {
      if (other > hex || partial.pins[other].terrain != terrain) continue;
      throw pin_error(
          partial, hex,
          fmt::format("two {} hexes are pinned side by side, at {} and {}", terrain_names[*terrain],
                      position_of(partial.board, other), position_of(partial.board, hex)),
          "free one of them");
    }
  }
}

}  // namespace

void PartialMap::keep_only_water() {
  for (Pin& pin : pins) {
    if (!pin.terrain || !is_land(*pin.terrain)) continue;
    pin.terrain.reset();
    pin.land_only = true;
  }
}

Plan::Plan(PartialMap partial, const TileWishes& wishes) : partial_(std::move(partial)) {
  const Pinned pinned(partial_);
  counts_ = choose_counts(board(), pinned, wishes);
  check_pinned_counts(partial_, pinned, counts_);
  check_pinned_clashes(partial_);

  for (Hex hex = 0; hex < board().hexes(); ++hex) {
    if (!pin(hex).terrain) (pin(hex).land_only ? free_hexes_ : open_hexes_).push_back(hex);
  }
  land_only_ = pinned.land_only;
  free_hexes_.insert(free_hexes_.end(), open_hexes_.begin(), open_hexes_.end());
  for (const Terrain terrain : terrains) {
    free_tiles_.insert(free_tiles_.end(), counts_[terrain] - pinned.tiles[terrain], terrain);
  }
  const int free_water = counts_[Terrain::water] - pinned.tiles[Terrain::water];
  if (free_water == 0 || free_water == pinned.open) open_hexes_.clear();
}

void Plan::deal(std::vector<Terrain>& terrain, search::Random& random) const {
  std::vector<Terrain> tiles = free_tiles_;
  if (land_only_ > 0) {
    std::span<Terrain> land(tiles.data(), std::count_if(tiles.begin(), tiles.end(), is_land));
    random.shuffle(land);
  }
  std::span<Terrain> rest(tiles.data() + land_only_, tiles.size() - land_only_);
  random.shuffle(rest);

  terrain.resize(board().hexes());
  for (Hex hex = 0; hex < board().hexes(); ++hex) {
    terrain[hex] = pin(hex).terrain.value_or(Terrain{});
  }
  for (std::size_t i = 0; i < tiles.size(); ++i) terrain[free_hexes_[i]] = tiles[i];
}

Map Plan::any_map() const {
  Map any{board()};
  search::Random random(0);
  deal(any.terrain, random);
  return any;
}

Board board_for_players(int players) {
  if (players <= 2) return {.width = 9, .rows = 7};
  return players == 3 ? Board{.width = 11, .rows = 8} : Board{};
}

}  // namespace hexwright::terra

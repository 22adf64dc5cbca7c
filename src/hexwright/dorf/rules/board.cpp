#include "hexwright/dorf/rules/board.hpp"

#include "hexwright/core/check.hpp"

namespace hexwright::dorf {
namespace {

/// 1 where two terrains are not a perfect pair.
constexpr auto flaw_between = [] {
  std::array<std::array<std::uint8_t, terrain_count>, terrain_count> table{};
  for (int one = 0; one < terrain_count; ++one) {
    for (int other = 0; other < terrain_count; ++other) {
      table[one][other] =
          is_perfect_pair(static_cast<Terrain>(one), static_cast<Terrain>(other)) ? 0 : 1;
    }
  }
  return table;
}();

}  // namespace

std::string position_name(Axial hex) {
  const Position position = position_of(hex);
  return std::to_string(position.a) + "," + std::to_string(position.b);
}

Board::Board() : cells_(1), buckets_(64, far_cell) {}

Board::Board(const std::vector<Placement>& placements) : Board() {
  cells_.reserve(placements.size() + placements.size() / 4);
  for (const Placement& placement : placements) place(placement);
}

Board Board::new_game() { return Board({Placement{}}); }

std::vector<Placement> Board::placements() const {
  std::vector<Placement> all;
  all.reserve(order_.size());
  for (const CellId id : order_) all.push_back({cells_[id].at, cells_[id].tile});
  return all;
}

BoardCounts Board::counts() const {
  BoardCounts counts{.tiles = size(), .open = static_cast<int>(slots_.size())};
  for (const CellId id : order_) {
    const Cell& cell = cells_[id];
    counts.perfect += cell.is_perfect() ? 1 : 0;
    counts.enclosed += cell.is_enclosed() ? 1 : 0;
    counts.ruined += cell.is_ruined() ? 1 : 0;
    counts.matched_edges += cell.around.count() - cell.flaws;
  }
  counts.matched_edges /= 2;
  return counts;
}

int Board::ruined_by(CellId slot, const Probe& probe) const {
  const Cell& cell = cells_[slot];
  const EdgeBits flaws = probe.flaws(cell.around);
  if (flaws == 0) return 0;
  int ruined = 1;
  for (int side = 0; side < sides; ++side) {
    if (has_side(flaws, side) && !cells_[cell.neighbours[side]].is_ruined()) ++ruined;
  }
  return ruined;
}

int Board::perfect_around(CellId id) const {
  int perfect = cells_[id].is_perfect() ? 1 : 0;
  for (const CellId other : cells_[id].neighbours) perfect += cells_[other].is_perfect() ? 1 : 0;
  return perfect;
}

std::optional<int> Board::illegal_side(const Placement& placement) const {
  const Surround& around = at(placement.at).around;
  if (Probe(placement.tile).is_legal(around)) return std::nullopt;
  int side = 0;
  while (!around.has(side) || is_legal_pair(placement.tile.edges[side], around.at(side))) ++side;
  return side;
}

void Board::place(const Placement& placement) {
  const CellId id = find(placement.at);
  place(id == far_cell ? add_cell(placement.at) : id, placement.tile);
}

void Board::make_neighbours(CellId id) {
  for (int side = 0; side < sides; ++side) {
    if (cells_[id].neighbours[side] == far_cell) add_cell(hex::neighbour(cells_[id].at, side));
  }
}

void Board::place(CellId id, const Tile& tile) {
  HEXWRIGHT_CHECK(id != far_cell && !cells_[id].filled);
  make_neighbours(id);
  Cell& cell = cells_[id];
  if (cell.is_slot()) drop_slot(id);
  cell.filled = true;
  cell.tile = tile;
  order_.push_back(id);
  for (int side = 0; side < sides; ++side) {
    Cell& other = cells_[cell.neighbours[side]];
    const int facing = hex::opposite(side);
    if (other.filled) {
      const auto flaw =
          flaw_between[index_of(tile.edges[side])][index_of(other.tile.edges[facing])];
      cell.flaws += flaw;
      other.flaws += flaw;
    } else if (!other.is_slot()) {
      add_slot(cell.neighbours[side]);
    }
    other.around.show(facing, tile.edges[side]);
  }
}

void Board::take_back() {
  HEXWRIGHT_CHECK(!order_.empty());
  const CellId id = order_.back();
  order_.pop_back();
  Cell& cell = cells_[id];
  for (int side = 0; side < sides; ++side) {
    Cell& other = cells_[cell.neighbours[side]];
    const int facing = hex::opposite(side);
    const Terrain edge = cell.tile.edges[side];
    other.around.hide(facing, edge);
    if (other.filled) {
      other.flaws -= flaw_between[index_of(edge)][index_of(other.tile.edges[facing])];
    } else if (!other.is_slot()) {
      drop_slot(cell.neighbours[side]);
    }
  }
  cell.filled = false;
  cell.flaws = 0;
  if (cell.is_slot()) add_slot(id);
}

bool Board::is_consistent() const {
  std::size_t tiles = 0;
  std::size_t slots = 0;
  for (CellId id = 1; id < cell_count(); ++id) {
    const Cell& cell = cells_[id];
    Surround around;
    for (int side = 0; side < sides; ++side) {
      if (cell.neighbours[side] != find(hex::neighbour(cell.at, side))) return false;
      const Cell& other = cells_[cell.neighbours[side]];
      if (other.filled) around.show(side, other.tile.edges[hex::opposite(side)]);
    }
    const int flaws = cell.filled ? std::popcount(Probe(cell.tile).flaws(around)) : 0;
    if (around != cell.around || flaws != cell.flaws) return false;
    if (cell.is_slot() && slots_[cell.slot_index] != id) return false;
    tiles += cell.filled ? 1 : 0;
    slots += cell.is_slot() ? 1 : 0;
  }
  return tiles == order_.size() && slots == slots_.size();
}

std::size_t Board::bucket_of(Axial at) const {
  std::uint64_t hash = static_cast<std::uint32_t>(at.q) * 0x9E3779B97F4A7C15;
  hash = ((hash >> 29) ^ hash ^ static_cast<std::uint32_t>(at.r)) * 0xBF58476D1CE4E5B9;
  const std::size_t mask = buckets_.size() - 1;
  std::size_t bucket = static_cast<std::size_t>(hash >> 32) & mask;
  while (buckets_[bucket] != far_cell && cells_[buckets_[bucket]].at != at) {
    bucket = (bucket + 1) & mask;
  }
  return bucket;
}

CellId Board::add_cell(Axial at) {
  const CellId id = cell_count();
  if (cells_.size() * 2 > buckets_.size()) {
    buckets_.assign(buckets_.size() * 4, far_cell);
    for (CellId old = 1; old < id; ++old) buckets_[bucket_of(cells_[old].at)] = old;
  }
  cells_.push_back({.at = at});
  buckets_[bucket_of(at)] = id;
  for (int side = 0; side < sides; ++side) {
    const CellId other = find(hex::neighbour(at, side));
    cells_[id].neighbours[side] = other;
    if (other != far_cell) cells_[other].neighbours[hex::opposite(side)] = id;
  }
  return id;
}

void Board::add_slot(CellId id) {
  cells_[id].slot_index = static_cast<std::int32_t>(slots_.size());
  slots_.push_back(id);
}

void Board::drop_slot(CellId id) {
  const std::int32_t index = cells_[id].slot_index;
  slots_[index] = slots_.back();
  cells_[slots_[index]].slot_index = index;
  slots_.pop_back();
}

}  // namespace hexwright::dorf

#include "hexwright/dorf/advice/dorfperfekt.hpp"

#include <algorithm>
#include <optional>

namespace hexwright::dorf {
namespace {

int counted_at(int threshold, int count) { return count >= threshold ? count : 0; }

bool ranks_before(const ScoredMove& a, const ScoredMove& b) {
  if (a.score != b.score) return a.score < b.score;
  const int a_distance = hex::distance(a.placement.at, {});
  const int b_distance = hex::distance(b.placement.at, {});
  return a_distance != b_distance ? a_distance < b_distance : a.placement.at < b.placement.at;
}

}  // namespace

void Dorfperfekt::learn(const FormCounts& counts, int threshold) {
  if (threshold != threshold_) {
    *this = Dorfperfekt();
    threshold_ = threshold;
  }
  for_each_change(counts_, counts, [&](const Tile& form, int before, int after) {
    const int change = counted_at(threshold, after) - counted_at(threshold, before);
    if (change != 0) fits_.add(form, change);
  });
  counts_ = counts;
}

DorfperfektScore Dorfperfekt::score(const Board& board, const Placement& placement) const {
  const CellId slot = board.find(placement.at);
  return {.ruined = board.ruined_by(slot, Probe(placement.tile)),
          .fit = fits_[board[slot].around.pattern],
          .room = room(board, slot, placement.tile, newcomer(placement.tile))};
}

std::vector<ScoredMove> Dorfperfekt::rank(const Board& board, const Tile& tile) const {
  const Newcomer in_hand = newcomer(tile);
  std::vector<ScoredMove> moves;
  moves.reserve(board.slots().size());
  for (const CellId slot : board.slots()) {
    const Cell& cell = board[slot];
    std::optional<ScoredMove> best;
    for (const Probe& probe : in_hand.rotations) {
      if (!probe.is_legal(cell.around)) continue;
      const int ruined = board.ruined_by(slot, probe);
      if (best && ruined > best->score.ruined) continue;
      const DorfperfektScore score{ruined, fits_[cell.around.pattern],
                                   room(board, slot, probe.tile(), in_hand)};
      if (!best || score < best->score) best = {{cell.at, probe.tile()}, score};
    }
    if (best) moves.push_back(*best);
  }
  std::sort(moves.begin(), moves.end(), ranks_before);
  return moves;
}

Dorfperfekt::Newcomer Dorfperfekt::newcomer(const Tile& tile) const {
  const int count = count_in(counts_, tile.form());
  return {probes_of(tile), counted_at(threshold_, count + 1) - counted_at(threshold_, count)};
}

int Dorfperfekt::room(const Board& board, CellId slot, const Tile& lying,
                      const Newcomer& tile) const {
  int room = DorfperfektScore::minus_infinity;
  for (int side = 0; side < sides; ++side) {
    if (board[slot].around.has(side)) continue;
    Surround next = board[board[slot].neighbours[side]].around;
    next.show(hex::opposite(side), lying.edges[side]);
    const int fit = fits_[next.pattern] + (fits(tile.rotations, next) ? tile.added_fit : 0);
    room = std::max(room, -fit);
  }
  return room;
}

}  // namespace hexwright::dorf

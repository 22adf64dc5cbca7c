#include "hexwright/dorf/advice/planner.hpp"

#include <algorithm>
#include <bit>

namespace hexwright::dorf {
namespace {

/// Worse than any move, so that a plan discards a tile only when it must.
constexpr Loss discard_loss = 1024 * one_tile;

}  // namespace

bool Planner::Line::touches(const Line& other) const {
  for (const Move& own : moves) {
    for (const Move& theirs : other.moves) {
      if (own.slot != far_cell && theirs.slot != far_cell &&
          hex::distance(own.placement.at, theirs.placement.at) <= 1) {
        return true;
      }
    }
  }
  return false;
}

bool Planner::Line::comes_before(const Line& other) const {
  if (loss != other.loss) return loss < other.loss;
  return std::lexicographical_compare(moves.begin(), moves.end(), other.moves.begin(),
                                      other.moves.end());
}

Planner::Planner(Appraiser& appraiser, const std::vector<Tile>& hand, Breadth breadth,
                 const std::optional<Placement>& first)
    : appraiser_(appraiser), breadth_(breadth), whole_hand_((1U << hand.size()) - 1) {
  for (const Tile& tile : hand) rotations_.push_back(probes_of(tile));
  for (TileSet tiles = 1; tiles <= whole_hand_; ++tiles) find_clusters(tiles, first);
}

Plan Planner::best_plan() {
  Lines lines = arrangements(whole_hand_);
  appraise_best(lines, breadth_.plans);
  Plan plan;
  int played = 0;
  for (std::size_t tile = 0; tile < rotations_.size(); ++tile) {
    Move move = lines.front().moves[tile];
    // The moves before it may have made room for it. One that found room may have taken its place.
    const Board& board = appraiser_.board();
    if (!board[move.slot].is_slot() || board.illegal_side(move.placement)) {
      move = {};
      const std::vector<Move> moves =
          appraiser_.best_moves(rotations_[tile], breadth_.appraised, static_cast<int>(tile));
      if (!moves.empty()) move = moves.front();
    }
    plan.emplace_back();
    if (move.slot == far_cell) continue;
    plan.back() = move.placement;
    appraiser_.play(move);
    ++played;
  }
  for (; played > 0; --played) appraiser_.undo();
  return plan;
}

std::vector<Move> Planner::first_moves() {
  std::vector<Move> moves;
  std::vector<Move> rotations;
  for (const CellId slot : appraiser_.board().slots()) {
    rotations.clear();
    appraiser_.add_guesses(rotations, slot, rotations_[0]);
    std::sort(rotations.begin(), rotations.end());
    for (const Move& move : rotations) {
      if (move.loss <= rotations.front().loss + one_tile) moves.push_back(move);
    }
  }
  // Only a board of scattered tiles has more moves. The rest keep their guesses, and come last.
  constexpr std::size_t most_appraised = 20'000;
  if (moves.size() > most_appraised) std::sort(moves.begin(), moves.end());
  Lines heads;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (i < most_appraised) {
      appraiser_.appraise(moves[i]);
      heads.push_back({{moves[i]}, moves[i].loss});
    }
    moves[i].loss += known_tiles * discard_loss;
  }
  moves.erase(moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(heads.size()));
  Lines lines = arrangements(whole_hand_);
  join_each(heads, arrangements(whole_hand_ ^ 1), lines);

  for (const Line& line : lines) {
    if (line.moves[0].slot == far_cell) continue;
    moves.push_back(line.moves[0]);
    moves.back().loss = line.loss;
  }
  return moves;
}

Planner::Lines Planner::single_moves(int tile) {
  std::vector<Move> moves = appraiser_.likely_moves(rotations_[tile], tile);
  keep_best(moves, breadth_.guessed);
  Lines lines(moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i) {
    lines[i].moves[tile] = moves[i];
    lines[i].loss = moves[i].loss;
  }
  return lines;
}

Planner::Lines Planner::extended(const Lines& clusters, int tile) {
  Lines longer;
  std::vector<Move> moves;
  for (const Line& cluster : clusters) {
    moves.clear();
    appraiser_.add_guesses_beside(moves, {cluster.moves.data(), static_cast<std::size_t>(tile)},
                                  rotations_[tile]);
    for (const Move& move : moves) {
      longer.push_back(cluster);
      longer.back().moves[tile] = move;
      longer.back().moves[tile].held = tile;
      longer.back().loss += move.loss;
    }
  }
  return longer;
}

void Planner::find_clusters(TileSet tiles, const std::optional<Placement>& first) {
  const int last = 31 - std::countl_zero(tiles);
  const int size = std::popcount(tiles);
  Lines lines;
  if (tiles == 1 && first) {
    lines.push_back({{Move{appraiser_.board().find(first->at), *first}}});
  } else {
    lines = size == 1 ? single_moves(last) : extended(guessed_[tiles ^ (1U << last)], last);
  }
  keep_best(lines, breadth_.guessed);
  guessed_[tiles] = lines;
  appraise_best(lines, breadth_.appraised);
  if (size == 1 && lines.empty()) lines.push_back({.loss = discard_loss, .discards = 1});
  appraised_[tiles] = std::move(lines);
}

void Planner::appraise_best(Lines& lines, std::size_t count) {
  keep_best(lines, count);
  for (Line& line : lines) {
    int played = 0;
    line.loss = line.discards * discard_loss;
    for (const Move& move : line.moves) {
      if (move.slot == far_cell) continue;
      line.loss += appraiser_.play(move);
      ++played;
    }
    for (; played > 0; --played) appraiser_.undo();
  }
  std::sort(lines.begin(), lines.end());
}

// Each cluster that holds the first of the tiles, with the best arrangement of the others that
// keeps clear of it. Best first.
Planner::Lines Planner::arrangements(TileSet tiles) const {
  if (tiles == 0) return {Line{}};
  const TileSet first = 1U << std::countr_zero(tiles);
  Lines lines;
  for (TileSet head = first; head <= tiles; ++head) {
    if ((head & first) == 0 || (head & ~tiles) != 0) continue;
    join_each(appraised_[head], arrangements(tiles ^ head), lines);
  }
  // Later tiles may have no moves that keep clear of the first.
  const int count = std::popcount(tiles);
  if ((tiles & 1) == 0) lines.push_back({.loss = count * discard_loss, .discards = count});
  std::sort(lines.begin(), lines.end());
  return lines;
}

void Planner::join_each(const Lines& heads, const Lines& rests, Lines& joined) {
  for (const Line& head : heads) {
    const auto rest = std::find_if(rests.begin(), rests.end(),
                                   [&](const Line& line) { return !line.touches(head); });
    Line& line = joined.emplace_back(head);
    line.loss += rest->loss;
    line.discards += rest->discards;
    for (int tile = 0; tile < known_tiles; ++tile) {
      if (rest->moves[tile].slot != far_cell) line.moves[tile] = rest->moves[tile];
    }
  }
}

}  // namespace hexwright::dorf

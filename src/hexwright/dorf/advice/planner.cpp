#include "hexwright/dorf/advice/planner.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "hexwright/dorf/advice/trips.hpp"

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
                 const std::optional<Placement>& first, Loss trip_price)
    : appraiser_(appraiser),
      breadth_(breadth),
      trip_price_(trip_price),
      whole_hand_((1U << hand.size()) - 1) {
  if (trip_price_ > 0) stops_.push_back(appraiser.board().last().at);
  for (const Tile& tile : hand) rotations_.push_back(probes_of(tile));
  for (TileSet tiles = 1; tiles <= whole_hand_; ++tiles) find_clusters(tiles, first);
}

Plan Planner::best_plan() {
  Lines lines = arrangements(whole_hand_);
  keep_best(lines, breadth_.plans);
  appraise_all(lines);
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

Loss Planner::loss_of(const Plan& plan) {
  Loss loss = 0;
  int played = 0;
  for (std::size_t tile = 0; tile < std::min(plan.size(), rotations_.size()); ++tile) {
    const std::optional<Placement>& placement = plan[tile];
    if (!placement) continue;
    loss += appraiser_.play(
        {appraiser_.board().find(placement->at), *placement, 0, static_cast<int>(tile)});
    ++played;
  }
  for (; played > 0; --played) appraiser_.undo();
  return loss;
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
      heads.back().loss += fare_of(heads.back());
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
  if (trip_price_ == 0) keep_best(moves, breadth_.guessed);
  Lines lines(moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i) {
    lines[i].moves[tile] = moves[i];
    lines[i].loss = moves[i].loss + fare_of(lines[i]);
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
      longer.back().loss += move.loss + fare_of(longer.back()) - fare_of(cluster);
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
  narrow(lines, tiles, breadth_.guessed);
  guessed_[tiles] = lines;
  narrow(lines, tiles, breadth_.appraised);
  appraise_all(lines);
  if (size == 1 && lines.empty()) lines.push_back({.loss = discard_loss, .discards = 1});
  appraised_[tiles] = std::move(lines);
  if (size == 1 && trip_price_ > 0) note_stops(last);
}

// Keeps the best. A later tile's fare is not yet known, so some of those near each stop stay too.
void Planner::narrow(Lines& clusters, TileSet tiles, std::size_t count) const {
  const int first = std::countr_zero(tiles);
  if (trip_price_ == 0 || first == 0) {
    keep_best(clusters, count);
    return;
  }
  std::sort(clusters.begin(), clusters.end());
  const std::size_t share = (count + 3) / 4;
  std::vector<std::size_t> kept_near(stops_.size());
  Lines kept;
  for (const Line& cluster : clusters) {
    bool is_wanted = kept.size() < share;
    for (std::size_t i = 0; i < stops_.size(); ++i) {
      if (is_near(stops_[i], cluster.moves[first].placement.at) && kept_near[i]++ < share) {
        is_wanted = true;
      }
    }
    if (is_wanted) kept.push_back(cluster);
  }
  clusters = std::move(kept);
}

void Planner::note_stops(int tile) {
  constexpr std::size_t stops_for_tile = 2;
  const std::size_t most = stops_.size() + stops_for_tile;
  for (const Line& line : appraised_[1U << tile]) {
    const Move& move = line.moves[tile];
    const auto is_much_the_same = [&](Axial stop) {
      return hex::distance(stop, move.placement.at) <= near_distance / 2;
    };
    if (move.slot == far_cell || stops_.size() == most) break;
    if (std::none_of(stops_.begin(), stops_.end(), is_much_the_same)) {
      stops_.push_back(move.placement.at);
    }
  }
}

Loss Planner::fare_of(const Line& line) const {
  if (trip_price_ == 0) return 0;
  Loss fare = 0;
  const Axial* before = stops_.data();
  for (const Move& move : line.moves) {
    const Axial* at = move.slot == far_cell ? nullptr : &move.placement.at;
    if (before != nullptr && at != nullptr && !is_near(*before, *at)) fare += trip_price_;
    before = at;
  }
  return fare;
}

void Planner::appraise_all(Lines& lines) {
  for (Line& line : lines) {
    int played = 0;
    line.loss = line.discards * discard_loss + fare_of(line);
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

void Planner::join_each(const Lines& heads, const Lines& rests, Lines& joined) const {
  for (const Line& head : heads) {
    Line best{.loss = std::numeric_limits<Loss>::max()};
    for (const Line& rest : rests) {
      if (head.loss + rest.loss >= best.loss) break;  // Joining can only add to the fare.
      if (rest.touches(head)) continue;
      Line line = head;
      for (int tile = 0; tile < known_tiles; ++tile) {
        if (rest.moves[tile].slot != far_cell) line.moves[tile] = rest.moves[tile];
      }
      line.loss += rest.loss + fare_of(line) - fare_of(head) - fare_of(rest);
      line.discards += rest.discards;
      if (line.loss < best.loss) best = line;
    }
    joined.push_back(best);
  }
}

}  // namespace hexwright::dorf

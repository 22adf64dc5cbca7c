#include "hexwright/dorf/advice/appraiser.hpp"

#include <algorithm>
#include <limits>

#include "hexwright/dorf/advice/trips.hpp"

namespace hexwright::dorf {
namespace {

constexpr Loss unpriced = std::numeric_limits<Loss>::min();

// A slot's guessed cost, in tiles. Guesses only choose the moves that the network appraises, so
// these are round numbers near the costs of a first prototype, and no stage of tuning changes them.
constexpr std::array<float, sides + 1> guess_by_sides{0, 0.15F, 0.27F, 0.25F, 0.18F, 0.15F, 0.3F};
constexpr float guess_for_rarity = 0.115F;
constexpr float guess_for_rarity_squared = 0.008F;
/// A slot that 1 tile in 4,096 fits is as good as lost, and a rarer one is no worse.
constexpr float greatest_rarity = 12;
/// A waiting tile's slots already cost about this much, which ruin does not lose a second time.
constexpr Loss lost_by_waiting = one_tile / 4;
/// By occupied sides; a rule of thumb: ruin pays only where it fills a slot that many tiles wait
/// on.
constexpr std::array<int, sides + 1> flaws_worth_trying{0, 0, 0, 1, 1, 2, 3};

/// Calls `visit` on each cell one or two steps from `centre` that the board has made.
template <class Visit>
void for_each_nearby(const Board& board, CellId centre, const Visit& visit) {
  for (int side = 0; side < sides; ++side) {
    const CellId near = board[centre].neighbours[side];
    visit(near);
    visit(board[near].neighbours[side]);
    visit(board[near].neighbours[side == 5 ? 0 : side + 1]);
  }
}

}  // namespace

Appraiser::Appraiser(Board& board, const Odds& odds, Judgement judgement, QuestAppraiser* quests)
    : board_(board), odds_(odds), judgement_(judgement), quests_(quests), stage_(stage_of(board)) {}

Appraiser::~Appraiser() {
  while (!changes_before_play_.empty()) undo();
}

Loss Appraiser::guess(const Surround& around) const {
  if (around.occupied == 0) return 0;
  const float bits = std::min(rarity(odds_.chance(around.pattern)), greatest_rarity);
  const float for_rarity = bits * (guess_for_rarity + guess_for_rarity_squared * bits);
  return static_cast<Loss>((guess_by_sides[around.count()] + for_rarity) * one_tile);
}

void Appraiser::add_guesses(std::vector<Move>& moves, CellId slot,
                            const std::vector<Probe>& rotations, int most_flaws) const {
  const Cell& cell = board_[slot];
  for (const Probe& probe : rotations) {
    const EdgeBits flaws = probe.flaws(cell.around);
    if (std::popcount(flaws) > most_flaws || !probe.is_legal(cell.around)) continue;
    Loss loss = -guess(cell.around) - gain_at_once(slot, flaws);
    if (flaws != 0) {
      loss += board_.ruined_by(slot, probe) * (judgement_.ruin_loss - lost_by_waiting);
    }
    for (int side = 0; side < sides; ++side) {
      if (cell.around.has(side)) continue;
      Surround next = board_[cell.neighbours[side]].around;
      loss -= guess(next);
      next.show(hex::opposite(side), probe.tile().edges[side]);
      loss += guess(next);
    }
    moves.push_back({slot, {cell.at, probe.tile()}, loss});
  }
}

void Appraiser::add_likely_guesses(std::vector<Move>& moves, CellId slot,
                                   const std::vector<Probe>& rotations) const {
  int flaws = judgement_.avoids_ruin() ? 0 : flaws_worth_trying[board_[slot].around.count()];
  if (quests_ != nullptr && quests_->is_worth_ruin(slot)) flaws = std::max(flaws, 1);
  add_guesses(moves, slot, rotations, flaws);
}

void Appraiser::add_guesses_beside(std::vector<Move>& moves, std::span<const Move> earlier,
                                   const std::vector<Probe>& rotations) {
  const int tiles = board_.size();
  for (const Move& move : earlier) {
    if (move.slot != far_cell) board_.place(move.slot, move.placement.tile);
  }
  std::array<CellId, 2 * sides> visited{};
  auto* visited_end = visited.begin();
  for (const Move& move : earlier) {
    for (const CellId id : board_[move.slot].neighbours) {
      if (!board_[id].is_slot() || std::find(visited.begin(), visited_end, id) != visited_end) {
        continue;
      }
      *visited_end++ = id;
      if (is_in_reach(id)) add_likely_guesses(moves, id, rotations);
    }
  }
  while (board_.size() > tiles) board_.take_back();
}

std::vector<Move> Appraiser::likely_moves(const std::vector<Probe>& rotations, int held) {
  constexpr std::size_t most_moves = 4'000;  // Only a long thin board has more.
  std::vector<Move> moves;
  if (spot_) {
    std::vector<CellId> slots = board_.slots();
    std::erase_if(slots, [&](CellId slot) { return !is_in_reach(slot); });
    moves = likely_guesses(slots, rotations);
  }
  if (moves.empty()) moves = likely_guesses(board_.slots(), rotations);
  if (moves.size() > most_moves) keep_best(moves, most_moves);
  for (Move& move : moves) {
    move.held = held;
    if (quests_ == nullptr || !quests_->matters(move.slot, held)) continue;
    // No guess can stand in for a quest, so these moves get that part of their true loss.
    board_.place(move.slot, move.placement.tile);
    move.loss += quests_->play(held);
    quests_->undo();
    board_.take_back();
  }
  return moves;
}

std::vector<Move> Appraiser::likely_guesses(std::span<const CellId> slots,
                                            const std::vector<Probe>& rotations) const {
  std::vector<Move> moves;
  for (const CellId slot : slots) add_likely_guesses(moves, slot, rotations);
  if (!moves.empty()) return moves;

  for (const CellId slot : slots) add_guesses(moves, slot, rotations);
  if (judgement_.avoids_ruin()) {
    const auto ruined = [&](const Move& move) {
      return board_.ruined_by(move.slot, Probe(move.placement.tile));
    };
    int fewest = sides + 1;
    for (const Move& move : moves) fewest = std::min(fewest, ruined(move));
    std::erase_if(moves, [&](const Move& move) { return ruined(move) > fewest; });
  }
  return moves;
}

bool Appraiser::is_in_reach(CellId slot) const {
  return !spot_ || is_near(*spot_, board_[slot].at);
}

std::vector<Move> Appraiser::best_moves(const std::vector<Probe>& rotations, std::size_t count,
                                        int held) {
  std::vector<Move> moves = likely_moves(rotations, held);
  keep_best(moves, count);
  for (Move& move : moves) appraise(move);
  std::sort(moves.begin(), moves.end());
  return moves;
}

std::vector<CellId> Appraiser::slots_near(CellId centre) const {
  std::vector<CellId> slots;
  const auto add = [&](CellId id) {
    if (board_[id].is_slot()) slots.push_back(id);
  };
  add(centre);
  for_each_nearby(board_, centre, add);
  return slots;
}

void Appraiser::appraise(Move& move) {
  move.loss = play(move);
  undo();
}

Loss Appraiser::play(const Move& move) {
  const Probe probe(move.placement.tile);
  Loss loss = board_.ruined_by(move.slot, probe) * judgement_.ruin_loss -
              gain_at_once(move.slot, probe.flaws(board_[move.slot].around));
  board_.make_neighbours(move.slot);
  if (static_cast<int>(costs_.size()) < board_.cell_count()) {
    costs_.resize(board_.cell_count() + 64, unpriced);
  }
  loss -= cost(move.slot);
  changes_before_play_.push_back(changes_.size());
  for_each_nearby(board_, move.slot, [&](CellId id) {
    if (board_[id].is_slot()) loss -= cost(id);
  });
  board_.place(move.slot, move.placement.tile);
  for_each_nearby(board_, move.slot, [&](CellId id) {
    if (!board_[id].is_slot()) return;
    changes_.push_back({id, costs_[id]});
    costs_[id] = price(id);
    loss += costs_[id];
  });
  return quests_ == nullptr ? loss : loss + quests_->play(move.held);
}

void Appraiser::undo() {
  if (quests_ != nullptr) quests_->undo();
  board_.take_back();
  for (; changes_.size() > changes_before_play_.back(); changes_.pop_back()) {
    costs_[changes_.back().slot] = changes_.back().old_cost;
  }
  changes_before_play_.pop_back();
}

Loss Appraiser::gain_at_once(CellId slot, EdgeBits flaws) const {
  if (judgement_.perfect_gain == 0) return 0;
  const Cell& cell = board_[slot];
  int completed = cell.around.count() == sides && flaws == 0 ? 1 : 0;
  for (int side = 0; side < sides; ++side) {
    if (!cell.around.has(side) || has_side(flaws, side)) continue;
    const Cell& tile = board_[cell.neighbours[side]];
    if (!tile.is_ruined() && tile.around.count() == sides - 1) ++completed;
  }
  return completed * judgement_.perfect_gain +
         (cell.around.count() - std::popcount(flaws)) * judgement_.edge_gain;
}

Loss Appraiser::price(CellId slot) const {
  return static_cast<Loss>(judgement_.network->run(features_of(slot)).cost * one_tile);
}

Loss Appraiser::cost(CellId slot) {
  if (costs_[slot] == unpriced) costs_[slot] = price(slot);
  return costs_[slot];
}

}  // namespace hexwright::dorf

// What a move is expected to lose, in perfect tiles.
//
// Every tile that is not perfect in the end is lost: it is ruined, or it still waits on a slot. A
// network gives each slot a cost, which is its part in the waiting tiles that will be lost. A
// move's loss is the tiles that it ruins, plus what it adds to the cost of the slots around it.
// Under `survive`, what it does to the quests is added.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "hexwright/dorf/advice/network.hpp"
#include "hexwright/dorf/advice/quest_appraiser.hpp"

namespace hexwright::dorf {

/// What a policy thinks of slots and of ruin.
struct Judgement {
  const Network* network = nullptr;
  Loss ruin_loss = one_tile;  ///< For each tile that a move ruins.
  /// What a move gains at once, where the stack or the game is about to end.
  Loss perfect_gain = 0;
  Loss edge_gain = 0;

  /// No saving makes up for this.
  static constexpr Loss dreaded = 64 * one_tile;

  static Judgement of(const Network& network) {
    return {&network, static_cast<Loss>(network.ruin[0] * one_tile)};
  }
  static Judgement of(const Network& network, const Rewards& rewards) {
    return {&network, loss_of_tiles(rewards.ruin), loss_of_tiles(rewards.perfect_tile),
            loss_of_tiles(rewards.matched_edge)};
  }
  [[nodiscard]] bool avoids_ruin() const { return ruin_loss >= dreaded; }
};

struct Move {
  CellId slot = far_cell;
  Placement placement;
  Loss loss = 0;
  int held = 0;  ///< Which tile of the hand it places.

  /// Best first, in a total order.
  friend bool operator<(const Move& a, const Move& b) {
    if (a.loss != b.loss) return a.loss < b.loss;
    if (a.slot != b.slot) return a.placement.at < b.placement.at;
    return a.placement.tile < b.placement.tile;
  }
};

/// Sorts the first `count` items and drops the rest.
template <class Item>
void keep_best(std::vector<Item>& items, std::size_t count) {
  if (items.size() > count) {
    const auto cut = items.begin() + static_cast<std::ptrdiff_t>(count);
    std::nth_element(items.begin(), cut, items.end());
    items.erase(cut, items.end());
  }
  std::sort(items.begin(), items.end());
}

/// Tries moves on a board, and takes them all back. Any other change to the board ends its use.
class Appraiser {
 public:
  Appraiser(Board& board, const Odds& odds, Judgement judgement, QuestAppraiser* quests = nullptr);
  Appraiser(const Appraiser&) = delete;
  Appraiser& operator=(const Appraiser&) = delete;
  ~Appraiser();

  [[nodiscard]] const Board& board() const { return board_; }

  /// From now on only moves near `spot` are worth a thought, unless a tile has no valid one there.
  void keep_near(std::optional<Axial> spot) { spot_ = spot; }

  /// Adds the legal moves at a slot, each with a guess at its loss that is far quicker than
  /// `appraise`.
  void add_guesses(std::vector<Move>& moves, CellId slot, const std::vector<Probe>& rotations,
                   int most_flaws = sides) const;

  /// The same, but only for the moves that are worth a thought.
  void add_likely_guesses(std::vector<Move>& moves, CellId slot,
                          const std::vector<Probe>& rotations) const;

  /// Adds guesses for the slots that would lie beside `earlier` moves once those are made.
  void add_guesses_beside(std::vector<Move>& moves, std::span<const Move> earlier,
                          const std::vector<Probe>& rotations);

  /// Guesses for the moves worth a thought, in no order. Empty only if there is no valid move.
  [[nodiscard]] std::vector<Move> likely_moves(const std::vector<Probe>& rotations, int held = 0);

  /// The `count` likeliest moves, appraised, best first.
  [[nodiscard]] std::vector<Move> best_moves(const std::vector<Probe>& rotations, std::size_t count,
                                             int held = 0);

  /// The guessed cost of a slot.
  [[nodiscard]] Loss guess(const Surround& around) const;

  /// Sets the move's true loss.
  void appraise(Move& move);

  /// The slots whose costs a move at `centre` can change, that cell included.
  [[nodiscard]] std::vector<CellId> slots_near(CellId centre) const;

  [[nodiscard]] Features features_of(CellId slot) const { return {board_, slot, odds_, stage_}; }

  /// Places a tile until `undo`, and gives the move's true loss.
  Loss play(const Move& move);
  void undo();

 private:
  struct Change {
    CellId slot;
    Loss old_cost;
  };

  [[nodiscard]] std::vector<Move> likely_guesses(std::span<const CellId> slots,
                                                 const std::vector<Probe>& rotations) const;
  [[nodiscard]] bool is_in_reach(CellId slot) const;
  [[nodiscard]] Loss gain_at_once(CellId slot, EdgeBits flaws) const;
  [[nodiscard]] Loss price(CellId slot) const;
  Loss cost(CellId slot);

  Board& board_;
  const Odds& odds_;
  Judgement judgement_;
  QuestAppraiser* quests_;
  Stage stage_;
  std::optional<Axial> spot_;
  std::vector<Loss> costs_;  ///< By cell; worked out when first needed.
  std::vector<Change> changes_;
  std::vector<std::size_t> changes_before_play_;
};

}  // namespace hexwright::dorf

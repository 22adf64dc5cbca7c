// Advice on one board, under any policy.
#pragma once

#include <optional>
#include <vector>

#include "hexwright/dorf/advice/dorfperfekt.hpp"
#include "hexwright/dorf/advice/landmarks.hpp"
#include "hexwright/dorf/advice/planner.hpp"
#include "hexwright/dorf/advice/policy.hpp"
#include "hexwright/dorf/rules/turn.hpp"

namespace hexwright::dorf {

/// What a move earns at once.
struct Gain {
  int points = 0;
  int tiles = 0;  ///< For the stack.
};

/// A position for the tile in hand, with its best rotation.
struct RankedMove {
  Placement placement;
  DorfperfektScore score;
  int rank = 1;     ///< Moves that tie share one, and no rank is left out.
  double heat = 0;  ///< From 0 for the best move to 1 for the worst.
  /// The perfect tiles that its plan is expected to lose against the best one's. Nothing under
  /// Dorfperfekt's rule, and for a move that the policy makes only when it must.
  std::optional<double> cost;
  int fails = 0;  ///< The quests that it would fail.
  Gain gain;
};

/// What one move of a plan does.
struct Step {
  Tile held;                           ///< As the player was dealt it.
  std::optional<Placement> placement;  ///< Nothing if it has no valid move, and is discarded.
  int completes = 0;                   ///< Tiles that become perfect.
  int ruins = 0;
  int neighbours = 0;
  std::vector<int> makes_slots_for;  ///< Later tiles of the plan that go beside it, from 1.
  /// Of the hardest other slot beside it: the chance that a tile fits, or Dorfperfekt's count.
  std::optional<double> least_chance;
  std::optional<int> least_fit;
  Gain gain;
  /// Where directions start: at the player's origin, or else at the nearest landmark that there is
  /// once the earlier moves are made. The tile before is one.
  Landmark landmark;
  std::vector<Landmark> in_sight;   ///< The quests and flags that are then near it.
  Segments segments;                ///< As it lies.
  std::vector<QuestChange> quests;  ///< Those that it ends, starts or adds to.
  bool has_guessed_target = false;  ///< A quest tile gets its target only in the hand.
  std::optional<int> stack;         ///< After it.
};

/// What keeping near a spot gives up, against a plan that may go anywhere.
struct Sacrifice {
  std::optional<double> cost;  ///< As a ranked move's.
  int rank = 1;                ///< Of the first move's position, on the whole board.
  Gain gain;                   ///< Of the whole plan; it may be less than nothing.
};

struct Advice {
  std::vector<RankedMove> moves;  ///< Best first; the first is the plan's.
  std::vector<Step> plan;
  std::optional<Sacrifice> sacrifice;  ///< For a question with a spot.
};

/// What the player asks about.
struct Question {
  std::vector<Piece> hand;  ///< One to three tiles, the one in hand first.
  Strategy strategy;
  std::optional<Axial> origin;  ///< Directions start here, if not at the nearest landmark.
  /// Only positions near it count, unless a tile has no valid move there.
  std::optional<Axial> spot;
  /// Valid moves that stand in for a new plan, since the player may have made them already.
  /// `dorfperfekt` needs none: its plan for the later tiles never changes.
  Plan kept;
};

/// Builds its tables when they are first needed, and from then on only updates them.
class Adviser {
 public:
  /// The board must outlive the adviser. Trial moves are made on it, and taken back.
  explicit Adviser(Board& board) : board_(board) { recount(); }
  /// Likewise. `survive` needs a game that has its groups, and so does any word on quests.
  explicit Adviser(Game& game) : board_(game.board), game_(&game) { recount(); }

  /// Call it after changing the board in any way but `place`.
  void recount();
  void place(const Placement& placement);
  /// In place of `recount`, when one tile has been added.
  void count_last_tile();

  /// The policy's move; nothing if the tile in hand has no valid one.
  std::optional<Placement> best_move(const std::vector<Piece>& hand, Strategy strategy);

  Advice advise(const Question& question);

  /// What valid moves for the question's tiles do, whoever chose them.
  std::vector<Step> explain(const Plan& plan, const Question& question);

  const Odds& odds();
  const Dorfperfekt& dorfperfekt(int threshold);

 private:
  class Search;

  [[nodiscard]] bool knows_quests() const { return game_ != nullptr && game_->has_groups(); }
  Advice advise_on(const Question& question, Plan& plan);
  Sacrifice sacrifice_of(const Advice& advice, const Plan& plan, Question question);
  void note_quests(std::vector<Step>& steps, const Question& question);
  void note_endings(std::vector<RankedMove>& moves, const Piece& held);
  void take_back();
  Plan greedy_plan(const Question& question, const std::vector<RankedMove>& first_moves);
  std::vector<RankedMove> rank_by_dorfperfekt(const Question& question);
  std::vector<RankedMove> rank_by_plan(const Question& question, Plan& plan);
  [[nodiscard]] std::optional<int> stack() const;
  void note_slots_left(Step& step, const Plan& plan, Policy policy) const;

  Board& board_;
  Game* game_ = nullptr;
  FormCounts forms_;
  std::optional<Odds> odds_;
  std::optional<Dorfperfekt> dorfperfekt_;
  bool odds_are_current_ = false;
  std::optional<int> current_threshold_;  ///< Nothing while `dorfperfekt_` lags the board.
};

}  // namespace hexwright::dorf

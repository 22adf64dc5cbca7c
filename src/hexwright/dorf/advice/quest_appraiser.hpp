// What a move is expected to lose in quests, in perfect tiles.
//
// Each open quest is a *stake*, worth its reward times its promise. So is the next quest of each
// kind. A move's loss is what the stakes were worth, less what they are worth after it and what it
// has earned. Unlike a slot's cost, this can reach across the board, as far as a group does.
#pragma once

#include <optional>
#include <vector>

#include "hexwright/dorf/advice/loss.hpp"
#include "hexwright/dorf/advice/quest_network.hpp"
#include "hexwright/dorf/rules/game.hpp"

namespace hexwright::dorf {

/// The parameters, as they apply to one stack and one number of moves left. In perfect tiles.
struct Rewards {
  Rewards(const QuestWeights& weights, const Standing& standing);

  float quest = 0;  ///< For fulfilling one.
  float flag = 0;
  float haste = 0;  ///< From 0 to 1: how far only what comes soon counts.
  float trust = 0;  ///< What a promise counts for.
  float next_quest = 0;
  float crowding = 0;
  float perfect_tile = 0;  ///< For completing one now, on top of what the slots' costs say.
  float matched_edge = 0;
  float ruin = 0;
};

/// Follows the moves that an `Appraiser` tries.
class QuestAppraiser {
 public:
  /// The game must have its groups.
  QuestAppraiser(Game& game, const std::vector<Piece>& hand, const Odds& odds,
                 const QuestWeights& weights);

  [[nodiscard]] const Rewards& rewards() const { return rewards_; }

  /// Whether that tile of the hand has a quest, or the group of a stake faces the slot.
  [[nodiscard]] bool matters(CellId slot, int tile) const {
    return hand_[tile].quest || interest_in(slot) != Interest::none;
  }
  /// Whether a tile there could end a quest, which may be worth a ruined tile.
  [[nodiscard]] bool is_worth_ruin(CellId slot) const {
    return interest_in(slot) == Interest::keen;
  }

  /// For that tile of the hand, which the board has just placed.
  Loss play(int tile);
  /// Before the board takes it back.
  void undo();

  struct Description {
    Role role{};
    Kind kind{};
    Axial at;  ///< Of the quest's tile, if it has one yet.
    QuestFeatures features{};
  };
  /// The stakes as the networks saw them before any move was tried.
  [[nodiscard]] const std::vector<Description>& descriptions() const { return descriptions_; }

 private:
  enum class Interest : std::uint8_t { none, some, keen };
  struct Stake {
    Role role{};
    Kind kind{};
    Aim aim;
    /// Nothing once it has ended, and for the next quest of a kind that has no open group.
    std::optional<GroupId> group;
    Loss worth = 0;
  };
  struct HeldTile {
    std::vector<std::pair<Tile, Segments>> rotations;
    std::optional<Stake> quest;
  };
  /// What `undo` goes back to.
  struct Tried {
    std::size_t stakes = 0;
    std::size_t changes = 0;
    std::size_t joined = 0;
    std::size_t cells = 0;
    int open_number_quests = 0;
    int stack = 0;
  };

  [[nodiscard]] Interest interest_in(CellId slot) const {
    return slot < std::ssize(interests_) ? interests_[slot] : Interest::none;
  }
  void take_stakes();
  void note_touched_groups(CellId cell);
  Loss judge_touched_stakes();
  Loss follow_leaders();
  Loss revalue_touched_stakes(std::vector<Description>* described = nullptr);
  Loss spend_tile(int tile, CellId cell);
  Loss set_worth(int stake, Loss worth);
  [[nodiscard]] bool is_touched(GroupId id) const;
  [[nodiscard]] std::optional<GroupId> leader_of(Kind kind) const;
  [[nodiscard]] GroupShape measure(const Stake& stake);
  [[nodiscard]] QuestSetting setting_of(const Stake& stake) const;
  [[nodiscard]] Loss worth_of(const Stake& stake, const QuestFeatures& features) const;
  [[nodiscard]] Loss crowding_by(int nth_open_quest) const;

  Game& game_;
  const Odds& odds_;
  const QuestWeights& weights_;
  Rewards rewards_;
  Frontier frontier_;
  std::array<int, kind_count> largest_{};
  std::vector<HeldTile> hand_;
  std::vector<Interest> interests_;  ///< By cell, before any move was tried.
  std::vector<Description> descriptions_;

  std::vector<Stake> stakes_;  ///< The next quest of each kind first.
  Tried now_;
  std::vector<Tried> tried_;
  std::vector<std::pair<int, Stake>> changes_;
  std::vector<GroupId> joined_;  ///< The groups that tried tiles have met or begun.
  std::vector<CellId> beside_;   ///< The cells around tried tiles.

  // Kept only to spare allocations.
  std::vector<GroupId> touched_;
  std::vector<int> touched_stakes_;
  std::vector<CellId> slots_;
};

}  // namespace hexwright::dorf

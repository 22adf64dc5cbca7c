// Our model of the whole game: a deal played out under the rules. docs/dorf-model.md states it.
//
// Left out: pre-placed tiles, and undoing a move.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "hexwright/dorf/odds/deal.hpp"
#include "hexwright/dorf/rules/turn.hpp"

namespace hexwright::dorf {

/// A mode as the model has it. A policy sees `start`, and nothing of the rest.
struct Model {
  Standing start;
  int quest_percent = 100;  ///< Scales the chance of a quest tile.
  /// Scales it again while fewer than eight quests are open, but not below the chance with eight.
  int early_quest_percent = 100;
  bool has_flags = true;

  static Model classic() { return {.start = {.stack = 40}}; }
  static Model monthly();
  /// For going on with a game.
  static Model of(const Standing& standing);

  /// In thousandths, with that many number quests open.
  [[nodiscard]] int quest_chance(int open_quests) const;
};

/// Gives the next draw, or nothing when the deal is used up.
using Dealer = std::function<std::optional<Draw>()>;

/// The deal must outlive its dealer.
Dealer dealer_of(const Deal& deal);
/// Never runs out.
Dealer random_dealer(std::uint64_t seed);

class DealtGame {
 public:
  /// From the start tile.
  DealtGame(const Model& model, Dealer dealer);
  /// From a game that has its groups. Its next tiles come first.
  DealtGame(Game game, const Model& model, Dealer dealer);

  /// What a player sees. A policy may try moves on it, and must take them back.
  [[nodiscard]] Game& game() { return game_; }
  [[nodiscard]] const Game& game() const { return game_; }

  /// Discards until the tile in hand has a valid move, and sets its quest. False if the game ends.
  bool start_turn();

  /// Lays the tile in hand, turned clockwise, by a valid move. Gives the quests that it ends.
  std::vector<QuestChange> play(Axial at, int turns);

  [[nodiscard]] int discarded() const { return discarded_; }
  [[nodiscard]] int quest_tiles() const { return quest_tiles_; }

 private:
  void fill_hand();
  void set_quest();
  [[nodiscard]] bool hides_flag(const Draw& draw) const;

  Game game_;
  Model model_;
  Dealer dealer_;
  std::vector<Draw> hand_draws_;  ///< For `game_.next`.
  std::set<Axial> hidden_flags_;
  int stations_ = 0;
  int discarded_ = 0;
  int quest_tiles_ = 0;
};

}  // namespace hexwright::dorf

// The parts of `list_moves`, for each other's use.
#pragma once

#include <initializer_list>

#include "hexwright/terra/rules/legal_moves.hpp"
#include "hexwright/terra/rules/payment.hpp"
#include "hexwright/terra/rules/queries.hpp"

namespace hexwright::terra::rules::listing {

/// One player's list in the making.
struct MoveList {
  const Game& game;
  Seat seat;
  const Player& player;
  const FactionRules& faction;
  bool every;  ///< The scope.
  std::vector<Move>& moves;

  template <class Actions = std::initializer_list<Action>>
  void add(const Actions& actions) const {
    Move& move = moves.emplace_back();
    for (const Action& action : actions) move.push_back(action);
  }

  /// Adds the move once for each way to pay that burns none of the `tokens` which it needs too.
  /// False if there is no such way.
  template <class Actions = std::initializer_list<Action>>
  // NOLINTNEXTLINE(modernize-use-nodiscard): most callers have no other move to try.
  bool add_paid(const Goods& price, const Actions& actions, int tokens = 0) const {
    const std::size_t before = moves.size();
    for (const Payment& payment : ways_to_pay(player, price)) {
      const int burnt =
          !payment.empty() && payment[0].verb() == Verb::burn ? payment[0].count() : 0;
      if (player.bowls.tokens() - burnt < tokens) continue;
      add(payment);
      for (const Action& action : actions) moves.back().push_back(action);
    }
    return moves.size() > before;
  }

  [[nodiscard]] bool has_in_supply(Building kind) const {
    return player.built[kind] < game.book->buildings[kind].supply;
  }
};

// legal_works.cpp
/// The action "transform and build", in all its forms. `open` are the spaces that can be used.
void list_works(const MoveList& list, EnumSet<Space> open);
/// For spades, a sandstorm or a volcano that the player has in hand.
void list_transforms(const MoveList& list);
/// The dwelling that may follow a transform.
void list_dwellings_after(const MoveList& list);

// legal_choices.cpp
/// Whether the player has begun a turn.
bool is_in_turn(const MoveList& list);
/// Lists the answers to the first thing that the player is owed or owes. False if there is none.
bool list_choices(const MoveList& list);
/// Each bridge that the player could build, at that price and after those actions.
void list_bridges(const MoveList& list, const Goods& price, const Move& before);

}  // namespace hexwright::terra::rules::listing

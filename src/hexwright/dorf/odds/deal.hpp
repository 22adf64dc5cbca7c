// A *deal* fixes all the chance of a game with quests, so that policies can play the same one.
#pragma once

#include <optional>
#include <vector>

#include "hexwright/dorf/rules/game.hpp"
#include "hexwright/search/random.hpp"

namespace hexwright::dorf {

/// Rolls are in thousandths.
inline constexpr int roll_count = 1000;
/// Any of 1 to 4 groups can be picked evenly.
inline constexpr int pick_count = 12;

/// One tile of a deal. The state of the game says which of its parts are used.
struct Draw {
  int roll = 0;  ///< A low one makes it a quest tile.
  Segments plain;
  Segments quest;  ///< The first carries the quest.
  int exact = 0;   ///< A low one makes its quest "exactly".
  int pick = 0;    ///< Which of the largest groups an exact quest's target starts from.
  int flag = 0;    ///< A low one turns its quest into a flag once it is fulfilled.
};

struct Deal {
  int stack = 0;
  std::vector<Draw> draws;
};

/// From the mix of one long Classic game. `index` counts the draws of a game from 0: its first
/// quest tiles are easy ones.
Draw random_draw(search::Random& random, int index);

/// The unturned quest tile that a save means by an id, with no aim.
std::optional<Piece> quest_tile(int id);

}  // namespace hexwright::dorf

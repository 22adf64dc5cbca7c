// The members of the game's own things, which several answers hold.
#pragma once

#include <string>
#include <utility>

#include "hexwright/api/members.hpp"
#include "hexwright/dorf/advice/adviser.hpp"

namespace hexwright::api::dorf_api {

/// With its directions, which depend on how the player looks at the board.
struct ToldStep : dorf::Step {
  std::string directions;
};

std::pair<int, int> position_pair(dorf::Axial at);
std::string tile_letters(const dorf::Tile& tile);

void counts_members(Members<dorf::BoardCounts> m);
void gain_members(Members<dorf::Gain> m);
void landmark_members(Members<dorf::Landmark> m);
void step_members(Members<ToldStep> m);
void quest_change_members(Members<dorf::QuestChange> m);

/// For a game that has its groups.
void game_members(Members<dorf::Game> m);

}  // namespace hexwright::api::dorf_api

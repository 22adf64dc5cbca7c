// The members of the game's own things, which several answers hold.
#pragma once

#include <string>
#include <utility>

#include "hexwright/api/members.hpp"
#include "hexwright/dorf/advice/adviser.hpp"

namespace hexwright::api::dorf_api {

std::pair<int, int> position_pair(dorf::Axial at);
std::string tile_letters(const dorf::Tile& tile);

void counts_members(Members<dorf::BoardCounts> m);
void step_members(Members<dorf::Step> m);
void quest_change_members(Members<dorf::QuestChange> m);

/// For a game that has its groups.
void game_members(Members<dorf::Game> m);

}  // namespace hexwright::api::dorf_api

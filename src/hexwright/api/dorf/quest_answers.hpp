// Quests, groups and the game's counters as JSON.
#pragma once

#include <cstddef>

#include "hexwright/api/json.hpp"
#include "hexwright/dorf/analysis/quest_status.hpp"
#include "hexwright/dorf/show/sentences.hpp"

namespace hexwright::api::dorf_api {

Json quest_json(const dorf::QuestStatus& status, const dorf::Board& board,
                const dorf::Viewpoint& viewpoint);
Json quest_change_json(const dorf::QuestChange& change);
Json outline_json(const dorf::GroupOutline& outline);

/// The next tiles, with their segments and quests.
Json hand_json(const dorf::Game& game);

/// The counters, the groups, the hand and the pre-placed tiles. Null for a bare board.
Json game_state_json(const dorf::Game& game);

}  // namespace hexwright::api::dorf_api

// Simulated games as the rows of a tally. A row ends with its game's number, which a tally does not
// keep for a game that was cut short.
#pragma once

#include <map>

#include "hexwright/api/tally.hpp"
#include "hexwright/dorf/analysis/quest_trials.hpp"
#include "hexwright/dorf/analysis/simulation.hpp"

namespace hexwright::api::dorf_api {

Numbers row_of(const dorf::GameResult& game, int number);
Numbers row_of(const dorf::SampledGame& game, int number);

/// By game. Part of a game would drag the means down, so it counts only where there is no other.
std::map<int, Numbers> rows_to_show(const Tally& tally);

/// These throw `damaged_tally()` for numbers that no game could give.
dorf::GameResult game_in_row(const Numbers& row);
dorf::SampledGame sampled_game_in(const Numbers& row, int length);

}  // namespace hexwright::api::dorf_api

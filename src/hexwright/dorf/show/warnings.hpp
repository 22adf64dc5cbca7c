// What a player should know about a result, in clauses.
#pragma once

#include <string>
#include <vector>

#include "hexwright/dorf/analysis/deal_simulation.hpp"
#include "hexwright/dorf/analysis/forecast.hpp"
#include "hexwright/dorf/analysis/review.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/deal_file.hpp"

namespace hexwright::dorf {

/// Each quest that the plan fails, pre-placed tiles that may lie near, and a game that is over.
std::vector<std::string> warnings_about(const Game& game, const std::vector<Step>& plan);

std::vector<std::string> warnings_about(const Forecast& forecast, int games_wanted,
                                        int games_afforded);
std::vector<std::string> warnings_about(const Review& review);
std::vector<std::string> warnings_about(const BoardFile& file);
std::vector<std::string> warnings_about(const DealSimulation& simulation);

/// Why a list of moves stopped before `length` of them.
std::vector<std::string> warnings_about(const FinishedGame& replay, const MoveList& list,
                                        int length);

}  // namespace hexwright::dorf

// Dorfromantik's results as JSON. docs/dorf-reference.md lists the fields.
#pragma once

#include <cstddef>
#include <vector>

#include "hexwright/api/json.hpp"
#include "hexwright/dorf/analysis/forecast.hpp"
#include "hexwright/dorf/analysis/review.hpp"
#include "hexwright/dorf/analysis/simulation.hpp"
#include "hexwright/dorf/show/sentences.hpp"

namespace hexwright::api::dorf_api {

Json estimate_json(const search::Estimate& estimate);
Json position_json(dorf::Axial at);
Json letters_json(const std::vector<dorf::Tile>& tiles);
Json counts_json(const dorf::BoardCounts& counts);
Json triple_json(const dorf::DorfperfektScore& score);
Json step_json(const dorf::Step& step);

/// With at most `rows` moves, holes or quests.
Json advice_json(const dorf::Advice& advice, std::size_t rows);
Json score_json(const dorf::Game& game, const std::vector<dorf::Hole>& holes,
                const dorf::Forecast& forecast, std::size_t rows, const dorf::Viewpoint& viewpoint);

Json simulation_json(const std::vector<dorf::GameResult>& games);
Json review_json(const dorf::Review& review);

/// Every tile, in columns, which are several times quicker to write and to read than objects.
Json map_json(const dorf::Board& board);

}  // namespace hexwright::api::dorf_api

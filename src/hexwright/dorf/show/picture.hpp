// Pictures to keep or to post, with a heading and a legend.
#pragma once

#include <string>

#include "hexwright/dorf/analysis/forecast.hpp"
#include "hexwright/dorf/analysis/review.hpp"
#include "hexwright/dorf/show/sentences.hpp"
#include "hexwright/draw/picture.hpp"

namespace hexwright::dorf {

/// A close-up of each planned move, with how to turn its tile, above the heat map.
draw::Picture advice_poster(const Board& board, const Advice& advice, Policy policy,
                            const Viewpoint& viewpoint);

draw::Picture board_poster(const Board& board, const std::string& note = {});

/// The board with its likeliest holes and its newest quests.
draw::Picture score_poster(const Game& game, const std::vector<Hole>& holes,
                           const Forecast& forecast, const Viewpoint& viewpoint);

/// Each of the first mistakes beside its better move.
draw::Picture review_poster(const Board& board, const Review& review);

}  // namespace hexwright::dorf

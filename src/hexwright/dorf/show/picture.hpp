// Pictures to keep or to post, with a heading and a legend.
#pragma once

#include <cstddef>
#include <string>

#include "hexwright/dorf/analysis/forecast.hpp"
#include "hexwright/dorf/analysis/review.hpp"
#include "hexwright/dorf/show/sentences.hpp"
#include "hexwright/draw/picture.hpp"

namespace hexwright::dorf {

/// A close-up of each planned move, with how to turn its tile, above a map with the best `ranks`
/// positions.
draw::Picture advice_poster(const Game& game, const Advice& advice, Policy policy,
                            const Viewpoint& viewpoint, std::size_t ranks);

draw::Picture board_poster(const Game& game, const Viewpoint& viewpoint = {},
                           const std::string& note = {});

/// The board with its likeliest holes and the quests that are most nearly done.
draw::Picture score_poster(const Game& game, const std::vector<Hole>& holes,
                           const Forecast& forecast, const Viewpoint& viewpoint);

/// Each of the first mistakes beside its better move.
draw::Picture review_poster(const Game& game, const Review& review);

}  // namespace hexwright::dorf

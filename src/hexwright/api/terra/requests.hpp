// Terra Mystica's request fields, read into the game's own types.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "hexwright/api/request.hpp"
#include "hexwright/api/terra/fields.hpp"
#include "hexwright/terra/measure/panel.hpp"
#include "hexwright/terra/paper/search.hpp"

namespace hexwright::api::terra_api {

Fields board_fields();
Fields judging_fields();
Fields setting_fields();

/// Where `players` also says who plays, it sets the board only if nothing else does.
enum class Players : std::uint8_t { only_size, also_play };

/// From `from` and `keep`, or else `size`, `players` and `skewed`; and from `tiles`.
terra::Plan read_plan(const Request& request, Players players = Players::only_size);

/// From `style`. Water that the pins settle has its style already.
terra::Style style_for(const Request& request, const terra::Plan& plan);

/// The one that is named, or `paper` if an algorithm or a setting is that only it has.
std::optional<terra::Goal> read_goal(const Request& request);

/// For a goal that has no games.
void refuse_games(const Request& request);

/// From `algorithm` and its settings, `reading` and `f4`.
terra::PaperSearch read_paper_search(const Request& request);

/// `usual`, changed by the fields `limits` and `f4`, and the `reading`.
terra::Standard read_standard(const Request& request, const terra::Limits& usual);

/// The hexes that `keep` and `lock` hold in place.
std::vector<terra::Hex> read_locked(const Request& request, const terra::Map& map);

/// From `marked`.
std::vector<terra::HexPair> read_marked_swaps(const Request& request, const terra::Map& map);

}  // namespace hexwright::api::terra_api

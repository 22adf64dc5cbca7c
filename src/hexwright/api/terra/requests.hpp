// Terra Mystica's request fields, read into the game's own types.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "hexwright/api/request.hpp"
#include "hexwright/terra/measure/limits.hpp"
#include "hexwright/terra/paper/search.hpp"

namespace hexwright::api::terra_api {

enum class Goal : std::uint8_t { design, paper };

inline constexpr EnumArray<Goal, std::string_view, 2> goal_names{{"design", "paper"}};

inline constexpr std::int64_t most_evaluations = 1'000'000'000'000'000;

/// From `from` and `keep`, or else `size`, `players` and `skewed`; and from `tiles`.
terra::Plan read_plan(const Request& request);

/// `paper` if it is named, or if an algorithm or a setting is that only it has.
Goal read_goal(const Request& request);

/// From `algorithm` and its settings, `reading` and `f4`.
terra::PaperSearch read_paper_search(const Request& request);

std::optional<terra::Style> read_style(const Request& request);

/// `limits`, changed by the fields `limits` and `f4`, and the `reading`.
terra::Standard read_standard(const Request& request, terra::Limits limits);

/// From `evaluations`.
search::Budget read_budget(const Request& request, std::uint64_t usual);

/// The hexes that `keep` and `lock` hold in place.
std::vector<terra::Hex> read_locked(const Request& request, const terra::Map& map);

}  // namespace hexwright::api::terra_api

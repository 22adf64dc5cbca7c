// Terra Mystica's results as JSON.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexwright/api/json.hpp"
#include "hexwright/terra/design/improve.hpp"
#include "hexwright/terra/design/review.hpp"

namespace hexwright::api::terra_api {

/// The rows, the id and the link.
Json map_answer(const terra::Map& map);

/// Those, and the requirements, the metrics and the limits missed.
Json review_answer(const terra::Review& review);

/// Adds the panel beside the published maps, the weak spots, the colours and the factions.
void add_details(Json& answer, const terra::Review& review);

/// `map` is the one before the swaps.
Json swaps_json(const terra::Map& map, const std::vector<terra::Swap>& swaps);

Json terms_json(const terra::Terms& terms);
Json limit_json(const terra::Limit& limit);

/// Sets `output` if the format is another tool's: bga, snellman, link or id.
void add_export(Json& answer, const terra::Map& map, std::string_view format);

}  // namespace hexwright::api::terra_api

// Terra Mystica's results as JSON.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexwright/api/request.hpp"
#include "hexwright/terra/design/improve.hpp"
#include "hexwright/terra/design/review.hpp"

namespace hexwright::api::terra_api {

/// The rows, the id, the link, and what is known of each site.
Json map_answer(const terra::Map& map);

/// Those, and the requirements, the metrics and the limits missed. A river has `*` for land, no
/// id or link, and only the measures of land and water.
Json review_answer(const terra::Review& review);

/// Warns of the missed limits, unless the answer's text has them already.
void warn_of_shortfall(Json& answer, const Request& request, const terra::Review& review);

/// Adds the panel beside the published maps, the weak spots, the colours and the factions.
void add_details(Json& answer, const terra::Review& review);

/// `map` is the one before the swaps.
Json swaps_json(const terra::Map& map, const std::vector<terra::Swap>& swaps);

Json terms_json(const terra::Terms& terms);
Json limit_json(const terra::Limit& limit);

}  // namespace hexwright::api::terra_api

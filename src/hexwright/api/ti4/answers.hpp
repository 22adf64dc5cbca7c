// Writes the answers that hold a map or a pool of slices.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/api/request.hpp"
#include "hexwright/ti4/draft/slices.hpp"
#include "hexwright/ti4/show/assessment.hpp"
#include "hexwright/ti4/value/ranking.hpp"

namespace hexwright::api::ti4_api {

/// What an operation has to say besides the map.
struct Commentary {
  std::optional<std::uint64_t> seed;
  std::vector<std::string> remarks;  ///< For the text report.
  std::vector<std::string> warnings;
};

Json map_answer(const Request& request, const ti4::Assessment& map, Commentary commentary);
Json pool_answer(const Request& request, const std::vector<ti4::Slice>& pool,
                 const Commentary& commentary);

Json gaps_json(const ti4::Worth& gaps);
Json ranking_json(const ti4::Ranking& ranking);

}  // namespace hexwright::api::ti4_api

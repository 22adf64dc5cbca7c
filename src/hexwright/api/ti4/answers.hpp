// Writes the answers that hold a map or a pool of slices.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/api/request.hpp"
#include "hexwright/ti4/formats/pool_string.hpp"
#include "hexwright/ti4/show/assessment.hpp"
#include "hexwright/ti4/value/ranking.hpp"

namespace hexwright::api::ti4_api {

/// What an operation has to say besides the map.
struct Commentary {
  std::optional<std::uint64_t> seed;
  std::vector<std::string> remarks;  ///< For the text report.
  std::vector<std::string> warnings;
  std::string origin;  ///< Where a map that has no seed of its own came from.
};

/// A JSON array of what `convert` makes of each item.
template <class Items, class Convert>
Json array_of(const Items& items, const Convert& convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

/// "Hexwright 1.1.0, seed 7".
std::string origin_of(const Commentary& commentary);

/// `seed` and `version`, where there is a seed.
Json stamp(const Commentary& commentary);

Json map_answer(const Request& request, const ti4::Assessment& map, Commentary commentary);
Json pool_answer(const Request& request, const ti4::ReadPool& read, Commentary commentary);

/// `number` counts from 1.
Json slice_json(const Request& request, const ti4::Slice& slice, ti4::DraftKind kind, int number,
                const std::string& label);

/// What the page draws.
Json view_json(const ti4::Assessment& map);
Json seat_json(const ti4::Worth& worth);
Json peers_json(const ti4::PeerFigures& peers);

Json gaps_json(const ti4::Worth& gaps);
Json ranking_json(const ti4::Ranking& ranking);

}  // namespace hexwright::api::ti4_api

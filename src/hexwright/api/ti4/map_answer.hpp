// What every answer that holds a map has, and the formats that a map is written in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/api/operation.hpp"
#include "hexwright/ti4/show/assessment.hpp"

namespace hexwright::api::ti4_api {

struct MapResult {
  ti4::Catalogue catalogue;  ///< Keeps the group's own tiles alive.
  ti4::Assessment map;
  bool has_view = false;
  std::optional<std::uint64_t> seed;
  std::string origin;                ///< Where a map that has no seed of its own came from.
  std::vector<std::string> remarks;  ///< For the text report.
};

void map_members(Members<MapResult> m);
void view_members(Members<ti4::Assessment> m);
void worth_members(Members<ti4::Worth> m);
void main_figure_members(Members<ti4::Worth> m);
void gap_members(Members<ti4::Worth> m);
void peer_members(Members<ti4::PeerFigures> m);

/// "Hexwright 1.1.0, seed 7".
std::string origin_of(std::optional<std::uint64_t> seed);

/// In the request's format. Warns of what that format cannot express.
std::string write_map_result(const MapResult& result, const Request& request);

/// Formats that one function writes, which asks the request for their name.
template <class Result, class Write>
Formats<Result> formats_by(Write write, const std::vector<std::string_view>& names) {
  return transformed(names, [&](std::string_view name) { return Format<Result>{name, write}; });
}

}  // namespace hexwright::api::ti4_api

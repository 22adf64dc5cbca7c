// The map that a request is about, and the formats in which an answer gives a map.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexwright/api/operation.hpp"
#include "hexwright/terra/show/map_report.hpp"

namespace hexwright::api::terra_api {

enum class Rivers : std::uint8_t { refused, welcome };

/// A user's map, and what the request judges it by.
struct Subject {
  terra::Map map;
  terra::Stage stage = terra::Stage::coloured;
  std::string name;  ///< Its title or its file's name; empty if it has neither.
  terra::Style style{};
  terra::Standard standard;

  Subject(const Request& request, const text::Source& source, Rivers rivers = Rivers::refused);

  /// For the request's table, and with any of its `earlier` play-tests that are of this map.
  [[nodiscard]] terra::Assessment assess(const Request& request) const;
};

/// In the request's format.
std::string write_report(const terra::MapReport& report, const Request& request);

template <class Result>
Formats<Result> map_formats(const std::vector<std::string_view>& names) {
  Formats<Result> formats;
  for (const std::string_view name : names) {
    formats.push_back({name, [](const Result& result, const Request& request) {
                         return write_report(terra::MapReport(result), request);
                       }});
  }
  return formats;
}

/// Warns where the answer holds a link which would mislead, and of fields that its format ignores.
void warn_of_format(const Request& request, const terra::Board& board,
                    terra::Stage stage = terra::Stage::coloured);

/// Warns of the missed limits, unless the answer's text has them already. A fair map is held only
/// to those that do not give way to play.
void warn_of_shortfall(const Request& request, const terra::Assessment& assessment);

}  // namespace hexwright::api::terra_api

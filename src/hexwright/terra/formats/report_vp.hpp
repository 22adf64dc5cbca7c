// The starting VP in a report that Hexwright wrote, so that they go wherever its map goes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hexwright/terra/formats/start_vp.hpp"

namespace hexwright::terra {

/// A report in text has this line above its table of starting VP.
inline constexpr std::string_view start_vp_heading = "Starting VP";
/// The sentences on what they rest on start so.
inline constexpr std::string_view start_vp_source_opening = "The starting VP come from";

struct SourcedVp {
  GivenVp vp;
  std::string source;          ///< Sentences on what they rest on.
  std::optional<int> players;  ///< Those that they are for, if that is known.
};

/// A user's sentences, made safe for a terminal and short enough for a page.
std::string as_vp_source(std::string_view words);

/// From text or JSON. Nothing if the file has no such table. Throws InputError for a damaged one.
std::optional<SourcedVp> read_report_vp(const text::Source& source);

}  // namespace hexwright::terra

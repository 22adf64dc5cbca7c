// The links in which other sites carry a map or a pool.
#pragma once

#include <optional>
#include <string>

#include "hexwright/text/lines.hpp"

namespace hexwright::ti4 {

struct Link {
  std::string words;  ///< Decoded. A pool has a slice to a line.
  bool is_pool = false;
  bool centre_first = false;
  std::optional<int> players;
  int line = 0;
};

/// A link with `tiles=` or `map=`, anywhere in the line. Throws InputError for one of
/// ti4ultimate.com's that cannot be read.
std::optional<Link> find_link(const text::Line& line, const text::Source& source);

}  // namespace hexwright::ti4

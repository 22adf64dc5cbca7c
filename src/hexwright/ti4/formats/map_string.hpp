// Map strings and links, as other tools write and read them. docs/ti4-reference.md has the forms.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/text/lines.hpp"
#include "hexwright/ti4/formats/spelling.hpp"

namespace hexwright::ti4 {

/// For a map whose zeros do not show where its homes are.
struct HomeHints {
  std::optional<int> players;
  std::vector<int> homes;
};

struct ReadMap {
  Galaxy galaxy;
  std::vector<std::string> warnings;  ///< Whatever had to be assumed.
};

/// Reads any dialect, or any text that holds a link. Throws InputError.
ReadMap read_map(const text::Source& source, const HomeHints& hints = {});

/// For `keeganw`, the whole link.
std::string write_map(const Galaxy& galaxy, Dialect dialect);

/// What `write_map` has to leave out.
std::vector<std::string> losses_in(const Galaxy& galaxy, Dialect dialect);

}  // namespace hexwright::ti4

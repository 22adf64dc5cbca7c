// Map strings and links, as other tools write and read them. docs/ti4-reference.md has the forms.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/text/lines.hpp"
#include "hexwright/ti4/board/sitter.hpp"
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
  std::string origin;           ///< "Hexwright 1.1.0, seed 7", from the head of one of our reports.
  std::vector<Sitter> sitters;  ///< The players of a draft.
  /// A draft's, which may hold more own tiles than the lexicon.
  std::optional<Catalogue> catalogue;
};

/// Reads any dialect, any text that holds a link, another site's JSON, or a draft that is over.
/// Throws InputError.
ReadMap read_map(const text::Source& source, const HomeHints& hints = {},
                 const Lexicon& lexicon = {});

/// For `keeganw`, the whole link.
std::string write_map(const Galaxy& galaxy, Dialect dialect);

/// What `write_map` has to leave out, and what it writes that the other tool does not know.
std::vector<std::string> losses_in(const Galaxy& galaxy, Dialect dialect);

}  // namespace hexwright::ti4

// Maps and checks that several test files use.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/map_string.hpp"
#include "hexwright/ti4/formats/picks.hpp"
#include "hexwright/ti4/formats/pool_string.hpp"
#include "hexwright/ti4/formats/template_file.hpp"
#include "hexwright/ti4/generate/generate.hpp"
#include "hexwright/ti4/show/assessment.hpp"
#include "hexwright/ti4/show/draft_wording.hpp"
#include "hexwright/ti4/show/wording.hpp"
#include "support/refusal.hpp"

namespace hexwright::ti4 {

using test::refusal_of;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

inline constexpr Sets every_set{Set::base, Set::pok, Set::te};

/// Legal and even, for six players.
inline const std::string fair_string =
    "64 44 33 25 35 77 19 48 29 60 70 20 63 45 30 40 34 67 0 28 43 0 38 80 0 21 68 0 32 47 0 50 23 "
    "0 71 46";

/// The same with positions 20 and 24 swapped, so that the supernovas at 20 and 21 clash.
inline const std::string clashing_string =
    "64 44 33 25 35 77 19 48 29 60 70 20 63 45 30 40 34 67 0 80 43 0 38 28 0 21 68 0 32 47 0 50 23 "
    "0 71 46";

inline Galaxy galaxy_of(const std::string& text, const HomeHints& hints = {}) {
  return read_map({.bytes = text}, hints).galaxy;
}

/// Legal, and quick to make.
inline Galaxy dealt_on(const Board& board, std::uint64_t seed = 1) {
  Recipe recipe = recipe_for(board);
  recipe.mode = Mode::random;
  return generate(recipe, seed).galaxy;
}

inline std::string with_all(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline void PrintTo(const Galaxy& galaxy, std::ostream* out) {
  *out << write_map(galaxy, Dialect::ttpg);
}

inline std::vector<std::string> names_of(const std::vector<Sitter>& sitters) {
  return transformed(sitters, &Sitter::name);
}

}  // namespace hexwright::ti4

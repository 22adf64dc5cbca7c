// A play-test's findings in words and tables.
#pragma once

#include <string>
#include <string_view>

#include "hexwright/terra/bots/findings.hpp"

namespace hexwright::terra {

/// Such as "Mermaids gain about 6 VP here; Dwarves lose 4." It names only what is well outside the
/// error bars.
std::string playtest_summary(const Map& map, const bots::Findings& findings);

/// How far the findings can be trusted. docs/figures/terra-play.md has the evidence.
extern const std::string_view playtest_caution;

/// The summary, the tables of factions, colours and seats, and the hexes that stand out.
std::string playtest_text(const rules::Land& land, const bots::Findings& findings);

}  // namespace hexwright::terra

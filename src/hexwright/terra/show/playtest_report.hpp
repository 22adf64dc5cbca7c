// A play-test's findings in words and tables.
#pragma once

#include <string>
#include <string_view>

#include "hexwright/terra/design/assessment.hpp"

namespace hexwright::terra {

/// The verdict, and who gains and loses most.
std::string playtest_summary(const Fairness& fairness);

/// How far the findings can be trusted. docs/figures/terra-play.md has the evidence.
extern const std::string_view playtest_caution;

/// The summary, the tables of factions, colours and seats, and the hexes that stand out.
std::string playtest_text(const Playtest& playtest);

}  // namespace hexwright::terra

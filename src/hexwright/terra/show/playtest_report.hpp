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
/// Sentences on contact, towns and starts, beside the published maps where those are stored.
std::string describe_liveliness(const Playtest& playtest);

/// For a table with a faction in every seat: what each is worth in an auction, where the one that
/// needs most starting VP goes for nothing. Empty for any other.
GivenVp auction_bids(const Fairness& fairness);

std::string describe_typical_matchup(const bots::Matchups& matchups);
std::string describe_matchup(const bots::Matchup& matchup);

std::string playtest_text(const Playtest& playtest);

}  // namespace hexwright::terra

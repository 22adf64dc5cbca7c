// How lopsided the line-ups of a play-test are. Each is played only a few times, so a faction's
// margin in one is taken to be its mean margin, plus an effect of each rival.
#pragma once

#include <optional>
#include <vector>

#include "hexwright/terra/bots/playtest.hpp"

namespace hexwright::terra::bots {

struct Matchup {
  Factions factions;
  rules::FactionId favourite{};
  rules::FactionId underdog{};
  double win_percent = 0;  ///< The favourite's, when all start level,
  /// and when starting VP offset what each faction's strength is on average.
  double levelled_win_percent = 0;
};

struct Matchups {
  // The medians, over the line-ups, of the highest share of wins.
  double typical_win_percent = 0;
  double typical_levelled_win_percent = 0;
  /// Those that stay most lopsided either way, the worst first. No two have the same favourite and
  /// underdog.
  std::vector<Matchup> to_avoid;
};

/// Nothing if there is only one line-up, or the pairs of factions have met too seldom to tell.
std::optional<Matchups> matchups_of(const Totals& totals, const Lineup& lineup);

}  // namespace hexwright::terra::bots

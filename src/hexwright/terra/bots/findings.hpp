// What a play-test's totals say, in VP and percent, of seats, colours and hexes.
#pragma once

#include <optional>
#include <vector>

#include "hexwright/terra/bots/matchups.hpp"
#include "hexwright/terra/bots/record.hpp"

namespace hexwright::terra::bots {

/// How a faction, a colour, a seat or a first dwelling did.
struct Showing {
  std::int64_t games = 0;
  search::Estimate margin;
  search::Estimate win_percent;
};

struct SiteFindings {
  double built_percent = 0;
  double contested_percent = 0;
  Showing first_dwelling;
};

struct Findings {
  std::int64_t games = 0;
  search::Estimate mean_vp;
  Liveliness liveliness;
  std::optional<Matchups> matchups;
  rules::PerFaction<Showing> factions;
  PerColour<Showing> colours;  ///< Of the base game's factions.
  std::vector<Showing> seats;
  std::vector<SiteFindings> sites;

  // The sites that stand out, the most striking first.
  std::vector<Site> fought_over;
  std::vector<Site> never_built;  ///< In under one game in a hundred.
  std::vector<Site> best_starts;  ///< Of those that are chosen often enough to tell.
};

Findings findings_of(const Record& record);

}  // namespace hexwright::terra::bots

// What a play-test's tally says, in VP and percent.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/terra/bots/playtest.hpp"

namespace hexwright::terra::bots {

/// How a faction, a colour, a seat or a first dwelling did.
struct Showing {
  std::int64_t games = 0;
  search::Estimate margin;
  search::Estimate win_percent;
};

/// What a map does for a faction, against the original map.
struct Shift {
  search::Estimate vp;
  double handicap = 0;  ///< The 2017 starting VP less the shift.
  int start_vp = 0;     ///< The same, rounded, and never below 0.
};

struct Shifts {
  rules::PerFaction<Shift> factions;  ///< 0, with no error, for one that has not played.
  double spread = 0;                  ///< The standard deviation of the handicaps.
};

struct SiteFindings {
  double built_percent = 0;
  double contested_percent = 0;
  Showing first_dwelling;
};

struct Findings {
  std::int64_t games = 0;
  search::Estimate mean_vp;
  rules::PerFaction<Showing> factions;
  PerColour<Showing> colours;
  std::vector<Showing> seats;
  Shifts shifts;
  std::vector<SiteFindings> sites;

  // The sites that stand out, the most striking first.
  std::vector<Site> fought_over;
  std::vector<Site> never_built;  ///< In under one game in a hundred.
  std::vector<Site> best_starts;  ///< Of those that are chosen often enough to tell.
};

Findings findings_of(const rules::Land& land, const Conditions& conditions, const Tally& tally);

/// A map compared with itself, by passing the same margins twice, has no shifts and no errors.
Shifts shifts_between(const EvenMargins& here, const EvenMargins& on_original);

/// A tally's moments, in VP.
search::Estimate in_vp(const search::Moments& moments);

}  // namespace hexwright::terra::bots

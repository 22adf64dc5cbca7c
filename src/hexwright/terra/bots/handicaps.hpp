// Starting VP for any map and table. The official ones of 2017 came from people's games, mostly of
// four, on the original map. The bots misjudge some factions, and that error cancels in
//
//   shift(f)    = strength(f) here - strength(f) on the original map, at tables of four
//   start_vp(f) = vp2017(f) - shift(f)
#pragma once

#include <optional>

#include "hexwright/terra/bots/playtest.hpp"

namespace hexwright::terra::bots {

struct Handicap {
  search::Estimate shift;  ///< Centred on the factions that play.
  int start_vp = 0;        ///< If one would be below 0, all are raised alike.
};

struct Handicaps {
  rules::PerFaction<std::optional<Handicap>> factions;  ///< Nothing for one that did not play.
  /// The standard deviation of the unrounded starting VP of the factions that count. Where it has
  /// an error, the noise of the games has been taken out of it.
  search::Estimate spread;

  /// 0 for a faction that did not play.
  [[nodiscard]] FactionVp shifts() const;
};

/// Less their mean over `among`, and 0 for the other factions.
FactionVp centred(const FactionVp& values, Factions among);

/// The standard deviation of the unrounded starting VP of `counted`, for shifts with no noise.
double spread_of(const FactionVp& shifts, Factions counted = Factions::of(rules::base_factions));

Strengths shifts_between(Strengths here, const Strengths& usual);

/// Only `group` counts in the spread, unless it is empty.
Handicaps handicaps_of(const Strengths& shifts, Factions group);

/// What the games on a map call for. `controls` are those that were played beside them.
Handicaps handicaps_on(const Map& map, const Conditions& conditions, const Margins& margins,
                       const Controls& controls = {});

/// What the original map calls for at the same table.
Handicaps handicaps_on_original(const Conditions& conditions, const Controls& controls = {});

}  // namespace hexwright::terra::bots

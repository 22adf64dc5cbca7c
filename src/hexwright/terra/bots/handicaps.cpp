#include "hexwright/terra/bots/handicaps.hpp"

#include <algorithm>
#include <cmath>

#include "hexwright/terra/bots/baselines.hpp"

namespace hexwright::terra::bots {
namespace {

using rules::all_factions;
using rules::FactionId;

/// The covariance of values that have been centred on `among`.
Covariance centred_covariance(const Covariance& covariance, Factions among) {
  Covariance transposed;
  for (const FactionId row : all_factions) {
    const FactionVp values = centred(covariance[row], among);
    for (const FactionId column : all_factions) transposed[column][row] = values[column];
  }
  for (FactionVp& row : transposed.values) row = centred(row, among);
  return transposed;
}

FactionVp unrounded_start_vp(const FactionVp& shifts) {
  FactionVp vp;
  const auto& factions = rules::rulebook().factions;
  for (const FactionId id : all_factions) vp[id] = factions[id].start_vp_2017 - shifts[id];
  return vp;
}

/// Noise adds its own variance to that of the starting VP, so that is taken off.
search::Estimate spread_without_noise(const FactionVp& shifts, const Covariance& covariance,
                                      Factions counted) {
  const FactionVp deviations = centred(unrounded_start_vp(shifts), counted);
  const Covariance noise = centred_covariance(covariance, counted);
  double squares = 0;
  double noise_along_deviations = 0;
  double noise_squared = 0;
  counted.for_each([&](FactionId a) {
    squares += deviations[a] * deviations[a] - noise[a][a];
    counted.for_each([&](FactionId b) {
      noise_along_deviations += deviations[a] * noise[a][b] * deviations[b];
      noise_squared += noise[a][b] * noise[a][b];
    });
  });
  const double variance = std::max(0.0, squares) / counted.count();
  // Of a quadratic form in normal variables. The deviations have the noise in them once more.
  const double variance_error =
      std::sqrt(4 * std::max(0.0, noise_along_deviations - noise_squared) + 2 * noise_squared) /
      counted.count();
  // One error up, since the usual division by the spread fails where that is near 0.
  return {std::sqrt(variance), std::sqrt(variance + variance_error) - std::sqrt(variance)};
}

}  // namespace

FactionVp centred(const FactionVp& values, Factions among) {
  double sum = 0;
  among.for_each([&](FactionId id) { sum += values[id]; });
  FactionVp result;
  among.for_each([&](FactionId id) { result[id] = values[id] - sum / among.count(); });
  return result;
}

FactionVp Handicaps::shifts() const {
  FactionVp vp;
  for (const FactionId id : all_factions) vp[id] = factions[id].value_or(Handicap{}).shift.mean;
  return vp;
}

double spread_of(const FactionVp& shifts, Factions counted) {
  double squares = 0;
  for (const double each : centred(unrounded_start_vp(shifts), counted)) squares += each * each;
  return std::sqrt(squares / std::max(1, counted.count()));
}

Strengths shifts_between(Strengths here, const Strengths& usual) {
  bool is_known = usual.covariance.has_value();
  here.played.for_each([&](FactionId id) { is_known = is_known && usual.played.has(id); });
  if (!is_known) here.covariance.reset();
  for (const FactionId id : all_factions) {
    here.vp[id] -= usual.vp[id];
    if (!here.covariance || !usual.covariance) continue;
    for (const FactionId b : all_factions) (*here.covariance)[id][b] += (*usual.covariance)[id][b];
  }
  return here;
}

Handicaps handicaps_of(const Strengths& shifts, Factions group) {
  const FactionVp shift = centred(shifts.vp, shifts.played);
  const FactionVp vp = unrounded_start_vp(shift);
  const Covariance noise =
      centred_covariance(shifts.covariance.value_or(Covariance{}), shifts.played);
  double raise = 0;
  Factions counted;
  shifts.played.for_each([&](FactionId id) {
    raise = std::max(raise, -vp[id]);
    if (group.count() == 0 || group.has(id)) counted.add(id);
  });

  Handicaps handicaps{.spread = {spread_of(shift, counted)}};
  if (shifts.covariance && counted.count() > 1) {
    handicaps.spread = spread_without_noise(shift, *shifts.covariance, counted);
  }
  shifts.played.for_each([&](FactionId id) {
    const double start_vp = std::min<double>(vp[id] + raise, rules::most_start_vp);
    Handicap handicap{{shift[id]}, static_cast<int>(std::lround(start_vp))};
    if (shifts.covariance) handicap.shift.standard_error = std::sqrt(std::max(0.0, noise[id][id]));
    handicaps.factions[id] = handicap;
  });
  return handicaps;
}

Handicaps handicaps_on(const Map& map, const Conditions& conditions, const Margins& margins,
                       const Controls& controls) {
  const Lineup& lineup = conditions.lineup;
  const Strengths& stored = usual_strengths(lineup, conditions.network);
  const Strengths usual =
      conditions.skill == Skill::fast
          ? stored
          : fit_strengths(controls.usual_table, Lineup::usual_players, stored.vp);
  const Strengths here = fit_strengths(margins, lineup.players, usual.vp);
  if (is_original(map) && lineup.is_usual()) {
    // The shifts are 0 by definition, and the spread is that of the official table.
    Handicaps official = handicaps_of({here.played, {}, Covariance{}}, lineup.group);
    official.spread = {spread_of({}, lineup.pool()), 0};
    return official;
  }
  return handicaps_of(shifts_between(here, usual), lineup.group);
}

Handicaps handicaps_on_original(const Conditions& conditions, const Controls& controls) {
  // At the usual table the bot makes no difference.
  const Conditions same = conditions.for_the_original();
  const Margins* stored =
      stored_margins(original_map(), same.lineup.is_usual() ? Conditions{same.lineup} : same);
  return handicaps_on(original_map(), same, stored != nullptr ? *stored : controls.same_table,
                      controls);
}

}  // namespace hexwright::terra::bots

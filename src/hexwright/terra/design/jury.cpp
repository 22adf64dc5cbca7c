#include "hexwright/terra/design/jury.hpp"

#include <array>
#include <cmath>

#include "hexwright/terra/bots/baselines.hpp"

namespace hexwright::terra {
namespace {

using bots::NetworkId;

/// The main network plays best, so it has two seats.
constexpr std::array jurors{NetworkId::main, NetworkId::second, NetworkId::main, NetworkId::third};

void correct_shifts(Forecast& forecast, const bots::Lineup& lineup, const bots::Margins& margins) {
  FactionVp usual;
  for (const NetworkId juror : jurors) {
    const FactionVp& own = bots::usual_strengths(lineup, juror).vp;
    for (const rules::FactionId id : rules::all_factions) usual[id] += own[id] / jurors.size();
  }
  bots::Strengths shifts = bots::fit_strengths(margins, lineup.players, usual);
  if (!shifts.covariance) return;
  for (const rules::FactionId id : rules::all_factions) shifts.vp[id] -= usual[id];
  const bots::Handicaps seen = bots::handicaps_of(shifts, {});
  const FactionVp expected = bots::centred(forecast.shifts, shifts.played);
  const double doubt = forecast.error * forecast.error;
  double doubt_left = 0;
  shifts.played.for_each([&](rules::FactionId id) {
    const search::Estimate shift = seen.factions[id].value().shift;
    const double noise = shift.standard_error.value() * shift.standard_error.value();
    const double trust = doubt / (doubt + noise);
    forecast.shifts[id] += trust * (shift.mean - expected[id]);
    doubt_left += (1 - trust) * doubt;
  });
  forecast.error = std::sqrt(doubt_left / shifts.played.count());
}

}  // namespace

void play_for_jury(const rules::Land& land, const bots::Lineup& lineup, std::uint64_t seed,
                   std::int64_t index, bots::Outcomes& outcomes) {
  const bots::Conditions conditions{.lineup = lineup,
                                    .seed = search::Random(seed).next(),
                                    .network = jurors[index % std::ssize(jurors)]};
  if (conditions.network == NetworkId::main) {
    bots::play_for_outcomes(land, conditions, index, outcomes);
  } else {
    bots::play_for_margins(land, conditions, index, outcomes.margins);
  }
}

Forecast corrected(Forecast forecast, const rules::Land& land, const bots::Lineup& lineup,
                   const bots::Outcomes& outcomes) {
  correct_shifts(forecast, lineup, outcomes.margins);
  // Liveliness is the map's, and a few chosen factions would not show it.
  if (!lineup.has_random_factions()) return forecast;
  constexpr double seats_as_sure_as_the_estimate = 400;
  const auto seats = static_cast<double>(outcomes.activity.seats());
  bots::Liveliness missed = bots::liveliness_of(land, outcomes.activity);
  missed.add(forecast.liveliness, -1);
  forecast.liveliness.add(missed, seats / (seats + seats_as_sure_as_the_estimate));
  return forecast;
}

}  // namespace hexwright::terra

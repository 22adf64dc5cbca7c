// An instant estimate of what a play-test would find: each faction's shift, from the map's traits.
//
// A faction's strength is a weighted sum of its colour's traits. tools/terra_shifts fits the
// weights to games of four fast bots. The factions of Fire & Ice have no fixed colour, and so no
// weights: every map is taken to suit them as the original does.
#pragma once

#include <string>
#include <string_view>

#include "hexwright/terra/bots/handicaps.hpp"
#include "hexwright/terra/measure/traits.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::terra {

struct ShiftModel {
  rules::PerFaction<Traits> weights;
  FactionVp base;
  double error = 0;  ///< The root mean square, in VP, on maps that it was not fitted to.

  /// Not centred.
  [[nodiscard]] FactionVp shifts(const PerColour<Traits>& traits) const;
};

/// Throws InputError for a damaged file, or one that was made for other traits.
ShiftModel read_shift_model(const text::Source& file);
std::string write_shift_model(const ShiftModel& model, std::string_view command);

/// From data/terra/shifts.weights.
const ShiftModel& fitted_model();

/// Whether bots could play the map: it has not too much land, and lacks no colour, nor nearly.
bool can_estimate(const Map& map);

struct EstimatedShifts {
  FactionVp vp;      ///< Not centred.
  double error = 0;  ///< How far one of them is typically off.
};

/// A map that is mostly one whose play-test is stored keeps most of what the model misses there.
/// The number of players is taken to matter as it does on the original map.
EstimatedShifts estimate_shifts(const Map& map, const bots::Lineup& lineup = {});

/// The spread that play is likely to show, where shifts that give `spread` are each off by about
/// `error`. A search can drive the first to 0, and never the second.
double likely_spread(double spread, double error, Factions counted);

/// The goal play: a low spread, as a model estimates it.
struct SpreadGoal {
  explicit SpreadGoal(const bots::Lineup& lineup = {});

  Factions counted;
  ShiftModel model = fitted_model();

  /// Moves the model so that it gives `shifts` for `map`, and is as far off as they are.
  void correct(const Map& map, const EstimatedShifts& shifts);
};

}  // namespace hexwright::terra

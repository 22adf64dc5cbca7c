// An instant estimate of what a play-test would find: each faction's shift, from the map's traits.
//
// A faction's strength is a weighted sum of its colour's traits, and its margin is how far that
// stands above its rivals'. tools/terra_shifts fits the weights to games of four fast bots.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hexwright/terra/measure/traits.hpp"
#include "hexwright/terra/rules/pieces.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::terra {

using FactionVp = rules::PerFaction<double>;

/// How much of `rival`'s strength is in `faction`'s margin at a table of four.
double share_in_margin(rules::FactionId faction, rules::FactionId rival);

struct ShiftModel {
  rules::PerFaction<Traits> weights;
  FactionVp base;
  double error = 0;  ///< The root mean square, in VP, on maps that it was not fitted to.

  [[nodiscard]] FactionVp shifts(const PerColour<Traits>& traits) const;
};

/// Throws InputError for a damaged file, or one that was made for other traits.
ShiftModel read_shift_model(const text::Source& file);
std::string write_shift_model(const ShiftModel& model, std::string_view command);

/// From data/terra/shifts.weights.
const ShiftModel& fitted_model();

/// False for a map that lacks a colour, or nearly: nobody could play it.
bool can_estimate(const Map& map);

/// Whether the model's error was measured on boards like this one.
bool is_fitted_size(const Board& board);

/// The original map's shifts are 0 by definition, and a map that is mostly the original keeps most
/// of what the model misses there.
FactionVp estimate_shifts(const Map& map);

/// The 2017 starting VP less the shift.
double handicap_of(rules::FactionId faction, double shift);

/// The standard deviation of those handicaps, among `factions`; among all if there are none.
double spread_of(const FactionVp& shifts, const std::vector<rules::FactionId>& factions = {});

/// The goal play: a low spread, as a model estimates it.
struct SpreadGoal {
  std::vector<rules::FactionId> factions;  ///< Those that count; all if there are none.
  ShiftModel model = fitted_model();

  /// Moves the model so that it gives `shifts` for `map`.
  void correct(const Map& map, const FactionVp& shifts);
};

}  // namespace hexwright::terra

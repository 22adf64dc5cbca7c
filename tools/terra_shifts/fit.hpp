// Ridge regression of the factions' strengths, as their margins show them, on their colours'
// traits.
#pragma once

#include <string>
#include <vector>

#include "hexwright/terra/design/estimate.hpp"
#include "terra_shifts/samples.hpp"

namespace hexwright::terra::fitting {

/// How many VP a trait is expected to be worth, for one standard deviation of it.
struct Priors {
  double shared = 0.7;  ///< To every faction alike.
  double own = 0.3;     ///< To one faction beyond that.
};

struct Fit {
  ShiftModel model;
  double plain_error = 0;  ///< Of taking each faction to do the same on every map.
};

/// Both errors are of maps that were held out, less the noise of the games themselves.
Fit fit_model(const std::vector<Sample>& samples, const Priors& priors);

/// How the model does on the published maps, to which it is not fitted, as a sentence.
std::string check_on_published(const ShiftModel& model);

/// A Markdown table of the panel's measures, and the VP that go with each.
std::string predictors_table(const std::vector<Sample>& samples);

}  // namespace hexwright::terra::fitting

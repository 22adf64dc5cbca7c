// Several maps side by side.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/terra/bots/findings.hpp"
#include "hexwright/terra/design/estimate.hpp"
#include "hexwright/terra/design/review.hpp"

namespace hexwright::terra {

struct Compared {
  std::string name;
  Review review;
  std::optional<bots::Findings> playtest;

  /// The play-test's, or else the estimate; nothing for a river or a map that lacks a colour.
  [[nodiscard]] std::optional<FactionVp> shifts() const;

  /// The standard error of that shift, where it is known.
  [[nodiscard]] std::optional<double> error_of(rules::FactionId faction) const;
};

/// The measures that all the maps have and that are not the same on all. Those that differ most, by
/// the yardstick of how the published maps differ, come first.
std::vector<Measure> differing_measures(const std::vector<Compared>& maps);

}  // namespace hexwright::terra

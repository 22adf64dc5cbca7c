// Several maps side by side.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hexwright/terra/design/assessment.hpp"

namespace hexwright::terra {

struct Comparison {
  std::vector<Assessment> maps;  ///< All for one table.
  std::uint64_t seed = 1;
};

/// Bots play the same deals on each map of a comparison.
class SameDeals {
 public:
  SameDeals(const std::vector<Assessment>& maps, const bots::Conditions& conditions);

  /// A sentence on each map that they cannot play. It is still compared by its measures.
  [[nodiscard]] const std::vector<std::string>& left_out() const { return left_out_; }

  /// One deal, as whole numbers that add up with those of the others.
  [[nodiscard]] std::vector<std::int64_t> play(int deal) const;

  /// Gives each map the fairness that the sums of so many deals show. False, if no games could
  /// have given them.
  [[nodiscard]] bool judge(std::vector<Assessment>& maps, const std::vector<std::int64_t>& sums,
                           int deals) const;

 private:
  bots::Conditions conditions_;
  std::vector<std::optional<rules::Land>> lands_;
  std::vector<std::string> left_out_;
};

/// The measures that all the maps have and that are not the same on all. Those that differ most, by
/// the yardstick of how the published maps differ, come first.
std::vector<Measure> differing_measures(const std::vector<Assessment>& maps);

}  // namespace hexwright::terra

// All that is known of one map: how it measures, and how it plays.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/terra/bots/findings.hpp"
#include "hexwright/terra/bots/record.hpp"
#include "hexwright/terra/design/fairness.hpp"
#include "hexwright/terra/design/review.hpp"

namespace hexwright::terra {

/// A play-test of at least one game, and what it shows.
struct Playtest {
  explicit Playtest(bots::Record played);

  bots::Record record;
  bots::Findings findings;
  Fairness fairness;
};

struct Assessment {
  /// Takes the longest of `playtests` and of those that are stored. They are all of this map and
  /// line-up.
  Assessment(Review reviewed, Style judged_as, const bots::Lineup& lineup,
             std::vector<bots::Record> playtests = {});

  Review review;
  Style style;
  std::string name;  ///< The map's title or its file's name; empty if it has neither.
  /// From play if there was any, and else the estimate. Neither is there for a river, or for a map
  /// that bots could not play.
  std::optional<Fairness> fairness;
  std::optional<Fairness> estimate;
  std::optional<Playtest> playtest;

  /// Whether no hex touches its own colour, which is the one hard rule.
  [[nodiscard]] bool is_legal() const { return !review.misses(Measure::f1); }

  /// The same review, without the limits that give way to fair play.
  [[nodiscard]] Review binding_review() const;
};

}  // namespace hexwright::terra

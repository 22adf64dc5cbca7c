#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "hexwright/search/progress.hpp"
#include "hexwright/ti4/generate/balancer.hpp"

namespace hexwright::ti4 {

struct Generated {
  Galaxy galaxy;
  HouseRules house_rules;  ///< Those that applied: the legendary rules give way to tiers.

  // Where the map is not quite what was asked for.
  std::vector<Pin> overriding_pins;
  std::vector<Borrowing> borrowings;
  std::vector<std::pair<int, int>> traded_roles;  ///< Slots of a template, to avoid a clash.
  std::optional<Interval> missed_conflict;        ///< The range, in thousandths.

  std::vector<SeatWish> wishes;  ///< Those that applied, met or not.
};

/// Deals the tiles, and moves them until the rules hold. Under `Method::search` it then anneals
/// towards even seats, unless the mode is random. Throws InputError for a recipe that plainly
/// cannot be met; otherwise gives its best, which may keep a clash.
Generated generate(const Recipe& recipe, std::uint64_t seed, const search::Observer& observer = {});

}  // namespace hexwright::ti4

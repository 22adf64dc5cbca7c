#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hexwright/search/progress.hpp"
#include "hexwright/ti4/generate/recipe.hpp"

namespace hexwright::ti4 {

struct Generated {
  Galaxy galaxy;
  HouseRules house_rules;  ///< Those that applied: the legendary rules give way to tiers.
  std::vector<std::string> warnings;
};

/// Deals the tiles, and moves them until the rules hold. Under `Method::search` it then anneals
/// towards even seats, unless the mode is random. Throws InputError for a recipe that plainly
/// cannot be met; otherwise gives its best, which may keep a clash.
Generated generate(const Recipe& recipe, std::uint64_t seed, const search::Observer& observer = {});

}  // namespace hexwright::ti4

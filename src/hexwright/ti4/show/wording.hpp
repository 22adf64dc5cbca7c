// Sentences on what the rules and the searches found.
#pragma once

#include <string>
#include <vector>

#include "hexwright/ti4/generate/generate.hpp"
#include "hexwright/ti4/generate/improve.hpp"

namespace hexwright::ti4 {

std::string describe(const HouseFault& fault, const Galaxy& galaxy);

/// Each way in which a generated map is not quite what was asked for.
std::vector<std::string> notes_on(const Generated& made);

/// What each swap does, made in order on `galaxy`.
std::vector<std::string> explain(const std::vector<Swap>& swaps, Galaxy galaxy,
                                 HouseRules house_rules);

}  // namespace hexwright::ti4

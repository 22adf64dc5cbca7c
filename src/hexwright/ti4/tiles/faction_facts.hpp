// What a player chooses a faction by, from data/ti4/faction-facts.json. It has names, and no rules.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hexwright/ti4/tiles/factions.hpp"

namespace hexwright::ti4 {

inline constexpr Names<3> complexity_names{"low", "moderate", "high"};
enum class Complexity : std::uint8_t { low, moderate, high };

struct FactionFacts {
  int commodities = 0;
  std::optional<Complexity> complexity;  ///< Fan factions have none.
  std::vector<std::string> fleet;        ///< "2 carriers".
  std::string starting_technologies;     ///< Their names, or the choice that it has.
  std::vector<std::string> technologies;
  std::vector<std::string> abilities;
  std::optional<std::string> breakthrough;  ///< With Thunder's Edge.
  std::string wiki;
};

/// As it is with these sets. Nothing for a group's own.
std::optional<FactionFacts> facts_of(const Faction& faction, Sets sets);

}  // namespace hexwright::ti4

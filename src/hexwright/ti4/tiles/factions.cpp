#include "hexwright/ti4/tiles/factions.hpp"

#include <algorithm>

namespace hexwright::ti4 {

std::string id_of(const Candidate& candidate) {
  const Faction& faction = *candidate.faction;
  for (std::size_t i = 0; i < faction.home_names.size(); ++i) {
    if (candidate.homes == std::vector{faction.homes[i]}) return faction.home_names[i];
  }
  return faction.id;
}

std::optional<std::vector<Tile>> settle_homes(const std::vector<Candidate>& table) {
  std::vector<Tile> homes;
  for (const Candidate& candidate : table) {
    const auto is_free = [&](Tile home) {
      return !candidate.faction->borrows_home() ||
             std::none_of(table.begin(), table.end(), [&](const Candidate& other) {
               return !other.faction->borrows_home() && other.homes.front()->number == home->number;
             });
    };
    const auto home = std::find_if(candidate.homes.begin(), candidate.homes.end(), is_free);
    if (home == candidate.homes.end()) return std::nullopt;
    homes.push_back(*home);
  }
  return homes;
}

}  // namespace hexwright::ti4

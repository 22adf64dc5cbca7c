// The official rule on clashes, and the house rules. The tests here are quick enough for a search.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hexwright/ti4/board/geometry.hpp"

namespace hexwright::ti4 {

enum class HouseRule : std::uint8_t {
  paired_wormholes,     ///< No alpha or beta wormhole is alone on the board.
  clear_paths,          ///< Each home has a shortest way in with no supernova or nebula on it.
  distant_legendaries,  ///< No legendary planet is adjacent to a home.
  shared_legendaries,   ///< No seat has more than its share of them, rounded up.
};
inline constexpr Names<4> house_rule_names{"paired_wormholes", "clear_paths", "distant_legendaries",
                                           "shared_legendaries"};
using HouseRules = EnumSet<HouseRule>;
inline constexpr HouseRules all_house_rules{HouseRule::paired_wormholes, HouseRule::clear_paths,
                                            HouseRule::distant_legendaries,
                                            HouseRule::shared_legendaries};

/// The systems that the one at `position` clashes with.
inline PositionSet clashes_at(int position, const Geometry& geometry, const Marks& marks) {
  PositionSet alike;
  for (const Feature feature : {Feature::anomaly, Feature::alpha, Feature::beta}) {
    if (marks[feature].has(position)) alike |= marks[feature];
  }
  return alike & geometry.adjacent[position];
}

int count_clashes(const Geometry& geometry, const Marks& marks);
int count_house_faults(const Geometry& geometry, const Marks& marks, HouseRules rules);

struct Clash {
  int first = 0;  ///< The lower position.
  int second = 0;
  Feature shared = Feature::anomaly;
};

struct HouseFault {
  HouseRule rule = HouseRule::paired_wormholes;
  std::vector<int> positions;  ///< Of the tiles to blame.
  int seat = 0;                ///< Its number; 0 where none is to blame.
};

/// In order of position. Slots that are not yet dealt clash with nothing.
std::vector<Clash> find_clashes(const Galaxy& galaxy, const Geometry& geometry);
std::vector<HouseFault> find_house_faults(const Galaxy& galaxy, const Geometry& geometry,
                                          HouseRules rules);

/// From 1, clockwise from north.
int seat_number(const Galaxy& galaxy, int home);

/// "tile 42 at position 7".
std::string tile_at(const Galaxy& galaxy, int position);

/// Here, and not with the other sentences, because a refusal of pins quotes it.
std::string describe(const Clash& clash, const Galaxy& galaxy);

}  // namespace hexwright::ti4

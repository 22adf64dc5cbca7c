// Alliances: players in pairs, who may have to sit opposite each other or side by side.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hexwright/text/error.hpp"
#include "hexwright/ti4/tiles/systems.hpp"

namespace hexwright::ti4 {

enum class TeamSeats : std::uint8_t { free, opposite, neighbours };
inline constexpr Names<3> team_seats_names{"free", "opposite", "neighbours"};

struct Teams {
  std::vector<std::string> names;  ///< The team of each player; empty with no alliances.
  TeamSeats seats = TeamSeats::free;

  /// Throws InputError at `place` unless the players are all in pairs.
  void check(int players, const text::Place& place) const;

  /// Whether the players who have no seat yet can all get one, with every pair as it must sit.
  [[nodiscard]] bool can_be_seated(std::vector<std::optional<int>> seat_of) const;
};

}  // namespace hexwright::ti4

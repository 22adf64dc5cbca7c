#include "hexwright/ti4/draft/teams.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"

namespace hexwright::ti4 {

void Teams::check(int players, const text::Place& place) const {
  if (names.empty() && seats == TeamSeats::free) return;
  const std::string accepted = "name each player's team, with two in each, as in A,A,B,B";
  if (std::ssize(names) != players) {
    throw text::InputError(
        fmt::format("this gives teams to {} of {} players", names.size(), players), place,
        accepted);
  }
  for (const std::string& name : names) {
    const auto members = std::count(names.begin(), names.end(), name);
    if (members == 2) continue;
    throw text::InputError(
        fmt::format("team {} has {}", text::in_quotes(name), text::count_of(members, "player")),
        place, accepted);
  }
}

bool Teams::can_be_seated(std::vector<std::optional<int>> seat_of) const {
  if (seats == TeamSeats::free) return true;
  const auto players = static_cast<int>(names.size());
  const int apart = seats == TeamSeats::opposite ? players / 2 : 1;
  for (int one = 0; one < players; ++one) {
    const auto partner = std::find(names.begin() + one + 1, names.end(), names[one]);
    if (partner == names.end()) continue;
    const std::optional<int> first = seat_of[one];
    const std::optional<int> second = seat_of[partner - names.begin()];
    if (!first || !second) continue;
    const int steps = std::abs(*first - *second);
    if (std::min(steps, players - steps) != apart) return false;
  }
  const auto standing = std::find(seat_of.begin(), seat_of.end(), std::nullopt);
  if (standing == seat_of.end()) return true;
  for (int seat = 0; seat < players; ++seat) {
    if (std::count(seat_of.begin(), seat_of.end(), seat) > 0) continue;
    *standing = seat;
    if (can_be_seated(seat_of)) return true;
  }
  return false;
}

}  // namespace hexwright::ti4

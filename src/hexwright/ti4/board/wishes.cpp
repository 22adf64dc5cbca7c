#include "hexwright/ti4/board/wishes.hpp"

namespace hexwright::ti4 {

std::vector<SeatWish> wishes_at(const Galaxy& galaxy, const Catalogue& catalogue, Wishing wishing) {
  std::vector<SeatWish> wishes;
  const std::vector<int> homes = galaxy.positions_of(Kind::home);
  for (int seat = 0; seat < static_cast<int>(homes.size()); ++seat) {
    const Faction* faction = catalogue.faction_of(galaxy[homes[seat]].tile);
    if (faction == nullptr) continue;
    for (const Wish& wish : faction->wishes) {
      if (wishing == Wishing::beside) wishes.push_back({seat, faction, wish});
      if (wishing == Wishing::board && wish.sort == Wish::Sort::beside) {
        wishes.push_back({seat, faction, {Wish::Sort::on_board, wish.features}});
      }
    }
  }
  return wishes;
}

bool is_met(const SeatWish& wish, const Geometry& geometry, const Marks& marks) {
  const int home = geometry.homes[wish.seat];
  const PositionSet holders = marks.with_any(wish.wish.features);
  switch (wish.wish.sort) {
    case Wish::Sort::beside:
      return (holders & geometry.adjacent[home]).any();
    case Wish::Sort::not_beside:
      return !(holders & geometry.adjacent[home]).any();
    case Wish::Sort::clear_way:
      return !geometry.blockers_on(home, geometry.ways_to_centre[wish.seat], holders).any();
    case Wish::Sort::on_board:
      break;
  }
  return holders.any();
}

}  // namespace hexwright::ti4

#include "hexwright/ti4/draft/house_risks.hpp"

#include <algorithm>

#include "hexwright/core/lists.hpp"

namespace hexwright::ti4 {
namespace {

bool crowd_a_seat(int one, int other, const Geometry& geometry) {
  const std::vector<int>& these = geometry.owners[one];
  const std::vector<int>& those = geometry.owners[other];
  // Two parts of slots make more than a whole one only if one of them is whole.
  return std::min(these.size(), those.size()) == 1 &&
         std::find_first_of(these.begin(), these.end(), those.begin(), those.end()) != these.end();
}

std::vector<Tile> having(Feature feature, std::vector<Tile> tiles) {
  std::erase_if(tiles, [&](Tile tile) { return !tile->has(feature); });
  return tiles;
}

std::vector<HouseRisk> find_lone_wormholes(const Pool& pool, int players) {
  std::vector<HouseRisk> risks;
  for (const Feature type : {Feature::alpha, Feature::beta}) {
    WormholeCount count(static_cast<int>(having(type, pool.common).size()));
    for (const Slice& slice : pool.slices) {
      count.add_slice(static_cast<int>(having(type, slice).size()));
    }
    if (count.can_be_alone(players)) {
      risks.push_back({HouseRule::paired_wormholes, having(type, tiles_of(pool))});
    }
  }
  return risks;
}

}  // namespace

LegendaryPlaces::LegendaryPlaces(const DraftBoard& table) : crowded_by_common(table.common.size()) {
  const Geometry geometry(table.board->frame);
  for (const std::vector<int>& seat : table.seats) {
    for (std::size_t place = 0; place < seat.size(); ++place) {
      const auto note = [&](PlaceBits& places, bool holds) { places |= holds ? 1U << place : 0; };
      note(beside_homes, geometry.beside_homes.has(seat[place]));
      for (std::size_t i = 0; i < table.common.size(); ++i) {
        note(crowded_by_common[i], crowd_a_seat(seat[place], table.common[i], geometry));
      }
      for (const std::vector<int>& other : table.seats) {
        for (std::size_t i = 0; i < other.size() && &other != &seat; ++i) {
          note(crowded_by_slice[i], crowd_a_seat(seat[place], other[i], geometry));
        }
      }
    }
  }
}

std::vector<HouseRisk> find_house_risks(const Pool& pool, const DraftBoard& table) {
  const Galaxy frame = table.frame(pool.common, {});
  const Geometry geometry(frame);
  const int players = table.board->players;
  // Where some slots are dealt after the picks, that deal pairs the wormholes.
  const bool fills_board =
      players * std::ssize(table.seats.front()) + std::ssize(pool.common) == geometry.slots.size();
  std::vector<HouseRisk> risks =
      fills_board ? find_lone_wormholes(pool, players) : std::vector<HouseRisk>();

  // No seat's way in, or share of the slots, reaches into more than two slices.
  HouseRules others = all_house_rules;
  others.remove(HouseRule::paired_wormholes);
  const auto try_seating = [&](const Slice& one, int seat, const Slice& other, int other_seat) {
    Galaxy galaxy = frame;
    table.lay(one, seat, galaxy);
    table.lay(other, other_seat, galaxy);
    if (count_house_faults(geometry, Marks(galaxy), others) == 0) return;
    for (const HouseFault& fault : find_house_faults(galaxy, geometry, others)) {
      HouseRisk risk{fault.rule,
                     transformed(fault.positions, [&](int at) { return galaxy[at].tile; })};
      std::sort(risk.tiles.begin(), risk.tiles.end(),
                [](Tile a, Tile b) { return a->index < b->index; });
      if (std::find(risks.begin(), risks.end(), risk) == risks.end()) risks.push_back(risk);
    }
  };
  for (auto one = pool.slices.begin(); one != pool.slices.end(); ++one) {
    for (auto other = pool.slices.begin(); other != one; ++other) {
      for (int seats = 0; seats < players * players; ++seats) {
        if (seats / players != seats % players) {
          try_seating(*one, seats / players, *other, seats % players);
        }
      }
    }
  }
  return risks;
}

}  // namespace hexwright::ti4

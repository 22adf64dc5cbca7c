#include "hexwright/ti4/value/seats.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hexwright::ti4 {
namespace {

ByPosition<int> doubled_slot_totals(const Galaxy& galaxy, const Geometry& geometry) {
  ByPosition<int> totals{};
  for (const int slot : geometry.slots) {
    if (const Tile tile = galaxy[slot].tile) totals[slot] = tile->halves[Figure::total];
  }
  return totals;
}

}  // namespace

std::vector<Worth> measure_seats(const Galaxy& galaxy, const Geometry& geometry) {
  std::vector<Worth> seats(geometry.homes.size());
  for (const int slot : geometry.slots) {
    const Tile tile = galaxy[slot].tile;
    for (const int seat : geometry.owners[slot]) {
      const int parts = parts_of_slot / static_cast<int>(geometry.owners[slot].size());
      seats[seat].slots += parts;
      for (int i = 0; i < figure_count && tile != nullptr; ++i) {
        seats[seat].figures.values[i] += parts * tile->halves.values[i];
      }
    }
  }
  const Marks marks(galaxy);
  const ByPosition<int> totals = doubled_slot_totals(galaxy, geometry);
  for (int seat = 0; seat < geometry.players(); ++seat) {
    for (double& value : seats[seat].figures.values) value /= 2 * parts_of_slot;
    seats[seat].slots /= parts_of_slot;
    seats[seat].reach = reach_in_tenths(geometry.homes[seat], geometry, marks, totals) / 10.0;
  }
  return seats;
}

Figures<double> home_worth(Tile home) {
  if (home->role == Role::gate) home = Catalogue().faction_of(home)->off_board;
  Figures<double> worth;
  for (int i = 0; i < figure_count; ++i) worth.values[i] = home->halves.values[i] / 2.0;
  return worth;
}

Worth gaps_between(const std::vector<Worth>& seats) {
  const auto gap = [&](const auto& value_of) {
    const auto [worst, best] = std::minmax_element(
        seats.begin(), seats.end(),
        [&](const Worth& a, const Worth& b) { return value_of(a) < value_of(b); });
    return value_of(*best) - value_of(*worst);
  };
  Worth gaps{.reach = gap([](const Worth& seat) { return seat.reach; }),
             .slots = gap([](const Worth& seat) { return seat.slots; })};
  for (int i = 0; i < figure_count; ++i) {
    gaps.figures.values[i] = gap([i](const Worth& seat) { return seat.figures.values[i]; });
  }
  return gaps;
}

double unfairness(const Worth& gaps) {
  return gaps[Figure::resources] + gaps[Figure::influence] + gaps[Figure::total];
}

double measure_conflict(const Galaxy& galaxy, const Geometry& geometry) {
  const ByPosition<int> totals = doubled_slot_totals(galaxy, geometry);
  int all = 0;
  int disputed = 0;
  for (const int slot : geometry.slots) all += totals[slot];
  for (const int slot : geometry.disputed) disputed += totals[slot];
  if (disputed == 0) return 0;
  return static_cast<double>(disputed * geometry.slots.size()) / (all * geometry.disputed.size());
}

int reach_in_tenths(int home, const Geometry& geometry, const Marks& marks,
                    const ByPosition<int>& doubled_totals) {
  constexpr std::array fifths_by_move{5, 3, 1};
  const PositionSet dead_ends = marks[Feature::hindrance] | geometry.home_set;
  PositionSet frontier = PositionSet::only(home);
  PositionSet closed = frontier | marks[Feature::supernova];
  int tenths = 0;
  for (const int fifths : fifths_by_move) {
    PositionSet next;
    for (const int from : frontier) next |= geometry.adjacent[from];
    for (const Feature wormhole : {Feature::alpha, Feature::beta}) {
      if ((frontier & marks[wormhole]).any()) next |= marks[wormhole];
    }
    next = next - closed;
    for (const int reached : next) tenths += fifths * doubled_totals[reached];
    closed |= next;
    frontier = next - dead_ends;
  }
  return tenths;
}

std::string spell_figure(double figure) {
  std::string digits = fmt::format("{:.2f}", figure);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits;
}

}  // namespace hexwright::ti4

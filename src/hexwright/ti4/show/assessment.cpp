#include "hexwright/ti4/show/assessment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/show/wording.hpp"

namespace hexwright::ti4 {
namespace {

using Sentences = std::vector<std::string>;

Sentences find_cautions(const Galaxy& galaxy, const Geometry& geometry) {
  std::map<int, std::vector<Tile>> pieces;
  for (int position = 0; position < position_count; ++position) {
    const Tile tile = galaxy[position].tile;
    if (tile == nullptr) continue;
    pieces[tile->number].push_back(tile);
  }
  Sentences lanes;
  Sentences systems;
  for (const auto& [number, uses] : pieces) {
    if (uses.size() == 1) continue;
    (uses.front()->role == Role::hyperlane ? lanes : systems)
        .push_back(fmt::format("{} of tile {}", uses.size(), number));
  }

  Sentences cautions;
  if (!lanes.empty()) {
    cautions.push_back("this board needs more hyperlane tiles than one box has: " +
                       text::list_of(lanes));
  }
  if (!systems.empty()) {
    cautions.push_back("the map repeats systems that a box has once: " + text::list_of(systems));
  }
  int cut_off = 0;
  for (const int slot : geometry.slots) cut_off += geometry.owners[slot].empty() ? 1 : 0;
  if (cut_off > 0) {
    cautions.push_back("no home can reach " + text::count_of(cut_off, "system") +
                       " without wormholes");
  }
  return cautions;
}

Sentences find_board_bias(const Assessment& map) {
  const Geometry& geometry = map.geometry;
  std::vector<double> slots;
  std::vector<double> to_centre;
  std::vector<double> to_neighbour;
  for (int seat = 0; seat < geometry.players(); ++seat) {
    const int home = geometry.homes[seat];
    const auto distances = geometry.distances_from(home);
    int nearest = unreachable;
    for (const int other : geometry.home_set - PositionSet::only(home)) {
      nearest = std::min(nearest, distances[other]);
    }
    slots.push_back(map.seats[seat].slots);
    to_centre.push_back(geometry.to_centre[home]);
    to_neighbour.push_back(nearest);
  }
  Sentences bias;
  const auto note = [&](const std::string& subject, const std::vector<double>& values) {
    if (const auto words = map.contrast(values)) bias.push_back(subject + ": " + *words);
  };
  note("systems nearest each home", slots);
  note("steps to the centre", to_centre);
  note("steps to the nearest other home", to_neighbour);
  return bias;
}

}  // namespace

Assessment::Assessment(const Galaxy& map, HouseRules house_rules, std::vector<Sitter> seated)
    : galaxy(map),
      geometry(map),
      board(match_board(map)),
      seats(measure_seats(map, geometry)),
      gaps(gaps_between(seats)),
      conflict(measure_conflict(map, geometry)),
      peers(measure_peers(map, geometry)),
      verdicts(judge(gaps, peers)),
      sitters(std::move(seated)),
      clashes(find_clashes(map, geometry)),
      house_faults(find_house_faults(map, geometry, house_rules)),
      cautions(find_cautions(map, geometry)) {
  sitters.resize(seats.size());
  for (const int home : geometry.homes) seat_numbers.push_back(seat_number(map, home));
  board_bias = find_board_bias(*this);
}

std::string Assessment::board_title() const {
  std::string title = fmt::format("{} players, {} board", geometry.players(),
                                  board ? board->board->name : "custom");
  if (board && board->turns != 0) title += fmt::format(" turned {} degrees", 60 * board->turns);
  return title;
}

std::vector<int> Assessment::seats_clockwise() const {
  std::vector<int> order(seats.size());
  for (int seat = 0; seat < geometry.players(); ++seat) order[seat_numbers[seat] - 1] = seat;
  return order;
}

std::optional<std::string> Assessment::contrast(const std::vector<double>& values) const {
  std::map<double, Sentences> seats_by_value;
  for (const int seat : seats_clockwise()) {
    seats_by_value[values[seat]].push_back(std::to_string(seat_numbers[seat]));
  }
  if (seats_by_value.size() == 1) return std::nullopt;
  Sentences parts;
  for (const auto& [value, numbers] : seats_by_value) {
    parts.push_back(fmt::format("{} for seat{} {}",
                                value == unreachable ? "no way" : spell_figure(value),
                                numbers.size() > 1 ? "s" : "", text::list_of(numbers)));
  }
  return text::join(parts, "; ");
}

std::string Assessment::seat_title(int number) const {
  const std::string& name = sitters[number - 1].name;
  return name.empty() ? fmt::format("Seat {}", number) : name;
}

std::string Assessment::speaker_title(int number) const {
  constexpr Names<max_players + 1> titles{"",    "Speaker", "2nd", "3rd", "4th",
                                          "5th", "6th",     "7th", "8th"};
  return name_of(sitters[number - 1].speaks, titles);
}

std::vector<WishOutcome> Assessment::outcomes_of(const std::vector<SeatWish>& wishes) const {
  const Marks marks(galaxy);
  return transformed(wishes, [&](const SeatWish& wish) {
    return WishOutcome{wish, seat_numbers[wish.seat], is_met(wish, geometry, marks)};
  });
}

std::vector<std::string> Assessment::warnings() const {
  Sentences all;
  for (const Clash& clash : clashes) all.push_back("clash: " + describe(clash, galaxy));
  for (const HouseFault& fault : house_faults) {
    all.push_back("house rule: " + describe(fault, galaxy));
  }
  all.insert(all.end(), cautions.begin(), cautions.end());
  return all;
}

}  // namespace hexwright::ti4

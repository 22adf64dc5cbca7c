#include "hexwright/ti4/show/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/show/assessment.hpp"

namespace hexwright::ti4 {
namespace {

std::vector<std::string> effects_of(const Assessment& before, const Assessment& after) {
  std::vector<std::string> effects;
  const auto still_there = [](const Clash& clash, const Assessment& map) {
    return std::any_of(map.clashes.begin(), map.clashes.end(), [&](const Clash& other) {
      return other.first == clash.first && other.second == clash.second;
    });
  };
  for (const Clash& clash : before.clashes) {
    if (still_there(clash, after)) continue;
    effects.push_back(fmt::format("ends the clash of tiles {} and {}",
                                  before.galaxy[clash.first].tile->id,
                                  before.galaxy[clash.second].tile->id));
  }
  for (const Clash& clash : after.clashes) {
    if (still_there(clash, before)) continue;
    effects.push_back(fmt::format("makes tiles {} and {} clash", after.galaxy[clash.first].tile->id,
                                  after.galaxy[clash.second].tile->id));
  }
  const int mended =
      static_cast<int>(before.house_faults.size()) - static_cast<int>(after.house_faults.size());
  if (mended != 0) {
    effects.push_back((mended > 0 ? "mends " : "breaks ") +
                      text::count_of(std::abs(mended), "house rule"));
  }
  for (const Figure figure : main_figures) {
    const std::string was = spell_figure(before.gaps[figure]);
    const std::string now = spell_figure(after.gaps[figure]);
    if (was == now) continue;
    effects.push_back(fmt::format("{} gap {} to {}", name_of(figure, figure_names), was, now));
  }
  if (effects.empty()) effects.emplace_back("evens out the seats between the best and the worst");
  return effects;
}

}  // namespace

std::string describe(const HouseFault& fault, const Galaxy& galaxy) {
  std::vector<std::string> places;
  places.reserve(fault.positions.size());
  for (const int position : fault.positions) places.push_back(tile_at(galaxy, position));
  const std::string tiles = text::list_of(places);
  switch (fault.rule) {
    case HouseRule::paired_wormholes: {
      const bool alpha = galaxy[fault.positions.front()].tile->has(Feature::alpha);
      return fmt::format("{} has the only {} wormhole", tiles, alpha ? "alpha" : "beta");
    }
    case HouseRule::clear_paths:
      return fmt::format("seat {}'s shortest way to the centre is blocked by {}", fault.seat,
                         tiles);
    case HouseRule::distant_legendaries:
      return fmt::format("{} is legendary and beside seat {}'s home", tiles, fault.seat);
    case HouseRule::shared_legendaries:
      break;
  }
  return fmt::format("seat {} has more than its share of legendary planets: {}", fault.seat, tiles);
}

std::vector<std::string> notes_on(const Generated& made) {
  std::vector<std::string> notes;
  notes.reserve(made.overriding_pins.size());
  for (const Pin& pin : made.overriding_pins) {
    notes.push_back(
        fmt::format("the pin {}={} overrides the template", pin.position, pin.tile->id));
  }
  for (const Borrowing& loan : made.borrowings) {
    notes.push_back(fmt::format("pile {} borrowed {} from {}", name_of(loan.borrower, pile_names),
                                text::count_of(loan.tiles, "tile"),
                                name_of(loan.lender, pile_names)));
  }
  for (const auto& [one, other] : made.traded_roles) {
    notes.push_back(fmt::format(
        "positions {} and {} traded their roles in the template, to avoid a clash", one, other));
  }
  if (const auto range = made.missed_conflict) {
    notes.push_back(
        fmt::format("conflict is {:.2f}, the nearest to the range {} to {} that the search found "
                    "with these tiles and slots",
                    measure_conflict(made.galaxy, Geometry(made.galaxy)),
                    spell_figure(range->least / 1000.0), spell_figure(range->most / 1000.0)));
  }
  return notes;
}

std::vector<std::string> explain(const std::vector<Swap>& swaps, Galaxy galaxy,
                                 HouseRules house_rules) {
  std::vector<std::string> sentences;
  for (const Swap& swap : swaps) {
    const Assessment before(galaxy, house_rules);
    std::swap(galaxy[swap.first], galaxy[swap.second]);
    sentences.push_back(
        fmt::format("swap {} with {}: {}", tile_at(before.galaxy, swap.first),
                    tile_at(before.galaxy, swap.second),
                    text::join(effects_of(before, Assessment(galaxy, house_rules)), "; ")));
  }
  return sentences;
}

}  // namespace hexwright::ti4

#include "hexwright/ti4/show/cards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/core/enum_array.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/tiles/faction_facts.hpp"
#include "hexwright/ti4/value/seats.hpp"

namespace hexwright::ti4 {
namespace {

bool slice_meets(const Wish& wish, const Slice& slice, const std::vector<Place>& places) {
  bool is_beside = false;
  bool is_on_way = false;
  for (std::size_t i = 0; i < slice.size(); ++i) {
    if (!slice[i]->features.meets(wish.features)) continue;
    is_beside = is_beside || places[i] < Place::equidistant;
    is_on_way = is_on_way || places[i] == Place::front || places[i] == Place::inner;
  }
  if (wish.sort == Wish::Sort::clear_way) return !is_on_way;
  return is_beside != (wish.sort == Wish::Sort::not_beside);
}

}  // namespace

SliceContents contents_of(const Slice& slice) {
  SliceContents contents;
  for (const Tile tile : slice) {
    contents.wormholes = contents.wormholes + tile->wormholes;
    for (const Planet& planet : tile->planets) {
      contents.specialties = contents.specialties + planet.tech;
      contents.traits = contents.traits + planet.traits;
      if (planet.legendary) contents.legendaries.push_back(planet.name);
    }
  }
  std::sort(contents.specialties.begin(), contents.specialties.end());
  std::sort(contents.wormholes.begin(), contents.wormholes.end());
  std::sort(contents.legendaries.begin(), contents.legendaries.end());
  std::sort(contents.traits.begin(), contents.traits.end());
  return contents;
}

std::string describe(const SliceContents& contents) {
  std::vector<std::string> words =
      transformed(contents.specialties, [](Tech tech) { return name_of(tech, tech_names); });
  for (const Wormhole type : contents.wormholes) words.push_back(name_of(type, wormhole_names));
  words = words + contents.legendaries;
  for (const Trait trait : enumerators<Trait, trait_names.size()>()) {
    const auto count = std::count(contents.traits.begin(), contents.traits.end(), trait);
    if (count > 0) words.push_back(fmt::format("{} {}", count, name_of(trait, trait_names)));
  }
  return text::join(words, ", ");
}

std::optional<SliceWithHome> with_home_of(int player, const Draft& draft, int slice) {
  const auto held = draft.held_by(player, Item::faction);
  if (!held) return std::nullopt;
  const Offer& offer = draft.offer();
  const Slice& tiles = offer.pool.slices[slice];
  SliceWithHome with{player, offer.factions[*held].faction, slice_worth(tiles)};
  const Figures<double> home = home_worth(draft.homes()[player]);
  for (int i = 0; i < figure_count; ++i) with.worth.values[i] += home.values[i];
  for (const Wish& wish : with.faction->wishes) {
    with.wishes.emplace_back(wish, slice_meets(wish, tiles, offer.table.shape().places));
  }
  return with;
}

std::string describe_home(const Faction& faction, Tile home) {
  return faction.off_board == nullptr ? describe(*home)
                                      : describe(*faction.off_board) + ", behind its gate";
}

std::string faction_cards(const Offer& offer, const std::vector<int>& factions) {
  std::string cards;
  for (const int index : factions) {
    const auto& [faction, homes] = offer.factions[index];
    cards += fmt::format("  {}: {}\n", faction->name,
                         homes.size() > 1 ? "a home that nobody else needs"
                                          : describe_home(*faction, homes.front()));
    const auto facts = facts_of(*faction, offer.sets);
    if (!facts) continue;
    const std::string complexity =
        facts->complexity ? name_of(*facts->complexity, complexity_names) + " complexity; " : "";
    cards += fmt::format("    {}{} commodities; abilities: {}\n", complexity, facts->commodities,
                         text::join(facts->abilities, ", "));
    cards += fmt::format("    fleet: {}\n    starts with: {}; own technologies: {}\n    {}\n",
                         text::join(facts->fleet, ", "), facts->starting_technologies,
                         text::join(facts->technologies, ", "), facts->wiki);
  }
  return cards;
}

}  // namespace hexwright::ti4

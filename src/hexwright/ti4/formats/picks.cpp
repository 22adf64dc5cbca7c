#include "hexwright/ti4/formats/picks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"

namespace hexwright::ti4 {
namespace {

Pick read_faction_pick(std::string_view name, const Offer& offer, const text::Place& place) {
  const Candidate named = offer.catalogue.faction_named(name, place);
  for (int i = 0; i < static_cast<int>(offer.factions.size()); ++i) {
    if (offer.factions[i].faction != named.faction) continue;
    const bool chooses_home = named.faction->borrows_home() && named.homes.size() == 1;
    return {Item::faction, i, chooses_home ? named.homes.front() : nullptr};
  }
  throw text::InputError(named.faction->name + " is not in this draft", place,
                         "pick a faction of the pool");
}

Pick read_pick(std::string_view words, const Offer& offer, const text::Place& place) {
  words.remove_prefix(std::min(words.find_first_not_of(" ,;"), words.size()));
  const std::size_t end = std::min(words.find_first_of(" ,;=0123456789"), words.size());
  const auto item = named<Item>(text::to_lower(words.substr(0, end)), item_names);
  const std::string_view rest =
      words.substr(std::min(words.find_first_not_of(" ,;=", end), words.size()));
  if (item == Item::ban) return {Item::ban, read_faction_pick(rest, offer, place).index};
  if (item == Item::faction) return read_faction_pick(rest, offer, place);
  if (!item && !text::parse_integer(words)) return read_faction_pick(words, offer, place);
  if (const auto number = text::parse_integer(rest); item && number) {
    return {*item, static_cast<int>(std::clamp<std::int64_t>(*number, 0, max_faction_pool)) - 1};
  }
  for (int i = 0; item == Item::slice && i < static_cast<int>(offer.labels.size()); ++i) {
    if (!rest.empty() && text::to_lower(offer.labels[i]) == text::to_lower(rest)) {
      return {Item::slice, i};
    }
  }
  throw text::InputError(text::in_quotes(words) + " is not a pick", place,
                         "write it as in slice 3, seat 1 or faction sol");
}

}  // namespace

void make_pick(Draft& draft, std::string_view words, const text::Place& place) {
  const std::size_t colon = words.rfind(':');
  if (const auto next = draft.next_player(); next && colon != std::string_view::npos) {
    const std::string_view name = text::trim(words.substr(0, colon));
    const std::string& due = draft.offer().players[*next];
    if (text::to_lower(name) != text::to_lower(due)) {
      throw text::InputError(
          fmt::format("it is {}'s turn, and this pick is for {}", due, text::in_quotes(name)),
          place, "pick in turn");
    }
  }
  draft.pick(read_pick(text::trim(words.substr(colon + 1)), draft.offer(), place), place);
}

std::string spell_pick(const Pick& pick, const Offer& offer) {
  if (pick.item == Item::ban) return "ban " + offer.factions[pick.index].faction->id;
  if (pick.item != Item::faction) {
    return fmt::format("{} {}", name_of(pick.item, item_names), pick.index + 1);
  }
  const Faction* faction = offer.factions[pick.index].faction;
  return "faction " + (pick.home == nullptr ? faction->id : id_of({faction, {pick.home}}));
}

int player_named(std::string_view name, const Offer& offer, const text::Place& place) {
  for (int player = 0; player < std::ssize(offer.players); ++player) {
    if (text::to_lower(offer.players[player]) == text::to_lower(text::trim(name))) return player;
  }
  throw text::InputError("no player is called " + text::in_quotes(text::trim(name)), place,
                         "use " + text::list_of(offer.players, "or"));
}

void rename_player(Draft& draft, std::string_view words, const text::Place& place) {
  // From the end, so that a name which holds the sign can still be changed.
  const std::size_t equals = words.rfind('=');
  if (equals == std::string_view::npos) {
    throw text::InputError(text::in_quotes(words) + " gives no new name", place,
                           "write it as in " + draft.offer().players.front() + "=Zed");
  }
  draft.rename(player_named(words.substr(0, equals), draft.offer(), place),
               std::string(text::trim(words.substr(equals + 1))), place);
}

}  // namespace hexwright::ti4

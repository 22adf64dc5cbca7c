#include "hexwright/ti4/show/draft_wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/draft/house_risks.hpp"

namespace hexwright::ti4 {
namespace {

std::string describe(const PoolMiss& missed) {
  constexpr Names<10> subjects{"resources",        "influence",       "in total",
                               "planets",          "specialties",     "planets of one trait",
                               "wormhole tiles",   "alpha wormholes", "beta wormholes",
                               "legendary planets"};
  return fmt::format("{} has {} {}, and the limit is {}",
                     missed.slice ? fmt::format("slice {}", *missed.slice + 1) : "the pool",
                     spell_figure(missed.miss.value), name_of(missed.miss.what, subjects),
                     spell_figure(missed.miss.limit));
}

std::string describe(const HouseRisk& risk) {
  const std::vector<std::string> ids = transformed(risk.tiles, &System::id);
  switch (risk.rule) {
    case HouseRule::paired_wormholes:
      return "the picks can leave tile " + text::list_of(ids, "or") +
             " as the only wormhole of its type";
    case HouseRule::clear_paths:
      return "tile " + text::list_of(ids) + " can block a home's way to the centre";
    case HouseRule::distant_legendaries:
      return "tile " + ids.front() + " is legendary, and can lie beside a home";
    case HouseRule::shared_legendaries:
      break;
  }
  return "tiles " + text::list_of(ids) +
         " can give one seat more than its share of legendary planets";
}

}  // namespace

std::vector<std::string> faults_of(const Pool& pool, const DraftBoard& table,
                                   const SliceLimits& limits) {
  std::vector<std::string> faults;
  for (const PoolMiss& miss : find_misses(pool, limits)) faults.push_back(describe(miss));
  for (const Tile tile : find_repeats(pool)) {
    faults.push_back("tile " + tile->id + " is in the pool more than once, and a box has only one");
  }
  return faults + describe_risks(pool, table);
}

std::vector<std::string> describe_risks(const Pool& pool, const DraftBoard& table) {
  if (table.map) return Assessment(*table.map, all_house_rules).warnings();
  std::vector<std::string> faults;
  std::vector<std::string> pairs;
  for (const Risk& risk : find_risks(pool.slices, pool.common, table)) {
    pairs.push_back(risk.first->id + " with " + risk.second->id);
  }
  constexpr std::size_t most_named = 6;
  if (pairs.size() > most_named) {
    const std::size_t rest = pairs.size() - most_named + 1;
    pairs.resize(most_named);
    pairs.back() = fmt::format("{} other pairs", rest);
  }
  if (!pairs.empty()) {
    faults.push_back(fmt::format(
        "the pool is not safe on board {}: some seatings would make a clash, of tile {}",
        table.board->id, text::list_of(pairs)));
  }
  for (const HouseRisk& risk : find_house_risks(pool, table)) {
    faults.push_back("house rule: " + describe(risk));
  }
  return faults;
}

std::string summarise(const Pool& pool, const DraftBoard& table, const SliceLimits& limits) {
  return fmt::format("The pool {}, and {}.",
                     find_misses(pool, limits).empty() ? "meets every limit" : "misses a limit",
                     find_risks(pool.slices, pool.common, table).empty()
                         ? "no seating can make a clash"
                         : "some seatings would make a clash");
}

Assessment assess(const Draft& draft) {
  return {draft.galaxy(), draft.is_over() ? all_house_rules : HouseRules(), draft.sitters()};
}

Assessment bare_board(const Offer& offer) {
  return {offer.table.frame(offer.pool.common, offer.sets), {}};
}

std::vector<std::string> unevenness_of(const Offer& offer) {
  const Assessment bare = bare_board(offer);
  std::vector<std::string> sentences = bare.board_bias;
  std::vector<double> totals;
  totals.reserve(bare.seats.size());
  for (const Worth& seat : bare.seats) totals.push_back(seat[Figure::total]);
  if (const auto words = bare.contrast(totals)) {
    sentences.push_back(
        (offer.table.map ? "total: " : "share of the tiles that are laid first, in total: ") +
        *words);
  }
  return sentences;
}

std::string describe_pick(const Draft& draft, int turn) {
  const Offer& offer = draft.offer();
  const Pick& pick = draft.picks()[turn];
  std::string taken = fmt::format("{} {}", name_of(pick.item, item_names), pick.index + 1);
  if (pick.item == Item::speaker) taken = fmt::format("place {} in speaker order", pick.index + 1);
  if (pick.item == Item::faction) taken = offer.factions[pick.index].faction->short_name;
  if (pick.home != nullptr) taken += " on tile " + pick.home->id;
  if (pick.item == Item::ban) {
    return offer.players[draft.picker(turn)] + " banned " +
           offer.factions[pick.index].faction->short_name;
  }
  return offer.players[draft.picker(turn)] + " took " + taken;
}

std::string describe_turn(const Draft& draft) {
  const auto player = draft.next_player();
  if (!player) return "The draft is over.";
  if (draft.is_banning()) return draft.offer().players[*player] + " bans a faction.";
  constexpr Names<4> nouns{"a slice", "a faction", "a seat", "a place in speaker order"};
  std::vector<std::string> lacking;
  for (const Item item : draft.items()) {
    if (!draft.held_by(*player, item)) lacking.push_back(name_of(item, nouns));
  }
  return fmt::format("{} picks {}.", draft.offer().players[*player], text::list_of(lacking, "or"));
}

std::string line_for_chat(const Draft& draft) {
  const auto made = static_cast<int>(draft.picks().size());
  const auto next = draft.next_player();
  const std::string then =
      next ? draft.offer().players[*next] + (made == 0 ? " is first." : " is next.")
           : "The draft is over.";
  if (made == 0) return "The draft has started. " + then;
  return fmt::format("Pick {} of {}: {}. {}", made, draft.length(), describe_pick(draft, made - 1),
                     then);
}

std::string describe_copy(const Draft& theirs, const Draft& ours, const std::string& subject) {
  const Relation relation = relation_of(theirs.history(), ours.history());
  if (relation == Relation::unrelated) return subject + " is of another draft.";
  const int revision = theirs.history().revision;
  if (relation == Relation::same) {
    return fmt::format("{} is the same as yours, revision {}.", subject, revision);
  }
  constexpr Names<4> standings{"", "older than", "newer than", "a fork of"};
  std::string words = fmt::format("{} is {} yours: revision {} against your {}.", subject,
                                  name_of(relation, standings), revision, ours.history().revision);
  const auto shared = static_cast<int>(std::mismatch(theirs.picks().begin(), theirs.picks().end(),
                                                     ours.picks().begin(), ours.picks().end())
                                           .first -
                                       theirs.picks().begin());
  const auto since = [&](const Draft& draft) {
    const auto more = static_cast<int>(draft.picks().size()) - shared - 1;
    return describe_pick(draft, shared) +
           (more > 0 ? ", with " + text::count_of(more, "more pick") + " after that" : "");
  };
  const bool theirs_go_on = std::ssize(theirs.picks()) > shared;
  const bool ours_go_on = std::ssize(ours.picks()) > shared;
  if (theirs_go_on) words += " In it, " + since(theirs);
  if (ours_go_on) words += (theirs_go_on ? "; in yours, " : " In yours, ") + since(ours);
  if (theirs_go_on && !ours_go_on && relation == Relation::older) words += ", which was taken back";
  if (ours_go_on && !theirs_go_on && relation == Relation::newer) words += ", which was taken back";
  if (theirs_go_on || ours_go_on) words += ".";
  if (theirs.offer().players != ours.offer().players) words += " A player has another name in it.";
  if (theirs.offer().factions.size() != ours.offer().factions.size() ||
      theirs.offer().ban_round.sure != ours.offer().ban_round.sure) {
    words += " The host has added a faction to one of the two.";
  }
  return theirs.turns() == ours.turns() ? words : words + " Its map is turned another way.";
}

std::vector<std::string> notes_on(const Draft& draft, const DraftOptions& options) {
  std::vector<std::string> notes =
      faults_of(draft.offer().pool, draft.offer().table, options.limits);
  if (!options.slice_count && options.given.empty() &&
      std::ssize(draft.offer().pool.slices) == draft.players()) {
    notes.emplace_back(
        "these sets have no tiles for a spare slice, so the pool has one for each player");
  }
  return notes;
}

std::optional<std::string> note_on_sets(const Pool& pool, Sets sets) {
  std::vector<Tile> foreign = tiles_of(pool);
  std::erase_if(foreign, [&](Tile tile) { return sets.has(tile->set); });
  if (foreign.empty()) return std::nullopt;
  return "these tiles are not in the sets in use: " +
         text::list_of(transformed(foreign, &System::id));
}

}  // namespace hexwright::ti4

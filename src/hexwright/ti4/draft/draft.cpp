#include "hexwright/ti4/draft/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "hexwright/core/check.hpp"
#include "hexwright/core/digest.hpp"
#include "hexwright/core/lists.hpp"

namespace hexwright::ti4 {
namespace {

std::vector<int> indices_below(std::size_t count) {
  std::vector<int> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

bool has_index(const std::vector<int>& indices, int index) {
  return std::count(indices.begin(), indices.end(), index) > 0;
}

}  // namespace

Draft::Draft(Offer offer, const text::Place& place) : offer_(std::move(offer)) {
  offer_.check(place);
  offer_.labels.resize(offer_.pool.slices.size());
  HEXWRIGHT_CHECK(offer_.pool.common.size() == offer_.table.common.size());
  offer_digest_ = offer_.digest();
  draw_factions();
  constexpr std::size_t id_digits = 10;
  history_ = {.id = offer_digest_.substr(0, id_digits), .marks = {mark()}};
}

// Stored drafts hold these, so this may not change.
std::string Draft::mark() const {
  std::string all = fmt::format("{} {}", offer_digest_, turns_);
  for (const Pick& pick : picks_) {
    all += fmt::format(" {} {} {}", name_of(pick.item, item_names), pick.index,
                       pick.home == nullptr ? "" : pick.home->id);
  }
  // Twice, because a digest's first digits hardly depend on the last bytes.
  constexpr std::size_t mark_digits = 5;
  return digest_of(digest_of(all)).substr(0, mark_digits);
}

void Draft::draw_factions() {
  std::vector<int> banned;
  for (const Pick& pick : picks_) {
    if (pick.item == Item::ban) banned.push_back(pick.index);
  }
  faction_pool_ = offer_.faction_pool(banned);
  if (is_banning()) std::erase_if(faction_pool_, [&](int i) { return !offer_.is_sure(i); });
}

std::vector<Item> Draft::items() const {
  std::vector<Item> items;
  if (!offer_.table.map) items.push_back(Item::slice);
  if (!offer_.deals_factions) items.push_back(Item::faction);
  items.push_back(Item::seat);
  if (!on_offer(Item::speaker).empty()) items.push_back(Item::speaker);
  return items;
}

std::vector<int> Draft::on_offer(Item item) const {
  if (item == Item::slice) return indices_below(offer_.pool.slices.size());
  if (item == Item::faction) return faction_pool_;
  if (item == Item::ban) {
    std::vector<int> factions = indices_below(offer_.factions.size());
    std::erase_if(factions, [&](int i) { return offer_.is_sure(i); });
    return factions;
  }
  const bool picks_speaker = offer_.table.kind == DraftKind::nucleus || offer_.table.map;
  return indices_below(item == Item::seat || picks_speaker ? offer_.players.size() : 0);
}

int Draft::picker(int turn) const {
  const int place = turn % players();
  const bool is_forwards = turn < ban_turns() || (turn - ban_turns()) / players() % 2 == 0;
  return is_forwards ? place : players() - 1 - place;
}

std::optional<int> Draft::next_player() const {
  return is_over() ? std::nullopt : std::optional(picker(static_cast<int>(picks_.size())));
}

std::optional<int> Draft::held_by(int player, Item item) const {
  if (item == Item::faction && offer_.deals_factions && !is_banning()) return faction_pool_[player];
  for (int turn = 0; turn < static_cast<int>(picks_.size()); ++turn) {
    if (picker(turn) == player && picks_[turn].item == item) return picks_[turn].index;
  }
  return std::nullopt;
}

std::optional<int> Draft::holder_of(Item item, int index) const {
  for (int turn = 0; turn < static_cast<int>(picks_.size()); ++turn) {
    if (picks_[turn].item == item && picks_[turn].index == index) return picker(turn);
  }
  for (int player = 0; player < players() && offer_.deals_factions; ++player) {
    if (held_by(player, item) == index) return player;
  }
  return std::nullopt;
}

Candidate Draft::candidate_at(int index) const {
  Candidate candidate = offer_.factions[index];
  for (const Pick& pick : picks_) {
    if (pick.item == Item::faction && pick.index == index && pick.home != nullptr) {
      candidate.homes = {pick.home};
    }
  }
  return candidate;
}

std::vector<Candidate> Draft::factions_held() const {
  std::vector<Candidate> factions;
  for (int player = 0; player < players(); ++player) {
    if (const auto held = held_by(player, Item::faction)) factions.push_back(candidate_at(*held));
  }
  return factions;
}

std::optional<std::string> Draft::objection_to(const Pick& pick) const {
  const auto player = next_player();
  if (!player) return "the draft is over";
  if (pick.item == Item::ban) return objection_to_ban(pick.index);
  if (is_banning()) return "the bans come first, as in ban nekro";
  if (pick.item == Item::faction && offer_.deals_factions) {
    return "in this draft, the factions are dealt";
  }
  const std::string kind = name_of(pick.item, item_names);
  const std::vector<int> offered = on_offer(pick.item);
  if (offered.empty()) {
    return pick.item == Item::slice ? "this draft has no slices"
                                    : "in this draft, seat 1 is the speaker";
  }
  if (!has_index(offered, pick.index)) {
    return pick.item == Item::faction
               ? "that faction is not in the pool"
               : fmt::format("there is only {} 1 to {}", kind, offered.size());
  }
  if (const auto holder = holder_of(pick.item, pick.index)) {
    return fmt::format("{} has taken that {}", offer_.players[*holder],
                       pick.item == Item::speaker ? "place" : kind);
  }
  if (held_by(*player, pick.item)) {
    return fmt::format("{} already has a {}", offer_.players[*player],
                       pick.item == Item::speaker ? "place in speaker order" : kind);
  }
  if (pick.item == Item::seat) return objection_to_seat(pick.index);
  return pick.item == Item::faction ? objection_to_faction(pick) : std::nullopt;
}

std::optional<std::string> Draft::objection_to_ban(int faction) const {
  if (!is_banning()) {
    return ban_turns() == 0 ? "this draft has no round of bans" : "the bans are over";
  }
  if (!has_index(on_offer(Item::ban), faction)) return "the host has put that faction in the pool";
  const auto holder = holder_of(Item::ban, faction);
  return holder ? std::optional(offer_.players[*holder] + " has banned that faction")
                : std::nullopt;
}

std::optional<std::string> Draft::objection_to_seat(int seat) const {
  auto seats = transformed(indices_below(offer_.players.size()),
                           [&](int player) { return held_by(player, Item::seat); });
  seats[picker(static_cast<int>(picks_.size()))] = seat;
  if (offer_.teams.can_be_seated(seats)) return std::nullopt;
  return offer_.teams.seats == TeamSeats::opposite
             ? "that would keep two partners from sitting opposite each other"
             : "that would keep two partners from sitting side by side";
}

std::optional<std::string> Draft::objection_to_faction(const Pick& pick) const {
  Candidate wanted = offer_.factions[pick.index];
  if (pick.home != nullptr) {
    if (std::count(wanted.homes.begin(), wanted.homes.end(), pick.home) == 0) {
      return "that home is not on offer";
    }
    wanted.homes = {pick.home};
  }
  if (!settle_homes(factions_held() + std::vector{wanted})) {
    return "that would leave the Council Keleres no home";
  }
  const auto all = transformed(
      faction_pool_, [&](int i) { return i == pick.index ? wanted : offer_.factions[i]; });
  if (!is_enough_for(players(), all)) return "that home would leave a player no faction";
  return std::nullopt;
}

std::vector<Pick> Draft::open_picks() const {
  std::vector<Pick> open;
  for (const Item item : is_banning() ? std::vector{Item::ban} : items()) {
    for (const int i : on_offer(item)) {
      if (!objection_to({item, i})) open.push_back({item, i});
    }
  }
  return open;
}

void Draft::pick(const Pick& pick, const text::Place& place) {
  if (const auto objection = objection_to(pick)) {
    throw text::InputError(*objection, place,
                           is_over() ? "undo a pick to change it" : "pick something that is open");
  }
  picks_.push_back(pick);
  if (pick.item == Item::ban) draw_factions();
  history_.advance(mark());
  HEXWRIGHT_CHECK(is_consistent());
}

void Draft::undo() {
  if (picks_.empty()) throw text::InputError("nobody has picked yet", {.field = "undo"});
  picks_.pop_back();
  draw_factions();
  history_.advance(mark());
}

void Draft::turn(int turns) {
  if (turns % hex::sides == 0) return;
  turns_ = hex::turn_side(turns_, turns);
  history_.advance(mark());
}

void Draft::choose_home(Tile home, const text::Place& place) {
  const auto index = std::find_if(faction_pool_.begin(), faction_pool_.end(), [&](int i) {
    return offer_.factions[i].faction->borrows_home() && holder_of(Item::faction, i);
  });
  if (index == faction_pool_.end()) {
    throw text::InputError("nobody has picked the Council Keleres", place);
  }
  Offer offer = offer_;
  Candidate& council = offer.factions[*index];
  if (offer.deals_factions) council = within({council.faction, council.faction->homes}, offer.sets);
  const auto chosen = std::find_if(council.homes.begin(), council.homes.end(),
                                   [&](Tile each) { return each->number == home->number; });
  if (chosen == council.homes.end()) {
    throw text::InputError("that home is not on offer", place, "choose another");
  }
  for (const Candidate& held : factions_held()) {
    if (held.faction->borrows_home() || held.homes.front()->number != home->number) continue;
    throw text::InputError("a player needs tile " + home->id + " for their own faction", place,
                           "choose the home of a faction that is not playing");
  }
  std::vector<Pick> picks = picks_;
  for (Pick& pick : picks) {
    if (pick.item == Item::faction && pick.index == *index) pick.home = *chosen;
  }
  if (offer.deals_factions) council.homes = {*chosen};
  revise(std::move(offer), picks, place);
}

void Draft::rename(int player, std::string name, const text::Place& place) {
  Offer offer = offer_;
  offer.players[player] = std::move(name);
  revise(std::move(offer), picks_, place);
}

void Draft::add_faction(const Candidate& candidate, const text::Place& place) {
  if (offer_.deals_factions) throw text::InputError("in this draft, the factions are dealt", place);
  Offer offer = offer_;
  const auto listed =
      std::find_if(offer.factions.begin(), offer.factions.end(),
                   [&](const Candidate& each) { return each.faction == candidate.faction; });
  const auto index = static_cast<int>(listed - offer.factions.begin());
  if (has_index(faction_pool_, index) || holder_of(Item::ban, index)) {
    throw text::InputError(candidate.faction->name +
                               (has_index(faction_pool_, index) ? " is in the pool" : " is banned"),
                           place, "add another faction");
  }
  if (listed == offer.factions.end()) offer.factions.push_back(within(candidate, offer.sets));
  if (ban_turns() > 0) offer.ban_round.sure.push_back(candidate.faction);
  revise(std::move(offer), picks_, place);
}

void Draft::revise(Offer offer, const std::vector<Pick>& picks, const text::Place& place) {
  Draft revised(std::move(offer), place);
  for (const Pick& pick : picks) revised.pick(pick, place);
  revised.turns_ = turns_;
  revised.history_.id = history_.id;
  restore(revised, place);
}

void Draft::restore(const Draft& copy, const text::Place& place) {
  if (copy.history_.id != history_.id) {
    throw text::InputError("this is another draft", place, "give a copy of the same one");
  }
  History history = history_;
  *this = copy;
  history_ = std::move(history);
  if (mark() != history_.marks.back()) history_.advance(mark());
}

void Draft::resume(History earlier) {
  history_ = std::move(earlier);
  history_.marks.push_back(mark());
}

std::vector<Tile> Draft::homes() const {
  std::vector<Tile> tiles = settle_homes(factions_held()).value_or(std::vector<Tile>());
  for (int player = 0; player < players(); ++player) {
    if (!held_by(player, Item::faction)) tiles.insert(tiles.begin() + player, nullptr);
  }
  return tiles;
}

Galaxy Draft::galaxy() const {
  Galaxy galaxy = offer_.table.frame(offer_.pool.common, offer_.sets);
  const std::vector<int> seating = galaxy.seating();
  const std::vector<Tile> tiles = homes();
  for (int player = 0; player < players(); ++player) {
    const auto seat = held_by(player, Item::seat);
    if (!seat) continue;
    galaxy[seating[*seat]].tile = tiles[player];
    if (const auto slice = held_by(player, Item::slice)) {
      offer_.table.lay(offer_.pool.slices[*slice], *seat, galaxy);
    }
  }
  galaxy.fix_first_seat(seating.front());
  return galaxy.turned(turns_);
}

std::vector<Sitter> Draft::sitters() const {
  const bool goes_by_seat = on_offer(Item::speaker).empty();
  return transformed(on_offer(Item::seat), [&](int seat) {
    Sitter sitter{.speaks = goes_by_seat ? seat + 1 : 0};
    if (const auto player = holder_of(Item::seat, seat)) {
      sitter.name = offer_.players[*player];
      if (const auto place = held_by(*player, Item::speaker)) sitter.speaks = *place + 1;
    }
    return sitter;
  });
}

bool Draft::is_consistent() const {
  Draft again(offer_);
  for (const Pick& pick : picks_) {
    if (again.objection_to(pick)) return false;
    again.picks_.push_back(pick);
    if (pick.item == Item::ban) again.draw_factions();
  }
  return again.faction_pool_ == faction_pool_ && galaxy().is_consistent();
}

}  // namespace hexwright::ti4

#include "hexwright/ti4/draft/draft.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/core/check.hpp"
#include "hexwright/core/digest.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::ti4 {
namespace {

void check_pool(const Offer& offer, const text::Place& place) {
  const DraftBoard& table = offer.table;
  const auto slices = static_cast<int>(offer.pool.slices.size());
  if (slices < table.board->players || slices > max_slices) {
    throw text::InputError(fmt::format("the pool has {} for {} players",
                                       text::count_of(slices, "slice"), table.board->players),
                           place,
                           fmt::format("it needs one for each, and may have {}", max_slices));
  }
  if (const auto repeats = find_repeats(offer.pool); !repeats.empty()) {
    throw text::InputError("tile " + repeats.front()->id + " is in the pool twice", place,
                           "use each tile once");
  }
}

void check_factions(const Offer& offer, const text::Place& place) {
  const std::vector<Candidate>& factions = offer.factions;
  const int players = offer.table.board->players;
  if (factions.size() > max_faction_pool) {
    throw text::InputError("the pool has too many factions", place,
                           fmt::format("the limit is {}", max_faction_pool));
  }
  for (auto one = factions.begin(); one != factions.end(); ++one) {
    const auto is_same = [&](const Candidate& other) { return other.faction == one->faction; };
    const auto is_its_home = [&](Tile minor) {
      return std::any_of(one->homes.begin(), one->homes.end(),
                         [&](Tile home) { return home->number == minor->number; });
    };
    if (std::any_of(factions.begin(), one, is_same) ||
        std::any_of(offer.pool.common.begin(), offer.pool.common.end(), is_its_home)) {
      throw text::InputError(one->faction->name + " is in the draft twice", place,
                             "name each faction once");
    }
  }
  if (!is_enough_for(players, factions)) {
    throw text::InputError(fmt::format("these factions cannot seat {} players", players), place,
                           "offer one for each, and leave the Council Keleres a home to take");
  }
}

/// Stored drafts hold what this and `Draft::mark` gave, so neither may change.
std::string digest_of_offer(const Offer& offer) {
  std::string all = fmt::format("{} {} {}", name_of(offer.table.kind, draft_kind_names),
                                offer.table.board->id, offer.seed);
  for (const std::string& name : offer.players) all += "\n" + name;
  for (const Tile tile : tiles_of(offer.pool)) all += " " + tile->id;
  for (const Candidate& candidate : offer.factions) all += " " + id_of(candidate);
  return digest_of(all);
}

}  // namespace

void check_names(const std::vector<std::string>& names, const text::Place& place) {
  for (auto name = names.begin(); name != names.end(); ++name) {
    if (name->empty() || name->size() > max_name_bytes || text::printable(*name) != *name ||
        name->find("```") != std::string::npos) {
      throw text::InputError(text::in_quotes(*name) + " cannot be a player's name", place,
                             fmt::format("use 1 to {} bytes of plain text", max_name_bytes));
    }
    const auto is_same = [&](const std::string& other) {
      return text::to_lower(other) == text::to_lower(*name);
    };
    if (std::any_of(names.begin(), name, is_same)) {
      throw text::InputError("two players are called " + text::in_quotes(*name), place,
                             "give each a name of their own");
    }
  }
}

bool is_enough_for(int players, const std::vector<Candidate>& factions) {
  return static_cast<int>(factions.size()) - (settle_homes(factions) ? 0 : 1) >= players;
}

Candidate within(Candidate candidate, Sets sets) {
  std::vector<Tile> homes = candidate.homes;
  std::erase_if(homes, [&](Tile home) { return !sets.has(home->set); });
  if (!homes.empty()) candidate.homes = homes;
  return candidate;
}

Draft::Draft(Offer offer, const text::Place& place) : offer_(std::move(offer)) {
  const Board& board = *offer_.table.board;
  if (players() != board.players) {
    throw text::InputError(
        fmt::format("board {} is for {} players, not {}", board.id, board.players, players()),
        place, "name one for each seat");
  }
  check_names(offer_.players, place);
  check_pool(offer_, place);
  check_factions(offer_, place);
  offer_.labels.resize(offer_.pool.slices.size());
  HEXWRIGHT_CHECK(offer_.pool.common.size() == offer_.table.common.size());
  offer_digest_ = digest_of_offer(offer_);
  constexpr std::size_t id_digits = 10;
  history_ = {.id = offer_digest_.substr(0, id_digits), .marks = {mark()}};
}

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

std::vector<Item> Draft::items() const {
  std::vector<Item> items{Item::slice, Item::faction, Item::seat};
  if (offer_.table.kind == DraftKind::nucleus) items.push_back(Item::speaker);
  return items;
}

int Draft::on_offer(Item item) const {
  if (item == Item::slice) return static_cast<int>(offer_.pool.slices.size());
  if (item == Item::faction) return static_cast<int>(offer_.factions.size());
  return item == Item::seat || offer_.table.kind == DraftKind::nucleus ? players() : 0;
}

int Draft::picker(int turn) const {
  const int place = turn % players();
  return turn / players() % 2 == 0 ? place : players() - 1 - place;
}

std::optional<int> Draft::next_player() const {
  return is_over() ? std::nullopt : std::optional(picker(static_cast<int>(picks_.size())));
}

std::optional<int> Draft::held_by(int player, Item item) const {
  for (int turn = 0; turn < static_cast<int>(picks_.size()); ++turn) {
    if (picker(turn) == player && picks_[turn].item == item) return picks_[turn].index;
  }
  return std::nullopt;
}

std::optional<int> Draft::holder_of(Item item, int index) const {
  for (int player = 0; player < players(); ++player) {
    if (held_by(player, item) == index) return player;
  }
  return std::nullopt;
}

std::vector<Candidate> Draft::factions_in(const std::vector<Pick>& picks) const {
  std::vector<Candidate> factions;
  for (const Pick& pick : picks) {
    if (pick.item != Item::faction) continue;
    factions.push_back(offer_.factions[pick.index]);
    if (pick.home != nullptr) factions.back().homes = {pick.home};
  }
  return factions;
}

std::optional<std::string> Draft::objection_to(const Pick& pick) const {
  if (is_over()) return "the draft is over";
  const std::string kind = name_of(pick.item, item_names);
  if (on_offer(pick.item) == 0) return "in this draft, seat 1 is the speaker";
  if (pick.index < 0 || pick.index >= on_offer(pick.item)) {
    return fmt::format("there is only {} 1 to {}", kind, on_offer(pick.item));
  }
  if (const auto holder = holder_of(pick.item, pick.index)) {
    return fmt::format("{} has taken that {}", offer_.players[*holder],
                       pick.item == Item::speaker ? "place" : kind);
  }
  if (held_by(*next_player(), pick.item)) {
    return fmt::format("{} already has a {}", offer_.players[*next_player()],
                       pick.item == Item::speaker ? "place in speaker order" : kind);
  }
  return pick.item == Item::faction ? objection_to_faction(pick) : std::nullopt;
}

std::optional<std::string> Draft::objection_to_faction(const Pick& pick) const {
  std::vector<Candidate> all = offer_.factions;
  if (pick.home != nullptr) {
    std::vector<Tile>& homes = all[pick.index].homes;
    if (std::count(homes.begin(), homes.end(), pick.home) == 0) return "that home is not on offer";
    homes = {pick.home};
  }
  std::vector<Pick> picks = picks_;
  picks.push_back(pick);
  if (!settle_homes(factions_in(picks))) return "that would leave the Council Keleres no home";
  if (!is_enough_for(players(), all)) return "that home would leave a player no faction";
  return std::nullopt;
}

void Draft::pick(const Pick& pick, const text::Place& place) {
  if (const auto objection = objection_to(pick)) {
    throw text::InputError(*objection, place,
                           is_over() ? "undo a pick to change it" : "pick something that is open");
  }
  picks_.push_back(pick);
  history_.advance(mark());
  HEXWRIGHT_CHECK(is_consistent());
}

void Draft::undo() {
  if (picks_.empty()) throw text::InputError("nobody has picked yet", {.field = "undo"});
  picks_.pop_back();
  history_.advance(mark());
}

void Draft::turn(int turns) {
  if (turns % hex::sides == 0) return;
  turns_ = hex::turn_side(turns_, turns);
  history_.advance(mark());
}

void Draft::choose_home(Tile home, const text::Place& place) {
  Draft changed(offer_);
  bool has_borrower = false;
  for (Pick pick : picks_) {
    if (pick.item == Item::faction && offer_.factions[pick.index].faction->borrows_home()) {
      has_borrower = true;
      const std::vector<Tile>& homes = offer_.factions[pick.index].homes;
      const auto chosen = std::find_if(homes.begin(), homes.end(),
                                       [&](Tile each) { return each->number == home->number; });
      if (chosen == homes.end()) {
        throw text::InputError("that home is not on offer", place, "choose another");
      }
      pick.home = *chosen;
    }
    if (changed.objection_to(pick)) {
      throw text::InputError("a player needs tile " + home->id + " for their own faction", place,
                             "choose the home of a faction that is not playing");
    }
    changed.picks_.push_back(pick);
  }
  if (!has_borrower) throw text::InputError("nobody has picked the Council Keleres", place);
  changed.turns_ = turns_;
  restore(changed, place);
}

void Draft::restore(const Draft& copy, const text::Place& place) {
  if (copy.offer_digest_ != offer_digest_) {
    throw text::InputError("this is another draft", place, "give a copy of the same one");
  }
  picks_ = copy.picks_;
  turns_ = copy.turns_;
  if (mark() != history_.marks.back()) history_.advance(mark());
}

void Draft::resume(History earlier) {
  history_ = std::move(earlier);
  history_.marks.push_back(mark());
}

Galaxy Draft::galaxy() const {
  Galaxy galaxy = offer_.table.frame(offer_.pool.common, offer_.sets);
  const std::vector<int> seating = galaxy.seating();
  const std::vector<Tile> homes = settle_homes(factions_in(picks_)).value();
  auto home = homes.begin();
  for (int turn = 0; turn < static_cast<int>(picks_.size()); ++turn) {
    const Pick& pick = picks_[turn];
    const auto seat = held_by(picker(turn), Item::seat);
    if (seat && pick.item == Item::slice) {
      offer_.table.lay(offer_.pool.slices[pick.index], *seat, galaxy);
    }
    if (pick.item != Item::faction) continue;
    if (seat) galaxy[seating[*seat]].tile = *home;
    ++home;
  }
  galaxy.fix_first_seat(seating.front());
  return galaxy.turned(turns_);
}

std::vector<std::string> Draft::names_by_seat() const {
  std::vector<std::string> names(offer_.players.size());
  for (int player = 0; player < players(); ++player) {
    if (const auto seat = held_by(player, Item::seat)) names[*seat] = offer_.players[player];
  }
  return names;
}

bool Draft::is_consistent() const {
  Draft again(offer_);
  for (const Pick& pick : picks_) {
    if (again.objection_to(pick)) return false;
    again.picks_.push_back(pick);
  }
  return galaxy().is_consistent();
}

}  // namespace hexwright::ti4

#include "hexwright/ti4/draft/offer.hpp"

#include <fmt/format.h>

#include <algorithm>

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
  const int players = offer.table.players();
  const std::vector<Tile> laid = offer.table.frame(offer.pool.common, {}).tiles();
  const BanRound& round = offer.ban_round;
  if ((round.bans == 0 ? factions.size() : round.sure.size() + round.drawn) > max_faction_pool) {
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
        std::any_of(laid.begin(), laid.end(), is_its_home)) {
      throw text::InputError(one->faction->name + " is in the draft twice", place,
                             "name each faction once");
    }
  }
  // One to spare, in case the Council Keleres is left with all three whose homes it may take.
  const auto needed = std::max<std::ptrdiff_t>(std::ssize(round.sure) + round.drawn, players + 1) +
                      round.bans * players;
  if (round.bans > 0 && std::ssize(factions) < needed) {
    throw text::InputError(fmt::format("the bans and the pool need {} factions, and there are {}",
                                       needed, factions.size()),
                           place, "add a set, or ask for fewer bans or factions");
  }
  if (!is_enough_for(players, factions) ||
      (offer.deals_factions && std::ssize(offer.faction_pool({})) != players)) {
    throw text::InputError(fmt::format("these factions cannot seat {} players", players), place,
                           "offer one for each, and leave the Council Keleres a home to take");
  }
}

}  // namespace

bool Offer::is_sure(int faction) const {
  return ban_round.bans == 0 ||
         std::count(ban_round.sure.begin(), ban_round.sure.end(), factions[faction].faction) > 0;
}

std::vector<int> Offer::faction_pool(const std::vector<int>& banned) const {
  // The lots depend on the bans, so that nobody can see the draw coming.
  std::string drawing = std::to_string(seed);
  for (const int faction : banned) drawing += " " + factions[faction].faction->id;
  std::vector<std::pair<std::string, int>> lots;
  for (int i = 0; i < std::ssize(factions); ++i) {
    if (std::count(banned.begin(), banned.end(), i) > 0) continue;
    lots.emplace_back(digest_of(digest_of(drawing + " " + factions[i].faction->id)), i);
  }
  std::sort(lots.begin(), lots.end());

  std::vector<int> chosen;
  std::vector<Candidate> candidates;
  int drawn = 0;
  for (const bool sure : {true, false}) {
    for (const auto& [lot, i] : lots) {
      const bool is_full = drawn >= ban_round.drawn && is_enough_for(table.players(), candidates);
      if (is_sure(i) != sure || (!sure && is_full)) continue;
      candidates.push_back(factions[i]);
      if (deals_factions && !settle_homes(candidates)) {
        candidates.pop_back();
        continue;
      }
      chosen.push_back(i);
      drawn += sure ? 0 : 1;
    }
  }
  std::erase_if(lots, [&](const auto& lot) {
    return std::count(chosen.begin(), chosen.end(), lot.second) == 0;
  });
  for (std::size_t i = 0; i < lots.size(); ++i) chosen[i] = lots[i].second;
  if (!deals_factions) std::sort(chosen.begin(), chosen.end());
  return chosen;
}

void Offer::check(const text::Place& place) const {
  if (std::ssize(players) != table.players()) {
    throw text::InputError(
        fmt::format("the board is for {} players, not {}", table.players(), players.size()), place,
        "name one for each seat");
  }
  check_names(players, place);
  if (!table.map) check_pool(*this, place);
  check_factions(*this, place);
  teams.check(table.players(), place);
  for (const std::string& team : teams.names) check_names({team}, place);
}

std::string Offer::digest() const {
  std::string all = fmt::format("{} {} {}", name_of(table.kind, draft_kind_names),
                                table.map ? "" : table.board->id, seed);
  for (const std::string& name : players) all += "\n" + name;
  for (const Tile tile : table.map ? table.map->tiles() : tiles_of(pool)) all += " " + tile->id;
  for (const Candidate& candidate : factions) all += " " + id_of(candidate);
  if (ban_round.bans > 0) all += fmt::format(" bans {} {}", ban_round.bans, ban_round.drawn);
  for (const Faction* faction : ban_round.sure) all += " " + faction->id;
  if (deals_factions) all += " dealt";
  for (const std::string& team : teams.names) {
    all += "\n" + team + name_of(teams.seats, team_seats_names);
  }
  return digest_of(all);
}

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

}  // namespace hexwright::ti4

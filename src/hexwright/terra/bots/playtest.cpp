#include "hexwright/terra/bots/playtest.hpp"

#include <algorithm>

#include "hexwright/core/lists.hpp"
#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/rules/queries.hpp"

namespace hexwright::terra::bots {
namespace {

using namespace rules;

/// Where a game begins, and the seed of its bots.
struct Start {
  History history;
  std::uint64_t seed = 0;
};

Start start_of(const Conditions& conditions, std::int64_t index) {
  search::Random random(search::seed_of_game(conditions.seed, static_cast<std::uint64_t>(index)));
  History history = conditions.from ? *conditions.from : History{deal(conditions.lineup, random)};
  return {std::move(history), random.next()};
}

void check_table(const Land& land, const Conditions& conditions) {
  if (conditions.from) {
    check_first_sites(end_of(land, *conditions.from));
  } else {
    check_lineup(land, conditions.lineup);
  }
}

/// A game, and what a play-test notes while it is played.
class Watched {
 public:
  Watched(const Land& land, const Conditions& conditions, std::int64_t index)
      : Watched(land, start_of(conditions, index), conditions) {}

  Watched(const Land& land, const Start& start, const Conditions& conditions)
      : setup_(start.history.setup), game_(land, setup_) {
    for (const Deed& deed : start.history.deeds) {
      note(deed.seat, deed.action);
      make_move(game_, deed.seat, Move::of(deed.action));
    }
    Bot bot(conditions.skill, trained_network(conditions.network), start.seed);
    play_out(game_, [&](const Game& game, Seat seat) {
      const Move move = bot.choose(game, seat);
      for (const Action& action : move) note(seat, action);
      return move;
    });
  }

  void add_to(Totals& totals) const {
    const int total = total_of([&](Seat seat) { return game_.players[seat].vp; });
    const int gained = total_of([&](Seat seat) { return vp_gained(seat); });
    totals.table_vp.add(total * totals_unit / game_.seats());
    for (Seat seat = 0; seat < game_.seats(); ++seat) {
      const Player& player = game_.players[seat];
      Results results;
      results.margin.add(player.vp * totals_unit - total * totals_unit / game_.seats());
      results.wins.add(share_of_win(seat));
      totals.factions[player.faction->id] += results;
      totals.seats[seat] += results;
      const int level_margin = vp_gained(seat) * totals_unit - gained * totals_unit / game_.seats();
      for (const Player& rival : game_.players) {
        if (&rival == &player) continue;
        totals.margins_beside[player.faction->id][rival.faction->id] += level_margin;
      }
      first_dwellings_[seat].for_each(
          [&](Site site) { totals.sites[site].first_dwelling += results; });
      player.buildings.for_each([&](Site site) { ++totals.sites[site].built; });
    }
    contested_.for_each([&](Site site) { ++totals.sites[site].contested; });
    add_to(static_cast<Outcomes&>(totals));
  }

  void add_to(Outcomes& outcomes) const {
    Activity& activity = outcomes.activity;
    for (Seat seat = 0; seat < game_.seats(); ++seat) {
      const Player& player = game_.players[seat];
      ++activity.games[player.faction->id];
      activity.power_taken[player.faction->id] += power_taken_[seat];
      activity.towns += player.towns;
      first_dwellings_[seat].for_each([&](Site site) { ++activity.first_dwellings[site]; });
    }
    add_to(outcomes.margins);
  }

  void add_to(Margins& margins) const {
    std::vector<Margins::Score> table;
    table.reserve(setup_.seats.size());
    for (Seat seat = 0; seat < game_.seats(); ++seat) {
      table.push_back({setup_.seats[seat].faction, vp_gained(seat)});
    }
    margins.add_game(table);
  }

 private:
  [[nodiscard]] int vp_gained(Seat seat) const {
    return game_.players[seat].vp - setup_.seats[seat].start_vp;
  }

  void note(Seat seat, const Action& action) {
    if (action.verb() == Verb::leech) {
      power_taken_[seat] += leech_gain(game_.players[seat], action.count());
    }
    if (action.verb() != Verb::build) return;
    const Sites site = Sites::only(action.site());
    if (game_.phase == Phase::first_dwellings) {
      first_dwellings_[seat] |= site;
    } else {
      for (Seat each = 0; each < game_.seats(); ++each) {
        estates_[each].follow(game_, game_.players[each]);
      }
      contested_ |= site & Rivals(game_, seat, estates_).wanted;
    }
  }

  template <class Count>
  [[nodiscard]] int total_of(const Count& count) const {
    int total = 0;
    for (Seat seat = 0; seat < game_.seats(); ++seat) total += count(seat);
    return total;
  }

  [[nodiscard]] int share_of_win(Seat seat) const {
    const int vp = game_.players[seat].vp;
    if (total_of([&](Seat other) { return game_.players[other].vp > vp; }) > 0) return 0;
    return totals_unit / total_of([&](Seat other) { return game_.players[other].vp == vp; });
  }

  Setup setup_;
  Game game_;
  std::array<Sites, max_players> first_dwellings_;
  Sites contested_;
  std::array<int, max_players> power_taken_{};
  Estates estates_;
};

bool are_within_reach(const std::vector<std::int64_t*>& numbers, std::int64_t games) {
  constexpr std::int64_t most_in_a_game = 500 * totals_unit;
  const std::int64_t most = games * most_in_a_game * most_in_a_game;
  return std::all_of(numbers.begin(), numbers.end(),
                     [&](const std::int64_t* each) { return -most <= *each && *each <= most; });
}

const Land& land_of_original() {
  static const Land land(original_map());
  return land;
}

/// On other deals than the play-test's, so that the noise of the two adds up.
void play_usual_table(const Conditions& conditions, std::int64_t index, Controls& controls) {
  const Conditions usual{.lineup = conditions.lineup.yardstick(),
                         .skill = conditions.skill,
                         .seed = ~conditions.seed,
                         .network = conditions.network};
  if (stored_margins(original_map(), usual) != nullptr) return;
  play_for_margins(land_of_original(), usual, index, controls.usual_table);
}

}  // namespace

History play_game(const Land& land, const Conditions& conditions, std::int64_t index,
                  Factions people) {
  check_table(land, conditions);
  Start start = start_of(conditions, index);
  Game game = end_of(land, start.history);
  Bot bot(conditions.skill, trained_network(conditions.network), start.seed);
  const auto choose = [&](const Game& now, Seat seat) {
    return people.has(now.players[seat].faction->id) ? std::nullopt
                                                     : std::optional(bot.choose(now, seat));
  };
  play_out(game, choose, &start.history.deeds);
  return start.history;
}

std::vector<std::int64_t*> Outcomes::brief_numbers() {
  std::vector<std::int64_t*> all;
  margins.list_numbers(all);
  activity.list_numbers(all);
  return all;
}

std::vector<std::int64_t*> Totals::numbers() {
  std::vector<std::int64_t*> all = brief_numbers();
  const auto add = [&](search::Moments& each) {
    for (std::int64_t* number : {&each.count, &each.sum, &each.squares}) all.push_back(number);
  };
  const auto add_results = [&](Results& each) {
    add(each.margin);
    add(each.wins);
  };
  add(table_vp);
  std::for_each(factions.values.begin(), factions.values.end(), add_results);
  std::for_each(seats.begin(), seats.end(), add_results);
  for (auto& row : margins_beside.values) {
    for (std::int64_t& each : row.values) all.push_back(&each);
  }
  controls.list_numbers(all);
  for (SiteTotals& site : sites) {
    all.push_back(&site.built);
    all.push_back(&site.contested);
    add_results(site.first_dwelling);
  }
  return all;
}

bool Outcomes::is_plausible(int players, std::int64_t most) {
  return are_within_reach(brief_numbers(), most) && margins.games(players) <= most &&
         margins.fit_tables_of(players);
}

bool Totals::is_plausible(int players) {
  return games() >= 1 && games() <= most_games && are_within_reach(numbers(), games()) &&
         margins.games(players) == games() && margins.fit_tables_of(players) &&
         controls.fit_tables_of(players);
}

Totals& Totals::operator+=(Totals other) {
  const std::vector<std::int64_t*> ours = numbers();
  const std::vector<std::int64_t*> theirs = other.numbers();
  for (std::size_t i = 0; i < ours.size(); ++i) *ours[i] += *theirs.at(i);
  return *this;
}

std::vector<std::int64_t> values_of(const std::vector<std::int64_t*>& places) {
  return transformed(places, [](const std::int64_t* place) { return *place; });
}

bool fill_numbers(const std::vector<std::int64_t*>& places,
                  const std::vector<std::int64_t>& values) {
  if (places.size() != values.size()) return false;
  for (std::size_t i = 0; i < places.size(); ++i) *places[i] = values[i];
  return true;
}

Totals playtest(const Land& land, const Conditions& conditions, std::int64_t first,
                std::int64_t count) {
  check_table(land, conditions);
  // On the original map the games are their own control, unless this bot's error is wanted too.
  const bool on_original = is_original(land.map());
  Totals totals(land);
  for (std::int64_t index = first; index < first + count; ++index) {
    Watched(land, conditions, index).add_to(totals);
    if (conditions.is_under_way()) continue;
    if (!on_original) {
      play_controls(conditions, index, totals.controls);
    } else if (!conditions.lineup.is_usual()) {
      play_usual_table(conditions, index, totals.controls);
    }
  }
  return totals;
}

void play_for_outcomes(const Land& land, const Conditions& conditions, std::int64_t index,
                       Outcomes& outcomes) {
  Watched(land, conditions, index).add_to(outcomes);
}

void play_for_margins(const Land& land, const Conditions& conditions, std::int64_t index,
                      Margins& margins) {
  Watched(land, conditions, index).add_to(margins);
}

void play_controls(const Conditions& conditions, std::int64_t index, Controls& controls) {
  play_usual_table(conditions, index, controls);
  const Conditions same = conditions.for_the_original();
  if (same.lineup.is_usual() || stored_margins(original_map(), same) != nullptr) return;
  play_for_margins(land_of_original(), same, index, controls.same_table);
}

}  // namespace hexwright::terra::bots

// The bots on the tiles and factions of the league's games, beside the people who played those. It
// needs the samples. Nothing may be fitted to these figures, or chosen by them.
#include <fmt/format.h>

#include <algorithm>

#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/formats/read_game.hpp"
#include "hexwright/terra/rules/queries.hpp"
#include "report.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"
#include "terra/judges.hpp"

namespace hexwright::bench {
namespace {

namespace bots = terra::bots;
namespace rules = terra::rules;

/// What the players of one game did.
struct Conduct {
  Conduct(const rules::Land& land, const rules::History& history) : end(land, history.setup) {
    for (const auto& [seat, action] : history.deeds) {
      const rules::Player& player = end.players[seat];
      if (action.verb() == rules::Verb::leech) {
        power_taken += rules::leech_gain(player, action.count());
      }
      make_move(end, seat, rules::Move::of(action));
      if (end.round == 0) first_dwellings[seat] = player.buildings;
      if (end.round == 1) early_stronghold[seat] = player.has_stronghold();
    }
  }

  rules::Game end;
  int power_taken = 0;
  std::array<rules::Sites, rules::max_players> first_dwellings;
  std::array<bool, rules::max_players> early_stronghold{};
};

/// Over some games of four.
struct Habits {
  std::vector<double> vp;
  std::vector<double> power_taken;
  std::vector<double> towns;
  std::vector<double> same_hexes;

  void add(const Conduct& game, const Conduct& people) {
    for (std::vector<double>* figure : {&vp, &towns, &same_hexes}) figure->push_back(0);
    const double seats = game.end.seats();
    power_taken.push_back(game.power_taken / seats);
    int dwellings = 0;
    for (rules::Seat seat = 0; seat < game.end.seats(); ++seat) {
      vp.back() += game.end.players[seat].vp / seats;
      towns.back() += game.end.players[seat].towns / seats;
      same_hexes.back() +=
          100 * (game.first_dwellings[seat] & people.first_dwellings[seat]).count();
      dwellings += game.first_dwellings[seat].count();
    }
    same_hexes.back() /= dwellings;
  }
};

/// Those that nobody dropped out of.
std::vector<rules::History> league_games() {
  std::vector<rules::History> games;
  for (terra::SampleGame& game : terra::sample_games({"games"})) {
    rules::History& history = game.replay.history;
    const auto drops = [](const rules::Deed& deed) {
      return deed.action.verb() == rules::Verb::drop_out;
    };
    if (std::none_of(history.deeds.begin(), history.deeds.end(), drops)) {
      games.push_back(std::move(history));
    }
  }
  return games;
}

void report_on_league(const rules::Land& land, bots::Skill skill, int repeats) {
  Habits ours;
  Habits theirs;
  int index = 0;
  for (const rules::History& game : league_games()) {
    const Conduct people(land, game);
    theirs.add(people, people);
    for (int repeat = 0; repeat < repeats; ++repeat) {
      ours.add({land, bots::play_game(land, {.skill = skill, .from = rules::History{game.setup}},
                                      index++)},
               people);
    }
  }
  const auto report_habit = [&](std::string_view what, const char* unit,
                                std::vector<double> Habits::* figure) {
    const search::Estimate found = search::estimate_of(ours.*figure);
    report({.job = fmt::format("terra: {} of {} in {} of the league's deals, error {:.2f}", what,
                               bots::skill_names[skill], index, found.standard_error.value_or(0)),
            .unit = unit,
            .ours = found.mean,
            .baseline = "league",
            .theirs = search::estimate_of(theirs.*figure).mean});
  };
  report_habit("mean", "VP", &Habits::vp);
  report_habit("power taken", "", &Habits::power_taken);
  report_habit("towns", "", &Habits::towns);
  report_habit("first dwellings on the people's hexes", "%", &Habits::same_hexes);
}

void report_early_strongholds(const rules::Land& land) {
  constexpr int games = 700;
  rules::PerFaction<search::Moments> built;
  for (int index = 0; index < games; ++index) {
    const Conduct game(
        land, bots::play_game(land, {.lineup = {.fire_and_ice = {.factions = true}}}, index));
    for (rules::Seat seat = 0; seat < game.end.seats(); ++seat) {
      built[game.end.players[seat].faction->id].add(game.early_stronghold[seat] ? 100 : 0);
    }
  }
  const auto people = test::Json::parse(test::read_sample("terra/human-stats.json"))["factions"];
  for (const rules::FactionId id : rules::all_factions) {
    report(
        {.job = fmt::format("terra: strongholds of the {} in round 1", rules::faction_titles[id]),
         .unit = "%",
         .ours = built[id].estimate().mean,
         .baseline = "the best quarter of people",
         .theirs = people.at(std::string(rules::faction_ids[id]))["round_1"]["stronghold"]});
  }
}

/// The worst of many short trials is partly luck, so it is played again on fresh deals.
void report_most_lopsided(const rules::Land& land) {
  constexpr int lineups = 100;
  const auto wins_of = [&](const bots::Lineup& lineup, std::uint64_t seed, int games) {
    std::vector<double> percent(lineup.players);
    for (int index = 0; index < games; ++index) {
      const rules::Game end =
          end_of(land, bots::play_game(land, {.lineup = lineup, .seed = seed}, index));
      const int best = std::ranges::max_element(end.players, {}, &rules::Player::vp)->vp;
      const auto level =
          static_cast<double>(std::ranges::count(end.players, best, &rules::Player::vp));
      for (rules::Seat seat = 0; seat < end.seats(); ++seat) {
        percent[seat] += end.players[seat].vp == best ? 100 / level / games : 0;
      }
    }
    return percent;
  };
  search::Random random(1);
  std::vector<std::pair<double, bots::Lineup>> tried(lineups);
  for (auto& [most, lineup] : tried) {
    for (const auto& seat : bots::deal({}, random).seats) lineup.factions.push_back(seat.faction);
    most = std::ranges::max(wins_of(lineup, 1, 30));
  }
  const bots::Lineup& worst =
      std::ranges::max_element(tried, {}, [](auto& each) { return each.first; })->second;
  const std::vector<double> wins = wins_of(worst, 2, 200);
  for (std::size_t seat = 0; seat < wins.size(); ++seat) {
    report({.job = fmt::format("terra: wins of the {} in the most lopsided of {} line-ups",
                               rules::faction_titles[worst.factions[seat]], lineups),
            .unit = "%",
            .ours = wins[seat]});
  }
}

}  // namespace

void terra_league_benchmarks() {
  if (!test::has_samples()) return;
  const rules::Land land(bots::original_map());
  report_on_league(land, bots::Skill::fast, 10);
  report_on_league(land, bots::Skill::strong, 1);
  report_early_strongholds(land);
  report_most_lopsided(land);
}

}  // namespace hexwright::bench

#include "terra_trainer/match.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "common/threads.hpp"
#include "hexwright/search/statistics.hpp"
#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/bots/handicaps.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/rules/queries.hpp"

namespace hexwright::terra::trainer {
namespace {

using namespace bots;
using namespace rules;

struct Played {
  Game end;
  Game after_first_round;
};

Played play(const Fixture& fixture, int index, const std::vector<Contestant>& seats) {
  search::Random random(search::seed_of_game(fixture.seed, index));
  const Game start(fixture.lands[index % std::ssize(fixture.lands)], deal(fixture.lineup, random));
  Played played{start, start};
  std::vector<Bot> players;
  players.reserve(seats.size());
  for (const Contestant& each : seats) {
    players.emplace_back(each.skill, *each.network, random.next());
  }
  play_out(played.end, [&](const Game& game, Seat seat) {
    if (game.round == 1) played.after_first_round = game;
    return players[seat].choose(game, seat);
  });
  return played;
}

double win_percent(const Game& game, Seat seat) {
  int level = 0;
  for (const Player& each : game.players) {
    if (each.vp > game.players[seat].vp) return 0;
    level += each.vp == game.players[seat].vp ? 1 : 0;
  }
  return 100.0 / level;
}

double margin(const Game& game, Seat seat) {
  double sum = 0;
  for (const Player& each : game.players) sum += each.vp;
  return game.players[seat].vp - sum / game.seats();
}

std::string with_error(const std::vector<double>& values) {
  const search::Estimate estimate = search::estimate_of(values);
  return fmt::format("{:.2f} +- {:.2f}", estimate.mean, estimate.standard_error.value_or(0));
}

constexpr std::array habit_names{"VP",    "D",      "TP",   "TE",    "SH",   "SA",
                                 "towns", "net",    "ship", "dig",   "cult", "FAV10",
                                 "FAV11", "bridge", "r1 D", "r1 TE", "r1 SH"};

std::array<int, habit_names.size()> habits_of(const Played& played, Seat seat) {
  const Player& end = played.end.players[seat];
  const auto& built = end.built.values;
  const PerBuilding<int>& first = played.after_first_round.players[seat].built;
  int steps = 0;
  for (const int position : end.cults) steps += position;
  return {end.vp,
          built[0],
          built[1],
          built[2],
          built[3],
          built[4],
          end.towns,
          network_size(played.end, end),
          end.shipping,
          end.digging,
          steps,
          end.favours.has(Favour{9}) ? 1 : 0,
          end.favours.has(Favour{10}) ? 1 : 0,
          bridges_each - end.bridges_left,
          first[Building::dwelling],
          first[Building::temple] + first[Building::sanctuary],
          first[Building::stronghold]};
}

}  // namespace

std::string paired_match(const Contestant& challenger, const Contestant& holder,
                         const Fixture& fixture) {
  std::vector<double> vp(fixture.games);
  std::vector<double> gains(fixture.games);
  std::vector<double> margins(fixture.games);
  std::vector<double> wins(fixture.games);
  for_each_index(fixture.games, fixture.threads, [&](int index) {
    const Seat seat = index % fixture.lineup.players;
    std::vector<Contestant> seats(fixture.lineup.players, holder);
    const Game before = play(fixture, index, seats).end;
    seats[seat] = challenger;
    const Game after = play(fixture, index, seats).end;
    vp[index] = after.players[seat].vp;
    gains[index] = after.players[seat].vp - before.players[seat].vp;
    margins[index] = margin(after, seat) - margin(before, seat);
    wins[index] = win_percent(after, seat);
  });
  return fmt::format("VP {}\nVP gained {}\nmargin gained {}\npercent won {}\n", with_error(vp),
                     with_error(gains), with_error(margins), with_error(wins));
}

std::string habits(const Contestant& contestant, const Fixture& fixture) {
  std::vector<std::optional<Played>> games(fixture.games);
  for_each_index(fixture.games, fixture.threads, [&](int index) {
    games[index] =
        play(fixture, index, std::vector<Contestant>(fixture.lineup.players, contestant));
  });
  using Means = std::array<search::Moments, habit_names.size()>;
  PerFaction<Means> rows;
  Means all;
  for (const std::optional<Played>& played : games) {
    for (Seat seat = 0; seat < fixture.lineup.players; ++seat) {
      const auto values = habits_of(played.value(), seat);
      for (std::size_t column = 0; column < values.size(); ++column) {
        rows[played.value().end.players[seat].faction->id][column].add(values[column]);
        all[column].add(values[column]);
      }
    }
  }
  std::string table = fmt::format("{:15}{:>7}\n", "", fmt::join(habit_names, ""));
  const auto add_row = [&](std::string_view name, const Means& row) {
    table += fmt::format("{:15}", name);
    for (const search::Moments& each : row) table += fmt::format("{:7.2f}", each.estimate().mean);
    table += '\n';
  };
  fixture.lineup.pool().for_each([&](FactionId id) { add_row(faction_ids[id], rows[id]); });
  add_row("all", all);
  return table;
}

std::string spread_after_practice(const Weights& start, Training training, Fixture fixture) {
  const auto strengths_on = [&](const Map& map) {
    std::optional<Network> network;
    training.only_map = map;
    train(start, training, [&](const Checkpoint& last) { network.emplace(last.weights); });
    fixture.lands = {Land(map)};
    const std::vector<Contestant> table(fixture.lineup.players, {&network.value()});
    std::vector<std::vector<Margins::Score>> games(fixture.games);
    for_each_index(fixture.games, fixture.threads, [&](int index) {
      const Game end = play(fixture, index, table).end;
      for (const Player& each : end.players) games[index].push_back({each.faction->id, each.vp});
    });
    Margins margins;
    for (const auto& scores : games) margins.add_game(scores);
    ++fixture.seed;
    return fit_strengths(margins, fixture.lineup.players);
  };
  const Strengths here = strengths_on(Map(fixture.lands.front().map()));
  const search::Estimate spread =
      handicaps_of(shifts_between(here, strengths_on(original_map())), {}).spread;
  return fmt::format("spread {:.2f} +- {:.2f}\n", spread.mean, spread.standard_error.value_or(0));
}

std::string play_baselines(const Fixture& fixture) {
  std::vector<Baseline> all;
  std::vector<int> games;
  const auto add = [&](std::string_view map, const Lineup& lineup, NetworkId network, int times) {
    all.push_back({std::string(map),
                   {.lineup = lineup, .seed = fixture.seed, .network = network},
                   Land(read_map({map}))});
    games.push_back(times * fixture.games);
  };
  for (const NetworkId network : all_networks) {
    // Every shift is measured from one of these two tables, so they get more games.
    const bool is_reported = network == NetworkId::main || network == NetworkId::held_out;
    add("original", {}, network, is_reported ? 4 : 2);
    add("original", {.fire_and_ice = {.factions = true}}, network, is_reported ? 3 : 1);
    for (const PublishedMap& map : std::span(published_maps()).subspan(1)) {
      if (is_reported) add(map.name, {}, network, 1);
    }
  }
  for (const int players : {2, 3, 5}) add("original", {.players = players}, NetworkId::main, 2);
  for (const char* map : {"original", "fire-and-ice"}) {
    add(map, {.fire_and_ice = {.factions = true, .scoring = true}}, NetworkId::main, 1);
  }
  for_each_index(static_cast<int>(all.size()), fixture.threads, [&](int index) {
    Baseline& each = all[index];
    for (int game = 0; game < games[index]; ++game) {
      play_for_outcomes(each.land, each.conditions, game, each.outcomes);
    }
  });
  return write_baselines(all);
}

}  // namespace hexwright::terra::trainer

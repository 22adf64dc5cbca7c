// Positions for the tests of the rules, and games of random moves.
#pragma once

#include <string>
#include <string_view>

#include "hexwright/terra/bots/playtest.hpp"
#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/rules/steps.hpp"
#include "hexwright/text/words.hpp"
#include "terra/support.hpp"

namespace hexwright::terra::rules {

inline void PrintTo(Fault fault, std::ostream* out) { *out << '"' << rule_broken(fault) << '"'; }

inline const Land& original_land() {
  static const Land land(map_of("original"));
  return land;
}

/// The first turn of a game for two on the original map. The first player has a dwelling on E6,
/// BON1 and plenty of everything. The second has a dwelling beside it, on F4.
///
/// E6's other neighbours are D4 (wasteland), E5 (swamp), E7 (mountain) and F3 (desert).
class Scene {
 public:
  explicit Scene(FactionId first = FactionId::halflings, FactionId second = FactionId::witches)
      : game(original_land(), setup_for(first, second)) {
    put(0, "E6");
    put(1, "F4");
    game.setup_step = 4 * game.seats();
    steps::seek_setup_step(game);
    must(1, "pass BON3");
    must(0, "pass BON1");
    collect();
    me().coins = 40;
    me().workers = 30;
    me().priests = 4;
    me().bowls = {0, 0, 12};
  }

  Player& me() { return game.players[0]; }
  Player& rival() { return game.players[1]; }

  /// For nothing, on any terrain.
  void put(Seat seat, std::string_view name, Building kind = Building::dwelling) {
    const Site site = read_command("build " + std::string(name), game, seat, {})->site();
    const Terrain home = game.players[seat].faction->home;
    if (game.building[site] == Building::none) {
      game.vacant[game.terrain[site]] ^= Sites::only(site);
      game.vacant[home] |= Sites::only(site);
      game.terrain[site] = home;
    }
    const Phase phase = std::exchange(game.phase, Phase::first_dwellings);
    steps::place(game, seat, site, kind);
    game.phase = phase;
  }

  /// The fault of the last command. Those before it must be legal.
  Fault play(Seat seat, std::string_view commands) {
    Fault fault = Fault::none;
    for (const text::Token& command : text::split(commands, ".")) {
      EXPECT_EQ(fault, Fault::none) << "before " << command.text;
      fault = apply(game, seat, *read_command(text::trim(command.text), game, seat, {}));
    }
    return fault;
  }

  void must(Seat seat, std::string_view commands) {
    EXPECT_EQ(play(seat, commands), Fault::none) << commands;
  }

  void collect() {
    while (const auto deed = next_automatic(game)) {
      ASSERT_EQ(apply(game, deed->seat, deed->action), Fault::none);
    }
  }

  Game game;

 private:
  /// Round 1 pays for towns, and its cult reward is a spade for 4 steps of earth.
  static Setup setup_for(FactionId first, FactionId second) {
    return {EnumSet<Option>::of(all_options),
            {ScoringTile{1}, ScoringTile{0}, ScoringTile{2}, ScoringTile{3}, ScoringTile{4},
             ScoringTile{5}},
            EnumSet<Bonus>::of(enumerators<Bonus, 5>()),
            {{first}, {second}}};
  }
};

/// Passing seems worse than it is, so that the games are long. Checks the invariants at each move.
inline History random_game(const Land& land, int players, search::Random& random) {
  History history{bots::deal({.players = players}, random)};
  Game game(land, history.setup);
  std::vector<bots::Candidate> moves;
  const auto choose = [&](const Game& now, Seat seat) {
    EXPECT_TRUE(now.is_consistent());
    const auto judge = [&](const Game& after) {
      return random.below(100) + (after.players[seat].passed ? 0 : 60) +
             30 * after.players[seat].towns;
    };
    bots::find_moves(now, seat, judge, moves);
    return bots::best_of(moves).move;
  };
  bots::play_out(game, choose, &history.deeds);
  EXPECT_TRUE(game.is_consistent());
  return history;
}

inline Game end_of(const Land& land, const History& history) {
  return for_each_passage(land, history, [](const Passage&) {});
}

}  // namespace hexwright::terra::rules

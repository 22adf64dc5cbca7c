// Positions for the tests of the rules, and games of random moves.
#pragma once

#include <functional>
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
/// BON1 and plenty of everything. The second has a dwelling beside it, on F4. A faction
/// of Fire & Ice picks plains, and a second one lake.
///
/// E6's other neighbours are D4 (wasteland), E5 (swamp), E7 (mountain) and F3 (desert).
class Scene {
 public:
  explicit Scene(FactionId first = FactionId::halflings, FactionId second = FactionId::witches)
      : game(original_land(), setup_for(first, second)) {
    for (const Terrain colour : {Terrain::plains, Terrain::lake}) {
      if (game.phase != Phase::first_colours) break;
      if (game.turn.favours > 0) must(game.current, "+FAV9");
      must(game.current, "pick-color " + std::string(colour_words[colour]));
    }
    put(0, "E6");
    put(1, "F4");
    game.setup_step = 6 * game.seats();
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
    const Site site = read_command("build " + std::string(name), game, seat, {}).value().site();
    const Player& player = game.players[seat];
    if (game.building[site] == Building::none) {
      steps::set_terrain(game, site, player.home == Terrain::water ? player.colour : player.home);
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
      fault = apply(game, seat, read_command(text::trim(command.text), game, seat, {}).value());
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
            std::nullopt,
            {{first}, {second}}};
  }
};

/// Passing and converting are drawn again, so that the games are long. Checks the invariants at
/// each move, and shows each position to `look`.
inline History random_game(const Land& land, const bots::Lineup& lineup, search::Random& random,
                           const std::function<void(const Game&)>& look = {}) {
  History history{bots::deal(lineup, random)};
  Game game(land, history.setup);
  const auto choose = [&](const Game& now, Seat /*seat*/) {
    EXPECT_TRUE(now.is_consistent());
    if (look) look(now);
    const auto moves = legal_moves(now, random.below(6) == 0 ? Scope::every : Scope::sensible);
    Move move = random.pick(moves);
    for (int draw = 0; draw < 4; ++draw) {
      const Verb verb = move[0].verb();
      const bool is_paid = verb == Verb::burn || verb == Verb::convert;
      if (verb == Verb::pass || (is_paid && draw < 2)) move = random.pick(moves);
    }
    return move;
  };
  bots::play_out(game, choose, &history.deeds);
  EXPECT_TRUE(game.is_consistent());
  return history;
}

/// Every other game has Fire & Ice.
inline bots::Lineup varied_lineup(int game) {
  return {.players = 2 + game / 2 % 4, .fire_and_ice = {game % 2 == 1, game % 2 == 1}};
}

}  // namespace hexwright::terra::rules

// The list of legal moves.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "hexwright/terra/rules/payment.hpp"
#include "terra/play_support.hpp"

namespace hexwright::terra::rules {
namespace {

std::string commands_of(const Move& move, const Game& game) {
  std::vector<std::string> commands;
  for (const Action& action : move) commands.push_back(write_command(action, game));
  return text::join(commands, ". ");
}

TEST(TerraPerft, CountsTheSetUpThatCanBeCountedByHand) {
  using enum FactionId;
  search::Random random(1);
  const auto start = [&](FactionId first, FactionId second) {
    return Game(original_land(), bots::deal({.players = 2, .factions = {first, second}}, random));
  };
  // Eleven hexes of each colour, and five bonus tiles.
  EXPECT_EQ(perft(start(witches, giants), 4), 11U * 11 * 10 * 10);
  EXPECT_EQ(perft(start(witches, chaosmagicians), 5), 11U * 10 * 11 * 5 * 4);
  // Twelve favours, and seven colours of which the volcanoes get one of the six left.
  EXPECT_EQ(perft(start(acolytes, icemaidens), 4), 12U * 7 * 6 * 11);
}

TEST(TerraPerft, CountsTheTurnsAsItAlwaysHas) {
  using enum FactionId;
  std::vector<std::uint64_t> counts;
  for (const FactionId faction : {halflings, dwarves, yetis, acolytes, riverwalkers}) {
    const Scene scene(faction);
    counts.insert(counts.end(), {perft(scene.game, 2), perft(scene.game, 3, Scope::sensible)});
  }
  EXPECT_THAT(counts, ElementsAre(2583, 376, 5499, 613, 2324, 376, 530, 276, 395, 287));
}

/// The slow, obvious twin: every way to start an action, whether it is legal or not.
std::vector<Move> every_attempt(const Game& game) {
  std::vector<Move> all;
  const auto add = [&](std::initializer_list<Action> actions) {
    Move& move = all.emplace_back();
    for (const Action& action : actions) move.push_back(action);
  };
  for (Site site = 0; site < game.land->size(); ++site) {
    add({Action::build(site)});
    for (const Building kind : all_buildings) add({Action::upgrade(site, kind)});
    for (const Terrain to : terrains_in_play) {
      if (to == Terrain::water) continue;
      for (int spades = 1; spades < colour_count; ++spades) {
        add({Action::dig(spades), Action::transform(site, to)});
      }
      for (const Space space : {Space::spade, Space::two_spades, Space::sandstorm}) {
        add({Action::use(space), Action::transform(site, to)});
      }
    }
    game.land->bridge_ends(site).for_each([&](Site to) {
      if (site < to) add({Action::use(Space::bridge), Action::bridge(site, to)});
    });
  }
  for (const Track track : all_tracks) {
    for (int steps = 1; steps <= 3; ++steps) add({Action::send_priest(track, steps)});
  }
  for (const Space space :
       {Space::priest, Space::workers, Space::coins, Space::auren_steps, Space::double_turn,
        Space::bonus_step, Space::favour_step, Space::shift_by_power, Space::shift_by_tokens}) {
    add({Action::use(space)});
  }
  for (const Bonus tile : all_bonuses) add({Action::pass(tile), Action(Verb::end_turn)});
  add({Action(Verb::advance_shipping)});
  add({Action(Verb::advance_digging)});
  return all;
}

/// Two moves that leave this alike are the same move.
std::string outcome_of(const Game& game, Seat seat) {
  const Player& player = game.players[seat];
  return fmt::format("{} {} {} {} {} {} {} {} {} {} {} {}", game.turn.bridges, player.vp,
                     player.coins, player.workers, player.priests, player.bowls.third,
                     player.bowls.tokens(), fmt::join(player.cults.values, "/"),
                     index_of(player.bonus), player.used.bits(), game.bridged.count(),
                     fmt::join(std::array{game.vacant[player.home].count(),
                                          player.buildings.count(), player.spades},
                               "/"));
}

TEST(TerraLegalMoves, AreAllLegalAndLackNothingThatTheRefereeAllows) {
  search::Random random(7);
  int allowed = 0;
  const auto compare = [&](const Game& game) {
    const Seat seat = game.current;
    const bool starts_turn = game.phase == Phase::turns && !game.turn.started &&
                             game.offers.empty() && next_to_decide(game) == seat;
    const Player& player = game.players[seat];
    if (!starts_turn || player.single_steps + player.priest_choices + player.token_offers > 0 ||
        random.below(12) != 0) {
      return;
    }
    // A bridge's mark depends on the end that it is named from.
    const auto key_of = [&](const Game& after) {
      return std::pair(after.bridges.size() > game.bridges.size()
                           ? after.bridges[game.bridges.size()].from +
                                 after.bridges[game.bridges.size()].to + 0ULL
                           : after.layout,
                       outcome_of(after, seat));
    };
    std::set<decltype(key_of(game))> listed;
    for (const Move& move : legal_moves(game)) {
      Game after = game;
      make_move(after, seat, move);
      listed.insert(key_of(after));
    }
    for (const Move& move : every_attempt(game)) {
      Game after = game;
      const auto is_refused = [&](const Action& action) {
        return failed(apply(after, seat, action));
      };
      if (std::any_of(move.begin(), move.end(), is_refused)) continue;
      if (after.turn.bought_spades && after.players[seat].spades > 0) continue;
      EXPECT_TRUE(listed.contains(key_of(after)))
          << faction_ids[player.faction->id] << ": " << commands_of(move, game);
      ++allowed;
    }
  };
  for (int game = 0; game < 12; ++game) {
    random_game(original_land(), varied_lineup(game), random, compare);
  }
  EXPECT_GT(allowed, 1000);
}

TEST(TerraLegalMoves, PayByBurningAndConverting) {
  Scene scene;
  scene.me().coins = 1;
  scene.me().workers = 2;
  scene.me().priests = 0;
  scene.me().bowls = {0, 2, 1};
  std::vector<std::string> listed;
  for (const Move& move : legal_moves(scene.game, Scope::sensible)) {
    listed.push_back(commands_of(move, scene.game));
  }
  EXPECT_THAT(listed, ::testing::Contains("burn 1. convert 2PW to 2C. upgrade E6 to TP"));
}

/// Whether any free moves at all leave the price in hand.
bool can_pay_somehow(const Player& player, const Goods& price) {
  const int power = player.bowls.spendable() - price.power;
  for (int priests = 0; 5 * priests <= power; ++priests) {
    for (int workers = 0; 5 * priests + 3 * workers <= power; ++workers) {
      const int spare_priests = player.priests + priests - price.priests;
      const int spare_hands = spare_priests + player.workers + workers - price.workers;
      const int coins = player.coins + power - 5 * priests - 3 * workers + spare_hands;
      if (spare_priests >= 0 && spare_hands >= 0 && coins >= price.coins) return true;
    }
  }
  return false;
}

TEST(TerraLegalMoves, FindAWayToPayWheneverThereIsOne) {
  search::Random random(2);
  const Scene start;
  for (int trial = 0; trial < 3000; ++trial) {
    Game game = start.game;
    Player& player = game.players[0];
    for (int* held : {&player.coins, &player.workers, &player.priests, &player.bowls.second,
                      &player.bowls.third}) {
      *held = random.below(held == &player.priests ? 3 : 7);
    }
    const Goods price{random.below(9), random.below(6), random.below(2), 3 * random.below(2)};
    const auto ways = ways_to_pay(player, price);
    ASSERT_EQ(!ways.empty(), can_pay_somehow(player, price)) << trial;
    for (const Payment& payment : ways) {
      Game paying = game;
      for (const Action& action : payment) ASSERT_EQ(apply(paying, 0, action), Fault::none);
      EXPECT_EQ(steps::pay(paying.players[0], price), Fault::none) << trial;
    }
  }
}

}  // namespace
}  // namespace hexwright::terra::rules

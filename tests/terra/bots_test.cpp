// The bots.
#include <set>

#include "hexwright/terra/bots/payment.hpp"
#include "hexwright/terra/bots/playtest.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"
#include "terra/play_support.hpp"

namespace hexwright::terra::bots {
namespace {

using namespace rules;
using test::Json;

const Weights& built_in_weights() {
  static const Weights weights =
      read_weights({test::read_whole(test::project_root() / "data/terra/bot.weights")});
  return weights;
}

/// The slow, obvious twin of `Network::estimate`.
Value plain_estimate(const Weights& weights, const Inputs& inputs) {
  std::vector<int> sums(row_size);
  for (int slot = 0; slot < slot_count; ++slot) {
    const int row = feature_layout.first_row[slot] + inputs.slots[slot];
    for (int i = 0; i < row_size; ++i) sums[i] += weights.rows[row * row_size + i];
  }
  const auto head = [&](int i) {
    return weights.heads[inputs.stage * head_weights + i] +
           weights.heads[(stage_count + inputs.faction) * head_weights + i];
  };
  std::int64_t output = std::int64_t{sums[hidden_size + inputs.stage]} * weight_one;
  for (int unit = 0; unit < head_size; ++unit) {
    int sum = 0;
    for (int i = 0; i < hidden_size; ++i) {
      sum += std::clamp(sums[i], 0, hidden_top) * head(unit * hidden_size + i);
    }
    output += std::int64_t{std::max(sum / weight_one + head(head_biases + unit), 0)} *
              head(head_outputs + unit);
  }
  return static_cast<Value>(output * vp_per_output * one_vp / weight_one / weight_one);
}

TEST(TerraBots, CachesAndRunningSumsChangeNoEstimate) {
  search::Random random(5);
  Game game(original_land(),
            deal({.players = 3, .factions = {FactionId::mermaids, FactionId::fakirs}}, random));
  Appraiser appraiser(trained_network());
  std::vector<Candidate> moves;
  int judged = 0;
  play_out(game, [&](const Game& now, Seat seat) {
    appraiser.look_from(now, seat);
    const auto judge = [&](const Game& after) {
      const Value value = appraiser.appraise(after);
      if (++judged % 5 != 0) return value;
      FeatureEncoder fresh;
      fresh.look_from(now, seat);
      EXPECT_EQ(value, banked_vp(after, seat) * one_vp +
                           plain_estimate(built_in_weights(), fresh.describe(after)));
      EXPECT_EQ(Survey(after, seat, {}).network, network_size(after, after.players[seat]));
      return value;
    };
    find_moves(now, seat, judge, moves);
    return best_of(moves).move;
  });
  EXPECT_GT(judged, 1000);
}

TEST(TerraBots, WeightsReadBackAndDamageIsRefused) {
  const std::string file = write_weights(built_in_weights(), "a command");
  EXPECT_TRUE(read_weights({file}) == built_in_weights());
  for (const std::string& damaged : {file.substr(0, file.size() / 2), file + "A", file + "?"}) {
    EXPECT_THAT(refusal_of([&] { read_weights({damaged}); }), HasSubstr("damaged"));
  }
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

TEST(TerraBots, FindsAWayToPayWheneverThereIsOne) {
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

TEST(TerraBots, TheirMovesIncludeEveryActionTileAndAbility) {
  std::set<std::string> used;
  const Land fjords(map_of("fjords"));
  search::Random random(4);
  for (int game = 0; game < 120; ++game) {
    const Land& land = game % 2 == 0 ? original_land() : fjords;
    const History history = game % 4 == 0 ? play_game(land, {.lineup = {.players = 5}}, game)
                                          : random_game(land, 5, random);
    const Game start(land, history.setup);
    for (const Deed& deed : history.deeds) {
      const std::string command = write_command(deed.action, start);
      used.insert(command);
      used.insert(command.substr(0, command.find(' ')));
      if (deed.action.verb() != Verb::convert) continue;
      used.insert(std::string(resource_codes[deed.action.what<Resource>()]) + " to " +
                  std::string(resource_codes[deed.action.converted_to()]));
    }
  }
  std::vector<std::string> wanted{"connect", "bridge",  "burn",   "advance ship", "advance dig",
                                  "leech",   "decline", "send",   "PW to C",      "PW to W",
                                  "PW to P", "P to W",  "W to C", "W to P",       "VP to C"};
  for (const std::string_view code : space_codes) wanted.push_back("action " + std::string(code));
  for (const Bonus tile : all_bonuses) wanted.push_back("pass " + code_of(tile));
  for (const Favour tile : all_favours) wanted.push_back("+" + code_of(tile));
  for (const TownTile tile : all_town_tiles) wanted.push_back("+" + code_of(tile));
  for (const std::string& each : wanted) EXPECT_TRUE(used.contains(each)) << each;
}

TEST(TerraBots, TheStrongBotDepartsFromTheFastOneAndStaysLegal) {
  const Conditions fast{.lineup = {.players = 2}};
  const Conditions strong{.lineup = fast.lineup, .skill = Skill::strong};
  const Game end = end_of(original_land(), play_game(original_land(), strong));
  EXPECT_EQ(end.phase, Phase::over);
  EXPECT_NE(end.layout, end_of(original_land(), play_game(original_land(), fast)).layout);
}

TEST(TerraPlay, TheLastFrameIsTheEndOfTheGame) {
  const Json answer =
      test::ask({{"op", "terra.play"}, {"map", "original"}, {"players", 2}, {"frames", true}});
  const Json& first = answer.at("frames").front();
  EXPECT_EQ(first["stage"], "Set-up");
  EXPECT_EQ(first["changed"], Json::array({first["buildings"][0]["hex"]}));
  const Json& last = answer["frames"].back();
  for (int seat = 0; seat < 2; ++seat) {
    EXPECT_EQ(last["players"][seat]["vp"],
              answer["vp"][answer["seats"][seat]["faction"].get<std::string>()]);
  }
  for (const Json& building : last["buildings"]) {
    EXPECT_EQ(last["terrain"].get<std::string>().substr(building["hex"].get<std::size_t>(), 1),
              answer["seats"][building["seat"].get<std::size_t>()]["home"].get<std::string>());
  }
}

TEST(TerraPlay, RefusesATableThatCannotPlay) {
  const auto refusal = [](Json request) {
    request["op"] = "terra.playtest";
    request.emplace("map", "original");
    return test::ask(request).at("error").at("message").get<std::string>();
  };
  EXPECT_THAT(refusal({{"factions", "witches auren"}}), HasSubstr("same home terrain"));
  EXPECT_THAT(refusal({{"factions", "Ice Maidens"}}), HasSubstr("Fire & Ice"));
  EXPECT_THAT(refusal({{"factions", "witches,giants,fakirs"}, {"players", 2}}),
              HasSubstr("3 factions are named for 2 players"));
  EXPECT_THAT(refusal({{"map", "Y,U,K,B,G,S,R\nY,U,K,B,G,S\nR,I,I,I,I,I,I"}}),
              HasSubstr("the Nomads need 3"));
}

}  // namespace
}  // namespace hexwright::terra::bots

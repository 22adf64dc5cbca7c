// Each rule that refuses a move, and the rules that the sample games seldom or never meet.
#include <functional>
#include <set>

#include "terra/play_support.hpp"

namespace hexwright::terra::rules {
namespace {

using enum FactionId;

struct Refusal {
  Fault fault;
  std::string_view commands;
  std::function<void(Scene&)> prepare = {};
  FactionId faction = halflings;
};

void with_stronghold(Scene& scene) { scene.put(0, "E6", Building::stronghold); }
void with_trading_post(Scene& scene) { scene.put(0, "E6", Building::trading_post); }
void with_town_owed(Scene& scene) {
  scene.put(0, "E6", Building::stronghold);
  scene.put(0, "E7", Building::trading_post);
  scene.put(0, "D4");
  scene.must(0, "dig 1. build E5");
}
void with_two_offers(Scene& scene) {
  scene.me().bowls = {12, 0, 0};
  scene.must(0, "pass BON2. done");
  scene.must(1, "upgrade F4 to TP. done. upgrade F4 to TE. +FAV9. done");
}

void at_set_up(Scene& scene) {
  scene.game = Game(original_land(), {.seats = {{riverwalkers}, {witches}}});
}

std::vector<Refusal> refusals() {
  using enum Fault;
  return {
      {game_over, "pass", [](Scene& s) { s.game.phase = Phase::over; }},
      {dropped_out, "resign. burn 0"},
      {out_of_turn, "advance ship. done. burn 0"},
      {wrong_phase, "other_income_for_faction"},
      {no_action_left, "advance ship. advance dig"},
      {no_action_left, "action ACT6. transform E5. dig 1"},
      {no_action_left, "action ACTC. pass BON2. advance ship", with_stronghold, chaosmagicians},
      {action_missing, "convert 1PW to 1C. done"},
      {short_of_coins, "upgrade E6 to TP", [](Scene& s) { s.me().coins = 2; }},
      {short_of_coins, "upgrade A1 to TP", [](Scene& s) { s.put(0, "A1"), s.me().coins = 5; }},
      {short_of_workers, "dig 11"},
      {short_of_priests, "send p to AIR", [](Scene& s) { s.me().priests = 0; }},
      {short_of_power, "convert 9PW to 3W. action ACT4"},
      {short_of_vp, "convert 21VP to 21C", {}, alchemists},
      {cannot_burn, "burn 1"},
      {no_such_conversion, "convert 2PW to 1W"},
      {no_such_conversion, "convert 1VP to 1C"},
      {no_such_conversion, "upgrade E6 to SH. convert 1W to 1P. convert 1W to 1P",
       with_trading_post, darklings},
      {occupied, "build F4"},
      {occupied, "dig 1. transform E6"},
      {not_home, "build E5"},
      {not_home, "action ACTW. build A1",
       [](Scene& s) {
         with_stronghold(s);
         s.me().faction = &rulebook().factions[witches];
         s.me().home = Terrain::forest;
       }},
      {out_of_reach, "build A1"},
      {out_of_reach, "dig 1. build A3", {}, mermaids},
      {second_jump, "action ACT6. transform E8 to red. transform G2 to gray", {}, dwarves},
      {short_of_spades, "dig 1. build E7"},
      {short_of_spades, "transform E5"},
      {short_of_spades, "dig 2. transform E5 to yellow"},  // Not through home.
      {same_terrain, "dig 1. transform E5 to black"},
      {giants_only_home, "dig 2. transform E5 to brown", {}, giants},
      {not_a_neighbour, "action ACTN. build E4", with_stronghold, nomads},
      {too_many_hexes, "dig 2. transform E5. transform F3"},
      {too_many_hexes, "action ACT6. dig 1. transform E5. transform E7"},
      {two_short_of_home, "action ACT6. transform E7 to red. transform D4 to yellow. done"},
      {spades_unused, "dig 2. build E5"},
      {spades_unused, "dig 1. -SPADE"},
      {build_elsewhere, "action ACT5. transform E5. build F5"},
      {none_in_supply, "upgrade E6 to SH",
       [](Scene& s) { with_trading_post(s), s.put(0, "A1", Building::stronghold); }},
      {none_in_supply, "dig 1. build E5",
       [](Scene& s) {
         for (const char* hex : {"A1", "A3", "A5", "A7", "A9", "A11", "A13"}) s.put(0, hex);
       }},
      {not_own_building, "upgrade F4 to TP"},
      {no_such_upgrade, "upgrade E6 to TE"},
      {top_level, "advance ship", {}, dwarves},
      {top_level, "advance dig", {}, darklings},
      {not_owed, "+FAV11"},
      {not_owed, "+TW1"},
      {not_owed, "action ACTA. +AIR",
       [](Scene& s) { with_stronghold(s), s.me().faction = &rulebook().factions[auren]; }},
      {not_owed, "bridge E6:G1"},
      {not_owed, "-FREE_D"},
      {still_owed, "upgrade E6 to TE. done", with_trading_post},
      {still_owed, "done", with_town_owed},
      {tile_gone, "upgrade E6 to TE. +FAV1",
       [](Scene& s) { with_trading_post(s), s.game.favours_left[Favour{0}] = 0; }},
      {tile_gone, "+TW8", [](Scene& s) { with_town_owed(s), s.game.towns_left[TownTile{7}] = 0; }},
      {favour_held, "upgrade E6 to TE. +FAV9. +FAV9", with_trading_post, chaosmagicians},
      {bad_step_back, "-FIRE", [](Scene& s) { s.me().cults[Track::fire] = 9; }},
      {bad_step_back, "-2FIRE", [](Scene& s) { with_town_owed(s), s.me().cults[Track::fire] = 8; }},
      {no_such_priest_space, "send p to FIRE for 3",
       [](Scene& s) { s.game.priest_spaces_taken[Track::fire].add(0); }},
      {space_not_owned, "action ACTG", {}, giants},
      {space_not_owned, "action BON2"},
      {space_used, "action ACT4", [](Scene& s) { s.game.used.add(Space::coins); }},
      {space_used, "action ACTC. action ACTC", with_stronghold, chaosmagicians},
      {no_bridge_left, "action ACT1. bridge D4:C2", [](Scene& s) { s.me().bridges_left = 0; }},
      {no_bridge_site, "action ACT1. bridge E6:G2"},
      {bridge_taken, "action ACTE. bridge D4:C2",
       [](Scene& s) {
         s.put(0, "D4");
         s.must(0, "action ACTE. bridge C2:D4. done");
         s.must(1, "pass BON2. done");
       },
       engineers},
      {bridge_unanchored, "action ACT1. bridge D4:C2"},
      {no_river_town, "connect r20", {}, mermaids},
      {no_such_offer, "leech 1 from witches"},
      {no_such_offer, "leech 2 from witches", with_two_offers},
      {offer_lapsed, "convert 1W to 1C. leech 1 from witches",
       [](Scene& s) {
         s.must(0, "advance ship. done");
         s.must(1, "upgrade F4 to TP. done");
       }},
      {offers_open, "cult_income_for_faction",
       [](Scene& s) { with_two_offers(s), s.must(1, "pass BON4. done"); }},
      {bonus_needed, "pass"},
      {bonus_unavailable, "pass BON1"},
      {bonus_unavailable, "pass BON9"},
      {short_of_tokens, "dig 1. build E7", [](Scene& s) { s.me().bowls = {}; }, dragonlords},
      {short_of_steps, "dig 1. build E7", [](Scene& s) { s.me().cults = {{2, 2, 2, 2}}; },
       acolytes},
      {colour_taken, "action ACTH5. pick-color brown", with_stronghold, shapeshifters},
      {colour_barren, "pick-color red",
       [](Scene& s) { at_set_up(s), s.game.vacant[Terrain::wasteland] = {}; }},
      {colour_unlocked, "action ACT2. unlock-terrain brown", {}, riverwalkers},
      {colour_locked, "build E7", {}, riverwalkers},
      {not_on_water, "pick-color brown. build A1", at_set_up},
      {priest_unchosen, "convert 1W to 1C",
       [](Scene& s) { s.me().priest_choices = 1, s.me().choosing_income = true; }, riverwalkers},
      {lasting_terrain, "dig 1. transform E7",
       [](Scene& s) {
         steps::set_terrain(s.game, read_command("build E7", s.game, 0, {}).value().site(),
                            Terrain::ice);
       }},
      {foreign_terrain, "dig 3. transform E7 to ice"},
      {foreign_terrain, "dig 1. transform E7 to red", {}, dragonlords},
      {no_spades, "dig 1", {}, riverwalkers},
  };
}

TEST(TerraRules, EveryFaultRefusesAMove) {
  std::set<Fault> seen;
  for (const Refusal& refusal : refusals()) {
    SCOPED_TRACE(refusal.commands);
    Scene scene(refusal.faction);
    if (refusal.prepare) refusal.prepare(scene);
    EXPECT_EQ(scene.play(0, refusal.commands), refusal.fault);
    seen.insert(refusal.fault);
  }
  for (int fault = 1; !rule_broken(static_cast<Fault>(fault)).empty(); ++fault) {
    EXPECT_TRUE(seen.contains(static_cast<Fault>(fault))) << rule_broken(static_cast<Fault>(fault));
  }
}

TEST(TerraRules, SetUpGoesThereAndBackThenToNomadsAndChaosMagicians) {
  search::Random random(1);
  Game game(original_land(),
            bots::deal({.players = 3, .factions = {chaosmagicians, nomads, witches}}, random));
  EXPECT_EQ(apply(game, 0, Action::build(5)), Fault::out_of_turn);
  EXPECT_EQ(apply(game, 1, Action::build(0)), Fault::not_home);
  EXPECT_EQ(apply(game, 1, Action::dig(1)), Fault::wrong_phase);
  std::vector<Seat> order;
  while (game.phase == Phase::first_dwellings) {
    order.push_back(game.current);
    const Site site = game.vacant[game.players[game.current].faction->home].lowest();
    ASSERT_EQ(apply(game, game.current, Action::build(site)), Fault::none);
  }
  EXPECT_THAT(order, ElementsAre(1, 2, 2, 1, 1, 0));
  EXPECT_EQ(game.current, 2);
}

TEST(TerraRules, TheLongWayHomeUsesUpTheSpadesThatFitIt) {
  Scene scene;
  scene.must(0, "dig 4. build E7. done");
  EXPECT_EQ(scene.me().vp, 24);
}

TEST(TerraRules, AStepThatLackedAKeyIsTakenWhenTheTownComes) {
  Scene scene;
  scene.me().cults[Track::fire] = 8;
  scene.put(0, "E6", Building::trading_post);
  scene.put(0, "E7", Building::trading_post);
  scene.put(0, "D4");
  scene.put(0, "E5");
  scene.must(0, "upgrade E6 to TE. +FAV5");
  EXPECT_EQ(scene.me().cults[Track::fire], 9);
  scene.must(0, "+TW1. done");
  EXPECT_EQ(scene.me().cults[Track::fire], 10);
  EXPECT_EQ(scene.me().keys, 0);
}

TEST(TerraRules, SteppingBackChoosesTheTrackThatGetsTheKey) {
  Scene scene;
  scene.me().cults = {{9, 9, 0, 0}};
  with_town_owed(scene);
  scene.must(0, "-FIRE. +TW5. done");
  EXPECT_THAT(scene.me().cults.values, ElementsAre(9, 10, 1, 1));
}

TEST(TerraRules, AnOfferCostsNoMoreVpThanThePlayerHas) {
  Scene scene;
  scene.put(1, "F4", Building::stronghold);
  scene.rival().vp = 1;
  scene.must(0, "upgrade E6 to TP. done");
  scene.must(1, "leech 3 from halflings");
  EXPECT_EQ(scene.rival().vp, 0);
  EXPECT_EQ(scene.rival().bowls, (Bowls{3, 9, 0}));
}

TEST(TerraRules, TheCultistsGainOnlyFromOffersThatCouldBeTaken) {
  const auto gains = [](Bowls rivals, std::string_view answer) {
    Scene scene(cultists);
    scene.me().bowls = {12, 0, 0};
    scene.rival().bowls = rivals;
    scene.must(0, "upgrade E6 to TP. done");
    scene.must(1, answer);
    return std::pair(scene.me().single_steps, scene.me().bowls.second);
  };
  EXPECT_EQ(gains({5, 7, 0}, "leech 1 from cultists"), std::pair(1, 0));
  EXPECT_EQ(gains({5, 7, 0}, "decline 1 from cultists"), std::pair(0, 1));
  EXPECT_EQ(gains({5, 7, 0}, "pass BON2"), std::pair(0, 1));
  EXPECT_EQ(gains({5, 7, 0}, "resign"), std::pair(0, 0));
  EXPECT_EQ(gains({0, 0, 12}, "leech 1 from cultists"), std::pair(0, 0));
  EXPECT_EQ(gains({0, 0, 12}, "decline 1 from cultists"), std::pair(0, 0));
}

TEST(TerraRules, RewardSpadesGoInTurnOrderAndBuildNothing) {
  Scene scene;
  scene.me().cults[Track::earth] = scene.rival().cults[Track::earth] = 4;
  scene.must(0, "pass BON2. done");
  scene.must(1, "pass BON4. done");
  scene.collect();
  EXPECT_EQ(scene.play(1, "transform E7"), Fault::out_of_turn);
  EXPECT_EQ(scene.play(0, "build E5"), Fault::wrong_phase);
  scene.must(0, "transform E5");
  EXPECT_EQ(scene.play(1, "transform G3 to gray"), Fault::out_of_reach);  // BON4 does not count.
}

TEST(TerraRules, TiedPlayersShareTheirPlacesRoundedDown) {
  const Rulebook& book = rulebook();
  EXPECT_EQ(prize_share(book.cult_prizes, 0, 2), 4);
  EXPECT_EQ(prize_share(book.cult_prizes, 2, 2), 0);
  EXPECT_EQ(prize_share(book.network_prizes, 1, 1), 9);
  EXPECT_EQ(prize_share(book.network_prizes, 0, 4), 7);
}

TEST(TerraRules, ABrokenInvariantIsNoticed) {
  const std::vector<std::function<void(Scene&)>> damages{
      [](Scene& s) { s.me().coins = -1; },
      [](Scene& s) { ++s.me().bowls.first; },
      [](Scene& s) { ++s.me().built[Building::temple]; },
      [](Scene& s) { s.game.terrain[0] = Terrain::lake; },
      [](Scene& s) { s.me().cults[Track::air] = cult_top; },
      [](Scene& s) { s.me().favours.add(Favour{3}); },
      [](Scene& s) { s.rival().bonus = s.me().bonus; },
      [](Scene& s) { ++s.me().towns; }};
  EXPECT_TRUE(Scene().game.is_consistent());
  for (const auto& damage : damages) {
    Scene scene;
    damage(scene);
    EXPECT_FALSE(scene.game.is_consistent()) << &damage - damages.data();
  }
}

TEST(TerraRules, RandomGamesOnAnyMapEndAndHoldEveryInvariant) {
  search::Random random(7);
  for (int game = 0; game < 60; ++game) {
    Map map{{.width = 7 + random.below(10), .rows = 6 + random.below(7), .skewed = game % 2 == 0}};
    // The Riverwalkers need banks.
    const int tenths_of_water = game % 2 == 1 ? 3 + random.below(3) : random.below(6);
    for (Hex hex = 0; hex < map.board.hexes(); ++hex) {
      const bool is_water = hex >= 3 * colour_count && random.below(10) < tenths_of_water;
      map.terrain.push_back(is_water ? Terrain::water : colours[hex % colour_count]);
    }
    random.shuffle(map.terrain);
    const Land land(map);
    EXPECT_EQ(end_of(land, random_game(land, varied_lineup(game), random)).phase, Phase::over);
  }
}

TEST(TerraRules, RefusesAMapWithTooMuchLand) {
  const Board board{.width = 17, .rows = 12};
  EXPECT_THAT(refusal_of([&] { Land({board, std::vector(board.hexes(), Terrain::lake)}); }),
              AllOf(HasSubstr("198 hexes of land"), HasSubstr("at most 192")));
}

}  // namespace
}  // namespace hexwright::terra::rules

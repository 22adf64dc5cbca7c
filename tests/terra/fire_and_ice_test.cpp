// The rules of Fire & Ice. The sample games check the rest.
#include "terra/play_support.hpp"

namespace hexwright::terra::rules {
namespace {

using enum FactionId;

TEST(TerraFireAndIce, ColoursArePickedBeforeAnyDwellingAndVolcanoesPickLast) {
  search::Random random(1);
  Game game(original_land(),
            bots::deal({.players = 3, .factions = {acolytes, witches, yetis}}, random));
  EXPECT_EQ(apply(game, 0, Action::pick(Terrain::lake)), Fault::out_of_turn);
  EXPECT_EQ(apply(game, 2, Action::pick(Terrain::forest)), Fault::colour_taken);
  ASSERT_EQ(apply(game, 2, Action::pick(Terrain::lake)), Fault::none);
  EXPECT_EQ(apply(game, 0, Action::pick(Terrain::lake)), Fault::colour_taken);
  ASSERT_EQ(apply(game, 0, Action::pick(Terrain::plains)), Fault::none);
  ASSERT_EQ(apply(game, 0, Action::build(0)), Fault::none);
  EXPECT_EQ(game.terrain[0], Terrain::volcano);
}

TEST(TerraFireAndIce, IceCostsASpadeEvenFromTheStartColourAndLastsForGood) {
  Scene scene(yetis);
  EXPECT_EQ(spades_to_home(scene.me(), Terrain::plains), 1);
  EXPECT_EQ(spades_to_home(scene.me(), Terrain::mountain), 3);
  scene.must(0, "action ACT5. transform F3 to ice. done");
  EXPECT_EQ(scene.me().bowls.third, 9);
  EXPECT_EQ(scene.play(1, "dig 1. transform F3 to green"), Fault::lasting_terrain);
}

TEST(TerraFireAndIce, TheAcolytesPayOnOneTrackAndLeavingTheTopReturnsTheKey) {
  Scene scene(acolytes);
  scene.me().cults[Track::fire] = cult_top;
  scene.game.tops_taken.add(Track::fire);
  Scene unpaid = scene;
  EXPECT_EQ(unpaid.play(0, "dig 1. build E7. done"), Fault::still_owed);
  Scene split = scene;
  EXPECT_EQ(split.play(0, "dig 1. build E7. -2FIRE"), Fault::short_of_steps);
  Scene greedy = scene;
  EXPECT_EQ(greedy.play(0, "dig 2"), Fault::no_spades);
  scene.must(0, "dig 1. build E7. -3FIRE. done");
  EXPECT_EQ(scene.me().keys, 1);
  EXPECT_FALSE(scene.game.tops_taken.any());
}

TEST(TerraFireAndIce, AVolcanoOnARivalsHomeCostsMore) {
  Scene scene(dragonlords, dwarves);
  scene.me().bowls = {1, 3, 4};
  scene.must(0, "dig 1. build E7");
  EXPECT_EQ(scene.me().bowls, (Bowls{0, 2, 4}));
}

TEST(TerraFireAndIce, TheRiverwalkersReachOnlyAlongTheWaterAndChooseForEachPriest) {
  Scene scene(riverwalkers);
  scene.me().priests = 0;
  Scene locked = scene;
  EXPECT_EQ(locked.play(0, "build E7"), Fault::colour_locked);
  Scene digging = scene;
  EXPECT_EQ(digging.play(0, "action ACT5"), Fault::space_not_owned);
  Scene undecided = scene;
  EXPECT_EQ(undecided.play(0, "action ACT2. done"), Fault::still_owed);
  scene.must(0, "convert 5PW to 1P. unlock-terrain gray");
  EXPECT_EQ(scene.me().coins, 39);
  EXPECT_EQ(scene.me().priest_limit, 2);
  EXPECT_EQ(scene.play(0, "build E7"), Fault::out_of_reach);
}

TEST(TerraFireAndIce, TheShapeshiftersBuyTokensAndTakeAnyHomeButARivals) {
  Scene scene(shapeshifters);
  scene.must(0, "upgrade E6 to TP. done");
  scene.must(1, "leech 1 from shapeshifters");
  scene.must(0, "gain P3 for VP");
  EXPECT_EQ(scene.me().bowls.third, 13);
  EXPECT_EQ(scene.me().vp, 19);
  scene.must(1, "pass BON2. done");
  scene.put(0, "E6", Building::stronghold);
  Scene rivals = scene;
  EXPECT_EQ(rivals.play(0, "action ACTH6. pick-color green"), Fault::colour_taken);
  scene.must(0, "action ACTH6. pick-color gray. done. build E7");
  EXPECT_EQ(scene.me().bowls.tokens(), 8);
}

TEST(TerraFireAndIce, AFinalTileCountsTheBestNetworkAndNotTheLargest) {
  Scene scene;
  for (const char* name : {"E5", "E7", "F3"}) scene.put(0, name);
  scene.put(0, "A1", Building::stronghold);
  scene.put(0, "A2");
  scene.put(0, "A3", Building::sanctuary);
  const auto value = [&](FinalTile tile) {
    scene.game.final_tile = tile;
    return final_tile_value(scene.game, scene.me());
  };
  EXPECT_EQ(value(FinalTile::edge), 3);
  EXPECT_EQ(value(FinalTile::sanctuary_distance), 2);
  EXPECT_EQ(value(FinalTile::distance), 2);
  EXPECT_EQ(value(FinalTile::clusters), 1);
  scene.game.final_tile = FinalTile::edge;
  EXPECT_EQ(final_tile_vp(scene.game, 0), 18);
  EXPECT_EQ(final_tile_vp(scene.game, 1), 0);
}

}  // namespace
}  // namespace hexwright::terra::rules

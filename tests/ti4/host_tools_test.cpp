// Repairs and build sheets.
#include "hexwright/ti4/generate/edit.hpp"
#include "hexwright/ti4/generate/improve.hpp"
#include "hexwright/ti4/show/assessment.hpp"
#include "hexwright/ti4/show/build_sheet.hpp"
#include "ti4/maps.hpp"

namespace hexwright::ti4 {
namespace {

TEST(Improve, UndoesOneBadSwapWithOneSwap) {
  const Repair repair = improve(galaxy_of(clashing_string), {.swaps = 6, .heeds_peers = false});
  EXPECT_EQ(repair.galaxy, galaxy_of(fair_string));
  ASSERT_EQ(repair.swaps.size(), 1U);
  EXPECT_THAT(explain(repair.swaps, galaxy_of(clashing_string), {})[0],
              HasSubstr("ends the clash of tiles 80 and 43"));
  EXPECT_THAT(improve(repair.galaxy, {.swaps = 6, .heeds_peers = false}).swaps, IsEmpty());
}

TEST(Improve, MakesOnlyTheSwapsThatItListsAndNoMapWorse) {
  for (const char* id : {"3p", "5p_hyperlanes", "6p"}) {
    Galaxy galaxy = dealt_on(board_named(id));
    const Repair repair = improve(galaxy, {.swaps = 2});
    const Assessment after(repair.galaxy, {});
    EXPECT_LT(unfairness(after.gaps), unfairness(Assessment(galaxy, {}).gaps));
    EXPECT_THAT(after.clashes, IsEmpty());
    EXPECT_LE(repair.swaps.size(), 2U);
    for (const Swap& swap : repair.swaps) swap_tiles(galaxy, swap.first, swap.second);
    EXPECT_EQ(galaxy, repair.galaxy);
  }
}

TEST(Improve, TakesClashesFirstAndLeavesLockedTiles) {
  Galaxy galaxy = dealt_on(board_named("6p"));
  place_tile(galaxy, {1, find_tile("44")});
  place_tile(galaxy, {2, find_tile("45")});
  const Repair repair = improve(galaxy, {.swaps = 1, .locked = PositionSet::only(1)});
  EXPECT_LT(Assessment(repair.galaxy, {}).clashes.size(), Assessment(galaxy, {}).clashes.size());
  EXPECT_EQ(repair.galaxy[1], galaxy[1]);
}

TEST(Improve, EvensOutTheOtherToolsMeasures) {
  const Galaxy galaxy = galaxy_of(fair_string);
  const Assessment before(galaxy, {});
  const Assessment after(improve(galaxy, {.swaps = 2}).galaxy, {});
  EXPECT_LT(after.peers.cartographer_imbalance, before.peers.cartographer_imbalance * 0.7);
  EXPECT_LE(unfairness(after.gaps), unfairness(before.gaps));
}

TEST(Improve, TakesATileFromTheBoxOnlyIfItMay) {
  Galaxy galaxy =
      galaxy_of(with_all(with_all(fair_string, "40", "49"), "25", "22"));  // Leaves one beta.
  const auto is_lone = [](const Galaxy& map) {
    return !Assessment(map, {HouseRule::paired_wormholes}).house_faults.empty();
  };
  EXPECT_TRUE(is_lone(improve(galaxy, {.swaps = 1}).galaxy));
  const Repair repair =
      improve(galaxy, {.swaps = 1, .box = Catalogue().dealt({Set::base, Set::pok})});
  EXPECT_FALSE(is_lone(repair.galaxy));
  EXPECT_EQ(repair.galaxy.counts(), galaxy.counts());
  EXPECT_THAT(explain(repair.swaps, galaxy, {}), ElementsAre(HasSubstr("from the box")));
  repair.swaps[0].make_on(galaxy);
  EXPECT_EQ(galaxy, repair.galaxy);
}

TEST(BuildSheet, ListsTilesInNumberOrderThenEachPlace) {
  const BuildSheet sheet = build_sheet({galaxy_of(fair_string), {}});
  EXPECT_EQ(text::join(sheet.take[1].pieces, " "), "40 43 44 45 46 47 48 50 67 68 77 80");
  ASSERT_EQ(sheet.rings.size(), 4U);
  EXPECT_EQ(sheet.rings[1].steps[0].tile, "64");
  EXPECT_EQ(sheet.rings[3].steps[3].note, "seat 2");
}

TEST(BuildSheet, SaysHowLanesTurnAndWhatLiesOffTheBoard) {
  Galaxy galaxy = dealt_on(board_named("4p_hyperlanes"));
  seat_factions(galaxy, {"creuss"});
  const std::string sheet = to_text(build_sheet({galaxy, {}}));
  EXPECT_THAT(
      sheet, HasSubstr("1  85A   hyperlane, turned 3 steps clockwise: number at the right corner"));
  EXPECT_THAT(sheet, HasSubstr("83A (x2)"));
  EXPECT_THAT(sheet, HasSubstr("Tile 51, the home of The Ghosts of Creuss, lies off the board"));
}

}  // namespace
}  // namespace hexwright::ti4

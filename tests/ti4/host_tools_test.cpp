// Repairs, slices and build sheets.
#include <set>

#include "hexwright/ti4/draft/slices.hpp"
#include "hexwright/ti4/generate/edit.hpp"
#include "hexwright/ti4/generate/improve.hpp"
#include "hexwright/ti4/show/assessment.hpp"
#include "hexwright/ti4/show/build_sheet.hpp"
#include "support/untidy.hpp"
#include "ti4/maps.hpp"

namespace hexwright::ti4 {
namespace {

PoolOptions pool_of(int slices) {
  return {.slices = slices, .box = dealt_tiles({Set::base, Set::pok})};
}

TEST(Improve, UndoesOneBadSwapWithOneSwap) {
  const Repair repair = improve(galaxy_of(clashing_string), {.swaps = 6});
  EXPECT_EQ(repair.galaxy, galaxy_of(fair_string));
  ASSERT_EQ(repair.swaps.size(), 1U);
  EXPECT_THAT(explain(repair.swaps, galaxy_of(clashing_string), {})[0],
              HasSubstr("ends the clash of tiles 80 and 43"));
  EXPECT_THAT(improve(repair.galaxy, {.swaps = 6}).swaps, IsEmpty());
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

TEST(Slices, AreEvenAndWithinTheLimits) {
  for (const int count : {4, 7, 9}) {
    const std::vector<Slice> pool = make_pool(pool_of(count), count);
    EXPECT_THAT(missed_limits(pool, {}), IsEmpty());
    std::set<Tile> tiles;
    std::vector<Worth> worths;
    for (const Slice& slice : pool) {
      tiles.insert(slice.begin(), slice.end());
      worths.push_back({slice_worth(slice)});
      Galaxy alone = board_named("6p").frame;
      for (int i = 0; i < slice_size; ++i) {
        alone[SlicePositions{20, 7, 36, 8, 1}[i]].tile = slice[i];
      }
      EXPECT_EQ(alone.counts(), slice_counts);
      EXPECT_THAT(find_clashes(alone, Geometry(alone)), IsEmpty());
    }
    EXPECT_EQ(tiles.size(), pool.size() * slice_size);
    for (const Figure figure : main_figures) EXPECT_LE(gaps_between(worths)[figure], 1);
  }
}

TEST(Slices, SayWhenLimitsCannotBeMet) {
  PoolOptions options = pool_of(9);
  options.limits.min_influence = 9;
  EXPECT_THAT(missed_limits(make_pool(options, 1), options.limits),
              Contains(HasSubstr("influence, and the limit is 9")));
  EXPECT_THAT(refusal_of([] { make_pool(pool_of(10), 1); }), HasSubstr("not enough tiles"));
}

TEST(Slices, SurviveEachDialectHoweverUntidy) {
  const std::vector<Slice> pool = make_pool(pool_of(3), 1);
  for (const auto dialect : {SliceDialect::tts, SliceDialect::async, SliceDialect::miltydraft}) {
    for (const auto& copy : test::untidy_copies(write_slices(pool, dialect))) {
      EXPECT_EQ(read_slices({.bytes = copy.bytes}), pool) << copy.how;
    }
  }
  EXPECT_THAT(refusal_of([] { read_slices({.bytes = "19,20,21,39,40|22,23,41,42"}); }),
              HasSubstr("column 16: this slice has 4 tiles"));
}

TEST(Slices, LieRoundTheirOwnHomeOnEveryBoard) {
  for (int players = 3; players <= max_players; ++players) {
    const Board& board = slice_board(players);
    const Geometry geometry(board.frame);
    const std::vector<int> homes = board.frame.seating();
    PositionSet covered;
    for (int seat = 0; seat < players; ++seat) {
      const auto [left, front, right, equidistant, inner] = board.slices[seat];
      const auto from_home = geometry.distances_from(homes[seat]);
      const auto from_next = geometry.distances_from(homes[(seat + 1) % players]);
      EXPECT_THAT((std::array{from_home[left], from_home[front], from_home[right],
                              from_home[equidistant], from_next[equidistant], from_home[inner]}),
                  ElementsAre(1, 1, 1, 2, 2, 2))
          << board.id;
      EXPECT_THAT((std::array{geometry.to_centre[front], geometry.to_centre[inner]}),
                  ElementsAre(2, 1));
      EXPECT_LT(from_next[left], from_next[right]) << board.id;
      for (const int position : board.slices[seat]) covered.add(position);
    }
    EXPECT_TRUE(covered == geometry.slots) << board.id;
  }
}

TEST(Slices, AssembleIntoAMap) {
  std::vector<Slice> pool = make_pool(pool_of(6), 1);
  const Galaxy galaxy = assemble(pool, slice_board(6));
  EXPECT_EQ(
      (Slice{galaxy[20].tile, galaxy[7].tile, galaxy[36].tile, galaxy[8].tile, galaxy[1].tile}),
      pool[0]);
  EXPECT_EQ(galaxy.counts(), board_named("6p").counts);
  pool[5] = pool[0];
  EXPECT_THAT(refusal_of([&] { assemble(pool, slice_board(6)); }), HasSubstr("drafted twice"));
}

TEST(BuildSheet, ListsTilesInNumberOrderThenEachPlace) {
  const BuildSheet sheet = build_sheet(galaxy_of(fair_string));
  EXPECT_EQ(text::join(sheet.take[1].pieces, " "), "40 43 44 45 46 47 48 50 67 68 77 80");
  ASSERT_EQ(sheet.rings.size(), 4U);
  EXPECT_EQ(sheet.rings[1].steps[0].tile, "64");
  EXPECT_EQ(sheet.rings[3].steps[3].note, "seat 2");
}

TEST(BuildSheet, SaysHowLanesTurnAndWhatLiesOffTheBoard) {
  Galaxy galaxy = dealt_on(board_named("4p_hyperlanes"));
  seat_factions(galaxy, {"creuss"});
  const std::string sheet = to_text(build_sheet(galaxy));
  EXPECT_THAT(
      sheet, HasSubstr("1  85A   hyperlane, turned 3 steps clockwise: number at the right corner"));
  EXPECT_THAT(sheet, HasSubstr("83A (x2)"));
  EXPECT_THAT(sheet, HasSubstr("Tile 51, the home of The Ghosts of Creuss, lies off the board"));
}

}  // namespace
}  // namespace hexwright::ti4

#include <gtest/gtest.h>

#include "hexwright/hex/layout.hpp"
#include "support/property.hpp"

namespace hexwright::hex {
namespace {

TEST(Hex, RingsRunClockwiseFromNorth) {
  const auto hexes = spiral(2);
  ASSERT_EQ(hexes.size(), 19U);
  EXPECT_EQ(hexes[1], (Axial{0, -1}));
  EXPECT_EQ(hexes[2], (Axial{1, -1}));
  EXPECT_EQ(hexes[7], (Axial{0, -2}));
  EXPECT_EQ(hexes[8], (Axial{1, -2}));
  EXPECT_EQ(hexes[18], (Axial{-1, -1}));
}

TEST(Hex, SymmetriesKeepDistancesAndTurnSides) {
  test::check_property([](std::int8_t q, std::int8_t r, std::int8_t turns) {
    const Axial hex{q, r};
    RC_ASSERT(distance(turned(hex, turns), {}) == distance(hex, {}));
    RC_ASSERT(distance(mirrored(hex), {}) == distance(hex, {}));
    RC_ASSERT(turned(turned(hex, turns), -turns) == hex);
    RC_ASSERT(turned(steps[1], turns) == steps[turn_side(1, turns)]);
  });
}

TEST(Hex, NeighboursShareTheCornersOfTheirCommonSide) {
  for (const Top top : {Top::flat, Top::pointy}) {
    const Layout layout{.top = top, .radius = 10, .origin = {3, 4}};
    for (int side = 0; side < sides; ++side) {
      const Point ours = layout.corners({})[side];
      const Point theirs = layout.corners(steps[side])[turn_side(opposite(side), 1)];
      EXPECT_NEAR(ours.x, theirs.x, 1e-9);
      EXPECT_NEAR(ours.y, theirs.y, 1e-9);
    }
  }
}

}  // namespace
}  // namespace hexwright::hex

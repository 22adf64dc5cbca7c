// Reports as people read them.
#include "support/golden.hpp"

#include <gtest/gtest.h>

#include "support/doors.hpp"

namespace hexwright::terra {
namespace {

void expect_golden(const std::string& name, test::Json request) {
  request["format"] = "text";
  test::expect_golden("terra", name, test::ask(request).at("output"));
}

TEST(TerraGoldenReports, OfAFairMap) {
  expect_golden("score.txt", {{"op", "terra.score"}, {"map", "fair-river"}});
}

TEST(TerraGoldenReports, OfSwapsForFairPlay) {
  expect_golden("improve.txt", {{"op", "terra.improve"},
                                {"map", "original"},
                                {"goal", "play"},
                                {"swaps", 2},
                                {"evaluations", 30'000}});
}

TEST(TerraGoldenReports, OfAGroupsPlaytest) {
  expect_golden("playtest.txt", {{"op", "terra.playtest"},
                                 {"map", "fjords"},
                                 {"games", 20},
                                 {"players", 3},
                                 {"group", "witches,nomads,giants,auren"}});
}

TEST(TerraGoldenReports, OfAComparison) {
  expect_golden("compare.txt",
                {{"op", "terra.compare"}, {"maps", {"original", "fair-lakes"}}, {"games", 0}});
}

}  // namespace
}  // namespace hexwright::terra

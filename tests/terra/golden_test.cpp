// Reports as people read them. With HEXWRIGHT_SIGN=1, these tests write them anew.
#include <cstdlib>

#include "hexwright/version.hpp"
#include "support/doors.hpp"
#include "support/files.hpp"

namespace hexwright::terra {
namespace {

void expect_golden(const std::string& name, test::Json request) {
  request["format"] = "text";
  std::string report = test::ask(request).at("output");
  if (const std::size_t at = report.find(version); at != std::string::npos) {
    report.replace(at, std::string_view(version).size(), "VERSION");
  }
  const auto path = test::project_root() / "tests/terra/golden" / name;
  if (std::getenv("HEXWRIGHT_SIGN") != nullptr) test::write_whole(path, report);
  EXPECT_EQ(report, test::read_whole(path)) << name;
}

TEST(TerraGoldenReports, OfAFairMap) {
  expect_golden("score.txt", {{"op", "terra.score"}, {"map", "fair-river"}});
}

TEST(TerraGoldenReports, OfSwapsForFairPlay) {
  expect_golden("improve.txt", {{"op", "terra.improve"},
                                {"map", "original"},
                                {"goal", "play"},
                                {"swaps", 2},
                                {"evaluations", 200'000}});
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

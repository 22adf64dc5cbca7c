// Reports as people read them.
#include "support/golden.hpp"

#include "hexwright/ti4/formats/draft_file.hpp"
#include "hexwright/ti4/generate/edit.hpp"
#include "hexwright/ti4/show/report.hpp"
#include "support/files.hpp"
#include "ti4/maps.hpp"

namespace hexwright::ti4 {
namespace {

void expect_golden(const std::string& name, const std::string& report) {
  test::expect_golden("ti4", name, report);
}

Draft stored_draft(const std::string& name) {
  return read_draft(
      {.bytes = test::read_whole(test::project_root() / "tests/released/1.1.0/ti4" / name)});
}

TEST(GoldenReports, OfAMapWithAClash) {
  Galaxy galaxy = galaxy_of(clashing_string);
  seat_factions(galaxy, {"sol", "-", "creuss"});
  expect_golden("map.txt",
                report_map(Assessment(galaxy, all_house_rules, {{"Ann"}, {"Bob"}}), {}, {}));
}

TEST(GoldenReports, OfADraftUnderWay) {
  expect_golden("draft.txt", report_draft(stored_draft("nucleus-draft.txt"), {}));
}

TEST(GoldenReports, OfAFinishedDraftAndItsBuildSheet) {
  Draft draft = stored_draft("lanes-report.txt");
  draft.turn(1);
  expect_golden("finished-draft.txt", report_draft(draft, {}));
  expect_golden("build-sheet.txt", report_build_sheet(assess(draft)));
}

}  // namespace
}  // namespace hexwright::ti4

// What earlier releases stored opens whole, and goes on.
#include "hexwright/ti4/formats/draft_file.hpp"
#include "hexwright/ti4/formats/tile_file.hpp"
#include "support/files.hpp"
#include "ti4/maps.hpp"

namespace hexwright::ti4 {
namespace {

std::string stored(const std::string& name) {
  return test::read_whole(test::project_root() / "tests/released/1.1.0/ti4" / name);
}

TEST(ReleasedDrafts, OpenWholeAndGoOn) {
  const std::string file = stored("nucleus-draft.txt");
  Draft draft = read_draft({.bytes = file});
  EXPECT_EQ(write_draft(draft), file);
  for (const char* name : {"nucleus-report.txt", "nucleus-link.txt"}) {
    EXPECT_EQ(write_draft(read_draft({.bytes = stored(name)})), file) << name;
  }
  const History before = draft.history();
  draft.undo();
  make_pick(draft, "Dee: seat 2", {});
  EXPECT_EQ(relation_of(before, read_draft({.bytes = write_draft(draft)}).history()),
            Relation::older);
}

TEST(ReleasedDrafts, WithBansAndTeamsOpenWhole) {
  const std::string file =
      test::read_whole(test::project_root() / "tests/released/1.2.0/ti4/bans-and-teams.txt");
  Draft draft = read_draft({.bytes = file});
  EXPECT_EQ(draft.history().id, "9d29ed02c7");
  make_pick(draft, "Ann: ban nekro", {});
  EXPECT_EQ(relation_of(read_draft({.bytes = file}).history(), draft.history()), Relation::older);
}

// Later copies of a stored draft name it by these.
TEST(ReleasedDrafts, KeepTheirIdAndMarks) {
  const History history = read_draft({.bytes = stored("nucleus-draft.txt")}).history();
  EXPECT_EQ(history.id, "b6a1354f6a");
  EXPECT_EQ(history.marks.back(), "ac7c9");
}

TEST(ReleasedDrafts, ThatAreOverGiveTheirMaps) {
  const ReadMap minor = read_map({.bytes = stored("minor-own-tiles-report.txt")});
  EXPECT_EQ(write_map(minor.galaxy, Dialect::ttpg) + "\n", stored("minor-own-tiles-map.txt"));
  EXPECT_THAT(names_of(minor.sitters), ElementsAre("Ann", "Bob", "Zoë"));
  const ReadMap lanes = read_map({.bytes = stored("lanes-report.txt")});
  EXPECT_EQ(write_map(lanes.galaxy, Dialect::async) + "\n", stored("lanes-map.txt"));
}

TEST(ReleasedTiles, OpenWhole) {
  const std::string file = stored("own-tiles.txt");
  EXPECT_EQ(write_tile_file(read_tile_file({.bytes = file})), file);
}

}  // namespace
}  // namespace hexwright::ti4

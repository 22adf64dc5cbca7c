#include "hexwright/terra/design/review.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/measure/colouring.hpp"
#include "hexwright/terra/measure/factions.hpp"
#include "hexwright/terra/show/sentences.hpp"
#include "terra/plain_panel.hpp"
#include "terra/support.hpp"

namespace hexwright::terra {
namespace {

void require_plain_panel(const Map& map, Reading reading) {
  const auto expected = plain::panel(map, reading);
  const Panel fast = measure_panel(map, reading);
  for (const Measure measure : measures) {
    if (std::abs(fast.values[measure] - expected[measure]) < 1e-9) continue;
    RC_FAIL(std::string(info(measure).name) + " is " + std::to_string(fast.values[measure]) +
            ", not " + std::to_string(expected[measure]));
  }
}

TEST(Panel, EqualsThePlainOneOnSmallBoards) {
  test::check_property([] { require_plain_panel(any_map(12), readings[*rc::gen::inRange(0, 3)]); },
                       120);
}

TEST(Panel, EqualsThePlainOneOnBoardsOfAnySize) {
  test::check_property([] { require_plain_panel(any_map(), Reading::authors); }, 12);
}

TEST(Requirements, EqualThePlainOnesAtTheEdgeOfEachBitboard) {
  // 128 and 129 cells, 256 and 257, and the largest boards.
  for (const Board board :
       {Board{21, 6}, Board{18, 7}, Board{14, 9, true}, Board{14, 9}, Board{13, 19},
        Board{13, 19, true}, Board{24, 24}, Board{24, 24, true}}) {
    Map map{board};
    search::Random random(board.hexes());
    Plan(PartialMap::blank(board)).deal(map.terrain, random);
    const plain::Geometry geometry(board);
    for (Hex hex = 0; hex < board.hexes(); ++hex) {
      ASSERT_EQ(board.neighbours(hex), geometry.around[hex]);
    }
    for (const Reading reading : readings) {
      EXPECT_EQ(score_requirements(map, reading).each(),
                plain::Scorer(geometry, map.terrain).terms(reading).each());
    }
  }
}

TEST(Requirements, ScoreTheOriginalMapUnderEachReading) {
  const Map map = map_of("original");
  EXPECT_THAT(score_requirements(map, Reading::equations).each(), ElementsAre(0, 0, 0, 14));
  EXPECT_THAT(score_requirements(map, Reading::prose).each(), ElementsAre(0, 3, 0, 14));
  EXPECT_THAT(score_requirements(map, Reading::authors).each(), ElementsAre(0, 3, 0, 6));
}

TEST(Requirements, NameEachOffendingHex) {
  const Map map = map_of("Y Y I U\n R U K\nI I G B");
  const Offenders offenders = find_offenders(map, Reading::prose);
  EXPECT_THAT(map.names_of(offenders[0]), ElementsAre("A1", "A2"));
  EXPECT_THAT(map.names_of(offenders[1]), ElementsAre("A~1"));
  EXPECT_THAT(map.names_of(offenders[2]), ElementsAre("A~1"));
  EXPECT_THAT(offenders[3], IsEmpty());
}

TEST(HexNames, CountOnlyLand) {
  const Map map = map_of("original");
  const Hex row_e = map.board.row_start(4);
  EXPECT_THAT(map.names_of({row_e + 6, row_e + 8, row_e + 10}), ElementsAre("E7", "E~1", "E9"));
}

TEST(Colouring, KeptUpToDateEqualsMeasuredAfresh) {
  test::check_property(
      [] {
        Map map = any_map(12);
        const Grid<TestBits> grid(map.board);
        const Landscape landscape(grid, grid.planes(map.terrain)[Terrain::water], Reading::prose);
        Colouring colouring(landscape, grid.planes(map.terrain));
        search::Random random(1);
        for (int step = 0; step < 40; ++step) {
          const Hex a = random.below(map.board.hexes());
          const Hex b = random.below(map.board.hexes());
          auto& terrain = map.terrain;
          if (terrain[a] == terrain[b] || !is_land(terrain[a]) || !is_land(terrain[b])) continue;
          colouring.swap(grid.cell(a), terrain[a], grid.cell(b), terrain[b]);
          std::swap(terrain[a], terrain[b]);
          const Panel fresh = measure_panel(map, Reading::prose);
          for (const Measure measure : measures) {
            // Measures left unasked must stay marked as stale through later swaps.
            if (!depends_on_colours(measure) || random.below(2) == 0) continue;
            RC_ASSERT(colouring.value(measure) == fresh.values[measure]);
          }
        }
      },
      40);
}

TEST(Panel, LightsUpAsManyHexesAsItCounts) {
  const Map map = map_of("original");
  const Panel panel = measure_panel(map, Reading::prose);
  const auto behind = hexes_behind(map, Reading::prose);
  for (const Measure measure :
       {Measure::f2, Measure::f4, Measure::thin_land, Measure::dry_land, Measure::idle_water,
        Measure::far_land, Measure::easy_cluster, Measure::best_reach}) {
    EXPECT_EQ(behind[measure].size(), panel.values[measure]) << info(measure).name;
  }
}

TEST(Review, PutsWeakSpotsInPlainWords) {
  const Map map = map_of("original");
  const Review review(map, {default_limits(Style::river, map.board, map.counts())});
  std::string all;
  for (const WeakSpot& spot : weak_spots_of(review)) all += spot.sentence + '\n';
  EXPECT_THAT(all, AllOf(HasSubstr("10 hexes are more than two steps from any wasteland: A1, A2,"),
                         HasSubstr("The rim has 6 desert hexes but 4 swamp.")));
  EXPECT_EQ(weak_spots_of(review).size(), review.missed.size());
}

TEST(Limits, NoPublishedMapMeetsThemAllButEachIsMetByOne) {
  const Limits limits = default_limits(Style::river, {}, Plan(PartialMap::blank({})).counts());
  const auto panels = published_panels(Reading::prose);
  for (const PublishedMap& map : published_maps()) {
    EXPECT_THAT(Review(map_of(map.name), {limits}).missed, Not(IsEmpty()));
  }
  for (const Measure measure : measures) {
    const bool met = std::any_of(panels.begin(), panels.end(), [&](const Panel& panel) {
      return limits[measure].excess(panel.values[measure]) == 0;
    });
    EXPECT_EQ(met, measure != Measure::f4) << info(measure).name;
  }
}

TEST(Limits, EachFactionsIsTheLowestPublishedCount) {
  const auto panels = published_panels(Reading::prose);
  for (const FactionCount& count : faction_counts) {
    double lowest = Limit::unbounded;
    for (const Panel& panel : panels) lowest = std::min(lowest, panel.values[count.measure]);
    EXPECT_EQ(count.lowest_published, lowest) << count.name();
    EXPECT_EQ(&faction_count_of(count.measure), &count);
  }
}

TEST(Limits, APublishedMapHasTheShapeOfTheStyleNamedAfterIt) {
  for (const auto& [name, style] : {std::pair{"fjords", Style::fjords},
                                    {"loon-lakes", Style::lakes},
                                    {"archipelago", Style::islands}}) {
    const Map map = map_of(name);
    EXPECT_EQ(style_of(map), style) << name;
    EXPECT_EQ(shortfall_of({map, {default_limits(style, map.board, map.counts())}, Stage::river}),
              "");
  }
  for (const char* name : {"original", "revised", "fire-and-ice"}) {
    EXPECT_EQ(style_of(map_of(name)), Style::river) << name;
  }
}

TEST(Panel, ListsTheBridgeSitesThatItCounts) {
  test::check_property(
      [] {
        const Map map = any_map(11);
        const plain::Geometry on(map.board);
        const plain::Scorer scorer(on, map.terrain);
        const std::vector<HexPair> sites = bridge_sites(map);
        RC_ASSERT(static_cast<double>(sites.size()) ==
                  measure_panel(map, Reading::prose).values[Measure::bridges]);
        for (const HexPair& site : sites) RC_ASSERT(scorer.bridged(site[0], site[1]));
      },
      40);
}

}  // namespace
}  // namespace hexwright::terra

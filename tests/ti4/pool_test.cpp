#include "hexwright/ti4/draft/pool.hpp"

#include "hexwright/core/lists.hpp"
#include "hexwright/ti4/draft/pool_problem.hpp"
#include "support/property.hpp"
#include "support/untidy.hpp"
#include "ti4/maps.hpp"

namespace hexwright::ti4 {
namespace {

const std::string safe_pool =
    "42,78,76,23,75|39,67,34,74,21|37,25,77,31,45|46,49,61,62,69|35,73,48,60,40|79,38,24,59,47|44,"
    "50,30,63,33";

DraftBoard milty_on(const char* board) { return {board_named(board), DraftKind::milty}; }

PoolOptions pool_of(int slices, const DraftBoard& table = milty_on("6p")) {
  return {.table = table,
          .slices = slices,
          .box = Catalogue().dealt({Set::base, Set::pok}),
          .limits = {table.shape().usual_limits}};
}

std::vector<Slice> slices_in(const std::string& text) { return read_pool({.bytes = text}).slices; }

/// Lays every two slices at every two seats.
bool ever_clashes(const Pool& pool, const DraftBoard& table) {
  const Geometry geometry(table.board->frame);
  const Galaxy frame = table.frame(pool.common, {});
  const int players = table.board->players;
  for (const Slice& one : pool.slices) {
    for (const Slice& other : pool.slices) {
      for (int seats = 0; seats < players * players && &one != &other; ++seats) {
        if (seats / players >= seats % players) continue;
        Galaxy galaxy = frame;
        table.lay(one, seats / players, galaxy);
        table.lay(other, seats % players, galaxy);
        if (count_clashes(geometry, Marks(galaxy)) > 0) return true;
      }
    }
  }
  return false;
}

TEST(Pools, AreEqualInWorthAndDifferentInKind) {
  for (const int seed : {1, 2, 3}) {
    const PoolOptions options = pool_of(7);
    const Pool pool = make_pool(options, seed);
    EXPECT_THAT(faults_of(pool, options.table, {.min_legendaries = 1}), IsEmpty());
    EXPECT_GE(gap_of(transformed(pool.slices, lean_of)), 5);
    EXPECT_LE(
        gap_of(transformed(
            pool.slices, [](const Slice& slice) { return slice_value(slice, DraftKind::milty); })),
        1);
  }
  PoolOptions capped = pool_of(7);
  capped.limits.max_legendaries = 0;
  EXPECT_THAT(faults_of(make_pool(capped, 1), capped.table, capped.limits), IsEmpty());
}

TEST(Pools, RiskAHouseRuleWheneverSomePicksMissIt) {
  int risky = 0;
  test::check_property(
      [&](std::uint64_t seed) {
        search::Random random(seed);
        const Board& board = random.pick(all_boards());
        if (board.slices.empty()) return;
        PoolOptions options =
            pool_of(board.players + 1, {board, static_cast<DraftKind>(random.below(3))});
        options.box = Catalogue().dealt(every_set);
        const PoolProblem problem(options, random);
        Pool pool = problem.pool_in(problem.state());
        const auto rules = transformed(find_house_risks(pool, options.table), &HouseRisk::rule);
        for (int seating = 0; seating < 30; ++seating) {
          random.shuffle(pool.slices);
          Galaxy galaxy = options.table.frame(pool.common, {});
          for (int seat = 0; seat < board.players; ++seat) {
            options.table.lay(pool.slices[seat], seat, galaxy);
          }
          for (const HouseFault& fault :
               find_house_faults(galaxy, Geometry(galaxy), all_house_rules)) {
            RC_ASSERT(std::count(rules.begin(), rules.end(), fault.rule) > 0);
            ++risky;
          }
        }
      },
      40);
  EXPECT_GT(risky, 30);
}

TEST(Pools, ThatAreAlikeAreEvenSafeAndWithinTheLimits) {
  for (const int count : {4, 7}) {
    PoolOptions options = pool_of(count);
    options.limits.alike = true;
    const Pool pool = make_pool(options, count);
    EXPECT_THAT(faults_of(pool, options.table, {}), IsEmpty());
    EXPECT_FALSE(ever_clashes(pool, options.table));
    std::vector<Worth> worths;
    std::vector<double> values;
    for (const Slice& slice : pool.slices) {
      worths.push_back({slice_worth(slice)});
      values.push_back(slice_value(slice, DraftKind::milty));
      Galaxy alone = options.table.frame({}, {});
      options.table.lay(slice, 0, alone);
      EXPECT_EQ(alone.counts(), (Counts{3, 2}));
      EXPECT_THAT(find_house_faults(alone, Geometry(alone),
                                    {HouseRule::clear_paths, HouseRule::distant_legendaries}),
                  IsEmpty());
    }
    for (const Figure figure : main_figures) EXPECT_LE(gaps_between(worths)[figure], 1);
    EXPECT_LE(gap_of(values), 1.5);
  }
}

TEST(Pools, AreSafeExactlyWhenNoSeatingClashes) {
  EXPECT_THAT(find_risks(slices_in(safe_pool), {}, milty_on("6p")), IsEmpty());
  int safe = 0;
  test::check_property(
      [&](std::uint64_t seed) {
        search::Random random(seed);
        const Board& board = random.pick(all_boards());
        if (board.slices.empty()) return;
        const DraftBoard table(board, static_cast<DraftKind>(random.below(3)));
        const PoolOptions options = pool_of(2, table);
        PoolProblem problem(options, random);
        for (int step = 0; step < 60; ++step) {
          const auto move = problem.propose(random);
          if (problem.change(move, 0) <= 0 || step < 40) problem.apply(move);
        }
        RC_ASSERT(problem.is_consistent());
        const Pool pool = problem.pool_in(problem.state());
        RC_ASSERT(find_risks(pool.slices, pool.common, table).empty() != ever_clashes(pool, table));
        safe += ever_clashes(pool, table) ? 0 : 1;
      },
      80);
  EXPECT_THAT(safe, testing::AllOf(testing::Gt(5), testing::Lt(55)));
}

TEST(Pools, KeepToWhatTheHostAsks) {
  PoolOptions options = pool_of(7);
  options.required = {find_tile("43"), find_tile("19")};
  options.limits = {.min_planets = 4,
                    .max_planets = 5,
                    .min_tech = 1,
                    .max_tech = 2,
                    .max_one_trait = 2,
                    .max_wormholes = 1,
                    .min_legendaries = 2,
                    .min_wormholes = 2};
  const Pool pool = make_pool(options, 1);
  EXPECT_THAT(faults_of(pool, options.table, options.limits), IsEmpty());
  EXPECT_THAT(tiles_of(pool), testing::IsSupersetOf({find_tile("43"), find_tile("19"),
                                                     find_tile("65"), find_tile("66")}));
  for (const Slice& slice : pool.slices) {
    EXPECT_NEAR(slice_worth(slice)[Figure::planets], 4.5, 0.5);
    EXPECT_NEAR(slice_worth(slice)[Figure::tech], 1.5, 0.5);
  }
}

TEST(Pools, SayWhatTheyMiss) {
  const Pool pasted{slices_in("41,42,19,20,21|43,22,23,24,19|26,39,25,27,28")};
  EXPECT_THAT(faults_of(pasted, milty_on("6p"), {.max_one_trait = 2, .min_legendaries = 1}),
              testing::IsSupersetOf({HasSubstr("slice 1 has 5 in total, and the limit is 9"),
                                     HasSubstr("slice 2 has 3 planets of one trait"),
                                     HasSubstr("slice 3 has 2 alpha"),
                                     HasSubstr("the pool has 0 legendary"),
                                     HasSubstr("tile 19 is in the pool more than once"),
                                     HasSubstr("41 with 42"), HasSubstr("tile 42 can block")}));
  EXPECT_THAT(refusal_of([] { make_pool(pool_of(10), 1); }), HasSubstr("not enough tiles"));
  PoolOptions options = pool_of(7);
  options.limits.min_legendaries = 3;
  EXPECT_THAT(refusal_of([&] { make_pool(options, 1); }), HasSubstr("only 2 legendary"));
}

TEST(PoolStrings, SurviveEachDialectHoweverUntidy) {
  const std::vector<Slice> pool = slices_in(safe_pool);
  for (const auto dialect : {SliceDialect::tts, SliceDialect::async, SliceDialect::miltydraft}) {
    for (const auto& copy : test::untidy_copies(write_slices(pool, dialect))) {
      EXPECT_EQ(slices_in(copy.bytes), pool) << copy.how;
    }
  }
  EXPECT_THAT(refusal_of([] { slices_in("19,20,21,39,40|22,23,41,42"); }),
              HasSubstr("column 16: this slice has 4 tiles"));
}

TEST(PoolStrings, ComeWithLabelsAndFactions) {
  const std::vector<Slice> two = slices_in("66,34,47,62,41|29,67,48,22,61");
  for (const char* text :
       {"slices=66,34,47,62,41|29,67,48,22,61&labels=Red Sun|B",
        "labels=Red%20Sun%7CB&slices=66,34,47,62,41%7C29,67,48,22,61",
        "Red Sun,66,34,47,62,41;B,29,67,48,22,61", "Red Sun\t66\t34\t47\t62\t41\nB;29;67;48;22;61",
        "Red Sun;66;34;47;62;41\nB;29;67;48;22;61",
        "Red Sun;\"66,34,47,62,41\"\nB,\"29,67,48,22,61\"",
        "| Red Sun | 66-34-47-62-41 |\n| B | 29 - 67 - 48 - 22 - 61 |",
        "66,34,47,62,41 (Red Sun)\n29,67,48,22,61;B",
        "Our pool\nRed Sun, 66, 34, 47, 62, 41\nB,29,67,48,22,61"}) {
    const ReadPool read = read_pool({.bytes = text});
    EXPECT_EQ(read.slices, two) << text;
    EXPECT_THAT(read.labels, ElementsAre("Red Sun", "B")) << text;
  }
  EXPECT_THAT(read_pool({.bytes = "slices=66,34,47,62,41&factions=sol|jol-nar"}).factions,
              ElementsAre("sol", "jol-nar"));
  EXPECT_EQ(slices_in("1. 66,34,47,62,41\n2) 29,67,48,22,61"), two);
  EXPECT_THAT(refusal_of([] { slices_in("19,66,34,47,62,41"); }), HasSubstr("has 6 tiles"));
  EXPECT_THAT(
      refusal_of([] {
        slices_in(
            "So here at last is what we shall draft from on Friday 66,34,47,62,41\n29,67,48,22,61");
      }),
      HasSubstr("line 1"));
}

TEST(PoolStrings, NeverTakeASliceForTalk) {
  const std::string three = "40,70,78,63,74\n80,59,43,65,28\n73,67,47,25,24";
  for (const std::string line : {"D: 64 Atlas, 37 Arinam, 49 empty, 22 Tarmann, 41 rift",
                                 "and the last one has 64 then 37 then 49 and two more"}) {
    EXPECT_THAT(refusal_of([&] { slices_in(three + "\n" + line); }), HasSubstr("line 4"));
    EXPECT_THAT(refusal_of([&] { slices_in(line + "\n" + three); }), HasSubstr("line 1"));
  }
  EXPECT_THAT(refusal_of([&] { slices_in(three + "\nHope,64,,49,22,41"); }),
              HasSubstr("has 4 tiles"));
  EXPECT_THAT(refusal_of([&] { slices_in(three + "\nHope,640,37,49,22,41"); }), HasSubstr("'640'"));
  EXPECT_EQ(slices_in(three + "\nD: 64-37-49-22-41").size(), 4U);
  EXPECT_EQ(slices_in("Game 2 of 3, 26-10-25 at 19:30\n" + three + "\nSee you on the 26th").size(),
            3U);
}

TEST(PoolStrings, ShowTheirKindByTheSizeOfTheirSlices) {
  const text::Source nucleus{.bytes = "19,39,35;20,41,36;21,40,37"};
  EXPECT_EQ(read_pool(nucleus, std::nullopt).kind, DraftKind::nucleus);
  EXPECT_THAT(refusal_of([&] { read_pool(nucleus); }), HasSubstr("`kind` nucleus"));
  EXPECT_EQ(read_pool({.bytes = safe_pool}, std::nullopt).kind, DraftKind::milty);
}

TEST(Slices, LieRoundTheirOwnHomeOnEveryBoard) {
  for (const Board& board : all_boards()) {
    const Geometry geometry(board.frame);
    const std::vector<int> homes = board.frame.seating();
    PositionSet covered;
    for (std::size_t seat = 0; seat < board.slices.size(); ++seat) {
      const auto [left, front, right, equidistant, inner] = board.slices[seat];
      const auto from_home = geometry.distances_from(homes[seat]);
      const auto from_next = geometry.distances_from(homes[(seat + 1) % homes.size()]);
      EXPECT_THAT((std::array{from_home[left], from_home[front], from_home[right],
                              from_home[equidistant], from_home[inner]}),
                  ElementsAre(1, 1, 1, 2, 2))
          << board.id;
      EXPECT_EQ(from_next[equidistant], board.id == "3p" ? 4 : 2) << board.id;
      const int steps = geometry.to_centre[homes[seat]];
      EXPECT_THAT((std::array{geometry.to_centre[front], geometry.to_centre[inner]}),
                  ElementsAre(steps - 1, steps - 2));
      EXPECT_LT(from_next[left], from_next[right]) << board.id;
      for (const int position : board.slices[seat]) covered.add(position);
    }
    EXPECT_EQ(covered.size(), static_cast<int>(board.slices.size()) * slice_size) << board.id;
    EXPECT_EQ(covered == geometry.slots, board.is_all_slices()) << board.id;
  }
}

TEST(Slices, AssembleIntoAMapOfTheChosenSets) {
  std::vector<Slice> pool = slices_in(safe_pool);
  pool.pop_back();
  const Galaxy galaxy = assemble(pool, board_named("6p"), {}, every_set);
  EXPECT_EQ(
      (Slice{galaxy[20].tile, galaxy[7].tile, galaxy[36].tile, galaxy[8].tile, galaxy[1].tile}),
      pool[0]);
  EXPECT_EQ(galaxy.counts(), board_named("6p").counts);
  EXPECT_THAT(refusal_of([&] { assemble(pool, board_named("6p"), {}, {Set::base}); }),
              HasSubstr("add pok"));
  pool[5] = pool[0];
  EXPECT_THAT(refusal_of([&] { assemble(pool, board_named("6p"), {}, every_set); }),
              HasSubstr("drafted twice"));

  const Galaxy four =
      assemble(slices_in("19,27,46,39,35|20,28,47,41,36|21,29,48,40,37|22,30,49,44,38"),
               slice_board(4, {Set::base}), {}, {Set::base});
  EXPECT_THAT(names_in(four.sets()), ElementsAre("base"));
  EXPECT_EQ(four.counts(), board_named("4p").counts);
}

}  // namespace
}  // namespace hexwright::ti4

#include <set>

#include "hexwright/core/lists.hpp"
#include "hexwright/ti4/generate/edit.hpp"
#include "hexwright/ti4/show/assessment.hpp"
#include "support/untidy.hpp"
#include "ti4/maps.hpp"
#include "ti4/reference.hpp"

namespace hexwright::ti4 {
namespace {

constexpr std::array every_mode{Mode::balanced, Mode::conflictive, Mode::random};

void expect_legal(const Galaxy& galaxy, const Board& board) {
  const test::ti4_reference::Map plain(galaxy);
  EXPECT_EQ(plain.clashes() + plain.lone_wormholes() + plain.blocked_homes(), 0)
      << write_map(galaxy, Dialect::tts);
  std::set<Tile> tiles;
  for (const int slot : galaxy.slots()) tiles.insert(galaxy[slot].tile);
  EXPECT_EQ(tiles.size(), galaxy.slots().size()) << board.id;
  EXPECT_EQ(galaxy.counts(), board.counts) << board.id;
}

Recipe by_tiers(const Template& plan, Mode mode) {
  Recipe recipe = recipe_for(plan);
  recipe.method = Method::tiers;
  recipe.mode = mode;
  return recipe;
}

Recipe six_players() {
  Recipe recipe = recipe_for(board_named("6p"));
  recipe.evaluations = 20'000;
  return recipe;
}

const Template& classic_six() { return template_named("classic", board_named("6p")); }

std::string why_not(const Recipe& recipe) {
  return refusal_of([&] { generate(recipe, 1); });
}

TEST(Templates, FitEveryBoardAndTheDefaultKeepsDisputedSlotsBlue) {
  for (const Board& board : all_boards()) {
    const auto plans = templates_for(board);
    ASSERT_GE(plans.size(), 2U) << board.id;
    for (const Template* plan : plans) {
      EXPECT_EQ(plan->frame, board.frame);
      EXPECT_EQ(plan->counts(), board.counts) << board.id << " " << plan->name;
      EXPECT_EQ(read_template({.bytes = write_template(*plan)}).piles, plan->piles);
    }
    for (const int slot : Geometry(board.frame).disputed) {
      EXPECT_NE(plans[0]->piles[slot].balanced, Pile::red);
    }
  }
}

TEST(Templates, ReadUntidyFilesAsCleanOnes) {
  for (const auto& copy : test::untidy_copies(write_template(classic_six()))) {
    const Template plan = read_template({.bytes = copy.bytes});
    EXPECT_EQ(plan.piles, classic_six().piles) << copy.how;
    EXPECT_EQ(plan.frame, classic_six().frame) << copy.how;
  }
}

TEST(Templates, AreRefusedWithTheCauseAndThePlace) {
  const auto edited = [](const std::string& from, const std::string& to) {
    return refusal_of(
        [&] { read_template({.bytes = with_all(write_template(classic_six()), from, to)}); });
  };
  EXPECT_THAT(edited("template 1", "template 2"), HasSubstr("line 1: this version"));
  EXPECT_THAT(edited("\nB2 B2", "\nB2"), HasSubstr("line 8: ring 1 has 5 positions"));
  EXPECT_THAT(edited("\nB2 B2", "\nB2 R/B1"), HasSubstr("line 8, column 4: 'R/B1' is not a pile"));
  EXPECT_THAT(edited("\nB2 B2", "\n26 26"), HasSubstr("fixed twice"));
  EXPECT_THAT(edited("H R", "X R"), HasSubstr("0 homes"));
}

TEST(Tiers, GiveLegalMapsFromEveryTemplateInEveryMode) {
  std::uint64_t seed = 0;
  for (const Board& board : all_boards()) {
    for (const Template* plan : templates_for(board)) {
      for (const Mode mode : every_mode) {
        expect_legal(generate(by_tiers(*plan, mode), ++seed).galaxy, board);
      }
    }
  }
}

TEST(Templates, BindBothMethods) {
  for (const Method method : {Method::tiers, Method::search}) {
    for (const Mode mode : {Mode::balanced, Mode::conflictive}) {
      Recipe recipe = by_tiers(classic_six(), mode);
      recipe.method = method;
      const Galaxy galaxy = generate(recipe, 5).galaxy;
      for (const int slot : galaxy.slots()) {
        EXPECT_EQ(pile_of(*galaxy[slot].tile), classic_six().piles[slot].in(mode));
      }
      EXPECT_EQ(measure_conflict(galaxy, Geometry(galaxy)) > 1.25, mode == Mode::conflictive);
    }
  }
}

TEST(Tiers, BorrowWhenAPileRunsOutAndSaySo) {
  Recipe recipe = by_tiers(classic_six(), Mode::balanced);
  recipe.sets = {Set::base};
  const Generated made = generate(recipe, 1);
  EXPECT_THAT(notes_on(made), ElementsAre("pile B3 borrowed 4 tiles from B2"));
  expect_legal(made.galaxy, board_named("6p"));
}

TEST(Search, EvensOutTechSkipsWithThundersEdge) {
  Recipe recipe = recipe_for(board_named("6p"));
  recipe.sets = official_sets;
  for (const int seed : {1, 2, 3, 4}) {
    EXPECT_LT(Assessment(generate(recipe, seed).galaxy, {}).gaps[Figure::tech], 2) << seed;
  }
  Worth gaps;
  gaps.figures[Figure::tech] = 2;
  EXPECT_EQ(headline(gaps), "An uneven galaxy: the seats differ by 2 in tech skips.");
}

TEST(Tiers, BendATemplateThatWouldForceAClash) {
  Recipe recipe = by_tiers(template_named("moat", board_named("2p")), Mode::balanced);
  recipe.sets = {Set::pok};  // Four anomalies, on six red slots that lie close together.
  const Generated made = generate(recipe, 1);
  EXPECT_THAT(notes_on(made), Contains(HasSubstr("traded their roles")));
  EXPECT_THAT(Assessment(made.galaxy, {}).clashes, IsEmpty());
  EXPECT_EQ(made.galaxy.counts(), board_named("2p").counts);
}

TEST(Search, EvensOutEveryBoardAndHoldsConflict) {
  for (const Board& board : all_boards()) {
    for (const Mode mode : {Mode::balanced, Mode::conflictive}) {
      Recipe recipe = recipe_for(board);
      recipe.mode = mode;
      const Assessment map(generate(recipe, 3).galaxy, all_house_rules);
      expect_legal(map.galaxy, board);
      EXPECT_THAT(map.house_faults, IsEmpty());
      EXPECT_NEAR(map.conflict, mode == Mode::balanced ? 0.6 : 1.4, 0.15) << board.id;
      for (const Figure figure : main_figures) EXPECT_LT(map.gaps[figure], 1.01) << board.id;
    }
  }
}

TEST(Search, IsEvenUnderEveryMeasureAndKeepsTheMapInProportion) {
  for (int seed = 1; seed <= 8; ++seed) {
    const Assessment map(generate(recipe_for(board_named("6p")), seed).galaxy, {});
    for (const Figure figure : main_figures) EXPECT_LE(map.gaps[figure], 0.5);
    EXPECT_LE(map.peers.cartographer_imbalance, 0.05);
    EXPECT_LE(map.peers.lab_gap, 1);
    EXPECT_LE(map.peers.keeganw_imbalance, 4.5);
    Holdings all;
    for (const int slot : map.geometry.slots) all.add(*map.galaxy[slot].tile);
    EXPECT_NEAR(1.0 * all.halves[Figure::resources] / all.halves[Figure::total], 0.5, 0.1);
    EXPECT_LE(gap_of({all.traits.begin(), all.traits.end()}), 5);
  }
}

TEST(Search, KeepsTheLegendaryPlanetsThatItWasDealtWhereAnEvenMapCanHoldThem) {
  int kept = 0;
  for (int seed = 2; seed <= 8; ++seed) {  // Seed 1 finds none that can.
    Recipe recipe = six_players();
    const Galaxy even = generate(recipe, seed).galaxy;
    recipe.mode = Mode::random;
    for (const Tile tile : generate(recipe, seed).galaxy.tiles()) {
      if (!tile->has(Feature::legendary)) continue;
      EXPECT_TRUE(even.position_of(tile)) << tile->id;
      ++kept;
    }
  }
  EXPECT_GT(kept, 2);
}

TEST(Search, DealsFanTilesOnlyWhenAsked) {
  Recipe recipe = six_players();
  EXPECT_FALSE(generate(recipe, 1).galaxy.sets().has(Set::us));
  recipe.sets.add(Set::us);
  recipe.required = {find_tile("4276"), find_tile("4275")};  // An alpha with a beta, and a gamma.
  const Assessment map(generate(recipe, 1).galaxy, all_house_rules);
  EXPECT_TRUE(map.galaxy.position_of(find_tile("4276")));
  EXPECT_THAT(map.warnings(), IsEmpty());
}

TEST(Search, GivesOneMapForASeedAndAnotherForTheNext) {
  EXPECT_EQ(generate(six_players(), 1).galaxy, generate(six_players(), 1).galaxy);
  EXPECT_NE(generate(six_players(), 1).galaxy, generate(six_players(), 2).galaxy);
}

TEST(Search, HoldsAChosenConflictOrSaysThatItCannot) {
  Recipe recipe = six_players();
  recipe.conflict = 1;
  EXPECT_NEAR(Assessment(generate(recipe, 1).galaxy, {}).conflict, 1, 0.05);
  recipe.conflict = 3;
  EXPECT_THAT(notes_on(generate(recipe, 1)),
              ElementsAre(HasSubstr("the nearest to the range 2.95 to 3.05")));
}

TEST(Search, KeepsALegalMapWhenStoppedAtOnce) {
  const Galaxy galaxy =
      generate(six_players(), 1, [](const search::Progress&) { return false; }).galaxy;
  expect_legal(galaxy, board_named("6p"));
}

TEST(HostsTable, PinsExcludesAndRequiresTilesUnderEitherMethod) {
  for (Recipe recipe : {six_players(), by_tiers(classic_six(), Mode::balanced)}) {
    recipe.sets = every_set;
    recipe.pins = {{7, find_tile("46")}, {20, find_tile("35")}, {21, find_tile("37")}};
    recipe.excluded = {find_tile("43"), find_tile("19")};
    for (const char* id : {"65", "66", "69", "72", "75", "76", "110", "41"}) {
      recipe.required.push_back(find_tile(id));
    }
    for (int seed = 0; seed < 5; ++seed) {
      const Galaxy galaxy = generate(recipe, seed).galaxy;
      expect_legal(galaxy, board_named("6p"));
      EXPECT_EQ(galaxy[centre].tile->id, "112");
      for (const Pin& pin : recipe.pins) EXPECT_EQ(galaxy[pin.position].tile, pin.tile);
      for (const Tile tile : recipe.excluded) EXPECT_FALSE(galaxy.position_of(tile));
      for (const Tile tile : recipe.required) EXPECT_TRUE(galaxy.position_of(tile)) << tile->id;
    }
  }
}

TEST(HostsTable, PinsOverrideTemplatesAndHouseRules) {
  Recipe recipe = by_tiers(classic_six(), Mode::balanced);
  recipe.pins = {{7, find_tile("43")}};
  const Generated made = generate(recipe, 1);
  EXPECT_THAT(notes_on(made), Contains("the pin 7=43 overrides the template"));
  EXPECT_THAT(Assessment(made.galaxy, made.house_rules).warnings(),
              ElementsAre(HasSubstr("seat 1's shortest way")));
}

TEST(HostsTable, RefusesWhatCannotBeMet) {
  const auto pinning = [](const std::vector<Pin>& pins) {
    Recipe recipe = six_players();
    recipe.pins = pins;
    return why_not(recipe);
  };
  EXPECT_THAT(pinning({{1, find_tile("41")}, {2, find_tile("42")}}),
              HasSubstr("adjacent anomalies"));
  EXPECT_THAT(pinning({{1, find_tile("41")}, {4, find_tile("41")}}), HasSubstr("cannot both hold"));
  EXPECT_THAT(pinning({{19, find_tile("41")}}), HasSubstr("is a home"));
  EXPECT_THAT(pinning({{40, find_tile("41")}}), HasSubstr("not on this board"));
  EXPECT_THAT(pinning({{1, find_tile("97")}}), HasSubstr("add te"));

  Recipe recipe = recipe_for(board_named("8p"));
  recipe.sets = {Set::base};
  EXPECT_THAT(why_not(recipe), HasSubstr("needs 34 blue and 18 red, and only 20 blue and 12 red"));
  recipe.frame = board_named("8p_alt").frame;
  EXPECT_THAT(why_not(recipe), HasSubstr("come with pok"));
  recipe = six_players();
  recipe.excluded = {find_tile("18")};
  EXPECT_THAT(why_not(recipe), HasSubstr("tile 18 is the centre"));
  recipe = six_players();
  recipe.required = Catalogue().dealt({Set::base});
  EXPECT_THAT(why_not(recipe),
              HasSubstr("20 blue tiles are pinned or required; this board takes 18"));
}

TEST(HostsTable, SeatsFactionsClockwise) {
  Galaxy galaxy = dealt_on(board_named("7p_alt"));
  seat_factions(galaxy, {"Sol", "-", "jol nar", "ghosts", "118"});
  EXPECT_EQ(galaxy[52].tile->id, "118");
  EXPECT_EQ(galaxy[37].tile->id, "1");
  EXPECT_EQ(galaxy[22].tile, nullptr);
  EXPECT_EQ(galaxy[25].tile->id, "12");
  EXPECT_EQ(galaxy[49].tile->id, "17");
  EXPECT_THAT(refusal_of([&] { seat_factions(galaxy, {"naa"}); }), HasSubstr("could be"));
  EXPECT_THAT(refusal_of([&] { seat_factions(galaxy, {"sol", "1"}); }), HasSubstr("twice"));
}

TEST(Factions, AnswerToEachOfTheirNames) {
  const Catalogue catalogue;
  for (const Faction* faction : catalogue.factions()) {
    for (const std::string& name :
         faction->aliases + faction->home_names +
             std::vector{faction->id, faction->name, faction->short_name}) {
      EXPECT_EQ(catalogue.faction_named(text::to_upper(name), {}).faction, faction) << name;
    }
  }
}

TEST(Factions, SitDownOnceUnderAnyName) {
  Galaxy galaxy = dealt_on(board_named("6p"));
  for (const std::vector<std::string>& names : {std::vector<std::string>{"firmament", "obsidian"},
                                                {"96A", "96B"},
                                                {"17", "51"},
                                                {"keleres", "keleresa"}}) {
    EXPECT_THAT(refusal_of([&] { seat_factions(galaxy, names); }), HasSubstr("twice")) << names[0];
  }
}

TEST(Factions, TheCouncilKeleresTakesAHomeThatIsFree) {
  Galaxy galaxy = dealt_on(board_named("6p"));
  seat_factions(galaxy, {"keleres", "xxcha", "argent"});
  EXPECT_EQ(galaxy[19].tile->id, "2");
  EXPECT_EQ(galaxy[19].tile->faction, "The Council Keleres");
  EXPECT_THAT(refusal_of([&] { seat_factions(galaxy, {"mentak", "keleres", "xxcha", "argent"}); }),
              HasSubstr("no home to take"));
  EXPECT_THAT(refusal_of([&] { seat_factions(galaxy, {"keleresx", "xxcha"}); }),
              HasSubstr("no home to take"));
}

bool has_beside(const Galaxy& galaxy, int home, EnumSet<Feature> features) {
  const std::set<int> next = test::ti4_reference::Map(galaxy).adjacent(home);
  return std::any_of(next.begin(), next.end(),
                     [&](int slot) { return galaxy[slot].tile->features.meets(features); });
}

TEST(Wishes, AreMetTogetherUnderEitherMethod) {
  for (int seed = 0; seed < 6; ++seed) {
    Recipe recipe = seed < 4 ? six_players() : by_tiers(classic_six(), Mode::balanced);
    seat_factions(recipe.frame, {"creuss", "muaat", "saar", "empyrean", "cabal", "crimson"});
    const Generated made = generate(recipe, seed);
    EXPECT_TRUE(has_beside(made.galaxy, 19, {Feature::alpha, Feature::beta}));
    EXPECT_TRUE(has_beside(made.galaxy, 22, {Feature::supernova}));
    EXPECT_TRUE(has_beside(made.galaxy, 25, {Feature::asteroid_field}));
    EXPECT_TRUE(has_beside(made.galaxy, 28, {Feature::nebula}));
    EXPECT_TRUE(has_beside(made.galaxy, 31, {Feature::gravity_rift}));
    EXPECT_FALSE(has_beside(made.galaxy, 34, {Feature::alpha, Feature::beta}));
    expect_legal(made.galaxy, board_named("6p"));
  }
}

TEST(Wishes, GiveWayWithAWarningAndCanBeWeakened) {
  Recipe recipe = six_players();
  seat_factions(recipe.frame, {"muaat", "winnu"});
  recipe.pins = {{4, find_tile("80")}, {9, find_tile("44")}};
  recipe.excluded = {find_tile("43")};
  EXPECT_THAT(notes_on(generate(recipe, 1)),
              ElementsAre(HasSubstr("Muaat wished for a supernova beside its home"),
                          HasSubstr("Winnu wished for a way")));
  recipe.wishing = Wishing::board;
  EXPECT_THAT(notes_on(generate(recipe, 1)), IsEmpty());
  recipe.pins = {};
  for (int seed = 0; seed < 4; ++seed) {
    EXPECT_TRUE(generate(recipe, seed).galaxy.position_of(find_tile("80")));
  }
}

}  // namespace
}  // namespace hexwright::ti4

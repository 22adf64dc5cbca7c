#include "hexwright/ti4/show/assessment.hpp"
#include "hexwright/ti4/value/ranking.hpp"
#include "support/property.hpp"
#include "ti4/maps.hpp"
#include "ti4/reference_peers.hpp"

namespace hexwright::ti4 {
namespace {

namespace reference = test::ti4_reference;

/// Straight from the shuffle, clashes and all.
Deal raw_deal(const Board& board, search::Random& random) {
  Recipe recipe = recipe_for(board);
  recipe.sets = every_set;
  recipe.sets.add(Set::us);
  return deal_tiles(recipe, set_up(recipe), random);
}

TEST(Tiles, CountEachPlanetForItsLargerNumberAndSplitATie) {
  const System& tie_and_more = *find_tile("72");  // 2/2 and 2/1
  EXPECT_EQ(tie_and_more.halves[Figure::resources], 6);
  EXPECT_EQ(tie_and_more.halves[Figure::influence], 2);
  const System& with_station = *find_tile("109");  // 1/2 and a 1/1 station
  EXPECT_EQ(with_station.halves[Figure::total], 6);
  EXPECT_EQ(with_station.halves[Figure::planets], 2);
}

TEST(Tiles, HavePointsAndTiers) {
  EXPECT_EQ(points_of(*find_tile("35")), 7);   // 3 + 3, and (1 + 2) / 3.
  EXPECT_EQ(points_of(*find_tile("76")), 6);   // 4, a specialty, and three planets.
  EXPECT_EQ(points_of(*find_tile("109")), 2);  // Its station does not count.
  EXPECT_EQ(tier_of(*find_tile("26")), Tier::b1);
  EXPECT_EQ(tier_of(*find_tile("27")), Tier::b2);
  EXPECT_EQ(tier_of(*find_tile("65")), Tier::b3);  // Poor, but legendary.
}

TEST(Scoring, AgreesWithTheReferenceOnAnyDeal) {
  test::check_property(
      [](std::uint64_t seed) {
        search::Random random(seed);
        const Galaxy dealt = raw_deal(random.pick(all_boards()), random).galaxy;
        const Assessment map(dealt.turned(random.below(6)), all_house_rules);
        const reference::Map plain(map.galaxy);
        const auto seats = plain.seats();
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
          for (int i = 0; i < figure_count; ++i) {
            RC_ASSERT(std::abs(map.seats[seat].figures.values[i] - seats[seat][i]) < 1e-9);
          }
          RC_ASSERT(std::abs(map.seats[seat].reach - plain.reach(map.geometry.homes[seat])) < 1e-9);
        }
        RC_ASSERT(std::abs(map.conflict - plain.conflict()) < 1e-9);
        RC_ASSERT(static_cast<int>(map.clashes.size()) == plain.clashes());
        RC_ASSERT(static_cast<int>(map.house_faults.size()) == plain.house_faults());
      },
      60);
}

TEST(Balancer, FollowsEveryMoveAsAFullRescoreWould) {
  test::check_property(
      [](std::uint64_t seed) {
        search::Random random(seed);
        const Deal deal = raw_deal(random.pick(all_boards()), random);
        const Geometry geometry(deal.galaxy);
        const Goals goals{.gap = {{1, 2, 3, 4, 5, 6, 7, 8}},
                          .spread = {{8, 7, 6, 5, 4, 3, 2, 1}},
                          .reach_gap = 10};
        Balancer problem(deal, geometry, goals);
        for (int step = 0; step < 200; ++step) {
          const auto move = problem.propose(random);
          const search::Cost before = problem.cost();
          const search::Cost allowance = step % 2 == 0 ? 0 : any_change;
          const search::Cost change = problem.change(move, allowance);
          if (change > allowance) continue;
          problem.apply(move);
          RC_ASSERT(problem.cost() == before + change);
        }
        RC_ASSERT(problem.is_consistent());
        const double plain = reference::Map(with_tiles(deal.galaxy, problem.state())).cost(goals);
        RC_ASSERT(problem.cost() == std::llround(plain * problem.scale()));
      },
      40);
}

TEST(Peers, ScoreATileAsTheirProgramsDo) {
  const auto cartographer = [](const char* id) {
    return Cartographer::score_of(*find_tile(id)) / 80.0;
  };
  EXPECT_DOUBLE_EQ(cartographer("34"), 7.85);
  EXPECT_DOUBLE_EQ(cartographer("68"), 2.9625);
  EXPECT_DOUBLE_EQ(cartographer("109"), 4.55);
  EXPECT_DOUBLE_EQ(cartographer("4253"), 4.75);  // A fan tile's legendary planet counts 2.
  EXPECT_EQ(Lab::doubled_worth(*find_tile("34")), 9);
  EXPECT_EQ(Lab::doubled_worth(*find_tile("66")), 10);
  EXPECT_EQ(Lab::doubled_worth(*find_tile("109")), 8);
  const auto pool = read_pool({.bytes = "66,34,47,62,41|29,68,48,35,61"}).slices;
  EXPECT_EQ(slice_value(pool[0], DraftKind::milty), 11.25);
  EXPECT_EQ(slice_value(pool[1], DraftKind::milty), 12.5);
}

TEST(Peers, AgreeWithTheReferenceOnAnyDeal) {
  test::check_property(
      [](std::uint64_t seed) {
        search::Random random(seed);
        const Galaxy dealt = raw_deal(random.pick(all_boards()), random).galaxy;
        const Galaxy galaxy = dealt.turned(random.below(6));
        const PeerFigures figures = measure_peers(galaxy, Geometry(galaxy));
        const reference::PeerMap plain(galaxy);
        const std::vector<double> cartographer = plain.cartographer();
        const std::vector<double> lab = plain.lab();
        for (std::size_t seat = 0; seat < lab.size(); ++seat) {
          RC_ASSERT(std::abs(figures.cartographer_seats[seat] - cartographer[seat]) < 1e-9);
          RC_ASSERT(figures.lab_seats[seat] == std::floor(10 * lab[seat] + 0.5 + 1e-9) / 10);
        }
        RC_ASSERT(std::abs(figures.keeganw_imbalance - plain.keeganw()) < 1e-9);
        RC_ASSERT(figures.seats_outside_milty_limits() ==
                  measure_peers(dealt, Geometry(dealt)).seats_outside_milty_limits());
      },
      60);
}

TEST(Peers, FollowEveryMoveAsAFullRescoreWould) {
  test::check_property(
      [](std::uint64_t seed) {
        search::Random random(seed);
        const Deal deal = raw_deal(random.pick(all_boards()), random);
        const Geometry geometry(deal.galaxy);
        const Goals goals{.clash = 0,
                          .house_fault = 0,
                          .peers = PeerGoals{11, 13, 17, 19, 23, 29},
                          .resource_share = Interval{49, 51},
                          .resource_miss = 7,
                          .trait_miss = 5};
        Balancer problem(deal, geometry, goals);
        for (int step = 0; step < 100; ++step) {
          const auto move = problem.propose(random);
          const search::Cost allowance = step % 2 == 0 ? 0 : any_change;
          if (problem.change(move, allowance) <= allowance) problem.apply(move);
          RC_ASSERT(step % 10 != 9 || problem.is_consistent());
        }
      },
      30);
}

TEST(Lanes, JoinSystemsForTheRulesToo) {
  Galaxy galaxy = board_named("5p_hyperlanes").frame;
  galaxy[3].tile = find_tile("41");
  galaxy[13].tile = find_tile("42");
  const auto clashes = find_clashes(galaxy, Geometry(galaxy));
  ASSERT_EQ(clashes.size(), 1U);
  EXPECT_EQ(describe(clashes[0], galaxy),
            "tile 41 at position 3 and tile 42 at position 13 are adjacent anomalies");
}

TEST(Lanes, ThatLeadBackDoNotJoinASystemToItself) {
  Galaxy galaxy;
  galaxy[centre] = {Kind::system, find_tile("18")};
  for (int position = 1; position <= 6; ++position) {
    galaxy[position] = {Kind::lane, find_tile("89A"), position % 2};
  }
  EXPECT_FALSE(Geometry(galaxy).adjacent[centre].any());
}

TEST(Assessment, SaysWhereTheBoardItselfIsUnfair) {
  EXPECT_THAT(Assessment(galaxy_of(fair_string), {}).board_bias, IsEmpty());
  EXPECT_THAT(
      Assessment(dealt_on(board_named("5p")), {}).board_bias,
      Contains(
          "systems nearest each home: 5 for seat 3; 5.5 for seats 2 and 4; 7.5 for seats 1 and 5"));
}

TEST(Assessment, SaysWhatOneBoxLacks) {
  EXPECT_THAT(Assessment(dealt_on(board_named("4p_hyperlanes")), {}).cautions,
              ElementsAre(HasSubstr("than one box has: 2 of tile 83")));
  EXPECT_THAT(Assessment(dealt_on(board_named("8p_alt")), {}).cautions, IsEmpty());
  EXPECT_THAT(Assessment(galaxy_of(with_all(fair_string, "77", "64")), {}).cautions,
              ElementsAre(HasSubstr("2 of tile 64")));
  EXPECT_THAT(Assessment(galaxy_of(with_all(fair_string, "77", "119A1")), {}).cautions, IsEmpty());
}

TEST(Ranking, PutsAnEvenMapOnTopAndRandomDealsAllOver) {
  EXPECT_EQ(rank_among_deals(galaxy_of(fair_string), 200).percent(), 100);
  int sum = 0;
  for (int seed = 0; seed < 40; ++seed) {
    sum += rank_among_deals(dealt_on(board_named("6p"), seed), 100).percent();
  }
  EXPECT_NEAR(sum / 40.0, 50, 15);
}

}  // namespace
}  // namespace hexwright::ti4

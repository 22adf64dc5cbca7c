// Strengths, starting VP and the spread, on made-up games whose truth is known.
#include "hexwright/terra/bots/handicaps.hpp"

#include <cmath>

#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/design/fairness.hpp"
#include "terra/support.hpp"

namespace hexwright::terra::bots {
namespace {

using rules::base_factions;
using rules::FactionId;

/// Games in which each faction scores its strength, and noise of about this deviation.
Margins made_up_games(const FactionVp& strengths, const Lineup& lineup, int games, double noise,
                      search::Random& random) {
  Margins margins;
  for (int game = 0; game < games; ++game) {
    const int luck_of_the_table = random.below(40);
    std::vector<Margins::Score> table;
    for (const auto& seat : deal(lineup, random).seats) {
      const double luck = noise * std::sqrt(12.0) * (random.unit() - 0.5);
      table.push_back({seat.faction, luck_of_the_table + static_cast<int>(std::lround(
                                                             strengths[seat.faction] + luck))});
    }
    margins.add_game(table);
  }
  return margins;
}

/// Those on the original map, with `share` of each faction's need for a handicap made good.
FactionVp strengths_levelled_by(double share) {
  FactionVp strengths = usual_strengths().vp;
  for (const FactionId id : base_factions) strengths[id] += share * rules::start_vp_of_2017()[id];
  return strengths;
}

TEST(Strengths, AreFoundWholeAtEveryTableWhereMarginsAreSmaller) {
  search::Random random(1);
  FactionVp truth;
  for (const FactionId id : base_factions) truth[id] = random.below(21);
  const FactionVp expected = centred(truth, Factions::of(base_factions));
  for (int players = rules::min_players; players <= rules::max_players; ++players) {
    const Margins margins = made_up_games(truth, {.players = players}, 150, 0, random);
    const FactionVp found = fit_strengths(margins, players).vp;
    for (const FactionId id : base_factions) EXPECT_NEAR(found[id], expected[id], 1e-9) << players;
  }
}

TEST(Strengths, OfAFixedLineUpAreItsMargins) {
  search::Random random(2);
  const Lineup lineup{.players = 3,
                      .factions = {FactionId::witches, FactionId::giants, FactionId::nomads}};
  const Margins margins = made_up_games(strengths_levelled_by(1), lineup, 20, 13, random);
  const Strengths strengths = fit_strengths(margins, 3);
  EXPECT_EQ(strengths.played, Factions::of(lineup.factions));
  for (const FactionId id : lineup.factions) {
    EXPECT_NEAR(strengths.vp[id], in_vp(margins.factions[id]).mean, 1e-9);
  }
}

TEST(Strengths, HaveNoErrorsUntilGamesJoinAllWhoPlayed) {
  Margins margins;
  margins.add_game({{FactionId::witches, 100}, {FactionId::giants, 90}});
  margins.add_game({{FactionId::nomads, 70}, {FactionId::fakirs, 90}});
  EXPECT_FALSE(fit_strengths(margins, 2).covariance);
  EXPECT_NEAR(fit_strengths(margins, 2).vp[FactionId::witches], 5, 1e-9);
  margins.add_game({{FactionId::nomads, 70}, {FactionId::giants, 90}});
  EXPECT_TRUE(fit_strengths(margins, 2).covariance);
}

TEST(Handicaps, FollowTheFormulaAndAreRaisedAlikeFromBelowZero) {
  const Factions played = Factions::of(std::array{FactionId::cultists, FactionId::witches});
  const auto start_vp_with = [&](double cultists_shift) {
    FactionVp shifts;
    shifts[FactionId::cultists] = cultists_shift;
    const Handicaps handicaps = handicaps_of({played, shifts}, {});
    EXPECT_FALSE(handicaps.factions[FactionId::giants]);
    return std::pair(handicaps.factions[FactionId::cultists].value_or(Handicap{}).start_vp,
                     handicaps.factions[FactionId::witches].value_or(Handicap{}).start_vp);
  };
  // The official table has 16 and 19.
  EXPECT_EQ(start_vp_with(10), std::pair(11, 24));
  EXPECT_EQ(start_vp_with(40), std::pair(0, 43));
}

TEST(Spread, IsNotRaisedByNoiseAndItsErrorIsHonest) {
  constexpr int trials = 60;
  const double truth = spread_of({}) / 2;
  search::Random random(3);
  double squares = 0;
  int within_two_errors = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Margins margins = made_up_games(strengths_levelled_by(0.5), {}, 100, 13, random);
    const search::Estimate spread = handicaps_on(map_of("fjords"), {}, margins).spread;
    squares += spread.mean * spread.mean;
    within_two_errors +=
        std::abs(spread.mean - truth) < 2 * spread.standard_error.value_or(0) ? 1 : 0;
    EXPECT_LT(spread.standard_error, 2.5);
  }
  // With the noise left in, this would be 3.6.
  EXPECT_NEAR(std::sqrt(squares / trials), truth, 0.35);
  EXPECT_GE(within_two_errors, 54);
}

TEST(Fairness, IsRankedOnlyAsFarAsTheGamesCanTell) {
  search::Random random(4);
  const auto rank_of = [&](double share, int games) {
    const Margins margins = made_up_games(strengths_levelled_by(share), {}, games, 13, random);
    return fairness_in_play(map_of("fjords"), {}, margins).rank();
  };
  EXPECT_EQ(rank_of(0.5, 1000), Rank::fairer);
  EXPECT_EQ(rank_of(0, 2000), Rank::similar);
  EXPECT_EQ(rank_of(-0.5, 1000), Rank::less_fair);
  EXPECT_EQ(rank_of(0.5, 15), Rank::unknown);
}

TEST(Group, IsDrawnFromFirstAndSitsAnywhere) {
  const Lineup two_of_three{
      .players = 3,
      .group = Factions::of(std::array{FactionId::witches, FactionId::auren, FactionId::giants})};
  search::Random random(5);
  Factions seen;
  Factions in_last_seat;
  for (int game = 0; game < 200; ++game) {
    const rules::Setup setup = deal(two_of_three, random);
    EXPECT_EQ(std::count_if(setup.seats.begin(), setup.seats.end(),
                            [&](auto seat) { return two_of_three.group.has(seat.faction); }),
              2);
    for (const auto& seat : setup.seats) seen.add(seat.faction);
    in_last_seat.add(setup.seats.back().faction);
  }
  EXPECT_EQ(seen, two_of_three.possible());
  EXPECT_FALSE(seen.has(FactionId::chaosmagicians));
  EXPECT_EQ(in_last_seat, seen);
}

}  // namespace
}  // namespace hexwright::terra::bots

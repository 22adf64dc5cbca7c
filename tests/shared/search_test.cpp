#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <set>

#include "hexwright/search/anneal.hpp"
#include "hexwright/search/statistics.hpp"
#include "hexwright/search/weights_file.hpp"
#include "support/refusal.hpp"

namespace hexwright::search {
namespace {

TEST(Random, ASeedAlwaysGivesTheSameNumbers) {
  Random random(0);
  EXPECT_EQ(random.next(), 0x99EC5F36CB75F2B4U);
  EXPECT_EQ(random.next(), 0xBF6E1F784956452AU);
}

TEST(Random, ShufflesEvenly) {
  Random random(1);
  std::map<std::array<int, 3>, int> orders;
  for (int i = 0; i < 6000; ++i) {
    std::array items{0, 1, 2};
    random.shuffle(items);
    ++orders[items];
  }
  ASSERT_EQ(orders.size(), 6U);
  for (const auto& order : orders) EXPECT_NEAR(order.second, 1000, 120);
}

TEST(PortableMath, AgreesWithTheStandardLibrary) {
  for (int i = -300; i <= 300; ++i) {
    const double x = i * 0.137;
    EXPECT_NEAR(portable_exp(x) / std::exp(x), 1, 1e-13);
    EXPECT_NEAR(portable_log(std::exp(x)), x, 1e-13);
  }
}

/// A walk over 0 to 40, from a shallow valley at 5 over a ridge to the lowest point at 30.
struct TwoValleys {
  using State = int;
  using Move = int;

  static Cost height(int x) { return std::min(std::abs(x - 5) + 6, std::abs(x - 30)); }
  [[nodiscard]] State state() const { return place; }
  [[nodiscard]] Cost cost() const { return height(place); }
  Move propose(Random& random) const { return std::clamp(place + random.below(3) - 1, 0, 40); }
  [[nodiscard]] Cost change(Move to, Cost /*allowance*/) const { return height(to) - cost(); }
  void apply(Move to) { place = to; }

  int place = 5;
};

TEST(Anneal, ClimbsARidgeOnlyWhenHot) {
  const auto best_from = [](double hot) {
    TwoValleys problem;
    Random random(3);
    Budget budget(100'000);
    return anneal(problem, {.hot = hot, .cold = 0.05, .steps = 100'000}, random, budget).state;
  };
  EXPECT_EQ(best_from(20), 30);
  EXPECT_EQ(best_from(0.05), 5);
}

TEST(Anneal, StopsWithItsBudgetOrItsObserver) {
  const AnnealSettings endless{.coolings = 1000, .target = -1};
  TwoValleys problem;
  Random random(3);

  Budget counted(777);
  anneal(problem, endless, random, counted);
  EXPECT_EQ(counted.spent(), 777U);

  Budget watched(1'000'000, [](const Progress& progress) { return progress.done < 2000; });
  const auto best = anneal(problem, endless, random, watched);
  EXPECT_EQ(watched.spent(), 2048U);
  EXPECT_TRUE(watched.stopped_by_observer());
  EXPECT_EQ(watched.best(), best.cost);
}

TEST(Random, RunsFromNeighbouringSeedsShareNoGame) {
  std::set<std::uint64_t> seeds;
  for (std::uint64_t i = 0; i < 900; ++i) seeds.insert(seed_of_game(i / 30, i % 30));
  EXPECT_EQ(seeds.size(), 900U);
}

TEST(Statistics, TalliesOfPartsGiveTheEstimateOfTheWhole) {
  const std::vector<double> values{2, 4, 4, -4, 5, 5, 7, 9};
  std::array<Moments, 2> parts;
  for (std::size_t i = 0; i < values.size(); ++i) parts[i % 2].add(std::lround(values[i]));
  const Estimate merged = (parts[0] += parts[1]).estimate();
  for (const Estimate& estimate : {merged, estimate_of(values)}) {
    EXPECT_DOUBLE_EQ(estimate.mean, 4);
    EXPECT_DOUBLE_EQ(estimate.standard_error.value(), std::sqrt(104.0 / 7 / 8));
  }
  EXPECT_EQ((Moments{1, 3, 9}.estimate().standard_error), std::nullopt);
}

TEST(WeightsFile, LoadsOnlyForTheFeaturesThatItWasMadeFor) {
  const std::string file = weights_header("towns 4", "trainer --seed 1") + "1 2 3\n";
  EXPECT_EQ(weights_in({file}, "towns 4"), "1 2 3\n");
  EXPECT_THAT(test::refusal_of([&] { weights_in({file, "w.txt"}, "towns 5"); }),
              testing::StartsWith("w.txt, line 2: these weights were learned for other features"));
  EXPECT_THAT(test::refusal_of([] { weights_in({"1 2 3\n"}, "towns 4"); }),
              testing::HasSubstr("not a file of weights"));
}

}  // namespace
}  // namespace hexwright::search

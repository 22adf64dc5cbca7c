// The search algorithms on toy problems that have nothing to do with a game, and their chart.
#include <gmock/gmock.h>

#include <cmath>
#include <cstdlib>

#include "hexwright/draw/chart.hpp"
#include "hexwright/search/hill_climb.hpp"
#include "hexwright/search/swarm.hpp"
#include "hexwright/search/tabu.hpp"

namespace hexwright::search {
namespace {

/// A walk round a ring of heights. From the start, the only way to 0 leads uphill.
struct RingWalk {
  using State = int;
  using Move = int;  ///< The place to go to.

  static constexpr std::array<Cost, 12> heights{2, 3, 4, 5, 6, 3, 0, 3, 6, 5, 4, 3};
  int place = 0;
  int restarts = 0;

  [[nodiscard]] State state() const { return place; }
  [[nodiscard]] Cost cost() const { return heights[place]; }
  Move propose(Random& random) const { return (place + 1 + 10 * random.below(2)) % 12; }
  [[nodiscard]] Cost change(Move move, Cost /*allowance*/) const { return heights[move] - cost(); }
  void apply(Move move) { place = move; }
  [[nodiscard]] std::uint64_t key(Move move) const { return (1U << place) | (1U << move); }
  void local_moves(Random& /*random*/, std::vector<Move>& moves) const {
    moves = {(place + 1) % 12, (place + 11) % 12};
  }
  void restart(Random& random) {
    place = random.below(12);
    ++restarts;
  }
};

Cost tabu_on_ring(int length) {
  RingWalk walk;
  Random random(1);
  Budget budget(2000);
  return tabu_search(walk, {.length = length, .neighbourhood = 40}, random, budget).cost;
}

TEST(TabuSearch, LeavesAHollowOnlyBecauseItRemembers) {
  EXPECT_EQ(tabu_on_ring(0), 2);
  EXPECT_EQ(tabu_on_ring(2), 0);
}

TEST(HillClimb, LeavesAHollowByRestarting) {
  RingWalk walk;
  Random random(1);
  Budget budget(1000);
  EXPECT_EQ(hill_climb(walk, {}, random, budget).state, 6);
  EXPECT_FALSE(budget.exhausted());
}

TEST(HillClimb, RestartsOnlyWhenItsPatienceEnds) {
  for (const int evaluations : {10, 11}) {
    RingWalk walk;
    Random random(1);
    Budget budget(evaluations);
    hill_climb(walk, {.patience = 5}, random, budget);
    EXPECT_EQ(walk.restarts, evaluations - 10);
  }
}

TEST(HillClimb, TakesTheSteepestMove) {
  RingWalk walk{.place = 4};
  Random random(1);
  Budget budget(2);
  EXPECT_EQ(hill_climb(walk, {}, random, budget).state, 5);
}

struct Bowl {
  std::uint64_t calls = 0;

  static int dimensions() { return 5; }
  Cost cost_at(const Position& position) {
    ++calls;
    double sum = 0;
    for (const double x : position) sum += (x - 0.3) * (x - 0.3);
    return std::llround(sum * 1e6);
  }
};

TEST(ParticleSwarm, FindsTheBottomOfABowl) {
  Bowl bowl;
  Random random(1);
  Budget budget(20'000);
  const auto best = particle_swarm(bowl, {.particles = 20}, random, budget);
  EXPECT_EQ(best.cost, 0);
  EXPECT_THAT(best.state, testing::Each(testing::DoubleNear(0.3, 0.001)));
  EXPECT_EQ(bowl.calls, budget.spent());
  EXPECT_FALSE(budget.exhausted());
}

TEST(Chart, GivesEachSeriesAShapeOfItsOwnAndSpacesDecadesEvenly) {
  draw::Chart chart{.x_most = 100};
  for (std::size_t i = 0; i < draw::most_series; ++i) {
    chart.series.push_back({"series", {{1, 9}, {10, 5}, {100, 0}}});
  }
  std::vector<std::vector<std::pair<long, long>>> markers;
  for (const draw::Shape& shape : draw::plot(chart).shapes) {
    if (const auto* marker = std::get_if<draw::Polygon>(&shape)) {
      std::vector<std::pair<long, long>> outline;
      for (const draw::Point point : marker->points) {
        const draw::Point offset = (point - marker->points[0]) * 2;
        outline.emplace_back(std::lround(offset.x), std::lround(offset.y));
      }
      if (std::find(markers.begin(), markers.end(), outline) == markers.end()) {
        markers.push_back(outline);
      }
    }
    const auto* line = std::get_if<draw::Polyline>(&shape);
    if (line == nullptr || line->points.size() != 5) continue;
    EXPECT_NEAR(line->points[2].x, (line->points[0].x + line->points[4].x) / 2, 0.01);
  }
  EXPECT_EQ(markers.size(), draw::most_series);
}

}  // namespace
}  // namespace hexwright::search

// Particle swarm optimisation with an inertia weight, in which every particle sees the swarm's
// best.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "hexwright/search/problem.hpp"

namespace hexwright::search {

struct SwarmSettings {
  int particles = 50;
  double inertia = 0.66;
  double cognitive = 1.5;  ///< The pull towards a particle's own best.
  double social = 1.5;     ///< The pull towards the swarm's best.
  double max_speed = 0.5;  ///< The longest step on one axis, as a share of the range.
  Cost target = 0;         ///< Stop at this cost or below.
};

/// Every entry is from 0 to 1.
using Position = std::vector<double>;

template <class P>
concept SwarmProblem = requires(P problem, const Position& position) {
  requires std::is_convertible_v<decltype(problem.dimensions()), int>;
  requires std::is_convertible_v<decltype(problem.cost_at(position)), Cost>;
};

namespace detail {

struct Particle {
  Position position;
  std::vector<double> velocity;
  std::vector<std::array<std::int32_t, 2>> chances;
  Best<Position> best{.cost = std::numeric_limits<Cost>::max()};

  Particle(int dimensions, const SwarmSettings& settings, Random& random) : chances(dimensions) {
    for (int axis = 0; axis < dimensions; ++axis) {
      position.push_back(random.unit());
      velocity.push_back((2 * random.unit() - 1) * settings.max_speed);
    }
  }

  /// Takes the settings by value: the compiler then knows that no store changes them.
  void fly(const Position& leader, SwarmSettings settings, Random& random) {
    // A speed that decays for ever would reach the subnormal numbers, which are very slow.
    constexpr double rest = 1e-30;
    // Drawing first leaves a loop with no branch and no chain, which is done in vector registers.
    for (auto& pair : chances) {
      const std::uint64_t draw = random.next();
      pair = {static_cast<std::int32_t>(draw >> 33), static_cast<std::int32_t>(draw & 0x7FFFFFFF)};
    }
    for (std::size_t axis = 0; axis < position.size(); ++axis) {
      const double here = position[axis];
      const double pull = settings.cognitive * chances[axis][0] * (best.state[axis] - here) +
                          settings.social * chances[axis][1] * (leader[axis] - here);
      const double speed = within(settings.inertia * velocity[axis] + pull * 0x1.0p-31 + rest,
                                  -settings.max_speed, settings.max_speed);
      velocity[axis] = speed;
      position[axis] = within(here + speed, 0, 1);
    }
  }

  static double within(double value, double least, double most) {
    value = value > least ? value : least;
    return value < most ? value : most;
  }
};

}  // namespace detail

/// Scores at least one position, even on an empty budget, so that there is always a best.
template <SwarmProblem P>
Best<Position> particle_swarm(P& problem, const SwarmSettings& settings, Random& random,
                              Budget& budget) {
  std::vector<detail::Particle> swarm;
  Best<Position> best{.cost = std::numeric_limits<Cost>::max()};
  const auto score = [&](detail::Particle& particle) {
    const Cost cost = problem.cost_at(particle.position);
    // Ties move a best too, which lets the swarm drift across level ground.
    if (cost <= particle.best.cost) {
      particle.best.state = particle.position;
      particle.best.cost = cost;
    }
    if (cost <= best.cost) best = particle.best;
    budget.record(cost);
  };

  budget.spend();
  score(swarm.emplace_back(problem.dimensions(), settings, random));
  for (int turn = 1; best.cost > settings.target && budget.spend(); ++turn) {
    turn %= settings.particles;
    if (turn == static_cast<int>(swarm.size())) {
      swarm.emplace_back(problem.dimensions(), settings, random);
    } else {
      swarm[turn].fly(best.state, settings, random);
    }
    score(swarm[turn]);
  }
  return best;
}

}  // namespace hexwright::search

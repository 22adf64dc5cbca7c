// Fits the linear weights to what whole games go on to lose.
//
// Self-play looks one move ahead, so its small errors add up over the hundreds of moves that a slot
// lasts. Here a coin chooses between close moves. Nothing else depends on the coin, so how the game
// then goes is a fair, if very noisy, measure of the true gap between the two. Least squares moves
// the predicted gaps towards the measured ones; this is a natural policy gradient (Kakade).
#include <algorithm>
#include <iostream>
#include <numeric>
#include <utility>

#include "common/threads.hpp"
#include "dorf_tuner/stages.hpp"
#include "dorf_tuner/tossed_game.hpp"

namespace hexwright::dorf::tuner {
namespace {

using Matrix = std::vector<Vector>;

/// Fixed, so that the number of threads cannot change the result.
constexpr int games_in_a_batch = 20;

double dot(const Vector& a, const Vector& b) {
  return std::inner_product(std::begin(a), std::end(a), std::begin(b), 0.0);
}

/// By Gauss and Jordan. A positive definite matrix needs no pivoting.
Matrix inverse_of(Matrix matrix) {
  Matrix inverse(vector_size, Vector(vector_size));
  for (int row = 0; row < vector_size; ++row) inverse[row][row] = 1;
  for (int pivot = 0; pivot < vector_size; ++pivot) {
    const double diagonal = matrix[pivot][pivot];
    matrix[pivot] /= diagonal;
    inverse[pivot] /= diagonal;
    for (int row = 0; row < vector_size; ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot];
      matrix[row] -= matrix[pivot] * factor;
      inverse[row] -= inverse[pivot] * factor;
    }
  }
  return inverse;
}

/// Plays games, and learns what is usual in them so that it can be taken out of the noise.
class Study {
 public:
  Study(const TrimSettings& settings, search::Random& random)
      : random_(random),
        decks_(make_decks(settings.other_mixes, random)),
        threads_(settings.threads) {}

  std::vector<TossedGame> play_batch(const Network& network) {
    std::vector<TossedGame> games(games_in_a_batch);
    const std::uint64_t first_seed = random_.next();
    tools::for_each_index(games_in_a_batch, threads_, [&](int game) {
      const std::uint64_t seed = first_seed + game;
      games[game] = play_with_tosses(network, decks_[seed % decks_.size()], luck_, seed);
    });
    for (const TossedGame& game : games) {
      for (const auto& [form, loss] : game.best_losses) luck_.learn(form, loss);
    }
    return games;
  }

  /// For each leg, how much more was lost from then on than was expected before it.
  /// Also updates what is usual.
  Vector observe(const std::vector<Standing>& standings) {
    // Past about this many moves the network's own estimate stands in for the game. Fewer would
    // give less noise, and more of the network's errors.
    constexpr double moves_followed = 350;
    constexpr double trust = moves_in_a_leg / moves_followed;
    games_seen_ = std::min(games_seen_ + 1, 50);
    Vector surprises(legs_in_a_game);
    double outcome = standings.back().expected;
    for (int leg = legs_in_a_game - 1; leg >= 0; --leg) {
      const Standing& before = standings[leg];
      surprises[leg] = outcome - before.expected - usual_[leg];
      usual_[leg] += surprises[leg] / games_seen_;
      // A policy does not know a game's length: one may end at any move, a young one sooner.
      const double ending = moves_in_a_leg / (400 + 0.3 * leg * moves_in_a_leg);
      outcome += ending * (before.lost - outcome);
      outcome += trust * (before.expected - outcome);
    }
    return surprises;
  }

 private:
  search::Random& random_;
  std::vector<Deck> decks_;
  int threads_;
  Luck luck_;
  Vector usual_ = Vector(legs_in_a_game);
  int games_seen_ = 0;
};

/// The sum over a game's tosses of each slope times its measured gap, less the predicted one.
Vector pull_of(const std::vector<Toss>& tosses, const Vector& surprises) {
  Vector pull(vector_size);
  for (const Toss& toss : tosses) {
    const double measured = (toss.took_second ? 2 : -2) * surprises[toss.leg];
    pull += toss.slope * (measured - toss.gap);
  }
  return pull;
}

/// The inverse of a game's summed outer products of slopes: it turns a pull into a step.
Matrix measure_spread(Study& study, const Network& network, int games) {
  constexpr double ridge = 5;  // Holds back the weights of rare features.
  const int batches = std::clamp(games / 1'000, 1, 10);
  Matrix spread(vector_size, Vector(vector_size));
  for (int batch = 0; batch < batches; ++batch) {
    for (const TossedGame& game : study.play_batch(network)) {
      study.observe(game.standings);
      for (const Toss& toss : game.tosses) {
        for (int row = 0; row < vector_size; ++row) {
          if (toss.slope[row] != 0) spread[row] += toss.slope * toss.slope[row];
        }
      }
    }
  }
  for (int row = 0; row < vector_size; ++row) {
    spread[row] /= batches * games_in_a_batch;
    spread[row][row] += ridge;
  }
  return inverse_of(std::move(spread));
}

}  // namespace

Network trim_on_whole_games(const Network& start, const TrimSettings& settings,
                            search::Random& random) {
  constexpr int batches_in_a_report = 100;
  Study study(settings, random);
  const Matrix step_for = measure_spread(study, start, settings.games);
  const int batches = settings.games / games_in_a_batch;
  Vector shift(vector_size);
  Vector average(vector_size);
  double perfect = 0;
  for (int batch = 1; batch <= batches; ++batch) {
    Vector pull(vector_size);
    for (const TossedGame& game : study.play_batch(shifted(start, shift))) {
      pull += pull_of(game.tosses, study.observe(game.standings));
      perfect += game.perfect;
    }
    const double rate = settings.rate / (1 + 4.0 * batch / batches);
    for (int row = 0; row < vector_size; ++row) shift[row] += rate * dot(step_for[row], pull);
    average += (shift - average) * (3.0 / (batch + 2));  // Mostly of the later half.

    if (batch % batches_in_a_report != 0) continue;
    std::cerr << batch * games_in_a_batch << " games; perfect tiles in a recent one: "
              << std::exchange(perfect, 0) / (batches_in_a_report * games_in_a_batch) << "\n";
  }
  return shifted(start, average);
}

}  // namespace hexwright::dorf::tuner

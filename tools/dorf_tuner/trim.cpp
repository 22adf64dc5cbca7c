// Fits the linear weights to what whole games go on to lose.
//
// Self-play looks one move ahead, so its small errors add up over the hundreds of moves that a slot
// lasts. Here a coin chooses between close moves. Nothing else depends on the coin, so how the game
// then goes is a fair, if very noisy, measure of the true gap between the two. Least squares moves
// the predicted gaps towards the measured ones; this is a natural policy gradient (Kakade).
#include <Eigen/Cholesky>
#include <algorithm>
#include <iostream>
#include <utility>

#include "common/threads.hpp"
#include "dorf_tuner/episode.hpp"
#include "dorf_tuner/stages.hpp"

namespace hexwright::dorf::tuner {
namespace {

using Matrix = Eigen::MatrixXd;

/// Fixed, so that the number of threads cannot change the result.
constexpr int games_in_a_batch = 20;

/// Plays games, and learns what is usual in them so that it can be taken out of the noise.
class Sampler {
 public:
  Sampler(const TrimSettings& settings, search::Random& random)
      : random_(random),
        decks_(make_decks(settings.other_mixes, random)),
        threads_(settings.threads) {}

  std::vector<Episode> play_batch(const Network& network) {
    std::vector<Episode> games(games_in_a_batch);
    const std::uint64_t first_seed = random_.next();
    for_each_index(games_in_a_batch, threads_, [&](int game) {
      const std::uint64_t seed = first_seed + game;
      games[game] = play_episode(network, decks_[seed % decks_.size()], baseline_, seed);
    });
    for (const Episode& game : games) {
      for (const auto& [form, loss] : game.best_losses) baseline_.learn(form, loss);
    }
    return games;
  }

  /// For each leg, how much more was lost from then on than was expected before it.
  /// Also updates what is usual.
  Vector observe(const std::vector<Checkpoint>& checkpoints) {
    // Past about this many moves the network's own estimate stands in for the game. Fewer would
    // give less noise, and more of the network's errors.
    constexpr double moves_followed = 350;
    constexpr double trust = moves_in_a_leg / moves_followed;
    games_seen_ = std::min(games_seen_ + 1, 50);
    Vector advantages = Vector::Zero(legs_in_a_game);
    double outcome = checkpoints.back().expected;
    for (int leg = legs_in_a_game - 1; leg >= 0; --leg) {
      const Checkpoint& before = checkpoints[leg];
      advantages[leg] = outcome - before.expected - usual_[leg];
      usual_[leg] += advantages[leg] / games_seen_;
      // A policy does not know a game's length: one may end at any move, a young one sooner.
      const double ending = moves_in_a_leg / (400 + 0.3 * leg * moves_in_a_leg);
      outcome += ending * (before.lost - outcome);
      outcome += trust * (before.expected - outcome);
    }
    return advantages;
  }

 private:
  search::Random& random_;
  std::vector<Deck> decks_;
  int threads_;
  Baseline baseline_;
  Vector usual_ = Vector::Zero(legs_in_a_game);
  int games_seen_ = 0;
};

/// The sum over a game's explorations of each gradient times its measured gap, less the predicted
/// one.
Vector policy_gradient(const std::vector<Exploration>& explorations, const Vector& advantages) {
  Vector gradient = Vector::Zero(vector_size);
  for (const Exploration& exploration : explorations) {
    const double measured = (exploration.took_second ? 2 : -2) * advantages[exploration.leg];
    gradient += exploration.gradient * (measured - exploration.gap);
  }
  return gradient;
}

/// The Fisher matrix: a game's summed outer products of gradients.
Matrix measure_fisher(Sampler& sampler, const Network& network, int games) {
  constexpr double ridge = 5;  // Holds back the weights of rare features.
  const int batches = std::clamp(games / 1'000, 1, 10);
  Matrix fisher = Matrix::Zero(vector_size, vector_size);
  for (int batch = 0; batch < batches; ++batch) {
    for (const Episode& game : sampler.play_batch(network)) {
      sampler.observe(game.checkpoints);
      for (const Exploration& exploration : game.explorations) {
        fisher.noalias() += exploration.gradient * exploration.gradient.transpose();
      }
    }
  }
  fisher /= batches * games_in_a_batch;
  fisher.diagonal().array() += ridge;
  return fisher;
}

}  // namespace

Network trim_on_whole_games(const Network& start, const TrimSettings& settings,
                            search::Random& random) {
  constexpr int batches_in_a_report = 100;
  Sampler sampler(settings, random);
  const Eigen::LLT<Matrix> fisher(measure_fisher(sampler, start, settings.games));
  const int batches = settings.games / games_in_a_batch;
  Vector shift = Vector::Zero(vector_size);
  Vector average = Vector::Zero(vector_size);
  double perfect = 0;
  for (int batch = 1; batch <= batches; ++batch) {
    Vector gradient = Vector::Zero(vector_size);
    for (const Episode& game : sampler.play_batch(shifted(start, shift))) {
      gradient += policy_gradient(game.explorations, sampler.observe(game.checkpoints));
      perfect += game.perfect;
    }
    const double rate = settings.rate / (1 + 4.0 * batch / batches);
    shift += rate * fisher.solve(gradient);
    average += (shift - average) * (3.0 / (batch + 2));  // Mostly of the later half.

    if (batch % batches_in_a_report != 0) continue;
    std::cerr << batch * games_in_a_batch << " games; perfect tiles in a recent one: "
              << std::exchange(perfect, 0) / (batches_in_a_report * games_in_a_batch) << "\n";
  }
  return shifted(start, average);
}

}  // namespace hexwright::dorf::tuner

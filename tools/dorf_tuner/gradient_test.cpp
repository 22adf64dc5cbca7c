// Each gradient against central differences.
#include "dorf_tuner/gradient.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "dorf_tuner/episode.hpp"

namespace hexwright::dorf::tuner {
namespace {

/// Along random directions, and with a step too short to cross many of the rectifiers' kinks.
template <class Weights, class LossOf>
void expect_gradient(const Weights& weights, const Weights& gradient, const LossOf& loss_of) {
  constexpr float step = 2e-4F;
  const std::vector<float> analytic = flattened(gradient);
  search::Random random(1);
  for (int direction = 0; direction < 10; ++direction) {
    std::vector<float> ahead = flattened(weights);
    std::vector<float> behind = ahead;
    double expected = 0;
    for (std::size_t i = 0; i < analytic.size(); ++i) {
      const auto share = static_cast<float>(random.unit() - 0.5);
      ahead[i] += step * share;
      behind[i] -= step * share;
      expected += analytic[i] * share;
    }
    const double rise =
        loss_of(unflattened<Weights>(ahead)) - loss_of(unflattened<Weights>(behind));
    EXPECT_NEAR(rise / (2 * step), expected, 0.01);
  }
}

Board played_board(const Deck& deck, const Network& network, search::Random& random) {
  Board board = Board::new_game();
  for (int turn = 0; turn < 30; ++turn) {
    const auto moves = Appraiser(board, deck.odds(), Judgement::of(network))
                           .best_moves(probes_of(deck.draw(random)), 3);
    if (!moves.empty()) board.place(moves.front().placement);
  }
  return board;
}

TEST(Gradient, OfASlotsCost) {
  search::Random random(2);
  const Deck deck;
  const Network network = random_network(random);
  const Board board = played_board(deck, network, random);
  const Features features(board, board.slots().front(), deck.odds(), stage_of(board));
  Network gradient{.ruin = {}};
  add_gradient(gradient, network, features, 1);
  expect_gradient(network, gradient, [&](Network moved) {
    moved.direct = moved.direct_in_youth = {};  // `trim` fits these.
    moved.detail = {};
    return double{moved.run(features).cost};
  });
}

TEST(Gradient, OfAQuestsMatchingLoss) {
  search::Random random(3);
  const auto noise = [&] { return static_cast<float>(random.unit() - 0.5); };
  std::vector<float> flat = flattened(QuestWeights());
  std::generate(flat.begin(), flat.end(), noise);
  const auto weights = unflattened<QuestWeights>(flat);
  QuestFeatures features{};
  std::generate(features.begin(), features.end(), noise);
  const Promise target{0.1F, 0.9F};
  QuestWeights gradient;
  add_gradient(gradient.networks[0], weights.networks[0], features, target);
  expect_gradient(weights, gradient, [&](const QuestWeights& moved) {
    const Promise promise = moved.networks[0].run(features).promise;
    double loss = 0;
    for (std::size_t i = 0; i < target.size(); ++i) {
      const double centred = 2.0 * promise[i] - 1;
      const double sum = centred / std::sqrt(1 - centred * centred);
      loss += (sum + std::sqrt(1 + sum * sum)) / 2 - target[i] * sum;
    }
    return loss;
  });
}

TEST(Gradient, OfAMovesLoss) {
  search::Random random(4);
  const Deck deck;
  const Network network = random_network(random);
  Board board = played_board(deck, network, random);
  const auto loss_by = [&](const Network& weights, Move move) {
    Appraiser(board, deck.odds(), Judgement::of(weights)).appraise(move);
    return in_tiles(move.loss);
  };
  Appraiser appraiser(board, deck.odds(), Judgement::of(network));
  for (const Move& move : appraiser.best_moves(probes_of(tile_of("FFRRDG")), 5)) {
    Vector gradient = Vector::Zero(vector_size);
    add_loss_gradient(gradient, 1, network, appraiser, move);
    Vector shift = Vector::Zero(vector_size);
    for (double& each : shift) each = (random.unit() - 0.5) / 5;
    const double rise =
        loss_by(shifted(network, shift), move) - loss_by(shifted(network, -shift), move);
    EXPECT_NEAR(rise / 2, gradient.dot(shift), 0.005);
  }
}

}  // namespace
}  // namespace hexwright::dorf::tuner

// An evolution strategy on the perfect share of whole games.
//
// Self-play leaves small biases, and a bias of a twentieth of a tile in every slot's cost loses two
// points of share. Whole games have no bias but much noise, so they can fit only a few numbers.
// These are steps along the directions in which rival moves differ most, each scaled so that it
// sways as many choices as any other.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <numeric>
#include <valarray>

#include "dorf_tuner/stages.hpp"
#include "hexwright/dorf/classic_mix.hpp"
#include "hexwright/dorf/planner.hpp"

namespace hexwright::dorf::tuner {
namespace {

/// `Network::direct`, then `direct_in_youth`, then `ruin`.
using Vector = std::valarray<double>;
constexpr int vector_size = 2 * feature_count + 1;

constexpr int direction_count = 48;
/// What a trial's changes do to the gap between two rival moves, in tiles.
constexpr double sway = 0.05;

double dot(const Vector& a, const Vector& b) {
  return std::inner_product(std::begin(a), std::end(a), std::begin(b), 0.0);
}

Network shifted(Network network, const Vector& shift) {
  for (int feature = 0; feature < feature_count; ++feature) {
    network.direct[feature] += static_cast<float>(shift[feature]);
    network.direct_in_youth[feature] += static_cast<float>(shift[feature_count + feature]);
  }
  if (!Judgement::of(network).avoids_ruin()) {
    network.ruin[0] += static_cast<float>(shift[vector_size - 1]);
  }
  return network;
}

/// How a move's loss depends on each number of a Vector.
Vector slope_of(Appraiser& appraiser, const Move& move) {
  Vector slope(vector_size);
  slope[vector_size - 1] = appraiser.board().ruined_by(move.slot, Probe(move.placement.tile));
  const auto add_slots = [&](double sign) {
    for (const CellId slot : appraiser.slots_near(move.slot)) {
      const Features features = appraiser.features_of(slot);
      for (const auto [feature, amount] : features) {
        slope[feature] += sign * amount;
        slope[feature_count + feature] += sign * amount * features.youth();
      }
    }
  };
  add_slots(-1);
  appraiser.play(move);
  add_slots(1);
  appraiser.undo();
  return slope;
}

/// The mean outer product of the difference between the slopes of the two best moves.
std::vector<Vector> spread_of_rivals(const Network& network, const Odds& odds, int length,
                                     search::Random& random) {
  constexpr int games = 10;
  std::vector<Vector> spread(vector_size, Vector(vector_size));
  for (int game = 0; game < games; ++game) {
    Board board = Board::new_game();
    while (board.size() <= length) {
      Appraiser appraiser(board, odds, Judgement::of(network));
      const auto moves = appraiser.best_moves(probes_of(draw_classic_tile(random)), shortlist);
      if (moves.size() < 2) continue;
      const Vector best = slope_of(appraiser, moves[0]);
      const Vector gap = best - slope_of(appraiser, moves[1]);
      for (int row = 0; row < vector_size; ++row) {
        if (gap[row] != 0) spread[row] += gap * (gap[row] / (games * length));
      }
      board.place(moves[0].placement);
    }
  }
  return spread;
}

/// The leading eigenvectors, by power iteration, each over the root of its eigenvalue.
std::vector<Vector> main_directions(std::vector<Vector> spread, search::Random& random) {
  std::vector<Vector> directions;
  while (directions.size() < direction_count) {
    Vector axis(vector_size);
    for (double& part : axis) part = random.unit() - 0.5;
    double eigenvalue = 0;
    for (int round = 0; round < 60; ++round) {
      Vector image(vector_size);
      for (int row = 0; row < vector_size; ++row) image[row] = dot(spread[row], axis);
      eigenvalue = std::sqrt(dot(image, image));
      axis = image / eigenvalue;
    }
    for (int row = 0; row < vector_size; ++row) spread[row] -= axis * (axis[row] * eigenvalue);
    directions.emplace_back(axis * (sway / std::sqrt(eigenvalue * direction_count)));
  }
  return directions;
}

/// The early share counts too, because a young game's stack is short.
double merit_of(const Trial& trial) { return trial.share + 0.15 * trial.early_share; }

}  // namespace

Trial play_trial(const Network& network, const Odds& odds, const TrialSettings& settings,
                 std::uint64_t seed) {
  constexpr Breadth quick{.guessed = 32, .appraised = 10, .plans = 4};
  search::Random random(seed);
  Board board = Board::new_game();
  std::vector<Tile> hand;
  Trial trial;
  for (int played = 1; played <= settings.length; ++played) {
    while (static_cast<int>(hand.size()) < settings.known) {
      hand.push_back(draw_classic_tile(random));
    }
    Appraiser appraiser(board, odds, Judgement::of(network));
    if (settings.known > 1) {
      if (const auto move = Planner(appraiser, hand, quick).best_plan().front()) board.place(*move);
    } else if (const auto moves = appraiser.best_moves(probes_of(hand[0]), shortlist);
               !moves.empty()) {
      board.place(moves.front().placement);
    }
    hand.erase(hand.begin());
    if (played == settings.length / 4) trial.early_share = 100.0 * board.tally().perfect / played;
  }
  trial.share = 100.0 * board.tally().perfect / settings.length;
  trial.ruined = board.tally().ruined;
  return trial;
}

Network trim_on_whole_games(const Network& start, const TrialSettings& settings,
                            search::Random& random) {
  const Odds odds;
  const auto directions =
      main_directions(spread_of_rivals(start, odds, settings.length, random), random);
  const int pairs = settings.games / 2;
  Vector shift(vector_size);
  Vector average(vector_size);
  double recent_share = 0;
  for (int pair = 1; pair <= pairs; ++pair) {
    Vector change(vector_size);
    for (const Vector& direction : directions) change += direction * (random.below(2) * 2.0 - 1);
    const std::uint64_t seed = random.next();
    const Trial forwards = play_trial(shifted(start, shift + change), odds, settings, seed);
    const Trial backwards = play_trial(shifted(start, shift - change), odds, settings, seed);
    const double rate = 0.04 * (1 - 0.8 * pair / pairs);
    shift +=
        change * (rate * std::clamp((merit_of(forwards) - merit_of(backwards)) / 2, -3.0, 3.0));
    average += (shift - average) * (4.0 / (pair + 3));  // Mostly of the last third.

    recent_share += (forwards.share + backwards.share) / 400;
    if (pair % 200 != 0) continue;
    std::cerr << 2 * pair << " games; the last 400 had a share of " << recent_share << "%\n";
    recent_share = 0;
  }
  return shifted(start, average);
}

}  // namespace hexwright::dorf::tuner

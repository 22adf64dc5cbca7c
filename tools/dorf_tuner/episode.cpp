#include "dorf_tuner/episode.hpp"

#include <algorithm>

#include "dorf_tuner/stages.hpp"

namespace hexwright::dorf::tuner {
namespace {

// Where each row of the network starts in a Vector.
constexpr int direct_at = 0;
constexpr int youth_at = direct_at + outline_count;
constexpr int detail_at = youth_at + outline_count;
constexpr int last_at = detail_at + detail_count;
constexpr int ruin_at = last_at + Network::second_width;

/// A wider gap would give more explorations, but of a game less like the policy's own.
constexpr Loss widest_gap = one_tile * 12 / 100;

void add_slot(Vector& gradient, double sign, const Network& network, const Features& features) {
  for (const auto [feature, amount] : features.outline) {
    gradient[direct_at + feature] += sign * amount;
    gradient[youth_at + feature] += sign * amount * features.youth;
  }
  for (const auto [feature, amount] : features.details) {
    gradient[detail_at + feature] += sign * amount;
  }
  const Network::Activations activations = network.run(features);
  for (int unit = 0; unit < Network::second_width; ++unit) {
    gradient[last_at + unit] += sign * activations.second[unit];
  }
}

Checkpoint checkpoint_of(const Board& board, const Network& network, const Odds& odds,
                         double baseline) {
  // No loss counts what a move does to the raggedness, so the costs here must not either.
  Stage stage = stage_of(board);
  stage.raggedness = 0;
  double cost = 0;
  for (const CellId slot : board.slots()) cost += network.run({board, slot, odds, stage}).cost;
  const BoardCounts counts = board.counts();
  return {.lost = counts.tiles - counts.perfect - baseline,
          .expected = cost + counts.ruined - baseline};
}

}  // namespace

void add_loss_gradient(Vector& gradient, double sign, const Network& network, Appraiser& appraiser,
                       const Move& move) {
  const auto add_slots = [&](double slots_sign) {
    for (const CellId slot : appraiser.slots_near(move.slot)) {
      add_slot(gradient, slots_sign, network, appraiser.features_of(slot));
    }
  };
  if (!Judgement::of(network).avoids_ruin()) {
    gradient[ruin_at] += sign * appraiser.board().ruined_by(move.slot, Probe(move.placement.tile));
  }
  add_slots(-sign);
  appraiser.play(move);
  add_slots(sign);
  appraiser.undo();
}

Network shifted(Network network, const Vector& shift) {
  const auto shift_row = [&](auto& row, int at) {
    for (float& weight : row) weight += static_cast<float>(shift[at++]);
  };
  shift_row(network.direct, direct_at);
  shift_row(network.direct_in_youth, youth_at);
  shift_row(network.detail, detail_at);
  shift_row(network.last, last_at);
  shift_row(network.ruin, ruin_at);
  return network;
}

double Baseline::of(const Tile& form) const {
  const auto found = means_.find(form);
  return found == means_.end() ? 0 : found->second.loss;
}

void Baseline::learn(const Tile& form, double loss) {
  Mean& mean = means_[form];
  mean.count = std::min(mean.count + 1, 3'000);  // The weights change, so old losses must fade.
  mean.loss += (std::clamp(loss, -3.0, 3.0) - mean.loss) / (mean.count + 5);
}

Episode play_episode(const Network& network, const Deck& deck, const Baseline& baseline,
                     std::uint64_t seed) {
  const Odds& odds = deck.odds();
  search::Random random(seed);
  Board board = Board::new_game();
  Episode game;
  double baseline_so_far = 0;
  for (int turn = 0; turn < legs_in_a_game * moves_in_a_leg; ++turn) {
    if (turn % moves_in_a_leg == 0) {
      game.checkpoints.push_back(checkpoint_of(board, network, odds, baseline_so_far));
    }
    const Tile tile = deck.draw(random);
    Appraiser appraiser(board, odds, Judgement::of(network));
    const std::vector<Move> moves = appraiser.best_moves(probes_of(tile), shortlist);
    if (moves.empty()) continue;
    game.best_losses.emplace_back(tile.form(), in_tiles(moves[0].loss));
    baseline_so_far += baseline.of(game.best_losses.back().first);

    int choice = 0;
    if (moves.size() > 1 && moves[1].loss - moves[0].loss < widest_gap) {
      choice = random.below(2);
      Exploration& exploration =
          game.explorations.emplace_back(Exploration{.gradient = Vector::Zero(vector_size),
                                                     .gap = in_tiles(moves[1].loss - moves[0].loss),
                                                     .took_second = choice == 1,
                                                     .leg = turn / moves_in_a_leg});
      add_loss_gradient(exploration.gradient, -1, network, appraiser, moves[0]);
      add_loss_gradient(exploration.gradient, 1, network, appraiser, moves[1]);
    }
    board.place(moves[choice].placement);
  }
  game.checkpoints.push_back(checkpoint_of(board, network, odds, baseline_so_far));
  game.perfect = board.counts().perfect;
  return game;
}

}  // namespace hexwright::dorf::tuner

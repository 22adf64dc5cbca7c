#include "dorf_tuner/tossed_game.hpp"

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

/// A wider gap would give more tosses, but of a game less like the policy's own.
constexpr Loss widest_gap = one_tile * 12 / 100;

void add_slot(Vector& slope, double sign, const Network& network, const Features& features) {
  for (const auto [feature, amount] : features.outline) {
    slope[direct_at + feature] += sign * amount;
    slope[youth_at + feature] += sign * amount * features.youth;
  }
  for (const auto [feature, amount] : features.details) slope[detail_at + feature] += sign * amount;
  const Network::Activity activity = network.run(features);
  for (int unit = 0; unit < Network::second_width; ++unit) {
    slope[last_at + unit] += sign * activity.second[unit];
  }
}

void add_move(Vector& slope, double sign, const Network& network, Appraiser& appraiser,
              const Move& move) {
  const auto add_slots = [&](double slots_sign) {
    for (const CellId slot : appraiser.slots_near(move.slot)) {
      add_slot(slope, slots_sign, network, appraiser.features_of(slot));
    }
  };
  if (!Judgement::of(network).avoids_ruin()) {
    slope[ruin_at] += sign * appraiser.board().ruined_by(move.slot, Probe(move.placement.tile));
  }
  add_slots(-sign);
  appraiser.play(move);
  add_slots(sign);
  appraiser.undo();
}

Standing standing_of(const Board& board, const Network& network, const Odds& odds, double luck) {
  // No loss counts what a move does to the raggedness, so the costs here must not either.
  Stage stage = stage_of(board);
  stage.raggedness = 0;
  double cost = 0;
  for (const CellId slot : board.slots()) cost += network.run({board, slot, odds, stage}).cost;
  const Tally tally = board.tally();
  return {.lost = tally.tiles - tally.perfect - luck, .expected = cost + tally.ruined - luck};
}

}  // namespace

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

double Luck::of(const Tile& form) const {
  const auto found = means_.find(form);
  return found == means_.end() ? 0 : found->second.loss;
}

void Luck::learn(const Tile& form, double loss) {
  Mean& mean = means_[form];
  mean.count = std::min(mean.count + 1, 3'000);  // The weights change, so old losses must fade.
  mean.loss += (std::clamp(loss, -3.0, 3.0) - mean.loss) / (mean.count + 5);
}

TossedGame play_with_tosses(const Network& network, const Deck& deck, const Luck& luck,
                            std::uint64_t seed) {
  const Odds& odds = deck.odds();
  search::Random random(seed);
  Board board = Board::new_game();
  TossedGame game;
  double luck_so_far = 0;
  for (int turn = 0; turn < legs_in_a_game * moves_in_a_leg; ++turn) {
    if (turn % moves_in_a_leg == 0) {
      game.standings.push_back(standing_of(board, network, odds, luck_so_far));
    }
    const Tile tile = deck.draw(random);
    Appraiser appraiser(board, odds, Judgement::of(network));
    const std::vector<Move> moves = appraiser.best_moves(probes_of(tile), shortlist);
    if (moves.empty()) continue;
    game.best_losses.emplace_back(tile.form(), in_tiles(moves[0].loss));
    luck_so_far += luck.of(game.best_losses.back().first);

    int choice = 0;
    if (moves.size() > 1 && moves[1].loss - moves[0].loss < widest_gap) {
      choice = random.below(2);
      Toss& toss = game.tosses.emplace_back(Toss{.slope = Vector(vector_size),
                                                 .gap = in_tiles(moves[1].loss - moves[0].loss),
                                                 .took_second = choice == 1,
                                                 .leg = turn / moves_in_a_leg});
      add_move(toss.slope, -1, network, appraiser, moves[0]);
      add_move(toss.slope, 1, network, appraiser, moves[1]);
    }
    board.place(moves[choice].placement);
  }
  game.standings.push_back(standing_of(board, network, odds, luck_so_far));
  game.perfect = board.tally().perfect;
  return game;
}

}  // namespace hexwright::dorf::tuner

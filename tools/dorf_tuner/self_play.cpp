// Temporal-difference learning on what one move changes.
//
// Let a game end at each move with the small chance h, and then lose its W waiting tiles. The true
// cost J of a board satisfies
//
//     0 = h (W - J) + the mean, over tiles, of the least loss of a move.
//
// Learning from that as it stands is slow, because the whole frontier adds its noise to each step.
// So take the equation after a move minus the equation before it. Only the slots near the move
// remain. The rest of the board enters as a list of *offers*: recent tiles, each with the loss that
// it found somewhere. What is left of the difference is the error in the move's own loss.
#include <algorithm>
#include <deque>
#include <iostream>
#include <optional>

#include "dorf_tuner/gradient.hpp"
#include "dorf_tuner/stages.hpp"
#include "hexwright/dorf/odds/classic_mix.hpp"

namespace hexwright::dorf::tuner {
namespace {

constexpr int moves_in_a_step = 128;

struct Offer {
  std::vector<Probe> rotations;
  Loss loss = 0;
  Loss worst_guess = 0;  ///< A move whose guess is worse would not have been appraised.
};

struct Table {
  Board board = Board::new_game();
  std::deque<Offer> offers;
  int length = 0;
};

/// Many games take turns, so that every stage of a game is in each step.
class Tables {
 public:
  explicit Tables(search::Random& random) : random_(random), tables_(64) {
    for (Table& table : tables_) table.length = 1 + random.below(usual_length);
  }

  Table& for_move(int move) {
    Table& table = tables_[move / 4 % tables_.size()];
    if (table.board.size() > table.length) {
      table = {.length = random_.below(10) == 0 ? 3'000 : usual_length};
    }
    return table;
  }

 private:
  static constexpr int usual_length = 1'200;

  search::Random& random_;
  std::vector<Table> tables_;
};

/// What an offered tile saves, on average and in tiles, by being free to use these slots.
double mean_saving(Appraiser& appraiser, const std::vector<CellId>& slots,
                   const std::deque<Offer>& offers) {
  constexpr Loss most_saving = 2 * one_tile;  // A dreaded ruin would swamp all else.
  std::vector<Move> moves;
  double sum = 0;
  for (const Offer& offer : offers) {
    moves.clear();
    for (const CellId slot : slots) appraiser.add_likely_guesses(moves, slot, offer.rotations);
    std::erase_if(moves, [&](const Move& move) { return move.loss > offer.worst_guess; });
    keep_best(moves, 3);
    Loss saving = 0;
    for (Move& move : moves) {
      appraiser.appraise(move);
      saving = std::max(saving, offer.loss - move.loss);
    }
    sum += std::min(saving, most_saving);
  }
  return sum / one_tile / static_cast<double>(offers.size());
}

void learn_from_move(SlotTrainer& trainer, Appraiser& appraiser, const Move& move,
                     const std::deque<Offer>& offers, double ending_chance) {
  const Board& board = appraiser.board();
  const int ruined = board.ruined_by(move.slot, Probe(move.placement.tile));
  const std::vector<CellId> slots_before = appraiser.slots_near(move.slot);
  const double saving_before = mean_saving(appraiser, slots_before, offers);
  std::vector<Features> features_before;
  features_before.reserve(slots_before.size());
  for (const CellId slot : slots_before) features_before.push_back(appraiser.features_of(slot));

  const Loss added_cost =
      appraiser.play(move) - ruined * Judgement::of(trainer.network()).ruin_loss;
  const std::vector<CellId> slots_after = appraiser.slots_near(move.slot);
  const int added_waiting = 1 - ruined - board.perfect_around(move.slot);
  const double error = ending_chance * (added_waiting - in_tiles(added_cost)) + saving_before -
                       mean_saving(appraiser, slots_after, offers);

  const auto scaled = static_cast<float>(30 * error);  // Well above Adam's epsilon.
  for (const Features& features : features_before) trainer.accumulate(features, -scaled);
  for (const CellId slot : slots_after) trainer.accumulate(appraiser.features_of(slot), scaled);
  appraiser.undo();
}

/// Learns from one of the better moves for a tile, and gives the best.
std::optional<Placement> study_tile(Table& table, SlotTrainer& trainer, const Odds& odds,
                                    double horizon, search::Random& random) {
  constexpr std::size_t fewest_offers = 8;
  constexpr std::size_t most_offers = 32;
  Appraiser appraiser(table.board, odds, Judgement::of(trainer.network()));
  Offer offer{probes_of(draw_classic_tile(random))};
  std::vector<Move> moves = appraiser.likely_moves(offer.rotations);
  if (moves.empty()) return std::nullopt;
  keep_best(moves, shortlist);
  offer.worst_guess = moves[moves.size() * 3 / 4].loss;
  for (Move& move : moves) appraiser.appraise(move);
  std::sort(moves.begin(), moves.end());
  offer.loss = moves.front().loss;

  if (table.offers.size() >= fewest_offers) {
    std::size_t studied = 0;
    while (studied + 1 < moves.size() && random.unit() > 0.4) ++studied;
    learn_from_move(trainer, appraiser, moves[studied], table.offers,
                    1 / (horizon + 0.7 * table.board.size()));
  }
  table.offers.push_back(std::move(offer));
  if (table.offers.size() > most_offers) table.offers.pop_front();
  return moves.front().placement;
}

}  // namespace

Network imitate_guesses(int moves, search::Random& random) {
  const Odds odds;
  SlotTrainer trainer(random_network(random));
  Tables tables(random);
  for (int move = 1; move <= moves; ++move) {
    Board& board = tables.for_move(move).board;
    Appraiser appraiser(board, odds, {&trainer.network()});
    for (int sample = 0; sample < 4; ++sample) {
      const CellId slot = random.pick(board.slots());
      const Features features = appraiser.features_of(slot);
      const float guess = static_cast<float>(appraiser.guess(board[slot].around)) / one_tile;
      trainer.accumulate(features, guess - trainer.network().run(features).cost);
    }
    std::vector<Move> options = appraiser.likely_moves(probes_of(draw_classic_tile(random)));
    keep_best(options, 1);
    if (!options.empty()) board.place(options.front().placement);
    if (move % moves_in_a_step == 0) trainer.step(0.005F);
  }
  return trainer.network();
}

Network learn_from_self_play(const Network& start, const LearningSettings& settings,
                             search::Random& random) {
  const Odds odds;
  SlotTrainer trainer(start);
  Tables tables(random);
  for (int move = 1; move <= settings.moves; ++move) {
    Table& table = tables.for_move(move);
    if (const auto best = study_tile(table, trainer, odds, settings.horizon, random)) {
      table.board.place(*best);
    }
    if (move % moves_in_a_step == 0) {
      const double warming = std::min(move / 20'000.0, 1.0);
      const double cooling = 1 - 0.97 * move / settings.moves;
      trainer.step(static_cast<float>(settings.rate * warming * cooling));
    }
    if (move % 100'000 == 0) std::cerr << "learned from " << move << " moves\n";
  }
  return trainer.average();
}

}  // namespace hexwright::dorf::tuner

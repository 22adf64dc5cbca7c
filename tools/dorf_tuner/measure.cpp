#include <fmt/format.h>

#include "dorf_tuner/deck.hpp"
#include "dorf_tuner/stages.hpp"
#include "hexwright/dorf/advice/planner.hpp"
#include "hexwright/dorf/analysis/simulation.hpp"

namespace hexwright::dorf::tuner {
namespace {

std::optional<Placement> best_move(Appraiser& appraiser, const std::vector<Tile>& hand) {
  if (hand.size() > 1) return Planner(appraiser, hand).best_plan().front();
  const std::vector<Move> moves = appraiser.best_moves(probes_of(hand[0]), shortlist);
  return moves.empty() ? std::nullopt : std::optional(moves.front().placement);
}

BoardCounts play_trial(const Network& network, const Deck& deck, const TrialSettings& settings,
                       search::Random random) {
  Board board = Board::new_game();
  std::vector<Tile> hand;
  for (int turn = 0; turn < settings.length; ++turn) {
    while (std::ssize(hand) < settings.known) hand.push_back(deck.draw(random));
    Appraiser appraiser(board, deck.odds(), Judgement::of(network));
    if (const auto move = best_move(appraiser, hand)) board.place(*move);
    hand.erase(hand.begin());
  }
  return board.counts();
}

}  // namespace

std::string measure(const Network& network, const TrialSettings& settings, search::Random& random) {
  const std::vector<Deck> decks = make_decks(settings.other_mixes, random);
  std::vector<double> shares;
  std::vector<double> ruined;
  for (int game = 0; game < settings.games; ++game) {
    const BoardCounts counts =
        play_trial(network, decks[game % decks.size()], settings, search::Random(random.next()));
    shares.push_back(100.0 * counts.perfect / settings.length);
    ruined.push_back(counts.ruined);
  }
  const Estimate share = search::estimate_of(shares);
  return fmt::format("share {:.2f}% ± {:.2f}; ruined {:.1f}\n", share.mean,
                     share.standard_error.value_or(0), search::estimate_of(ruined).mean);
}

}  // namespace hexwright::dorf::tuner

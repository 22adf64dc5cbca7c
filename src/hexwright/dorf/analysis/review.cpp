#include "hexwright/dorf/analysis/review.hpp"

#include <algorithm>

#include "hexwright/dorf/analysis/quest_status.hpp"

namespace hexwright::dorf {
namespace {

/// Less than this is within the error of the slot costs.
constexpr Loss least_mistake = one_tile / 10;

struct Suspect {
  Loss cost = 0;
  int move = 0;

  friend bool operator<(Suspect a, Suspect b) {
    return a.cost != b.cost ? a.cost > b.cost : a.move < b.move;
  }
};

bool was_preplaced(const std::vector<TileHistory>& history, std::size_t tile) {
  return tile < history.size() && history[tile].is_preplaced;
}

/// With a ruined tile counted as the one tile that it is, however much the policy dreads it.
Loss loss_of(const Plan& plan, Board& board, const Odds& odds, Policy policy) {
  Appraiser appraiser(board, odds, {.network = judgement_of(policy, odds).network});
  Loss loss = 0;
  for (const auto& placement : plan) {
    loss += placement ? appraiser.play({board.find(placement->at), *placement}) : one_tile;
  }
  return loss;
}

std::vector<Suspect> judge_each_move(const std::vector<Placement>& game,
                                     const std::vector<TileHistory>& history, Policy policy,
                                     int last, const search::Observer& observer, Review& review) {
  constexpr std::size_t moves_tried = 16;
  constexpr int moves_between_counts = 50;
  const int tiles = static_cast<int>(game.size());
  const int first = std::max(tiles - last, 1);
  Board board({game.begin(), game.begin() + first});
  FormCounts forms = count_forms(board);
  Odds odds;
  std::vector<Suspect> suspects;
  for (int move = first; move < tiles; ++move) {
    const Placement& played = game[move];
    if ((move - first) % moves_between_counts == 0) odds.learn(forms);
    if (was_preplaced(history, move)) {
      ++review.preplaced;
    } else if (board.at(played.at).is_slot()) {
      const Move best = Appraiser(board, odds, judgement_of(policy, odds))
                            .best_moves(probes_of(played.tile), moves_tried)
                            .front();
      const Loss cost =
          loss_of({played}, board, odds, policy) - loss_of({best.placement}, board, odds, policy);
      if (cost >= least_mistake) suspects.push_back({cost, move});
      ++review.moves;
    } else {
      ++review.detached;
    }
    board.place(played);
    ++forms[played.tile.form()];
    const search::Progress progress{.done = static_cast<std::uint64_t>(move + 1 - first),
                                    .total = static_cast<std::uint64_t>(tiles - first)};
    review.was_stopped = move + 1 < tiles && observer && !observer(progress);
    if (review.was_stopped) break;
  }
  return suspects;
}

std::optional<Mistake> judge_with_next_tiles(const std::vector<Placement>& game,
                                             const std::vector<TileHistory>& history, Board& board,
                                             Adviser& adviser, Policy policy) {
  const int move = board.size();
  Question question{.strategy = {policy}};
  for (std::size_t i = move; i < game.size() && question.hand.size() < known_tiles; ++i) {
    if (!was_preplaced(history, i)) question.hand.emplace_back(game[i].tile);
  }
  const Odds& odds = adviser.odds();
  Appraiser appraiser(board, odds, judgement_of(policy, odds));
  const Plan better = Planner(appraiser, tiles_of(question.hand)).best_plan();
  Plan played = Planner(appraiser, tiles_of(question.hand), {}, game[move]).best_plan();
  const Loss cost = loss_of(played, board, odds, policy) - loss_of(better, board, odds, policy);
  if (cost < least_mistake || better.front() == played.front()) return std::nullopt;

  played.resize(1);
  return Mistake{.move = move,
                 .cost = in_tiles(cost),
                 .played = adviser.explain(played, question).front(),
                 .better = adviser.explain(better, question).front()};
}

}  // namespace

int affordable_moves(const Board& board) {
  // Judging a move takes time in proportion to the open positions. A real board has about 1,000.
  constexpr std::size_t most_usual_slots = 4'000;
  constexpr std::size_t moves_times_slots = 8'000'000;
  const std::size_t slots = board.slots().size();
  return slots <= most_usual_slots ? max_tiles : static_cast<int>(moves_times_slots / slots);
}

Review review_game(const Game& played, const ReviewSettings& settings,
                   const search::Observer& observer) {
  const std::vector<Placement> game = played.board.placements();
  Review review{.quests_failed = played.standing.quests_failed};
  for (const QuestStatus& status : quest_statuses(played)) {
    if (status.is_hopeless) ++review.quests_hopeless;
  }
  const int last = settings.last.value_or(affordable_moves(played.board));
  review.was_shortened = !settings.last && last < played.board.size() - 1;
  std::vector<Suspect> suspects =
      judge_each_move(game, played.history, settings.policy, last, observer, review);
  keep_best(suspects, 3 * settings.top + 60);
  std::sort(suspects.begin(), suspects.end(), [](Suspect a, Suspect b) { return a.move < b.move; });

  Board replayed;
  Adviser adviser(replayed);
  for (const Suspect suspect : suspects) {
    while (replayed.size() < suspect.move) adviser.place(game[replayed.size()]);
    if (auto mistake =
            judge_with_next_tiles(game, played.history, replayed, adviser, settings.policy)) {
      review.mistakes.push_back(std::move(*mistake));
    }
  }
  std::sort(review.mistakes.begin(), review.mistakes.end(), [](const Mistake& a, const Mistake& b) {
    return a.cost != b.cost ? a.cost > b.cost : a.move < b.move;
  });
  review.mistakes.resize(std::min<std::size_t>(review.mistakes.size(), settings.top));
  return review;
}

Board board_before(const Board& board, int move) {
  std::vector<Placement> placements = board.placements();
  placements.resize(move);
  return Board(placements);
}

}  // namespace hexwright::dorf

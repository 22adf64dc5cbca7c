// A lesson's outcome is a λ-return (Sutton): what happened next, blended at each move with what the
// network then expected.
#include "dorf_tuner/quest_lessons.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "hexwright/dorf/advice/adviser.hpp"

namespace hexwright::dorf::tuner {
namespace {

/// About how many moves of the real game an outcome follows, for each half of a promise.
constexpr Promise moves_followed_by_lesson{12, 60};
/// Neighbouring moves teach nearly the same.
constexpr int moves_between_lessons = 3;

class Notebook {
 public:
  explicit Notebook(const QuestWeights& weights) : weights_(weights) {}

  /// Before each move.
  void observe(Game& game, const Odds& odds) {
    const QuestAppraiser appraiser(game, {}, odds, weights_);
    std::map<Axial, Aim> aims;
    for (const Quest& quest : game.quests) aims[quest.at] = quest.aim;
    for (const auto& stake : appraiser.descriptions()) {
      Lesson lesson{stake.role, stake.features};
      if (stake.role == Role::next_quest) {
        next_quests_[index_of(stake.kind)].push_back(lesson);
        continue;
      }
      lesson.group = game.groups[game.group_of({stake.at, stake.kind})];
      lesson.need = aims[stake.at].target - lesson.group.size;
      quests_[stake.at].push_back(lesson);
    }
  }

  /// After a move, which may have laid a quest tile.
  void note(const std::optional<Quest>& laid, const std::vector<QuestChange>& ended) {
    if (laid) awaited_[laid->at] = std::exchange(next_quests_[index_of(laid->kind)], {});
    for (const QuestChange& change : ended) {
      const float reward = change.verdict == Verdict::fulfilled ? 1 : 0;
      close(change.quest.at, {reward, reward});
    }
  }

  /// Where the game ends first, the networks' own estimates stand in for the rest.
  std::vector<Lesson> finish() && {
    while (!quests_.empty()) {
      close(quests_.begin()->first, expected(quests_.begin()->second.back()));
    }
    return std::move(lessons_);
  }

 private:
  [[nodiscard]] Promise expected(const Lesson& lesson) const {
    return weights_[lesson.role].run(lesson.features).promise;
  }

  void close(Axial at, Promise outcome) {
    outcome = learn_backwards(quests_[at], outcome);
    quests_.erase(at);
    // How the quest began is the outcome of the wait for it.
    learn_backwards(awaited_[at], outcome);
    awaited_.erase(at);
  }

  Promise learn_backwards(const std::vector<Lesson>& moves, Promise outcome) {
    for (const Lesson& lesson : std::views::reverse(moves)) {
      if (++count_ % moves_between_lessons == 0) lessons_.emplace_back(lesson).outcome = outcome;
      const Promise estimate = expected(lesson);
      for (std::size_t i = 0; i < outcome.size(); ++i) {
        outcome[i] += (estimate[i] - outcome[i]) / moves_followed_by_lesson[i];
        if (lesson.role != Role::next_quest) outcome[i] -= outcome[i] / moves_of_patience[i];
      }
    }
    return outcome;
  }

  const QuestWeights& weights_;
  std::map<Axial, std::vector<Lesson>> quests_;
  std::array<std::vector<Lesson>, kind_count> next_quests_;
  std::map<Axial, std::vector<Lesson>> awaited_;  ///< By the quest that ended the wait.
  std::vector<Lesson> lessons_;
  int count_ = 0;
};

}  // namespace

TaughtGame play_for_lessons(const QuestWeights& weights, const Model& model, int length,
                            Breadth breadth, std::uint64_t seed) {
  DealtGame dealt(model, random_dealer(seed));
  Game& game = dealt.game();
  Adviser adviser(game);
  Notebook notebook(weights);
  const Strategy strategy{.policy = Policy::survive, .breadth = breadth, .quest_weights = &weights};
  TaughtGame taught{.least_stack = *model.start.stack};
  for (; taught.moves < length && dealt.start_turn(); ++taught.moves) {
    notebook.observe(game, adviser.odds());
    const Piece held = game.next.front();
    const Placement move = adviser.best_move(game.next, strategy).value();
    const auto ended = dealt.play(move.at, held.tile().turns_to(move.tile));
    adviser.count_last_tile();
    notebook.note(held.quest ? std::optional(Quest{move.at, *held.quest}) : std::nullopt, ended);
    taught.least_stack = std::min(taught.least_stack, *game.standing.stack);
  }
  taught.lessons = std::move(notebook).finish();
  taught.standing = game.standing;
  taught.perfect = game.board.tally().perfect;
  return taught;
}

}  // namespace hexwright::dorf::tuner

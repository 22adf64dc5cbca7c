// A sample's outcome is a λ-return (Sutton): what happened next, blended at each move with what the
// network then expected.
#include "dorf_tuner/quest_samples.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "hexwright/dorf/advice/adviser.hpp"

namespace hexwright::dorf::tuner {
namespace {

/// About how many moves of the real game an outcome follows, for each half of a promise.
constexpr Promise moves_followed_by_sample{12, 60};
/// Neighbouring moves teach nearly the same.
constexpr int moves_between_samples = 3;

class SampleRecorder {
 public:
  explicit SampleRecorder(const QuestWeights& weights) : weights_(weights) {}

  /// Before each move.
  void observe(Game& game, const Odds& odds) {
    const QuestAppraiser appraiser(game, {}, odds, weights_);
    std::map<Axial, Aim> aims;
    for (const Quest& quest : game.quests) aims[quest.at] = quest.aim;
    for (const auto& stake : appraiser.descriptions()) {
      Sample sample{stake.role, stake.features};
      if (stake.role == Role::next_quest) {
        next_quests_[index_of(stake.kind)].push_back(sample);
        continue;
      }
      sample.group = game.groups[game.group_of({stake.at, stake.kind})];
      sample.need = aims[stake.at].target - sample.group.size;
      quests_[stake.at].push_back(sample);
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
  std::vector<Sample> finish() && {
    while (!quests_.empty()) {
      close(quests_.begin()->first, expected(quests_.begin()->second.back()));
    }
    return std::move(samples_);
  }

 private:
  [[nodiscard]] Promise expected(const Sample& sample) const {
    return weights_[sample.role].run(sample.features).promise;
  }

  void close(Axial at, Promise outcome) {
    outcome = learn_backwards(quests_[at], outcome);
    quests_.erase(at);
    // How the quest began is the outcome of the wait for it.
    learn_backwards(awaited_[at], outcome);
    awaited_.erase(at);
  }

  Promise learn_backwards(const std::vector<Sample>& moves, Promise outcome) {
    for (const Sample& sample : std::views::reverse(moves)) {
      if (++count_ % moves_between_samples == 0) samples_.emplace_back(sample).outcome = outcome;
      const Promise estimate = expected(sample);
      for (std::size_t i = 0; i < outcome.size(); ++i) {
        outcome[i] += (estimate[i] - outcome[i]) / moves_followed_by_sample[i];
        if (sample.role != Role::next_quest) outcome[i] -= outcome[i] / moves_of_patience[i];
      }
    }
    return outcome;
  }

  const QuestWeights& weights_;
  std::map<Axial, std::vector<Sample>> quests_;
  std::array<std::vector<Sample>, kind_count> next_quests_;
  std::map<Axial, std::vector<Sample>> awaited_;  ///< By the quest that ended the wait.
  std::vector<Sample> samples_;
  int count_ = 0;
};

}  // namespace

QuestEpisode play_for_samples(const QuestWeights& weights, const Model& model, int length,
                              Breadth breadth, std::uint64_t seed) {
  DealtGame dealt(model, random_dealer(seed));
  Game& game = dealt.game();
  Adviser adviser(game);
  SampleRecorder recorder(weights);
  const Strategy strategy{.policy = Policy::survive, .breadth = breadth, .quest_weights = &weights};
  QuestEpisode episode{.least_stack = model.start.stack.value()};
  for (; episode.moves < length && dealt.start_turn(); ++episode.moves) {
    recorder.observe(game, adviser.odds());
    const Piece held = game.next.front();
    const Placement move = adviser.best_move(game.next, strategy).value();
    const auto ended = dealt.play(move.at, held.tile().turns_to(move.tile));
    adviser.count_last_tile();
    recorder.note(held.quest ? std::optional(Quest{move.at, *held.quest}) : std::nullopt, ended);
    episode.least_stack = std::min(episode.least_stack, game.standing.stack.value());
  }
  episode.samples = std::move(recorder).finish();
  episode.standing = game.standing;
  episode.perfect = game.board.counts().perfect;
  return episode;
}

}  // namespace hexwright::dorf::tuner

// Both kinds of weight learn from the same games. The networks take steps of Adam on the samples.
// The parameters are perturbed at random for each pair of games, one way and then the other on the
// same deal, and move towards the better game: simultaneous perturbation (Spall).
#include "dorf_tuner/quest_stages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <iostream>

#include "common/threads.hpp"
#include "dorf_tuner/gradient.hpp"
#include "dorf_tuner/quest_samples.hpp"
#include "hexwright/search/statistics.hpp"

namespace hexwright::dorf::tuner {
namespace {

/// Fixed, so that the number of threads cannot change the result.
constexpr int games_in_a_round = 8;
constexpr int batch_size = 64;
/// Old samples are kept, since one game's are much alike.
constexpr std::size_t replay_capacity = 400'000;
/// The factor by which a parameter is perturbed.
constexpr float perturbation = 1.3F;

/// In the order of `Parameter`.
constexpr std::array first_parameters{2.5F, 4.5F, 0.8F, 100.F, 15.F, 0.5F,
                                      0.5F, 0.2F, 1.2F, 20.F,  1.F};

class Trainer {
 public:
  explicit Trainer(search::Random& random) : random_(random) {}

  /// Keeps the samples, and takes as many again at random from all that are kept.
  void train(QuestWeights& weights, const std::vector<Sample>& fresh, double rate) {
    for (const Sample& sample : fresh) {
      if (replay_buffer_.size() < replay_capacity) {
        replay_buffer_.push_back(sample);
      } else {
        replay_buffer_[random_.below(replay_capacity)] = sample;
      }
    }
    for (std::size_t done = 0; done < 2 * fresh.size(); done += batch_size) {
      QuestWeights gradient;
      for (int i = 0; i < batch_size; ++i) {
        const Sample& sample = random_.pick(replay_buffer_);
        add_gradient(gradient.networks[static_cast<int>(sample.role)], weights[sample.role],
                     sample.features, sample.outcome);
      }
      const auto parameters = weights.parameters;  // They must not decay with the networks.
      take_step(adam_, weights, gradient, static_cast<float>(rate));
      weights.parameters = parameters;
    }
  }

 private:
  search::Random& random_;
  std::vector<Sample> replay_buffer_;
  /// Small weights give smooth values, and a policy would chase any wrinkle.
  tools::Adam adam_{flattened(QuestWeights()).size(),
                    {.beta2 = 0.998F, .epsilon = 0.01F, .weight_decay = 0.02F}};
};

/// A round's games. Each two in a row share a deal.
struct Round {
  Round(const QuestPlaySettings& settings, search::Random& random) {
    for (int pair = 0; pair < games_in_a_round / 2; ++pair) {
      const bool is_monthly = random.below(100) < settings.monthly_percent;
      models.insert(models.end(), 2, is_monthly ? Model::monthly() : Model::classic());
      seeds.insert(seeds.end(), 2, random.next());
    }
  }

  template <class WeightsOf>
  [[nodiscard]] std::vector<QuestEpisode> play(const QuestPlaySettings& settings,
                                               const WeightsOf& weights_of) const {
    const auto width = static_cast<std::size_t>(settings.breadth);
    std::vector<QuestEpisode> games(seeds.size());
    for_each_index(static_cast<int>(games.size()), settings.threads, [&](int i) {
      games[i] = play_for_samples(weights_of(i), models[i], settings.length,
                                  {3 * width, width, width / 2 + 2}, seeds[i]);
    });
    return games;
  }

  std::vector<Model> models;
  std::vector<std::uint64_t> seeds;
};

/// What tuning raises, in points for each tile. A brush with an empty stack counts as part of a
/// loss, because losses themselves are too rare to learn from.
double merit_of(const QuestEpisode& game, int length) {
  constexpr double points_for_stack_tile = 10;
  constexpr double cost_of_loss = 12;
  const bool is_monthly = game.standing.mode == Mode::monthly;
  const double safe_stack = is_monthly ? 6 : 25;
  const double danger = std::max(1 - game.least_stack / safe_stack, 0.0);
  const double stack = is_monthly ? 0 : points_for_stack_tile * game.standing.stack.value();
  const int moves = is_monthly ? Model::monthly().start.moves_left.value() : length;
  return (static_cast<double>(game.standing.score) + stack) / moves -
         cost_of_loss * danger * danger;
}

class Scoreboard {
 public:
  void add(const QuestEpisode& game) {
    Row& row = rows_[game.standing.mode == Mode::monthly ? 1 : 0];
    row.alive += game.standing.stack == 0 ? 0 : 1;
    row.moves += game.moves;
    row.stack.add(game.standing.stack.value());
    row.score.add(game.standing.score);
    row.least_stack.add(game.least_stack);
    row.perfect.add(game.perfect);
    row.quests.add(game.standing.quests_fulfilled());
  }

  [[nodiscard]] std::string text() const {
    std::string out;
    for (const Row& row : rows_) {
      if (row.moves == 0) continue;
      const auto mean = [](const search::Moments& each) {
        const search::Estimate estimate = each.estimate();
        return fmt::format("{:.0f} ± {:.0f}", estimate.mean, estimate.standard_error.value_or(0));
      };
      out += fmt::format(
          "{}: alive {} of {}; stack {}; least {}; perfect {}; quests {}; score {}; {:.1f} a "
          "tile\n",
          &row == rows_.data() ? "Classic" : "Monthly", row.alive, row.stack.count, mean(row.stack),
          mean(row.least_stack), mean(row.perfect), mean(row.quests), mean(row.score),
          static_cast<double>(row.score.sum) / row.moves);
    }
    return out;
  }

 private:
  struct Row {
    int alive = 0;
    int moves = 0;
    search::Moments stack;
    search::Moments score;
    search::Moments least_stack;
    search::Moments perfect;
    search::Moments quests;
  };
  std::array<Row, 2> rows_;
};

/// A first prototype's guess at a quest's promise.
float formula_for(const Sample& sample) {
  const auto edges = static_cast<float>(sample.group.open_edges);
  if (sample.role == Role::next_quest) return 0.5F;
  if (sample.role == Role::close) return 0.52F * std::exp(-edges / 3.5F);
  const float tiles = static_cast<float>(sample.need) / typical_units(sample.group.kind);
  return (1 - std::pow(0.76F, edges)) / (1 + tiles / 15);
}

}  // namespace

QuestWeights imitate_formula(const QuestPlaySettings& settings, search::Random& random) {
  QuestWeights weights;
  QuestWeights::for_each_row(weights, [&](auto& row) {
    for (float& weight : row) weight = static_cast<float>(random.unit() - 0.5) / 2;
  });
  weights.parameters = first_parameters;
  Trainer trainer(random);
  for (int played = 0; played < settings.games; played += games_in_a_round) {
    for (QuestEpisode& game :
         Round(settings, random).play(settings, [&](int) { return weights; })) {
      for (Sample& sample : game.samples) sample.outcome.fill(formula_for(sample));
      trainer.train(weights, game.samples, 0.005);
    }
  }
  return weights;
}

QuestWeights learn_quests(const QuestWeights& start, const QuestPlaySettings& settings,
                          QuestRates rates, search::Random& random) {
  constexpr int games_in_a_report = 10 * games_in_a_round;
  constexpr double widest_score_gap = 8;  // One lost game must not throw the parameters far.
  QuestWeights weights = start;
  Trainer trainer(random);
  Scoreboard recent;
  for (int played = games_in_a_round; played <= settings.games; played += games_in_a_round) {
    std::vector<QuestWeights> perturbed(games_in_a_round, weights);
    for (int i = 0; i < games_in_a_round; i += 2) {
      for (std::size_t parameter = 0; parameter < parameter_names.size(); ++parameter) {
        const float factor = random.below(2) == 0 ? perturbation : 1 / perturbation;
        perturbed[i].parameters[parameter] *= factor;
        perturbed[i + 1].parameters[parameter] /= factor;
      }
    }
    const auto games = Round(settings, random).play(settings, [&](int i) { return perturbed[i]; });
    const double slowing = 1 + 4.0 * played / settings.games;
    for (int i = 0; i < games_in_a_round; i += 2) {
      const double gap =
          merit_of(games[i], settings.length) - merit_of(games[i + 1], settings.length);
      const double stride =
          rates.parameters / slowing * std::clamp(gap, -widest_score_gap, widest_score_gap);
      for (std::size_t parameter = 0; parameter < parameter_names.size(); ++parameter) {
        const bool was_raised =
            perturbed[i].parameters[parameter] > perturbed[i + 1].parameters[parameter];
        weights.parameters[parameter] *=
            static_cast<float>(std::exp(was_raised ? stride : -stride));
      }
    }
    for (const QuestEpisode& game : games) {
      trainer.train(weights, game.samples, rates.networks / slowing);
      recent.add(game);
    }
    if (played % games_in_a_report != 0) continue;
    std::cerr << fmt::format("{} games; parameters {:.2f}\n", played,
                             fmt::join(weights.parameters, " "))
              << std::exchange(recent, {}).text();
  }
  return weights;
}

std::string measure_quests(const QuestWeights& weights, const QuestPlaySettings& settings,
                           search::Random& random) {
  Scoreboard scoreboard;
  for (int played = 0; played < settings.games; played += games_in_a_round) {
    Round round(settings, random);
    for (std::uint64_t& seed : round.seeds) seed = random.next();
    for (const QuestEpisode& game : round.play(settings, [&](int) { return weights; })) {
      scoreboard.add(game);
    }
  }
  return scoreboard.text();
}

}  // namespace hexwright::dorf::tuner

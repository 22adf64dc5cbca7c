#include "terra_trainer/train.hpp"

#include <algorithm>
#include <cmath>

#include "common/threads.hpp"

namespace hexwright::terra::trainer {
namespace {

constexpr int games_per_cycle = 100;
constexpr int batch_size = 2048;
constexpr std::size_t samples_kept = 400'000;
constexpr std::array table_sizes{4, 4, 4, 4, 4, 4, 3, 5, 2, 4, 3, 5};

/// The latest samples.
class ReplayBuffer {
 public:
  void add(const Sample& sample) {
    if (samples_.size() < samples_kept) {
      samples_.push_back(sample);
    } else {
      samples_[oldest_++ % samples_kept] = sample;
    }
  }

  std::vector<const Sample*> draw_batch(search::Random& random) const {
    std::vector<const Sample*> batch(batch_size);
    for (const Sample*& each : batch) each = &random.pick(samples_);
    return batch;
  }

 private:
  std::vector<Sample> samples_;
  std::size_t oldest_ = 0;
};

struct Mean {
  double sum = 0;
  int count = 0;

  void add(double value) {
    sum += value;
    ++count;
  }
  double take() { return std::exchange(sum, 0) / std::max(std::exchange(count, 0), 1); }
};

double error_in_vp(double squares, int count) {
  return bots::vp_per_output * std::sqrt(squares / std::max(count, 1));
}

int players_on(int map) { return table_sizes[map % std::ssize(table_sizes)]; }

}  // namespace

void train(const std::optional<bots::Weights>& start, const Training& training,
           const std::function<void(const Checkpoint&)>& save) {
  search::Random random(training.seed);
  std::vector<rules::Land> lands;
  lands.reserve(training.maps);
  for (int map = 0; map < training.maps; ++map) {
    lands.emplace_back(training.only_map ? *training.only_map
                                         : random_map(players_on(map), random));
  }
  Learner learner(training.width, training.twin_weight, random);
  if (start) learner.adopt(*start);
  ReplayBuffer buffer;
  Mean vp;
  Learner::Errors errors;
  double steps_due = 0;
  for (int played = 0; played < training.games;) {
    const bots::Network network(learner.weights());
    const int count = std::min(games_per_cycle, training.games - played);
    std::vector<Episode> episodes(count);
    for_each_index(count, training.threads, [&](int index) {
      const int map = (played + index) % training.maps;
      search::Random own(search::seed_of_game(training.seed, played + index));
      episodes[index] = self_play(network, lands[map], players_on(map), training.exploration, own);
    });
    for (const Episode& episode : episodes) {
      if (players_on(played++ % training.maps) == 4) vp.add(episode.mean_vp);
      for (const Sample& sample : episode.samples) buffer.add(sample);
      steps_due += training.reuse * static_cast<double>(episode.samples.size()) / batch_size;
    }
    const double done = static_cast<double>(played) / training.games;
    const double rate = training.first_rate + done * (training.last_rate - training.first_rate);
    for (; steps_due >= 1; --steps_due) {
      learner.learn(buffer.draw_batch(random), static_cast<float>(rate), errors);
    }
    if (played % training.checkpoint_games < count || played == training.games) {
      save({played, vp.take(), error_in_vp(errors.of_values, errors.values),
            error_in_vp(errors.of_differences, errors.differences), learner.weights()});
      errors = {};
    }
  }
}

}  // namespace hexwright::terra::trainer

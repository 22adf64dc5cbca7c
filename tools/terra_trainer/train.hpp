#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "terra_trainer/self_play.hpp"

namespace hexwright::terra::trainer {

struct Training {
  bots::Width width{2};  ///< At least that of the weights that it starts from.
  int games = 100'000;
  int maps = 500;
  std::optional<Map> only_map;  ///< In place of generated ones.
  double first_rate = 5e-4;     ///< The rate of learning falls evenly from this,
  double last_rate = 5e-4;      ///< to this.
  double reuse = 3;             ///< How often a sample is learnt from, on average.
  float twin_weight = 4;
  int checkpoint_games = 10'000;
  Exploration exploration;
  std::uint64_t seed = 1;
  int threads = 1;
};

struct Checkpoint {
  int games = 0;
  double mean_vp = 0;  ///< Of the four-player games since the last one, exploring included.
  double error_vp = 0;
  double twin_error_vp = 0;
  bots::Weights weights;
};

/// Plays and learns by turns. The last checkpoint has the result, which is the same with any
/// number of threads.
void train(const std::optional<bots::Weights>& start, const Training& training,
           const std::function<void(const Checkpoint&)>& save);

}  // namespace hexwright::terra::trainer

#include "terra_trainer/learner.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "hexwright/terra/formats/read_map.hpp"
#include "terra_trainer/self_play.hpp"

namespace hexwright::terra::trainer {
namespace {

constexpr float twin_weight = 4;

double loss_of(Learner& learner, const Sample* sample) {
  Learner::Errors errors;
  learner.backpropagate({&sample, 1}, errors);
  return (errors.of_values + twin_weight * errors.of_differences) / 2;
}

/// The gradients that this leaves are of no use.
double loss_with(Learner& learner, float& value, float nudge, const Sample* sample) {
  const float held = value;
  value += nudge;
  learner.assemble();
  value = held;
  return loss_of(learner, sample);
}

TEST(TerraLearner, TheGradientEqualsFiniteDifferences) {
  constexpr float nudge = 1.0F / 512;
  constexpr int drawn = 1500;
  search::Random random(1);
  const rules::Land land(read_map({"original"}));
  const Episode episode = self_play(bots::trained_network(), land, 2, {}, random);
  const Sample* sample = &*std::find_if(episode.samples.begin() + 10, episode.samples.end(),
                                        [](const Sample& each) { return each.twin.has_value(); });
  Learner learner({}, twin_weight, random);
  const double loss = loss_of(learner, sample);
  Learner backpropagated = learner;

  for (std::size_t part = 0; part < learner.parameters().size(); ++part) {
    Floats& values = learner.parameters()[part]->value;
    const Floats& gradient = backpropagated.parameters()[part]->gradient;
    const int size = static_cast<int>(values.size());
    int telling = 0;
    for (int draw = 0; draw < drawn; ++draw) {
      // A head ends with its few biases and outputs, which chance would miss.
      const int at = draw < 2 * bots::head_size ? size - 1 - draw : random.below(size);
      const double above = (loss_with(learner, values[at], nudge, sample) - loss) / nudge;
      const double below = (loss - loss_with(learner, values[at], -nudge, sample)) / nudge;
      const double tolerance = 0.005 + 0.01 * std::abs(above);
      // They differ where the nudge takes a unit over its kink.
      if (std::abs(above - below) > 4 * tolerance) continue;
      EXPECT_NEAR(gradient[at], (above + below) / 2, 2 * tolerance) << part << ' ' << at;
      telling += std::abs(above) > 10 * tolerance ? 1 : 0;
    }
    EXPECT_GE(telling, 20) << "too few of the values drawn matter to the sample";
  }
}

}  // namespace
}  // namespace hexwright::terra::trainer

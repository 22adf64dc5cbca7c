#include "hexwright/dorf/advice/policy.hpp"

#include "embedded/dorf_bold_weights_txt.hpp"
#include "embedded/dorf_careful_weights_txt.hpp"
#include "embedded/dorf_other_modes_weights_txt.hpp"
#include "embedded/dorf_quest_weights_txt.hpp"
#include "hexwright/dorf/advice/weight_rows.hpp"

namespace hexwright::dorf {
namespace {

/// Read when first needed, since a run seldom needs them all.
template <const std::string_view& Weights>
const Network& network_from() {
  static const Network network = read_weights<Network>({.bytes = Weights});
  return network;
}

}  // namespace

Judgement judgement_of(Policy policy, const Odds& odds) {
  Judgement judgement =
      Judgement::of(policy != Policy::careful ? network_from<embedded::dorf_bold_weights_txt>()
                                              : network_from<embedded::dorf_careful_weights_txt>());
  if (odds.is_far_from_classic()) {
    judgement.network = &network_from<embedded::dorf_other_modes_weights_txt>();
  }
  return judgement;
}

const QuestWeights& quest_weights_of(const Strategy& strategy) {
  if (strategy.quest_weights != nullptr) return *strategy.quest_weights;
  static const auto learned =
      read_weights<QuestWeights>({.bytes = embedded::dorf_quest_weights_txt});
  return learned;
}

}  // namespace hexwright::dorf

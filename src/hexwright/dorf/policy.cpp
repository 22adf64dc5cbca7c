#include "hexwright/dorf/policy.hpp"

#include "embedded/dorf_bold_weights_txt.hpp"
#include "embedded/dorf_careful_weights_txt.hpp"
#include "embedded/dorf_other_modes_weights_txt.hpp"

namespace hexwright::dorf {

Judgement judgement_of(Policy policy, const Odds& odds) {
  static const Network careful = read_network(embedded::dorf_careful_weights_txt);
  static const Network bold = read_network(embedded::dorf_bold_weights_txt);
  static const Network other_modes = read_network(embedded::dorf_other_modes_weights_txt);
  Judgement judgement = Judgement::of(policy == Policy::bold ? bold : careful);
  if (odds.is_far_from_classic()) judgement.network = &other_modes;
  return judgement;
}

}  // namespace hexwright::dorf

#include "hexwright/dorf/policy.hpp"

#include "embedded/dorf_bold_weights_txt.hpp"
#include "embedded/dorf_careful_weights_txt.hpp"

namespace hexwright::dorf {

Judgement judgement_of(Policy policy) {
  if (policy == Policy::bold) {
    static const Network bold = read_network(embedded::dorf_bold_weights_txt);
    return Judgement::of(bold);
  }
  static const Network careful = read_network(embedded::dorf_careful_weights_txt);
  return Judgement::of(careful);
}

}  // namespace hexwright::dorf

#include "hexwright/terra/design/assessment.hpp"

#include <utility>

#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/design/estimate.hpp"
#include "hexwright/terra/design/fair.hpp"

namespace hexwright::terra {

Playtest::Playtest(bots::Record played)
    : record(std::move(played)),
      findings(bots::findings_of(record)),
      fairness(fairness_in_play(record.land.map(), record.conditions, record.totals.margins,
                                record.totals.controls)) {}

Assessment::Assessment(Review reviewed, Style judged_as, const bots::Lineup& lineup,
                       std::vector<bots::Record> playtests)
    : review(std::move(reviewed)), style(judged_as) {
  if (review.stage == Stage::river) return;
  const Map& map = review.map;
  if (can_estimate(map)) fairness = estimate = estimated_fairness(map, lineup);
  if (const bots::Margins* stored = bots::stored_margins(map, {lineup})) {
    fairness = fairness_in_play(map, {lineup}, *stored);
  }
  const bots::Record* shipped = bots::shipped_record(map);
  if (shipped != nullptr && lineup.has_table_of(shipped->conditions.lineup)) {
    playtests.push_back(*shipped);
  }
  for (bots::Record& record : playtests) {
    if (fairness && fairness->games >= record.totals.games()) continue;
    fairness = playtest.emplace(std::move(record)).fairness;
  }
}

Review Assessment::binding_review() const {
  return {review.map, binding_in_play(review.standard), review.stage};
}

}  // namespace hexwright::terra

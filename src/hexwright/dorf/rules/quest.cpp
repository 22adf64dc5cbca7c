#include "hexwright/dorf/rules/quest.hpp"

#include <algorithm>

namespace hexwright::dorf {
namespace {

struct TargetRule {
  int least_reference;
  int base_at_least;
  int base_exactly;
  int hundredths_for_level;
};

/// By kind. Fitted to the targets in real saves, of which 286 in 308 come out exactly.
constexpr std::array<TargetRule, kind_count> target_rules{
    {{8, 3, 2, 60}, {20, 5, 5, 340}, {1, 3, 3, 40}, {1, 3, 3, 12}, {1, 2, 2, 18}}};

}  // namespace

Verdict verdict_on(Aim aim, const Group& group) {
  if (aim.goal == Goal::unknown) return Verdict::open;
  if (aim.goal == Goal::close) return group.is_closed() ? Verdict::fulfilled : Verdict::open;
  if (aim.goal == Goal::exactly && group.size > aim.target) return Verdict::failed;
  if (group.size >= aim.target) return Verdict::fulfilled;
  return group.is_closed() ? Verdict::failed : Verdict::open;
}

int target_for(Kind kind, Goal goal, int reference, Pace pace) {
  const TargetRule& rule = target_rules[index_of(kind)];
  const std::int64_t rise =
      (std::int64_t{rule.hundredths_for_level} * pace.level * pace.difficulty + 5'000) / 10'000;
  const int base = goal == Goal::exactly ? rule.base_exactly : rule.base_at_least;
  return static_cast<int>(
      std::min<std::int64_t>(std::max(reference, rule.least_reference) + base + rise, max_target));
}

int size_of_open_group(const Groups& groups, const Frontier& frontier, Kind kind, int larger) {
  const std::vector<GroupId>& open = frontier.open_groups(kind);
  return larger < std::ssize(open) ? groups[open[larger]].size : 0;
}

int stations_earned(std::int64_t score) {
  int earned = 0;
  while (station_score(earned + 1) <= score) ++earned;
  return earned;
}

}  // namespace hexwright::dorf

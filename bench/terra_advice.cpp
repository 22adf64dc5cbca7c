// The advice beside what the league's players did, and the expected VP beside the final ones. It
// needs the samples. Nothing may be fitted to these figures, or chosen by them.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "hexwright/search/statistics.hpp"
#include "hexwright/terra/bots/game_review.hpp"
#include "report.hpp"
#include "terra/judges.hpp"

namespace hexwright::bench {
namespace {

namespace bots = terra::bots;
namespace rules = terra::rules;

/// By round, with the set-up as 0.
using ByRound = std::map<int, std::vector<double>>;

void report_by_round(std::string_view what, const char* unit, const ByRound& figures) {
  std::vector<double> all;
  const auto report_mean = [&](const std::string& when, const std::vector<double>& values) {
    const search::Estimate found = search::estimate_of(values);
    report({.job = fmt::format("terra: {}, {}, of {}, error {:.1f}", what, when, values.size(),
                               found.standard_error.value_or(0)),
            .unit = unit,
            .ours = found.mean});
  };
  for (const auto& [round, values] : figures) {
    report_mean(round == 0 ? "set-up" : fmt::format("round {}", round), values);
    all.insert(all.end(), values.begin(), values.end());
  }
  report_mean("in all", all);
}

/// From 0. A move that is paid for in another way counts as the same.
std::ptrdiff_t place_in_advice(const bots::Decision& decision) {
  const auto after = [&](const rules::Move& move) {
    return rules::TriedMove(decision.before, decision.seat, move).after();
  };
  const rules::Game played = after(decision.played);
  const auto advice = bots::advise_move(decision.before, decision.seat);
  const auto same = std::ranges::find_if(advice, [&](const bots::AdvisedMove& each) {
    return bots::have_same_gist(played, after(each.move), decision.seat);
  });
  return same == advice.end() ? std::numeric_limits<int>::max() : same - advice.begin();
}

}  // namespace

void terra_advice_benchmarks() {
  if (!test::has_samples()) return;
  constexpr int one_in = 7;
  ByRound first;
  ByRound first_three;
  ByRound misses;
  ByRound margin_misses;
  int count = 0;
  for (const terra::SampleGame& game : terra::sample_games({"games"})) {
    const rules::Game end = end_of(game.replay.land, game.replay.history);
    if (std::ranges::any_of(end.players, &rules::Player::dropped)) continue;
    std::map<int, std::vector<double>> expected_after;
    for (const bots::Decision& decision : bots::decisions_of(game.replay)) {
      const int round = decision.before.round;
      expected_after[round] = decision.expected;
      // An answer to an offer has only two choices, and would flatter the figure.
      const bool is_turn =
          decision.played[decision.played.size() - 1].verb() == rules::Verb::end_turn;
      if ((!is_turn && round > 0) || count++ % one_in != 0) continue;
      const std::ptrdiff_t place = place_in_advice(decision);
      first[round].push_back(place < 1 ? 100 : 0);
      first_three[round].push_back(place < 3 ? 100 : 0);
    }
    expected_after.erase(rules::last_round);
    for (auto& [round, vp] : expected_after) {
      for (rules::Seat seat = 0; seat < end.seats(); ++seat) vp[seat] -= end.players[seat].vp;
      const double table = search::estimate_of(vp).mean;
      for (const double miss : vp) {
        misses[round].push_back(std::abs(miss));
        margin_misses[round].push_back(std::abs(miss - table));
      }
    }
  }
  report_by_round("the league's move is the advice's first", "%", first);
  report_by_round("it is among the first three", "%", first_three);
  report_by_round("the expected VP are off at the end", "VP", misses);
  report_by_round("the expected margin is off at the end", "VP", margin_misses);
}

}  // namespace hexwright::bench

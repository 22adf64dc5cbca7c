#include "hexwright/terra/bots/matchups.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "hexwright/search/portable_math.hpp"

namespace hexwright::terra::bots {
namespace {

using rules::all_factions;
using rules::FactionId;
using PerPair = rules::PerFaction<FactionVp>;

/// How often each line-up comes up in some deals.
using Dealt = std::vector<std::pair<Factions, int>>;

Dealt sample_lineups(const Lineup& lineup) {
  constexpr int deals = 1500;
  search::Random random(1);
  std::map<std::uint32_t, std::pair<Factions, int>> found;
  for (int count = 0; count < deals; ++count) {
    Factions factions;
    for (const auto& seat : deal(lineup, random).seats) factions.add(seat.faction);
    ++found.try_emplace(factions.bits(), factions, 0).first->second.second;
  }
  Dealt dealt;
  for (const auto& [bits, each] : found) dealt.push_back(each);
  return dealt;
}

template <class Visit>
void for_each_pair(Factions factions, const Visit& visit) {
  factions.for_each([&](FactionId id) {
    factions.for_each([&](FactionId rival) {
      if (rival != id) visit(id, rival);
    });
  });
}

/// Ridge regression of the margins on who else plays, by backfitting.
class RivalEffects {
 public:
  RivalEffects(const Totals& totals, int players, const Dealt& dealt)
      : totals_(totals), players_(players), strengths_(fit_strengths(totals.margins, players).vp) {
    constexpr int passes = 8;
    for (int pass = 0; pass < passes; ++pass) refit(dealt);
  }

  /// What the rivals do to a faction beyond what their strengths explain.
  [[nodiscard]] FactionVp levelled_margins(Factions factions) const {
    FactionVp margins;
    for_each_pair(factions, [&](auto id, auto rival) { margins[id] += effects_[id][rival]; });
    return margins;
  }

  [[nodiscard]] FactionVp margins(Factions factions) const {
    FactionVp margins = levelled_margins(factions);
    for_each_pair(factions, [&](auto id, auto rival) {
      margins[id] += (strengths_[id] - strengths_[rival]) / players_;
    });
    return margins;
  }

  /// The deviation of one player's VP that is left to chance, once the line-up is known.
  [[nodiscard]] double noise(const Dealt& dealt) const {
    double explained = 0;
    double seats = 0;
    for (const auto& [factions, count] : dealt) {
      for (const double margin : margins(factions)) explained += count * margin * margin;
      seats += count * players_;
    }
    search::Moments all;
    for (const search::Moments& each : totals_.margins.factions) all += each;
    const double squares = static_cast<double>(all.squares) / static_cast<double>(all.count) /
                           (totals_unit * totals_unit);
    return std::sqrt(std::max(squares - explained / seats, 1.0) * players_ / (players_ - 1));
  }

 private:
  void refit(const Dealt& dealt) {
    // A game's variance over that of an effect, which is about 2.5 VP.
    constexpr double ridge = 20;
    PerPair expected;
    PerPair counts;
    for (const auto& each : dealt) {
      const FactionVp its = margins(each.first);
      for_each_pair(each.first, [&](auto id, auto rival) {
        expected[id][rival] += each.second * its[id];
        counts[id][rival] += each.second;
      });
    }
    for_each_pair(Factions::of(all_factions), [&](auto id, auto rival) {
      if (counts[id][rival] == 0) return;
      const auto games = static_cast<double>(totals_.margins.meetings_of(id, rival));
      const double missed = static_cast<double>(totals_.margins_beside[id][rival]) / totals_unit -
                            games * expected[id][rival] / counts[id][rival];
      // Each of a faction's rivals answers for a share of what is missed.
      double& effect = effects_[id][rival];
      effect += (missed - ridge * effect) / (games + ridge) / (players_ - 1);
    });
  }

  const Totals& totals_;
  int players_;
  FactionVp strengths_;
  PerPair effects_;
};

/// A softmax, scaled to come close to the chance of being the highest of normal variables.
FactionVp win_percents(const FactionVp& margins, Factions factions, double noise) {
  const double scale = (1.02 + 0.09 * factions.count()) / noise;
  FactionVp odds;
  double sum = 0;
  factions.for_each([&](FactionId id) {
    sum += odds[id] = search::portable_exp(std::clamp(scale * margins[id], -50.0, 50.0));
  });
  for (double& each : odds.values) each *= 100 / sum;
  return odds;
}

double median_of(std::vector<std::pair<double, int>> counted) {
  std::sort(counted.begin(), counted.end());
  int rest = 0;
  for (const auto& each : counted) rest += each.second;
  auto middle = counted.begin();
  for (rest /= 2; rest >= middle->second; ++middle) rest -= middle->second;
  return middle->first;
}

double lesser_percent(const Matchup& matchup) {
  return std::min(matchup.win_percent, matchup.levelled_win_percent);
}

std::vector<Matchup> worst_of(std::vector<Matchup> all, int players) {
  constexpr std::size_t most_named = 3;
  // A quarter of the way from an even share to winning every game.
  const double lopsided = 100 - 75 * (players - 1.0) / players;
  std::stable_sort(all.begin(), all.end(), [](const Matchup& a, const Matchup& b) {
    return lesser_percent(a) > lesser_percent(b);
  });
  std::vector<Matchup> worst;
  for (const Matchup& each : all) {
    if (worst.size() == most_named || lesser_percent(each) < lopsided) break;
    const auto is_alike = [&](const Matchup& named) {
      return named.favourite == each.favourite && named.underdog == each.underdog;
    };
    if (std::none_of(worst.begin(), worst.end(), is_alike)) worst.push_back(each);
  }
  return worst;
}

}  // namespace

std::optional<Matchups> matchups_of(const Totals& totals, const Lineup& lineup) {
  constexpr std::int64_t telling_meetings = 25;
  const auto& meetings = totals.margins.meetings;
  if (*std::max_element(meetings.begin(), meetings.end()) < telling_meetings) return std::nullopt;
  const Dealt dealt = sample_lineups(lineup);
  if (dealt.size() == 1) return std::nullopt;

  const RivalEffects effects(totals, lineup.players, dealt);
  const double noise = effects.noise(dealt);
  std::vector<Matchup> all;
  std::vector<std::pair<double, int>> highest;
  std::vector<std::pair<double, int>> highest_levelled;
  for (const auto& each : dealt) {
    const Factions factions = each.first;
    const FactionVp wins = win_percents(effects.margins(factions), factions, noise);
    const FactionVp levelled = win_percents(effects.levelled_margins(factions), factions, noise);
    highest.emplace_back(*std::max_element(wins.begin(), wins.end()), each.second);
    highest_levelled.emplace_back(*std::max_element(levelled.begin(), levelled.end()), each.second);
    Matchup matchup{factions};
    double lowest = 100;
    factions.for_each([&](FactionId id) {
      if (std::min(wins[id], levelled[id]) > lesser_percent(matchup)) {
        matchup = {factions, id, matchup.underdog, wins[id], levelled[id]};
      }
      if (levelled[id] < lowest) matchup.underdog = id;
      lowest = std::min(lowest, levelled[id]);
    });
    all.push_back(matchup);
  }
  return Matchups{median_of(highest), median_of(highest_levelled), worst_of(all, lineup.players)};
}

}  // namespace hexwright::terra::bots

#include "hexwright/terra/bots/findings.hpp"

#include <algorithm>
#include <cmath>

#include "hexwright/terra/bots/baselines.hpp"

namespace hexwright::terra::bots {
namespace {

constexpr std::size_t sites_named = 5;
constexpr double never_percent = 1;
/// A win rate over fewer games than this is off by 8 points or more.
constexpr int telling_games = 30;

search::Estimate scaled(const search::Moments& moments, double factor) {
  search::Estimate estimate = moments.estimate();
  estimate.mean *= factor;
  if (estimate.standard_error) *estimate.standard_error *= factor;
  return estimate;
}

Showing showing_of(const Results& results) {
  return {results.margin.count, in_vp(results.margin), scaled(results.wins, 100.0 / tally_unit)};
}

/// The sites with the highest scores above 0.
template <class Score>
std::vector<Site> top_sites(const std::vector<SiteFindings>& sites, std::size_t most,
                            const Score& score) {
  std::vector<Site> top;
  for (Site site = 0; site < std::ssize(sites); ++site) {
    if (score(sites[site]) > 0) top.push_back(site);
  }
  std::stable_sort(top.begin(), top.end(),
                   [&](Site a, Site b) { return score(sites[a]) > score(sites[b]); });
  top.resize(std::min(top.size(), most));
  return top;
}

void add_sites(const Tally& tally, Findings& findings) {
  const double percent = 100.0 / static_cast<double>(std::max<std::int64_t>(tally.games(), 1));
  for (const SiteTally& site : tally.sites) {
    findings.sites.push_back({static_cast<double>(site.built) * percent,
                              static_cast<double>(site.contested) * percent,
                              showing_of(site.first_dwelling)});
  }
  findings.fought_over = top_sites(findings.sites, sites_named,
                                   [](const SiteFindings& site) { return site.contested_percent; });
  findings.never_built =
      top_sites(findings.sites, findings.sites.size(),
                [](const SiteFindings& site) { return never_percent - site.built_percent; });
  // By the low end of the error bar, so that a lucky hex that is seldom chosen does not lead.
  findings.best_starts = top_sites(findings.sites, sites_named, [](const SiteFindings& site) {
    const search::Estimate& wins = site.first_dwelling.win_percent;
    return site.first_dwelling.games < telling_games ? 0
                                                     : wins.mean - wins.standard_error.value_or(0);
  });
}

}  // namespace

search::Estimate in_vp(const search::Moments& moments) { return scaled(moments, 1.0 / tally_unit); }

Shifts shifts_between(const EvenMargins& here, const EvenMargins& on_original) {
  Shifts shifts;
  double sum = 0;
  for (const rules::FactionId id : rules::all_factions) {
    Shift& shift = shifts.factions[id];
    const search::Estimate ours = in_vp(here[id]);
    const search::Estimate theirs = in_vp(on_original[id]);
    if (here[id].count > 0) shift.vp.mean = ours.mean - theirs.mean;
    if (&here == &on_original) {
      shift.vp.standard_error = 0;
    } else if (ours.standard_error && theirs.standard_error) {
      shift.vp.standard_error = std::sqrt(*ours.standard_error * *ours.standard_error +
                                          *theirs.standard_error * *theirs.standard_error);
    }
    shift.handicap = rules::rulebook().factions[id].start_vp_2017 - shift.vp.mean;
    shift.start_vp =
        static_cast<int>(std::lround(std::clamp<double>(shift.handicap, 0, rules::most_start_vp)));
    sum += shift.handicap;
  }
  double squares = 0;
  for (const Shift& shift : shifts.factions) {
    const double deviation = shift.handicap - sum / rules::faction_count;
    squares += deviation * deviation;
  }
  shifts.spread = std::sqrt(squares / rules::faction_count);
  return shifts;
}

Findings findings_of(const rules::Land& land, const Conditions& conditions, const Tally& tally) {
  Findings findings{.games = tally.games(), .mean_vp = in_vp(tally.table_vp)};
  PerColour<Results> by_colour;
  for (const rules::FactionId id : rules::all_factions) {
    findings.factions[id] = showing_of(tally.factions[id]);
    by_colour[rules::rulebook().factions[id].home] += tally.factions[id];
  }
  for (const Terrain colour : colours) findings.colours[colour] = showing_of(by_colour[colour]);
  for (Seat seat = 0; seat < conditions.lineup.players; ++seat) {
    findings.seats.push_back(showing_of(tally.seats[seat]));
  }
  const EvenMargins* baseline = is_original(land.map()) ? &tally.even : stored_baseline(conditions);
  findings.shifts = shifts_between(tally.even, baseline != nullptr ? *baseline : tally.on_original);
  add_sites(tally, findings);
  return findings;
}

}  // namespace hexwright::terra::bots

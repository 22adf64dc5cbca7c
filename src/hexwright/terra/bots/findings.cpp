#include "hexwright/terra/bots/findings.hpp"

#include <algorithm>

namespace hexwright::terra::bots {
namespace {

constexpr std::size_t sites_named = 5;
constexpr double never_percent = 1;
/// A win rate over fewer games than this is off by 8 points or more.
constexpr int telling_games = 30;

Showing showing_of(const Results& results) {
  search::Estimate wins = results.wins.estimate();
  constexpr double percent = 100.0 / totals_unit;
  wins.mean *= percent;
  if (wins.standard_error) *wins.standard_error *= percent;
  return {results.margin.count, in_vp(results.margin), wins};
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

void add_sites(const Totals& totals, Findings& findings) {
  const double percent = 100.0 / static_cast<double>(std::max<std::int64_t>(totals.games(), 1));
  for (const SiteTotals& site : totals.sites) {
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

Findings findings_of(const Record& record) {
  const Totals& totals = record.totals;
  const Lineup& lineup = record.conditions.lineup;
  Findings findings{totals.games(), in_vp(totals.table_vp),
                    liveliness_of(record.land, totals.activity), matchups_of(totals, lineup)};
  PerTerrainInPlay<Results> by_colour;
  for (const rules::FactionId id : rules::all_factions) {
    findings.factions[id] = showing_of(totals.factions[id]);
    by_colour[rules::rulebook().factions[id].home] += totals.factions[id];
  }
  for (const Terrain colour : colours) findings.colours[colour] = showing_of(by_colour[colour]);
  for (Seat seat = 0; seat < lineup.players; ++seat) {
    findings.seats.push_back(showing_of(totals.seats[seat]));
  }
  add_sites(totals, findings);
  return findings;
}

}  // namespace hexwright::terra::bots

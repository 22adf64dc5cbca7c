#include "hexwright/terra/show/playtest_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/draw/terminal.hpp"
#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/show/fairness.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::terra {
namespace {

using FigureRow = std::vector<std::string>;

std::string error_cell(const search::Estimate& estimate) {
  return estimate.standard_error ? fmt::format("±{:.1f}", *estimate.standard_error) : "";
}

FigureRow showing_cells(std::string name, const bots::Showing& showing) {
  return {std::move(name),
          std::to_string(showing.games),
          signed_vp(showing.margin.mean),
          error_cell(showing.margin),
          fmt::format("{:.1f}%", showing.win_percent.mean),
          error_cell(showing.win_percent)};
}

FigureRow showing_heads(std::string name) {
  return {std::move(name), "games", "margin", "", "wins", ""};
}

std::string factions_table(const bots::Findings& findings, const Fairness& fairness) {
  auto ranked = rules::all_factions;
  std::stable_sort(ranked.begin(), ranked.end(), [&](auto a, auto b) {
    return findings.factions[a].margin.mean > findings.factions[b].margin.mean;
  });
  std::vector<FigureRow> rows{showing_heads("Faction")};
  if (!fairness.is_under_way) rows[0].insert(rows[0].end(), {"shift", "", "start VP"});
  for (const rules::FactionId id : ranked) {
    const std::optional<bots::Handicap>& handicap = fairness.handicaps.factions[id];
    if (!handicap) continue;
    FigureRow& row = rows.emplace_back(
        showing_cells(std::string(rules::faction_titles[id]), findings.factions[id]));
    if (fairness.is_under_way) continue;
    row.insert(row.end(), {signed_vp(handicap->shift.mean), error_cell(handicap->shift),
                           std::to_string(handicap->start_vp)});
  }
  return draw::format_table(rows);
}

std::string colours_and_seats_table(const bots::Findings& findings) {
  std::vector<FigureRow> rows{showing_heads("Colour")};
  for (const Terrain colour : colours) {
    if (findings.colours[colour].games == 0) continue;
    rows.push_back(showing_cells(std::string(terrain_names[colour]), findings.colours[colour]));
  }
  std::vector<FigureRow> seats{showing_heads("Seat")};
  for (const bots::Showing& seat : findings.seats) {
    seats.push_back(showing_cells(std::to_string(seats.size()), seat));
  }
  return draw::format_table(rows) + '\n' + draw::format_table(seats);
}

std::string sites_text(const rules::Land& land, const bots::Findings& findings) {
  const auto line = [&](std::string_view title, const std::vector<rules::Site>& sites,
                        const auto& note) {
    FigureRow items;
    for (const rules::Site site : sites) {
      items.push_back(land.map().name_of(land.hex(site)) + note(findings.sites[site]));
    }
    return fmt::format("{}: {}\n", title, items.empty() ? "none" : text::join(items, ", "));
  };
  return line("Fought over, by share of games", findings.fought_over,
              [](const auto& site) { return fmt::format(" {:.0f}%", site.contested_percent); }) +
         line("Built on in under 1% of games", findings.never_built,
              [](const auto&) { return ""; }) +
         line("First dwellings that win most", findings.best_starts, [](const auto& site) {
           return fmt::format(" {:.0f}%", site.first_dwelling.win_percent.mean);
         });
}

std::string liveliness_table(const Playtest& playtest) {
  std::vector<FigureRow> rows{
      {"Map", "power taken", "towns", "starts", "loneliest colour", "its power"}};
  const auto add = [&](std::string_view title, const bots::Liveliness& figures) {
    const Terrain loneliest = figures.loneliest_colour();
    rows.push_back({std::string(title), fmt::format("{:.1f}", figures.power_taken),
                    fmt::format("{:.2f}", figures.towns),
                    fmt::format("{:.1f}", figures.start_variety)});
    if (!is_colour(loneliest)) return;
    rows.back().insert(rows.back().end(),
                       {std::string(terrain_names[loneliest]),
                        fmt::format("{:.1f}", figures.power_by_colour[loneliest])});
  };
  add("This map", playtest.findings.liveliness);
  for (const bots::Baseline* each : baselines_for(playtest.record.conditions)) {
    add(find_published(each->name).value().title, each->liveliness());
  }
  return rows.size() > 2 ? draw::format_table(rows) : "";
}

/// What the map has clearly less of than any published one.
std::vector<std::string> ways_of_being_dull(const bots::Liveliness& own,
                                            const bots::Liveliness& least) {
  constexpr double clearly = 0.97;
  std::vector<std::string> ways;
  if (own.power_taken < clearly * least.power_taken) ways.emplace_back("players meet less");
  if (own.towns < clearly * least.towns) ways.emplace_back("fewer towns are founded");
  if (own.start_variety < clearly * least.start_variety) ways.emplace_back("the starts vary less");
  const Terrain loneliest = own.loneliest_colour();
  if (is_colour(loneliest) &&
      own.power_by_colour[loneliest] < clearly * least.power_by_colour[loneliest]) {
    ways.push_back(fmt::format("the factions of the {} are lonelier", terrain_names[loneliest]));
  }
  return ways;
}

std::string bids_text(const Fairness& fairness) {
  const GivenVp bids = auction_bids(fairness);
  std::vector<std::string> items;
  for (const rules::FactionId id : fairness.lineup.factions) {
    if (const auto vp = bids[id]) {
      items.push_back(fmt::format("{} for the {}", *vp, rules::faction_titles[id]));
    }
  }
  return items.empty() ? ""
                       : paragraph("In an auction, fair bids are " + text::list_of(items) + '.');
}

std::string matchups_text(const bots::Matchups& matchups) {
  std::string text = paragraph(describe_typical_matchup(matchups) +
                               (matchups.to_avoid.empty() ? "" : " Line-ups to avoid:"));
  for (const bots::Matchup& each : matchups.to_avoid) {
    text += paragraph("- " + describe_matchup(each));
  }
  return text;
}

}  // namespace

std::string describe_liveliness(const Playtest& playtest) {
  // With fewer, chance alone would make a map look dull.
  constexpr std::int64_t telling_games = 500;
  const bots::Liveliness& own = playtest.findings.liveliness;
  std::string figures = fmt::format(
      "A player takes {:.1f} power from neighbours and founds {:.1f} towns, and about {:.0f} hexes "
      "are in use for first dwellings.",
      own.power_taken, own.towns, own.start_variety);
  const std::vector<const bots::Baseline*> published = baselines_for(playtest.record.conditions);
  if (published.size() < published_maps().size() || playtest.findings.games < telling_games) {
    return figures;
  }
  const std::vector<std::string> ways = ways_of_being_dull(own, bots::dullest_of(published));
  return figures + (ways.empty()
                        ? " It is no duller than the published maps, and exiles no colour."
                        : fmt::format(" Here {} than on any published map.", text::list_of(ways)));
}

GivenVp auction_bids(const Fairness& fairness) {
  GivenVp bids;
  const std::vector<rules::FactionId>& seated = fairness.lineup.factions;
  if (std::ssize(seated) < fairness.lineup.players || fairness.is_under_way) return bids;
  const GivenVp start_vp = start_vp_of(fairness).vp;
  const int most = std::max_element(start_vp.begin(), start_vp.end())->value();
  for (const rules::FactionId id : seated) bids[id] = most - start_vp[id].value();
  return bids;
}

std::string describe_typical_matchup(const bots::Matchups& matchups) {
  return fmt::format(
      "In a typical line-up the favourite wins {:.0f}% of the bots' games from a level start, and "
      "would win {:.0f}% with handicaps that suit the bots.",
      matchups.typical_win_percent, matchups.typical_levelled_win_percent);
}

std::string describe_matchup(const bots::Matchup& matchup) {
  std::vector<std::string> names;
  matchup.factions.for_each([&](auto id) { names.emplace_back(rules::faction_titles[id]); });
  return fmt::format("{}: the {} win {:.0f}%, and {:.0f}% even with handicaps.",
                     text::list_of(names), rules::faction_titles[matchup.favourite],
                     matchup.win_percent, matchup.levelled_win_percent);
}

const std::string_view playtest_caution =
    "These are bots' games. Take the starting VP as a first guess, to be tried at the table.";

std::string playtest_summary(const Fairness& fairness) {
  return std::string(text::trim(verdict_on(fairness) + ". " + describe_shifts(fairness)));
}

std::string playtest_text(const Playtest& playtest) {
  const auto& [record, findings, fairness] = playtest;
  const std::string margin =
      fmt::format("A margin is VP above the table's mean, which is {:.1f}.", findings.mean_vp.mean);
  const std::string footer =
      fmt::format("{} of {} {} bots, with the {} network. Seed {}, Hexwright {}.\nMap id {}\n",
                  text::count_of(findings.games, "game"), fairness.lineup.players,
                  bots::skill_names[fairness.skill], bots::network_names[fairness.network],
                  record.conditions.seed, version, snellman_id(record.land.map()));
  if (fairness.is_under_way) {
    return text::join({paragraph(playtest_summary(fairness)), factions_table(findings, fairness),
                       paragraph(margin + " Each ± is one standard error."), footer},
                      "\n");
  }
  const std::string key = margin +
                          " A shift is how much stronger a faction is here than on the original "
                          "map with four random factions, and start VP are those "
                          "of 2017 less the shift. They are meant for people, and do not level the "
                          "bots' own games. Each ± is one standard error.";
  std::vector parts{fairness_text(fairness),
                    factions_table(findings, fairness),
                    paragraph(key),
                    bids_text(fairness),
                    colours_and_seats_table(findings),
                    paragraph(describe_liveliness(playtest)),
                    liveliness_table(playtest),
                    findings.matchups ? matchups_text(*findings.matchups) : "",
                    sites_text(record.land, findings),
                    paragraph(playtest_caution),
                    footer};
  std::erase(parts, "");
  return text::join(parts, "\n");
}

}  // namespace hexwright::terra

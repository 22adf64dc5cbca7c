#include "hexwright/terra/show/playtest_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/draw/terminal.hpp"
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

}  // namespace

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
      fmt::format("{} of {} {} bots. Seed {}, Hexwright {}.\nMap id {}\n",
                  text::count_of(findings.games, "game"), fairness.lineup.players,
                  bots::skill_names[fairness.skill], record.conditions.seed, version,
                  snellman_id(record.land.map()));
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
  const std::string contact =
      fmt::format("A player takes {:.1f} power from neighbours, and founds {:.1f} towns.\n",
                  findings.power_taken, findings.towns);
  return text::join({fairness_text(fairness), factions_table(findings, fairness), paragraph(key),
                     colours_and_seats_table(findings), contact + sites_text(record.land, findings),
                     paragraph(playtest_caution), footer},
                    "\n");
}

}  // namespace hexwright::terra

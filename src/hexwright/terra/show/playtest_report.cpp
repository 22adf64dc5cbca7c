#include "hexwright/terra/show/playtest_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "hexwright/draw/terminal.hpp"
#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

using FigureRow = std::vector<std::string>;

/// The most extreme of 14 figures is often two errors out by chance, and seldom three.
constexpr double telling_errors = 3;
/// An error that comes from fewer games is itself too uncertain.
constexpr int telling_games = 10;

struct Extreme {
  std::string_view faction;
  long vp = 0;
};

/// The faction that is furthest above 0, or with a `sign` of -1 below it, beyond doubt.
Extreme extreme_of(const bots::Findings& findings, bool of_shifts, int sign) {
  Extreme extreme;
  double furthest = 0.5;
  for (const rules::FactionId id : rules::all_factions) {
    const search::Estimate& vp =
        of_shifts ? findings.shifts.factions[id].vp : findings.factions[id].margin;
    const double size = sign * vp.mean;
    if (findings.factions[id].games < telling_games || !vp.standard_error) continue;
    if (size <= furthest || size < telling_errors * *vp.standard_error) continue;
    furthest = size;
    extreme = {rules::faction_titles[id], std::lround(size)};
  }
  return extreme;
}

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

std::string factions_table(const bots::Findings& findings) {
  auto ranked = rules::all_factions;
  std::stable_sort(ranked.begin(), ranked.end(), [&](auto a, auto b) {
    return findings.factions[a].margin.mean > findings.factions[b].margin.mean;
  });
  std::vector<FigureRow> rows{showing_heads("Faction")};
  rows[0].insert(rows[0].end(), {"shift", "", "start VP"});
  for (const rules::FactionId id : ranked) {
    if (findings.factions[id].games == 0) continue;
    const bots::Shift& shift = findings.shifts.factions[id];
    FigureRow& row = rows.emplace_back(
        showing_cells(std::string(rules::faction_titles[id]), findings.factions[id]));
    row.insert(row.end(),
               {signed_vp(shift.vp.mean), error_cell(shift.vp), std::to_string(shift.start_vp)});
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

std::string playtest_summary(const Map& map, const bots::Findings& findings) {
  const bool is_original = bots::is_original(map);
  const Extreme best = extreme_of(findings, !is_original, 1);
  const Extreme worst = extreme_of(findings, !is_original, -1);
  if (is_original) {
    std::string yardstick = "This is the map that others are measured against.";
    if (best.vp == 0 || worst.vp == 0) return yardstick;
    return fmt::format("{} The bots' {} end about {} VP above the table, and their {} {} below.",
                       yardstick, best.faction, best.vp, worst.faction, worst.vp);
  }
  if (best.vp == 0 && worst.vp == 0) {
    return "These games show no faction clearly better or worse off than on the original map.";
  }
  std::string sentence = "Compared with the original map, ";
  if (best.vp == 0) {
    return sentence + fmt::format("{} lose about {} VP here.", worst.faction, worst.vp);
  }
  sentence += fmt::format("{} gain about {} VP here", best.faction, best.vp);
  return sentence + (worst.vp == 0 ? "." : fmt::format("; {} lose {}.", worst.faction, worst.vp));
}

std::string playtest_text(const rules::Land& land, const bots::Findings& findings) {
  const bots::EvenMargins unshifted;
  return fmt::format(
      "{}\n\n{}\n"
      "A margin is VP above the table's mean, which is {:.1f}. A shift is the margin here less "
      "that\n"
      "on the original map, and start VP are those of 2017 less the shift. Their spread is "
      "{:.1f};\n"
      "on the original map it is {:.1f}. Each ± is one standard error.\n\n{}\n{}\n{}\n",
      playtest_summary(land.map(), findings), factions_table(findings), findings.mean_vp.mean,
      findings.shifts.spread, bots::shifts_between(unshifted, unshifted).spread,
      colours_and_seats_table(findings), sites_text(land, findings), playtest_caution);
}

}  // namespace hexwright::terra

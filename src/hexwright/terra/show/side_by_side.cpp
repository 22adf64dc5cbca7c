#include "hexwright/terra/show/side_by_side.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "hexwright/terra/show/picture.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

/// A row with one cell is a heading.
using ComparisonRows = std::vector<std::vector<std::string>>;

ComparisonRows comparison_rows(const std::vector<Compared>& maps,
                               const std::vector<Measure>& shown) {
  ComparisonRows rows;
  const auto add_row = [&](std::string_view title, const auto& cell) {
    rows.push_back({std::string(title)});
    for (std::size_t i = 0; i < maps.size(); ++i) rows.back().push_back(cell(i));
  };
  add_row("Limits missed", [&](std::size_t i) {
    return fmt::format("{} of {}", maps[i].review.missed.size(), maps[i].review.limit_count());
  });

  std::vector<std::optional<FactionVp>> shifts;
  shifts.reserve(maps.size());
  for (const Compared& each : maps) shifts.push_back(each.shifts());
  if (std::any_of(shifts.begin(), shifts.end(),
                  [](const auto& each) { return each.has_value(); })) {
    add_row("Games played", [&](std::size_t i) {
      return maps[i].playtest ? std::to_string(maps[i].playtest->games)
             : shifts[i]      ? "estimated"
                              : "";
    });
    add_row("Spread (lower is fairer)", [&](std::size_t i) {
      return shifts[i] ? fmt::format("{:.1f}", spread_of(*shifts[i])) : "";
    });
    rows.push_back({"VP gained against the original"});
    for (const rules::FactionId id : rules::all_factions) {
      add_row(rules::faction_titles[id],
              [&](std::size_t i) { return shifts[i] ? signed_vp((*shifts[i])[id]) : ""; });
    }
  }
  rows.push_back({shown.empty() ? "No measure differs" : "Measures that differ most"});
  for (const Measure measure : shown) {
    add_row(info(measure).title, [&](std::size_t i) {
      return show_value(measure, maps[i].review.panel.values[measure]);
    });
  }
  return rows;
}

/// A spread moves by about the mean of the factions' errors over the root of their number.
double spread_error(const Compared& map) {
  double squares = 0;
  for (const rules::FactionId id : rules::all_factions) {
    constexpr double of_one_game = 15;
    const double error = map.error_of(id).value_or(of_one_game);
    squares += error * error;
  }
  return std::sqrt(squares) / rules::faction_count;
}

std::string short_name(const Compared& map) { return text::first_characters(map.name, 24); }

}  // namespace

std::string comparison_summary(const std::vector<Compared>& maps) {
  std::vector<std::pair<double, std::size_t>> ranked;
  for (std::size_t i = 0; i < maps.size(); ++i) {
    if (const auto shifts = maps[i].shifts()) ranked.emplace_back(spread_of(*shifts), i);
  }
  if (ranked.size() < 2) return "";
  std::sort(ranked.begin(), ranked.end());
  const Compared& first = maps[ranked[0].second];
  const Compared& second = maps[ranked[1].second];
  const double lead = ranked[1].first - ranked[0].first;
  const double variance =
      spread_error(first) * spread_error(first) + spread_error(second) * spread_error(second);
  const bool clear = lead * lead > 4 * variance;
  return fmt::format(
      "{} needs the smallest handicaps {}: its spread is {:.1f}, against {:.1f} for {}.{}",
      first.name, first.playtest ? "in our bots' play" : "by the estimate", ranked[0].first,
      ranked[1].first, second.name, clear ? "" : " That is too close to be sure of.");
}

std::string comparison_text(const std::vector<Compared>& maps, const std::vector<Measure>& shown,
                            draw::Terminal terminal) {
  const std::string summary = comparison_summary(maps);
  std::string out = summary.empty() ? "" : paragraph(summary) + '\n';
  ComparisonRows rows{{""}};
  for (const Compared& each : maps) rows[0].push_back(short_name(each));
  for (const auto& row : comparison_rows(maps, shown)) {
    if (row.size() == 1) rows.emplace_back();
    rows.push_back(row);
  }
  out += draw::format_table(rows);
  for (const Compared& each : maps) {
    out += fmt::format("\n{}\n{}", each.name,
                       board_text(each.review.map, terminal, each.review.stage));
  }
  return out;
}

draw::Picture draw_comparison(const std::vector<Compared>& maps,
                              const std::vector<Measure>& shown) {
  constexpr double titles_width = 200;
  constexpr double column_width = 300;
  constexpr double sketch_width = 284;
  constexpr double sketch_height = 200;
  constexpr double row_height = 22;
  const auto middle_of = [](std::size_t column) {
    return titles_width + (static_cast<double>(column) + 0.5) * column_width;
  };
  draw::Picture body{.width = titles_width + column_width * static_cast<double>(maps.size())};
  for (std::size_t i = 0; i < maps.size(); ++i) {
    const draw::Picture sketch = draw_sketch(maps[i].review.map, maps[i].review.stage);
    const double scale = std::min(sketch_width / sketch.width, sketch_height / sketch.height);
    body.add(draw::Label{
        .at = {middle_of(i), 8}, .text = short_name(maps[i]), .size = 17, .bold = true});
    body.paste(sketch, {middle_of(i) - sketch.width * scale / 2, row_height + 4}, scale);
  }
  body.height = sketch_height + row_height;
  bool shaded = false;
  for (const auto& row : comparison_rows(maps, shown)) {
    const bool heading = row.size() == 1;
    if (heading) body.height += row_height / 2;
    shaded = !heading && !shaded;
    if (shaded) {
      body.add(draw::Box{{0, body.height}, body.width, row_height, 0, {draw::rgb(0xEFECE4)}});
    }
    const double y = body.height + row_height / 2;
    body.add(
        draw::Label{.at = {6, y}, .text = row[0], .align = draw::Align::left, .bold = heading});
    for (std::size_t i = 1; i < row.size(); ++i) {
      body.add(draw::Label{.at = {middle_of(i - 1), y}, .text = row[i]});
    }
    body.height += row_height;
  }
  return draw::compose({.heading = "Terra Mystica maps compared",
                        .subheading = comparison_summary(maps),
                        .body = body});
}

}  // namespace hexwright::terra

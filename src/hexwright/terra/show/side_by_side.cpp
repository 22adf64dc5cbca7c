#include "hexwright/terra/show/side_by_side.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/terra/show/fairness.hpp"
#include "hexwright/terra/show/picture.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::terra {
namespace {

/// A row with one cell is a heading.
using ComparisonRows = std::vector<std::vector<std::string>>;

ComparisonRows comparison_rows(const std::vector<Assessment>& maps,
                               const std::vector<Measure>& shown) {
  ComparisonRows rows;
  const auto add_row = [&](std::string_view title, const auto& cell) {
    rows.push_back({std::string(title)});
    for (std::size_t i = 0; i < maps.size(); ++i) rows.back().push_back(cell(i));
  };
  const auto add_figures = [&](std::string_view title, const auto& cell) {
    add_row(title, [&](std::size_t i) {
      const std::optional<Fairness>& fairness = maps[i].fairness;
      return fairness ? cell(*fairness) : std::string();
    });
    const auto is_blank = [](const std::string& each) { return each.empty(); };
    if (std::all_of(rows.back().begin() + 1, rows.back().end(), is_blank)) rows.pop_back();
  };
  add_figures("Spread (lower is fairer)", show_spread);
  add_figures("Games played", [](const Fairness& fairness) {
    return fairness.is_estimate() ? "estimated" : std::to_string(fairness.games);
  });
  const bool has_fairness = !rows.empty();
  add_row("Limits missed", [&](std::size_t i) {
    return fmt::format("{} of {}", maps[i].review.missed.size(), maps[i].review.limit_count());
  });
  if (has_fairness) rows.push_back({"Shift in VP"});
  for (const rules::FactionId id : rules::all_factions) {
    add_figures(rules::faction_titles[id], [&](const Fairness& fairness) {
      const std::optional<bots::Handicap>& handicap = fairness.handicaps.factions[id];
      return handicap ? signed_vp(handicap->shift.mean) : std::string();
    });
  }
  rows.push_back({shown.empty() ? "No measure differs" : "Measures that differ most"});
  for (const Measure measure : shown) {
    add_row(info(measure).title, [&](std::size_t i) {
      return show_value(measure, maps[i].review.panel.values[measure]);
    });
  }
  return rows;
}

std::string short_name(const Assessment& map) { return text::first_characters(map.name, 24); }

}  // namespace

std::string comparison_summary(const std::vector<Assessment>& maps) {
  std::vector<std::pair<std::string, Fairness>> ranked;
  for (const Assessment& map : maps) {
    if (map.fairness) ranked.emplace_back(map.name, *map.fairness);
  }
  if (ranked.size() < 2) return "";
  std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) {
    return a.second.handicaps.spread.mean < b.second.handicaps.spread.mean;
  });
  const auto& [name, first] = ranked[0];
  const auto& [rival, second] = ranked[1];
  const bool estimated = first.is_estimate() || second.is_estimate();
  const bool clear = is_clearly_lower(first.handicaps.spread, second.handicaps.spread);
  return fmt::format(
      "{} needs the smallest handicaps {}, for {}: its spread is {}, against {} for {}.{}", name,
      estimated ? "by the estimate" : "in our bots' play", describe_table(first.lineup),
      show_spread(first), show_spread(second), rival,
      clear ? "" : " That is too close to be sure of.");
}

std::string comparison_text(const Comparison& comparison, const std::vector<Measure>& shown,
                            draw::Terminal terminal) {
  const std::vector<Assessment>& maps = comparison.maps;
  const std::string summary = comparison_summary(maps);
  std::string out = summary.empty() ? "" : paragraph(summary) + '\n';
  ComparisonRows rows{{""}};
  for (const Assessment& each : maps) rows[0].push_back(short_name(each));
  for (const auto& row : comparison_rows(maps, shown)) {
    if (row.size() == 1) rows.emplace_back();
    rows.push_back(row);
  }
  out += draw::format_table(rows);
  for (const Assessment& each : maps) {
    out += fmt::format("\n{}\n{}", each.name,
                       board_text(each.review.map, terminal, each.review.stage));
  }
  return out + fmt::format("\nSeed {}, Hexwright {}\n", comparison.seed, version);
}

draw::Picture draw_comparison(const std::vector<Assessment>& maps,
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

#include "hexwright/terra/show/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/measure/factions.hpp"
#include "hexwright/terra/show/picture.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

using TextRow = std::vector<std::string>;

std::string tile_text(Terrain terrain, draw::Terminal terminal) {
  return draw::paint(fmt::format(" {} ", is_land(terrain) ? terrain_letters[terrain] : '~'),
                     {.background = colour_of(terrain)}, terminal);
}

/// An item of a list, broken to fit a terminal.
std::string bullet(std::string_view sentence) {
  constexpr std::size_t width = 96;
  std::string out = "-";
  std::size_t line_start = 0;
  for (const text::Token& word : text::split(sentence, " ")) {
    if (out.size() - line_start + word.text.size() > width) {
      out += "\n ";
      line_start = out.size() - 1;
    }
    out.append(" ").append(word.text);
  }
  return out + '\n';
}

}  // namespace

std::string board_text(const Map& map, draw::Terminal terminal) {
  std::string out;
  const auto end_line = [&] { out.erase(out.find_last_not_of(' ') + 1).append("\n"); };
  for (int row = 0; row < map.board.rows; ++row) {
    out += fmt::format("{}:{}", static_cast<char>('A' + row), map.board.is_short(row) ? "  " : "");
    for (Hex hex = map.board.row_start(row); hex < map.board.row_start(row + 1); ++hex) {
      out += ' ' + tile_text(map.terrain[hex], terminal);
    }
    end_line();
  }
  out += '\n';
  for (const Terrain terrain : terrains) {
    out += fmt::format("{}{} ", tile_text(terrain, terminal), terrain_names[terrain]);
  }
  end_line();
  return out;
}

std::string requirements_text(const Map& map) {
  std::vector<TextRow> rows{{"Paper's requirements", "f1", "f2", "f3", "f4", "total"}};
  for (const Reading reading : readings) {
    const Terms terms = score_requirements(map, reading);
    TextRow& row = rows.emplace_back(1, std::string(reading_names[reading]));
    for (const int term : {terms.f1, terms.f2, terms.f3, terms.f4, terms.total()}) {
      row.push_back(std::to_string(term));
    }
  }
  return draw::format_table(rows);
}

std::string offenders_text(const Map& map) {
  EnumArray<Reading, Offenders, readings.size()> found;
  for (const Reading reading : readings) found[reading] = find_offenders(map, reading);
  std::string out;
  for (std::size_t term = 0; term < Offenders().size(); ++term) {
    for (const Reading reading : readings) {
      const std::vector<Hex>& hexes = found[reading][term];
      std::vector<std::string> alike;
      for (const Reading other : readings) {
        if (found[other][term] == hexes) alike.emplace_back(reading_names[other]);
      }
      if (hexes.empty() || alike.front() != reading_names[reading]) continue;
      const MeasureInfo& about = info(measures[term]);
      out += bullet(fmt::format("{}, {} ({}): {}", about.name, text::to_lower(about.title),
                                text::join(alike, ", "), text::join(map.names_of(hexes), " ")));
    }
  }
  return out;
}

std::string panel_text(const Review& review) {
  const std::vector<Panel> others = published_panels(review.standard.reading);
  std::vector<TextRow> rows{{"Design panel", "This map", "", "Limit"}};
  for (const PublishedMap& map : published_maps()) rows[0].emplace_back(map.title);
  for (const Measure measure : measures) {
    TextRow row{std::string(info(measure).name), show_value(measure, review.panel.values[measure]),
                review.misses(measure) ? "!" : "", review.standard.limits[measure].describe()};
    for (const Panel& other : others) row.push_back(show_value(measure, other.values[measure]));
    rows.push_back(std::move(row));
  }
  return draw::format_table(rows, "lrllr");
}

std::string colours_text(const Review& review) {
  std::vector<TextRow> rows{{"Colours"}};
  for (const Terrain colour : colours) rows[0].emplace_back(terrain_names[colour]);
  for (const ColourColumn& column : colour_table(review)) {
    TextRow& row = rows.emplace_back(1, std::string(column.title));
    for (const double figure : column.figures) {
      row.push_back(fmt::format("{:.{}f}", figure, column.decimals));
    }
  }
  return draw::format_table(rows);
}

std::string factions_text(const Map& map) {
  std::vector<TextRow> rows{{"Factions", "Counts, not predictions of who wins"}};
  for (const Faction& faction : count_for_factions(map)) {
    std::vector<std::string> counts;
    counts.reserve(faction.counts.size());
    for (const FactionCount& each : faction.counts) {
      counts.push_back(fmt::format("{}: {}", each.meaning, each.count));
    }
    rows.push_back({std::string(faction.name), text::join(counts, "; ")});
  }
  return draw::format_table(rows, "l") +
         "Flights, tunnels and routes join a home hex to a hex that costs one spade at most.\n";
}

std::string weak_spots_text(const Review& review) {
  std::string out = review.verdict() + (review.missed.empty() ? ".\n" : ":\n");
  for (const WeakSpot& spot : review.weak_spots()) out += bullet(spot.sentence);
  return out;
}

std::string swaps_text(const Map& map, const std::vector<Swap>& swaps) {
  if (swaps.empty()) return "No swap helps.\n";
  std::string out;
  for (const Swap& swap : swaps) {
    out += bullet(describe_swap(map, swap) + ". " + describe_effects(swap));
  }
  return out;
}

std::string links_text(const Map& map) {
  return fmt::format("Preview  {}\nMap id   {}\n", preview_link(map), snellman_id(map));
}

}  // namespace hexwright::terra

#include "hexwright/terra/show/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/show/picture.hpp"
#include "hexwright/terra/show/sentences.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

using TextRow = std::vector<std::string>;

std::string tile_text(Terrain terrain, draw::Terminal terminal) {
  return draw::paint(fmt::format(" {} ", is_land(terrain) ? terrain_letters[terrain] : '~'),
                     {.background = colour_of(terrain)}, terminal);
}

std::string wrapped(std::string_view words, std::string_view indent) {
  constexpr std::size_t width = 96;
  std::string out;
  std::size_t column = indent.size();
  for (const text::Token& word : text::split(words, " ")) {
    const bool fits = column + word.text.size() < width;
    if (!out.empty()) out += fits ? " " : '\n' + std::string(indent);
    column = (fits ? column + 1 : indent.size()) + word.text.size();
    out += word.text;
  }
  return out + '\n';
}

}  // namespace

std::string bullet(std::string_view sentence) { return "- " + wrapped(sentence, "  "); }

std::string paragraph(std::string_view sentences) {
  return sentences.empty() ? "" : wrapped(sentences, "");
}

std::string signed_vp(double vp) {
  const std::string shown = fmt::format("{:+.1f}", vp);
  return shown.substr(1) == "0.0" ? "0.0" : shown;
}

std::string board_text(const Map& map, draw::Terminal terminal, Stage stage) {
  std::string out;
  const auto end_line = [&] { out.erase(out.find_last_not_of(' ') + 1).append("\n"); };
  for (int row = 0; row < map.board.rows; ++row) {
    out += fmt::format("{}:{}", static_cast<char>('A' + row), map.board.is_short(row) ? "  " : "");
    for (Hex hex = map.board.row_start(row); hex < map.board.row_start(row + 1); ++hex) {
      const bool blank = stage == Stage::river && is_land(map.terrain[hex]);
      out += ' ' + (blank ? " * " : tile_text(map.terrain[hex], terminal));
    }
    end_line();
  }
  if (stage == Stage::river) return out;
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
    if (!review.has(measure)) continue;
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

std::string weak_spots_text(const Review& review, std::size_t most) {
  const std::vector<WeakSpot> spots = weak_spots_of(review);
  std::string out = verdict_on(review);
  out += review.stage == Stage::river ? " on land and water" : " on how the land is laid";
  out += spots.size() > most ? ". These miss by most:\n" : spots.empty() ? ".\n" : ":\n";
  for (std::size_t i = 0; i < std::min(most, spots.size()); ++i) out += bullet(spots[i].sentence);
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

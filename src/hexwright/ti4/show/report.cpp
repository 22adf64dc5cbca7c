#include "hexwright/ti4/show/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/map_string.hpp"
#include "hexwright/ti4/formats/pool_string.hpp"
#include "hexwright/ti4/show/symbols.hpp"
#include "hexwright/ti4/show/wording.hpp"

namespace hexwright::ti4 {
namespace {

using TableRow = std::vector<std::string>;

std::string terminal_label(const Assessment& map, int position) {
  const Cell& cell = map.galaxy[position];
  if (cell.kind == Kind::home) return fmt::format("[Seat {}]", seat_number(map.galaxy, position));
  std::string label = spell_cell(cell, Dialect::ttpg);
  if (cell.kind == Kind::lane) return "~" + label + "~";
  const System& system = *cell.tile;
  if (!system.planets.empty()) {
    label += fmt::format(" {}/{}", system.halves[Figure::printed_resources] / 2,
                         system.halves[Figure::printed_influence] / 2);
  }
  std::string signs;
  if (system.has(Feature::alpha)) signs += 'a';
  if (system.has(Feature::beta)) signs += 'b';
  if (system.has(Feature::anomaly)) signs += '!';
  if (system.has(Feature::legendary)) signs += '*';
  return label + (system.planets.empty() && !signs.empty() ? " " : "") + signs;
}

draw::Pen terminal_pen(const Assessment& map, int position) {
  const Cell& cell = map.galaxy[position];
  if (cell.kind == Kind::home) {
    return {.background = seat_colour(seat_number(map.galaxy, position)), .bold = true};
  }
  if (cell.kind == Kind::lane) return {};
  if (cell.tile->back == Back::blue) return {.background = draw::rgb(0x1F4F9F)};
  return {.background = cell.tile->back == Back::red ? draw::rgb(0x8F2525) : draw::rgb(0x5F5F5F)};
}

std::string terminal_board(const Assessment& map, draw::Terminal terminal) {
  constexpr int width = 9;
  std::vector<int> positions;
  int top = 0;
  int left = 0;
  const auto row_of = [](int position) { return 2 * hex_at(position).r + hex_at(position).q; };
  for (int position = 0; position < position_count; ++position) {
    if (map.galaxy[position].kind == Kind::hole) continue;
    positions.push_back(position);
    top = std::min(top, row_of(position));
    left = std::min(left, hex_at(position).q);
  }
  draw::TextSheet sheet;
  for (const int position : positions) {
    sheet.write(row_of(position) - top, (hex_at(position).q - left) * width,
                fmt::format("{:^{}}", terminal_label(map, position), width),
                terminal_pen(map, position));
  }
  return sheet.render(terminal) +
         "Tile, resources/influence; a b wormhole, ! anomaly, * legendary\n";
}

TableRow worth_row(TableRow row, const Worth& worth) {
  for (const Figure figure :
       {Figure::resources, Figure::influence, Figure::total, Figure::planets, Figure::tech}) {
    row.push_back(spell_figure(worth[figure]));
  }
  row.push_back(spell_figure(worth[Figure::printed_resources]) + "/" +
                spell_figure(worth[Figure::printed_influence]));
  return row;
}

std::string seat_table(const Assessment& map) {
  std::vector<TableRow> rows{
      {"Seat", "Home", "Resources", "Influence", "Total", "Planets", "Tech", "Printed", "Reach"}};
  for (const int seat : map.seats_clockwise()) {
    const int home = map.geometry.homes[seat];
    rows.push_back(
        worth_row({std::to_string(map.seat_numbers[seat]), std::to_string(home)}, map.seats[seat]));
    rows.back().push_back(spell_figure(map.seats[seat].reach));
    if (const Tile tile = map.galaxy[home].tile) rows.back().push_back(tile->faction);
  }
  rows.push_back(worth_row({"Gap", ""}, map.gaps));
  rows.back().push_back(spell_figure(map.gaps.reach));
  return draw::format_table(rows, "lrrrrrrrrl");
}

std::string indented(const std::string& heading, const std::vector<std::string>& lines) {
  return lines.empty() ? "" : heading + "\n  " + text::join(lines, "\n  ") + "\n";
}

}  // namespace

std::string report_map(const Assessment& map, const std::vector<std::string>& remarks,
                       draw::Terminal terminal) {
  const Counts counts = map.galaxy.counts();
  std::string out = fmt::format("{}, {} blue and {} red tiles\n\n{}\n{}\nConflict: {:.2f}\n",
                                map.board_title(), counts.blue, counts.red,
                                terminal_board(map, terminal), seat_table(map), map.conflict);
  out += map.clashes.empty()
             ? "Rules: no clash"
             : "Rules: " + text::count_of(static_cast<int>(map.clashes.size()), "clash", "clashes");
  out += map.house_faults.empty()
             ? "\n"
             : ", " + text::count_of(static_cast<int>(map.house_faults.size()), "house rule") +
                   " missed\n";
  for (const std::string& warning : map.warnings()) out += "  " + warning + "\n";
  out += indented("The board itself is uneven:", map.board_bias);
  for (const std::string& remark : remarks) out += remark + "\n";
  return out + fmt::format("\n{} {}\nLink: {}\n", tts_label, write_map(map.galaxy, Dialect::tts),
                           write_map(map.galaxy, Dialect::keeganw));
}

std::string describe_ranking(const Ranking& ranking) {
  if (ranking.deals == 0) {
    return "No random deal of these tiles was free of clashes, so the map has no rank.";
  }
  return fmt::format(
      "Fairer than {}% of {} random legal deals, whose median gaps are {} resources, {} influence "
      "and {} total.",
      ranking.percent(), ranking.deals, spell_figure(ranking.median_gaps[Figure::resources]),
      spell_figure(ranking.median_gaps[Figure::influence]),
      spell_figure(ranking.median_gaps[Figure::total]));
}

std::string report_pool(const std::vector<Slice>& pool) {
  std::vector<TableRow> rows{
      {"Slice", "Tiles", "Resources", "Influence", "Total", "Planets", "Tech", "Printed"}};
  std::vector<Worth> worths;
  for (const Slice& slice : pool) {
    worths.push_back({slice_worth(slice)});
    rows.push_back(worth_row(
        {std::to_string(worths.size()), write_slices({slice}, SliceDialect::tts)}, worths.back()));
  }
  rows.push_back(worth_row({"Gap", ""}, gaps_between(worths)));
  return fmt::format(
      "{}\nTiles run left, front, right, left equidistant, beside the centre.\n\n{} {}\nAsyncTI4: "
      "{}\n",
      draw::format_table(rows, "llr"), tts_label, write_slices(pool, SliceDialect::tts),
      write_slices(pool, SliceDialect::async));
}

}  // namespace hexwright::ti4

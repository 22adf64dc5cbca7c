#include "hexwright/terra/show/print.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "hexwright/core/lists.hpp"
#include "hexwright/terra/design/estimate.hpp"
#include "hexwright/terra/design/fairness.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/show/scenery.hpp"

namespace hexwright::terra {
namespace {

/// By the number of players. With 0 there is one table, for any number.
using VpTables = std::map<int, GivenVp>;

VpTables tables_for(const Map& map, const SourcedVp& known) {
  if (!known.players || !can_estimate(map)) return {{0, known.vp}};
  return start_vp_by_players(map, known.vp, *known.players);
}

/// Under a faction's name: its one figure, or one for each number of players, below that number.
void add_scores(const VpTables& tables, rules::FactionId id, draw::Point at, draw::Picture& table) {
  constexpr double step = 21;
  at = at + draw::Point{-step * static_cast<double>(tables.size() - 1) / 2, 0};
  for (const auto& [players, scores] : tables) {
    const std::string vp = std::to_string(scores[id].value());
    if (tables.size() == 1) {
      table.add(draw::Label{.at = at + draw::Point{0, 21}, .text = vp, .size = 20, .bold = true});
    } else {
      table.add(
          draw::Label{.at = at + draw::Point{0, 14}, .text = std::to_string(players), .size = 9});
      table.add(draw::Label{.at = at + draw::Point{0, 27}, .text = vp, .size = 14, .bold = true});
    }
    at.x += step;
  }
}

/// A row for each colour would be too tall, so each has a column, with its factions under it.
/// The three kinds of Fire & Ice start a second band.
draw::Picture start_vp_table(const VpTables& tables, double width) {
  constexpr double headroom = 78;
  double top = headroom;
  constexpr double row_height = 50;
  const double column_width = width / colour_count;
  draw::Picture table{.width = width, .height = top};
  table.add(draw::Label{
      .at = {0, 10},
      .text = tables.size() == 1 ? "Starting VP" : "Starting VP, under the number of players",
      .size = 18,
      .align = draw::Align::left,
      .bold = true});
  double middle = column_width / 2;
  for (const Terrain colour : terrains_in_play) {
    if (colour == Terrain::water) {
      top = table.height + headroom / 2;
      middle = column_width / 2;
    }
    draw::Point at{middle, top};
    for (const rules::FactionId id : rules::all_factions) {
      if (!tables.begin()->second[id] || rules::rulebook().factions[id].home != colour) continue;
      table.add(draw::Label{.at = at, .text = std::string(rules::faction_titles[id]), .size = 12});
      add_scores(tables, id, at, table);
      at.y += row_height;
    }
    if (at.y == top) continue;
    table.paste(draw_tile(colour), {middle - 18, top - 48}, 0.75);
    table.height = std::max(table.height, at.y);
    middle += column_width;
  }
  return table;
}

}  // namespace

std::string print_board(const Map& map, const Caption& caption,
                        const std::optional<SourcedVp>& start_vp, const Printing& printing) {
  constexpr double cover_width = 680;
  draw::Picture board = printing.saves_ink ? draw_outlines(map) : draw_scenery(map);
  board.mm_per_unit = scale_for_hexes(printing.hex_mm);
  board.title = caption.heading;

  draw::Poster key{.heading = caption.heading,
                   .subheading = fmt::format("{}. Hexes are {} mm from side to side.",
                                             caption.subheading, printing.hex_mm),
                   .legend = legend_of(map, {}),
                   .notes = {"Map id " + snellman_id(map)},
                   .paper = draw::none};
  key.legend.push_back(bridge_legend());
  std::vector<std::string> source;
  draw::Picture table;
  if (start_vp) {
    const VpTables tables = tables_for(map, *start_vp);
    table = start_vp_table(tables, cover_width);
    source = {start_vp->source +
              (tables.size() == 1 ? "" : " Those for other numbers of players are estimates.")};
  }
  if (printing.paper == draw::Paper::one_sheet) {
    key.notes = source + key.notes;
    key.body.width = cover_width;
    draw::Picture foot = draw::compose(key);
    foot.paste(table, {foot.width, 26});
    foot.width += table.width;
    foot.height = std::max(foot.height, 26 + table.height);
    return draw::one_sheet_pdf(board, foot);
  }

  const draw::Sheets sheets(board, printing.paper);
  key.body = sheets.overview(printing.saves_ink ? board : draw_sketch(map), cover_width);
  key.body.paste(table, {0, key.body.height + 20});
  key.body.height += 20 + table.height;
  key.notes = source + sheets.instructions() + key.notes;
  return sheets.to_pdf(draw::compose(key));
}

}  // namespace hexwright::terra

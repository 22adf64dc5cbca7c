#include "hexwright/terra/show/print.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/core/lists.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/show/scenery.hpp"

namespace hexwright::terra {
namespace {

/// A row for each colour would be too tall, so each has a column, with its factions under it.
/// The three kinds of Fire & Ice start a second band.
draw::Picture start_vp_table(const GivenVp& scores, double width) {
  constexpr double headroom = 78;
  double top = headroom;
  constexpr double row_height = 50;
  const double column_width = width / colour_count;
  draw::Picture table{.width = width, .height = top};
  table.add(draw::Label{
      .at = {0, 10}, .text = "Starting VP", .size = 18, .align = draw::Align::left, .bold = true});
  double middle = column_width / 2;
  for (const Terrain colour : terrains_in_play) {
    if (colour == Terrain::water) {
      top = table.height + headroom / 2;
      middle = column_width / 2;
    }
    draw::Point at{middle, top};
    for (const rules::FactionId id : rules::all_factions) {
      const std::optional<int>& vp = scores[id];
      if (!vp || rules::rulebook().factions[id].home != colour) continue;
      table.add(draw::Label{.at = at, .text = std::string(rules::faction_titles[id]), .size = 12});
      table.add(draw::Label{
          .at = at + draw::Point{0, 21}, .text = std::to_string(*vp), .size = 20, .bold = true});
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
  const std::vector source = start_vp ? std::vector{start_vp->source} : std::vector<std::string>();
  const draw::Picture table =
      start_vp ? start_vp_table(start_vp->vp, cover_width) : draw::Picture();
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

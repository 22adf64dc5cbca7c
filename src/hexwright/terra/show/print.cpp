#include "hexwright/terra/show/print.hpp"

#include <fmt/format.h>

#include "hexwright/terra/formats/write_map.hpp"

namespace hexwright::terra {
namespace {

/// A row for each colour would be too tall, so each has a column, with its factions under it.
draw::Picture start_vp_table(const std::vector<StartingScore>& scores, double width) {
  constexpr double top = 78;
  constexpr double row_height = 50;
  const double column_width = width / colour_count;
  const auto middle_of = [&](Terrain home) {
    return (static_cast<int>(home) + 0.5) * column_width;
  };
  draw::Picture table{.width = width, .height = top + 2 * row_height};
  table.add(draw::Label{
      .at = {0, 10}, .text = "Starting VP", .size = 18, .align = draw::Align::left, .bold = true});
  for (const Terrain colour : colours) {
    table.paste(draw_tile(colour), {middle_of(colour) - 18, 30}, 0.75);
  }
  PerColour<int> listed;
  for (const StartingScore& score : scores) {
    const draw::Point at{middle_of(score.home), top + row_height * listed[score.home]++};
    table.add(draw::Label{.at = at, .text = std::string(score.faction), .size = 12});
    table.add(draw::Label{
        .at = at + draw::Point{0, 21}, .text = std::to_string(score.vp), .size = 20, .bold = true});
  }
  return table;
}

}  // namespace

std::string print_board(const Map& map, const Caption& caption, const Printing& printing) {
  constexpr double cover_width = 680;
  const Marks marks{.bridges = true};
  draw::Picture board = draw_board(map, marks);
  board.mm_per_unit = scale_for_hexes(printing.hex_mm);
  board.title = caption.heading;
  const draw::Sheets sheets(board, printing.paper);

  draw::Poster cover{.heading = caption.heading,
                     .subheading = fmt::format("{}. Hexes are {} mm from side to side.",
                                               caption.subheading, printing.hex_mm),
                     .body = sheets.overview(cover_width),
                     .legend = legend_of(map, marks),
                     .notes = sheets.instructions(),
                     .paper = draw::none};
  if (!printing.start_vp.empty()) {
    const draw::Picture table = start_vp_table(printing.start_vp, cover_width);
    cover.body.paste(table, {0, cover.body.height + 20});
    cover.body.height += 20 + table.height;
    cover.notes.insert(cover.notes.begin(), printing.start_vp_source);
  }
  cover.notes.push_back("Map id " + snellman_id(map));
  return sheets.to_pdf(draw::compose(cover));
}

}  // namespace hexwright::terra

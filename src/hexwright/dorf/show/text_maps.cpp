#include "hexwright/dorf/show/text_maps.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hexwright::dorf {
namespace {

/// Columns go by q, and half rows by this.
int half_row_of(Axial hex) { return 2 * hex.r + hex.q; }

struct Spot {
  int row = 0;
  int column = 0;
};

/// Writes with the top left of the whole at row 0 and column 0.
class Sheet {
 public:
  void write(Spot spot, std::string text, const draw::Pen& pen = {}) {
    least_ = marks_.empty()
                 ? spot
                 : Spot{std::min(least_.row, spot.row), std::min(least_.column, spot.column)};
    marks_.push_back({spot, std::move(text), pen});
  }

  [[nodiscard]] std::string render(draw::Terminal terminal) const {
    draw::TextSheet sheet;
    for (const Mark& mark : marks_) {
      sheet.write(mark.spot.row - least_.row, mark.spot.column - least_.column + 2, mark.text,
                  mark.pen);
    }
    return sheet.render(terminal);
  }

 private:
  struct Mark {
    Spot spot;
    std::string text;
    draw::Pen pen;
  };
  std::vector<Mark> marks_;
  Spot least_;
};

void write_hex(Sheet& sheet, Axial offset) {
  const Spot corner{2 * half_row_of(offset), 9 * offset.q};
  const auto at = [&](int row, int column) {
    return Spot{corner.row + row, corner.column + column};
  };
  const bool is_centre = offset == Axial{};
  const draw::Pen pen{.bold = is_centre};
  for (const int row : {0, 4}) sheet.write(at(row, 2), is_centre ? "*******" : "_______", pen);
  const std::string rising = is_centre ? "*" : "/";
  const std::string falling = is_centre ? "*" : "\\";
  for (const Spot spot : {at(1, 1), at(2, 0), at(3, 10), at(4, 9)}) sheet.write(spot, rising, pen);
  for (const Spot spot : {at(1, 9), at(2, 10), at(3, 0), at(4, 1)}) sheet.write(spot, falling, pen);
}

void write_edges(Sheet& sheet, const CloseUp& view, Axial offset) {
  constexpr std::array<Spot, sides> spots{{{1, 4}, {2, 7}, {3, 7}, {4, 4}, {3, 1}, {2, 1}}};
  const Spot corner{2 * half_row_of(offset), 9 * offset.q};
  const Axial at = view.centre + offset;
  const Tile tile = view.tile_at(at).value();
  const char floor = offset == Axial{} || offset == hex::steps[0] ? '*' : '_';
  for (int side = 0; side < sides; ++side) {
    const char pad = side == 3 ? floor : ' ';
    sheet.write({corner.row + spots[side].row, corner.column + spots[side].column},
                {pad, letter_of(tile.edges[side]), pad},
                {.background = colour_of(tile.edges[side]), .bold = offset == Axial{}});
  }
  if (view.is_ruined(at)) sheet.write({corner.row + 2, corner.column + 5}, "x");
}

void write_tile(Sheet& sheet, Spot spot, const Cell& cell, bool is_last) {
  std::pair look{'o', draw::rgb(0x8B877C)};
  if (cell.is_perfect()) look = {'#', draw::rgb(0x56544E)};
  if (cell.is_ruined()) look = {'x', draw::rgb(0x7A3B33)};
  sheet.write(spot, {is_last ? '(' : ' ', look.first, is_last ? ')' : ' '},
              {.background = look.second});
}

}  // namespace

std::string close_up_text(const CloseUp& view, draw::Terminal terminal) {
  std::vector<Axial> offsets = hex::spiral(1);
  std::reverse(offsets.begin(), offsets.end());  // The centre goes on top.
  std::erase_if(offsets, [&](Axial offset) { return !view.tile_at(view.centre + offset); });
  Sheet sheet;
  for (const Axial offset : offsets) write_hex(sheet, offset);
  for (const Axial offset : offsets) write_edges(sheet, view, offset);
  return sheet.render(terminal);
}

std::string map_text(const Board& board, Axial centre, const std::vector<RankedMove>& heat,
                     draw::Terminal terminal, const Viewpoint& viewpoint) {
  const auto spot_of = [&](Axial at) {
    return Spot{half_row_of(at - centre), 4 * (at.q - centre.q)};
  };
  const auto is_within = [&](Axial at, Spot reach) {
    return std::abs(spot_of(at).row) <= reach.row && std::abs(spot_of(at).column) <= reach.column;
  };
  const Spot reach = board.size() <= 60 ? Spot{30, 60} : Spot{14, 36};

  Sheet sheet;
  int shown = 0;
  for (const CellId id : board.order()) {
    const Cell& cell = board[id];
    if (!is_within(cell.at, reach)) continue;
    write_tile(sheet, spot_of(cell.at), cell, &cell == &board.last());
    ++shown;
  }
  for (const RankedMove& move : heat) {
    if (!is_within(move.placement.at, reach)) continue;
    sheet.write(spot_of(move.placement.at),
                move.rank < 1000 ? fmt::format("{:^3}", move.rank) : "...",
                {.background = heat_colour(move.heat), .bold = move.rank == 1});
  }
  return sheet.render(terminal) +
         fmt::format("\n{}# perfect, o waiting, x ruined, ( ) last placed{}.\n",
                     shown < board.size() ? "Around " + viewpoint.name_of(centre) + ": " : "",
                     heat.empty() ? "" : "; a number is a move's rank");
}

}  // namespace hexwright::dorf

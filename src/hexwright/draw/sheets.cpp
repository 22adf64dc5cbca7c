#include "hexwright/draw/sheets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hexwright::draw {
namespace {

// All in mm. Home printers leave up to 6 mm blank, and the cut marks lie just inside that.
constexpr double sheet_margin = 12;
constexpr double sheet_footer = 10;
constexpr double sheet_overlap = 8;
constexpr int ruler_length = 100;

constexpr EnumArray<Paper, Point, 2> paper_sizes{{Point{210, 297}, Point{215.9, 279.4}}};
constexpr EnumArray<Paper, std::string_view, 2> paper_titles{{"A4", "Letter"}};

constexpr Style hairline{.stroke = black, .width = 0.2};

void add_footer(Picture& page, std::string words) {
  const Point start{sheet_margin, page.height - sheet_margin};
  page.add(Polyline{{start, start + Point{ruler_length, 0}}, hairline});
  for (int mm = 0; mm <= ruler_length; mm += 5) {
    const Point foot = start + Point{1.0 * mm, 0};
    page.add(Polyline{{foot, foot - Point{0, mm % 10 == 0 ? 2.5 : 1.2}}, hairline});
  }
  page.add(Label{.at = start + Point{ruler_length + 2, -1.2},
                 .text = fmt::format("{} mm", ruler_length),
                 .size = 3,
                 .align = Align::left});
  page.add(Label{.at = {page.width - sheet_margin, start.y - 1.2},
                 .text = std::move(words),
                 .size = 3,
                 .align = Align::right});
}

/// Marks a line across the window, in the margin at each end. `way` is one mm along it.
void mark_line(Picture& page, Point from, Point to, Point way, double dash) {
  Style style = hairline;
  style.dash = dash;
  page.add(Polyline{{from - way * 6, from - way}, style});
  page.add(Polyline{{to + way, to + way * 6}, style});
}

}  // namespace

std::string one_sheet_pdf(const Picture& picture, const Picture& foot) {
  constexpr double tallest_foot = 72;  // What A2 leaves under a board of the usual size.
  const double foot_scale = std::min(0.28, tallest_foot / foot.height);
  const Point size = Point{picture.width, picture.height} * picture.mm_per_unit;
  const Point needed{std::max(size.x, foot.width * foot_scale) + 2 * sheet_margin,
                     size.y + foot.height * foot_scale + 2 * sheet_margin + sheet_footer / 2};
  Picture page{.width = needed.x, .height = needed.y};
  std::string title = fmt::format("paper of {:.0f} by {:.0f} mm", needed.x, needed.y);
  for (const auto& [name, paper] : {std::pair("A0", Point{1189, 841}),
                                    {"A1", {841, 594}},
                                    {"A2", {594, 420}},
                                    {"A3", {420, 297}}}) {
    for (const Point turned : {Point{paper.y, paper.x}, paper}) {
      if (needed.x > turned.x || needed.y > turned.y) continue;
      page = {.width = turned.x, .height = turned.y};
      title = name;
    }
  }
  const Point corner{(page.width - size.x) / 2, sheet_margin + (page.height - needed.y) / 2};
  page.paste(foot, {(page.width - foot.width * foot_scale) / 2, corner.y + size.y}, foot_scale);
  add_footer(page, fmt::format("Print on {} at actual size", title));
  return to_pdf({{page, Window{corner, size.x, size.y}}}, picture);
}

Sheets::Division::Division(double picture, double paper_length, double margins)
    : paper(paper_length), length(picture) {
  const double to_share = std::max(picture - sheet_overlap, 1.0);
  sheets = static_cast<int>(std::ceil(to_share / (paper - margins - sheet_overlap)));
  step = to_share / sheets;  // Equal parts, so that the last sheet is no sliver.
}

double Sheets::Division::shown_on(int sheet) const {
  return is_last(sheet) ? length - sheet * step : step + sheet_overlap;
}

Sheets::Sheets(Picture picture, Paper paper) : picture_(std::move(picture)), paper_(paper) {
  const auto divide = [&](double paper_width, double paper_height) {
    across_ = {picture_.width * picture_.mm_per_unit, paper_width, 2 * sheet_margin};
    down_ = {picture_.height * picture_.mm_per_unit, paper_height, 2 * sheet_margin + sheet_footer};
    return count();
  };
  const Point size = paper_sizes[paper];
  const int turned = divide(size.y, size.x);
  if (divide(size.x, size.y) > turned) divide(size.y, size.x);
}

Picture Sheets::overview(const Picture& sketch, double width) const {
  const double scale = width / std::max(picture_.width, picture_.height * 1.4);
  const double per_mm = scale / picture_.mm_per_unit;
  const Point origin{(width - picture_.width * scale) / 2, 0};
  Picture small{.width = width, .height = picture_.height * scale};
  small.paste(sketch, origin, scale);
  for (int index = 0; index < count(); ++index) {
    const int column = index % across_.sheets;
    const int row = index / across_.sheets;
    const Point corner = origin + Point{column * across_.step, row * down_.step} * per_mm;
    const Point size = Point{across_.is_last(column) ? across_.shown_on(column) : across_.step,
                             down_.is_last(row) ? down_.shown_on(row) : down_.step} *
                       per_mm;
    small.add(Box{corner, size.x, size.y, 0, {.stroke = white, .width = 4}});
    small.add(Box{corner, size.x, size.y, 0, {.stroke = black, .width = 1.5}});
    small.add(Circle{corner + size * 0.5, 15, {white, black, 1.5}});
    small.add(Label{
        .at = corner + size * 0.5, .text = std::to_string(index + 1), .size = 17, .bold = true});
  }
  return small;
}

std::vector<std::string> Sheets::instructions() const {
  std::vector<std::string> steps{
      fmt::format("Print on {} paper at actual size, not to fit the page. The ruler on each page "
                  "must be {} mm long.",
                  paper_titles[paper_], ruler_length)};
  if (count() > 1) {
    steps.push_back(fmt::format(
        "Cut each of the {} sheets between its solid marks, at the left and at the top. In order, "
        "lay each cut edge between the dashed marks of the sheet beside or above it, and glue it "
        "where "
        "the pictures meet. The whole is {:.0f} by {:.0f} mm.",
        count(), across_.length, down_.length));
  }
  return steps;
}

Page Sheets::sheet(int column, int row) const {
  const Window window{.corner = {sheet_margin, sheet_margin},
                      .width = across_.shown_on(column),
                      .height = down_.shown_on(row),
                      .shows = {column * across_.step, row * down_.step}};
  Picture page{.width = across_.paper, .height = down_.paper};
  const auto upright = [&](double x, double dash) {
    mark_line(page, window.corner + Point{x, 0}, window.corner + Point{x, window.height}, {0, 1},
              dash);
  };
  const auto level = [&](double y, double dash) {
    mark_line(page, window.corner + Point{0, y}, window.corner + Point{window.width, y}, {1, 0},
              dash);
  };
  constexpr double dashed = 0.7;
  if (column > 0) upright(0, 0);
  if (row > 0) level(0, 0);
  if (!across_.is_last(column)) upright(across_.step, dashed);
  if (!down_.is_last(row)) level(down_.step, dashed);
  add_footer(page, fmt::format("Sheet {} of {}: row {}, column {}",
                               row * across_.sheets + column + 1, count(), row + 1, column + 1));
  return {page, window};
}

std::string Sheets::to_pdf(const Picture& cover) const {
  const Point size = paper_sizes[paper_];
  Picture first{.width = size.x, .height = size.y};
  const double scale = std::min((size.x - sheet_margin) / cover.width,
                                (size.y - 2 * sheet_margin - sheet_footer) / cover.height);
  first.paste(cover, {(size.x - cover.width * scale) / 2, sheet_margin}, scale);
  add_footer(first, "");

  std::vector<Page> pages{{first}};
  for (int row = 0; row < down_.sheets; ++row) {
    for (int column = 0; column < across_.sheets; ++column) pages.push_back(sheet(column, row));
  }
  return draw::to_pdf(pages, picture_);
}

}  // namespace hexwright::draw

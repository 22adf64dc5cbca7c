#include "hexwright/draw/poster.hpp"

#include <algorithm>

namespace hexwright::draw {
namespace {

constexpr double poster_margin = 28;

/// Fills a picture from the top down.
class Column {
 public:
  explicit Column(double width) : width_(width) {}

  void paragraph(std::string_view text, double size, bool bold = false) {
    while (!text.empty()) {
      const std::size_t length = fitting_length(text, bold ? size * 1.1 : size);
      picture_.add(Label{.at = {poster_margin, top_ + size * 0.7},
                         .text = std::string(text.substr(0, length)),
                         .size = size,
                         .align = Align::left,
                         .bold = bold});
      top_ += size * 1.45;
      text.remove_prefix(std::min(length + 1, text.size()));
    }
  }

  void centred(const Picture& part) {
    constexpr double gap = 14;
    picture_.paste(part, {poster_margin + (width_ - part.width) / 2, top_ + gap});
    top_ += part.height + 2 * gap;
  }

  void legend(const std::vector<LegendEntry>& entries) {
    constexpr double size = 13;
    constexpr double symbol_width = 30;
    constexpr double row_height = 30;
    double left = 0;
    for (const auto& entry : entries) {
      const double width = symbol_width + text_width(entry.meaning, size);
      if (left > 0 && left + width > width_) {
        left = 0;
        top_ += row_height;
      }
      const Point start{poster_margin + left, top_ + 12};
      picture_.paste(entry.symbol, start + Point{12, 0});
      picture_.add(Label{.at = start + Point{symbol_width, 0},
                         .text = entry.meaning,
                         .size = size,
                         .align = Align::left});
      left += width + 14;
    }
    if (!entries.empty()) top_ += row_height + 4;
  }

  Picture finish() && {
    picture_.width = width_ + 2 * poster_margin;
    picture_.height = top_ + poster_margin * 0.7;
    return std::move(picture_);
  }

 private:
  /// Whole words, and at least one.
  [[nodiscard]] std::size_t fitting_length(std::string_view text, double size) const {
    std::size_t length = std::min(text.find(' '), text.size());
    while (length < text.size()) {
      const std::size_t longer = std::min(text.find(' ', length + 1), text.size());
      if (text_width(text.substr(0, longer), size) > width_) break;
      length = longer;
    }
    return length;
  }

  Picture picture_;
  double width_;
  double top_ = poster_margin * 0.8;
};

}  // namespace

Picture compose(const Poster& poster) {
  Column column(std::max(poster.body.width, 560.0));
  column.paragraph(poster.heading, 24, true);
  column.paragraph(poster.subheading, 14);
  column.centred(poster.body);
  column.legend(poster.legend);
  for (const auto& note : poster.notes) column.paragraph(note, 12);

  Picture picture = std::move(column).finish();
  picture.title = poster.heading;
  picture.paper = poster.paper;
  picture.mm_per_unit = poster.body.mm_per_unit;
  return picture;
}

}  // namespace hexwright::draw

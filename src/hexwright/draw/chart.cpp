#include "hexwright/draw/chart.hpp"

#include <algorithm>
#include <cmath>

namespace hexwright::draw {
namespace {

struct LineLook {
  Colour colour;
  double dash;
  std::vector<Point> marker;
};

/// The colours are of middling lightness, to show on light and dark grounds.
LineLook look_of(std::size_t index) {
  const std::array<LineLook, most_series> looks{{
      {rgb(0x1B9E77), 0, {{-4, -4}, {4, -4}, {4, 4}, {-4, 4}}},
      {rgb(0x3584D6), 9, {{0, -6}, {5.5, 4}, {-5.5, 4}}},
      {rgb(0xD95F02), 4, {{0, -6}, {6, 0}, {0, 6}, {-6, 0}}},
      {rgb(0xB565B8), 0, {{0, 6}, {5.5, -4}, {-5.5, -4}}},
      {rgb(0xA6861D), 9, {{-5, -5}, {5, -5}, {-5, 5}, {5, 5}}},
      {rgb(0xE0467C), 4, {{-5, -5}, {-5, 5}, {5, -5}, {5, 5}}},
      {rgb(0x808590), 0, {{-2, -7}, {2, -7}, {2, 7}, {-2, 7}}},
      {rgb(0x2AA5B8), 9, {{-4, -5.5}, {6, 0}, {-4, 5.5}}},
  }};
  return looks[index];
}

Polygon marker_at(Point centre, const LineLook& look) {
  Polygon marker{look.marker, {.fill = look.colour}};
  for (Point& point : marker.points) point = point + centre;
  return marker;
}

/// The logarithm to base 10 of `x`, from 1 up, to a ten-thousandth. Square roots round alike on
/// every platform, and std::log10 does not.
double decades_in(double x) {
  constexpr int halvings = 16;
  for (int i = 0; i < halvings; ++i) x = std::sqrt(x);
  return 2 * (x - 1) / (x + 1) * (1 << halvings) / 2.302585092994046;
}

/// 1, 2 or 5 times a power of ten, which cuts `most` into five parts or fewer.
int tick_step(double most) {
  for (int power = 1; power < 100'000'000; power *= 10) {
    for (const int step : {power, 2 * power, 5 * power}) {
      if (most <= 5.0 * step) return step;
    }
  }
  return 100'000'000;
}

std::string power_of_ten(int exponent) {
  constexpr std::array<const char*, 7> suffixes{"", "k", "M", "G", "T", "P", "E"};
  return "1" + std::string(exponent % 3, '0') + suffixes[exponent / 3];
}

class Plotter {
 public:
  explicit Plotter(const Chart& chart)
      : chart_(chart),
        count_(std::min(chart.series.size(), most_series)),
        right_(chart.width - 20),
        bottom_(top + chart.width * 0.25 + 130),
        decades_(decades_in(std::clamp(chart.x_most, 10.0, 1e18))) {
    double highest = 1;
    for (std::size_t i = 0; i < count_; ++i) {
      for (const Point point : chart.series[i].points) highest = std::max(highest, point.y);
    }
    y_step_ = tick_step(highest);
    y_ticks_ = static_cast<int>(std::ceil(highest / y_step_));
  }

  Picture draw() && {
    picture_ = {.width = chart_.width,
                .height = legend_row(count_) - 4,
                .title = chart_.title,
                .paper = chart_.paper};
    picture_.add(Label{
        .at = {10, 18}, .text = chart_.title, .size = 15, .align = Align::left, .bold = true});
    draw_axes();
    for (std::size_t i = 0; i < count_; ++i) draw_series(i);
    return std::move(picture_);
  }

 private:
  static constexpr double left = 42;
  static constexpr double top = 62;

  [[nodiscard]] double legend_row(std::size_t index) const {
    return bottom_ + 62 + 21 * static_cast<double>(index);
  }
  [[nodiscard]] double x_at(double decades) const {
    return left + (right_ - left) * std::min(1.0, decades / decades_);
  }
  [[nodiscard]] double x_of(double value) const {
    if (!chart_.is_linear) return x_at(decades_in(std::max(1.0, value)));
    return left + (right_ - left) * std::min(1.0, value / std::max(chart_.x_most, 1.0));
  }
  [[nodiscard]] double y_at(double value) const {
    return bottom_ - (bottom_ - top) * value / (y_step_ * y_ticks_);
  }

  void draw_axes() {
    const Style rule{.stroke = ink, .opacity = 0.16};
    for (int tick = 0; tick <= y_ticks_; ++tick) {
      const double y = y_at(tick * y_step_);
      picture_.add(Polyline{{{left, y}, {right_, y}}, rule});
      picture_.add(Label{.at = {left - 8, y},
                         .text = std::to_string(tick * y_step_),
                         .size = 12,
                         .align = Align::right});
    }
    const auto mark = [&](double x, std::string text) {
      picture_.add(Polyline{{{x, top}, {x, bottom_}}, rule});
      picture_.add(Label{.at = {x, bottom_ + 16}, .text = std::move(text), .size = 12});
    };
    if (chart_.is_linear) {
      const int step = tick_step(chart_.x_most);
      for (int x = 0; x <= chart_.x_most; x += step) mark(x_of(x), std::to_string(x));
    } else {
      for (int power = 0; power <= decades_ + 0.001; ++power) {
        mark(x_at(power), power_of_ten(power));
      }
    }
    picture_.add(
        Label{.at = {10, top - 19}, .text = chart_.y_label, .size = 12, .align = Align::left});
    picture_.add(
        Label{.at = {(left + right_) / 2, bottom_ + 36}, .text = chart_.x_label, .size = 12});
  }

  void draw_series(std::size_t index) {
    const Series& series = chart_.series[index];
    const LineLook look = look_of(index);
    const Style stroke{.stroke = look.colour, .width = 2, .dash = look.dash};
    Polyline line{.style = stroke};
    // Each series starts its markers at another place, so that they do not hide each other.
    constexpr double marker_gap = 96;
    double next_marker = left + marker_gap * static_cast<double>(index + 1) / (count_ + 1.0);
    for (const Point point : series.points) {
      const Point at{x_of(point.x), y_at(point.y)};
      if (!line.points.empty()) {
        const Point last = line.points.back();
        const double slope =
            chart_.is_linear && at.x > last.x ? (at.y - last.y) / (at.x - last.x) : 0;
        for (; next_marker < std::min(at.x, right_ - 16); next_marker += marker_gap) {
          picture_.add(marker_at({next_marker, last.y + slope * (next_marker - last.x)}, look));
        }
        if (!chart_.is_linear) line.points.push_back({at.x, last.y});
      }
      line.points.push_back(at);
    }
    if (!line.points.empty()) picture_.add(marker_at(line.points.back(), look));
    picture_.add(std::move(line));

    const double row = legend_row(index);
    picture_.add(Polyline{{{12, row}, {58, row}}, stroke});
    picture_.add(marker_at({35, row}, look));
    const double size = std::min(13.0, (chart_.width - 76) / text_width(series.name + " ", 1));
    picture_.add(Label{.at = {68, row}, .text = series.name, .size = size, .align = Align::left});
  }

  const Chart& chart_;
  std::size_t count_;
  double right_;
  double bottom_;
  double decades_;
  int y_step_ = 1;
  int y_ticks_ = 1;
  Picture picture_;
};

}  // namespace

Picture plot(const Chart& chart) { return Plotter(chart).draw(); }

}  // namespace hexwright::draw

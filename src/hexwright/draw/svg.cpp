#include "hexwright/draw/svg.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>

namespace hexwright::draw {
namespace {

/// To two decimals, with no trailing zeros.
std::string svg_number(double value) {
  const long long hundredths = std::llround(value * 100);
  const long long magnitude = std::llabs(hundredths);
  std::string out = (hundredths < 0 ? "-" : "") + std::to_string(magnitude / 100);
  if (magnitude % 100 != 0) out += {'.', static_cast<char>('0' + magnitude / 10 % 10)};
  if (magnitude % 10 != 0) out += static_cast<char>('0' + magnitude % 10);
  return out;
}

std::string svg_point(Point point) { return svg_number(point.x) + ',' + svg_number(point.y); }

std::string xml_escaped(std::string_view text) {
  std::string out;
  for (const char c : text) {
    if (c == '&' || c == '<' || c == '>' || c == '"') {
      out += fmt::format("&#{};", static_cast<int>(c));
    } else {
      out += static_cast<unsigned char>(c) < 0x20 ? ' ' : c;  // XML has no control characters.
    }
  }
  return out;
}

class SvgWriter {
 public:
  std::string write(const Picture& picture) && {
    open_document(picture);
    for (const Shape& shape : picture.shapes) std::visit(*this, shape);
    return std::move(out_) + "</svg>\n";
  }

  void operator()(const Polygon& polygon) { outline("polygon", polygon.points, polygon.style); }
  void operator()(const Polyline& line) { outline("polyline", line.points, line.style); }

  void operator()(const Curve& curve) {
    out_ += "<path";
    attribute("d", fmt::format("M{}Q{} {}", svg_point(curve.from), svg_point(curve.control),
                               svg_point(curve.to)));
    close_with(curve.style);
  }

  void operator()(const Circle& circle) {
    out_ += "<circle";
    attribute("cx", circle.centre.x);
    attribute("cy", circle.centre.y);
    attribute("r", circle.radius);
    close_with(circle.style);
  }

  void operator()(const Box& box) {
    out_ += "<rect";
    attribute("x", box.corner.x);
    attribute("y", box.corner.y);
    attribute("width", box.width);
    attribute("height", box.height);
    if (box.rounding > 0) attribute("rx", box.rounding);
    close_with(box.style);
  }

  void operator()(const Label& label) {
    out_ += "<text";
    attribute("x", label.at.x);
    attribute("y", label.at.y + label.size * 0.36);  // Viewers disagree on dominant-baseline.
    attribute("font-size", label.size);
    attribute("fill", css(label.colour));
    if (label.align != Align::left) {
      attribute("text-anchor", label.align == Align::centre ? "middle" : "end");
    }
    if (label.bold) attribute("font-weight", "700");
    if (label.halo != none) {
      attribute("stroke", css(label.halo));
      attribute("stroke-width", label.size / 4);
      attribute("paint-order", "stroke");
    }
    out_ += '>' + xml_escaped(label.text) + "</text>\n";
  }

 private:
  void open_document(const Picture& picture) {
    out_ += R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" fill="none")"
            R"( font-family="Helvetica, Arial, sans-serif")"
            R"( stroke-linejoin="round" stroke-linecap="round")";
    attribute("viewBox", "0 0 " + svg_number(picture.width) + ' ' + svg_number(picture.height));
    const auto extent = [&](double units) {
      return picture.mm_per_unit > 0 ? svg_number(units * picture.mm_per_unit) + "mm"
                                     : svg_number(units);
    };
    attribute("width", extent(picture.width));
    attribute("height", extent(picture.height));
    if (picture.paper != none) attribute("color", css(readable_on(picture.paper)));
    out_ += ">\n<title>" + xml_escaped(picture.title) + "</title>\n";
    if (picture.paper != none) {
      (*this)(Box{.width = picture.width, .height = picture.height, .style = {picture.paper}});
    }
  }

  void outline(std::string_view element, const std::vector<Point>& points, const Style& style) {
    std::string list;
    for (const Point point : points) list.append(list.empty() ? "" : " ").append(svg_point(point));
    out_.append("<").append(element);
    attribute("points", list);
    close_with(style);
  }

  void close_with(const Style& style) {
    if (style.fill != none) attribute("fill", css(style.fill));
    if (style.stroke != none) {
      attribute("stroke", css(style.stroke));
      attribute("stroke-width", style.width);
      if (style.dash > 0) attribute("stroke-dasharray", style.dash);
    }
    if (style.opacity < 1) attribute("opacity", style.opacity);
    out_ += "/>\n";
  }

  void attribute(std::string_view name, std::string_view value) {
    out_.append(" ").append(name).append("=\"").append(value).append("\"");
  }
  void attribute(std::string_view name, double value) { attribute(name, svg_number(value)); }

  std::string out_;
};

}  // namespace

std::string to_svg(const Picture& picture) { return SvgWriter().write(picture); }

}  // namespace hexwright::draw

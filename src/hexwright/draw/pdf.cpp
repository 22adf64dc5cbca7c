#include "hexwright/draw/pdf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "hexwright/core/lists.hpp"
#include "hexwright/text/encoding.hpp"

namespace hexwright::draw {
namespace {

constexpr double points_per_mm = 72 / 25.4;

/// Of the characters from the space to the tilde, in thousandths of the font's size.
// clang-format off
constexpr std::array<int, 95> helvetica_widths{
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584};
constexpr std::array<int, 95> helvetica_bold_widths{
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584};
// clang-format on

/// The code of each character in the fonts' WinAnsiEncoding: Latin-1, and the signs of typography.
std::vector<int> font_codes(std::string_view text) {
  constexpr std::u32string_view from_0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  return transformed(text::characters_of(text), [&](char32_t c) -> int {
    if ((c >= ' ' && c <= '~') || (c >= 0xA0 && c <= 0xFF)) return static_cast<int>(c);
    const std::size_t sign = from_0x80.find(c == U'−' ? U'–' : c);
    return sign == std::u32string_view::npos ? '?' : 0x80 + static_cast<int>(sign);
  });
}

/// Whatever could end the string, or is not ASCII, is written in octal.
std::string pdf_string(std::string_view text) {
  std::string out = "(";
  for (const int code : font_codes(text)) {
    const bool plain = code <= '~' && code != '(' && code != ')' && code != '\\';
    out += plain ? std::string(1, static_cast<char>(code)) : fmt::format("\\{:03o}", code);
  }
  return out + ')';
}

double helvetica_width(const Label& label) {
  const auto& widths = label.bold ? helvetica_bold_widths : helvetica_widths;
  int width = 0;
  for (const int code : font_codes(label.text)) width += widths[(code <= '~' ? code : 'n') - ' '];
  return width * label.size / 1000;
}

/// Writes shapes in a space whose y runs down.
class PdfPainter {
 public:
  std::string paint(const Picture& picture) && {
    out_ = "1 j 1 J\n";
    for (const Shape& shape : picture.shapes) std::visit(*this, shape);
    return std::move(out_);
  }

  void operator()(const Polygon& polygon) { finish(lines(polygon.points) + "h ", polygon.style); }
  void operator()(const Polyline& line) { finish(lines(line.points), line.style); }

  void operator()(const Curve& curve) {
    const auto control = [&](Point end) { return at(end + (curve.control - end) * (2.0 / 3)); };
    finish(at(curve.from) + "m " + control(curve.from) + control(curve.to) + at(curve.to) + "c ",
           curve.style);
  }

  void operator()(const Circle& circle) {
    const double radius = circle.radius;
    (*this)(
        Box{circle.centre - Point{radius, radius}, 2 * radius, 2 * radius, radius, circle.style});
  }

  void operator()(const Box& box) {
    constexpr double arc = 0.4477;  // How far from its corner a quarter circle's controls lie.
    const double radius = std::min({box.rounding, box.width / 2, box.height / 2});
    const std::array<Point, 4> corners{
        {{0, 0}, {box.width, 0}, {box.width, box.height}, {0, box.height}}};
    const std::array<Point, 4> onward{{{radius, 0}, {0, radius}, {-radius, 0}, {0, -radius}}};
    std::string path;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Point corner = box.corner + corners[i];
      const Point in = onward[(i + 3) % 4];
      path += at(corner - in) + (i == 0 ? "m " : "l ") + at(corner - in * arc) +
              at(corner + onward[i] * arc) + at(corner + onward[i]) + "c ";
    }
    finish(path + "h ", box.style);
  }

  void operator()(const Label& label) {
    if (label.text.empty()) return;
    const double share = label.align == Align::centre ? 0.5 : label.align == Align::right ? 1 : 0;
    const Point start = label.at + Point{-share * helvetica_width(label), label.size * 0.36};
    const std::string text =
        fmt::format("/{} {:.2f} Tf 1 0 0 -1 {}Tm {} Tj ET\n", label.bold ? "Bold" : "Plain",
                    label.size, at(start), pdf_string(label.text));
    if (label.halo != none) {
      out_ += fmt::format("{}RG {:.2f} w [] 0 d BT 1 Tr {}", channels(label.halo), label.size / 4,
                          text);
    }
    out_ += channels(label.colour) + "rg BT 0 Tr " + text;
  }

 private:
  static std::string at(Point point) { return fmt::format("{:.2f} {:.2f} ", point.x, point.y); }

  static std::string lines(const std::vector<Point>& points) {
    std::string path;
    for (const Point point : points) path += at(point) + (path.empty() ? "m " : "l ");
    return path;
  }

  /// Paper is white, so a colour that lets it through is a paler one.
  static std::string channels(Colour colour, double opacity = 1) {
    const Colour solid = blend(white, colour == ink ? black : colour, opacity);
    return fmt::format("{:.3f} {:.3f} {:.3f} ", solid.red() / 255.0, solid.green() / 255.0,
                       solid.blue() / 255.0);
  }

  void finish(const std::string& path, const Style& style) {
    const bool fills = style.fill != none;
    const bool strokes = style.stroke != none;
    if (!fills && !strokes) return;
    if (fills) out_ += channels(style.fill, style.opacity) + "rg ";
    if (strokes) {
      out_ += fmt::format("{}RG {:.2f} w [{}] 0 d ", channels(style.stroke, style.opacity),
                          style.width, style.dash > 0 ? fmt::format("{:.2f}", style.dash) : "");
    }
    out_ += path + (fills && strokes ? "B\n" : fills ? "f\n" : "S\n");
  }

  std::string out_;
};

std::string stream_of(std::string_view entries, const std::string& content) {
  return fmt::format("<< {}/Length {} >>\nstream\n{}\nendstream", entries, content.size(), content);
}

std::string content_of(const Page& page, double large_scale) {
  std::string content = fmt::format("{0:.6f} 0 0 -{0:.6f} 0 {1:.3f} cm\n", points_per_mm,
                                    page.picture.height * points_per_mm);
  if (const auto& window = page.window) {
    const Point origin = window->corner - window->shows;
    content += fmt::format(
        "q {0:.3f} {1:.3f} {2:.3f} {3:.3f} re W n {4:.6f} 0 0 {4:.6f} {5:.3f} {6:.3f} cm /Large Do "
        "Q\n",
        window->corner.x, window->corner.y, window->width, window->height, large_scale, origin.x,
        origin.y);
  }
  return content + PdfPainter().paint(page.picture);
}

/// Objects are numbered from 1. The first is the catalogue, and the second describes the file.
std::string pdf_file(const std::vector<std::string>& objects) {
  std::string out = "%PDF-1.4\n";
  std::string index = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
  for (std::size_t i = 0; i < objects.size(); ++i) {
    index += fmt::format("{:010} 00000 n \n", out.size());
    out += fmt::format("{} 0 obj\n{}\nendobj\n", i + 1, objects[i]);
  }
  return fmt::format("{}{}trailer\n<< /Size {} /Root 1 0 R /Info 2 0 R >>\nstartxref\n{}\n%%EOF\n",
                     out, index, objects.size() + 1, out.size());
}

}  // namespace

std::string to_pdf(const std::vector<Page>& pages, const Picture& large) {
  constexpr std::size_t page_tree = 3;
  constexpr std::string_view fonts = "/Font << /Plain 4 0 R /Bold 5 0 R >>";
  const auto font = [](std::string_view name) {
    return fmt::format("<< /Type /Font /Subtype /Type1 /BaseFont /{} /Encoding /WinAnsiEncoding >>",
                       name);
  };
  std::vector<std::string> objects{
      "<< /Type /Catalog /Pages 3 0 R /ViewerPreferences << /PrintScaling /None >> >>",
      fmt::format("<< /Title {} /Producer (Hexwright) >>", pdf_string(large.title)),
      "",
      font("Helvetica"),
      font("Helvetica-Bold"),
      stream_of(fmt::format(
                    "/Type /XObject /Subtype /Form /BBox [0 0 {:.2f} {:.2f}] /Resources << {} >> ",
                    large.width, large.height, fonts),
                PdfPainter().paint(large))};
  std::string kids;
  for (const Page& page : pages) {
    objects.push_back(stream_of("", content_of(page, large.mm_per_unit)));
    objects.push_back(
        fmt::format("<< /Type /Page /Parent 3 0 R /MediaBox [0 0 {:.3f} {:.3f}] /Contents {} 0 R "
                    "/Resources << {} /XObject << /Large 6 0 R >> >> >>",
                    page.picture.width * points_per_mm, page.picture.height * points_per_mm,
                    objects.size(), fonts));
    kids += fmt::format("{} 0 R ", objects.size());
  }
  objects[page_tree - 1] =
      fmt::format("<< /Type /Pages /Kids [{}] /Count {} >>", kids, pages.size());
  return pdf_file(objects);
}

}  // namespace hexwright::draw

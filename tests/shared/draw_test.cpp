#include <gmock/gmock.h>

#include "hexwright/draw/poster.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/draw/terminal.hpp"

namespace hexwright::draw {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Svg, UsersTextStaysText) {
  Picture picture{.title = "</title><script>"};
  picture.add(Label{.text = "<b>&\"\x01"});
  const std::string svg = to_svg(picture);
  EXPECT_THAT(svg, HasSubstr(">&#60;b&#62;&#38;&#34; </text>"));
  EXPECT_THAT(svg, Not(HasSubstr("<script")));
}

TEST(Svg, WritesShortNumbersAndPrintedSizes) {
  Picture picture{.width = 100, .height = 50, .mm_per_unit = 0.5};
  picture.add(Circle{{-0.004, -1.5}, 2.046});
  EXPECT_THAT(to_svg(picture), HasSubstr(R"(<circle cx="0" cy="-1.5" r="2.05"/>)"));
  EXPECT_THAT(to_svg(picture), HasSubstr(R"(width="50mm" height="25mm")"));
}

TEST(Picture, PastingScalesThenMoves) {
  Picture part;
  part.add(Circle{{1, 2}, 3});
  Picture whole;
  whole.paste(part, {10, 20}, 2);
  EXPECT_THAT(to_svg(whole), HasSubstr(R"(<circle cx="12" cy="24" r="6"/>)"));
}

TEST(Poster, WrapsTextAndLegendWithinItsWidth) {
  Poster poster{.heading = "A map", .body = {.width = 600, .height = 100}};
  poster.legend.assign(12, {.meaning = "A long meaning"});
  for (int i = 0; i < 60; ++i) poster.subheading += "word ";
  const Picture picture = compose(poster);
  ASSERT_GT(picture.shapes.size(), 14U);
  for (const Shape& shape : picture.shapes) {
    const auto& label = std::get<Label>(shape);
    EXPECT_LT(label.at.x + text_width(label.text, label.size), picture.width);
    EXPECT_LT(label.at.y, picture.height);
  }
}

TEST(Terminal, ColoursOnlyWhenAsked) {
  TextSheet sheet;
  sheet.write(1, 2, "é!", {.background = white});
  EXPECT_EQ(sheet.render(Terminal::plain), "\n  é!\n");
  EXPECT_EQ(sheet.render(Terminal::coloured), "\n  \x1b[22;48;5;231;38;5;16mé!\x1b[0m\n");
}

TEST(Terminal, AlignsTablesByCharacters) {
  EXPECT_EQ(format_table({{"é", "1"}, {"abc", "100"}}), "é      1\nabc  100\n");
}

}  // namespace
}  // namespace hexwright::draw

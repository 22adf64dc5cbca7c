// The PDF, as poppler renders it.
#include <cmath>
#include <sstream>

#include "support/doors.hpp"
#include "support/files.hpp"
#include "terra/support.hpp"

namespace hexwright::terra {
namespace {

constexpr int pixels_per_mm = 5;

struct GreyPage {
  int width = 0;
  int height = 0;
  std::string pixels;

  [[nodiscard]] int at(int x, int y) const { return pixels.at(y * width + x) & 0xFF; }

  /// The middle of each dark stretch along a row, in mm.
  [[nodiscard]] std::vector<double> marks_along(double y_mm) const {
    std::vector<double> marks;
    const int y = static_cast<int>(y_mm * pixels_per_mm);
    for (int x = 0, start = 0; x < width; ++x) {
      if (at(x, y) < 200) continue;
      if (x > start) marks.push_back((start + x) / 2.0 / pixels_per_mm);
      start = x + 1;
    }
    return marks;
  }
};

class Printed : public testing::Test {
 protected:
  test::Outcome shell(const std::string& script) {
    return test::run_shell("cd " + test::shell_quoted(folder.path()) + "; set -e; " + script);
  }

  GreyPage page(int number) {
    const std::string n = std::to_string(number);
    EXPECT_EQ(shell("pdftoppm -gray -r 127 -singlefile -f " + n + " map.pdf page").err, "");
    std::istringstream file(test::read_whole(folder.path("page.pgm")));
    GreyPage grey;
    std::string word;
    file >> word >> grey.width >> grey.height >> word;
    grey.pixels = file.str().substr(static_cast<std::size_t>(file.tellg()) + 1);
    return grey;
  }

  test::ScratchFolder folder;
};

TEST_F(Printed, HasHexesOfTheSizeAskedAndATrueRuler) {
  // A swamp is dark from side to side, and water is pale.
  shell(
      "printf 'IIII\\nIKI\\nIIII' | hexwright terra convert - -o map.pdf --hex-size 40 --paper "
      "letter");
  const GreyPage sheet = page(2);
  EXPECT_EQ(sheet.width, 1080);
  const std::vector<double> ticks = sheet.marks_along(279.4 - 12 - 2.2);
  ASSERT_GE(ticks.size(), 11U);
  EXPECT_NEAR(ticks[10] - ticks[0], 100, 0.3);

  // The outer edges of the swamp, whose pale border takes 0.8 of a hex's 72.7 units on each side.
  const int y = 73 * pixels_per_mm;
  int left = sheet.width;
  int right = 0;
  for (int x = 0; x < sheet.width; ++x) {
    if (sheet.at(x, y) > 128) continue;
    left = std::min(left, x);
    right = x + 1;
  }
  EXPECT_NEAR(1.0 * (right - left) / pixels_per_mm, 40 * (1 - 1.6 / 72.75), 0.4);
}

TEST_F(Printed, EachSheetRepeatsItsNeighbourFromTheMarksOn) {
  shell("hexwright terra convert original -o map.pdf");
  EXPECT_THAT(shell("pdfinfo map.pdf").out,
              AllOf(testing::ContainsRegex("Pages: +5"), HasSubstr("(A4)")));
  const GreyPage left = page(2);
  const GreyPage right = page(3);
  const auto mark_on = [](const GreyPage& sheet) {
    return static_cast<int>(std::lround(sheet.marks_along(6.3).at(0) * pixels_per_mm));
  };
  const auto mismatch = [&](int slip) {
    const int join = mark_on(left) + slip;
    const int cut = mark_on(right);
    double sum = 0;
    for (int x = 2; x < 30; ++x) {
      for (int y = 100; y < 700; ++y) sum += std::abs(left.at(join + x, y) - right.at(cut + x, y));
    }
    return sum / (28 * 600);
  };
  EXPECT_LT(mismatch(0), 3);
  EXPECT_GT(mismatch(pixels_per_mm), 3 * mismatch(0));
}

TEST_F(Printed, OneSheetHasTheBoardAndItsStartingVpOnTheSmallestPaper) {
  for (const auto& [hex_size, paper] : {std::pair("38", "A2"), {"20", "A3"}, {"80", "A0"}}) {
    shell(
        "hexwright terra convert original --start-vp 2017 --paper one-sheet -o map.pdf "
        "--hex-size " +
        std::string(hex_size));
    EXPECT_THAT(shell("pdfinfo map.pdf").out,
                AllOf(testing::ContainsRegex("Pages: +1\n"), HasSubstr(paper)));
    EXPECT_THAT(shell("pdftotext map.pdf -").out,
                AllOf(HasSubstr("I12"), HasSubstr("Fakirs"), HasSubstr(paper)));
  }
}

TEST_F(Printed, InOutlineTakesAQuarterOfTheInk) {
  const auto ink_with = [&](const std::string& option) {
    shell("hexwright terra convert original --hex-size 15 -o map.pdf " + option);
    double ink = 0;
    for (const char pixel : page(2).pixels) ink += 255 - (pixel & 0xFF);
    return ink;
  };
  EXPECT_LT(ink_with("--save-ink"), ink_with("") / 4);
}

TEST_F(Printed, IsPlainAsciiAndKeepsAFileNameAsText) {
  const test::Json file{{"name", R"(C:\Users\me\é–’) Tj (.txt)"}, {"text", "YUI\nKB"}};
  const std::string pdf = test::ask({{"op", "terra.convert"},
                                     {"map", file},
                                     {"start_vp", "2017"},
                                     {"start_vp_source", R"(From a\) b.)"},
                                     {"format", "pdf"}})["output"];
  EXPECT_TRUE(std::all_of(pdf.begin(), pdf.end(),
                          [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
  test::write_whole(folder.path("map.pdf"), pdf);
  EXPECT_THAT(shell("pdftotext map.pdf -").out,
              AllOf(HasSubstr("map: é–’) Tj (.txt"), HasSubstr(R"(From a\) b.)")));
}

}  // namespace
}  // namespace hexwright::terra

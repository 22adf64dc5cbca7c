#include <gmock/gmock.h>

#include "hexwright/text/encoding.hpp"
#include "hexwright/text/lines.hpp"
#include "hexwright/text/words.hpp"
#include "support/property.hpp"
#include "support/untidy.hpp"

namespace hexwright::text {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using namespace std::string_literals;

std::vector<std::string> texts_of(const std::vector<Line>& lines) {
  std::vector<std::string> texts;
  texts.reserve(lines.size());
  for (const Line& line : lines) texts.push_back(to_upper(trim(line.text)));
  return texts;
}

std::vector<std::string> cleaned(std::string_view bytes) { return texts_of(read_lines({bytes})); }

bool has_digit(std::string_view line) {
  return line.find_first_of("0123456789") != std::string_view::npos;
}

TEST(Lines, UntidyCopiesReadLikeTheCleanFile) {
  for (const auto& copy : test::untidy_copies("AB 1 2\nCD 3 -4\n")) {
    auto lines = read_lines({copy.bytes});
    drop_title(lines, has_digit);
    EXPECT_THAT(texts_of(lines), ElementsAre("AB 1 2", "CD 3 -4")) << copy.how;
  }
}

TEST(Lines, KeepTheirNumbersAndIndents) {
  const auto lines = read_lines({"# note\r\n\r\n  a\rb # why\n"});
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_EQ(lines[0].number, 3);
  EXPECT_EQ(lines[0].text, "  a");
  EXPECT_EQ(lines[1].number, 4);
  EXPECT_EQ(lines[1].text, "b");
}

TEST(Lines, LeaveMeaningfulPunctuationToTheFormat) {
  EXPECT_THAT(cleaned(";\nhttps://a.example/#b.c\n~~~\n;;;\n,,\n"),
              ElementsAre(";", "HTTPS://A.EXAMPLE/#B.C", "~~~"));
}

TEST(Lines, UndoAWordProcessor) {
  EXPECT_THAT(cleaned("a\u00A0\u22121\u200B \u20132\uFF0C3"), ElementsAre("A -1 -2,3"));
  EXPECT_THAT(cleaned("a\xA0\x96"
                      "1"),
              ElementsAre("A -1"))
      << "Windows-1252";
}

TEST(Lines, KeepDataThatSharesALineWithAFence) {
  EXPECT_THAT(cleaned("`1 2`"), ElementsAre("1 2"));
  EXPECT_THAT(cleaned("```1 2\n3 4```"), ElementsAre("1 2", "3 4"));
  EXPECT_THAT(cleaned("```gggggg\n```"), ElementsAre("GGGGGG"));
  EXPECT_THAT(cleaned("```python\n1 2\n```"), ElementsAre("1 2"));
}

TEST(Lines, RefuseWhatIsUnclearOrTooLarge) {
  EXPECT_THAT([] { read_lines({"```\n1\n```\n```\n2\n```"}); },
              ThrowsMessage<InputError>(HasSubstr("line 4: a second code block")));
  EXPECT_THAT([] { read_lines({"\x89PNG\r\n\0\0\0\rIHDR"s, "a.png"}); },
              ThrowsMessage<InputError>(HasSubstr("a.png: this is binary data")));
  EXPECT_THAT([] { read_lines({"12345"}, {.bytes = 4}); },
              ThrowsMessage<InputError>(HasSubstr("the limit is 4 bytes")));
  EXPECT_THAT([] { read_lines({"1\n2\n3"}, {.lines = 2}); },
              ThrowsMessage<InputError>(HasSubstr("line 3")));
}

TEST(Lines, ASpreadsheetsErrorIsNeitherCommentNorTitle) {
  auto lines = read_lines({"#N/A\n1\n\"#REF!\",2\n"});
  drop_title(lines, has_digit);
  EXPECT_EQ(lines.size(), 3U);
}

TEST(Lines, ATitleNeedsDataBelowIt) {
  auto prose = read_lines({"just\nsome\nwords"});
  drop_title(prose, has_digit);
  EXPECT_EQ(prose.size(), 3U);
}

TEST(Lines, SplitGivesColumns) {
  const auto tokens = split(R"( ab,,"c" d)");
  ASSERT_EQ(tokens.size(), 3U);
  EXPECT_EQ(tokens[1].text, "c");
  EXPECT_EQ(tokens[1].column, 7);
}

TEST(Encoding, ReadsUtf16BeyondTheBasicPlane) {
  EXPECT_EQ(to_utf8("\xFF\xFE\xE9\x00\x3C\xD8\xB2\xDF"s), "é\U0001F3B2");
  EXPECT_EQ(to_utf8("\xFE\xFF\xD8\x3C"s), "\uFFFD");
}

TEST(Encoding, AnyBytesBecomeValidPrintableText) {
  test::check_property([](const std::string& bytes) {
    const std::string shown = printable(bytes);
    RC_ASSERT(printable(shown) == shown);
    RC_ASSERT(shown.find_first_of("\x1b\n\r\a") == std::string::npos);
  });
}

TEST(Encoding, Base64) {
  EXPECT_EQ(from_base64("Zm9vYg=="), "foob");
  EXPECT_EQ(from_base64("AP8"), "\0\xFF"s);
  EXPECT_EQ(from_base64("Zm9v!A"), std::nullopt);
  EXPECT_EQ(from_base64("Zm9vY"), std::nullopt);
}

TEST(Words, NumbersAreWholeWords) {
  EXPECT_EQ(parse_integer("+007"), 7);
  EXPECT_EQ(parse_decimal("-0.75"), -0.75);
  EXPECT_EQ(parse_decimal(".5"), 0.5);
  for (const char* word : {"", "1x", "+-1", "1 ", "99999999999999999999"}) {
    EXPECT_EQ(parse_integer(word), std::nullopt) << word;
  }
  for (const char* word : {".", "1.-5", "1,5", "nan", "1.2.3"}) {
    EXPECT_EQ(parse_decimal(word), std::nullopt) << word;
  }
}

TEST(Words, UsersTextStaysText) {
  EXPECT_EQ(in_quotes("\x1b[2J"), "'\uFFFD[2J'");
  EXPECT_EQ(in_quotes(std::string(99, 'x')), "'" + std::string(40, 'x') + "...'");
}

TEST(Words, PercentEscapes) { EXPECT_EQ(percent_decode("a%2Cb%zz%20"), "a,b%zz "); }

TEST(InputError, SaysWhereWhyAndWhatWouldDo) {
  EXPECT_STREQ(InputError("'X' is odd", {"map.txt", 3, 5}, "use Y").what(),
               "map.txt, line 3, column 5: 'X' is odd; use Y");
}

}  // namespace
}  // namespace hexwright::text

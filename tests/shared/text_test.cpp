#include <gmock/gmock.h>

#include "hexwright/text/encoding.hpp"
#include "hexwright/text/talk.hpp"
#include "hexwright/text/words.hpp"
#include "support/property.hpp"
#include "support/refusal.hpp"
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

const DataShape numbers{[](std::string_view word) { return parse_integer(word) ? 1 : 0; }};

std::vector<std::string> data_in(std::string_view bytes) {
  auto lines = read_lines({bytes});
  drop_talk(lines, numbers);
  return texts_of(lines);
}

TEST(Lines, UntidyCopiesReadLikeTheCleanFile) {
  for (const auto& copy : test::untidy_copies("AB 1 2\nCD 3 -4\n")) {
    EXPECT_THAT(data_in(copy.bytes), ElementsAre("AB 1 2", "CD 3 -4")) << copy.how;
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
              ThrowsMessage<InputError>(HasSubstr("a.png, line 1: this is not UTF-8 text")));
  EXPECT_THAT([] { read_lines({"12345"}, {.bytes = 4}); },
              ThrowsMessage<InputError>(HasSubstr("the limit is 4 bytes")));
  EXPECT_THAT([] { read_lines({"1\n2\n3"}, {.lines = 2}); },
              ThrowsMessage<InputError>(HasSubstr("line 3")));
}

TEST(Lines, BracketsAreATagOnlyIfItIsClosed) {
  EXPECT_THAT(cleaned("[b]1[/b] [u] <pre>2\n[url=https://a.example]x[/url]</pre>"),
              ElementsAre("1     [U]      2", "[URL=HTTPS://A.EXAMPLE]X"));
}

TEST(Lines, StarsAreBoldOnlyRoundWords) {
  EXPECT_THAT(cleaned("**1 2**\n**II**\n**I*I**\n*****"),
              ElementsAre("1 2", "**II**", "**I*I**", "*****"));
}

TEST(Lines, AStarIsABulletUnlessItCouldBeAHex) {
  EXPECT_THAT(cleaned("* 1 2\n* U,S,G\n* ggffrr\n[list][*]3 4[/list]"),
              ElementsAre("1 2", "U,S,G", "GGFFRR", "3 4"));
  EXPECT_THAT(cleaned("* I *\n* I U,,,\n* , I , U\n* I U # row 1"),
              ElementsAre("* I *", "* I U,,,", "* , I , U", "* I U"));
}

TEST(Talk, ASpreadsheetsErrorIsNeitherCommentNorTitle) {
  EXPECT_EQ(data_in("#N/A\n1\n\"#REF!\",2\n").size(), 3U);
}

TEST(Talk, NeedsDataBesideIt) { EXPECT_EQ(data_in("just\nsome\nwords").size(), 3U); }

TEST(Talk, NeverHidesData) {
  for (const std::string line :
       {"here is the one that we will play on Friday 4 5 6", "D: 64 Atlas, 37 Arinam, 49 empty",
        "4 may 5 march 6 june", "4 5 x", "7"}) {
    EXPECT_EQ(data_in(line + "\n1 2\n" + line).size(), 3U) << line;
  }
  EXPECT_EQ(data_in("1 2\nand then\n3 4").size(), 3U) << "only the ends can be talk";
}

TEST(Talk, DatesAreNoDataAndJoinedItemsAreNoDate) {
  const DataShape digits{[](std::string_view word) { return word[0] <= '9' ? 3 : 0; }};
  for (const char* date : {"2026", "2026-03-12 19:30", "2026-03-12T19:30:00Z", "12/3/26", "9:05"}) {
    EXPECT_FALSE(holds_data(date, digits)) << date;
  }
  for (const char* tiles : {"64-37-49", "10-11-12-13-14", "64:37", "2026 7"}) {
    EXPECT_TRUE(holds_data(tiles, digits)) << tiles;
  }
}

TEST(Talk, AnItemsNumberIsNoComment) {
  const auto read = [](std::string_view bytes) {
    return texts_of(read_data({bytes}, several_items(numbers)));
  };
  EXPECT_THAT(read("#4: 1 2 3\n#12) 4 5 6\n# 5: 7 8 9\n#7,8,9\n#1 favourite"),
              ElementsAre("1 2 3", "4 5 6"));
  EXPECT_THAT(test::refusal_of([&] { read("#4 1 2 3"); }),
              HasSubstr("line 1: this line may be a numbered item, or a comment"));
}

TEST(Talk, BlankLinesPartItemsOnlyIfEachCouldBeWhole) {
  const auto second = [](std::string_view bytes) { return second_block(read_lines({bytes}), 4); };
  EXPECT_EQ(second("1\n2\n3\n\n1\n2\n3"), 5);
  EXPECT_EQ(second("1\n2\n3\n4\n\n1\n2\n3\n4\n5"), 6);
  EXPECT_EQ(second("1\n2\n3\n\n4\n5\n6\n7"), std::nullopt);
  EXPECT_EQ(second("1\n\n2\n\n3\n\n4"), std::nullopt);
}

TEST(Words, OneSlipIsOneLetter) {
  for (const char* word : {"twins", "twinz", "twns", "twinns", "tiwns", "wins"}) {
    EXPECT_TRUE(is_one_slip_from(word, "twins")) << word;
  }
  for (const char* word : {"", "towns", "tinws", "twinned"}) {
    EXPECT_FALSE(is_one_slip_from(word, "twins")) << word;
  }
}

TEST(Lines, SplitGivesColumns) {
  const auto tokens = split(R"( ab,,"c" d)");
  ASSERT_EQ(tokens.size(), 3U);
  EXPECT_EQ(tokens[1].text, "c");
  EXPECT_EQ(tokens[1].column, 7);
}

TEST(Encoding, IsUtf8AndNeverGuessed) {
  EXPECT_EQ(as_utf8({"\uFEFFМосква"}), "Москва");
  const auto refusal = [](const std::string& bytes) {
    return test::refusal_of([&] { read_lines({bytes}); });
  };
  EXPECT_THAT(refusal("1\n\xCC\xEE\xF1\xEA\xE2\xE0"),
              HasSubstr("line 2: this is not UTF-8 text; save it as UTF-8"));
  EXPECT_THAT(refusal("\xFF\xFEx\0"s), HasSubstr("PowerShell")) << "UTF-16";
  EXPECT_THAT(refusal("x\0y\0"s), HasSubstr("save it as UTF-8")) << "UTF-16 with no mark";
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
  for (const char* word : {"", ".", "1.-5", "1,5", "nan", "inf", "1e3", "1.2.3"}) {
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

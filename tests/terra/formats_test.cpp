#include <algorithm>

#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/measure/limits.hpp"
#include "hexwright/terra/show/report.hpp"
#include "support/untidy.hpp"
#include "terra/support.hpp"

namespace hexwright::terra {
namespace {

std::string map_refusal(const std::string& text) {
  return refusal_of([&] { read_map({text, "map.txt"}); });
}

TEST(MapWriter, WritesASkewedMapInEachFormat) {
  const Map map = map_of("UI\nYKB");
  EXPECT_EQ(to_bga(map), "U,I\nY,K,B\n");
  EXPECT_EQ(to_snellman(map), ";\nU,I;\nY,K,B;\n");
  EXPECT_EQ(preview_link(map), "https://terra.snellman.net/mapedit/#.UI.YKB.");
  EXPECT_EQ(snellman_id(map), "9d441c2bf18aafef7752ea6ca9e745901326eff5")
      << "the SHA-1 of: E brown x E yellow black blue E";
}

TEST(MapWriter, GivesTheOriginalItsKnownId) {
  EXPECT_EQ(snellman_id(map_of("original")), "126fe960806d587c78546b30f1a90853b1ada468");
}

TEST(MapReader, ReadsBackEveryFormatWritten) {
  test::check_property([] {
    const Map map = any_map();
    RC_PRE(map.board.width > 2);
    RC_ASSERT(map_of(to_bga(map)) == map);
    RC_ASSERT(map_of(to_snellman(map)) == map);
    RC_ASSERT(map_of(preview_link(map)) == map);
    RC_ASSERT(map_of(board_text(map, draw::Terminal::plain) + links_text(map)) == map);
  });
}

TEST(MapReader, ReadsTheFormsThatPeoplePaste) {
  const Map expected = map_of("U,S,I,B\nY,I,K\nI,G,R,U");
  for (const char* form :
       {"USIB\nYIK\nIGRU",
        "U S ~ B\n Y ~ K\n~ G R U",
        "us.b\ny.k\n.gru",
        "U;S;I;B\nY;I;K\nI;G;R;U",
        "U;S;I;B\nY;I;K;\nI;G;R;U",
        "U,S,I,B\nY,I,K,\nI,G,R,U",
        "U|S|I|B\nY|I|K\nI|G|R|U",
        "U,S,I,B;Y,I,K;I,G,R,U;",
        "U,S,I,B; Y,I,K; I,G,R,U",
        "U,S,I,B,N;\nY,I,K,N,N;\nI,G,R,U,N;",
        "\"U\",\"S\",\"I\",\"B\"\n\"Y\",\"I\",\"K\"\n\"I\",\"G\",\"R\",\"U\"",
        "USIB.YIK.IGRU.",
        "brown gray x blue\nyellow x black\nx green red brown",
        "brown grey x blue E yellow x black E x green red brown E",
        "Plains,Mountain,River,Lake\nDesert,River,Swamp\nRiver,Forest,Wasteland,Plains",
        "Look: <https://terra.snellman.net/mapedit/#USIB.YIK.IGRU.> nice, no?",
        "file:///hexwright.html#/terra?map=USIB.YIK.IGRU.",
        "Loon Lakes\nUSIB\nYIK\nIGRU",
        "Big river map\nUSIB\nYIK\nIGRU",
        "Lakes\nUSIB\nYIK\nIGRU",
        "Green river\nUSIB\nYIK\nIGRU",
        "[U,S,I,B,\n Y,I,K,N,\nI,G,R,U];",
        R"([["U","S","I","B"],["Y","I","K"],["I","G","R","U"]])",
        "[\n ['U','S','I','B'],\n ['Y','I','K'],\n ['I','G','R','U']\n]",
        "| U | S | I | B |\n|---|---|---|---|\n| Y | I | K | |\n| I | G | R | U |",
        "size:\n4,3,false\n\nlandscape:\nU,S,I,B,\n Y,I,K,N,\nI,G,R,U,\n\nbuildings:\nNN,NN",
        R"({"width": 4, "height": 3, "bga": "U,S,I,B\nY,I,K\nI,G,R,U"})",
        "{\n \"rows\": [\"USIB\",\n \"YIK\", \"IGRU\"]\n}",
        "plain silver rivers lakes\ndeserts water swamp\nriver forest red plain",
        "A: U S ~ B\nB:  Y ~ K\nC: ~ G R U"}) {
    SCOPED_TRACE(form);
    EXPECT_NO_THROW(EXPECT_EQ(map_of(form), expected));
  }
}

TEST(MapReader, ReadsUntidyCopiesAlike) {
  const Map map = map_of("fire-and-ice");
  std::string spaced = to_bga(map);
  std::replace(spaced.begin(), spaced.end(), ',', ' ');
  for (const std::string& clean : {to_bga(map), to_snellman(map), spaced, preview_link(map)}) {
    for (const auto& copy : test::untidy_copies(clean)) {
      SCOPED_TRACE(copy.how);
      EXPECT_NO_THROW(EXPECT_EQ(map_of(copy.bytes), map));
    }
  }
}

TEST(MapReader, NamesTheCauseAndThePlace) {
  EXPECT_THAT(map_refusal("U,S,I,B\nY,X,K\nI,G,R,U"),
              HasSubstr("map.txt, line 2, column 3: 'X' is not a terrain"));
  EXPECT_THAT(map_refusal("USIB\nYIK\nIGR\nYIK\nUSIB"),
              HasSubstr("line 3: row C has 3 hexes where 4 are needed"));
  EXPECT_THAT(map_refusal("USIBB\nYIK\nIGRU\nYIK\nUSIB"), HasSubstr("line 1: row A has 5 hexes"));
  EXPECT_THAT(map_refusal("USIB\nYIKU"), HasSubstr("long and short by turns"));
  EXPECT_THAT(map_refusal("brown yelow x\nred blue"), HasSubstr("column 7: 'yelow' is not"));
  EXPECT_THAT(map_refusal("USNIB\nYIK"), HasSubstr("column 3: 'N' is padding"));
  EXPECT_THAT(map_refusal(";\nU,S,I;\nY,I;"), HasSubstr("mark of a skewed map"));
  EXPECT_THAT(map_refusal("US?B\nYIK"), HasSubstr("column 3: this hex is left open"));
  EXPECT_THAT(map_refusal(""), HasSubstr("there is no map here"));
  EXPECT_THAT(map_refusal(std::string(25, 'U') + "\nU"), HasSubstr("the limit is 24"));
  EXPECT_THAT(refusal_of([] { map_of("orignal"); }), HasSubstr("'orignal' is not a map"));
}

TEST(MapReader, NeverTakesAMistypedFirstRowForATitle) {
  for (const std::string row :
       {"U,S,Q,B", "USQB", "Q,Q,Q,Q", "UQQB", "brown gray rivver blue", "U,S,I", "U,SS1,B"}) {
    EXPECT_THAT(map_refusal(row + "\nYIK\nIGRU\nYIK\nIGRU"), HasSubstr("line 1")) << row;
  }
}

TEST(MapReader, NeverDropsARowThatSharesItsLineOrIsLast) {
  const std::string rows = to_bga(map_of("original"));
  const std::string rest = rows.substr(rows.find('\n'));
  for (const std::string first :
       {"Here is the one that I would like us all to try next time we play "
        "U,S,G,B,Y,R,U,K,R,G,B,R,K",
        "what about this one then USGBYRUKRGBRK", "USGB YRUKRGBRQ", "Usgbyrukrgbrq"}) {
    EXPECT_THAT(map_refusal(first + rest), HasSubstr("line 1")) << first;
  }
  EXPECT_THAT(map_refusal(rows + "Y,I,I,U,Q,I,I,Y,K,I,I,Y is the last"), HasSubstr("line 10"));
}

TEST(MapReader, KnowsAPublishedMapByItsSavedLink) {
  const std::string site = "https://terra.snellman.net/map/";
  EXPECT_EQ(map_of("See " + site + snellman_id(map_of("fjords")) + "."), map_of("fjords"));
  EXPECT_THAT(map_refusal(site + snellman_id(map_of("UI\nYKB"))), HasSubstr("holds no hexes"));
}

TEST(MapReader, SkipsATitleWhoseLettersAreMostlyTerrains) {
  const Map map = map_of("original");
  for (const std::string title : {"Original", "ORIGINAL", "original map", "Spring", "Rivers",
                                  "Grid", "Map 2", "1,2,3,4,5,6,7,8,9,10,11,12,13"}) {
    SCOPED_TRACE(title);
    EXPECT_NO_THROW(EXPECT_EQ(map_of(title + '\n' + to_bga(map)), map));
  }
}

TEST(MapReader, RefusesToChooseBetweenTwoMaps) {
  const Map one = map_of("original");
  const Map other = map_of("revised");
  EXPECT_THAT(map_refusal(board_text(one, draw::Terminal::plain) + links_text(other)),
              HasSubstr("different maps"));
  EXPECT_THAT(map_refusal(to_bga(one) + preview_link(other)), HasSubstr("different maps"));
  EXPECT_THAT(map_refusal(links_text(one) + links_text(other)), HasSubstr("a second map"));
  const std::string even = "USIB\nYIK\nIGRU\nYIK\n";
  EXPECT_THAT(map_refusal(even + "\n" + even), HasSubstr("line 6: a second map"));
  EXPECT_THAT(map_refusal(to_bga(one) + "\n" + to_bga(other)), HasSubstr("line 11: a second map"));
  EXPECT_THAT(map_refusal(R"({"width": 5, "bga": "U,S,I\nY,K"})"), HasSubstr("different maps"));
}

Limits usual_limits(Style style) { return default_limits(style, {}, map_of("original").counts()); }

TEST(LimitsFile, ChangesOnlyWhatItNames) {
  Limits expected = usual_limits(Style::river);
  expected[Measure::twins] = {0, 12, 2.5};
  expected[Measure::masses] = {5, 6, expected[Measure::masses].weight};
  expected[Measure::rim_gap].weight = 3;
  expected[Measure::f4].most = Limit::unbounded;
  const std::string clean =
      "twins max 12 weight 2.5\nmasses min 5 max 6\nrim_gap weight 3\nf4 off\n";
  for (const auto& copy : test::untidy_copies(clean)) {
    EXPECT_TRUE(read_limits({copy.bytes}, usual_limits(Style::river)) == expected) << copy.how;
  }
}

TEST(LimitsFile, ReadsDecimalCommas) {
  const Limits limits = read_limits({"Limits for lakes\ncentre_offset;max;0,602;weight;2,5"}, {});
  EXPECT_EQ(limits[Measure::centre_offset], (Limit{0, 0.602, 2.5}));
}

TEST(LimitsFile, ReadsBackWhatWasWrittenWhateverItStartsFrom) {
  for (const Style style : styles) {
    const std::string file = write_limits(usual_limits(style));
    EXPECT_TRUE(read_limits({file}, usual_limits(Style::lakes)) == usual_limits(style));
  }
}

TEST(LimitsFile, NamesTheCauseAndThePlace) {
  const auto refusal = [](const std::string& text) {
    return refusal_of([&] { read_limits({text}, {}); });
  };
  EXPECT_THAT(refusal("twinz max 3\nf4 off"),
              HasSubstr("line 1, column 1: 'twinz' is not a measure"));
  EXPECT_THAT(refusal("twinz mx 3 wait 2\nf4 off"), HasSubstr("line 1"));
  EXPECT_THAT(refusal("f5 of\nf4 off"), HasSubstr("line 1"));
  EXPECT_THAT(refusal(""), HasSubstr("there are no limits here"));
  EXPECT_THAT(refusal("twins 3"), HasSubstr("column 7: '3' is not understood"));
  EXPECT_THAT(refusal("twins max"), HasSubstr("'max' needs a number"));
  EXPECT_THAT(refusal("twins max 1,000"), HasSubstr("'1,000' is not accepted"));
  EXPECT_THAT(refusal("no f4\nmasses min 5"), HasSubstr("write 'f4 off'"));
  for (const std::string line : {"no more twins", "twinz 3", "lakes of", "twinsmax 3", "f3off"}) {
    EXPECT_THAT(refusal(line + "\nf4 off"), HasSubstr("line 1")) << line;
    EXPECT_THAT(refusal("f4 off\n" + line), HasSubstr("line 2")) << line;
  }
  EXPECT_THAT(refusal("masses min 5 max 4"), HasSubstr("no value is at least 5 and at most 4"));
  EXPECT_THAT(refusal("f1 off"), HasSubstr("f1 is always 0"));
  EXPECT_THAT(refusal("version 2"), HasSubstr("reads version 1"));
}

}  // namespace
}  // namespace hexwright::terra

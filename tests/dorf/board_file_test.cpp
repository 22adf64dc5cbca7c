#include "hexwright/dorf/formats/board_file.hpp"

#include "dorf/boards.hpp"
#include "dorf/errors.hpp"
#include "support/untidy.hpp"

namespace hexwright::dorf {
namespace {

constexpr const char* three_tiles = "GGGGGG 0 0\nRRDGGR 1 0\nGGGFFG -1 0\n";

std::string rewritten(const std::string& bytes) {
  return write_board(read_board({.bytes = bytes}));
}

std::string board_error(const std::string& bytes) {
  return refusal_of([&] { read_board({.bytes = bytes, .name = "b.txt"}); });
}

TEST(BoardFile, ReadsUntidyCopiesAlike) {
  for (const auto& copy : test::untidy_copies(three_tiles)) {
    EXPECT_EQ(rewritten(copy.bytes), three_tiles) << copy.how;
  }
  for (const char* copy : {"edges,a,b\nG,0,0\n\"RRDGGR\",1,0\nGGGFFG;-1;+0\n",
                           "Game of 2024-05-01\nGGGGGG (0, 0)\nRRDGGR (1, 0)\nGGGFFG (-1, 0)"}) {
    EXPECT_EQ(rewritten(copy), three_tiles);
  }
}

TEST(BoardFile, ReadsAnyOrderAndIslands) {
  const std::string islands = "FFFFFF 9000000 -9000000\nRRDGGR 1 0\n";
  EXPECT_EQ(rewritten(islands), islands);
}

TEST(BoardFile, NamesTheCauseAndThePlace) {
  EXPECT_THAT(board_error("G 0 0\nGGXGGG 1 0"),
              AllOf(HasSubstr("b.txt, line 2, column 1"), HasSubstr("'X' is not a terrain")));
  EXPECT_THAT(board_error("G 0 0\nG 1 0.5"),
              HasSubstr("line 2, column 5: '0.5' is not a coordinate"));
  EXPECT_THAT(board_error("G 0 0\nG 1 -9223372036854775808"), HasSubstr("not a coordinate"));
  EXPECT_THAT(board_error("G 0 0\n\nG 1 0\nF 0 0"),
              AllOf(HasSubstr("line 4"), HasSubstr("of line 1")));
  EXPECT_THAT(board_error("G 0 0\nG 5 5\nT 1 0"),
              AllOf(HasSubstr("line 3: the rail on its south edge"), HasSubstr("on line 1")));
  EXPECT_THAT(board_error(""), HasSubstr("no tiles"));
}

TEST(BoardFile, RefusesWhatIsPastTheLimits) {
  std::string tiles;
  for (int line = 0; line < 11; ++line) {
    for (int tile = 0; tile < max_tiles / 10; ++tile) tiles += "G ";
    tiles += '\n';
  }
  EXPECT_THAT(refusal_of([&] { read_tiles({.bytes = tiles}); }),
              HasSubstr("the limit is 1,000,000"));
  EXPECT_THAT(board_error(tiles), HasSubstr("line 1: the line is too long"));
}

TEST(BoardFile, RefusesTilesWithMoreThanAMillionOpenPositions) {
  std::string scattered;
  for (int i = 0; i <= max_tiles / sides; ++i) scattered += "G 0 " + std::to_string(3 * i) + "\n";
  EXPECT_THAT(board_error(scattered), HasSubstr("too scattered"));
}

TEST(BoardFile, NeverTakesAMistypedFirstRowForATitle) {
  for (const char* row : {"GGGGG 0 0", "GGXGGG 0 0", "GGGGGG 0", "GGGGGG O O", "GGGGGG",
                          "XYZXYZ 0 0", "GGGGGG0 0", "0 0 GGGGGG", "GGG GGG 0 0",
                          "GGGGGG 0 0 start", "G 0", "GGGGGG:0:0", "ABCDEF 1000 -2000"}) {
    EXPECT_THAT(board_error(std::string(row) + "\nRRDGGR 1 0\n"), HasSubstr("line 1")) << row;
  }
}

TEST(BoardFile, TellsTalkFromARowThatSharesItsLine) {
  for (const std::string talk :
       {"Stats of my 10th game", "I have 3 tiles, 2 quests and 1 flag", "12 March 2026, game 2"}) {
    EXPECT_EQ(rewritten(talk + "\n" + three_tiles + talk), three_tiles) << talk;
  }
  for (const std::string row : {"and the last one is G at 5 5, I think",
                                "then I put GGXGGG on 5 5 as well", "oh and also one FFGGRR"}) {
    EXPECT_THAT(board_error(three_tiles + row), HasSubstr("line 4")) << row;
    EXPECT_THAT(board_error("```\nG 0 0\n```\n" + row), HasSubstr("line 4")) << row;
  }
}

TEST(TileList, NeverTakesAMistypedTileForTalk) {
  for (const std::string tile : {"FFHHHH", "FFAAAA", "FXZQKP", "start with GGFFRR", "Q"}) {
    EXPECT_THROW(read_tiles({tile + "\nRRDGGR"}), text::InputError) << tile;
    EXPECT_THROW(read_tiles({"RRDGGR\n" + tile}), text::InputError) << tile;
  }
}

TEST(BoardFile, KeepsTitleAndCommentsThroughEdits) {
  BoardFile file(
      {.bytes =
           "My game\r\n```\r\ng 0 0 # start\r\n\r\n// fields\r\nrrdggr\t1\t0\t# oops\r\n```\r\n"});
  file.add({at_ab(-1, 0), tile_of("GGGFFG")}, {});
  EXPECT_EQ(file.text(),
            "My game\n```\nGGGGGG 0 0 # start\n// fields\nRRDGGR 1 0 # oops\nGGGFFG -1 0\n```\n");
  file.remove(at_ab(1, 0), {});
  EXPECT_EQ(file.text(), "My game\n```\nGGGGGG 0 0 # start\n// fields\n# oops\nGGGFFG -1 0\n```\n");
}

TEST(BoardFile, EditsLeaveDorfperfektsFormWhereThereAreNoNotes) {
  BoardFile file({.bytes = "\xEF\xBB\xBFg,0,0\r\n\r\nrrdggr,1,0"});
  file.add({at_ab(-1, 0), tile_of("GGGFFG")}, {});
  EXPECT_EQ(file.text(), three_tiles);
}

TEST(BoardFile, RefusesMovesThatTheGameWouldNot) {
  BoardFile file({.bytes = "G 0 0"});
  EXPECT_THAT(refusal_of([&] { file.add({at_ab(0, 0), {}}, {}); }), HasSubstr("already has"));
  EXPECT_THAT(refusal_of([&] { file.add({at_ab(2, 0), {}}, {}); }), HasSubstr("touches no tile"));
  EXPECT_THAT(refusal_of([&] { file.add({at_ab(1, 0), tile_of("GGGWGG")}, {}); }),
              HasSubstr("the river on its south edge"));
  EXPECT_THAT(refusal_of([&] { file.remove(at_ab(1, 0), {}); }), HasSubstr("no tile at 1,0"));
  EXPECT_THAT(refusal_of([&] { file.remove(at_ab(0, 0), {}); }), HasSubstr("only tile"));
  EXPECT_EQ(file.text(), "GGGGGG 0 0\n");
}

TEST(TileList, ReadsUntidyCopiesAlikeAndRefusesSlips) {
  const std::vector<Tile> tiles{tile_of("RRDGGR"), tile_of("FFFFFF"), tile_of("WGGWGG")};
  for (const auto& copy : test::untidy_copies("RRDGGR\nF\nWGGWGG\n")) {
    EXPECT_EQ(read_tiles({.bytes = copy.bytes}), tiles) << copy.how;
  }
  EXPECT_EQ(read_tiles({.bytes = "tile\nRRDGGR, F, WGGWGG"}), tiles);
  for (const char* list :
       {"RRDGG\nF", "RRDGXR\nF", "X\nF", "RRD GGR\nF", "RRDGGR 1 0\nF", "RRXXXR\nF"}) {
    EXPECT_THAT(refusal_of([&] { read_tiles({.bytes = list}); }), HasSubstr("line 1")) << list;
  }
}

}  // namespace
}  // namespace hexwright::dorf

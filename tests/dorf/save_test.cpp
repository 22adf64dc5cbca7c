#include "dorf/boards.hpp"
#include "dorf/errors.hpp"
#include "dorf/save_writer.hpp"
#include "hexwright/dorf/analysis/forecast.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/read_game.hpp"
#include "hexwright/dorf/show/quest_sentences.hpp"

namespace hexwright::dorf {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Game game_of(const SaveData& save) {
  const std::string bytes = SaveWriter::write(save);
  return read_game({.bytes = bytes});
}

std::string save_error(const std::string& bytes) {
  return refusal_of([&] { read_game({.bytes = bytes, .name = "game.sav"}); });
}

std::string decoded(const TileData& tile) {
  return game_of({.stack = {tile}}).next.at(0).tile().letters();
}

TEST(Save, GivesTheBoardAndTheNextTiles) {
  const Board board = careless_board(5, 120);
  const std::vector<Tile> next = drawn_tiles(6, 3);
  const Game game = game_of(save_data(board, next));
  EXPECT_EQ(write_board(game.board), write_board(board));
  EXPECT_EQ(tiles_of(game.next), next);
  EXPECT_THAT(game.warnings, IsEmpty());
}

TEST(Save, DecodesSegmentsStationsQuestTilesAndRotations) {
  EXPECT_EQ(decoded({.segments = {{1, 7, 1}, {3, 4, 0}}}), "TFFTGF");
  EXPECT_EQ(decoded({.rotation = 2, .segments = {{4, 3, 0}}}), "GGWGWG");
  EXPECT_EQ(decoded({.rotation = -1, .segments = {{4, 105, 0}}}), "CCGGGC");
  EXPECT_EQ(decoded({.segments = {{4, 13, 0}}}), "CCCCCC");
  EXPECT_EQ(decoded({.special_id = 1}), "SSSSSS");
  EXPECT_EQ(decoded({.segments = {{3, 4, 0}}, .special_id = 2}), "TGGTGG");
  EXPECT_THAT(game_of({.stack = {{.special_id = 2}}}).next, IsEmpty());
  EXPECT_EQ(decoded({.rotation = 1, .quest = QuestData{.tile_id = 1}}), "DRRDDG");
}

TEST(Save, ConvertsOffsetPositionsOnBothSidesOfZero) {
  const Game game = game_of({.tiles = {{.x = 1, .y = 1}, {.x = -1, .y = 0}, {.x = -2, .y = -1}}});
  EXPECT_EQ(write_board(game.board), "GGGGGG 0 0\nGGGGGG 0 1\nGGGGGG 0 -1\nGGGGGG 0 -2\n");
}

TEST(Save, WarnsWhenTheGamesCountersDisagree) {
  SaveData save;
  save.counters["perfectPlacements"] = 4;
  EXPECT_THAT(game_of(save).warnings, ElementsAre(HasSubstr("counts 4 perfect tiles")));
}

TEST(Save, AnUnknownTileTakesItsNeighboursEdgesWithAWarning) {
  const TileData unknown{.y = 1, .quest = QuestData{.tile_id = 77}};
  const Game game =
      game_of({.tiles = {unknown, {.y = 2, .segments = {{3, 4, 0}}}}, .stack = {{}, unknown, {}}});
  EXPECT_EQ(game.board.at(at_ab(1, 0)).tile.letters(), "TGGGGG");
  EXPECT_EQ(game.next.size(), 1U);
  EXPECT_THAT(game.warnings,
              ElementsAre(HasSubstr("the tile at 1,0"), HasSubstr("tile 2 of the stack")));
}

TEST(Save, AnIllegalPairIsMendedSoThatTheBoardCanBeReadBack) {
  const Game game = game_of({.tiles = {{.y = 1, .segments = {{3, 4, 0}}}}});
  EXPECT_EQ(write_board(game.board), "GGGGGG 0 0\nTGGGGG 1 0\n");
  EXPECT_THAT(game.warnings, ElementsAre(HasSubstr("the tile at 1,0")));
}

TEST(Save, ListsOpenQuestsAndForecastsTheStack) {
  SaveData save{.tiles = {{.y = 1, .quest = QuestData{16, true, 20, 1500}},
                          {.y = 2, .quest = QuestData{16, false}},
                          {.y = 3, .quest = QuestData{33, true, 11, 12}}}};
  for (int y = 4; y <= 10; ++y) save.tiles.push_back({.y = y});
  save.counters["questsFulfilled"] = 1;
  const Game game = game_of(save);
  ASSERT_EQ(game.quests.size(), 2U);
  EXPECT_EQ(goal_of(game.quests[1]), "exactly 12 houses");
  EXPECT_EQ(game.quests[1].at, at_ab(3, 0));
  EXPECT_EQ(goal_of(game.quests[0]), "at least 1,500 trees");
  // Ten moves spent ten tiles and won five, so 40 tiles last for 80.
  EXPECT_EQ(forecast_of(game).moves_left(), 80);

  save.mode = 2;
  EXPECT_FALSE(forecast_of(game_of(save)).stack) << "a Creative game never runs out";
}

TEST(Save, EveryTruncationSaysSo) {
  const std::string whole = SaveWriter::write(save_data(careless_board(1, 4), drawn_tiles(2, 1)));
  for (std::size_t size = 0; size < whole.size(); ++size) {
    ASSERT_THAT(save_error(whole.substr(0, size)), HasSubstr("game.sav: the save is cut short"))
        << size;
  }
}

TEST(Save, AnyDamagedByteGivesAReadableBoardOrAnInputError) {
  const std::string whole = SaveWriter::write(save_data(careless_board(1, 4), drawn_tiles(2, 1)));
  int refused = 0;
  for (std::size_t i = 0; i < whole.size(); ++i) {
    for (const char byte : {'\0', '\x09', '\x7F', '\xFF'}) {
      std::string damaged = whole;
      damaged[i] = byte;
      std::string board;
      const auto read = [&] { board = write_board(read_game({.bytes = damaged}).board); };
      if (refusal_of(read) != "nothing was refused") {
        ++refused;
      } else {
        ASSERT_EQ(write_board(read_board({.bytes = board})), board);
      }
    }
  }
  EXPECT_GT(refused, 1000);
}

TEST(Save, RefusesHugeLengthsDeepNestingAndOtherStreams) {
  using namespace std::string_literals;
  const std::string header = SaveWriter::write({}).substr(0, 17);
  EXPECT_THAT(save_error(header + "\x0F\1\0\0\0\xFF\xFF\xFF\x7F\x08"s), HasSubstr("cut short"));
  std::string nested = header;
  for (int depth = 0; depth < 10'000; ++depth) nested += "\x10\1\0\0\0\1\0\0\0"s;
  EXPECT_THAT(save_error(nested), HasSubstr("nested too deeply"));
  for (const char legal_type : {'\x02', '\x03', '\x15', '\x16'}) {
    EXPECT_THAT(save_error(header + legal_type), HasSubstr("the save is not supported"));
  }
  EXPECT_THAT(save_error(header + '\x12'), HasSubstr("the save is corrupt"));
  EXPECT_THAT(save_error(SaveWriter::write({.root_class = "Settings"})),
              HasSubstr("'Settings', not a saved game"));
  EXPECT_THAT(save_error(SaveWriter::write({.tiles = {{}}})), HasSubstr("two tiles lie at 0,0"));
  EXPECT_THAT(save_error(std::string(100, '\0')), HasSubstr("the save is corrupt"));
}

}  // namespace
}  // namespace hexwright::dorf

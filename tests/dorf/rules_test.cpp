// The board and Dorfperfekt's rule, against their plain twins and against Dorfperfekt's own
// answers.
#include <gmock/gmock.h>

#include "dorf/boards.hpp"
#include "dorf/reference.hpp"
#include "hexwright/dorf/advice/dorfperfekt.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/show/sentences.hpp"
#include "support/property.hpp"

namespace hexwright::dorf {
namespace {

std::vector<int> numbers_in(const BoardCounts& counts) {
  return {counts.tiles,  counts.perfect, counts.enclosed,
          counts.ruined, counts.open,    counts.matched_edges};
}

reference::Triple triple_of(DorfperfektScore score) {
  return {score.ruined, score.fit, score.room};
}

TEST(Tile, PairsAreThoseOfTheRules) {
  for (const char one : terrain_letters) {
    for (const char other : terrain_letters) {
      const Tile tile = tile_of(std::string{one, other} + "GGGG");
      EXPECT_EQ(is_perfect_pair(tile.edges[0], tile.edges[1]), reference::perfect(one, other));
      EXPECT_EQ(is_legal_pair(tile.edges[0], tile.edges[1]), reference::legal(one, other));
    }
  }
}

TEST(Tile, TurnsClockwiseAndKeepsItsMirrorImageApart) {
  const Tile tile = tile_of("FRDGGG");
  EXPECT_EQ(tile.turned(1).letters(), "GFRDGG");
  EXPECT_EQ(tile.turns_to(tile.turned(5)), -1);
  EXPECT_EQ(tile.turns_to(tile.turned(3)), 3);
  EXPECT_EQ(tile.turned(4).form(), tile.form());
  EXPECT_NE(tile_of("DRFGGG").form(), tile.form());
  EXPECT_EQ(tile_of("WGGWGG").rotations().size(), 3U);
}

TEST(Board, CountsLikeItsTwinAlsoAfterTakingTilesBack) {
  test::check_property(
      [](std::uint64_t seed) {
        Board board = careless_board(seed, 60);
        RC_ASSERT(numbers_in(board.counts()) ==
                  numbers_in(reference::counts_of(reference::tiles_of(board))));
        while (board.size() > 25) board.take_back();
        RC_ASSERT(numbers_in(board.counts()) ==
                  numbers_in(reference::counts_of(reference::tiles_of(board))));
      },
      30);
}

TEST(Dorfperfekt, ScoresTheFirstMove) {
  const Board board = Board::new_game();
  Dorfperfekt rule;
  rule.learn(count_forms(board), 1);
  EXPECT_EQ(triple_of(rule.score(board, {at_ab(1, 0), tile_of("RRRRRR")})),
            (reference::Triple{2, 1, 0}));
  EXPECT_EQ(triple_of(rule.score(board, {at_ab(1, 0), tile_of("WGGGGG")})),
            (reference::Triple{0, 1, -1}));
  EXPECT_TRUE(rule.rank(board, tile_of("TTTTTT")).empty());
}

TEST(Dorfperfekt, RanksLikeItsTwinWhateverItLearnedBefore) {
  Dorfperfekt rule;
  test::check_property(
      [&](std::uint64_t seed) {
        const Board board = careless_board(seed, 25);
        const int threshold = *rc::gen::element(1, 1, 2, 3);
        // A tile of the board may lift its form to the threshold.
        const Tile tile = *rc::gen::element(board.last().tile, drawn_tiles(~seed, 1)[0]);
        rule.learn(count_forms(board), threshold);
        reference::Scorer twin(reference::tiles_of(board), threshold);

        std::map<reference::Spot, reference::Triple> scores;
        reference::Triple previous{};
        for (const ScoredMove& move : rule.rank(board, tile)) {
          const reference::Spot spot = reference::spot_of(move.placement.at);
          scores[spot] = triple_of(move.score);
          RC_ASSERT(previous[0] + previous[1] == 0 || previous <= scores[spot]);
          RC_ASSERT(*twin.score(spot, move.placement.tile.letters()) == scores[spot]);
          previous = scores[spot];
        }
        RC_ASSERT(scores == twin.best_scores(tile.letters()));
      },
      16);
}

TEST(Wording, GivesChances) {
  EXPECT_EQ(who_fits(1 / 41.0), "1 tile in 40 fits");
  EXPECT_EQ(who_fits(0.71), "7 tiles in 10 fit");
  EXPECT_EQ(who_fits(1e-6), "almost no tile fits");
  EXPECT_EQ(with_commas(-123'456), "-123,456");
  EXPECT_EQ(with_commas(1'000'000), "1,000,000");
}

}  // namespace
}  // namespace hexwright::dorf

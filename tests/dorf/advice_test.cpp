// The planning policies, and what is built on them.
#include "dorf/boards.hpp"
#include "dorf/errors.hpp"
#include "dorf/reference.hpp"
#include "hexwright/dorf/analysis/forecast.hpp"
#include "hexwright/dorf/analysis/review.hpp"
#include "hexwright/dorf/analysis/simulation.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/show/sentences.hpp"
#include "support/property.hpp"

namespace hexwright::dorf {
namespace {

/// The twin of `Appraiser::play`: it prices every slot of the board.
Loss whole_board_loss(const Board& board, const Odds& odds, Judgement judgement, Stage stage) {
  Loss loss = board.counts().ruined * judgement.ruin_loss;
  for (const CellId slot : board.slots()) {
    loss += static_cast<Loss>(judgement.network->run({board, slot, odds, stage}).cost * one_tile);
  }
  return loss;
}

Board played_board(std::uint64_t seed, int tiles, Policy policy = Policy::careful) {
  Board board = Board::new_game();
  play_game(board, drawn_tiles(seed, tiles), {policy});
  return board;
}

TEST(Appraiser, LossesAddUpToTheChangeOfTheWholeBoard) {
  const Odds odds;
  test::check_property(
      [&](std::uint64_t seed) {
        Board board = careless_board(seed, 50);
        const Judgement judgement = judgement_of(Policy::bold, odds);
        const Stage stage = stage_of(board);
        Loss loss = whole_board_loss(board, odds, judgement, stage);
        Appraiser appraiser(board, odds, judgement);
        for (const Tile& tile : drawn_tiles(~seed, 12)) {
          const std::vector<Move> moves = appraiser.best_moves(probes_of(tile), 8);
          if (!moves.empty()) loss += appraiser.play(moves.back());
          RC_ASSERT(loss == whole_board_loss(board, odds, judgement, stage));
        }
      },
      20);
}

/// The twin of `Planner`: it tries every likely move for each tile in turn.
Loss least_loss(Appraiser& appraiser, std::span<const Tile> hand) {
  if (hand.empty()) return 0;
  Loss least = std::numeric_limits<Loss>::max();
  for (const Move& move : appraiser.likely_moves(probes_of(hand[0]))) {
    const Loss loss = appraiser.play(move);
    least = std::min(least, loss + least_loss(appraiser, hand.subspan(1)));
    appraiser.undo();
  }
  return least;
}

TEST(Planner, IsWithinATenthOfATileOfBruteForceWhenNothingIsCutShort) {
  const Odds odds;
  // No river or rail, so that every tile has a perfect move.
  const std::vector<Tile> kinds{tile_of("GGGGGG"), tile_of("FGGFGG"), tile_of("RGRGRG"),
                                tile_of("DDGDDG"), tile_of("FFGGGG")};
  test::check_property(
      [&](std::uint64_t seed) {
        search::Random random(seed);
        Board board = Board::new_game();
        std::vector<Tile> hand(2 + random.below(2));
        if (hand.size() == 2) board = played_board(seed, 4);
        for (Tile& tile : hand) tile = random.pick(kinds);
        Appraiser appraiser(board, odds, judgement_of(Policy::careful, odds));
        const Loss least = least_loss(appraiser, hand);
        constexpr std::size_t all = 1'000'000;
        Loss planned = 0;
        for (const auto& move : Planner(appraiser, hand, {all, all, all}).best_plan()) {
          planned += appraiser.play({board.find(move->at), *move});
        }
        RC_ASSERT(board.is_consistent());
        // Clusters two cells apart share a slot, which the planner leaves out when it pairs them.
        RC_ASSERT(planned >= least && planned <= least + one_tile / 10);
      },
      12);
}

TEST(Planner, PlansOnlyValidMovesHoweverLittleItLooksAt) {
  const Odds odds;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Board board = careless_board(seed, 3);
    Appraiser appraiser(board, odds, judgement_of(Policy::bold, odds));
    for (const auto& move : Planner(appraiser, drawn_tiles(~seed, 3), {1, 1, 1}).best_plan()) {
      if (!move) continue;
      ASSERT_EQ(objection_to(board, *move), std::nullopt) << seed;
      appraiser.play({board.find(move->at), *move});
    }
  }
}

TEST(Adviser, RanksEveryValidPositionOnceAndPlansValidMoves) {
  Board board;
  Adviser adviser(board);
  test::check_property(
      [&](std::uint64_t seed) {
        board = careless_board(seed, *rc::gen::element(1, 2, 6, 20));
        adviser.recount();
        const std::string before = write_board(board);
        const Question question{
            drawn_hand(~seed, *rc::gen::element(1, 2, 3, 3)),
            {*rc::gen::element(Policy::careful, Policy::bold, Policy::dorfperfekt)}};
        const Advice advice = adviser.advise(question);
        RC_ASSERT(write_board(board) == before);

        reference::Scorer twin(reference::tiles_of(board), 1);
        auto unlisted = twin.best_scores(question.hand[0].tile().letters());
        for (const RankedMove& move : advice.moves) {
          const reference::Spot spot = reference::spot_of(move.placement.at);
          const reference::Triple triple{move.score.ruined, move.score.fit, move.score.room};
          RC_ASSERT(*twin.score(spot, move.placement.tile.letters()) == triple);
          const bool spares_tiles = question.strategy.policy != Policy::bold;
          RC_ASSERT(!spares_tiles || advice.moves[0].score.ruined <= unlisted.at(spot)[0]);
          RC_ASSERT(unlisted.erase(spot) == 1U);
        }
        RC_ASSERT(unlisted.empty());
        RC_ASSERT(advice.plan[0].placement == adviser.best_move(question.hand, question.strategy));
        RC_ASSERT(advice.moves.empty() || advice.plan[0].placement == advice.moves[0].placement);

        for (const Step& step : advice.plan) {
          const auto valid =
              reference::Scorer(reference::tiles_of(board), 99).best_scores(step.held.letters());
          RC_ASSERT(step.placement.has_value() != valid.empty());
          if (!step.placement) continue;
          RC_ASSERT(step.placement->tile.form() == step.held.form());
          RC_ASSERT(!objection_to(board, *step.placement));
          board.place(*step.placement);
        }
      },
      40);
}

TEST(Adviser, AnswersAlikeWhateverItSawBefore) {
  Board board = careless_board(1, 80);
  Adviser used(board);
  const Question question{drawn_hand(2, 3)};
  used.advise(question);
  board = careless_board(3, 80);
  used.recount();
  Board copy = board;
  const Advice fresh = Adviser(copy).advise(question);
  const Advice later = used.advise(question);
  ASSERT_EQ(later.moves.size(), fresh.moves.size());
  for (std::size_t i = 0; i < fresh.moves.size(); ++i) {
    EXPECT_EQ(later.moves[i].placement, fresh.moves[i].placement);
    EXPECT_EQ(later.moves[i].heat, fresh.moves[i].heat);
  }
}

TEST(Adviser, FillsAHoleAndSaysWhy) {
  Board board = ring_around_hole(tile_of("FRDGGG"));
  const Advice advice = Adviser(board).advise({pieces_of({tile_of("GGFRDG")})});
  EXPECT_EQ(advice.plan[0].placement, (Placement{{}, tile_of("FRDGGG")}));
  EXPECT_EQ(reason_of(advice.plan[0]), "fills a hole; completes 1 perfect tile");
  EXPECT_EQ(Viewpoint().whereabouts(advice.plan[0], board), "1 tile down-right of the last tile");
}

TEST(Adviser, PlansATileThatOnlyAnEarlierOneMakesRoomFor) {
  Board board = Board::new_game();
  const Advice advice =
      Adviser(board).advise({pieces_of({tile_of("WWWWWW"), tile_of("TGGGGG"), tile_of("TTTTTT")})});
  EXPECT_THAT(reason_of(advice.plan[0]), HasSubstr("discards"));
  EXPECT_THAT(reason_of(advice.plan[1]), HasSubstr("makes a slot for tile 3"));
  EXPECT_TRUE(advice.plan[2].placement);
}

TEST(Odds, AreNearTheShareOfDrawnTilesThatFit) {
  const Odds odds;
  const Board board = careless_board(4, 30);
  const std::vector<Tile> tiles = drawn_tiles(5, 4000);
  std::vector<int> fitting(board.slots().size());
  for (const Tile& tile : tiles) {
    const auto probes = probes_of(tile);
    for (std::size_t i = 0; i < fitting.size(); ++i) {
      fitting[i] += fits(probes, board[board.slots()[i]].around) ? 1 : 0;
    }
  }
  for (std::size_t i = 0; i < fitting.size(); ++i) {
    const double chance = odds.chance(board[board.slots()[i]].around.pattern);
    EXPECT_GT(chance, 0);
    EXPECT_NEAR(chance, fitting[i] / 4000.0, 0.002 + 0.07 * std::sqrt(chance));
  }
}

TEST(Odds, FollowAGameWithAnotherMix) {
  Odds odds;
  const Pattern rail = pattern_part(0, Terrain::train);
  const float classic = odds.chance(rail);
  odds.learn({{tile_of("DDTDDT"), 200}});
  EXPECT_GT(odds.chance(rail), 2.5 * classic);
  odds.learn({});
  EXPECT_EQ(odds.chance(rail), classic);
}

TEST(Policy, ChangesItsCostsButNotItsCareInAnotherMode) {
  const Odds classic;
  Odds railways;
  railways.learn({{tile_of("DDTDDT"), 200}});
  for (const Policy policy : {Policy::careful, Policy::bold}) {
    EXPECT_NE(judgement_of(policy, railways).network, judgement_of(policy, classic).network);
    EXPECT_EQ(judgement_of(policy, railways).avoids_ruin(), policy == Policy::careful);
  }
}

TEST(Holes, ListTheTilesThatFitAsTheyMustLie) {
  const std::vector<Hole> holes = find_holes(ring_around_hole(tile_of("GGWGGW")), Odds());
  ASSERT_EQ(holes.size(), 1U);
  EXPECT_EQ(holes[0].waiting, 6);
  EXPECT_THAT(holes[0].fillers,
              testing::IsSupersetOf({tile_of("GGWGGW"), tile_of("SSSSSS"), tile_of("CCCCCC")}));
  for (const Tile& tile : holes[0].fillers) {
    EXPECT_TRUE(reference::all_sides(reference::perfect, tile.letters(), "GGWGGW"));
  }
  EXPECT_GT(holes[0].expected_wait(), 10);
  EXPECT_LT(holes[0].expected_wait(), 40);
}

TEST(Simulation, PlanningKeepsMostOfItsLeadOverDorfperfekt) {
  // The lead is about 95 perfect tiles in 300.
  const BoardCounts baseline = played_board(7, 300, Policy::dorfperfekt).counts();
  const BoardCounts careful = played_board(7, 300, Policy::careful).counts();
  EXPECT_GT(careful.perfect, baseline.perfect + 80);
  EXPECT_LE(careful.ruined, 2);
  EXPECT_GT(played_board(7, 300, Policy::bold).counts().perfect, baseline.perfect + 80);
}

TEST(Simulation, AMoveDependsOnNoTileButTheThreeKnown) {
  const std::string longer = write_board(played_board(8, 60));
  Board shorter = played_board(8, 40);
  shorter.take_back();
  shorter.take_back();
  EXPECT_THAT(longer, testing::StartsWith(write_board(shorter)));
}

TEST(Simulation, CountsOnlyWhatItAdded) {
  Board board = ring_around_hole({});
  const std::vector<Tile> tiles{tile_of("TTTTTT"), Tile{}};
  const GameResult result = play_game(board, tiles, {Policy::dorfperfekt});
  EXPECT_EQ(result.discarded, 1);
  EXPECT_EQ(result.perfect_share(), 0.5);
  EXPECT_EQ(result.points, 6 * 10 + 60);
  EXPECT_DOUBLE_EQ(search::estimate_of(std::vector{1.0, 3.0}).standard_error.value(), 1);
}

TEST(Review, FindsAPlantedBlunder) {
  Board board = played_board(9, 60);
  const CellId deepest =
      *std::max_element(board.slots().begin(), board.slots().end(), [&](CellId a, CellId b) {
        const auto harm = [&](CellId id) {
          const Probe forest(tile_of("FFFFFF"));
          return forest.is_legal(board[id].around) ? board.ruined_by(id, forest) : 0;
        };
        return harm(a) < harm(b);
      });
  const int blunder = board.size();
  board.place(deepest, tile_of("FFFFFF"));
  play_game(board, drawn_tiles(10, 10), {});

  const Review review = review_game({.board = board}, {});
  EXPECT_EQ(review.moves, board.size() - 1);
  ASSERT_FALSE(review.mistakes.empty());
  EXPECT_EQ(review.mistakes[0].move, blunder);
  EXPECT_GT(review.mistakes[0].cost, 1);
  EXPECT_EQ(review.mistakes[0].better.ruins, 0);
  EXPECT_EQ(review_game({.board = board}, {.last = 5}).moves, 5);
}

}  // namespace
}  // namespace hexwright::dorf

// Groups, quests and the stack, and the files that hold them.
#include <fmt/format.h>

#include <map>
#include <set>

#include "dorf/boards.hpp"
#include "dorf/errors.hpp"
#include "hexwright/dorf/analysis/quest_game.hpp"
#include "hexwright/dorf/analysis/quest_status.hpp"
#include "hexwright/dorf/analysis/review.hpp"
#include "hexwright/dorf/formats/deal_file.hpp"
#include "hexwright/dorf/formats/game_edits.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/dorf/formats/read_game.hpp"
#include "hexwright/dorf/show/quest_sentences.hpp"
#include "hexwright/dorf/show/sentences.hpp"
#include "hexwright/dorf/show/warnings.hpp"
#include "support/property.hpp"

namespace hexwright::dorf {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Game game_with(const std::string& lines) {
  return read_game({.bytes = "hexwright-dorf-game 1\n" + lines});
}

Piece piece_from(std::string_view word) { return read_piece(word, {}); }

/// Valid moves at random, with a stack that lasts.
Game careless_game(std::uint64_t seed, int moves) {
  search::Random random(~seed);
  DealtGame dealt({.start = {.stack = 1'000, .pace = {.level = 9}}}, random_dealer(seed));
  const Game& game = dealt.game();
  while (game.board.size() <= moves && dealt.start_turn()) {
    const Axial at = game.board[random.pick(game.board.slots())].at;
    const int turns = random.below(sides);
    if (!game.board.illegal_side({at, game.next[0].tile().turned(turns)})) dealt.play(at, turns);
  }
  return game;
}

/// The twin of `Groups`: it floods from one segment.
Group flooded(const std::map<Axial, Segments>& tiles, Axial start, const Segment& first,
              Kind kind) {
  Group group{kind};
  std::set<std::pair<Axial, Edges>> seen{{start, first.edges}};
  for (std::vector<std::pair<Axial, Segment>> waiting{{start, first}}; !waiting.empty();) {
    const auto [at, segment] = waiting.back();
    waiting.pop_back();
    group.size += segment.units;
    for (int side = 0; side < sides; ++side) {
      if (!segment.covers(side)) continue;
      const auto other = tiles.find(hex::neighbour(at, side));
      if (other == tiles.end()) {
        ++group.open_edges;
        continue;
      }
      for (const Segment& met : other->second) {
        if (met.is_of(kind) && met.covers(hex::opposite(side)) &&
            seen.insert({other->first, met.edges}).second) {
          waiting.emplace_back(other->first, met);
        }
      }
    }
  }
  return group;
}

TEST(Groups, AreThoseThatAFloodFinds) {
  test::check_property(
      [&](std::uint64_t seed) {
        const Game game = careless_game(seed, 70);
        RC_ASSERT(game.is_consistent());
        RC_ASSERT(game.score_by_count() == game.standing.score + 9 * points_for_quest);
        std::map<Axial, Segments> tiles;
        for (const CellId id : game.board.order()) {
          tiles[game.board[id].at] = game.groups.segments_of(id);
        }
        for (const CellId id : game.board.order()) {
          game.groups.for_each_on(id, [&](GroupId group, const Segment& segment) {
            const Group& ours = game.groups[group];
            RC_ASSERT(ours == flooded(tiles, game.board[id].at, segment, ours.kind));
          });
        }
      },
      15);
}

TEST(Groups, DoNotJoinOnOneTileAndAStationCarriesBothKinds) {
  const Game game = game_with("tile 0 0 D0:1+D1:2+T3:1\ntile 1 0 D3:4\ntile -1 0 S\n");
  const auto summaries = summarise_groups(game);
  EXPECT_EQ(summaries[index_of(Kind::houses)].largest, 5);
  EXPECT_THAT(summaries[index_of(Kind::houses)].largest_open, ElementsAre(2));
  EXPECT_THAT(summaries[index_of(Kind::rail)].largest_open, ElementsAre(2));
  EXPECT_THAT(summaries[index_of(Kind::water)].largest_open, ElementsAre(1));
}

TEST(Quests, EndAsTheirGoalsSay) {
  const auto after = [](const std::string& quest, const std::string& tile) {
    Game game = game_with("stack 9\ntile 0 0 D0:2@D" + quest + "\n");
    make_move(game, at_ab(1, 0), piece_from(tile), {});
    const Standing& now = game.standing;
    return std::vector<std::int64_t>{*now.stack,       now.score,         now.pace.level,
                                     now.flags_closed, now.quests_failed, std::ssize(game.quests)};
  };
  EXPECT_THAT(after("5+", "D03:2"), ElementsAre(8, 10, 0, 0, 0, 1));
  EXPECT_THAT(after("5+", "D3:4"), ElementsAre(13, 110, 1, 0, 0, 0)) << "reached as it closes";
  EXPECT_THAT(after("5+", "G"), ElementsAre(8, 0, 0, 0, 1, 0));
  EXPECT_THAT(after("=5", "D03:3"), ElementsAre(13, 110, 1, 0, 0, 0));
  EXPECT_THAT(after("=5", "D03:4"), ElementsAre(8, 10, 0, 0, 1, 0));
  EXPECT_THAT(after("flag", "G"), ElementsAre(13, 50, 0, 1, 0, 0));
}

TEST(Quests, ThatWereMiscountedAreNotEndedByAMoveElsewhere) {
  Game game = game_with("tile 0 0 D0:2@D9+\ntile 1 0 G\n");
  EXPECT_THAT(make_move(game, at_ab(-1, 0), Piece(), {}), IsEmpty());
  EXPECT_EQ(game.quests.size(), 1U);
}

TEST(Quests, TargetsRiseWithTheLevelAndTheDifficulty) {
  EXPECT_EQ(target_for(Kind::houses, Goal::at_least, 0, {}), 11);
  EXPECT_EQ(target_for(Kind::houses, Goal::at_least, 15, {4, monthly_difficulty}), 30);
  EXPECT_EQ(target_for(Kind::water, Goal::exactly, 7, {25}), 7 + 2 + 5) << "4.5 rounds up";
  EXPECT_EQ(stations_earned(5'024), 1);
  EXPECT_EQ(stations_earned(5'025), 2);
}

TEST(Quests, AreHopelessOnlyWhenWalledIn) {
  const std::string walls = "tile 0 1 G\ntile -1 1 G\ntile 0 -1 G\ntile 1 -1 G\n";
  const auto is_hopeless = [&](const std::string& more) {
    return quest_statuses(game_with(walls + more)).at(0).is_hopeless;
  };
  EXPECT_TRUE(is_hopeless("tile 1 0 D3:1@D20+\ntile -1 0 G\n"));
  EXPECT_FALSE(is_hopeless("tile 1 0 D3:1@D6+\ntile -1 0 G\n")) << "one tile could do it";
  EXPECT_FALSE(is_hopeless("tile 1 0 D3:1@D20+\n")) << "the gap is open to the south";
  EXPECT_FALSE(is_hopeless("tile 1 0 D3:1@D20+\ntile -1 0 D03:1\n")) << "another village leads out";
}

TEST(GameFile, ReadsBackAsTheSameGame) {
  test::check_property(
      [&](std::uint64_t seed) {
        const Game game = careless_game(seed, 40);
        const std::string text = write_game_file(game);
        const Game read = read_game({.bytes = text});
        RC_ASSERT(read.standing == game.standing);
        RC_ASSERT(read.groups.all() == game.groups.all());
        RC_ASSERT(read.quests.size() == game.quests.size());
        RC_ASSERT(read.warnings.empty());
        RC_ASSERT(write_game_file(read) == text);
      },
      10);
}

TEST(GameFile, RefusesWhatItCannotBeSureOf) {
  const auto refusal = [](const std::string& lines) {
    return refusal_of([&] { game_with(lines); });
  };
  EXPECT_THAT(refusal("stack 4\nstack 5\ntile 0 0 G"), HasSubstr("line 3: stack is given twice"));
  EXPECT_THAT(refusal("stak 4\ntile 0 0 G"), HasSubstr("'stak' does not start a line"));
  EXPECT_THAT(refusal("tile 0 0 D01:2+F1:4"), HasSubstr("not a tile's segments"));
  EXPECT_THAT(refusal("tile 0 0 D01:2@D30"), HasSubstr("'@D30' is not a quest"));
  EXPECT_THAT(refusal("tile 0 0 D01:2@F30+"), HasSubstr("has no forest"));
  EXPECT_THAT(refusal("tile 0 0 G\ntile 1 0 T"), HasSubstr("line 3: the rail"));
  EXPECT_THAT(refusal_of([] { read_game({.bytes = "hexwright-dorf-game 2\ntile 0 0 G"}); }),
              HasSubstr("later Hexwright"));
  EXPECT_THAT(game_with("tile 0 0 D0:5@D3+").warnings, ElementsAre(HasSubstr("already ended")));
}

TEST(GameFile, IsReadFromAChatAndKeepsItsTalkAsComments) {
  const std::string plain = "hexwright-dorf-game 1\ntile 0 0 D01:2@D9+\nstack 4\n";
  for (const std::string& pasted :
       {"Game 3, 12 March 2026\n" + plain + "I got 12000 points", "[code]" + plain + "[/code]",
        std::string("1. hexwright-dorf-game 1\n2. tile 0 0 D01:2@D9+\n3. stack 4")}) {
    EXPECT_EQ(write_game_file(read_game({.bytes = pasted})),
              write_game_file(read_game({.bytes = plain})))
        << pasted;
  }
  EXPECT_EQ(comments_in({.bytes = "Game 3\n" + plain + "Any ideas?"}), "# Game 3\n# Any ideas?\n");

  const auto refusal = [](const std::string& text) {
    return refusal_of([&] { read_game({.bytes = text}); });
  };
  for (const char* last : {"moves left 30", "limit 30", "nxt G", "RRDGGR", "Anna: tile 1 0 G"}) {
    EXPECT_THAT(refusal(plain + last), HasSubstr("line 4")) << last;
  }
  EXPECT_THAT(refusal("stack 9\n" + plain), HasSubstr("line 1: a game file cannot begin"));
  EXPECT_THAT(refusal(plain + plain), HasSubstr("line 4: a second game starts"));
  EXPECT_THAT(refusal("tile 0 0 G"), HasSubstr("does not begin as one"));
  EXPECT_THAT(refusal(plain + "next " + std::string(10'000, 'G')), HasSubstr("10,000 bytes"));
}

TEST(GameFile, TellsTalkFromALineThatSharesItsLine) {
  EXPECT_EQ(game_with("tile 0 0 G\nI have 3 tiles, 2 quests and a fine score").board.size(), 1);
  for (const std::string line :
       {"oh, and it is stack 40 by now", "and then I got D01:2@D11+ as well",
        "sorry, I forgot tile 1 0 G there"}) {
    EXPECT_THAT(refusal_of([&] { game_with("tile 0 0 G\n" + line); }), HasSubstr("line 3")) << line;
  }
}

TEST(DealFile, RefusesAMistypedLineWhereverItIs) {
  const std::string draw = "773 D0124:5+R5:1 D01:2 206 11 193\n";
  const auto refusal = [](const std::string& text) {
    return refusal_of([&] { read_deal({.bytes = text}); });
  };
  EXPECT_EQ(read_deal({.bytes = "roll,plain,quest,exact,pick,flag\nSTACK,7\n" + draw}).stack, 7);
  EXPECT_EQ(read_moves({.bytes = "My game of Tuesday\n1 0 0\n2 0 5\nGood luck with it"}).lines,
            (std::vector{2, 3}));
  EXPECT_THAT(refusal(draw), HasSubstr("does not give its stack"));
  EXPECT_THAT(refusal("773 D0124:5 D01:2 206 11\nstack 4\n" + draw),
              HasSubstr("line 1: the line has too few"));
  EXPECT_THAT(refusal("stack 4\n773 G G 206 11 193"), HasSubstr("cannot carry a quest"));
  EXPECT_THAT(refusal_of([] { read_moves({.bytes = "1O 0\n1 0 5"}); }), HasSubstr("line 1"));
  EXPECT_THAT(refusal_of([] { read_moves({.bytes = "1 0 6"}); }), HasSubstr("from 0 to 5"));
}

TEST(TypedGame, TakesACountAndKeepsWhatItKnowsOfTheHand) {
  Game game = game_with("stack 20\nnext D0:1+D1:1@D40+\ntile 0 0 DDGGGF\n");
  EXPECT_THAT(refusal_of([&] { edit_quest(game, {.aim = Aim{Goal::at_least, 30}}); }),
              HasSubstr("houses or forest"));
  edit_quest(game, {.kind = Kind::houses, .aim = Aim{Goal::at_least, 30}, .count = 12});
  EXPECT_EQ(needs_of(quest_statuses(game).at(0)), "18 more houses, some 9 tiles");
  EXPECT_THAT(guesses_about(game, game.next), ElementsAre(HasSubstr("edges of 1 tile")));

  make_move(game, at_ab(1, 0), piece_from("GGGDDG"), {});
  EXPECT_THAT(game.next, IsEmpty());
  ASSERT_EQ(game.quests.size(), 2U);
  EXPECT_EQ(quest_statuses(game)[0].group.size, 13) << "only one of its two segments joined";
}

TEST(TypedGame, RefusesATileThatIsNotNextAndKeepsTheHand) {
  Game game = game_with("stack 20\ntile 0 0 G\nnext T\nnext DDGGGG@D11+\nnext FFGGGG\n");
  const auto refusal_for = [&](std::string_view tile) {
    return refusal_of([&] { make_move(game, at_ab(1, 0), piece_from(tile), {}); });
  };
  EXPECT_THAT(refusal_for("DGDGGG"), HasSubstr("DGDGGG is not in the hand"));
  EXPECT_THAT(refusal_for("FFGGGG"), HasSubstr("DDGGGG comes before FFGGGG"));
  EXPECT_EQ(game.next.size(), 3U);
  make_move(game, at_ab(1, 0), piece_from("GDDGGG"), {});
  EXPECT_EQ(game.standing.stack, 18) << "the rails had no move, and were discarded";
  EXPECT_EQ(game.quests.size(), 1U);
}

TEST(TypedGame, TakesBackWhatARemovedTileCostAndEarned) {
  Game game = game_with(
      "stack 9\nmoves-left 5\nscore 70\ntile 1 0 G\ntile 0 1 G\ntile -1 1 G\ntile -1 0 G\n"
      "tile 0 -1 G\ntile 1 -1 G\n");
  for (const Axial at : {at_ab(0, 0), at_ab(2, 0)}) {
    const Standing before = game.standing;
    make_move(game, at, piece_from("G"), {});
    EXPECT_NE(game.standing, before);
    remove_tile(game, at, {});
    EXPECT_EQ(game.standing, before);
  }
}

TEST(Survive, FinishesAQuestAndSaysSo) {
  Game game = game_with("stack 3\nnext D0:3\ntile 0 0 D03:46@D48+\n");
  const Advice advice = Adviser(game).advise({game.next, {Policy::survive}});
  EXPECT_THAT(reason_of(advice.plan[0]),
              testing::StartsWith("finishes the 48-house quest: 5 tiles"));
  EXPECT_EQ(advice.plan[0].stack, 7);
}

TEST(Survive, MarksEachMoveThatFailsAQuestAndAvoidsThem) {
  Game game = game_with("stack 30\nnext D0:3\ntile 0 0 D03:46@D=48\n");
  const Advice advice = Adviser(game).advise({game.next, {Policy::survive}});
  EXPECT_EQ(advice.moves.front().fails, 0);
  int failing = 0;
  for (const RankedMove& move : advice.moves) {
    const std::vector<Step> steps = Adviser(game).explain({move.placement}, {game.next});
    EXPECT_EQ(std::ssize(warnings_about(game, steps)), move.fails);
    failing += move.fails;
  }
  EXPECT_GT(failing, 0);
}

TEST(Survive, SaysWhenATileFailsItsOwnQuest) {
  Game game = game_with("stack 30\nnext D0:3@D9+\ntile 0 0 G\n");
  const auto steps =
      Adviser(game).explain({Placement{at_ab(-1, 0), tile_of("DGGGGG")}}, {game.next});
  EXPECT_THAT(warnings_about(game, steps), ElementsAre("tile 1 of the plan fails its own quest"));
}

std::vector<Placement> valid_moves(const Board& board, const Tile& tile) {
  std::vector<Placement> moves;
  for (const CellId slot : board.slots()) {
    if (!board.illegal_side({board[slot].at, tile})) moves.push_back({board[slot].at, tile});
  }
  std::sort(moves.begin(), moves.end(),
            [](const Placement& a, const Placement& b) { return a.at < b.at; });
  return moves;
}

TEST(Survive, LeavesTheGameAsItFoundItAndValuesAMoveAsAFreshLookWould) {
  const Odds odds;
  const QuestWeights& weights = quest_weights_of({});
  test::check_property(
      [&](std::uint64_t seed) {
        Game game = careless_game(seed, 30);
        const std::string before = write_game_file(game);
        Adviser(game).advise({game.next, {Policy::survive}});
        RC_ASSERT(game.is_consistent() && write_game_file(game) == before);

        // A move's loss must not depend on the moves that were tried and taken back before it.
        const auto losses = [&](bool is_fresh) {
          std::optional<QuestAppraiser> quests;
          std::vector<Loss> found;
          for (const Placement& move : valid_moves(game.board, game.next[0].tile())) {
            if (is_fresh || !quests) quests.emplace(game, game.next, odds, weights);
            game.board.place(move);
            found.push_back(quests->play(0));
            quests->undo();
            game.board.take_back();
          }
          return found;
        };
        RC_ASSERT(losses(true) == losses(false));
      },
      6);
}

QuestGameResult dealt_result(const Model& model, std::uint64_t seed, int length, Policy policy) {
  DealtGame dealt(model, random_dealer(seed));
  return play_with_quests(dealt, length, {.policy = policy, .breadth = Breadth{12, 4, 4}}).result;
}

TEST(Survive, KeepsAFarDeeperStackThanCareful) {
  int lead = 0;
  for (const std::uint64_t seed : {1, 2, 3}) {
    lead += dealt_result(Model::classic(), seed, 200, Policy::survive).stack -
            dealt_result(Model::classic(), seed, 200, Policy::careful).stack;
  }
  EXPECT_GT(lead, 3 * 45);
}

TEST(Survive, SeesNeitherTheLengthNorTheDrawsToCome) {
  search::Random random(4);
  Deal deal{.stack = 40};
  while (deal.draws.size() < 60) deal.draws.push_back(random_draw(random, 9));
  const auto moves_of = [&](int length) {
    DealtGame dealt(Model::classic(), dealer_of(deal));
    return write_moves(play_with_quests(dealt, length, {Policy::survive}).turns);
  };
  const std::string longer = moves_of(40);
  std::reverse(deal.draws.begin() + 22, deal.draws.end());
  EXPECT_THAT(longer, testing::StartsWith(moves_of(20)));
}

TEST(Forecast, IsAChanceOfLasting) {
  EXPECT_TRUE(chance_of_lasting(game_with("stack 301\ntile 0 0 G"), {}).value().is_certain);
  EXPECT_EQ(chance_of_lasting(game_with("stack 1\ntile 0 0 G"), {.games = 4}).value().chance(), 0);
  EXPECT_EQ(chance_of_lasting(game_with("stack 40\ntile 0 0 G"), {.moves = 50, .games = 3})
                .value()
                .lasted,
            3);
  EXPECT_FALSE(chance_of_lasting(game_with("tile 0 0 G"), {}));
}

TEST(LongThinBoard, GetsLessWorkByDefault) {
  const auto line_of = [](int tiles) {
    std::string lines = "stack 40\n";
    for (int a = 0; a < tiles; ++a) lines += fmt::format("tile {} 0 D012345:3@D9999999+\n", a);
    return game_with(lines);
  };
  EXPECT_EQ(affordable_games(line_of(100), {}), 20);
  EXPECT_EQ(affordable_moves(line_of(100).board), max_tiles);
  Game game = line_of(3'000);
  EXPECT_EQ(affordable_games(game, {}), 1);
  EXPECT_LT(affordable_moves(game.board), 2'000);
  EXPECT_LT(QuestAppraiser(game, {}, Odds(), quest_weights_of({})).descriptions().size(), 50U);
}

TEST(PreplacedTiles, AreNoMovesAndAreWarnedOf) {
  Game game = game_with(
      "stack 9\nquests-failed 2\nwaiting 0 0 53\ntile 0 0 G\ntile 1 0 G\ntile 2 0 G preplaced\n");
  const Review review = review_game(game, {});
  EXPECT_EQ(review.moves, 1);
  EXPECT_EQ(review.preplaced, 1);
  EXPECT_EQ(review.quests_failed, 2);
  EXPECT_EQ(game.paid_edges(), 1);
  const Advice advice = Adviser(game).advise({pieces_of({Tile{}})});
  EXPECT_THAT(warnings_about(game, advice.plan), ElementsAre(HasSubstr("pre-placed tile waits")));
  game.waiting[0].section_x = 1;
  EXPECT_THAT(warnings_about(game, advice.plan), IsEmpty());
}

}  // namespace
}  // namespace hexwright::dorf

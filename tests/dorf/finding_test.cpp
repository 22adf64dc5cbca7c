// What helps a player to find a move: directions, landmarks, the landscape, and staying near.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "dorf/boards.hpp"
#include "hexwright/dorf/advice/trips.hpp"
#include "hexwright/dorf/analysis/quest_game.hpp"
#include "hexwright/dorf/analysis/quest_status.hpp"
#include "hexwright/dorf/formats/read_game.hpp"
#include "hexwright/dorf/show/landscape.hpp"

namespace hexwright::dorf {
namespace {

Game game_of_lines(const std::string& lines) {
  const std::string text = "hexwright-dorf-game 1\n" + lines;
  return read_game({.bytes = text});
}

/// A dealt game with a deep stack, at the start of a turn.
Game game_after(int moves) {
  Model model = Model::classic();
  model.start.stack = 400;
  DealtGame dealt(model, random_dealer(11));
  play_with_quests(dealt, moves, {.policy = Policy::survive, .breadth = {9, 3, 3}});
  EXPECT_TRUE(dealt.start_turn());
  return dealt.game();
}

TEST(Directions, GoAlongRowsAndTurnWithTheMap) {
  const Landmark quest{{}, Landmark::Sort::quest, 48, Kind::houses};
  EXPECT_EQ(Viewpoint{.turn = 270}.directions(quest, at_ab(3, 0)),
            "3 tiles left of the quest that needs 48 more houses");
  const Landmark station{at_ab(1, 1), Landmark::Sort::station};
  EXPECT_EQ(Viewpoint().directions(station, at_ab(2, 4)),
            "3 tiles up-right, then 1 up, from the station");
  EXPECT_EQ(Viewpoint{.turn = 180}.directions(station, at_ab(2, 4)),
            "3 tiles down-left, then 1 down, from the station");
  EXPECT_EQ(Viewpoint().directions({}, at_ab(-20, 40)), "about 40 tiles right of the last tile");
}

TEST(Directions, NeverFitTwoPositions) {
  for (int turn = 0; turn < 360; turn += 7) {
    std::set<std::string> said;
    const std::vector<Axial> positions = hex::spiral(near_distance);
    for (const Axial at : positions) said.insert(Viewpoint{.turn = turn}.directions({}, at));
    EXPECT_EQ(said.size(), positions.size()) << turn;
  }
}

TEST(Directions, AnObjectionKeepsToTheOriginAndTheTurn) {
  const Viewpoint viewpoint{.origin = at_ab(5, 5), .is_zero = true, .turn = 90};
  EXPECT_EQ(viewpoint.objection_to(Board::new_game(), {at_ab(1, 0), tile_of("TTTTTT")}),
            "the rail on its left edge meets the grass of the tile at -5,-5");
}

TEST(Landmarks, AreTheNearestAndShowWhatEarlierMovesLeave) {
  Game game = game_of_lines("tile 0 0 D03:4@D52+\ntile 0 1 G\ntile 0 2 G\ntile 0 3 G\n");
  const Tile village = tile_of("DGGDGG");
  const Piece held(parse_segments("D03:3").value_or(Segments()));
  const std::vector<Step> steps =
      Adviser(game).explain({Placement{at_ab(1, 0), village}, Placement{at_ab(-1, 0), village},
                             Placement{at_ab(-2, 0), village}},
                            {{held, held, held}});
  EXPECT_EQ(name_of(steps[0].landmark), "the quest that needs 48 more houses");
  EXPECT_EQ(name_of(steps[1].landmark), "the quest that needs 45 more houses");
  EXPECT_EQ(name_of(steps[2].landmark), "tile 2");
}

TEST(Landmarks, LeaveOutTwinsThatWouldMislead) {
  const auto landmark_with = [](const std::string& other_quest) {
    Game game = game_of_lines("tile 0 0 D0:4@D52+\ntile 0 1 D0:4" + other_quest + "\ntile 0 2 G\n");
    const std::vector<Step> steps =
        Adviser(game).explain({Placement{at_ab(-1, 0), Tile()}}, {pieces_of({Tile()})});
    return name_of(steps[0].landmark);
  };
  EXPECT_EQ(landmark_with("@D53+"), "the quest that needs 48 more houses");
  EXPECT_EQ(landmark_with("@D52+"), "the last tile");
}

TEST(Gains, AreWhatTheGamePays) {
  Game game = game_after(60);
  const Advice advice = Adviser(game).advise({game.next, {Policy::survive}});
  EXPECT_EQ(advice.plan[0].gain.points, advice.moves[0].gain.points);
  EXPECT_EQ(advice.moves[0].cost, 0);
  const Standing before = game.standing;
  for (const RankedMove& move : advice.moves) {
    Trial trial(game);
    trial.play(move.placement.at, game.next[0].turned_to(move.placement.tile));
    EXPECT_EQ(move.gain.points, game.standing.score - before.score);
    EXPECT_EQ(before.stack.value_or(0) + move.gain.tiles - 1, game.standing.stack);
  }
}

TEST(Near, KeepsEveryPolicyNearTheSpotAndCountsTheCost) {
  Game game = game_after(150);
  Adviser adviser(game);
  for (const Policy policy : {Policy::survive, Policy::careful, Policy::dorfperfekt}) {
    const Advice free = adviser.advise({game.next, {policy}});
    const auto far = std::find_if(free.moves.begin(), free.moves.end(), [&](const auto& move) {
      return !is_near(move.placement.at, free.moves[0].placement.at);
    });
    ASSERT_NE(far, free.moves.end());
    const Axial spot = far->placement.at;
    const Advice kept = adviser.advise({.hand = game.next, .strategy = {policy}, .spot = spot});
    for (const RankedMove& move : kept.moves) EXPECT_TRUE(is_near(move.placement.at, spot));
    for (const Step& step : kept.plan) {
      EXPECT_TRUE(step.placement && is_near(step.placement->at, spot));
    }
    EXPECT_GT(kept.sacrifice.value_or(Sacrifice()).rank, 1) << name_of(policy);
  }
}

TEST(Near, NeverDiscardsATileThatFitsElsewhere) {
  Board board;
  for (int a = 0; a < 20; ++a) board.place({at_ab(a, 0), Tile()});
  board.place({at_ab(20, 0), tile_of("TGGGGG")});
  const Advice advice =
      Adviser(board).advise({.hand = pieces_of({tile_of("TTTTTT")}), .spot = Axial{}});
  EXPECT_EQ(advice.plan[0].placement, (Placement{at_ab(21, 0), tile_of("TTTTTT")}));
}

TEST(StayNear, MakesFewerTripsUnlessTheStackIsShort) {
  const Game start = game_after(200);
  const auto play = [&](int stack, bool stays_near, int moves) {
    Game game = start;
    game.standing.stack = stack;
    DealtGame dealt(game, Model::of(game.standing), random_dealer(3));
    return play_with_quests(dealt, moves, {.policy = Policy::survive, .stays_near = stays_near})
        .result;
  };
  EXPECT_LT(play(400, true, 60).trips * 3, play(400, false, 60).trips * 2);
  EXPECT_EQ(play(20, true, 15).score, play(20, false, 15).score);
}

TEST(Landscape, KeepsSegmentsApartAndGivesALakeItsShores) {
  const Game game = game_of_lines("tile 0 0 F0:4+F1:4+C34:1\ntile -1 0 W03:1\n");
  EXPECT_EQ(name_of(look_of(game, game.board.at({}))), "C34+K3+M3+F0+F1");
}

TEST(Landscape, LinesCrossEachEdgeAtItsMiddle) {
  for (const Patch patch : all_patches()) {
    if (patch.motif != Motif::river && patch.motif != Motif::rail) continue;
    for (int side = 0; side < sides; ++side) {
      // The two corners of a strip's end lie on the edge, at equal distances from its middle.
      draw::Point sum;
      int corners = 0;
      for (const auto& polygon : art_of(patch).far.front().polygons) {
        for (const draw::Point point : polygon) {
          const draw::Point upright = turned(point, -60 * side);
          if (upright.y > 1e-6 - hex::sqrt3 / 2) continue;
          sum = sum + upright;
          ++corners;
        }
      }
      EXPECT_EQ(corners > 0, ((patch.edges >> side) & 1) != 0) << patch.name();
      EXPECT_NEAR(sum.x, 0, 1e-6) << patch.name();
    }
  }
}

TEST(Quests, ComeMostNearlyDoneFirstBesideTheLargestGroups) {
  const Game game = game_of_lines("tile 0 0 D0:4@D6+\ntile 0 1 F0:20@F90+\ntile 0 2 D0:7@D60+\n");
  const std::vector<QuestStatus> quests = quests_by_promise(game);
  EXPECT_EQ(quests[0].quest.aim.target, 6);
  EXPECT_EQ(quests[1].quest.aim.target, 90);
  const std::vector<LargeGroup> groups = largest_groups(game);
  ASSERT_EQ(groups.size(), 2);
  EXPECT_EQ(groups[0].at, at_ab(0, 2));
  EXPECT_EQ(groups[1].group.size, 20);
}

}  // namespace
}  // namespace hexwright::dorf

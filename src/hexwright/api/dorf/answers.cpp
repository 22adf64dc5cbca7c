#include "hexwright/api/dorf/answers.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "hexwright/api/dorf/game_members.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/dorf/show/quest_sentences.hpp"

namespace hexwright::api::dorf_api {
namespace {

template <class Item>
std::vector<Item> first_rows(std::vector<Item> items, std::size_t rows) {
  items.resize(std::min(items.size(), rows));
  return items;
}

/// With the way to it from where the player counts.
template <class Item>
struct Located : Item {
  std::string directions;
};

std::vector<Located<dorf::Hole>> located_holes(const Scorecard& card) {
  const std::vector<dorf::Landmark> landmarks = landmarks_of(*card.game);
  return transformed(first_rows(card.holes, card.rows), [&](const dorf::Hole& hole) {
    return Located<dorf::Hole>{
        hole, card.style.viewpoint.directions_to(hole.at, card.game->board, landmarks)};
  });
}

std::vector<Located<dorf::LargeGroup>> located_groups(const Scorecard& card) {
  if (card.game->origin == dorf::Origin::board_file) return {};
  return transformed(largest_groups(*card.game), [&](const dorf::LargeGroup& each) {
    return Located<dorf::LargeGroup>{each,
                                     card.style.viewpoint.directions_to(each.at, card.game->board)};
  });
}

std::vector<Located<dorf::QuestStatus>> located_quests(const Scorecard& card) {
  return transformed(first_rows(quest_statuses(*card.game), card.rows), [&](const auto& status) {
    return Located<dorf::QuestStatus>{
        status, card.style.viewpoint.directions_to(status.quest.at, card.game->board)};
  });
}

const dorf::Game* unless_bare(const dorf::Game& game) {
  return game.origin == dorf::Origin::board_file ? nullptr : &game;
}

std::tuple<int, int, std::optional<int>> score_triple(const dorf::DorfperfektScore& score) {
  const bool is_infinite = score.room == dorf::DorfperfektScore::minus_infinity;
  return {score.ruined, score.fit, is_infinite ? std::nullopt : std::optional(score.room)};
}

void ranked_move_members(Members<dorf::RankedMove> m) {
  m.named("Move", "A position for the tile in hand");
  m("pos", [](auto& move) { return move.placement.at; }, position_pair, "Its a and b");
  m("edges", [](auto& move) { return move.placement.tile.letters(); }, "The best rotation there");
  m("score", &dorf::RankedMove::score, score_triple, "Dorfperfekt's triple, under every policy");
  m("rank", &dorf::RankedMove::rank, "From 1. Moves that tie share one");
  m("heat", &dorf::RankedMove::heat, "From 0 for the best towards 1");
  m("fails", &dorf::RankedMove::fails, "The quests that it would fail");
  m.all_of(&dorf::RankedMove::gain, gain_members);
  m("cost", &dorf::RankedMove::cost,
    "The perfect tiles that it is expected to lose against the best. Null under `dorfperfekt`, and "
    "for a ruin that `careful` avoids");
}

void hole_members(Members<Located<dorf::Hole>> m) {
  m.named("Hole", "An empty position with six neighbours");
  m("pos", &dorf::Hole::at, position_pair, "Its a and b");
  m("shows", &dorf::Hole::shown, tile_letters, "The edges that its neighbours show it");
  m("waiting", &dorf::Hole::waiting, "Its neighbours that are not ruined");
  m(
      "chance", [](auto& hole) { return Exact{std::round(hole.chance * 1e9) / 1e9}; },
      "That the next tile fits perfectly");
  m(
      "wait", [](auto& hole) { return std::llround(hole.expected_wait()); },
      "The tiles until one does");
  m("fillers", &dorf::Hole::fillers, tile_letters, "As they must lie, likeliest first");
  m("directions", &Located<dorf::Hole>::directions, "Where it is, in words");
}

void quest_members(Members<Located<dorf::QuestStatus>> m) {
  m.named("Quest", "An open quest or flag");
  m("pos", [](auto& status) { return status.quest.at; }, position_pair, "Its tile");
  m("target", [](auto& status) { return status.quest.aim.target; }, "Means nothing for a flag");
  m("goal", [](auto& status) { return goal_of(status.quest); }, "What it asks for, in words");
  m("directions", &Located<dorf::QuestStatus>::directions, "Where it is, in words");
  m("group", [](auto& status) { return letter_of(status.quest.kind); }, "D, F, R, T or W");
  m(
      "aim", [](auto& status) { return status.quest.aim.goal; }, dorf::goal_names,
      "`close` is a flag");
  m("progress", [](auto& status) { return status.group.size; }, "The size of its group");
  m("open_edges", [](auto& status) { return status.group.open_edges; }, "Those of its group");
  m("need", &dorf::QuestStatus::need, "The units that it lacks");
  m("tiles_to_go", &dorf::QuestStatus::tiles_to_go,
    "Typical tiles, or a flag's open edges. Null if it cannot be fulfilled");
  m("needs", dorf::needs_of, "The same in words");
  m("hopeless", &dorf::QuestStatus::is_hopeless, "Its group is walled in with too little room");
  m("preplaced", &dorf::QuestStatus::is_preplaced, "Its tile waited out on the map");
}

void lasting_members(Members<dorf::Lasting> m) {
  m.named("Lasting", "Games that were played on from here");
  m("chance", &dorf::Lasting::chance, "That the stack lasts");
  m("moves", &dorf::Lasting::moves, "How far each game was to go");
  m("games", &dorf::Lasting::games, "None if the stack is longer than the moves");
  m("lasted", &dorf::Lasting::lasted, "The games in which it lasted");
}

void forecast_members(Members<dorf::Forecast> m) {
  m.named("Forecast", "Where the stack is heading");
  m("stack", &dorf::Forecast::stack, "Null if it is unknown");
  m("recent_moves", &dorf::Forecast::recent_moves, "The last moves, which the rates come from");
  m("perfect_rate", &dorf::Forecast::perfect_rate, "Perfect tiles for each move");
  m("quest_rate", &dorf::Forecast::quest_rate, "Fulfilled quests for each move");
  m("moves_left", &dorf::Forecast::moves_left,
    "At those rates. Null if the stack is unknown or not shrinking");
  m("lasting", &dorf::Forecast::lasting, lasting_members, "Null if no game was played to its end");
  m("summary", dorf::forecast_in_words, "All of that in words");
}

ToldStep told(const dorf::Step& step) {
  return {step,
          step.placement ? dorf::Viewpoint().directions(step.landmark, step.placement->at) : ""};
}

void mistake_members(Members<dorf::Mistake> m) {
  m.named("Mistake", "A costly move");
  m("move", &dorf::Mistake::move, "Its number, from 1");
  m("cost", &dorf::Mistake::cost, "In perfect tiles");
  m("played", [](auto& mistake) { return told(mistake.played); }, step_members, "The move made");
  m(
      "better", [](auto& mistake) { return told(mistake.better); }, step_members,
      "The one that the judge would make");
}

void group_tile_members(Members<std::pair<dorf::Axial, dorf::Edges>> m) {
  m.named_for_page("GroupTile", "A tile of a group");
  m("pos", [](auto& tile) { return tile.first; }, position_pair, "Its a and b");
  m("sides", [](auto& tile) { return tile.second; }, "A bit for each edge in the group");
}

void outline_members(Members<dorf::GroupOutline> m) {
  m.named_for_page("GroupOutline", "A group, to be lit up");
  m("tiles", &dorf::GroupOutline::tiles, group_tile_members, "In the order placed");
  m("slots", &dorf::GroupOutline::slots, position_pair, "The positions that it can grow into");
}

void judged_members(Members<JudgedMove> m) {
  m("reason", [](auto& move) { return reason_of(move.step); }, "What the move does, in words");
  m("score", &JudgedMove::score, score_triple, "Dorfperfekt's triple");
  m(
      "quests", [](auto& move) { return move.step.quests; }, quest_change_members,
      "Those that it ends, starts or adds to");
  m("near_preplaced", &JudgedMove::is_near_preplaced, "A pre-placed tile may wait beside it");
}

void large_group_members(Members<Located<dorf::LargeGroup>> m) {
  m.named("LargeGroup", "The largest group of a kind, or the largest open one");
  m("pos", &dorf::LargeGroup::at, position_pair, "One of its tiles");
  m("kind", [](auto& each) { return each.group.kind; }, dorf::kind_names, "What it is made of");
  m("size", [](auto& each) { return each.group.size; }, "Its units");
  m("open_edges", [](auto& each) { return each.group.open_edges; }, "None if it is closed");
  m("title", [](auto& each) { return group_in_words(each.group); }, "All of that in words");
  m("directions", &Located<dorf::LargeGroup>::directions, "Where it is, in words");
}

void sacrifice_members(Members<dorf::Sacrifice> m) {
  m.named("Sacrifice", "What a plan near a spot gives up, against the best plan anywhere");
  m("cost", &dorf::Sacrifice::cost, "In perfect tiles, as a move's");
  m("rank", &dorf::Sacrifice::rank, "That of its first move on the whole board");
  m.all_of(&dorf::Sacrifice::gain, gain_members);
  m("summary", dorf::sacrifice_in_words, "All of that in words");
}

void step_picture_members(Members<StepPicture> m) {
  m.named_for_page("StepPicture", "How a move looks");
  m("look", &StepPicture::look, "The tile's patches");
  m("close_up", &StepPicture::close_up, "An SVG picture");
}

std::vector<ToldStep> told_plan(const Suggestion& result) {
  return transformed(result.advice.plan, [&](const dorf::Step& step) {
    return ToldStep{step, result.style.viewpoint.whereabouts(step, result.game->board)};
  });
}

}  // namespace

void suggestion_members(Members<Suggestion> m) {
  const auto guesses = [](auto& result) {
    const bool survives = result.question.strategy.policy == dorf::Policy::survive;
    return survives ? guesses_about(*result.game, result.question.hand)
                    : std::vector<std::string>();
  };
  m.named("Advice", "A plan for the known tiles, and the positions for the one in hand");
  m(
      "moves", [](auto& result) { return first_rows(result.advice.moves, result.style.rows); },
      ranked_move_members, "Best first. The first is the plan's");
  m("plan", told_plan, step_members, "A step for each tile");
  m.optional(
      "gives_up", [](auto& result) { return result.advice.sacrifice; }, sacrifice_members,
      "With `near`");
  m.optional("pictures", &Suggestion::pictures, step_picture_members,
             "With `pictures`: one for each step");
  m(
      "policy", [](auto& result) { return result.question.strategy.policy; }, dorf::policy_names,
      "Who advises");
  m("guesses", guesses, "What `survive` had to assume");
}

void scorecard_members(Members<Scorecard> m) {
  m.named("Score", "How a game stands");
  m.all_of([](auto& card) { return card.game->board.counts(); }, counts_members);
  m(
      "next", [](auto& card) { return tiles_of(card.game->next); }, tile_letters,
      "The tile in hand first");
  m(
      "distinct", [](auto& card) { return dorf::count_forms(card.game->board).size(); },
      "The different tiles on the board");
  m("forecast", &Scorecard::forecast, forecast_members, "Of the stack");
  m("holes", located_holes, hole_members, "Likeliest first");
  m("quests", located_quests, quest_members, "Newest first");
  m("largest_groups", located_groups, large_group_members, "None for a board file");
  m(
      "game", [](auto& card) { return unless_bare(*card.game); }, game_members,
      "Null for a board file");
}

void conversion_members(Members<Conversion> m) {
  m.named("Conversion", "A game in another form");
  m("tiles", [](auto& result) { return result.game->board.size(); }, "The tiles on the board");
  m(
      "next", [](auto& result) { return tiles_of(result.game->next); }, tile_letters,
      "The tile in hand first");
  m.optional("board", &Conversion::board_file, "The board file, if no format is named");
}

void review_members(Members<GameReview> m) {
  m.named("Review", "The costliest moves of a game");
  m("reviewed", [](auto& result) { return result.review.moves; }, "The moves that were judged");
  m(
      "preplaced", [](auto& result) { return result.review.preplaced; },
      "The tiles that were no moves");
  m("quests_failed", [](auto& result) { return result.review.quests_failed; }, "In the whole game");
  m(
      "quests_hopeless", [](auto& result) { return result.review.quests_hopeless; },
      "Open, but walled in");
  m(
      "mistakes", [](auto& result) { return result.review.mistakes; }, mistake_members,
      "Costliest first");
  m("policy", &GameReview::policy, dorf::policy_names, "Who judged");
}

void inspection_members(Members<Inspection> m) {
  m.named_for_page("Inspection", "One position, close up");
  m("pos", &Inspection::at, position_pair, "Its a and b");
  m("tile", &Inspection::tile, tile_letters, "What lies there");
  m("directions", &Inspection::directions, "Where it is, in words");
  m.optional("group", &Inspection::group, outline_members,
             "That of `kind`, or of the tile's quest");
  m.optional("objection", &Inspection::objection, "Why `edges` cannot go there");
  m.all_of(&Inspection::move, judged_members, "If `edges` can go there");
  m.all_of(&Inspection::picture, step_picture_members);
}

void edited_members(Members<EditedFile> m) {
  m.named("Edited", "A board file or a game file after a change");
  m.all_of([](auto& file) { return file.game.board.counts(); }, counts_members);
  m("board", &EditedFile::text, "The file's text");
  m.optional(
      "game", [](auto& file) { return unless_bare(file.game); }, game_members, "For a game file");
  m.optional(
      "ended", [](auto& file) { return unless_bare(file.game) ? &file.ended : nullptr; },
      quest_change_members, "For a game file: the quests that the move ended");
}

}  // namespace hexwright::api::dorf_api

// terra.advise and terra.review. A game of a review's long work is one decision.
#include <algorithm>

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/terra/fairness_members.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/terra/bots/sitting.hpp"
#include "hexwright/terra/show/advice_report.hpp"

namespace hexwright::api::terra_api {
namespace {

using terra::Advice;
using terra::ReviewedMove;

Advice advise(const Request& request) {
  const terra::Replay record = read_sound_game(request, field::game, terra::Seating::may_be_open);
  if (record.open.count > 0) {
    return terra::advice_on_faction(record, request.seed(), request.observer());
  }
  const terra::rules::Game game =
      end_of(record.land, terra::bots::after_commands(record.land, record.history,
                                                      request[field::pending], {.field = "pending"})
                              .history);
  const auto seat = next_to_decide(game);
  if (!seat) {
    throw field::game.error("this game is over", "give only its start, or have it reviewed");
  }
  terra::bots::check_first_sites(game);
  Advice advice = terra::advice_on_move(game, *seat);
  advice.seed = request.seed();
  return advice;
}

void advised_members(Members<Advice::Entry> m) {
  m.named("AdvisedMove", "One choice of whoever must decide");
  m("line", &Advice::Entry::line, "Ready to append to the command list");
  m("text", &Advice::Entry::text, "The same in words");
  m("vp", &Advice::Entry::vp, "The final VP that are expected after the first choice, less `cost`");
  m("cost", &Advice::Entry::cost,
    "What it gives up beside the first: the player's own VP, and the mean of what the rivals gain");
  m("commands", &Advice::Entry::commands, "Those of `line`, one by one, with any `done`");
  m("hexes", &Advice::Entry::hexes, "Those that it changes, in reading order from 0");
  m.optional("faction", &Advice::Entry::faction, faction_id, "That of a `setup` line");
}

void advice_members(Members<Advice> m) {
  m.named("Advice", "What the bots would do next");
  m("faction", &Advice::faction, faction_id,
    "Who must decide; null while the next seat has yet to choose a faction");
  m("seat", &Advice::seat, "Theirs, from 0");
  m("moves", &Advice::moves, advised_members, "The best first; at most 24");
  m("caution", [](auto&) { return terra::advice_caution; }, "How far to trust it");
  m.all_of(&Advice::seed, seed_members);
}

class ReviewJob : public Job {
 public:
  explicit ReviewJob(const Request& request)
      : record_(read_sound_game(request, field::game)),
        decisions_(terra::bots::decisions_of(record_)) {
    if (decisions_.empty()) throw field::game.error("this game has no move to review");
  }

  [[nodiscard]] int games() const override { return static_cast<int>(decisions_.size()); }

  Result play(int game, const search::Observer& /*observer*/) override {
    const terra::bots::Verdict verdict = terra::bots::judge(decisions_[game]);
    return {.row = {verdict.cost, verdict.better.value_or(-1)}};
  }

  [[nodiscard]] terra::GameReview report(const Tally& tally, const Request& /*request*/) const {
    constexpr std::int64_t most = 1'000'000;
    terra::GameReview review{
        transformed(record_.history.setup.seats, &terra::rules::Setup::Entrant::faction)};
    for (const auto& [index, row] : tally.rows) {
      if (row.size() != 2 || row[0] < 0 || std::max(row[0], row[1]) > most) throw damaged_tally();
      const terra::bots::Decision& decision = decisions_[index];
      const auto better =
          row[1] < 0 ? decision.played : better_move(decision, static_cast<int>(row[1]));
      if (!better) throw damaged_tally();
      review.moves.push_back(terra::reviewed(decision, static_cast<int>(row[0]), *better));
    }
    return review;
  }

 private:
  terra::Replay record_;
  std::vector<terra::bots::Decision> decisions_;  ///< On the record's land.
};

void reviewed_move_members(Members<ReviewedMove> m) {
  m.named("ReviewedMove", "One decision of a game");
  m("row", &ReviewedMove::row, "Of a ledger, or among the moves of a command list, from 1");
  m("faction", &ReviewedMove::faction, faction_id, "Who made it");
  m("played", [](auto& move) { return move.played.line; }, "As a line of a command list");
  m(
      "better", [](auto& move) { return move.better.line; },
      "Likewise; the same line if the search found none");
  m("cost", &ReviewedMove::cost,
    "The VP that it gave up: the player's own, and the mean of what the rivals gained");
  m("stage", &ReviewedMove::stage, "Such as Round 3");
  m("frame", &ReviewedMove::passage, "Its place among the `frames` of `terra.replay`");
  m("played_text", [](auto& move) { return move.played.text; }, "In words");
  m("better_text", [](auto& move) { return move.better.text; }, "In words");
  m("played_hexes", [](auto& move) { return move.played.hexes; }, "In reading order from 0");
  m("better_hexes", [](auto& move) { return move.better.hexes; }, "Likewise");
}

void game_review_members(Members<terra::GameReview> m) {
  const auto expected = [](const terra::GameReview& review) {
    return transformed(review.moves, [&](const ReviewedMove& move) {
      Keyed<double> vp;
      for (const terra::rules::FactionId id : review.factions) {
        vp.entries.emplace_back(faction_id(id), move.expected[vp.entries.size()]);
      }
      return vp;
    });
  };
  m.named("GameReview", "What each decision of a game cost");
  m("moves", &terra::GameReview::moves, reviewed_move_members, "In the game's order");
  m("expected", expected, "For each move, the final VP that are expected after it, by faction id");
  m("caution", [](auto&) { return terra::review_caution; }, "How far to trust it");
}

}  // namespace

Operation advise_operation() {
  return operation({"terra.advise",
                    "Rank the choices of whoever must decide next: a faction, a dwelling or a turn",
                    {field::game, field::game_map, field::pending, seed_field}},
                   advise, advice_members,
                   {{"text", [](auto& advice, auto&) { return terra::advice_text(advice); }}});
}

Operation review_operation() {
  return long_operation({"terra.review",
                         "Judge each decision of a game, and list those that cost most",
                         {field::game, field::game_map}},
                        start_job<ReviewJob>, game_review_members,
                        {{"text", [](auto& review, auto&) { return terra::review_text(review); }}});
}

}  // namespace hexwright::api::terra_api

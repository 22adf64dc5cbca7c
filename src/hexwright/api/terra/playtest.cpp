// terra.playtest: many games on one map, as long work.
#include "hexwright/api/terra/fairness_members.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/terra/show/fairness.hpp"
#include "hexwright/terra/show/playtest_report.hpp"

namespace hexwright::api::terra_api {
namespace {

/// A faction's shift then has an error of about half a VP.
constexpr int usual_games = 3500;
constexpr int usual_strong_games = 100;

constexpr auto earlier_playtest =
    word("earlier", "RECORD",
         "The `record` of a play-test of this map, table, bot and network; "
         "`games` more are played, and the answer is of them all")
        .with_no_option();

/// With no games, unless the request has `earlier` ones.
terra::bots::Record read_start(const Request& request) {
  const auto [land, conditions] = read_table(request);
  if (conditions.from && end_of(land, *conditions.from).phase == terra::rules::Phase::over) {
    throw field::from_game.error("this game is over", "give only its start, as far as you like");
  }
  const auto earlier = request[earlier_playtest];
  if (!earlier) return {land, conditions};
  if (auto record = terra::bots::read_record(*earlier, land, conditions)) return std::move(*record);
  throw earlier_playtest.error(
      "these games are of another map, table or version of the bots, so no more can be added",
      "start a new play-test");
}

class PlaytestJob : public Job {
 public:
  explicit PlaytestJob(const Request& request)
      : start_(read_start(request)),
        games_(request[field::games].value_or(start_.conditions.skill == terra::bots::Skill::strong
                                                  ? usual_strong_games
                                                  : usual_games)) {}

  [[nodiscard]] int games() const override { return games_; }

  Result play(int game, const search::Observer& /*observer*/) override {
    terra::bots::Totals totals =
        terra::bots::playtest(start_.land, start_.conditions, start_.next_deal + game, 1);
    return {terra::bots::values_of(totals.numbers())};
  }

  [[nodiscard]] terra::Playtest report(const Tally& tally, const Request& /*request*/) const {
    terra::bots::Totals played(start_.land);
    if (!terra::bots::fill_numbers(played.numbers(), tally.sums) ||
        played.games() != tally.games() || !played.is_plausible(start_.conditions.lineup.players)) {
      throw damaged_tally();
    }
    terra::bots::Record record = start_;
    record.totals += played;
    record.next_deal += tally.played.rbegin()->second;
    return terra::Playtest(std::move(record));
  }

 private:
  terra::bots::Record start_;
  int games_;
};

}  // namespace

Operation playtest_operation() {
  const auto text = [](auto& playtest, auto&) { return terra::playtest_text(playtest); };
  const auto start_vp = [](auto& playtest, auto&) {
    return terra::write_start_vp(terra::start_vp_of(playtest.fairness).vp);
  };
  return long_operation(
      {"terra.playtest", "Have bots play a map many times, and say how fair it is",
       Fields{field::played_map, field::games} + table_fields() + Fields{earlier_playtest}},
      start_job<PlaytestJob>, playtest_members, {{"text", text}, {"start-vp", start_vp}});
}

}  // namespace hexwright::api::terra_api

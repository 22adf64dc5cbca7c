// terra.playtest: many games on one map, as long work.
#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/terra/play.hpp"
#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/start_vp.hpp"
#include "hexwright/terra/show/playtest_report.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api::terra_api {
namespace {

namespace bots = terra::bots;
namespace rules = terra::rules;

/// A faction's margin then has an error of about half a VP.
constexpr int usual_games = 3500;
constexpr int usual_strong_games = 100;

Json error_json(const search::Estimate& estimate) {
  return estimate.standard_error ? figure(*estimate.standard_error) : Json();
}

Json showing_json(const bots::Showing& showing) {
  return {{"games", showing.games},
          {"margin", figure(showing.margin.mean)},
          {"error", error_json(showing.margin)},
          {"win_percent", figure(showing.win_percent.mean)},
          {"win_error", error_json(showing.win_percent)}};
}

void add_shift(Json& faction, const bots::Shift& shift) {
  faction["shift"] = figure(shift.vp.mean);
  faction["shift_error"] = error_json(shift.vp);
  faction["start_vp"] = shift.start_vp;
}

void add_showings(Json& answer, const bots::Findings& findings) {
  for (const rules::FactionId id : rules::all_factions) {
    Json faction = showing_json(findings.factions[id]);
    add_shift(faction, findings.shifts.factions[id]);
    faction["title"] = rules::faction_titles[id];
    faction["home"] = std::string(1, terra::terrain_letters[rules::rulebook().factions[id].home]);
    answer["factions"][std::string(rules::faction_ids[id])] = std::move(faction);
  }
  for (const terra::Terrain colour : terra::colours) {
    answer["colours"][std::string(terra::terrain_names[colour])] =
        showing_json(findings.colours[colour]);
  }
  for (const bots::Showing& seat : findings.seats) answer["seats"].push_back(showing_json(seat));
}

void add_hexes(Json& answer, const rules::Land& land, const bots::Findings& findings) {
  const auto name = [&](rules::Site site) { return land.map().name_of(land.hex(site)); };
  for (rules::Site site = 0; site < land.size(); ++site) {
    const bots::SiteFindings& found = findings.sites[site];
    answer["hexes"].push_back({{"hex", land.hex(site)},
                               {"name", name(site)},
                               {"built_percent", figure(found.built_percent)},
                               {"contested_percent", figure(found.contested_percent)},
                               {"first_dwelling", showing_json(found.first_dwelling)}});
  }
  const auto names = [&](const std::vector<rules::Site>& sites) {
    std::vector<std::string> all(sites.size());
    std::transform(sites.begin(), sites.end(), all.begin(), name);
    return all;
  };
  answer["fought_over"] = names(findings.fought_over);
  answer["never_built"] = names(findings.never_built);
  answer["best_starts"] = names(findings.best_starts);
}

Json baseline_json(const bots::Baseline& baseline, const bots::EvenMargins& original) {
  const bots::Shifts shifts = bots::shifts_between(baseline.margins, original);
  Json map{{"name", baseline.map},
           {"title", terra::find_published(baseline.map)->title},
           {"spread", figure(shifts.spread)}};
  for (const rules::FactionId id : rules::all_factions) {
    const search::Estimate margin = bots::in_vp(baseline.margins[id]);
    Json faction{{"margin", figure(margin.mean)}, {"error", error_json(margin)}};
    add_shift(faction, shifts.factions[id]);
    map["factions"][std::string(rules::faction_ids[id])] = std::move(faction);
  }
  return map;
}

/// The stored play-tests that were played under the same conditions.
Json published_json(const bots::Conditions& conditions) {
  Json maps = Json::array();
  const bots::EvenMargins* original = bots::stored_baseline(conditions);
  for (const bots::Baseline& baseline : bots::baselines()) {
    if (original == nullptr || baseline.players != conditions.lineup.players) continue;
    maps.push_back(baseline_json(baseline, *original));
  }
  return maps;
}

class Playtest : public JsonJob {
 public:
  explicit Playtest(const Request& request)
      : land_(terra::read_map(request[field::map])),
        conditions_(read_conditions(request, land_)),
        games_(request[field::games].value_or(
            conditions_.skill == bots::Skill::fast ? usual_games : usual_strong_games)) {}

  [[nodiscard]] int games() const override { return games_; }

  Result play(int game, const search::Observer& /*observer*/) override {
    bots::Tally tally = bots::playtest(land_, conditions_, game, 1);
    Result result;
    for (const std::int64_t* number : tally.numbers()) result.sums.push_back(*number);
    return result;
  }

  Json report(const Tally& tally, const Request& request) override {
    const bots::Findings findings = bots::findings_of(land_, conditions_, unpack(tally));
    const std::string_view bot = bots::skill_names[conditions_.skill];
    Json answer{{"games", findings.games},
                {"players", conditions_.lineup.players},
                {"bot", bot},
                {"mean_vp", figure(findings.mean_vp.mean)},
                {"mean_vp_error", error_json(findings.mean_vp)},
                {"spread", figure(findings.shifts.spread)},
                {"summary", terra::playtest_summary(land_.map(), findings)},
                {"caution", terra::playtest_caution}};
    add_showings(answer, findings);
    add_hexes(answer, land_, findings);
    answer["published"] = published_json(conditions_);
    answer["seed"] = std::to_string(conditions_.seed);
    answer["version"] = version;
    if (request.format() == "text") {
      answer["output"] =
          fmt::format("{} of {} {} bots. Seed {}, Hexwright {}.\n\n{}",
                      text::count_of(findings.games, "game"), conditions_.lineup.players, bot,
                      conditions_.seed, version, terra::playtest_text(land_, findings));
    } else if (request.format() == "start-vp") {
      rules::StartVp vp;
      for (const rules::FactionId id : rules::all_factions) {
        vp[id] = findings.shifts.factions[id].start_vp;
      }
      answer["output"] = terra::write_start_vp(vp);
    }
    return answer;
  }

 private:
  [[nodiscard]] bots::Tally unpack(const Tally& packed) const {
    bots::Tally tally(land_);
    const std::vector<std::int64_t*> numbers = tally.numbers();
    if (numbers.size() != packed.sums.size()) throw damaged_tally();
    for (std::size_t i = 0; i < numbers.size(); ++i) *numbers[i] = packed.sums[i];
    if (tally.games() != packed.games() || !tally.is_plausible()) throw damaged_tally();
    return tally;
  }

  rules::Land land_;
  bots::Conditions conditions_;
  int games_;
};

}  // namespace

Json published_playtest(std::string_view name) {
  const bots::Conditions usual{};
  const int players = usual.lineup.players;
  const bots::EvenMargins* original = bots::stored_baseline(usual);
  for (const bots::Baseline& baseline : bots::baselines()) {
    if (original == nullptr || baseline.map != name || baseline.players != players) continue;
    bots::Findings findings{.shifts = bots::shifts_between(baseline.margins, *original)};
    std::int64_t seats = 0;
    for (const rules::FactionId id : rules::all_factions) {
      findings.factions[id] = {baseline.margins[id].count, bots::in_vp(baseline.margins[id])};
      seats += baseline.margins[id].count;
    }
    Json playtest = baseline_json(baseline, *original);
    playtest["games"] = seats / players;
    playtest["players"] = players;
    playtest["summary"] = terra::playtest_summary(terra::read_map({baseline.map}), findings);
    playtest["caution"] = terra::playtest_caution;
    return playtest;
  }
  return nullptr;
}

Operation playtest_operation() {
  return {"terra.playtest",
          "Have bots play a map many times, and say who wins",
          Fields{field::map, field::games} + table_fields(),
          {"text", "start-vp"},
          long_work<Playtest>()};
}

}  // namespace hexwright::api::terra_api

// terra.compare: several maps side by side. A game of its long work is one deal, played on each.
#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/terra/answers.hpp"
#include "hexwright/api/terra/fairness.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/terra/show/side_by_side.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api::terra_api {
namespace {

constexpr std::size_t most_compared = 8;
constexpr std::size_t few_differences = 10;

constexpr auto compared_maps =
    list("maps", "MAP...", "Two to eight maps: files, links or names").as_argument().as_required();
constexpr auto compared_names =
    list("names", "NAMES", "What to call the maps, in their order").cut_at("\n").with_no_option();
constexpr auto compared_games =
    field::goal_games.with_help("Games for bots to play on each map; 0 gives only estimates")
        .by_default(2000);

class Comparison : public JsonJob {
 public:
  explicit Comparison(const Request& request)
      : games_(request[compared_games]),
        conditions_{.lineup = {.players = request[field::players].value_or(4)},
                    .seed = request.seed()} {
    const Json* maps = request.find(compared_maps.name);
    if (maps == nullptr || !maps->is_array() || maps->size() < 2 || maps->size() > most_compared) {
      throw compared_maps.error("these are not maps to compare",
                                fmt::format("give 2 to {}", most_compared));
    }
    const std::vector<std::string> names = request[compared_names];
    for (const Json& given : *maps) {
      const std::size_t place = maps_.size();
      const Json one{{compared_maps.name, given}};
      const Request holder(one);
      text::Source source = holder[file(compared_maps.name, {})];
      const std::string numbered = fmt::format("Map {}", place + 1);
      if (source.name.empty()) source.name = numbered;
      const Subject subject(request, source, Rivers::welcome);
      const std::string name = place < names.size() ? text::printable(names[place]) : subject.name;
      maps_.push_back({name.empty() ? numbered : name, subject.review()});
      styles_.push_back(subject.style);
      seat_bots_at(maps_.back());
    }
  }

  [[nodiscard]] int games() const override { return std::max(games_, 1); }

  Result play(int game, const search::Observer& /*observer*/) override {
    Result result;
    for (const auto& land : lands_) {
      if (!land) continue;
      terra::bots::Tally tally = terra::bots::playtest(*land, conditions_, game, 1);
      for (const std::int64_t* number : tally.numbers()) result.sums.push_back(*number);
    }
    return result;
  }

  Json report(const Tally& tally, const Request& request) override {
    unpack(tally);
    std::vector<terra::Measure> differing = terra::differing_measures(maps_);
    Json answer{{"summary", terra::comparison_summary(maps_)}, {"measures", Json::array()}};
    for (std::size_t i = 0; i < maps_.size(); ++i) answer["maps"].push_back(map_json(i));
    for (const terra::Measure measure : differing) {
      answer["measures"].push_back(measure_json(measure));
    }
    answer["seed"] = std::to_string(conditions_.seed);
    answer["version"] = version;
    answer["warnings"] = warnings_;

    if (!request[field::all]) differing.resize(std::min(differing.size(), few_differences));
    if (request.format() == "text") {
      answer["output"] = terra::comparison_text(maps_, differing, request.terminal()) +
                         fmt::format("\nSeed {}, Hexwright {}\n", conditions_.seed, version);
    } else if (request.format() == "svg") {
      answer["output"] = draw::to_svg(terra::draw_comparison(maps_, differing));
    }
    return answer;
  }

 private:
  /// A map that bots cannot play is still compared by its measures.
  void seat_bots_at(const terra::Compared& map) {
    std::optional<terra::rules::Land>& land = lands_.emplace_back();
    if (games_ == 0 || map.review.stage == terra::Stage::river) return;
    try {
      terra::bots::check_lineup(land.emplace(map.review.map), conditions_.lineup);
    } catch (const text::InputError& error) {
      land.reset();
      warnings_.push_back(fmt::format("{} is not play-tested: {}", map.name, error.cause()));
    }
  }

  void unpack(const Tally& packed) {
    std::size_t at = 0;
    for (std::size_t i = 0; i < maps_.size(); ++i) {
      if (!lands_[i]) continue;
      terra::bots::Tally tally(*lands_[i]);
      for (std::int64_t* number : tally.numbers()) {
        if (at == packed.sums.size()) throw damaged_tally();
        *number = packed.sums[at++];
      }
      if (tally.games() != packed.games() || !tally.is_plausible()) throw damaged_tally();
      maps_[i].playtest = terra::bots::findings_of(*lands_[i], conditions_, tally);
    }
  }

  [[nodiscard]] Json map_json(std::size_t place) const {
    const terra::Compared& map = maps_[place];
    Json json = review_answer(map.review);
    json.erase("warnings");
    json["name"] = map.name;
    json["style"] = terra::style_names[styles_[place]];
    json["games"] = map.playtest ? map.playtest->games : 0;
    const auto shifts = map.shifts();
    if (!shifts) return json;
    json["spread"] = figure(terra::spread_of(*shifts));
    json["factions"] = shifts_json(*shifts);
    for (const terra::rules::FactionId id : terra::rules::all_factions) {
      const auto error = map.error_of(id);
      json["factions"][std::string(terra::rules::faction_ids[id])]["shift_error"] =
          error ? figure(*error) : Json();
    }
    return json;
  }

  [[nodiscard]] Json measure_json(terra::Measure measure) const {
    const terra::MeasureInfo& about = info(measure);
    Json json{{"measure", about.name},
              {"title", about.title},
              {"meaning", about.meaning},
              {"decimals", about.decimals}};
    for (const terra::Compared& map : maps_) {
      json["values"].push_back(figure(map.review.panel.values[measure]));
      json["met"].push_back(!map.review.misses(measure));
    }
    return json;
  }

  int games_;
  terra::bots::Conditions conditions_;
  std::vector<terra::Compared> maps_;
  std::vector<terra::Style> styles_;
  std::vector<std::optional<terra::rules::Land>> lands_;
  std::vector<std::string> warnings_;
};

}  // namespace

Operation compare_operation() {
  return {
      "terra.compare",
      "Put several maps side by side, with play-tests and the measures that differ",
      Fields{compared_maps, compared_names, compared_games,
             field::players.with_help("The bots in each game (default 4)"), seed_field,
             field::all.with_help("Show every measure that differs, and not only the first ten")} +
          judging_fields(),
      {"text", "svg"},
      long_work<Comparison>()};
}

}  // namespace hexwright::api::terra_api

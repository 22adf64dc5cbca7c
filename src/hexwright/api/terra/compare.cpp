// terra.compare: several maps side by side. A game of its long work is one deal, played on each.
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <optional>

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/terra/fairness_members.hpp"
#include "hexwright/api/terra/map_members.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/api/terra/subject.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/terra/show/side_by_side.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::api::terra_api {
namespace {

constexpr std::size_t most_compared = 8;

constexpr auto compared_maps =
    list("maps", "MAP...", "Two to eight maps: files, links or names").as_argument().as_required();
constexpr auto compared_names =
    list("names", "NAMES", "What to call the maps, in their order").cut_at("\n").with_no_option();
constexpr auto compared_games =
    field::goal_games
        .with_help("Games for bots to play on each map; 0 takes stored games or the estimate")
        .by_default(2000);

std::vector<terra::Assessment> read_compared(const Request& request) {
  std::vector<text::Source> sources = request.files(compared_maps);
  if (sources.size() < 2 || sources.size() > most_compared) {
    throw compared_maps.error("these are not maps to compare",
                              fmt::format("give 2 to {}", most_compared));
  }
  const std::vector<std::string> names = request[compared_names];
  std::vector<terra::Assessment> maps;
  for (text::Source& source : sources) {
    const std::size_t place = maps.size();
    const std::string numbered = fmt::format("Map {}", place + 1);
    if (source.name.empty()) source.name = numbered;
    terra::Assessment& map =
        maps.emplace_back(Subject(request, source, Rivers::welcome).assess(request));
    if (place < names.size()) map.name = text::printable(names[place]);
    if (map.name.empty()) map.name = numbered;
  }
  return maps;
}

class ComparisonJob : public Job {
 public:
  explicit ComparisonJob(const Request& request)
      : games_(request[compared_games]), unplayed_{read_compared(request), request.seed()} {
    if (games_ == 0) return;
    deals_.emplace(unplayed_.maps,
                   terra::bots::Conditions{.lineup = read_group(request), .seed = request.seed()});
  }

  [[nodiscard]] int games() const override { return std::max(games_, 1); }

  Result play(int game, const search::Observer& /*observer*/) override {
    return {deals_ ? deals_->play(game) : Numbers()};
  }

  [[nodiscard]] terra::Comparison report(const Tally& tally, const Request& request) const {
    terra::Comparison comparison = unplayed_;
    if (!deals_) return comparison;
    if (!deals_->judge(comparison.maps, tally.sums, tally.games())) throw damaged_tally();
    for (const std::string& sentence : deals_->left_out()) request.warn(sentence);
    return comparison;
  }

 private:
  int games_;
  terra::Comparison unplayed_;
  std::optional<terra::SameDeals> deals_;
};

void compared_members(Members<terra::Assessment> m) {
  using terra::Assessment;
  m.named("Compared", "One map of a comparison");
  m("name", &Assessment::name, "What it is called there");
  m.all_of(assessment_members);
  m.all_of([](auto& map) { return map.review.coloured_map(); }, coloured_members,
           "Not for a river");
  m("style", &Assessment::style, terra::style_names, "The style that it is judged as");
  m(
      "games", [](auto& map) { return map.fairness ? map.fairness->games : 0; },
      "With none, the shifts are estimates");
  m.all_of(&Assessment::fairness, shifts_members, "Where there is `fairness`");
}

struct Difference {
  terra::Measure measure{};
  std::vector<double> values;
  std::deque<bool> met;
};

std::vector<Difference> differences_in(const terra::Comparison& comparison) {
  std::vector<Difference> differences;
  for (const terra::Measure measure : terra::differing_measures(comparison.maps)) {
    Difference& difference = differences.emplace_back(Difference{measure});
    for (const terra::Assessment& map : comparison.maps) {
      difference.values.push_back(map.review.panel.values[measure]);
      difference.met.push_back(!map.review.misses(measure));
    }
  }
  return differences;
}

void difference_members(Members<Difference> m) {
  m.named("Difference", "A measure on which the maps differ");
  m.all_of(&Difference::measure, measure_members);
  m("values", &Difference::values, "For each map");
  m("met", &Difference::met, "For each map, whether that is within its limit");
}

void comparison_members(Members<terra::Comparison> m) {
  m.named("Comparison", "Several maps side by side");
  m(
      "summary", [](auto& comparison) { return terra::comparison_summary(comparison.maps); },
      "Which is fairest at the table; empty if fewer than two can be played");
  m("maps", &terra::Comparison::maps, compared_members, "In the order given");
  m("measures", differences_in, difference_members, "Those that differ most come first");
  m.all_of(&terra::Comparison::seed, seed_members);
}

std::vector<terra::Measure> measures_to_show(const terra::Comparison& comparison,
                                             const Request& request) {
  constexpr std::size_t few = 10;
  std::vector<terra::Measure> differing = terra::differing_measures(comparison.maps);
  if (!request[field::all]) differing.resize(std::min(differing.size(), few));
  return differing;
}

}  // namespace

Operation compare_operation() {
  const auto text = [](auto& comparison, const Request& request) {
    return terra::comparison_text(comparison, measures_to_show(comparison, request),
                                  request.terminal());
  };
  const auto svg = [](auto& comparison, const Request& request) {
    return draw::to_svg(
        terra::draw_comparison(comparison.maps, measures_to_show(comparison, request)));
  };
  return long_operation(
      {"terra.compare", "Say which of several maps is fairest, and on which measures they differ",
       Fields{compared_maps, compared_names, compared_games} + group_fields() +
           Fields{seed_field, field::known_playtests,
                  field::all.with_help(
                      "Show every measure that differs, and not only the first ten")} +
           judging_fields()},
      start_job<ComparisonJob>, comparison_members, {{"text", text}, {"svg", svg}});
}

}  // namespace hexwright::api::terra_api

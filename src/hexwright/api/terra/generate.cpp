// terra.generate, for each of its three goals.
#include <fmt/format.h>

#include "hexwright/api/terra/answers.hpp"
#include "hexwright/api/terra/fairness.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/terra/design/search.hpp"
#include "hexwright/terra/show/fairness.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/terra/show/sentences.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api::terra_api {
namespace {

/// A map that a search found, and what its goal has to say of it.
struct Found {
  terra::Review review;
  Json answer;
  std::string description;
  std::vector<std::string> text_parts;
  terra::Printing printing;

  Found(terra::Review reviewed, std::uint64_t evaluations,
        terra::Algorithm algorithm = terra::Algorithm::anneal)
      : review(std::move(reviewed)), answer(review_answer(review)) {
    answer["algorithm"] = terra::algorithm_names[algorithm];
    answer["evaluations"] = evaluations;
    answer["legal"] = !review.misses(terra::Measure::f1);
  }

  void name_style(terra::Style style) {
    answer["style"] = terra::style_names[style];
    description = style_line(review.map.board, style);
  }

  void tell_misses() {
    if (!review.missed.empty()) answer["warnings"].push_back(terra::shortfall_of(review));
  }
};

terra::Standard standard_for(const Request& request, const terra::Plan& plan, terra::Style style) {
  return read_standard(request, terra::default_limits(style, plan.board(), plan.counts()));
}

Found find_for_paper(const Request& request, const terra::Plan& plan) {
  const terra::PaperSearch options = read_paper_search(request);
  search::Budget budget =
      read_budget(request, terra::default_paper_evaluations(options.algorithm, plan.board()));
  const terra::Standard standard = read_standard(request, terra::paper_limits());
  const terra::Map map = terra::search_paper(plan, options, request.seed(), budget);
  Found found({map, standard}, budget.spent(), options.algorithm);
  found.answer["legal"] = found.review.missed.empty();
  found.description = fmt::format("{}, the paper's goal ({}) by {}", terra::size_of(map.board),
                                  terra::reading_names[options.reading],
                                  text::to_lower(terra::algorithm_titles[options.algorithm]));
  found.text_parts = {terra::requirements_text(map), terra::weak_spots_text(found.review)};
  found.tell_misses();
  return found;
}

Found find_for_design(const Request& request, const terra::Plan& plan) {
  const terra::Style style = style_for(request, plan);
  const terra::Standard standard = standard_for(request, plan, style);
  search::Budget budget = read_budget(request, terra::default_design_evaluations(plan.board()));
  const terra::Map map = terra::search_design(plan, standard, request.seed(), budget);
  Found found({map, standard}, budget.spent());
  found.name_style(style);
  found.text_parts = {terra::weak_spots_text(found.review),
                      add_estimate(found.answer, found.review)};
  found.tell_misses();
  return found;
}

/// Shows `observer` one stretch of the whole work, in percent.
search::Observer stretch_of(const search::Observer& observer, std::uint64_t from,
                            std::uint64_t to) {
  if (!observer) return {};
  return [=](const search::Progress& now) {
    constexpr std::uint64_t steps = 1000;
    const double share = static_cast<double>(now.done) / static_cast<double>(now.total);
    return observer({from * steps + static_cast<std::uint64_t>(
                                        share * static_cast<double>((to - from) * steps)),
                     100 * steps});
  };
}

Found find_for_play(const Request& request, const terra::Plan& plan) {
  const terra::Style style = style_for(request, plan);
  const terra::Standard standard = standard_for(request, plan, style);
  const terra::FairSearch search = read_fair_search(request, terra::FairSearch::usual_games);
  check_playable(any_map_of(plan));
  const std::uint64_t search_percent = search.games > 0 ? 80 : 100;
  const terra::FairMap fair =
      terra::search_fair(plan, standard, search, stretch_of(request.observer(), 0, search_percent));

  Found found({fair.map, standard}, fair.evaluations);
  found.name_style(style);
  found.description += ", made for fair play";
  found.answer["search_games"] = fair.games;
  add_estimate(found.answer, found.review);
  const Request last_stretch(request.fields(), stretch_of(request.observer(), search_percent, 100));
  const std::string yielded = terra::describe_yielded(found.review);
  found.answer["yielded"] = yielded;
  found.text_parts = {add_handicaps(found.answer, last_stretch, fair.map, search, found.printing),
                      terra::paragraph(yielded)};
  found.review = {fair.map, terra::binding_in_play(standard)};
  found.tell_misses();
  return found;
}

/// The partial map as it was read: a row of letters, `?` and `*` for each of the board's.
Json pins_json(const terra::Plan& plan) {
  std::vector<std::string> rows(plan.board().rows);
  for (terra::Hex hex = 0; hex < plan.board().hexes(); ++hex) {
    const terra::Pin& pin = plan.pin(hex);
    const char open = pin.land_only ? '*' : '?';
    rows[plan.board().row_of(hex)] += pin.terrain ? terra::terrain_letters[*pin.terrain] : open;
  }
  return rows;
}

}  // namespace

Json generate(const Request& request) {
  constexpr EnumArray<Goal, Found (*)(const Request&, const terra::Plan&), 3> searches{
      {find_for_design, find_for_paper, find_for_play}};
  const Goal goal = read_goal(request);
  const terra::Plan plan = read_plan(request);
  Found found = searches[goal](request, plan);

  Json& answer = found.answer;
  if (plan.free_hexes().empty()) {
    answer["warnings"].push_back(
        "every hex is pinned, so the map is unchanged; free some, or keep only the water");
  }
  if (goal != Goal::play && request[field::players] == 5) {
    answer["warnings"].push_back(
        "five players get the same map as four, as in the printed game; only the goal play tells "
        "them apart");
  }
  if (request.has(field::from)) answer["pins"] = pins_json(plan);
  answer["goal"] = goal_names[goal];
  answer["seed"] = std::to_string(request.seed());
  answer["version"] = version;
  const terra::Caption caption{
      "Terra Mystica map",
      fmt::format("{}, seed {}, Hexwright {}", found.description, request.seed(), version)};
  add_output(answer, request, found.review,
             {.caption = caption,
              .text_parts = [&] { return found.text_parts; },
              .printing = found.printing});
  return answer;
}

}  // namespace hexwright::api::terra_api

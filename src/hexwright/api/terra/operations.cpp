#include "hexwright/api/terra/operations.hpp"

#include <fmt/format.h>

#include "hexwright/api/terra/answers.hpp"
#include "hexwright/api/terra/fairness.hpp"
#include "hexwright/api/terra/play.hpp"
#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/api/terra/subject.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/paper/study.hpp"
#include "hexwright/terra/show/fairness.hpp"
#include "hexwright/terra/show/picture.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/terra/show/sentences.hpp"
#include "hexwright/terra/show/sites.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api::terra_api {
namespace {

Json detailed_answer(const Subject& subject, const terra::Review& review) {
  Json answer = review_answer(review);
  answer["style"] = terra::style_names[subject.style];
  add_details(answer, review);
  return answer;
}

/// The answer of `terra.playtest` that ships with a fair map; null for any other map.
Json stored_playtest(const terra::Map& map) {
  for (const terra::FairMapFile& fair : terra::fair_maps()) {
    if (terra::read_map({fair.map.text}) == map) return Json::parse(fair.playtest);
  }
  return nullptr;
}

Json shipped_json(const terra::PublishedMap& map, Json playtest) {
  return {{"name", map.name},
          {"title", map.title},
          {"rows", terra::letter_rows(terra::read_map({map.text}))},
          {"playtest", std::move(playtest)}};
}

}  // namespace

Json score(const Request& request) {
  const Subject subject(request, request[field::map], Rivers::welcome);
  const terra::Review review = subject.review();
  const bool all = request[field::all];
  Json answer = detailed_answer(subject, review);
  warn_of_shortfall(answer, request, review);
  const Json playtest = stored_playtest(subject.map);
  std::string in_play = add_estimate(answer, review);
  if (!playtest.is_null()) {
    answer["playtest"] = playtest;
    in_play = terra::start_vp_text(start_vp_in(playtest)) + '\n' +
              terra::paragraph(fmt::format(
                  "This map is made for fair play, which needs uneven ground. Its spread is "
                  "{:.1f}; the original's is {:.1f}. {}",
                  playtest["spread"].get<double>(), terra::spread_of({}), source_of(playtest)));
  }
  constexpr std::size_t few_weak_spots = 5;
  const auto text_parts = [&]() -> std::vector<std::string> {
    if (!all) return {in_play, "The full report (--all) has every limit and measure.\n"};
    if (subject.stage == terra::Stage::river) return {terra::panel_text(review)};
    return {in_play, terra::requirements_text(review.map) + terra::offenders_text(review.map),
            terra::panel_text(review), terra::colours_text(review),
            terra::site_advice_text(review.map)};
  };
  add_output(answer, request, review,
             {.caption = {subject.heading(), style_line(review.map.board, subject.style)},
              .text_parts = text_parts,
              .lead = terra::weak_spots_text(review, all ? terra::measure_count : few_weak_spots)});
  return answer;
}

Json convert(const Request& request) {
  const Subject subject(request, request[field::map]);
  Json answer = map_answer(subject.map);
  terra::Printing printing;
  if (request.has(field::start_vp)) {
    print_start_vp(printing, read_start_vp(request), "");
  } else if (const Json playtest = stored_playtest(subject.map); !playtest.is_null()) {
    print_start_vp(printing, start_vp_in(playtest), source_of(playtest));
  }
  add_output(answer, request, {subject.map, {}},
             {.caption = {subject.heading(), terra::size_of(subject.map.board)},
              .text_parts = [&] { return std::vector{terra::site_advice_text(subject.map)}; },
              .printing = printing});
  return answer;
}

Json limits(const Request& request) {
  const terra::Plan plan = read_plan(request);
  const terra::Standard standard = read_standard(
      request, terra::default_limits(style_for(request, plan), plan.board(), plan.counts()));
  Json answer;
  for (const terra::Measure measure : terra::measures) {
    answer["limits"][std::string(info(measure).name)] = limit_json(standard.limits[measure]);
  }
  if (request.format() == "text") answer["output"] = terra::write_limits(standard.limits);
  return answer;
}

Json view(const Request& request) {
  const Subject subject(request, request[field::map], Rivers::welcome);
  const terra::Review review = subject.review();
  Json answer = detailed_answer(subject, review);
  warn_of_shortfall(answer, request, review);
  add_estimate(answer, review);
  answer["names"] = Json::array();
  for (terra::Hex hex = 0; hex < subject.map.board.hexes(); ++hex) {
    answer["names"].push_back(subject.map.name_of(hex));
  }
  terra::Marks marks = terra::marks_for(review);
  marks.swaps = read_marked_swaps(request, subject.map);
  answer["board"] = board_view(terra::draw_board(subject.map, marks));
  return answer;
}

Json sketch(const Request& request) {
  const Subject subject(request, request[field::map], Rivers::welcome);
  Json answer{{"svg", draw::to_svg(terra::draw_sketch(subject.map, subject.stage))}};
  if (request[field::bare_board]) {
    answer["board"] = board_view(terra::draw_board(subject.map, {.stage = subject.stage}));
  }
  return answer;
}

Json catalogue(const Request& /*request*/) {
  Json answer;
  for (const terra::Terrain terrain : terra::terrains) {
    answer["terrains"].push_back({{"letter", std::string(1, terra::terrain_letters[terrain])},
                                  {"name", terra::terrain_names[terrain]},
                                  {"colour", draw::css(terra::colour_of(terrain))},
                                  {"svg", draw::to_svg(terra::draw_tile(terrain))}});
  }
  const Json official = shifts_json({});
  for (const auto& faction : official.items()) {
    answer["factions"].push_back({{"id", faction.key()},
                                  {"title", faction.value().at("title")},
                                  {"home", faction.value().at("home")},
                                  {"start_vp", faction.value().at("start_vp")}});
  }
  for (const terra::PublishedMap& map : terra::published_maps()) {
    answer["published"].push_back(shipped_json(map, published_playtest(map.name)));
  }
  for (const terra::FairMapFile& fair : terra::fair_maps()) {
    answer["fair"].push_back(shipped_json(fair.map, Json::parse(fair.playtest)));
  }
  return answer;
}

/// One run of each algorithm from the same seed. With a rising `until`, the chart grows.
Json race(const Request& request) {
  const std::int64_t horizon = request[field::horizon];
  terra::Study study{
      .runs_each = 1,
      .first_seed = request.seed(),
      .evaluations =
          request[field::until.within({1, static_cast<double>(horizon)})].value_or(horizon),
      .reading = request[field::reading]};
  for (const terra::Algorithm algorithm : terra::algorithms) study.entries.push_back({algorithm});

  Json answer{{"seed", std::to_string(study.first_seed)}, {"version", version}};
  std::vector<terra::Run> runs;
  for (int index = 0; index < study.size(); ++index) {
    const terra::Run& run = runs.emplace_back(study.run(index, request.observer()));
    const terra::Algorithm algorithm = study.entry_of(index).algorithm;
    answer["results"].push_back({{"algorithm", terra::algorithm_names[algorithm]},
                                 {"title", terra::algorithm_titles[algorithm]},
                                 {"requirements", terms_json(run.terms)},
                                 {"evaluations", run.evaluations}});
  }
  draw::Chart chart = terra::convergence_chart(terra::summarise(study, runs));
  chart.x_most = static_cast<double>(horizon);
  chart.width = 380;
  chart.paper = draw::none;
  answer["svg"] = draw::to_svg(draw::plot(chart));
  return answer;
}

}  // namespace hexwright::api::terra_api

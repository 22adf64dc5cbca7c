#include "hexwright/api/terra/operations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/terra/answers.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/terra/design/search.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/paper/study.hpp"
#include "hexwright/terra/show/picture.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api::terra_api {
namespace {

/// A user's map, and what the request judges it by.
struct Subject {
  terra::Map map;
  std::string heading = "Terra Mystica map";
  terra::Style style;
  terra::Standard standard;

  explicit Subject(const Request& request) : Subject(request, request[field::map]) {}

  Subject(const Request& request, const text::Source& source)
      : map(terra::read_map(source)),
        style(request[field::style].value_or(terra::style_of(map))),
        standard(read_standard(request, terra::default_limits(style, map.board, map.counts()))) {
    const std::string file = source.name.substr(source.name.rfind('/') + 1);
    if (const auto* published = terra::find_published(source.bytes)) {
      heading += fmt::format(": {}", published->title);
    } else if (file.find('.') != std::string::npos) {  // A pipe has no name worth showing.
      heading += ": " + file;
    }
  }
};

std::string size_of(const terra::Board& board) {
  return fmt::format("{}x{}{}", board.width, board.rows, board.skewed ? " skewed" : "");
}

std::string style_line(const terra::Board& board, terra::Style style) {
  return fmt::format("{}, {} style", size_of(board), terra::style_names[style]);
}

/// Sets `output`. `text_parts` gives what the text says between the board and the links.
template <class Parts>
void add_output(Json& answer, const Request& request, const terra::Review& review,
                const terra::Caption& caption, const Parts& text_parts) {
  const terra::Map& map = review.map;
  const std::string format = request.format();
  add_export(answer, map, format);
  if (format == "svg") {
    answer["output"] = draw::to_svg(
        terra::draw_poster(map, terra::marks_for(map, review.standard),
                           {caption.heading, caption.subheading + ". " + review.verdict() + "."}));
  } else if (format == "text") {
    std::vector<std::string> parts = text_parts();
    parts.insert(parts.begin(), {fmt::format("{}\n{}\n", caption.heading, caption.subheading),
                                 terra::board_text(map, request.terminal())});
    parts.push_back(terra::links_text(map));
    answer["output"] = text::join(parts, "\n");
  }
}

/// A map that a search found, and how it was asked for.
struct Found {
  terra::Review review;
  std::uint64_t evaluations;
  Json method;
  std::string description;
};

Found find_for_paper(const Request& request, const terra::Plan& plan) {
  const terra::PaperSearch options = read_paper_search(request);
  search::Budget budget =
      read_budget(request, terra::default_paper_evaluations(options.algorithm, plan.board()));
  const terra::Standard standard = read_standard(request, terra::paper_limits());
  const terra::Map map = terra::search_paper(plan, options, request.seed(), budget);
  return {{map, standard},
          budget.spent(),
          {{"algorithm", terra::algorithm_names[options.algorithm]}},
          fmt::format("{}, the paper's goal ({}) by {}", size_of(plan.board()),
                      terra::reading_names[options.reading],
                      text::to_lower(terra::algorithm_titles[options.algorithm]))};
}

/// Water that the pins settle has its style already.
terra::Style style_for(const Request& request, const terra::Plan& plan) {
  if (const auto style = request[field::style]) return *style;
  if (!plan.open_hexes().empty()) return terra::Style::river;
  terra::Map any{plan.board()};
  search::Random random(0);
  plan.deal(any.terrain, random);
  return terra::style_of(any);
}

Found find_for_design(const Request& request, const terra::Plan& plan) {
  const terra::Style style = style_for(request, plan);
  const terra::Standard standard =
      read_standard(request, terra::default_limits(style, plan.board(), plan.counts()));
  search::Budget budget = read_budget(request, terra::default_design_evaluations(plan.board()));
  const terra::Map map = terra::search_design(plan, standard, request.seed(), budget);
  return {{map, standard},
          budget.spent(),
          {{"algorithm", "anneal"}, {"style", terra::style_names[style]}},
          style_line(plan.board(), style)};
}

Json detailed_answer(const Subject& subject, const terra::Review& review) {
  Json answer = review_answer(review);
  answer["style"] = terra::style_names[subject.style];
  add_details(answer, review);
  return answer;
}

}  // namespace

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

Json generate(const Request& request) {
  const Goal goal = read_goal(request);
  const terra::Plan plan = read_plan(request);
  const Found found = (goal == Goal::paper ? find_for_paper : find_for_design)(request, plan);
  const terra::Review& review = found.review;

  Json answer = review_answer(review);
  if (plan.free_hexes().empty()) {
    answer["warnings"].push_back(
        "every hex is pinned, so the map is unchanged; free some, or keep only the water");
  }
  if (request.has(field::from)) answer["pins"] = pins_json(plan);
  answer["goal"] = goal_names[goal];
  answer.update(found.method);
  answer["evaluations"] = found.evaluations;
  answer["seed"] = std::to_string(request.seed());
  answer["version"] = version;
  answer["legal"] =
      goal == Goal::paper ? review.missed.empty() : !review.misses(terra::Measure::f1);
  const terra::Caption caption{
      "Terra Mystica map",
      fmt::format("{}, seed {}, Hexwright {}", found.description, request.seed(), version)};
  add_output(answer, request, review, caption, [&] {
    return std::vector{terra::requirements_text(review.map), terra::weak_spots_text(review)};
  });
  return answer;
}

Json score(const Request& request) {
  const Subject subject(request);
  const terra::Map& map = subject.map;
  const terra::Review review(map, subject.standard);
  Json answer = detailed_answer(subject, review);
  add_output(answer, request, review, {subject.heading, style_line(map.board, subject.style)}, [&] {
    return std::vector{terra::requirements_text(map) + terra::offenders_text(map),
                       terra::panel_text(review), terra::colours_text(review),
                       terra::factions_text(map), terra::weak_spots_text(review)};
  });
  return answer;
}

Json improve(const Request& request) {
  const Subject subject(request);
  const terra::ImproveOptions options{.swaps = request[field::swaps],
                                      .locked = read_locked(request, subject.map)};
  search::Budget budget =
      read_budget(request, terra::default_improve_evaluations(subject.map.board, options.swaps));
  const terra::Improved improved = terra::improve(subject.map, subject.standard, options, budget);
  const terra::Review review(improved.map, subject.standard);

  Json answer = review_answer(review);
  answer["style"] = terra::style_names[subject.style];
  answer["swaps"] = swaps_json(subject.map, improved.swaps);
  answer["legal"] = !review.misses(terra::Measure::f1);
  const terra::Caption caption{
      subject.heading,
      fmt::format("{}, after {}", style_line(review.map.board, subject.style),
                  text::count_of(static_cast<std::int64_t>(improved.swaps.size()), "swap"))};
  add_output(answer, request, review, caption, [&] {
    return std::vector{terra::swaps_text(subject.map, improved.swaps),
                       terra::weak_spots_text(review)};
  });
  return answer;
}

Json convert(const Request& request) {
  const Subject subject(request);
  Json answer = map_answer(subject.map);
  add_export(answer, subject.map, request.format());
  if (request.format() == "svg") {
    answer["output"] = draw::to_svg(
        terra::draw_poster(subject.map, {}, {subject.heading, size_of(subject.map.board)}));
  }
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
  const Subject subject(request);
  Json answer = detailed_answer(subject, {subject.map, subject.standard});
  answer["names"] = Json::array();
  for (terra::Hex hex = 0; hex < subject.map.board.hexes(); ++hex) {
    answer["names"].push_back(subject.map.name_of(hex));
  }
  answer["board"] =
      board_view(terra::draw_board(subject.map, terra::marks_for(subject.map, subject.standard)));
  return answer;
}

Json sketch(const Request& request) {
  return {{"svg", draw::to_svg(terra::draw_sketch(terra::read_map(request[field::map])))}};
}

Json catalogue(const Request& /*request*/) {
  Json answer;
  for (const terra::Terrain terrain : terra::terrains) {
    answer["terrains"].push_back({{"letter", std::string(1, terra::terrain_letters[terrain])},
                                  {"name", terra::terrain_names[terrain]},
                                  {"svg", draw::to_svg(terra::draw_tile(terrain))}});
  }
  for (const terra::PublishedMap& map : terra::published_maps()) {
    answer["published"].push_back({{"name", map.name}, {"title", map.title}});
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

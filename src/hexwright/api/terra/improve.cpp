#include <fmt/format.h>

#include "hexwright/api/terra/answers.hpp"
#include "hexwright/api/terra/fairness.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::api::terra_api {
namespace {

/// A user asks for another character by `reshape`, by another style, or in a limits file.
terra::Standard standard_to_search_by(const Request& request, const Subject& subject) {
  const terra::Map& map = subject.map;
  if (request[field::reshape] || subject.style != terra::style_of(map)) return subject.standard;
  const terra::Limits usual = terra::default_limits(subject.style, map.board, map.counts());
  return read_standard(request, terra::keeping_character(usual, map));
}

terra::ImproveOptions read_swaps(const Request& request, const terra::Map& map) {
  return {.swaps = request[field::swaps], .locked = read_locked(request, map)};
}

terra::Improved swaps_for_design(const Request& request, const Subject& subject) {
  request.refuse({field::goal_games, field::group, field::players},
                 "only the goal play has bots play", "leave this out, or set `goal` to play");
  const terra::ImproveOptions options = read_swaps(request, subject.map);
  search::Budget budget =
      read_budget(request, terra::default_improve_evaluations(subject.map.board, options.swaps));
  return terra::improve(subject.map, standard_to_search_by(request, subject), options, budget);
}

terra::Improved swaps_for_play(const Request& request, const Subject& subject) {
  check_playable(subject.map);
  const terra::ImproveOptions options = read_swaps(request, subject.map);
  terra::FairSearch search = read_fair_search(request, 0);
  search.evaluations = request[field::evaluations].value_or(
      terra::default_improve_evaluations(subject.map.board, options.swaps));
  return terra::improve_for_play(subject.map, standard_to_search_by(request, subject), options,
                                 search, request.observer());
}

}  // namespace

Json improve(const Request& request) {
  const Subject subject(request, request[field::map]);
  const bool for_play = request[field::mending] == Mending::play;
  const terra::Improved improved = (for_play ? swaps_for_play : swaps_for_design)(request, subject);
  const terra::Review review(improved.map, subject.standard);

  Json answer = review_answer(review);
  answer["style"] = terra::style_names[subject.style];
  answer["swaps"] = swaps_json(subject.map, improved.swaps);
  answer["legal"] = !review.misses(terra::Measure::f1);
  const std::string estimate = add_estimate(answer, review);
  std::vector<std::string> text_parts{terra::weak_spots_text(review), estimate};
  Presentation presentation{
      .caption = {subject.heading(),
                  fmt::format("{}, after {}", style_line(review.map.board, subject.style),
                              text::count_of(std::ssize(improved.swaps), "swap"))},
      .text_parts = [&] { return text_parts; },
      .lead = terra::swaps_text(subject.map, improved.swaps)};
  if (for_play) {
    text_parts = {add_handicaps(answer, request, review.map, read_fair_search(request, 0),
                                presentation.printing)};
  } else {
    warn_of_shortfall(answer, request, review);
  }
  for (const terra::Swap& swap : improved.swaps) presentation.swaps.push_back({swap.a, swap.b});
  add_output(answer, request, review, presentation);
  return answer;
}

}  // namespace hexwright::api::terra_api

// The operations that take one map and leave it as it is.
#include <algorithm>
#include <optional>

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/terra/fairness_members.hpp"
#include "hexwright/api/terra/map_members.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/api/terra/subject.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/show/fairness.hpp"

namespace hexwright::api::terra_api {
namespace {

using terra::Assessment;

Assessment score_map(const Request& request) {
  Assessment scored = Subject(request, request[field::map], Rivers::welcome).assess(request);
  warn_of_shortfall(request, scored);
  warn_of_format(request, scored.review.map.board, scored.review.stage);
  return scored;
}

std::string write_scored(const Assessment& scored, const Request& request) {
  using Detail = terra::MapReport::Detail;
  return write_report(terra::MapReport(scored, request[field::all] ? Detail::full : Detail::brief),
                      request);
}

void measured_members(Members<Assessment> m) {
  m.named("Measured", "A map or a river, with every measure");
  m.all_of(assessment_members);
  m.all_of([](auto& scored) { return scored.review.coloured_map(); }, coloured_members,
           "Not for a river");
  m("style", &Assessment::style, terra::style_names, "The style that it is judged as");
  m.all_of(&Assessment::review, detail_members);
}

void scored_members(Members<Assessment> m) {
  m.named("Scored", "A map or a river that was given");
  m.all_of(measured_members);
  m.optional("playtest", &Assessment::playtest, playtest_members,
             "A fair map's stored one, if it is of this table");
}

struct Viewed : Assessment {
  draw::Picture board;
};

Viewed view_map(const Request& request) {
  const Assessment scored = Subject(request, request[field::map], Rivers::welcome).assess(request);
  warn_of_shortfall(request, scored);
  terra::Marks marks = terra::marks_for(scored.review);
  marks.swaps = read_marked_swaps(request, scored.review.map);
  return {scored, terra::draw_board(scored.review.map, marks)};
}

std::vector<std::string> hex_names_of(const Viewed& viewed) {
  const terra::Map& map = viewed.review.map;
  std::vector<std::string> names(map.board.hexes());
  for (terra::Hex hex = 0; hex < map.board.hexes(); ++hex) names[hex] = map.name_of(hex);
  return names;
}

void viewed_members(Members<Viewed> m) {
  m.named_for_page("Viewed", "A map as the page shows it");
  m.all_of(measured_members);
  m("names", hex_names_of, "Of all hexes");
  m("board", &Viewed::board, board_members, "With any `marked` swaps");
}

struct Sketched {
  draw::Picture sketch;
  std::optional<draw::Picture> board;
};

constexpr auto terrain_in_play =
    word("terrain", "LETTERS", "Draw the land as a frame of a game has it");

void transform_to(std::string_view letters, terra::Map& map) {
  const auto misfit = [] {
    return terrain_in_play.error("these are not the letters of a frame on this map");
  };
  if (letters.size() != map.terrain.size()) throw misfit();
  for (std::size_t hex = 0; hex < letters.size(); ++hex) {
    const auto& all = terra::terrains_in_play;
    const auto* found = std::find_if(
        all.begin(), all.end(), [&](auto each) { return terrain_letter(each) == letters[hex]; });
    if (found == all.end() || is_land(*found) != is_land(map.terrain[hex])) throw misfit();
    map.terrain[hex] = *found;
  }
}

Sketched sketch_map(const Request& request) {
  Subject subject(request, request[field::map], Rivers::welcome);
  if (const auto letters = request[terrain_in_play]) transform_to(*letters, subject.map);
  Sketched sketched{terra::draw_sketch(subject.map, subject.stage)};
  if (request[field::bare_board]) {
    sketched.board = terra::draw_board(subject.map, {.stage = subject.stage});
  }
  return sketched;
}

void sketched_members(Members<Sketched> m) {
  m.named_for_page("Sketched", "A map for showing small");
  m("svg", [](auto& sketched) { return draw::to_svg(sketched.sketch); }, "With no names");
  m.optional("board", &Sketched::board, board_members, "With names, and no marks");
}

constexpr auto printed_vp = field::start_vp.with_help(
    "Starting VP to print: the table of 2017, or a faction and a number on each line (default: "
    "those of a report or a fair map)");
constexpr auto printed_vp_source =
    word("start_vp_source", "TEXT", "Sentences on what those rest on").with_no_option();
constexpr auto printed_vp_players = field::table_size.with_help(
    "The players that `start_vp` are for; a PDF then adds estimates for the other numbers");

std::optional<terra::SourcedVp> start_vp_to_print(const Request& request, const terra::Map& map) {
  if (request.has(printed_vp)) {
    const terra::GivenVp vp = read_start_vp(request);
    const auto source = request[printed_vp_source];
    return {{vp, source ? terra::as_vp_source(*source) : terra::describe_given(vp),
             request[printed_vp_players]}};
  }
  request.refuse({printed_vp_players}, "there are no `start_vp` for it to describe",
                 "leave it out");
  if (auto reported = terra::read_report_vp(request[field::map])) return reported;
  const terra::bots::Record* shipped = terra::bots::shipped_record(map);
  if (shipped == nullptr) return std::nullopt;
  return terra::start_vp_of(terra::Playtest(*shipped).fairness);
}

terra::BareMap convert_map(const Request& request) {
  const Subject subject(request, request[field::map]);
  warn_of_format(request, subject.map.board);
  const std::string format = request.format();
  const bool shows_vp = format == "pdf" || format == "svg" || format == "text";
  if (!shows_vp && request.has(printed_vp)) {
    request.warn("`start_vp` has no effect, since this format holds only the map");
  }
  const bool reads_vp = shows_vp || request.has(printed_vp);
  return {subject.map, subject.name,
          reads_vp ? start_vp_to_print(request, subject.map) : std::nullopt};
}

void converted_members(Members<terra::BareMap> m) {
  m.named("Converted", "A map, and where to take it");
  m("rows", [](auto& bare) { return terra::letter_rows(bare.map); }, "A letter for each hex");
  m.all_of(&terra::BareMap::map, link_members);
}

}  // namespace

Operation score_operation() {
  return operation(
      {"terra.score", "Say how fair a map is, and measure it beside the published ones",
       Fields{field::map} + judging_fields() + group_fields() +
           Fields{field::all, field::known_playtests}},
      score_map, scored_members, {{"text", write_scored}, {"svg", write_scored}});
}

Operation view_operation() {
  return operation({"terra.view", "Score a map, and draw its board for the page",
                    Fields{field::map} + judging_fields() +
                        Fields{field::table_size, field::group, field::fire_and_ice, field::marked,
                               field::known_playtests}},
                   view_map, viewed_members);
}

Operation sketch_operation() {
  return operation({"terra.sketch",
                    "Draw a map with no names, for showing small",
                    {field::map, field::bare_board, terrain_in_play}},
                   sketch_map, sketched_members);
}

Operation convert_operation() {
  return operation(
      {"terra.convert",
       "Write a map for Board Game Arena, terra.snellman.net or a printer",
       {field::map, field::paper, field::hex_size, field::save_ink, printed_vp, printed_vp_players,
        printed_vp_source}},
      convert_map, converted_members,
      map_formats<terra::BareMap>({"bga", "snellman", "link", "id", "svg", "pdf", "text"}));
}

}  // namespace hexwright::api::terra_api

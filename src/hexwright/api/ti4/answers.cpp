#include "hexwright/api/ti4/answers.hpp"

#include <fmt/format.h>

#include "hexwright/api/ti4/fields.hpp"
#include "hexwright/core/enum_array.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/map_string.hpp"
#include "hexwright/ti4/show/build_sheet.hpp"
#include "hexwright/ti4/show/picture.hpp"
#include "hexwright/ti4/show/report.hpp"
#include "hexwright/ti4/show/symbols.hpp"
#include "hexwright/ti4/show/wording.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api::ti4_api {
namespace {

using ti4::Figure;

Json figures_json(const ti4::Worth& worth, std::initializer_list<Figure> figures) {
  Json object = Json::object();
  for (const Figure each : figures) object[name_of(each, ti4::figure_names)] = figure(worth[each]);
  return object;
}

Json second_opinion_json(const ti4::Worth& worth) {
  Json object = figures_json(worth, {Figure::printed_resources, Figure::printed_influence});
  object["reach"] = figure(worth.reach);
  return object;
}

Json sheet_json(const ti4::BuildSheet& sheet) {
  const auto step_json = [](const auto& step) {
    return Json{{"position", step.position},
                {"tile", step.tile},
                {"note", step.note},
                {"bearing", step.bearing}};
  };
  return {{"take", array_of(sheet.take,
                            [](const auto& stack) {
                              return Json{{"title", stack.title}, {"pieces", stack.pieces}};
                            })},
          {"rings", array_of(sheet.rings,
                             [&](const auto& ring) {
                               return Json{{"title", ring.title},
                                           {"steps", array_of(ring.steps, step_json)}};
                             })},
          {"notes", sheet.notes}};
}

Json legend_json(const draw::LegendEntry& entry) {
  draw::Picture icon{.width = 30, .height = 30, .title = entry.meaning, .paper = draw::none};
  icon.add(draw::Box{{}, icon.width, icon.height, 6, {ti4::empty_tile}});
  icon.paste(entry.symbol, {15, 15});
  return {{"svg", draw::to_svg(icon)}, {"meaning", entry.meaning}};
}

Json milty_json(const std::vector<ti4::PeerFigures::MiltySeat>& seats) {
  if (seats.empty()) return nullptr;
  Json object;
  Json gaps;
  const auto add = [&](const char* name, const auto& value_of) {
    std::vector<double> values;
    values.reserve(seats.size());
    for (const auto& seat : seats) values.push_back(value_of(seat));
    object[name] = array_of(values, figure);
    gaps[name] = figure(ti4::gap_of(values));
  };
  add("resources", [](const auto& seat) { return seat.resources; });
  add("influence", [](const auto& seat) { return seat.influence; });
  add("total", [](const auto& seat) { return seat.total(); });
  object["gaps"] = gaps;
  object["within_limits"] =
      array_of(seats, [](const auto& seat) { return seat.is_within_limits(); });
  return object;
}

Json verdict_json(const ti4::Verdict& verdict) {
  const ti4::VerdictWords words = describe(verdict);
  return {{"measure", name_of(verdict.measure, ti4::measure_names)},
          {"name", words.name},
          {"figure", words.figure},
          {"even_up_to", words.even_up_to},
          {"even", verdict.is_even()},
          {"meaning", words.meaning}};
}

Json seated_faction_json(ti4::Tile home) {
  if (home == nullptr) return nullptr;
  const ti4::Faction* faction = ti4::Catalogue().faction_of(home);
  const std::string id = faction == nullptr || home->role == ti4::Role::home_off_board
                             ? home->id
                             : ti4::id_of({faction, {home}});
  Json object{
      {"tile", home->id}, {"name", home->faction}, {"id", id}, {"short", short_faction(home)}};
  object.update(figures_json({home_worth(home)}, {Figure::resources, Figure::influence}));
  return object;
}

Json measures_json(const ti4::Assessment& map) {
  const auto fault_json = [&](const ti4::HouseFault& fault) {
    return Json{{"rule", name_of(fault.rule, ti4::house_rule_names)},
                {"positions", fault.positions},
                {"message", describe(fault, map.galaxy)}};
  };
  return {
      {"layout", map.board ? Json(map.board->board->id) : Json()},
      {"players", map.geometry.players()},
      {"sets", names_in(map.galaxy.sets())},
      {"homes", map.geometry.homes},
      {"first_seat", map.galaxy.fixed_first_seat() ? Json(map.galaxy.seating().front()) : Json()},
      {"seat_numbers", map.seat_numbers},
      {"factions", array_of(map.geometry.homes,
                            [&](int home) { return seated_faction_json(map.galaxy[home].tile); })},
      {"names", array_of(map.seat_numbers, [&](int number) { return map.names[number - 1]; })},
      {"conflict", figure(map.conflict)},
      {"seats", array_of(map.seats, seat_json)},
      {"second_opinions", array_of(map.seats, second_opinion_json)},
      {"gaps", gaps_json(map.gaps)},
      {"peers", peers_json(map.peers)},
      {"verdicts", array_of(map.verdicts, verdict_json)},
      {"verdict", summarise(map.verdicts)},
      {"clashes",
       array_of(map.clashes,
                [](const ti4::Clash& clash) { return Json::array({clash.first, clash.second}); })},
      {"house_faults", array_of(map.house_faults, fault_json)},
      {"cautions", map.cautions},
      {"board_bias", map.board_bias}};
}

/// Adds to the commentary's warnings what the format cannot express.
std::string write_output(const Request& request, const ti4::Assessment& map,
                         Commentary& commentary) {
  const std::string format = request.format();
  if (format == "svg") return draw::to_svg(ti4::draw_poster(map, origin_of(commentary)));
  if (format == "sheet") {
    return "Build sheet for " + map.board_title() + "\n\n" +
           to_text(ti4::build_sheet(map.galaxy, map.names));
  }
  if (format == "text") {
    return (commentary.seed || !commentary.origin.empty() ? origin_of(commentary) + "\n" : "") +
           ti4::report_map(map, commentary.remarks, request.terminal());
  }
  const auto dialect = *request[choice<ti4::Dialect>(format_field.name, ti4::dialect_names, {})];
  for (const std::string& loss : ti4::losses_in(map.galaxy, dialect)) {
    commentary.warnings.push_back(loss);
  }
  return ti4::write_map(map.galaxy, dialect);
}

}  // namespace

std::string origin_of(const Commentary& commentary) {
  if (!commentary.origin.empty()) return commentary.origin;
  if (!commentary.seed) return fmt::format("Hexwright {}", version);
  return fmt::format("Hexwright {}, seed {}", version, *commentary.seed);
}

Json stamp(const Commentary& commentary) {
  if (!commentary.seed) return Json::object();
  return {{"seed", std::to_string(*commentary.seed)}, {"version", version}};
}

Json seat_json(const ti4::Worth& worth) {
  return figures_json(
      worth, {Figure::resources, Figure::influence, Figure::total, Figure::planets, Figure::tech});
}

Json view_json(const ti4::Assessment& map) {
  return {{"title", map.board_title()},
          {"board", board_view(ti4::draw_board(map))},
          {"legend", array_of(ti4::board_legend(map), legend_json)},
          {"colours", array_of(map.seat_numbers,
                               [](int number) { return draw::css(ti4::seat_colour(number)); })},
          {"slots", map.galaxy.slots()},
          {"sheet", sheet_json(ti4::build_sheet(map.galaxy, map.names))}};
}

Json peers_json(const ti4::PeerFigures& peers) {
  return {{"cartographer",
           {{"seats", array_of(peers.cartographer_seats, figure)},
            {"imbalance", figure(peers.cartographer_imbalance)}}},
          {"lab", {{"seats", array_of(peers.lab_seats, figure)}, {"gap", figure(peers.lab_gap)}}},
          {"keeganw", {{"imbalance", figure(peers.keeganw_imbalance)}}},
          {"milty", milty_json(peers.milty_seats)}};
}

Json gaps_json(const ti4::Worth& gaps) {
  Json object = seat_json(gaps);
  object.update(second_opinion_json(gaps));
  return object;
}

Json ranking_json(const ti4::Ranking& ranking) {
  return {{"deals", ranking.deals},
          {"fairer_than", ranking.less_fair},
          {"percent", ranking.percent()},
          {"median_gaps", figures_json(ranking.median_gaps,
                                       {Figure::resources, Figure::influence, Figure::total})},
          {"summary", ti4::describe_ranking(ranking)}};
}

Json map_answer(const Request& request, const ti4::Assessment& map, Commentary commentary) {
  Json answer = stamp(commentary);
  Json losses;
  for (const auto dialect : enumerators<ti4::Dialect, ti4::dialect_names.size()>()) {
    answer[name_of(dialect, ti4::dialect_names)] = ti4::write_map(map.galaxy, dialect);
    losses[name_of(dialect, ti4::dialect_names)] = ti4::losses_in(map.galaxy, dialect);
  }
  answer["galaxy"] = ti4::write_map(map.galaxy, ti4::Dialect::exact);
  answer["losses"] = losses;
  answer.update(measures_json(map));
  if (request[field::view]) answer["view"] = view_json(map);
  if (!request.format().empty()) answer["output"] = write_output(request, map, commentary);
  answer["warnings"] = commentary.warnings;
  return answer;
}

Json slice_json(const Request& request, const ti4::Slice& slice, ti4::DraftKind kind, int number,
                const std::string& label) {
  Json object{{"tiles", array_of(slice, [](ti4::Tile tile) { return tile->id; })}};
  object.update(seat_json({ti4::slice_worth(slice)}));
  object.update({{"value", figure(slice_value(slice, kind))}, {"label", label}});
  if (request[field::view]) object["svg"] = draw::to_svg(ti4::draw_slice(slice, kind, number));
  return object;
}

Json pool_answer(const Request& request, const ti4::ReadPool& read, Commentary commentary) {
  const std::vector<ti4::Slice>& pool = read.slices;
  Json answer = stamp(commentary);
  for (std::size_t i = 0; i < ti4::slice_dialect_names.size(); ++i) {
    answer[std::string(ti4::slice_dialect_names[i])] =
        ti4::write_slices(pool, static_cast<ti4::SliceDialect>(i));
  }
  int number = 0;
  answer["slices"] = array_of(pool, [&](const ti4::Slice& slice) {
    ++number;
    return slice_json(request, slice, read.kind, number, read.labels[number - 1]);
  });

  const std::string format = request.format();
  if (format == "tts" && pool.size() > ti4::max_tts_slices) {
    commentary.warnings.push_back(
        fmt::format("Tabletop Simulator takes at most {} slices", ti4::max_tts_slices));
  }
  if (format == "text") {
    answer["output"] = origin_of(commentary) + "\n" + text::join(commentary.remarks, "\n") +
                       "\n\n" + ti4::report_pool(pool, read.kind, read.labels);
  } else if (format == "svg") {
    answer["output"] = draw::to_svg(ti4::draw_pool(pool, read.kind, origin_of(commentary)));
  } else if (!format.empty()) {
    answer["output"] = ti4::write_slices(
        pool, *request[choice<ti4::SliceDialect>(format_field.name, ti4::slice_dialect_names, {})]);
  }
  answer["warnings"] = commentary.warnings;
  return answer;
}

}  // namespace hexwright::api::ti4_api

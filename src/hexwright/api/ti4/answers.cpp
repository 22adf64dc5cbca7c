#include "hexwright/api/ti4/answers.hpp"

#include <fmt/format.h>

#include "hexwright/api/ti4/fields.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/map_string.hpp"
#include "hexwright/ti4/formats/pool_string.hpp"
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

Json seat_json(const ti4::Worth& worth) {
  return figures_json(
      worth, {Figure::resources, Figure::influence, Figure::total, Figure::planets, Figure::tech});
}

Json second_opinion_json(const ti4::Worth& worth) {
  Json object = figures_json(worth, {Figure::printed_resources, Figure::printed_influence});
  object["reach"] = figure(worth.reach);
  return object;
}

/// A JSON array of what `convert` makes of each item.
template <class Items, class Convert>
Json array_of(const Items& items, const Convert& convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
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

/// What the page draws.
Json view_json(const ti4::Assessment& map) {
  return {{"title", map.board_title()},
          {"board", board_view(ti4::draw_board(map))},
          {"legend", array_of(ti4::board_legend(map), legend_json)},
          {"colours", array_of(map.seat_numbers,
                               [](int number) { return draw::css(ti4::seat_colour(number)); })},
          {"slots", map.galaxy.slots()},
          {"sheet", sheet_json(ti4::build_sheet(map.galaxy))}};
}

Json measures_json(const ti4::Assessment& map) {
  const auto faction_at = [&](int home) {
    const ti4::Tile tile = map.galaxy[home].tile;
    return tile == nullptr ? Json() : Json{{"tile", tile->id}, {"name", tile->faction}};
  };
  const auto fault_json = [&](const ti4::HouseFault& fault) {
    return Json{{"rule", name_of(fault.rule, ti4::house_rule_names)},
                {"positions", fault.positions},
                {"message", describe(fault, map.galaxy)}};
  };
  return {{"layout", map.board ? Json(map.board->board->id) : Json()},
          {"players", map.geometry.players()},
          {"sets", names_in(map.galaxy.sets())},
          {"homes", map.geometry.homes},
          {"seat_numbers", map.seat_numbers},
          {"factions", array_of(map.geometry.homes, faction_at)},
          {"conflict", figure(map.conflict)},
          {"seats", array_of(map.seats, seat_json)},
          {"second_opinions", array_of(map.seats, second_opinion_json)},
          {"gaps", gaps_json(map.gaps)},
          {"clashes", array_of(map.clashes,
                               [](const ti4::Clash& clash) {
                                 return Json::array({clash.first, clash.second});
                               })},
          {"house_faults", array_of(map.house_faults, fault_json)},
          {"cautions", map.cautions},
          {"board_bias", map.board_bias}};
}

std::string origin_of(const Commentary& commentary) {
  if (!commentary.seed) return fmt::format("Hexwright {}", version);
  return fmt::format("Hexwright {}, seed {}", version, *commentary.seed);
}

Json stamp(const Commentary& commentary) {
  if (!commentary.seed) return Json::object();
  return {{"seed", std::to_string(*commentary.seed)}, {"version", version}};
}

/// Adds to the commentary's warnings what the format cannot express.
std::string write_output(const Request& request, const ti4::Assessment& map,
                         Commentary& commentary) {
  const std::string format = request.format();
  if (format == "svg") return draw::to_svg(ti4::draw_poster(map, origin_of(commentary)));
  if (format == "sheet") {
    return "Build sheet for " + map.board_title() + "\n\n" + to_text(ti4::build_sheet(map.galaxy));
  }
  if (format == "text") {
    return (commentary.seed ? origin_of(commentary) + "\n" : "") +
           ti4::report_map(map, commentary.remarks, request.terminal());
  }
  const auto dialect = *request[choice<ti4::Dialect>(format_field.name, ti4::dialect_names, {})];
  for (const std::string& loss : ti4::losses_in(map.galaxy, dialect)) {
    commentary.warnings.push_back(loss);
  }
  return ti4::write_map(map.galaxy, dialect);
}

}  // namespace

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
  for (std::size_t i = 0; i < ti4::dialect_names.size(); ++i) {
    answer[std::string(ti4::dialect_names[i])] =
        ti4::write_map(map.galaxy, static_cast<ti4::Dialect>(i));
  }
  answer.update(measures_json(map));
  if (request[field::view]) answer["view"] = view_json(map);
  if (!request.format().empty()) answer["output"] = write_output(request, map, commentary);
  answer["warnings"] = commentary.warnings;
  return answer;
}

Json pool_answer(const Request& request, const std::vector<ti4::Slice>& pool,
                 const Commentary& commentary) {
  Json answer = stamp(commentary);
  for (std::size_t i = 0; i < ti4::slice_dialect_names.size(); ++i) {
    answer[std::string(ti4::slice_dialect_names[i])] =
        ti4::write_slices(pool, static_cast<ti4::SliceDialect>(i));
  }
  int number = 0;
  answer["slices"] = array_of(pool, [&](const ti4::Slice& slice) {
    Json object{{"tiles", array_of(slice, [](ti4::Tile tile) { return tile->id; })}};
    object.update(seat_json({ti4::slice_worth(slice)}));
    if (request[field::view]) {
      object["svg"] = draw::to_svg(ti4::draw_slice(slice, ++number));
    }
    return object;
  });

  const std::string format = request.format();
  if (format == "text") {
    answer["output"] = origin_of(commentary) + "\n\n" + ti4::report_pool(pool);
  } else if (format == "svg") {
    answer["output"] = draw::to_svg(ti4::draw_pool(pool, origin_of(commentary)));
  } else if (!format.empty()) {
    answer["output"] = ti4::write_slices(
        pool, *request[choice<ti4::SliceDialect>(format_field.name, ti4::slice_dialect_names, {})]);
  }
  answer["warnings"] = commentary.warnings;
  return answer;
}

}  // namespace hexwright::api::ti4_api

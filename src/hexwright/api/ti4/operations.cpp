#include "hexwright/api/ti4/operations.hpp"

#include <fmt/format.h>

#include "hexwright/api/ti4/answers.hpp"
#include "hexwright/api/ti4/requests.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/generate/edit.hpp"
#include "hexwright/ti4/generate/generate.hpp"
#include "hexwright/ti4/generate/improve.hpp"
#include "hexwright/ti4/generate/setup.hpp"
#include "hexwright/ti4/show/report.hpp"
#include "hexwright/ti4/show/wording.hpp"

namespace hexwright::api::ti4_api {
namespace {

std::vector<std::string_view> waived_rules(ti4::HouseRules in_force) {
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < ti4::house_rule_names.size(); ++i) {
    if (!in_force.has(static_cast<ti4::HouseRule>(i))) names.push_back(ti4::house_rule_names[i]);
  }
  return names;
}

Json wishes_json(const std::vector<ti4::SeatWish>& wishes, const ti4::Assessment& map) {
  const ti4::Marks marks(map.galaxy);
  return array_of(wishes, [&](const ti4::SeatWish& wish) {
    return Json{{"faction", wish.faction->id},
                {"seat", map.seat_numbers[wish.seat]},
                {"wish", describe(wish.wish)},
                {"met", is_met(wish, map.geometry, marks)}};
  });
}

/// Each player turns with their home, whose number changes unless seat 1 is fixed.
std::vector<std::string> names_after_turning(const ti4::ReadMap& read, int turns) {
  const ti4::Galaxy turned = read.galaxy.turned(turns);
  const std::vector<int> seating = read.galaxy.seating();
  std::vector<std::string> names(seating.size());
  for (std::size_t i = 0; i < read.names.size(); ++i) {
    names[seat_number(turned, ti4::turned_position(seating[i], turns)) - 1] = read.names[i];
  }
  return names;
}

}  // namespace

Json generate_map(const Request& request) {
  const Order order = read_order(request);
  const ti4::Recipe& recipe = order.recipe;
  const ti4::Generated made = ti4::generate(recipe, request.seed(), request.observer());
  const ti4::Assessment map(made.galaxy, made.house_rules, order.names);
  const std::vector<std::string> warnings = order.warnings + notes_on(made);

  const std::string mode = name_of(recipe.mode, ti4::mode_names);
  const std::string method = name_of(recipe.method, ti4::method_names);
  std::vector<std::string> remarks{fmt::format("Made by {}, in {} mode, from {}.", method, mode,
                                               text::list_of(names_in(recipe.sets)))};
  for (const std::string& warning : warnings) remarks.push_back("  " + warning);

  Json answer = map_answer(request, map, {request.seed(), remarks, warnings + map.warnings()});
  answer.update({{"method", method},
                 {"mode", mode},
                 {"waived", waived_rules(made.house_rules)},
                 {"wishes", wishes_json(made.wishes, map)},
                 {"notes", warnings},
                 {"legal", map.clashes.empty()}});
  return answer;
}

Json score_map(const Request& request) {
  ti4::Lexicon lexicon = read_lexicon(request);
  const ti4::ReadMap read = read_galaxy(request, lexicon);
  const ti4::Assessment map(read.galaxy, read_house_rules(request), read.names);
  Commentary commentary{.warnings = read.warnings + map.warnings(), .origin = read.origin};
  const int deals = request[field::deals];
  const ti4::Ranking ranking = ti4::rank_among_deals(map.galaxy, deals, lexicon.catalogue);
  if (deals > 0) commentary.remarks.push_back(ti4::describe_ranking(ranking));

  Json answer = map_answer(request, map, commentary);
  if (deals > 0) answer["rank"] = ranking_json(ranking);
  answer["wishes"] =
      wishes_json(ti4::wishes_at(map.galaxy, lexicon.catalogue, request[field::wishes]), map);
  return answer;
}

Json convert_map(const Request& request) {
  ti4::Lexicon lexicon = read_lexicon(request);
  ti4::ReadMap read = read_galaxy(request, lexicon);
  const bool is_edited = request.has(field::swap) || request.has(field::place) ||
                         request[field::turn] % hex::sides != 0;
  if (is_edited && !request.has(field::origin)) read.origin.clear();
  if (request.has(field::swap)) {
    const std::vector<int> pair = read_positions(request, field::swap);
    if (pair.size() != 2) {
      throw field::swap.error("this does not name two positions", "write them as in 7,21");
    }
    ti4::swap_tiles(read.galaxy, pair.front(), pair.back());
    if (read.galaxy[pair.front()].kind == ti4::Kind::home) {
      std::swap(read.names[seat_number(read.galaxy, pair.front()) - 1],
                read.names[seat_number(read.galaxy, pair.back()) - 1]);
    }
  }
  for (const ti4::Pin& pin : read_pins(request, field::place, lexicon)) {
    ti4::place_tile(read.galaxy, pin);
  }
  const int turns = request[field::turn];
  const ti4::Assessment map(read.galaxy.turned(turns), ti4::all_house_rules,
                            names_after_turning(read, turns));
  Json answer =
      map_answer(request, map, {.warnings = read.warnings + map.cautions, .origin = read.origin});
  answer["notes"] = read.warnings;
  return answer;
}

Json improve_map(const Request& request) {
  ti4::Lexicon lexicon = read_lexicon(request);
  const ti4::ReadMap read = read_galaxy(request, lexicon);
  ti4::ImproveOptions options{.house_rules = read_house_rules(request),
                              .locked = read_locks(request, read.galaxy)};
  options.swaps = request[field::swaps];
  options.heeds_peers = request[field::peers];
  options.wishes = ti4::wishes_at(read.galaxy, lexicon.catalogue, ti4::Wishing::beside);
  if (request[field::from_box]) {
    options.box = ti4::tiles_in_box(lexicon.catalogue, sets_in_use(request, read.galaxy.sets()),
                                    read_tiles(request, field::exclude, lexicon));
  } else {
    request.refuse({field::sets, field::exclude}, "no tile comes from the box",
                   "add `from_box`, or leave it out");
  }
  const ti4::Repair repair = ti4::improve(read.galaxy, options, request.observer());
  const ti4::Assessment before(read.galaxy, options.house_rules);
  const ti4::Assessment after(repair.galaxy, options.house_rules, read.names);

  Commentary commentary{.warnings = read.warnings + after.warnings()};
  commentary.remarks.emplace_back(repair.swaps.empty() ? "No swap was worth making."
                                                       : "Swaps, in order:");
  Json swaps = Json::array();
  const auto explanations = explain(repair.swaps, read.galaxy, options.house_rules);
  for (const ti4::Swap& swap : repair.swaps) {
    const std::string& explanation = explanations[swaps.size()];
    swaps.push_back(
        {{"positions", Json::array({swap.first, swap.second})}, {"explanation", explanation}});
    if (swap.from_box != nullptr) {
      swaps.back().update({{"positions", Json::array({swap.first})}, {"tile", swap.from_box->id}});
    }
    commentary.remarks.push_back(fmt::format("  {}. {}", swaps.size(), explanation));
  }
  Json answer = map_answer(request, after, commentary);
  answer.update({{"swaps", swaps},
                 {"gaps_before", gaps_json(before.gaps)},
                 {"peers_before", peers_json(before.peers)},
                 {"legal", after.clashes.empty()}});
  return answer;
}

}  // namespace hexwright::api::ti4_api

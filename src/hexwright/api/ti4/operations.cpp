#include "hexwright/api/ti4/operations.hpp"

#include <fmt/format.h>

#include "hexwright/api/ti4/answers.hpp"
#include "hexwright/api/ti4/requests.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/generate/edit.hpp"
#include "hexwright/ti4/generate/generate.hpp"
#include "hexwright/ti4/generate/improve.hpp"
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

}  // namespace

Json generate_map(const Request& request) {
  std::vector<std::string> warnings;
  const ti4::Recipe recipe = read_recipe(request, warnings);
  const ti4::Generated made = ti4::generate(recipe, request.seed(), request.observer());
  const ti4::Assessment map(made.galaxy, made.house_rules);
  warnings = warnings + notes_on(made);

  const std::string mode = name_of(recipe.mode, ti4::mode_names);
  const std::string method = name_of(recipe.method, ti4::method_names);
  std::vector<std::string> remarks{fmt::format("Made by {}, in {} mode, from {}.", method, mode,
                                               text::list_of(names_in(recipe.sets)))};
  for (const std::string& warning : warnings) remarks.push_back("  " + warning);

  Json answer = map_answer(request, map, {request.seed(), remarks, warnings + map.warnings()});
  answer.update({{"method", method},
                 {"mode", mode},
                 {"waived", waived_rules(made.house_rules)},
                 {"notes", warnings},
                 {"legal", map.clashes.empty()}});
  return answer;
}

Json score_map(const Request& request) {
  const ti4::ReadMap read = read_galaxy(request);
  const ti4::Assessment map(read.galaxy, read_house_rules(request));
  Commentary commentary{.warnings = read.warnings + map.warnings()};
  const int deals = request[field::deals];
  const ti4::Ranking ranking = ti4::rank_among_deals(map.galaxy, deals);
  if (deals > 0) commentary.remarks.push_back(ti4::describe_ranking(ranking));

  Json answer = map_answer(request, map, commentary);
  if (deals > 0) answer["rank"] = ranking_json(ranking);
  return answer;
}

Json convert_map(const Request& request) {
  ti4::ReadMap read = read_galaxy(request);
  if (request.has(field::swap)) {
    const std::vector<int> pair = read_positions(request, field::swap);
    if (pair.size() != 2) {
      throw field::swap.error("this does not name two positions", "write them as in 7,21");
    }
    ti4::swap_tiles(read.galaxy, pair.front(), pair.back());
  }
  for (const ti4::Pin& pin : read_pins(request, field::place)) ti4::place_tile(read.galaxy, pin);
  const int turns = request[field::turn];
  const ti4::Assessment map(read.galaxy.turned(turns), ti4::all_house_rules);
  Json answer = map_answer(request, map, {.warnings = read.warnings + map.cautions});
  answer["notes"] = read.warnings;
  return answer;
}

Json improve_map(const Request& request) {
  const ti4::ReadMap read = read_galaxy(request);
  ti4::ImproveOptions options{.house_rules = read_house_rules(request),
                              .locked = read_locks(request, read.galaxy)};
  options.swaps = request[field::swaps];
  const ti4::Repair repair = ti4::improve(read.galaxy, options, request.observer());
  const ti4::Assessment before(read.galaxy, options.house_rules);
  const ti4::Assessment after(repair.galaxy, options.house_rules);

  Commentary commentary{.warnings = read.warnings + after.warnings()};
  commentary.remarks.emplace_back(repair.swaps.empty() ? "No swap was worth making."
                                                       : "Swaps, in order:");
  Json swaps = Json::array();
  const auto explanations = explain(repair.swaps, read.galaxy, options.house_rules);
  for (const ti4::Swap& swap : repair.swaps) {
    const std::string& explanation = explanations[swaps.size()];
    swaps.push_back(
        {{"positions", Json::array({swap.first, swap.second})}, {"explanation", explanation}});
    commentary.remarks.push_back(fmt::format("  {}. {}", swaps.size(), explanation));
  }
  Json answer = map_answer(request, after, commentary);
  answer.update({{"swaps", swaps},
                 {"gaps_before", gaps_json(before.gaps)},
                 {"legal", after.clashes.empty()}});
  return answer;
}

}  // namespace hexwright::api::ti4_api

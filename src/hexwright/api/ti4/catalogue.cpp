#include "hexwright/api/ti4/operations.hpp"
#include "hexwright/api/ti4/requests.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/tile_file.hpp"
#include "hexwright/ti4/show/wording.hpp"

namespace hexwright::api::ti4_api {
namespace {

using Rows = std::vector<std::vector<std::string>>;

template <class Enum, std::size_t Count>
Json names_json(const std::vector<Enum>& values, const ti4::Names<Count>& names) {
  Json list = Json::array();
  for (const Enum value : values) list.push_back(name_of(value, names));
  return list;
}

Json system_json(const ti4::System& system) {
  Json object{{"id", system.id},
              {"set", name_of(system.set, ti4::set_names)},
              {"back", name_of(system.back, ti4::back_names)},
              {"role", name_of(system.role, ti4::role_names)},
              {"title", title_of(system)}};
  if (system.back == ti4::Back::blue) {
    object["points"] = points_of(system);
    object["tier"] = name_of(tier_of(system), ti4::tier_names);
  }
  if (!system.faction.empty()) object["faction"] = system.faction;
  object["planets"] = Json::array();
  object["stations"] = Json::array();
  for (const ti4::Planet& planet : system.planets) {
    object[planet.station ? "stations" : "planets"].push_back(
        {{"name", planet.name},
         {"resources", planet.resources},
         {"influence", planet.influence},
         {"traits", names_json(planet.traits, ti4::trait_names)},
         {"tech", names_json(planet.tech, ti4::tech_names)},
         {"legendary", planet.legendary}});
  }
  object["wormholes"] = names_json(system.wormholes, ti4::wormhole_names);
  object["anomalies"] = names_json(system.anomalies, ti4::anomaly_names);
  return object;
}

Json template_json(const ti4::Template& plan) {
  const auto match = ti4::match_board(plan.frame);
  return {{"name", plan.name},
          {"layout", match ? Json(match->board->id) : Json()},
          {"players", plan.frame.positions_of(ti4::Kind::home).size()},
          {"about", plan.about},
          {"file", ti4::write_template(plan)}};
}

Json listing(const Request& request, const Json& results, const std::string& output) {
  Json answer{{"results", results}};
  if (!request.format().empty()) answer["output"] = output;
  return answer;
}

}  // namespace

Json list_systems(const Request& request) {
  const ti4::Lexicon lexicon = read_lexicon(request);
  const ti4::Sets sets = sets_in_use(request, ti4::official_sets);
  Json results = Json::array();
  Rows rows{{"Tile", "Set", "Back", "Points", "Tier", "Holds"}};
  for (const ti4::Tile tile : lexicon.catalogue.tiles()) {
    const ti4::System& system = *tile;
    if (!sets.has(system.set)) continue;
    results.push_back(system_json(system));
    const bool blue = system.back == ti4::Back::blue;
    rows.push_back({system.id, name_of(system.set, ti4::set_names),
                    name_of(system.back, ti4::back_names),
                    blue ? std::to_string(points_of(system)) : "",
                    blue ? name_of(tier_of(system), ti4::tier_names) : "",
                    (system.faction.empty() ? "" : system.faction + ": ") + describe(system)});
  }
  Json answer = listing(request, results, draw::format_table(rows, "lllrl"));
  answer["tiles"] = write_tile_file(lexicon.catalogue);
  return answer;
}

Json list_factions(const Request& request) {
  const ti4::Lexicon lexicon = read_lexicon(request);
  const ti4::Sets sets = sets_in_use(request, ti4::official_sets);
  Json results = Json::array();
  Rows rows{{"Id", "Faction", "Sets", "Tile", "Wishes for"}};
  for (const ti4::Faction* faction : lexicon.catalogue.factions()) {
    if (!faction->sets.meets(sets)) continue;
    std::vector<std::string> homes;
    std::vector<std::string> wishes;
    homes.reserve(faction->homes.size());
    wishes.reserve(faction->wishes.size());
    for (const ti4::Tile home : faction->homes) homes.push_back(home->id);
    for (const ti4::Wish& wish : faction->wishes) wishes.push_back(describe(wish));
    results.push_back(
        {{"id", faction->id},
         {"name", faction->name},
         {"short", faction->short_name},
         {"aliases", faction->aliases + faction->home_names},
         {"sets", names_in(faction->sets)},
         {"homes", homes},
         {"home_ids", faction->borrows_home() ? faction->home_names : std::vector{faction->id}},
         {"wishes", wishes}});
    rows.push_back({faction->id, faction->name, text::list_of(names_in(faction->sets), "or"),
                    text::list_of(homes, "or"), text::list_of(wishes)});
  }
  return listing(request, results, draw::format_table(rows, "l"));
}

Json list_layouts(const Request& request) {
  Json results = Json::array();
  Rows rows{{"Layout", "Players", "Blue", "Red", "Board", "Source", "Milty slices"}};
  for (const ti4::Board& board : ti4::all_boards()) {
    const std::string source = board.in_rulebook ? "rulebook" : "community";
    results.push_back({{"id", board.id},
                       {"name", board.name},
                       {"players", board.players},
                       {"blue", board.counts.blue},
                       {"red", board.counts.red},
                       {"source", source},
                       {"has_lanes", board.has_lanes()},
                       {"takes_slices", !board.slices.empty()}});
    rows.push_back({board.id, std::to_string(board.players), std::to_string(board.counts.blue),
                    std::to_string(board.counts.red), board.name, source,
                    board.slices.empty() ? "" : "yes"});
  }
  return listing(request, results, draw::format_table(rows, "lrrrl"));
}

Json list_templates(const Request& request) {
  if (request.has(field::plan)) {
    const ti4::Lexicon lexicon = read_lexicon(request);
    const ti4::Template plan = read_template(request, lexicon);
    return listing(request, Json::array({template_json(plan)}), ti4::write_template(plan));
  }
  const ti4::Board* only = read_board(request);
  Json results = Json::array();
  Rows rows{{"Layout", "Template", "About"}};
  for (const ti4::Board& board : ti4::all_boards()) {
    if (only != nullptr && only != &board) continue;
    const auto plans = ti4::templates_for(board);
    for (const ti4::Template* plan : plans) {
      results.push_back(template_json(*plan));
      results.back()["default"] = plan == plans.front();
      rows.push_back(
          {board.id, plan->name + (plan == plans.front() ? " (default)" : ""), plan->about});
    }
  }
  Json answer = listing(request, results, draw::format_table(rows, "l"));
  if (request.has(field::tiles)) {
    answer["warnings"].push_back("`tiles` has no effect unless a template is given");
  }
  if (request.has(field::sets) && only == nullptr) {
    answer["warnings"].push_back("`sets` has no effect without `players`");
  }
  return answer;
}

}  // namespace hexwright::api::ti4_api

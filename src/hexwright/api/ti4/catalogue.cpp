// The operations that list the game's data.
#include "hexwright/api/ti4/operations.hpp"
#include "hexwright/api/ti4/requests.hpp"
#include "hexwright/ti4/formats/tile_file.hpp"
#include "hexwright/ti4/show/listings.hpp"
#include "hexwright/ti4/show/wording.hpp"

namespace hexwright::api::ti4_api {
namespace {

using ti4::Board;
using ti4::Planet;
using ti4::System;

/// The tiles and factions of some sets.
struct Box {
  ti4::Catalogue catalogue;
  std::vector<ti4::Tile> tiles;
  std::vector<const ti4::Faction*> factions;
};

struct ListedTemplate : ti4::Template {
  std::optional<bool> is_default;
};

/// Those of some boards, or the one that was given.
struct Templates {
  ti4::Catalogue catalogue;
  std::vector<const Board*> boards;
  std::vector<ListedTemplate> plans;
};

Box read_box(const Request& request) {
  const ti4::Catalogue catalogue = read_lexicon(request).catalogue;
  const ti4::Sets sets = sets_in_use(request, ti4::official_sets);
  Box box{catalogue, catalogue.tiles(), catalogue.factions()};
  std::erase_if(box.tiles, [&](ti4::Tile tile) { return !sets.has(tile->set); });
  std::erase_if(box.factions,
                [&](const ti4::Faction* faction) { return !faction->sets.meets(sets); });
  return box;
}

Templates list_templates(const Request& request) {
  if (request.has(field::plan)) {
    const ti4::Lexicon lexicon = read_lexicon(request);
    return {lexicon.catalogue, {}, {{read_template(request, lexicon)}}};
  }
  const Board* only = read_board(request);
  Templates listed;
  for (const Board& board : ti4::all_boards()) {
    if (only != nullptr && only != &board) continue;
    listed.boards.push_back(&board);
    const auto plans = ti4::templates_for(board);
    for (const ti4::Template* plan : plans) listed.plans.push_back({*plan, plan == plans.front()});
  }
  if (request.has(field::tiles)) request.warn("`tiles` has no effect unless a template is given");
  if (request.has(field::sets) && only == nullptr) {
    request.warn("`sets` has no effect without `players`");
  }
  return listed;
}

std::string write_templates(const Templates& listed, const Request& /*request*/) {
  return listed.boards.empty() ? write_template(listed.plans.front())
                               : template_table(listed.boards);
}

void planet_members(Members<Planet> m) {
  m.named("Planet", "A planet or a station");
  m("name", &Planet::name, "As printed");
  m("resources", &Planet::resources, "As printed");
  m("influence", &Planet::influence, "As printed");
  m("traits", &Planet::traits, ti4::trait_names, "Most have one");
  m("tech", &Planet::tech, ti4::tech_names, "One for each symbol");
  m("legendary", &Planet::legendary, "Whether it is");
}

void tier_members(Members<System> m) {
  m("points", ti4::points_of, "The tier generator's score");
  m("tier", ti4::tier_of, ti4::tier_names, "By those points");
}

void system_members(Members<ti4::Tile> m) {
  const auto bodies = [](bool stations) {
    return [stations](ti4::Tile tile) {
      std::vector<Planet> planets = tile->planets;
      std::erase_if(planets, [&](const Planet& planet) { return planet.station != stations; });
      return planets;
    };
  };
  m.named("System", "A tile");
  m("id", &System::id, "Its number, with a side for a hyperlane");
  m("set", &System::set, ti4::set_names, "Where it comes from");
  m("back", &System::back, ti4::back_names, "Its colour");
  m("role", &System::role, ti4::role_names, "Only a `system` is dealt");
  m("title", [](ti4::Tile tile) { return title_of(*tile); }, "What is on it, in a few words");
  m.all_of([](ti4::Tile tile) { return tile->back == ti4::Back::blue ? tile : nullptr; },
           tier_members, "For a blue tile");
  m.optional(
      "faction", [](ti4::Tile tile) { return tile->faction.empty() ? nullptr : &tile->faction; },
      "Whose it is");
  m("planets", bodies(false), planet_members, "Without its stations");
  m("stations", bodies(true), planet_members, "Its stations");
  m("wormholes", &System::wormholes, ti4::wormhole_names, "Its wormholes");
  m("anomalies", &System::anomalies, ti4::anomaly_names, "Its anomalies");
}

void systems_members(Members<Box> m) {
  m.named("Systems", "The tiles of some sets");
  m("results", &Box::tiles, system_members, "In number order");
  m(
      "tiles", [](auto& box) { return write_tile_file(box.catalogue); },
      "The file of the own tiles, written cleanly");
}

void faction_members(Members<const ti4::Faction*> m) {
  using ti4::Faction;
  const auto home_ids = [](const Faction* faction) {
    return faction->borrows_home() ? faction->home_names : std::vector{faction->id};
  };
  m.named("Faction", "A faction");
  m("id", &Faction::id, "As requests take it");
  m("name", &Faction::name, "In full");
  m("short", &Faction::short_name, "Its short name");
  m(
      "aliases", [](auto& faction) { return faction->aliases + faction->home_names; },
      "Other names that requests take");
  m("sets", [](auto& faction) { return names_in(faction->sets); }, "Any of these brings it");
  m(
      "homes", [](auto& faction) { return transformed(faction->homes, &System::id); },
      "Its tile; the Council Keleres has a choice of three");
  m("home_ids", home_ids, "What a request calls it with each of those");
  m("wishes", [](auto& faction) { return describe_wishes(*faction); }, "In words");
}

void factions_members(Members<Box> m) {
  m.named("Factions", "The factions of some sets");
  m("results", &Box::factions, faction_members, "Each of them");
}

void layout_members(Members<Board> m) {
  m.named("Layout", "A known board");
  m("id", &Board::id, "As `layout` takes it");
  m("name", &Board::name, "In words");
  m("players", &Board::players, "Its seats");
  m("blue", [](auto& board) { return board.counts.blue; }, "The blue tiles that it takes");
  m("red", [](auto& board) { return board.counts.red; }, "The red ones");
  m("source", ti4::source_of, "`rulebook` or `community`");
  m("has_lanes", &Board::has_lanes, "Whether it has hyperlanes");
  m(
      "takes_slices", [](auto& board) { return !board.slices.empty(); },
      "Whether slices can be drafted for it");
}

void layouts_members(Members<std::vector<Board>> m) {
  m.named("Layouts", "The known boards");
  m("results", std::identity(), layout_members, "Each of them");
}

void template_members(Members<ListedTemplate> m) {
  const auto layout = [](const ti4::Template& plan) {
    const auto match = match_board(plan.frame);
    return match ? &match->board->id : nullptr;
  };
  m.named("Template", "A role for each position of a board");
  m("name", &ListedTemplate::name, "As `template` takes it");
  m("layout", layout, "The known board that it matches");
  m("players", [](auto& plan) { return plan.frame.seating().size(); }, "Its seats");
  m("about", &ListedTemplate::about, "What it is for");
  m("file", ti4::write_template, "All of it, to edit");
  m.optional("default", &ListedTemplate::is_default,
             "In a list: whether it is its board's default");
}

void templates_members(Members<Templates> m) {
  m.named("Templates", "The templates of some boards, or the one that was given");
  m("results", &Templates::plans, template_members, "Each of them");
}

}  // namespace

std::vector<Operation> listing_operations() {
  using namespace field;
  return {
      operation(
          {"ti4.systems",
           "List the tiles, with their points and tiers",
           {sets.with_help("Any of base, pok, te, ds and us (default: the first three)"), tiles}},
          read_box, systems_members,
          {{"text", [](auto& box, auto&) { return system_table(box.tiles); }}}),
      operation({"ti4.factions",
                 "List the factions, with their names, homes and wishes",
                 {sets.with_help("Any of base, pok, te and ds (default: the first three)"), tiles}},
                read_box, factions_members,
                {{"text", [](auto& box, auto&) { return faction_table(box.factions); }}}),
      operation({"ti4.layouts", "List the boards"},
                [](const Request&) { return ti4::all_boards(); }, layouts_members,
                {{"text", [](auto& boards, auto&) { return board_table(boards); }}}),
      operation({"ti4.templates", "List the templates, or export one",
                 Fields{plan.as_argument().with_help(
                     "Print this one as a file to edit, or check a file")} +
                     board() + Fields{tiles}},
                list_templates, templates_members, {{"text", write_templates}})};
}

}  // namespace hexwright::api::ti4_api

#include "hexwright/api/adapter.hpp"

#include "hexwright/api/ti4/operations.hpp"
#include "hexwright/api/ti4/requests.hpp"
#include "hexwright/ti4/formats/draft_file.hpp"

namespace hexwright::api {
namespace ti4_api {
namespace {

bool recognises_map(const text::Source& source) {
  constexpr std::size_t fewest_slots = 12;  // A few numbers could be anything.
  return ti4::is_template(source) || ti4::is_draft(source) ||
         ti4::read_map(source).galaxy.slots().size() >= fewest_slots;
}

std::vector<Operation> operations() {
  using namespace field;
  using Formats = std::vector<std::string_view>;
  const Fields board{players, layout, sets};
  const Fields given{galaxy, players_on_map, homes, first_seat, dialect,
                     tiles,  factions,       names, origin,     view};
  const Fields rules(house_rules.begin(), house_rules.end());
  const Formats plain{"tts", "ttpg", "async", "keeganw", "sheet", "svg"};
  const Formats reported = Formats{"text"} + plain;
  return {
      {"ti4.generate", "Make a galaxy that is fair for every seat",
       board +
           Fields{mode, method, plan, conflict, pin, exclude, require, tiles, factions, wishes,
                  names, from, lock, homes, first_seat, dialect, peers, evaluations, view} +
           rules + Fields{seed_field},
       reported, generate_map},
      {"ti4.score", "Check any map: its rules, its seats, and its rank among random deals",
       given + Fields{deals, wishes.with_help("Which of the factions' wishes the answer lists")} +
           rules,
       reported, score_map},
      {"ti4.convert", "Write a map for another tool, as a picture, or as a build sheet",
       given + Fields{turn, field::swap, place}, plain + Formats{"text"}, convert_map},
      {"ti4.improve", "Repair a map with few swaps, clashes first",
       given +
           Fields{swaps, lock, from_box,
                  sets.with_help("The sets in the box (default: those of the map)"), exclude,
                  peers} +
           rules,
       reported, improve_map},
      {"ti4.slices", "Make a pool of even Milty slices, or assemble the drafted map",
       board + Fields{kind_of_pool, tiles, slices, exclude, require_in_pool} + slice_limits() +
           Fields{pool, drafted, picks, factions, names, view, seed_field},
       reported + Formats{"miltydraft"}, answer_slices},
      {"ti4.draft", "Run a draft, from the players' names to the finished map",
       Fields{draft, pick, undo, keleres, turn, restore, compare} + new_draft_fields() +
           Fields{view},
       Formats{"text", "draft"} + plain, answer_draft},
      {"ti4.systems",
       "List the tiles, with their points and tiers",
       {sets.with_help("Any of base, pok, te, ds and us (default: the first three)"), tiles},
       {"text"},
       list_systems},
      {"ti4.factions",
       "List the factions, with their names, homes and wishes",
       {sets.with_help("Any of base, pok, te and ds (default: the first three)"), tiles},
       {"text"},
       list_factions},
      {"ti4.layouts", "List the boards", {}, {"text"}, list_layouts},
      {"ti4.templates",
       "List the templates, or export one",
       Fields{plan.as_argument().with_help("Print this one as a file to edit, or check a file")} +
           board + Fields{tiles},
       {"text"},
       list_templates}};
}

}  // namespace
}  // namespace ti4_api

Adapter ti4_adapter() {
  return {.game = "ti4",
          .file_kind = "a Twilight Imperium 4 map",
          .recognises = ti4_api::recognises_map,
          .operations = ti4_api::operations()};
}

}  // namespace hexwright::api

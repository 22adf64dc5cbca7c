// The operations that make, check and change a map.
#include "hexwright/api/ti4/map_answer.hpp"
#include "hexwright/api/ti4/operations.hpp"
#include "hexwright/api/ti4/requests.hpp"
#include "hexwright/core/enum_array.hpp"
#include "hexwright/ti4/generate/edit.hpp"
#include "hexwright/ti4/generate/setup.hpp"
#include "hexwright/ti4/show/report.hpp"
#include "hexwright/ti4/show/wording.hpp"

namespace hexwright::api::ti4_api {
namespace {

struct NewMap : MapResult {
  ti4::Method method{};
  ti4::Mode mode{};
  std::vector<ti4::HouseRule> waived;
  std::vector<ti4::WishOutcome> wishes;
  std::vector<std::string> notes;
};

struct ScoredMap : MapResult {
  std::optional<ti4::Ranking> rank;
  std::vector<ti4::WishOutcome> wishes;
};

struct ConvertedMap : MapResult {
  std::vector<std::string> notes;
};

struct ExplainedSwap : ti4::Swap {
  std::string explanation;
};

struct RepairedMap : MapResult {
  std::vector<ExplainedSwap> swaps;
  ti4::Worth gaps_before;
  ti4::PeerFigures peers_before;
};

NewMap generate_map(const Request& request) {
  const Order order = read_order(request);
  const ti4::Recipe& recipe = order.recipe;
  const ti4::Generated made = ti4::generate(recipe, request.seed(), request.observer());
  NewMap result{{recipe.catalogue,
                 {made.galaxy, made.house_rules, order.sitters},
                 request[field::view],
                 request.seed()},
                recipe.method,
                recipe.mode};
  for (const auto rule : enumerators<ti4::HouseRule, ti4::house_rule_names.size()>()) {
    if (!made.house_rules.has(rule)) result.waived.push_back(rule);
  }
  result.wishes = result.map.outcomes_of(made.wishes);
  result.notes = order.warnings + notes_on(made);
  result.remarks = remarks_on(recipe, result.notes);
  request.warn_of_all(result.notes + result.map.warnings());
  return result;
}

ScoredMap score_map(const Request& request) {
  ti4::Lexicon lexicon = read_lexicon(request);
  const ti4::ReadMap read = read_galaxy(request, lexicon);
  ScoredMap result{{lexicon.catalogue,
                    {read.galaxy, read_house_rules(request), read.sitters},
                    request[field::view],
                    {},
                    read.origin}};
  if (const int deals = request[field::deals]; deals > 0) {
    result.rank = ti4::rank_among_deals(read.galaxy, deals, lexicon.catalogue);
    result.remarks = {ti4::describe_ranking(*result.rank)};
  }
  result.wishes = result.map.outcomes_of(
      ti4::wishes_at(read.galaxy, lexicon.catalogue, request[field::wishes]));
  request.warn_of_all(read.warnings + result.map.warnings());
  return result;
}

ConvertedMap convert_map(const Request& request) {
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
    ti4::swap_tiles(read.galaxy, read.sitters, pair.front(), pair.back());
  }
  for (const ti4::Pin& pin : read_pins(request, field::place, lexicon)) {
    ti4::place_tile(read.galaxy, pin);
  }
  ti4::turn_table(read.galaxy, read.sitters, request[field::turn]);
  ConvertedMap result{{lexicon.catalogue,
                       {read.galaxy, ti4::all_house_rules, read.sitters},
                       request[field::view],
                       {},
                       read.origin},
                      read.warnings};
  request.warn_of_all(read.warnings + result.map.cautions);
  return result;
}

RepairedMap improve_map(const Request& request) {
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
  RepairedMap result{
      {lexicon.catalogue, {repair.galaxy, options.house_rules, read.sitters}, request[field::view]},
      {},
      before.gaps,
      before.peers};
  const auto explanations = explain(repair.swaps, read.galaxy, options.house_rules);
  for (const ti4::Swap& swap : repair.swaps) {
    result.swaps.push_back({swap, explanations[result.swaps.size()]});
  }
  result.remarks = ti4::remarks_on_swaps(explanations);
  request.warn_of_all(read.warnings + result.map.warnings());
  return result;
}

bool has_no_clash(const MapResult& result) { return result.map.clashes.empty(); }

void wish_members(Members<ti4::WishOutcome> m) {
  m.named("Wish", "What a seated faction would like of the map");
  m("faction", [](auto& outcome) { return outcome.wished.faction->id; }, "Its id");
  m("seat", &ti4::WishOutcome::seat_number, "The seat's number");
  m("wish", [](auto& outcome) { return describe(outcome.wished.wish); }, "In words");
  m("met", &ti4::WishOutcome::is_met, "Whether the map has it");
}

void rank_members(Members<ti4::Ranking> m) {
  m.named("Rank", "A map among random legal deals");
  m("deals", &ti4::Ranking::deals, "How many there were");
  m("fairer_than", &ti4::Ranking::less_fair, "How many of them are less fair");
  m("percent", &ti4::Ranking::percent, "The same, in hundredths");
  m("median_gaps", &ti4::Ranking::median_gaps, main_figure_members, "Of the deals");
  m("summary", ti4::describe_ranking, "All that as a sentence");
}

void swap_members(Members<ExplainedSwap> m) {
  const auto positions = [](const ti4::Swap& swap) {
    return swap.from_box == nullptr ? std::vector{swap.first, swap.second}
                                    : std::vector{swap.first};
  };
  m.named("Swap", "A step of a repair");
  m("positions", positions, "Two, or one for a tile from the box");
  m("explanation", &ExplainedSwap::explanation, "What it does");
  m.optional(
      "tile", [](auto& swap) { return swap.from_box == nullptr ? nullptr : &swap.from_box->id; },
      "The tile from the box");
}

constexpr std::string_view notes_help =
    "Those of the `warnings` that are about how the map was made or read";

void new_map_members(Members<NewMap> m) {
  m.named("NewGalaxy", "A map that was dealt");
  m.all_of(map_members);
  m("method", &NewMap::method, ti4::method_names, "As asked for");
  m("mode", &NewMap::mode, ti4::mode_names, "As asked for");
  m("waived", &NewMap::waived, ti4::house_rule_names, "The house rules that did not apply");
  m("wishes", &NewMap::wishes, wish_members, "Of its factions");
  m("notes", &NewMap::notes, notes_help);
  m("legal", has_no_clash, "False if it has a clash");
}

void scored_map_members(Members<ScoredMap> m) {
  m.named("ScoredGalaxy", "A map that was checked");
  m.all_of(map_members);
  m.optional("rank", &ScoredMap::rank, rank_members, "Unless `deals` is 0");
  m("wishes", &ScoredMap::wishes, wish_members, "Of its factions");
}

void converted_map_members(Members<ConvertedMap> m) {
  m.named("ConvertedGalaxy", "A map after `swap`, `place` and `turn`, which apply in that order");
  m.all_of(map_members);
  m("notes", &ConvertedMap::notes, notes_help);
}

void repaired_map_members(Members<RepairedMap> m) {
  m.named("RepairedGalaxy", "A map after its repair");
  m.all_of(map_members);
  m("swaps", &RepairedMap::swaps, swap_members, "In order");
  m("gaps_before", &RepairedMap::gaps_before, gap_members, "Of the map that was given");
  m("peers_before", &RepairedMap::peers_before, peer_members, "Likewise");
  m("legal", has_no_clash, "False if a clash is left");
}

}  // namespace

std::vector<Operation> map_operations() {
  using namespace field;
  using Names = std::vector<std::string_view>;
  const Fields given{galaxy,   players_on_map, homes,         first_seat, dialect, tiles,
                     factions, names,          speaker_order, origin,     view};
  const Fields rules(house_rules.begin(), house_rules.end());
  const Names plain{"tts", "ttpg", "async", "keeganw", "sheet", "svg"};
  const Names reported = Names{"text"} + plain;
  return {
      operation(
          {"ti4.generate", "Make a galaxy that is fair for every seat",
           board() + Fields{mode,  method,     plan,    conflict, pin,           exclude, require,
                            tiles, factions,   wishes,  names,    speaker_order, from,    lock,
                            homes, first_seat, dialect, peers,    evaluations,   view} +
               rules + Fields{seed_field}},
          generate_map, new_map_members, formats_by<NewMap>(write_map_result, reported)),
      operation(
          {"ti4.score", "Check any map: its rules, its seats, and its rank among random deals",
           given +
               Fields{deals, wishes.with_help("Which of the factions' wishes the answer lists")} +
               rules},
          score_map, scored_map_members, formats_by<ScoredMap>(write_map_result, reported)),
      operation({"ti4.convert", "Write a map for another tool, as a picture, or as a build sheet",
                 given + Fields{turn, field::swap, place}},
                convert_map, converted_map_members,
                formats_by<ConvertedMap>(write_map_result, plain + Names{"text"})),
      operation({"ti4.improve", "Repair a map with few swaps, clashes first",
                 given +
                     Fields{swaps, lock, from_box,
                            sets.with_help("The sets in the box (default: those of the map)"),
                            exclude, peers} +
                     rules},
                improve_map, repaired_map_members,
                formats_by<RepairedMap>(write_map_result, reported))};
}

}  // namespace hexwright::api::ti4_api

#include "hexwright/ti4/draft/draft.hpp"

#include <fmt/format.h>

#include "hexwright/api/ti4/answers.hpp"
#include "hexwright/api/ti4/operations.hpp"
#include "hexwright/api/ti4/requests.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/draft/start.hpp"
#include "hexwright/ti4/formats/draft_file.hpp"
#include "hexwright/ti4/formats/tile_file.hpp"
#include "hexwright/ti4/show/picture.hpp"
#include "hexwright/ti4/show/report.hpp"
#include "hexwright/ti4/show/wording.hpp"

namespace hexwright::api::ti4_api {
namespace {

using ti4::Item;

const ti4::Board& board_to_draft_on(const Request& request) {
  const auto named = static_cast<int>(request[field::names].size());
  const ti4::Board* board = read_board(request);
  if (board != nullptr && named != 0 && named != board->players) {
    throw field::names.error(
        fmt::format("there are {} for {} players", text::count_of(named, "name"), board->players),
        "give one for each");
  }
  if (request.has(field::layout)) return *board;
  if (board == nullptr && named != 0 && (named < ti4::min_drafters || named > ti4::max_players)) {
    throw field::names.error("this names " + text::count_of(named, "player"),
                             "a draft is for 3 to 8, with commas between their names");
  }
  return ti4::board_to_draft_on(
      request[field::players].value_or(named == 0 ? usual_players : named), sets_in_use(request));
}

std::vector<ti4::Candidate> read_candidates(const std::vector<std::string>& names,
                                            const Field& field, const ti4::Lexicon& lexicon) {
  if (names.size() > lexicon.catalogue.factions().size()) {
    throw field.error("there are more of these than factions", "name each once");
  }
  std::vector<ti4::Candidate> candidates;
  candidates.reserve(names.size());
  for (const std::string& name : names) {
    candidates.push_back(lexicon.catalogue.faction_named(name, {.field = std::string(field.name)}));
  }
  return candidates;
}

ti4::DraftOptions read_draft_options(const Request& request) {
  const ti4::Lexicon lexicon = read_lexicon(request);
  const ti4::DraftKind kind = request[field::kind];
  ti4::DraftOptions options{
      .table = {board_to_draft_on(request), kind},
      .catalogue = lexicon.catalogue,
      .sets = sets_in_use(request),
      .names = request[field::names],
      .keeps_order = request[field::keep_order],
      .slice_count = request[field::slices],
      .limits = read_slice_limits(request, kind),
      .excluded = read_tiles(request, field::exclude, lexicon),
      .required = read_tiles(request, field::require, lexicon),
      .faction_count = request[field::faction_count],
      .required_factions = read_candidates(request[field::factions], field::factions, lexicon)};
  for (const ti4::Candidate& banned : read_candidates(request[field::ban], field::ban, lexicon)) {
    options.banned_factions.push_back(banned.faction);
  }
  if (!request.has(field::pool)) return options;

  request.refuse({field::slices}, "the slices are those of `pool`", "leave it out");
  ti4::ReadPool pool = ti4::read_pool(request[field::pool], kind, lexicon);
  options.given = std::move(pool.slices);
  options.labels = std::move(pool.labels);
  options.required_factions =
      options.required_factions + read_candidates(pool.factions, field::pool, lexicon);
  const auto listed = static_cast<int>(options.required_factions.size());
  if (!options.faction_count &&
      static_cast<int>(pool.factions.size()) >= options.table.board->players) {
    options.faction_count = listed;
  }
  return options;
}

ti4::Draft new_draft(const Request& request, std::vector<std::string>& warnings) {
  const ti4::DraftOptions options = read_draft_options(request);
  ti4::Draft draft = start_draft(options, request.seed(), request.observer());
  const ti4::Offer& offer = draft.offer();
  warnings = faults_of(offer.pool, offer.table, options.limits);
  if (!options.slice_count && options.given.empty() &&
      draft.on_offer(Item::slice) == draft.players()) {
    warnings.emplace_back(
        "these sets have no tiles for a spare slice, so the pool has one for each player");
  }
  if (options.keeps_order && options.names.empty()) {
    warnings.emplace_back("`keep_order` has no effect without `names`");
  }
  return draft;
}

/// The index of a player, or null.
Json player_json(std::optional<int> player) { return player ? Json(*player) : Json(); }

/// What every item on offer has: how to pick it, who has it, and why it cannot be picked now.
Json offered(const ti4::Draft& draft, Item item, int index, Json object) {
  const ti4::Pick pick{item, index};
  const auto objection = draft.objection_to(pick);
  object.update({{"pick", spell_pick(pick, draft.offer())},
                 {"taken_by", player_json(draft.holder_of(item, index))},
                 {"objection", objection ? Json(*objection) : Json()}});
  return object;
}

Json offer_json(const Request& request, const ti4::Draft& draft) {
  const ti4::Offer& offer = draft.offer();
  const ti4::Assessment bare(offer.table.frame(offer.pool.common, offer.sets), {});
  const std::vector<int> clockwise = bare.seats_clockwise();
  const auto list_all = [&](Item item, const auto& describe_one) {
    Json list = Json::array();
    for (int i = 0; i < draft.on_offer(item); ++i) {
      list.push_back(offered(draft, item, i, describe_one(i)));
    }
    return list;
  };
  const auto slice = [&](int i) {
    return slice_json(request, offer.pool.slices[i], offer.table.kind, i + 1, offer.labels[i]);
  };
  const auto faction = [&](int i) {
    const ti4::Candidate& candidate = offer.factions[i];
    const auto home_json = [&](ti4::Tile home) {
      return Json{{"id", ti4::id_of({candidate.faction, {home}})},
                  {"tile", home->id},
                  {"holds", describe(*home)}};
    };
    return Json{{"id", candidate.faction->id},
                {"name", candidate.faction->name},
                {"short", candidate.faction->short_name},
                {"homes", array_of(candidate.homes, home_json)}};
  };
  const auto seat = [&](int i) {
    return Json{{"home", draft.galaxy().seating()[i]},
                {"laid_first", seat_json(bare.seats[clockwise[i]])}};
  };
  return {{"slices", list_all(Item::slice, slice)},
          {"factions", list_all(Item::faction, faction)},
          {"seats", list_all(Item::seat, seat)},
          {"speaker_order", list_all(Item::speaker, [](int) { return Json::object(); })},
          {"safe", find_risks(offer.pool.slices, offer.pool.common, offer.table).empty()},
          {"unevenness", unevenness_of(offer)}};
}

Json progress_json(const ti4::Draft& draft) {
  Json players = Json::array();
  for (int player = 0; player < draft.players(); ++player) {
    players.push_back({{"name", draft.offer().players[player]}});
    for (const Item item : draft.items()) {
      const auto held = draft.held_by(player, item);
      Json& shown = players.back()[name_of(item, ti4::item_names)];
      if (held) {
        shown = item == Item::faction ? Json(draft.offer().factions[*held].faction->id)
                                      : Json(*held + 1);
      }
    }
  }
  Json order = Json::array();
  Json picks = Json::array();
  for (int turn = 0; turn < draft.length(); ++turn) order.push_back(draft.picker(turn));
  for (int turn = 0; turn < static_cast<int>(draft.picks().size()); ++turn) {
    picks.push_back({{"player", draft.picker(turn)},
                     {"pick", spell_pick(draft.picks()[turn], draft.offer())},
                     {"summary", describe_pick(draft, turn)}});
  }
  return {{"players", players},
          {"order", order},
          {"picks", picks},
          {"next", player_json(draft.next_player())},
          {"summary", describe_turn(draft)}};
}

/// Nothing for the formats of a map.
std::optional<std::string> write_draft_output(const Request& request, const ti4::Draft& draft,
                                              const std::string& origin,
                                              const std::string& remark) {
  const std::string format = request.format();
  if (format == "text") return origin + "\n" + remark + report_draft(draft, request.terminal());
  if (format == "draft") return write_draft(draft);
  if (draft.is_over() || format.empty()) return std::nullopt;
  if (format == "svg") {
    return draw::to_svg(draw_pool(draft.offer().pool.slices, draft.offer().table.kind, origin));
  }
  throw format_field.error("there is no map until the draft is over",
                           "use text, draft or svg, or make the last picks");
}

void change_draft(const Request& request, ti4::Draft& draft) {
  if (request.has(field::restore)) {
    const text::Source copy = request[field::restore];
    draft.restore(ti4::read_draft(copy), copy.at());
  }
  if (request[field::undo]) draft.undo();
  for (const std::string& words : request[field::pick]) {
    make_pick(draft, words, {.field = std::string(field::pick.name)});
  }
  if (const auto lender = request[field::keleres]) {
    const text::Place place{.field = std::string(field::keleres.name)};
    const ti4::Candidate named = draft.offer().catalogue.faction_named(*lender, place);
    if (named.homes.size() > 1)
      throw field::keleres.error("this names no home", "use mentak, xxcha or argent");
    draft.choose_home(named.homes.front(), place);
  }
  draft.turn(request[field::turn]);
}

}  // namespace

Fields new_draft_fields() {
  using namespace field;
  return Fields{names.with_help("The players' names, with commas between"),
                keep_order,
                kind,
                players,
                layout.with_help(
                    "A board from 'ti4 layouts' that has slices (default: one that a box can lay)"),
                sets,
                tiles,
                slices,
                exclude,
                require_in_pool} +
         slice_limits() +
         Fields{pool.with_help("Draft these slices, in place of new ones"), faction_count,
                factions.with_help("Put these factions in the pool"), ban, seed_field};
}

bool describes_new_draft(const Request& request) {
  const Fields fields = new_draft_fields();
  return std::any_of(fields.begin(), fields.end(),
                     [&](const Field& each) { return request.has(each); });
}

Json answer_draft(const Request& request) {
  std::vector<std::string> warnings;
  if (request.has(field::draft)) {
    request.refuse(new_draft_fields(), "this applies only to a new draft", "leave it out");
  } else if (!describes_new_draft(request)) {
    request.refuse(
        {field::pick, field::undo, field::keleres, field::turn, field::restore, field::compare},
        "there is no draft that this could apply to", "give its file or its link first");
  }
  ti4::Draft draft = request.has(field::draft) ? ti4::read_draft(request[field::draft])
                                               : new_draft(request, warnings);
  change_draft(request, draft);

  const ti4::Offer& offer = draft.offer();
  const ti4::Assessment map(draft.galaxy(), {}, draft.names_by_seat());
  const Commentary commentary{.seed = offer.seed, .warnings = map.warnings()};
  Json answer = stamp(commentary);
  answer.update({{"draft", write_draft_code(draft)},
                 {"id", draft.history().id},
                 {"revision", draft.history().revision},
                 {"turn", draft.turns()},
                 {"kind", name_of(offer.table.kind, ti4::draft_kind_names)},
                 {"layout", offer.table.board->id},
                 {"sets", names_in(offer.sets)},
                 {"tiles", write_tile_file(offer.catalogue)}});
  answer.update(progress_json(draft));
  answer.update(offer_json(request, draft));
  if (request[field::view]) answer["view"] = view_json(map);

  std::string remark;
  if (request.has(field::compare)) {
    const text::Source source = request[field::compare];
    const ti4::Draft copy = ti4::read_draft(source);
    const ti4::Relation relation = relation_of(copy.history(), draft.history());
    remark = describe_copy(copy, draft, source.name.empty() ? "That link" : "That file");
    answer["comparison"] = {{"relation", name_of(relation, ti4::relation_names)},
                            {"summary", remark}};
    remark += "\n";
  }
  const auto output = write_draft_output(request, draft, origin_of(commentary), remark);
  if (output) answer["output"] = *output;
  answer["map"] = nullptr;
  answer["warnings"] = warnings + commentary.warnings;
  if (!draft.is_over()) return answer;

  const Json plain{{"format", output ? Json() : Json(request.format())}};
  Json finished = map_answer(Request(plain), map, commentary);
  if (finished.contains("output")) answer["output"] = finished["output"];
  answer["warnings"] = warnings + finished["warnings"].get<std::vector<std::string>>();
  finished.erase("output");
  answer["map"] = std::move(finished);
  return answer;
}

}  // namespace hexwright::api::ti4_api

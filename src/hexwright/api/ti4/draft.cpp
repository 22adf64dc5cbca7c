#include "hexwright/ti4/draft/draft.hpp"

#include <fmt/format.h>

#include "hexwright/api/ti4/draft_answer.hpp"
#include "hexwright/api/ti4/operations.hpp"
#include "hexwright/api/ti4/requests.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/draft/start.hpp"
#include "hexwright/ti4/formats/draft_file.hpp"
#include "hexwright/ti4/formats/picks.hpp"
#include "hexwright/ti4/formats/pool_string.hpp"
#include "hexwright/ti4/show/draft_wording.hpp"
#include "hexwright/ti4/show/picture.hpp"
#include "hexwright/ti4/show/report.hpp"

namespace hexwright::api::ti4_api {
namespace {

const ti4::Board& board_to_draft_on(const Request& request) {
  request.refuse({field::homes}, "there is no map that this could apply to", "give one with `map`");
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

ti4::DraftBoard read_finished_map(const Request& request, ti4::Lexicon& lexicon) {
  using namespace field;
  request.refuse(Fields{kind, layout, slices, exclude, require, pool} + slice_limits(),
                 "a finished map has no slices to make", "leave it out");
  const auto named = static_cast<int>(request[field::names].size());
  const ti4::ReadMap read =
      ti4::read_map(request[field::finished_map],
                    {request[field::players], read_positions(request, field::homes)}, lexicon);
  lexicon.catalogue = read.catalogue.value_or(lexicon.catalogue);
  request.warn_of_all(read.warnings);
  ti4::DraftBoard table(read.galaxy);
  if (named == 0 || named == table.players()) return table;
  throw field::names.error(fmt::format("there are {} for the map's {} seats",
                                       text::count_of(named, "name"), table.players()),
                           "give one for each");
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
  ti4::Lexicon lexicon = read_lexicon(request);
  const ti4::DraftKind kind = request[field::kind];
  const ti4::DraftBoard table = request.has(field::finished_map)
                                    ? read_finished_map(request, lexicon)
                                    : ti4::DraftBoard(board_to_draft_on(request), kind);
  ti4::Sets usual = usual_sets;
  if (table.map) table.map->sets().for_each([&](ti4::Set set) { usual.add(set); });
  ti4::DraftOptions options{
      .table = table,
      .catalogue = lexicon.catalogue,
      .sets = sets_in_use(request, usual),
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
  options.bans = request[field::bans];
  options.deals_factions = request[field::deal_factions];
  if (options.deals_factions) {
    request.refuse({field::faction_count}, "each player is dealt one faction", "leave it out");
  }
  options.teams = {request[field::teams], request[field::team_seats]};
  options.draws_teams = options.teams.names == std::vector<std::string>{"random"};
  if (options.draws_teams) options.teams.names.clear();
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

ti4::Draft new_draft(const Request& request) {
  const ti4::DraftOptions options = read_draft_options(request);
  ti4::Draft draft = start_draft(options, request.seed(), request.observer());
  request.warn_of_all(notes_on(draft, options));
  if (options.keeps_order && options.names.empty()) {
    request.warn("`keep_order` has no effect without `names`");
  }
  return draft;
}

/// Nothing unless the request speaks for one player.
std::optional<int> read_player(const Request& request, const ti4::Draft& draft) {
  const auto name = request[field::player];
  if (!name) return std::nullopt;
  return player_named(*name, draft.offer(), {.field = std::string(field::player.name)});
}

void check_turn(const Request& request, const ti4::Draft& draft) {
  const auto player = read_player(request, draft);
  const auto next = draft.next_player();
  if (!player || !next || *player == *next) return;
  throw field::pick.error(fmt::format("it is {}'s turn", draft.offer().players[*next]),
                          "pick in turn");
}

void check_has_keleres(const Request& request, const ti4::Draft& draft) {
  const auto player = read_player(request, draft);
  if (!player) return;
  const auto held = draft.held_by(*player, ti4::Item::faction);
  if (held && draft.offer().factions[*held].faction->borrows_home()) return;
  throw field::keleres.error(draft.offer().players[*player] + " does not play the Council Keleres");
}

void change_draft(const Request& request, ti4::Draft& draft) {
  if (request.has(field::restore)) {
    const text::Source copy = request[field::restore];
    draft.restore(ti4::read_draft(copy), copy.at());
  }
  for (const std::string& words : request[field::rename]) {
    rename_player(draft, words, {.field = std::string(field::rename.name)});
  }
  for (const ti4::Candidate& added : read_candidates(
           request[field::add_faction], field::add_faction, {draft.offer().catalogue})) {
    draft.add_faction(added, {.field = std::string(field::add_faction.name)});
  }
  if (request[field::undo]) draft.undo();
  for (const std::string& words : request[field::pick]) {
    check_turn(request, draft);
    make_pick(draft, words, {.field = std::string(field::pick.name)});
  }
  if (const auto lender = request[field::keleres]) {
    const text::Place place{.field = std::string(field::keleres.name)};
    const ti4::Candidate named = draft.offer().catalogue.faction_named(*lender, place);
    if (named.homes.size() > 1) {
      throw field::keleres.error("this names no home", "use mentak, xxcha or argent");
    }
    check_has_keleres(request, draft);
    draft.choose_home(named.homes.front(), place);
  }
  draft.turn(request[field::turn]);
}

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
         Fields{pool.with_help("Draft these slices, in place of new ones"),
                faction_count,
                factions.with_help("Put these factions in the pool"),
                ban,
                bans,
                deal_factions,
                teams,
                team_seats,
                finished_map,
                homes,
                seed_field};
}

DraftResult run_draft(const Request& request) {
  if (request.has(field::draft)) {
    request.refuse(new_draft_fields(), "this applies only to a new draft", "leave it out");
  } else if (!describes_new_draft(request)) {
    request.refuse({field::pick, field::player, field::undo, field::keleres, field::turn,
                    field::rename, field::add_faction, field::restore, field::compare},
                   "there is no draft that this could apply to", "give its file or its link first");
  }
  ti4::Draft draft =
      request.has(field::draft) ? ti4::read_draft(request[field::draft]) : new_draft(request);
  change_draft(request, draft);

  const ti4::Assessment map = assess(draft);
  DraftResult result{draft,
                     {{draft.offer().catalogue, map, false, draft.offer().seed}, map.warnings()},
                     request[field::view]};
  if (const auto dialect = ti4::named<ti4::Dialect>(request.format(), ti4::dialect_names)) {
    result.so_far.warnings = map.warnings() + losses_in(map.galaxy, *dialect);
  }
  if (request.has(field::compare)) {
    const text::Source source = request[field::compare];
    const ti4::Draft copy = ti4::read_draft(source);
    result.comparison = {
        relation_of(copy.history(), draft.history()),
        describe_copy(copy, draft, source.name.empty() ? "That link" : "That file")};
  }
  request.warn_of_all(map.warnings());
  return result;
}

std::string write_draft_result(const DraftResult& result, const Request& request) {
  const ti4::Draft& draft = result.draft;
  const std::string format = request.format();
  const std::string origin = origin_of(draft.offer().seed);
  if (format == "text") {
    return origin + "\n" + (result.comparison ? result.comparison->summary + "\n" : "") +
           report_draft(draft, request.terminal());
  }
  if (format == "draft") return write_draft(draft);
  if (draft.is_over() || (format == "svg" && draft.offer().table.map)) {
    return write_map_result(result.so_far, request);
  }
  if (format == "svg") {
    return draw::to_svg(draw_pool(draft.offer().pool.slices, draft.offer().table.kind, origin));
  }
  throw format_field.error("there is no map until the draft is over",
                           "use text, draft or svg, or make the last picks");
}

}  // namespace

bool describes_new_draft(const Request& request) {
  const Fields fields = new_draft_fields();
  return std::any_of(fields.begin(), fields.end(),
                     [&](const Field& each) { return request.has(each); });
}

Operation draft_operation() {
  using namespace field;
  return operation(
      {"ti4.draft", "Run a draft, from the players' names to the finished map",
       Fields{draft, pick, player, undo, keleres, turn, field::rename, add_faction, restore,
              compare} +
           new_draft_fields() + Fields{view}},
      run_draft, draft_members,
      formats_by<DraftResult>(write_draft_result, {"text", "draft", "tts", "ttpg", "async",
                                                   "keeganw", "sheet", "svg"}));
}

}  // namespace hexwright::api::ti4_api

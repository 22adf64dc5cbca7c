#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/ti4/answers.hpp"
#include "hexwright/api/ti4/operations.hpp"
#include "hexwright/api/ti4/requests.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/draft/contacts.hpp"
#include "hexwright/ti4/formats/pool_string.hpp"
#include "hexwright/ti4/generate/setup.hpp"
#include "hexwright/ti4/show/wording.hpp"

namespace hexwright::api::ti4_api {
namespace {

void reject_formats(const Request& request, std::initializer_list<std::string_view> formats,
                    const std::string& result, const std::string& accepted) {
  if (std::find(formats.begin(), formats.end(), request.format()) == formats.end()) return;
  throw format_field.error(text::in_quotes(request.format()) + " is not a format of " + result,
                           accepted);
}

/// Where a pool will be laid, so that it can be made safe there: as `drafted` would choose. With no
/// board for it, the six-player one stands in, with a warning.
ti4::DraftBoard table_for_pool(const Request& request, ti4::DraftKind kind,
                               std::vector<std::string>& warnings) {
  const ti4::Board* board = read_board(request);
  if (board != nullptr && !request.has(field::layout) && !board->slices.empty() &&
      sets_in_use(request).meets({ti4::Set::pok, ti4::Set::te})) {
    board = &ti4::slice_board(board->players, sets_in_use(request));
  }
  if (board != nullptr && board->slices.empty()) {
    warnings.push_back("board " + board->id +
                       " takes no slices, so no map can be assembled on it from this pool");
    board = nullptr;
  }
  ti4::DraftBoard table(board != nullptr ? *board : ti4::board_named("6p"), kind);
  table.common.clear();
  return table;
}

Json judged_pool(const Request& request, const ti4::ReadPool& pool, const ti4::DraftBoard& table,
                 Commentary commentary) {
  const ti4::SliceLimits limits = read_slice_limits(request, table.kind);
  commentary.warnings = commentary.warnings + faults_of({pool.slices}, table, limits);
  commentary.remarks = {summarise(ti4::Pool{pool.slices}, table, limits)};
  Json answer = pool_answer(request, pool, commentary);
  answer["safe"] = find_risks(pool.slices, {}, table).empty();
  return answer;
}

Json make_slices(const Request& request, const ti4::Lexicon& lexicon) {
  Commentary commentary{.seed = request.seed()};
  const ti4::DraftKind kind = request[field::kind];
  const ti4::Sets sets = sets_in_use(request);
  const std::vector<ti4::Tile> excluded = read_tiles(request, field::exclude, lexicon);
  ti4::PoolOptions options{.table = table_for_pool(request, kind, commentary.warnings),
                           .box = ti4::tiles_in_box(lexicon.catalogue, sets, excluded),
                           .required = ti4::checked_required(
                               read_tiles(request, field::require, lexicon), sets, excluded),
                           .limits = read_slice_limits(request, kind)};
  const ti4::Board* board = read_board(request);
  const int players = board == nullptr ? usual_players : board->players;
  const int fewest = board == nullptr ? ti4::min_players : players;
  options.slices = request[field::slices.within({1.0 * fewest, ti4::max_slices})].value_or(
      usual_slice_count(players, options.table, options.box));

  ti4::ReadPool pool{make_pool(options, request.seed(), request.observer()).slices};
  pool.kind = kind;
  pool.labels.resize(pool.slices.size());
  return judged_pool(request, pool, options.table, commentary);
}

Json check_slices(const Request& request, const ti4::Lexicon& lexicon) {
  Commentary commentary;
  const ti4::ReadPool pool =
      ti4::read_pool(request[field::pool], request[field::kind_of_pool], lexicon);
  const ti4::DraftBoard table = table_for_pool(request, pool.kind, commentary.warnings);
  if (pool.kind != ti4::DraftKind::milty && !request.has(field::kind_of_pool)) {
    commentary.warnings.push_back(fmt::format(
        "these slices have {} tiles, so they are checked as {} slices; draft them with `kind` {}",
        pool.slices.front().size(), name_of(pool.kind, ti4::draft_titles),
        name_of(pool.kind, ti4::draft_kind_names)));
  }
  std::vector<std::string> foreign;
  for (const ti4::Tile tile : tiles_of(ti4::Pool{pool.slices})) {
    if (request.has(field::sets) && !sets_in_use(request).has(tile->set)) {
      foreign.push_back(tile->id);
    }
  }
  if (!foreign.empty()) {
    commentary.warnings.push_back("these tiles are not in the sets in use: " +
                                  text::list_of(foreign));
  }
  return judged_pool(request, pool, table, commentary);
}

std::vector<ti4::Slice> picked_slices(const Request& request, const std::vector<ti4::Slice>& pool) {
  if (!request.has(field::picks)) return pool;
  std::vector<ti4::Slice> picked;
  for (const std::string& word : request[field::picks]) {
    const std::int64_t number = text::parse_integer(word).value_or(0);
    if (number < 1 || number > static_cast<std::int64_t>(pool.size())) {
      throw field::picks.error(text::in_quotes(word) + " is not a slice of this pool",
                               fmt::format("use 1 to {}", pool.size()));
    }
    const ti4::Slice& slice = pool[number - 1];
    if (std::find(picked.begin(), picked.end(), slice) != picked.end()) {
      throw field::picks.error(fmt::format("slice {} is picked twice", number),
                               "give each seat its own");
    }
    picked.push_back(slice);
  }
  return picked;
}

Json assemble_slices(const Request& request, const ti4::Lexicon& lexicon) {
  const std::vector<ti4::Slice> pool =
      ti4::read_pool(request[field::drafted], ti4::DraftKind::milty, lexicon).slices;
  const std::vector<ti4::Slice> drafted = picked_slices(request, pool);
  const bool has_lanes = request.has(field::layout) && read_board(request)->has_lanes();
  const ti4::Sets sets = sets_in_use(request, ti4::sets_evident_in(pool, has_lanes));
  const int players = request[field::players].value_or(static_cast<int>(drafted.size()));
  ti4::Galaxy galaxy = ti4::assemble(
      drafted, request.has(field::layout) ? *read_board(request) : ti4::slice_board(players, sets),
      lexicon.catalogue, sets);
  read_factions(request, galaxy, lexicon);
  const ti4::Assessment map(galaxy, ti4::all_house_rules, read_names(request, galaxy));
  return map_answer(request, map, {.warnings = map.warnings()});
}

}  // namespace

Json answer_slices(const Request& request) {
  const ti4::Lexicon lexicon = read_lexicon(request);
  if (request.has(field::drafted) || request.has(field::pool)) {
    request.refuse({seed_field, field::slices, field::exclude, field::require},
                   "this applies only to a new pool", "leave it out");
  }
  if (request.has(field::drafted)) {
    request.refuse(Fields{field::pool} + field::slice_limits(),
                   "this applies to a pool, not to drafted slices", "leave it out");
    request.refuse({field::kind_of_pool}, "only Milty slices make a whole map",
                   "for another kind, start a draft with these slices as its `pool`");
    reject_formats(request, {"miltydraft"}, "a map",
                   "use text, tts, ttpg, async, keeganw, sheet or svg");
    return assemble_slices(request, lexicon);
  }
  request.refuse({field::picks, field::factions, field::names},
                 "this applies only to slices given with `drafted`", "leave it out");
  reject_formats(request, {"ttpg", "keeganw", "sheet"}, "a pool",
                 "use text, tts, async, miltydraft or svg");
  return request.has(field::pool) ? check_slices(request, lexicon) : make_slices(request, lexicon);
}

}  // namespace hexwright::api::ti4_api

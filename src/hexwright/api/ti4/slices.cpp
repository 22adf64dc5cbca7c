#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/ti4/map_answer.hpp"
#include "hexwright/api/ti4/operations.hpp"
#include "hexwright/api/ti4/requests.hpp"
#include "hexwright/api/ti4/slice_answer.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/pool_string.hpp"
#include "hexwright/ti4/generate/setup.hpp"
#include "hexwright/ti4/show/cards.hpp"
#include "hexwright/ti4/show/draft_wording.hpp"
#include "hexwright/ti4/show/picture.hpp"
#include "hexwright/ti4/show/report.hpp"

namespace hexwright::api::ti4_api {
namespace {

struct PoolResult {
  ti4::Catalogue catalogue;  ///< Keeps the group's own tiles alive.
  ti4::ReadPool pool;
  ti4::DraftBoard table;
  ti4::SliceLimits limits;
  bool has_view = false;
  std::optional<std::uint64_t> seed;
};

using SlicesResult = std::variant<PoolResult, MapResult>;

void reject_formats(const Request& request, std::initializer_list<std::string_view> formats,
                    const std::string& result, const std::string& accepted) {
  if (std::find(formats.begin(), formats.end(), request.format()) == formats.end()) return;
  throw format_field.error(text::in_quotes(request.format()) + " is not a format of " + result,
                           accepted);
}

/// Where a pool will be laid, so that it can be made safe there. With no board for it, the
/// six-player one stands in, with a warning.
ti4::DraftBoard table_for_pool(const Request& request, ti4::DraftKind kind) {
  const ti4::Board* board = read_board(request);
  if (board != nullptr && !request.has(field::layout)) {
    board = &ti4::board_for_pool(board->players, sets_in_use(request));
  }
  if (board != nullptr && board->slices.empty()) {
    request.warn("board " + board->id +
                 " takes no slices, so no map can be assembled on it from this pool");
    board = nullptr;
  }
  ti4::DraftBoard table(board != nullptr ? *board : ti4::board_named("6p"), kind);
  table.common.clear();
  return table;
}

PoolResult make_slices(const Request& request, const ti4::Lexicon& lexicon) {
  const ti4::DraftKind kind = request[field::kind];
  const ti4::Sets sets = sets_in_use(request);
  const std::vector<ti4::Tile> excluded = read_tiles(request, field::exclude, lexicon);
  ti4::PoolOptions options{.table = table_for_pool(request, kind),
                           .box = ti4::tiles_in_box(lexicon.catalogue, sets, excluded),
                           .required = ti4::checked_required(
                               read_tiles(request, field::require, lexicon), sets, excluded),
                           .limits = read_slice_limits(request, kind)};
  const ti4::Board* board = read_board(request);
  const int players = board == nullptr ? usual_players : board->players;
  const int fewest = board == nullptr ? ti4::min_players : players;
  options.slices = request[field::slices.within({1.0 * fewest, ti4::max_slices})].value_or(
      usual_slice_count(players, options.table, options.box));

  ti4::ReadPool pool{.slices = make_pool(options, request.seed(), request.observer()).slices,
                     .kind = kind};
  pool.labels.resize(pool.slices.size());
  return {lexicon.catalogue,    pool,          options.table, options.limits,
          request[field::view], request.seed()};
}

PoolResult check_slices(const Request& request, const ti4::Lexicon& lexicon) {
  const ti4::ReadPool pool =
      ti4::read_pool(request[field::pool], request[field::kind_of_pool], lexicon);
  const ti4::DraftBoard table = table_for_pool(request, pool.kind);
  if (pool.kind != ti4::DraftKind::milty && !request.has(field::kind_of_pool)) {
    request.warn(fmt::format(
        "these slices have {} tiles, so they are checked as {} slices; draft them with `kind` {}",
        pool.slices.front().size(), name_of(pool.kind, ti4::draft_titles),
        name_of(pool.kind, ti4::draft_kind_names)));
  }
  const auto foreign = ti4::note_on_sets({pool.slices}, sets_in_use(request));
  if (foreign && request.has(field::sets)) request.warn(*foreign);
  return {lexicon.catalogue, pool, table, read_slice_limits(request, pool.kind),
          request[field::view]};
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

MapResult assemble_slices(const Request& request, const ti4::Lexicon& lexicon) {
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
  MapResult result{lexicon.catalogue,
                   {galaxy, ti4::all_house_rules, read_sitters(request, galaxy)},
                   request[field::view]};
  request.warn_of_all(result.map.warnings());
  return result;
}

SlicesResult run_slices(const Request& request) {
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
  PoolResult result =
      request.has(field::pool) ? check_slices(request, lexicon) : make_slices(request, lexicon);
  request.warn_of_all(faults_of({result.pool.slices}, result.table, result.limits));
  return result;
}

std::string write_slices_result(const SlicesResult& either, const Request& request) {
  if (const auto* map = std::get_if<MapResult>(&either)) return write_map_result(*map, request);
  const auto& result = std::get<PoolResult>(either);
  const std::vector<ti4::Slice>& slices = result.pool.slices;
  const std::string format = request.format();
  if (format == "tts" && slices.size() > ti4::max_tts_slices) {
    request.warn(fmt::format("Tabletop Simulator takes at most {} slices", ti4::max_tts_slices));
  }
  if (const auto dialect = ti4::named<ti4::SliceDialect>(format, ti4::slice_dialect_names)) {
    return write_slices(slices, *dialect);
  }
  if (format == "svg") {
    return draw::to_svg(draw_pool(slices, result.pool.kind, origin_of(result.seed)));
  }
  return fmt::format("{}\n{}\n\n{}", origin_of(result.seed),
                     summarise(ti4::Pool{slices}, result.table, result.limits),
                     report_pool(slices, result.pool.kind, result.pool.labels));
}

void content_members(Members<ti4::SliceContents> m) {
  m("specialties", &ti4::SliceContents::specialties, ti4::tech_names, "One for each symbol");
  m("wormholes", &ti4::SliceContents::wormholes, ti4::wormhole_names, "Its wormholes");
  m("legendaries", &ti4::SliceContents::legendaries, "The names of those planets");
  m("traits", &ti4::SliceContents::traits, ti4::trait_names, "One for each planet that has it");
}

void pool_members(Members<PoolResult> m) {
  const auto in = [](ti4::SliceDialect dialect) {
    return
        [dialect](const PoolResult& result) { return write_slices(result.pool.slices, dialect); };
  };
  const auto slices = [](const PoolResult& result) {
    std::vector<ShownSlice> shown;
    shown.reserve(result.pool.slices.size());
    for (const ti4::Slice& slice : result.pool.slices) {
      shown.push_back({slice, result.pool.kind, static_cast<int>(shown.size()) + 1,
                       result.pool.labels[shown.size()], result.has_view});
    }
    return shown;
  };
  m.named("Pool", "A pool of slices");
  m.all_of(&PoolResult::seed, seed_members, "For a new pool");
  m("tts", in(ti4::SliceDialect::tts), "For Tabletop Simulator");
  m("async", in(ti4::SliceDialect::async), "For AsyncTI4");
  m("miltydraft", in(ti4::SliceDialect::miltydraft), "For miltydraft");
  m("slices", slices, slice_members, "In order");
  m(
      "safe", [](auto& result) { return find_risks(result.pool.slices, {}, result.table).empty(); },
      "Whether no seating can make a clash");
}

void slices_members(Members<SlicesResult> m) {
  m.named("PoolOrGalaxy", "A pool, or the map that its slices make");
  m.one_of(std::identity(), "A map with `drafted`, and else a pool", pool_members, map_members);
}

}  // namespace

void slice_members(Members<ShownSlice> m) {
  const auto picture = [](const ShownSlice& slice) {
    return slice.has_view
               ? std::optional(draw::to_svg(draw_slice(slice.tiles, slice.kind, slice.number)))
               : std::nullopt;
  };
  m.named("Slice", "The systems that a player drafts as one");
  m(
      "tiles", [](auto& slice) { return transformed(slice.tiles, &ti4::System::id); },
      "In the order of a slice's string");
  m.all_of([](auto& slice) { return ti4::Worth{slice_worth(slice.tiles)}; }, worth_members);
  m(
      "value", [](auto& slice) { return slice_value(slice.tiles, slice.kind); },
      "ti4-lab's slice value");
  m("label", &ShownSlice::label, "Its name, or an empty string");
  m(
      "printed_resources",
      [](auto& slice) { return slice_worth(slice.tiles)[ti4::Figure::printed_resources]; },
      "As printed on its planets");
  m(
      "printed_influence",
      [](auto& slice) { return slice_worth(slice.tiles)[ti4::Figure::printed_influence]; },
      "Likewise");
  m.all_of([](auto& slice) { return contents_of(slice.tiles); }, content_members);
  m.optional("svg", picture, "With `view`");
}

Operation slices_operation() {
  using namespace field;
  return operation(
      {"ti4.slices", "Make a pool of even Milty slices, or assemble the drafted map",
       board() + Fields{kind_of_pool, tiles, slices, exclude, require_in_pool} + slice_limits() +
           Fields{pool, drafted, picks, factions, names, view, seed_field}},
      run_slices, slices_members,
      formats_by<SlicesResult>(write_slices_result, {"text", "tts", "ttpg", "async", "keeganw",
                                                     "sheet", "svg", "miltydraft"}));
}

}  // namespace hexwright::api::ti4_api

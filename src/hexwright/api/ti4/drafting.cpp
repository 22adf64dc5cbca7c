

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/ti4/answers.hpp"
#include "hexwright/api/ti4/operations.hpp"
#include "hexwright/api/ti4/requests.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/pool_string.hpp"
#include "hexwright/ti4/generate/setup.hpp"

namespace hexwright::api::ti4_api {
namespace {

void reject_formats(const Request& request, std::initializer_list<std::string_view> formats,
                    const std::string& result, const std::string& accepted) {
  if (std::find(formats.begin(), formats.end(), request.format()) == formats.end()) return;
  throw format_field.error(text::in_quotes(request.format()) + " is not a format of " + result,
                           accepted);
}

ti4::SliceLimits read_slice_limits(const Request& request) {
  return {request[field::min_resources], request[field::min_influence], request[field::min_total],
          request[field::max_total]};
}

Json make_slices(const Request& request) {
  ti4::PoolOptions options{.box = ti4::tiles_in_box(read_sets(request).value_or(usual_sets),
                                                    read_tiles(request, field::exclude)),
                           .limits = read_slice_limits(request)};
  const ti4::Board* board = read_board(request);
  const int players = board == nullptr ? usual_players : board->players;
  const int usual = std::max(players, std::min(players + 1, ti4::most_slices(options.box)));
  const int fewest = board == nullptr ? ti4::min_players : players;
  options.slices = request[field::slices.within({1.0 * fewest, ti4::max_slices})].value_or(usual);

  const auto pool = ti4::make_pool(options, request.seed(), request.observer());
  return pool_answer(
      request, pool,
      {.seed = request.seed(), .warnings = ti4::missed_limits(pool, options.limits)});
}

Json check_slices(const Request& request) {
  const auto pool = ti4::read_slices(request[field::pool]);
  return pool_answer(request, pool,
                     {.warnings = ti4::missed_limits(pool, read_slice_limits(request))});
}

std::vector<ti4::Slice> picked_slices(const Request& request) {
  std::vector<ti4::Slice> pool = ti4::read_slices(request[field::drafted]);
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

Json assemble_slices(const Request& request) {
  const std::vector<ti4::Slice> drafted = picked_slices(request);
  const int players = request[field::players].value_or(static_cast<int>(drafted.size()));
  ti4::Galaxy galaxy = ti4::assemble(
      drafted, request.has(field::layout) ? *read_board(request) : ti4::slice_board(players));
  if (const auto sets = read_sets(request)) galaxy[ti4::centre].tile = ti4::mecatol_rex(*sets);
  read_factions(request, galaxy);
  const ti4::Assessment map(galaxy, ti4::all_house_rules);
  return map_answer(request, map, {.warnings = map.warnings()});
}

}  // namespace

Json answer_slices(const Request& request) {
  if (request.has(field::drafted) || request.has(field::pool)) {
    request.refuse({seed_field, field::slices, field::exclude}, "this applies only to a new pool",
                   "leave it out");
  }
  if (request.has(field::drafted)) {
    request.refuse({field::pool, field::min_resources, field::min_influence, field::min_total,
                    field::max_total},
                   "this applies to a pool, not to drafted slices", "leave it out");
    reject_formats(request, {"miltydraft"}, "a map",
                   "use text, tts, ttpg, async, keeganw, sheet or svg");
    return assemble_slices(request);
  }
  request.refuse({field::picks, field::factions},
                 "this applies only to slices given with `drafted`", "leave it out");
  reject_formats(request, {"ttpg", "keeganw", "sheet"}, "a pool",
                 "use text, tts, async, miltydraft or svg");
  return request.has(field::pool) ? check_slices(request) : make_slices(request);
}

}  // namespace hexwright::api::ti4_api

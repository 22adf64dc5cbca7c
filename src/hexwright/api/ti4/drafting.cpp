#include "hexwright/api/ti4/drafting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/ti4/answers.hpp"
#include "hexwright/api/ti4/requests.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/pool_string.hpp"
#include "hexwright/ti4/generate/setup.hpp"

namespace hexwright::api::ti4_api {
namespace {

void reject_fields(const Request& request, std::initializer_list<std::string_view> fields,
                   const std::string& cause) {
  for (const std::string_view field : fields) {
    if (request.has(field)) throw field_error(field, cause, "leave it out");
  }
}

void reject_formats(const Request& request, std::initializer_list<std::string_view> formats,
                    const std::string& result, const std::string& accepted) {
  if (std::find(formats.begin(), formats.end(), request.format()) == formats.end()) return;
  throw field_error("format", text::in_quotes(request.format()) + " is not a format of " + result,
                    accepted);
}

ti4::SliceLimits read_slice_limits(const Request& request) {
  ti4::SliceLimits limits;
  const auto read = [&](std::string_view field, double& limit) {
    limit = request.decimal(field, {0, 40}).value_or(limit);
  };
  read("min_resources", limits.min_resources);
  read("min_influence", limits.min_influence);
  read("min_total", limits.min_total);
  read("max_total", limits.max_total);
  return limits;
}

Json make_slices(const Request& request) {
  ti4::PoolOptions options{.box = ti4::tiles_in_box(read_sets(request).value_or(usual_sets),
                                                    read_tiles(request, "exclude")),
                           .limits = read_slice_limits(request)};
  const ti4::Board* board = read_board(request);
  const int players = board == nullptr ? usual_players : board->players;
  const int usual = std::max(players, std::min(players + 1, ti4::most_slices(options.box)));
  const int fewest = board == nullptr ? ti4::min_players : players;
  options.slices = request.integer("slices", {fewest, ti4::max_slices}).value_or(usual);

  const auto pool = ti4::make_pool(options, request.seed(), request.observer());
  return pool_answer(
      request, pool,
      {.seed = request.seed(), .warnings = ti4::missed_limits(pool, options.limits)});
}

Json check_slices(const Request& request) {
  const auto pool = ti4::read_slices(request.source("pool"));
  return pool_answer(request, pool,
                     {.warnings = ti4::missed_limits(pool, read_slice_limits(request))});
}

std::vector<ti4::Slice> picked_slices(const Request& request) {
  std::vector<ti4::Slice> pool = ti4::read_slices(request.source("drafted"));
  if (!request.has("picks")) return pool;
  std::vector<ti4::Slice> picked;
  for (const std::string& word : request.list("picks")) {
    const std::int64_t number = text::parse_integer(word).value_or(0);
    if (number < 1 || number > static_cast<std::int64_t>(pool.size())) {
      throw field_error("picks", text::in_quotes(word) + " is not a slice of this pool",
                        fmt::format("use 1 to {}", pool.size()));
    }
    const ti4::Slice& slice = pool[number - 1];
    if (std::find(picked.begin(), picked.end(), slice) != picked.end()) {
      throw field_error("picks", fmt::format("slice {} is picked twice", number),
                        "give each seat its own");
    }
    picked.push_back(slice);
  }
  return picked;
}

Json assemble_slices(const Request& request) {
  const std::vector<ti4::Slice> drafted = picked_slices(request);
  const int players = read_players(request).value_or(static_cast<int>(drafted.size()));
  ti4::Galaxy galaxy = ti4::assemble(
      drafted, request.has("layout") ? *read_board(request) : ti4::slice_board(players));
  if (const auto sets = read_sets(request)) galaxy[ti4::centre].tile = ti4::mecatol_rex(*sets);
  read_factions(request, galaxy);
  const ti4::Assessment map(galaxy, ti4::all_house_rules);
  return map_answer(request, map, {.warnings = map.warnings()});
}

}  // namespace

Json answer_slices(const Request& request) {
  if (request.has("drafted") || request.has("pool")) {
    reject_fields(request, {"seed", "slices", "exclude"}, "this applies only to a new pool");
  }
  if (request.has("drafted")) {
    reject_fields(request, {"pool", "min_resources", "min_influence", "min_total", "max_total"},
                  "this applies to a pool, not to drafted slices");
    reject_formats(request, {"miltydraft"}, "a map",
                   "use text, tts, ttpg, async, keeganw, sheet or svg");
    return assemble_slices(request);
  }
  reject_fields(request, {"picks", "factions"}, "this applies only to slices given with --drafted");
  reject_formats(request, {"ttpg", "keeganw", "sheet"}, "a pool",
                 "use text, tts, async, miltydraft or svg");
  return request.has("pool") ? check_slices(request) : make_slices(request);
}

}  // namespace hexwright::api::ti4_api

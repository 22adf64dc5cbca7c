#include "hexwright/api/terra/requests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::api::terra_api {
namespace {

terra::Board parse_size(const std::string& size) {
  constexpr int smallest_side = 3;
  std::vector<int> sides;
  const std::string lower = text::to_lower(size);
  for (const text::Token& token : text::split(lower, "x× ")) {
    const auto side = text::parse_integer(token.text).value_or(0);
    sides.push_back(side >= smallest_side && side <= terra::max_side ? static_cast<int>(side) : 0);
  }
  if (sides.size() != 2 || sides[0] == 0 || sides[1] == 0) {
    throw field::size.error(text::in_quotes(size) + " is not a size",
                            fmt::format("give hexes in a long row by rows, from {0}x{0} to {1}x{1}",
                                        smallest_side, terra::max_side));
  }
  return {.width = sides[0], .rows = sides[1]};
}

terra::Board read_board(const Request& request, Players use) {
  terra::Board board;
  if (const auto size = request[field::size]) {
    if (use == Players::only_size) {
      request.refuse({field::players}, "the size is given already", "give one or the other");
    }
    board = parse_size(*size);
  } else if (const auto players = request[field::players]) {
    board = terra::board_for_players(*players);
  }
  board.skewed = request[field::skewed];
  return board;
}

/// "10" is ten of each colour; "Y=12,river=35" names some counts.
terra::TileWishes read_tiles(const Request& request) {
  terra::TileWishes wishes;
  const std::vector<std::string> words = request[field::tiles];
  const auto error = [](const std::string& word, std::string_view fault) {
    return field::tiles.error(fmt::format("{} {}", text::in_quotes(word), fault),
                              "give one number for every colour, or counts such as Y=12,K=10,I=35");
  };
  const auto count_in = [&](const std::string& word) {
    const auto count = text::parse_integer(word);
    if (!count || *count < 0 || *count > 9999) throw error(word, "is not a number of tiles");
    return static_cast<int>(*count);
  };
  if (words.size() == 1) {
    for (const terra::Terrain colour : terra::colours) wishes[colour] = count_in(words[0]);
    return wishes;
  }
  for (std::size_t at = 0; at < words.size(); at += 2) {
    const auto terrain = terra::terrain_called(words[at]);
    if (!terrain) throw error(words[at], "is not a terrain");
    if (wishes[*terrain]) throw error(words[at], "is given twice");
    if (at + 1 == words.size()) throw error(words[at], "has no count");
    wishes[*terrain] = count_in(words[at + 1]);
  }
  return wishes;
}

/// A map that is recoloured keeps its own tiles, unless it is only a sketch of a river.
void wish_for_own_tiles(const terra::PartialMap& partial, terra::TileWishes& wishes) {
  terra::TileCounts counts;
  for (const terra::Pin& pin : partial.pins) {
    if (!pin.terrain) return;
    ++counts[*pin.terrain];
  }
  const auto [fewest, most] = std::minmax_element(counts.begin(), counts.end() - 1);
  if (*most - *fewest > 2) return;
  for (const terra::Terrain terrain : terra::terrains) wishes[terrain] = counts[terrain];
}

}  // namespace

WordField field::setting(terra::Setting setting) {
  const terra::SettingInfo& about = info(setting);
  if (setting == terra::Setting::decoder) {
    return {choice<terra::Decoder>(about.name, terra::decoder_names, about.meaning)
                .by_default(about.usual)};
  }
  WordField number{
      decimal(about.name, {about.least, about.most}, about.meaning).by_default(about.usual)};
  if (about.whole) number.kind = Field::Kind::integer;
  return number;
}

Fields board_fields() { return {field::size, field::players, field::skewed, field::tiles}; }

Fields judging_fields() { return {field::style, field::limits, field::f4, field::reading}; }

Fields setting_fields() {
  Fields fields;
  for (const terra::Setting setting : terra::settings) fields.push_back(field::setting(setting));
  return fields;
}

terra::Plan read_plan(const Request& request, Players players) {
  terra::TileWishes wishes = read_tiles(request);
  if (!request.has(field::from)) {
    request.refuse({field::keep}, "there is no map whose water could be kept",
                   "name one to start from");
    return terra::Plan(terra::PartialMap::blank(read_board(request, players)), wishes);
  }
  terra::PartialMap partial = terra::read_partial_map(request[field::from]);
  terra::Board asked = read_board(request, players);
  if (!request.has(field::size) &&
      (!request.has(field::players) || players == Players::also_play)) {
    asked = {partial.board.width, partial.board.rows, asked.skewed};
  }
  if (!request.has(field::skewed)) asked.skewed = partial.board.skewed;
  if (asked != partial.board) {
    request.refuse({field::size, field::players, field::skewed},
                   "the map to start from has another shape", "leave this out");
  }
  if (!request.has(field::tiles)) wish_for_own_tiles(partial, wishes);
  if (request[field::keep] == Kept::water) partial.keep_only_water();
  return terra::Plan(std::move(partial), wishes);
}

terra::Style style_for(const Request& request, const terra::Plan& plan) {
  if (const auto style = request[field::style]) return *style;
  return plan.open_hexes().empty() ? terra::style_of(plan.any_map()) : terra::Style::river;
}

std::optional<terra::Goal> read_goal(const Request& request) {
  using terra::Goal;
  Fields paper_only = setting_fields();
  std::erase_if(paper_only, [&](const Field& setting) { return !request.has(setting); });
  if (request[field::algorithm] != terra::Algorithm::anneal) {
    paper_only.insert(paper_only.begin(), field::algorithm);
  }
  std::optional<Goal> goal = request[field::goal];
  if (!goal && !paper_only.empty()) goal = Goal::paper;
  if (goal && goal != Goal::play) refuse_games(request);
  if (goal != Goal::paper) {
    request.refuse(paper_only, "this goal has an annealing search of its own",
                   "leave this out, or choose the goal paper");
  } else {
    const bool styled = request[field::style].value_or(terra::Style::river) != terra::Style::river;
    request.refuse(styled ? Fields{field::style} : Fields{field::limits},
                   "a search for the paper's goal knows only its four requirements",
                   "leave this out, or choose the goal design, with the default algorithm");
  }
  return goal;
}

void refuse_games(const Request& request) {
  request.refuse({field::goal_games}, "only the goal play has bots play",
                 "leave this out, or set `goal` to play");
}

terra::PaperSearch read_paper_search(const Request& request) {
  terra::PaperSearch options{.reading = request[field::reading],
                             .f4 = request[field::f4],
                             .algorithm = request[field::algorithm]};
  for (const terra::Setting setting : terra::settings) {
    const terra::SettingInfo& about = info(setting);
    const auto value = request[field::setting(setting)];
    if (!value) continue;
    if (about.algorithm != options.algorithm) {
      throw field::setting(setting).error(
          fmt::format("this is no setting of {}", terra::algorithm_names[options.algorithm]),
          fmt::format("choose the algorithm {}", terra::algorithm_names[about.algorithm]));
    }
    options.tuning.set(setting, *value);
  }
  return options;
}

terra::Standard read_standard(const Request& request, const terra::Limits& usual) {
  terra::Standard standard{usual, request[field::reading]};
  if (request.has(field::limits)) {
    standard.limits = terra::read_limits(request[field::limits], usual);
  }
  for (const terra::Measure measure : terra::measures) {
    standard.set_by_user[measure] =
        standard.limits[measure].describe() != usual[measure].describe();
  }
  if (!request[field::f4]) standard.limits[terra::Measure::f4].most = terra::Limit::unbounded;
  return standard;
}

std::vector<terra::Hex> read_locked(const Request& request, const terra::Map& map) {
  std::vector<terra::Hex> locked;
  std::vector<std::string> names;
  const bool water = request[field::keep] == Kept::water;
  for (terra::Hex hex = 0; hex < map.board.hexes(); ++hex) {
    names.push_back(map.name_of(hex));
    if (water && !is_land(map.terrain[hex])) locked.push_back(hex);
  }
  for (const std::string& name : request[field::lock]) {
    const auto found = std::find(names.begin(), names.end(), text::to_upper(name));
    if (found == names.end()) {
      throw field::lock.error(text::in_quotes(name) + " is not a hex of this map",
                              "give a row's letter and a count along its land, such as E7");
    }
    locked.push_back(static_cast<terra::Hex>(found - names.begin()));
  }
  return locked;
}

std::vector<terra::HexPair> read_marked_swaps(const Request& request, const terra::Map& map) {
  const std::vector<std::string> words = request[field::marked];
  std::vector<terra::HexPair> swaps(words.size() / 2);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::int64_t index = text::parse_integer(words[at]).value_or(-1);
    if (index < 0 || index >= map.board.hexes() || words.size() % 2 == 1 ||
        swaps.size() > terra::most_swaps) {
      throw field::marked.error("these are not swaps on this map",
                                fmt::format("give up to {} pairs of indices from 0 to {}",
                                            terra::most_swaps, map.board.hexes() - 1));
    }
    swaps[at / 2][at % 2] = static_cast<terra::Hex>(index);
  }
  return swaps;
}

}  // namespace hexwright::api::terra_api

#include "hexwright/api/ti4/requests.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/generate/edit.hpp"

namespace hexwright::api::ti4_api {
namespace {

int read_position(std::string_view word, const Field& field) {
  const auto position = text::parse_integer(word);
  if (!position || *position < 0 || *position >= ti4::position_count) {
    throw field.error(
        text::in_quotes(word) + " is not a position",
        "use a number from 0, the centre; position 1 is north of it and rings run clockwise");
  }
  return static_cast<int>(*position);
}

const ti4::Board& board_or_usual(const Request& request) {
  const ti4::Board* board = read_board(request);
  return board != nullptr ? *board : ti4::usual_board(usual_players, usual_sets);
}

/// A template or a map brings its own board, which `players` and `layout` may only confirm.
void check_same_board(const Request& request, const ti4::Galaxy& frame, const Field& source) {
  const auto homes = static_cast<int>(frame.positions_of(ti4::Kind::home).size());
  if (request[field::players].value_or(homes) != homes) {
    throw source.error(fmt::format("its board is for {} players", homes),
                       "ask for that many, or leave the number out");
  }
  const auto match = ti4::match_board(frame);
  if (request.has(field::layout) && (!match || match->board != read_board(request))) {
    throw source.error("its board is " + (match ? match->board->id : "a custom one"),
                       "ask for that layout, or leave it out");
  }
}

ti4::Recipe recipe_from_template(const Request& request, std::vector<std::string>& warnings) {
  const ti4::Template plan = read_template(request);
  check_same_board(request, plan.frame, field::plan);
  const auto match = ti4::match_board(plan.frame);
  if (match && match->board->counts != plan.counts()) {
    warnings.push_back(
        fmt::format("the template has {} blue and {} red tiles, where board {} has {} and {}",
                    plan.counts().blue, plan.counts().red, match->board->id,
                    match->board->counts.blue, match->board->counts.red));
  }
  return ti4::recipe_for(plan);
}

ti4::Recipe recipe_from_map(const Request& request, std::vector<std::string>& warnings) {
  if (request.has(field::plan)) {
    throw field::plan.error("a template and a map to start from each bring a board",
                            "give only one of them");
  }
  const ti4::ReadMap read = read_galaxy(request, field::from);
  check_same_board(request, read.galaxy, field::from);
  warnings = read.warnings;
  ti4::Recipe recipe = ti4::recipe_for(read.galaxy);
  for (const int position : read_locks(request, read.galaxy)) {
    recipe.pins.push_back({position, read.galaxy[position].tile});
  }
  return recipe;
}

ti4::Recipe recipe_with_board(const Request& request, ti4::Method method,
                              std::vector<std::string>& warnings) {
  if (request.has(field::from)) {
    if (method == ti4::Method::tiers) {
      throw field::method.error("tiers deals from a template, not from a map",
                                "use the search method");
    }
    return recipe_from_map(request, warnings);
  }
  request.refuse({field::lock, field::homes}, "there is no map that this could apply to",
                 "give one with `from`");
  if (request.has(field::plan) || method == ti4::Method::tiers) {
    return recipe_from_template(request, warnings);
  }
  return ti4::recipe_for(board_or_usual(request));
}

}  // namespace

std::optional<ti4::Sets> read_sets(const Request& request) {
  if (!request.has(field::sets)) return std::nullopt;
  const std::string accepted = "use one or more of base, pok and te";
  ti4::Sets sets;
  for (const std::string& name : request[field::sets]) {
    const auto found =
        std::find(ti4::set_names.begin(), ti4::set_names.end(), text::to_lower(name));
    if (found == ti4::set_names.end()) {
      throw field::sets.error(text::in_quotes(name) + " is not a set", accepted);
    }
    sets.add(static_cast<ti4::Set>(found - ti4::set_names.begin()));
  }
  if (!sets.any()) throw field::sets.error("no set is chosen", accepted);
  return sets;
}

const ti4::Board* read_board(const Request& request) {
  const auto players = request[field::players];
  const auto layout = request[field::layout];
  if (!layout) {
    return players ? &ti4::usual_board(*players, read_sets(request).value_or(usual_sets)) : nullptr;
  }
  const ti4::Board& board = ti4::board_named(*layout);
  if (players.value_or(board.players) != board.players) {
    throw field::layout.error(
        fmt::format("board {} is for {} players, not {}", board.id, board.players, *players),
        "give only the layout, or only the players");
  }
  return &board;
}

ti4::Template read_template(const Request& request) {
  const Json* value = request.find(field::plan.name);
  const std::string name =
      value != nullptr && value->is_string() ? *request[WordField{field::plan}] : "default";
  const bool is_file =
      value != nullptr && (!value->is_string() || name.find_first_of("\r\n") != std::string::npos);
  return is_file ? ti4::read_template(request[field::plan])
                 : ti4::template_named(name, board_or_usual(request));
}

std::vector<int> read_positions(const Request& request, const ListField& field) {
  std::vector<int> positions;
  for (const std::string& word : request[field]) {
    positions.push_back(read_position(word, field));
  }
  return positions;
}

std::vector<ti4::Tile> read_tiles(const Request& request, const ListField& field) {
  std::vector<ti4::Tile> tiles;
  for (const std::string& word : request[field]) {
    tiles.push_back(ti4::read_tile(word, {.field = std::string(field.name)}));
  }
  return tiles;
}

std::vector<ti4::Pin> read_pins(const Request& request, const ListField& field) {
  std::vector<ti4::Pin> pins;
  for (const std::string& word : request[field]) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) {
      throw field.error(text::in_quotes(word) + " is not a position and a tile",
                        "write POSITION=TILE, as in 7=26");
    }
    if (pins.size() == ti4::position_count) {
      throw field.error("there are more of these than positions", "use each position once");
    }
    const int position = read_position(word.substr(0, equals), field);
    pins.push_back(
        {position, ti4::read_tile(word.substr(equals + 1), {.field = std::string(field.name)})});
  }
  return pins;
}

ti4::HouseRules read_house_rules(const Request& request) {
  ti4::HouseRules rules;
  for (std::size_t i = 0; i < ti4::house_rule_names.size(); ++i) {
    if (request[field::house_rules[i]]) {
      rules.add(static_cast<ti4::HouseRule>(i));
    }
  }
  return rules;
}

void read_factions(const Request& request, ti4::Galaxy& galaxy) {
  if (request.has(field::factions)) ti4::seat_factions(galaxy, request[field::factions]);
}

ti4::ReadMap read_galaxy(const Request& request, const FileField& source) {
  const ti4::HomeHints hints{.players = request[field::players],
                             .homes = read_positions(request, field::homes)};
  ti4::ReadMap read = ti4::read_map(request[source], hints);
  read_factions(request, read.galaxy);
  return read;
}

ti4::PositionSet read_locks(const Request& request, const ti4::Galaxy& galaxy) {
  ti4::PositionSet locked;
  for (const int position : read_positions(request, field::lock)) {
    if (galaxy[position].kind != ti4::Kind::system) {
      throw field::lock.error(fmt::format("position {} holds no system", position),
                              "lock only systems: homes and lanes never move");
    }
    locked.add(position);
  }
  return locked;
}

ti4::Recipe read_recipe(const Request& request, std::vector<std::string>& warnings) {
  const auto method = request[field::method];
  ti4::Recipe recipe = recipe_with_board(request, method, warnings);
  read_factions(request, recipe.frame);
  recipe.method = method;
  recipe.sets = read_sets(request).value_or(recipe.sets);
  recipe.mode = request[field::mode];
  recipe.conflict = request[field::conflict];
  if (recipe.conflict && (method == ti4::Method::tiers || recipe.mode == ti4::Mode::random)) {
    throw field::conflict.error("only a search that balances can hold conflict at a figure",
                                "use the search method, in balanced or conflictive mode");
  }
  recipe.house_rules = read_house_rules(request);
  for (const ti4::Pin& pin : read_pins(request, field::pin)) recipe.pins.push_back(pin);
  recipe.excluded = read_tiles(request, field::exclude);
  recipe.required = read_tiles(request, field::require);
  recipe.evaluations = request[field::evaluations];
  return recipe;
}

}  // namespace hexwright::api::ti4_api

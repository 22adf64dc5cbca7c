#include "hexwright/api/ti4/requests.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"
#include "hexwright/ti4/generate/edit.hpp"

namespace hexwright::api::ti4_api {
namespace {

constexpr std::string_view list_separators = ", ;\t\r\n";

int read_position(std::string_view word, std::string_view field) {
  const auto position = text::parse_integer(word);
  if (!position || *position < 0 || *position >= ti4::position_count) {
    throw field_error(
        field, text::in_quotes(word) + " is not a position",
        "use a number from 0, the centre; position 1 is north of it and rings run clockwise");
  }
  return static_cast<int>(*position);
}

const ti4::Board& board_or_usual(const Request& request) {
  const ti4::Board* board = read_board(request);
  return board != nullptr ? *board : ti4::usual_board(usual_players, usual_sets);
}

/// A template or a map brings its own board, which `players` and `layout` may only confirm.
void check_same_board(const Request& request, const ti4::Galaxy& frame, std::string_view field) {
  const auto homes = static_cast<int>(frame.positions_of(ti4::Kind::home).size());
  if (read_players(request).value_or(homes) != homes) {
    throw field_error(field, fmt::format("its board is for {} players", homes),
                      "ask for that many, or leave the number out");
  }
  const auto match = ti4::match_board(frame);
  if (request.has("layout") && (!match || match->board != read_board(request))) {
    throw field_error(field, "its board is " + (match ? match->board->id : "a custom one"),
                      "ask for that layout, or leave it out");
  }
}

ti4::Recipe recipe_from_template(const Request& request, std::vector<std::string>& warnings) {
  const ti4::Template plan = read_template(request, "template");
  check_same_board(request, plan.frame, "template");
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
  if (request.has("template")) {
    throw field_error("template", "a template and a map to start from each bring a board",
                      "give only one of them");
  }
  const ti4::ReadMap read = read_galaxy(request, "from");
  check_same_board(request, read.galaxy, "from");
  warnings = read.warnings;
  ti4::Recipe recipe = ti4::recipe_for(read.galaxy);
  for (const int position : read_locks(request, read.galaxy)) {
    recipe.pins.push_back({position, read.galaxy[position].tile});
  }
  return recipe;
}

ti4::Recipe recipe_with_board(const Request& request, ti4::Method method,
                              std::vector<std::string>& warnings) {
  if (request.has("from")) {
    if (method == ti4::Method::tiers) {
      throw field_error("method", "tiers deals from a template, not from a map",
                        "use the search method");
    }
    return recipe_from_map(request, warnings);
  }
  for (const std::string_view field : {"lock", "homes"}) {
    if (request.has(field)) {
      throw field_error(field, "there is no map that this could apply to", "give one with --from");
    }
  }
  if (request.has("template") || method == ti4::Method::tiers) {
    return recipe_from_template(request, warnings);
  }
  return ti4::recipe_for(board_or_usual(request));
}

}  // namespace

std::optional<int> read_players(const Request& request) {
  return request.integer("players", {ti4::min_players, ti4::max_players});
}

std::optional<ti4::Sets> read_sets(const Request& request) {
  if (!request.has("sets")) return std::nullopt;
  const std::string accepted = "use one or more of base, pok and te";
  ti4::Sets sets;
  for (const std::string& name : request.list("sets", ", ;+")) {
    const auto found =
        std::find(ti4::set_names.begin(), ti4::set_names.end(), text::to_lower(name));
    if (found == ti4::set_names.end()) {
      throw field_error("sets", text::in_quotes(name) + " is not a set", accepted);
    }
    sets.add(static_cast<ti4::Set>(found - ti4::set_names.begin()));
  }
  if (!sets.any()) throw field_error("sets", "no set is chosen", accepted);
  return sets;
}

const ti4::Board* read_board(const Request& request) {
  const auto players = read_players(request);
  const auto layout = request.word("layout");
  if (!layout) {
    return players ? &ti4::usual_board(*players, read_sets(request).value_or(usual_sets)) : nullptr;
  }
  const ti4::Board& board = ti4::board_named(*layout);
  if (players.value_or(board.players) != board.players) {
    throw field_error(
        "layout",
        fmt::format("board {} is for {} players, not {}", board.id, board.players, *players),
        "give only the layout, or only the players");
  }
  return &board;
}

ti4::Template read_template(const Request& request, std::string_view field) {
  const Json* value = request.find(field);
  const std::string name =
      value != nullptr && value->is_string() ? *request.word(field) : "default";
  const bool is_file =
      value != nullptr && (!value->is_string() || name.find_first_of("\r\n") != std::string::npos);
  return is_file ? ti4::read_template(request.source(field))
                 : ti4::template_named(name, board_or_usual(request));
}

std::vector<int> read_positions(const Request& request, std::string_view field) {
  std::vector<int> positions;
  for (const std::string& word : request.list(field, list_separators)) {
    positions.push_back(read_position(word, field));
  }
  return positions;
}

std::vector<ti4::Tile> read_tiles(const Request& request, std::string_view field) {
  std::vector<ti4::Tile> tiles;
  for (const std::string& word : request.list(field, list_separators)) {
    tiles.push_back(ti4::read_tile(word, {.field = std::string(field)}));
  }
  return tiles;
}

std::vector<ti4::Pin> read_pins(const Request& request, std::string_view field) {
  std::vector<ti4::Pin> pins;
  for (const std::string& word : request.list(field, list_separators)) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) {
      throw field_error(field, text::in_quotes(word) + " is not a position and a tile",
                        "write POSITION=TILE, as in 7=26");
    }
    if (pins.size() == ti4::position_count) {
      throw field_error(field, "there are more of these than positions", "use each position once");
    }
    const int position = read_position(word.substr(0, equals), field);
    pins.push_back(
        {position, ti4::read_tile(word.substr(equals + 1), {.field = std::string(field)})});
  }
  return pins;
}

ti4::HouseRules read_house_rules(const Request& request) {
  ti4::HouseRules rules;
  for (std::size_t i = 0; i < ti4::house_rule_names.size(); ++i) {
    if (request.flag(ti4::house_rule_names[i]).value_or(true)) {
      rules.add(static_cast<ti4::HouseRule>(i));
    }
  }
  return rules;
}

void read_factions(const Request& request, ti4::Galaxy& galaxy) {
  if (request.has("factions")) ti4::seat_factions(galaxy, request.list("factions", ",;\r\n"));
}

ti4::ReadMap read_galaxy(const Request& request, std::string_view field) {
  const ti4::HomeHints hints{.players = read_players(request),
                             .homes = read_positions(request, "homes")};
  ti4::ReadMap read = ti4::read_map(request.source(field), hints);
  read_factions(request, read.galaxy);
  return read;
}

ti4::PositionSet read_locks(const Request& request, const ti4::Galaxy& galaxy) {
  ti4::PositionSet locked;
  for (const int position : read_positions(request, "lock")) {
    if (galaxy[position].kind != ti4::Kind::system) {
      throw field_error("lock", fmt::format("position {} holds no system", position),
                        "lock only systems: homes and lanes never move");
    }
    locked.add(position);
  }
  return locked;
}

ti4::Recipe read_recipe(const Request& request, std::vector<std::string>& warnings) {
  const auto method =
      request.choice<ti4::Method>("method", ti4::method_names).value_or(ti4::Method::search);
  ti4::Recipe recipe = recipe_with_board(request, method, warnings);
  read_factions(request, recipe.frame);
  recipe.method = method;
  recipe.sets = read_sets(request).value_or(recipe.sets);
  recipe.mode = request.choice<ti4::Mode>("mode", ti4::mode_names).value_or(ti4::Mode::balanced);
  recipe.conflict = request.decimal("conflict", {0, 3});
  if (recipe.conflict && (method == ti4::Method::tiers || recipe.mode == ti4::Mode::random)) {
    throw field_error("conflict", "only a search that balances can hold conflict at a figure",
                      "use the search method, in balanced or conflictive mode");
  }
  recipe.house_rules = read_house_rules(request);
  for (const ti4::Pin& pin : read_pins(request, "pin")) recipe.pins.push_back(pin);
  recipe.excluded = read_tiles(request, "exclude");
  recipe.required = read_tiles(request, "require");
  recipe.evaluations = request.long_integer("evaluations", {1, 1'000'000'000'000});
  return recipe;
}

}  // namespace hexwright::api::ti4_api
